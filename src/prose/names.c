#include "prose/names.h"

#include "base/language/message.h"

const char *good_name(Good good)
{
    static const char *const names[Good_COUNT] = {
        [GOOD_FOOD] = N_("Food"),
        [GOOD_ENERGY] = N_("Energy"),
        [GOOD_BASIC] = N_("Basic materials"),
        [GOOD_HEAVY] = N_("Heavy materials"),
        [GOOD_RARE] = N_("Rare materials"),
    };
    return _(names[good]);
}

const char *good_label(Good good)
{
    static const char *const labels[Good_COUNT] = {
        [GOOD_FOOD] = N_("Food"),
        [GOOD_ENERGY] = N_("Energy"),
        [GOOD_BASIC] = NC_("materials, in short", "Basic"),
        [GOOD_HEAVY] = NC_("materials, in short", "Heavy"),
        [GOOD_RARE] = NC_("materials, in short", "Rare"),
    };
    return _(labels[good]);
}

const char *profession_name(Profession profession)
{
    static const char *const names[Profession_COUNT] = {
        [PROFESSION_FARMER] = N_("Farmers"),         [PROFESSION_MINER] = N_("Miners"),
        [PROFESSION_TECHNICIAN] = N_("Technicians"), [PROFESSION_ENGINEER] = N_("Engineers"),
        [PROFESSION_MERCHANT] = N_("Merchants"),     [PROFESSION_SCHOLAR] = N_("Scholars"),
        [PROFESSION_CLERK] = N_("Clerks"),
    };
    return _(names[profession]);
}

const char *industry_name(Profession profession)
{
    static const char *const names[Profession_COUNT] = {
        [PROFESSION_FARMER] = NC_("industry", "Farming"),
        [PROFESSION_MINER] = NC_("industry", "Mining"),
        [PROFESSION_TECHNICIAN] = NC_("industry", "Energy"),
        [PROFESSION_ENGINEER] = NC_("industry", "Manufacturing"),
        [PROFESSION_MERCHANT] = NC_("industry", "Trade"),
        [PROFESSION_SCHOLAR] = NC_("industry", "Science"),
        [PROFESSION_CLERK] = NC_("industry", "Government"),
    };
    return _(names[profession]);
}

const char *infrastructure_name(Infrastructure level)
{
    static const char *const names[Infrastructure_COUNT] = {
        [INFRASTRUCTURE_UNINHABITED] = N_("Uninhabited"),
        [INFRASTRUCTURE_OUTPOST] = N_("Outpost"),
        [INFRASTRUCTURE_TOWN] = N_("Town"),
        [INFRASTRUCTURE_CITY] = N_("City"),
        [INFRASTRUCTURE_LARGE_CITY] = N_("Large city"),
        [INFRASTRUCTURE_SUPER_CITY] = N_("Super city"),
        [INFRASTRUCTURE_MEGALOPOLIS] = N_("Megalopolis"),
    };
    return _(names[level]);
}

const char *infrastructure_words(Arena *arena, Infrastructure level)
{
    static const char *const names[Infrastructure_COUNT] = {
        [INFRASTRUCTURE_UNINHABITED] = N_("wilderness"),
        [INFRASTRUCTURE_OUTPOST] = N_("an outpost"),
        [INFRASTRUCTURE_TOWN] = N_("a town"),
        [INFRASTRUCTURE_CITY] = N_("a city"),
        [INFRASTRUCTURE_LARGE_CITY] = N_("a large city"),
        [INFRASTRUCTURE_SUPER_CITY] = N_("a super city"),
        [INFRASTRUCTURE_MEGALOPOLIS] = N_("a megalopolis"),
    };
    return MESSAGE(arena, names[level]);
}

const char *tectonics_name(Tectonics tectonics)
{
    static const char *const names[Tectonics_COUNT] = {
        [TECTONICS_DEAD] = NC_("tectonics", "Dead"),
        [TECTONICS_CALM] = NC_("tectonics", "Calm"),
        [TECTONICS_ACTIVE] = NC_("tectonics", "Active"),
        [TECTONICS_VIOLENT] = NC_("tectonics", "Violent"),
    };
    return _(names[tectonics]);
}

const char *inner_heat_name(InnerHeat heat)
{
    static const char *const names[InnerHeat_COUNT] = {
        [HEAT_NONE] = NC_("inner heat", "None"),
        [HEAT_TIDAL] = NC_("inner heat", "From tides"),
        [HEAT_YOUTH] = NC_("inner heat", "From its forming"),
    };
    return _(names[heat]);
}

const char *native_life_name(NativeLife life)
{
    static const char *const names[NativeLife_COUNT] = {
        [LIFE_NONE] = NC_("native life", "None"),
        [LIFE_MICROBES] = NC_("native life", "Microbes"),
        [LIFE_PLANTS] = NC_("native life", "Plants"),
        [LIFE_ANIMALS] = NC_("native life", "Animals"),
    };
    return _(names[life]);
}

const char *skill_name(Skill skill)
{
    static const char *const names[Skill_COUNT] = {
        [SKILL_INTELLIGENCE] = NC_("skill", "Intelligence"),
        [SKILL_ADMINISTRATION] = NC_("skill", "Administration"),
        [SKILL_COMMAND] = NC_("skill", "Command"),
        [SKILL_INTRIGUE] = NC_("skill", "Intrigue"),
        [SKILL_CHARM] = NC_("skill", "Charm"),
    };
    return _(names[skill]);
}

const char *difficulty_name(Difficulty difficulty)
{
    static const char *const names[Difficulty_COUNT] = {
        [DIFFICULTY_GENTLE] = NC_("difficulty", "Gentle"),
        [DIFFICULTY_FAIR] = NC_("difficulty", "Fair"),
        [DIFFICULTY_HARD] = NC_("difficulty", "Hard"),
        [DIFFICULTY_CRUEL] = NC_("difficulty", "Cruel"),
    };
    return _(names[difficulty]);
}

const char *siege_name(Siege siege)
{
    static const char *const names[Siege_COUNT] = {
        [SIEGE_INVASION] = N_("Invasion"),
        [SIEGE_BLOCKADE] = N_("Blockade"),
        [SIEGE_BOMBARDMENT] = N_("Bombardment"),
    };
    return _(names[siege]);
}

static const struct {
    const char *name, *meaning;
} entries[Entry_COUNT] = {
    [ENTRY_INCOME_TAX] = {N_("Income tax"), N_("The rate on what its people earn.")},
    [ENTRY_CORPORATE_TAX] = {N_("Corporate tax"),
                             N_("The rate on the profits of its merchants and factories.")},
    [ENTRY_ARMS] = {N_("Sales of arms"), N_("What the build points that go to arms fetch.")},
    [ENTRY_SERVICES] = {N_("Public services"),
                        N_("Schools, doctors and watchmen, for every million people.")},
    [ENTRY_UPKEEP] = {N_("Upkeep"),
                      N_("For its industries and structures. Restless ground makes it dearer.")},
    [ENTRY_GRAFT] = {N_("Unaccounted for"),
                     N_("Taxes that were collected, and never reached the treasury.")},
    [ENTRY_CONTRACTORS] = {N_("Contractors"),
                           N_("The viceroy spends spare crowns to build faster.")},
    [ENTRY_ORDERS] = {N_("Edicts and orders"), N_("The price of edicts, projects and gifts.")},
    [ENTRY_COURT] = {N_("The court"),
                     N_("Courtiers consume a share of the treasury, so a hoard wastes away.")},
    [ENTRY_FLEET] = {N_("Forces"), N_("The upkeep and repair of its ships.")},
    [ENTRY_PLUNDER] = {N_("Plunder"), N_("Carried off by raiders, or taken from their hoards.")},
    [ENTRY_EXPORTS] = {N_("Exports"), N_("Goods sold to other worlds.")},
    [ENTRY_IMPORTS] = {N_("Imports"), N_("Goods bought from other worlds.")},
    [ENTRY_LAND] = {N_("Land sales"),
                    N_("Newcomers buy their plots, while the world is still a frontier.")},
    [ENTRY_TARIFFS] = {N_("Tariffs"),
                       N_("A House takes a share of what its worlds trade with another\u2019s.")},
    [ENTRY_CHARTERS] = {N_("Charters"), N_("What the holders of charters and monopolies take.")},
    [ENTRY_TOLLS] = {N_("Tolls"), N_("A hub takes a share of the price of each cargo.")},
    [ENTRY_DUES] = {N_("Dues to the House"),
                    N_("Each world pays a share of its surplus to its holder.")},
    [ENTRY_PROVINCE_DUES] = {N_("Dues to the province"),
                             N_("Each world pays a share of its surplus to its province.")},
    [ENTRY_REMITTANCE] = {N_("Surplus sent up"),
                          N_("What a treasury does not need to keep goes to the one above it.")},
    [ENTRY_SUBSIDY] = {N_("Subsidies"), N_("Crowns passed down from a House or a province.")},
    [ENTRY_TRIBUTE] = {N_("Tribute"),
                       N_("A share of a vassal\u2019s dues, unless it obstructs its liege.")},
    [ENTRY_HANDOVER] = {N_("Crowns handed over"),
                        N_("Crowns paid under a bargain, or moved with a capital or a world.")},
};

const char *entry_name(Entry entry)
{
    return _(entries[entry].name);
}

const char *entry_meaning(Entry entry)
{
    return _(entries[entry].meaning);
}

const char *topic_name(Topic topic)
{
    static const char *const names[Topic_COUNT] = {
        [TOPIC_RELIEF] = NC_("kind of edict", "Relief"),
        [TOPIC_PEOPLE] = NC_("kind of edict", "People"),
        [TOPIC_MONEY] = NC_("kind of edict", "Money"),
        [TOPIC_TRADE] = NC_("kind of edict", "Trade"),
        [TOPIC_WORKS] = NC_("kind of edict", "Works"),
        [TOPIC_ORDER] = NC_("kind of edict", "Order"),
        [TOPIC_SURVEY] = NC_("kind of edict", "Survey"),
        [TOPIC_GOVERNMENT] = NC_("kind of edict", "Government"),
    };
    return _(names[topic]);
}

const char *scan_name(Scan scan)
{
    static const char *const names[Scan_COUNT] = {
        [SCAN_SEEN] = N_("Seen from afar"),
        [SCAN_ATMOSPHERE] = N_("Atmospheric scan"),
        [SCAN_GEOLOGY] = N_("Geologic scan"),
    };
    return _(names[scan]);
}

const char *crime_words(Crime crime)
{
    static const char *const words[Crime_COUNT] = {
        [CRIME_SCANDAL] = N_("a scandal"),
        [CRIME_GRAFT] = N_("graft"),
        [CRIME_SKIMMING] = N_("skimming from a project"),
        [CRIME_OBSTRUCTION] = N_("obstructing a project"),
        [CRIME_MURDER] = N_("plotting murder"),
        [CRIME_COUP] = N_("plotting a coup"),
        [CRIME_SECESSION] = N_("plotting secession"),
    };
    return _(words[crime]);
}

static const struct {
    const char *name, *meaning;
} clauses[ClauseKind_COUNT] = {
    [CLAUSE_NONE] = {N_("Nothing"), N_("No clause.")},
    [CLAUSE_CROWNS] = {N_("Crowns"), N_("Paid at once.")},
    [CLAUSE_SPOILS] = {N_("Spoils"), N_("A promise of crowns, due once the next Gale is over.")},
    [CLAUSE_HOLDING] = {N_("A holding"), N_("The world changes hands for good.")},
    [CLAUSE_FEALTY] = {N_("Fealty"),
                       N_("The giver becomes a vassal, and keeps its lands. If it breaks the oath "
                          "while it binds, it owes back what it was paid.")},
    [CLAUSE_RELEASE] = {N_("Release"), N_("The giver frees its vassal from the oath.")},
    [CLAUSE_TRIBUTE] = {N_("Tribute"),
                        N_("The share of its dues that the vassal pays from now on.")},
    [CLAUSE_LEVY] = {N_("Levy"), N_("The share of its ships that the vassal brings to a fight.")},
    [CLAUSE_PROTECTION] =
        {N_("Protection"),
         N_("The vassal is more loyal, and blames its liege for any world that it loses.")},
    [CLAUSE_VOTES] = {N_("Votes"),
                      N_("The giver votes for the other, when the Diet gives the crown.")},
    [CLAUSE_AYE] = {N_("A vote for a motion"),
                    N_("The giver\u2019s seats go for a motion in the Diet.")},
    [CLAUSE_NAY] = {N_("A vote against a motion"),
                    N_("The giver\u2019s seats go against a motion in the Diet.")},
    [CLAUSE_MARRIAGE] = {N_("A marriage"), N_("Houses that are wed think better of each other.")},
    [CLAUSE_SECRET] = {N_("A secret"),
                       N_("The other gains the giver\u2019s evidence against someone.")},
    [CLAUSE_OFFICE] = {N_("A viceroyalty"),
                       N_("The other House\u2019s ablest member becomes viceroy of the world.")},
    [CLAUSE_CHARTER] = {N_("A charter"),
                        N_("A vassal takes over the trade of one of its liege\u2019s worlds. The "
                           "trade grows, and so do the vassal\u2019s purse and Power.")},
    [CLAUSE_MONOPOLY] =
        {N_("A monopoly"),
         N_("A vassal takes a cut of every cargo of one good in its liege\u2019s domain. More is "
            "made, but a monopolist who turns against the liege can cut it off.")},
    [CLAUSE_QUITCLAIM] = {N_("Its claims"),
                          N_("The giver drops every claim against the other, and a truce begins.")},
    [CLAUSE_TRADE] = {N_("Trade rights"), N_("The merchants of both Houses earn more.")},
    [CLAUSE_ALLIANCE] = {N_("An alliance"),
                         N_("Each sends part of its ships to the other\u2019s fights.")},
    [CLAUSE_TRUCE] = {N_("A truce"),
                      N_("Any war between them ends, and none may begin. Add clauses to "
                         "make it a peace with spoils.")},
};

const char *clause_name(ClauseKind kind)
{
    return _(clauses[kind].name);
}

const char *clause_meaning(ClauseKind kind)
{
    return _(clauses[kind].meaning);
}

const char *merit_name(Merit merit)
{
    static const char *const names[Merit_COUNT] = {
        [MERIT_AIMS] = N_("Aims fulfilled and failed"),
        [MERIT_MOTIONS] = N_("Motions won and lost"),
        [MERIT_WARDENSHIP] = N_("Service as warden"),
        [MERIT_CENSURE] = N_("The Diet\u2019s censure"),
        [MERIT_DEFIANCE] = N_("Defying the Diet"),
        [MERIT_CONDUCT] = N_("Other conduct"),
    };
    return _(names[merit]);
}
