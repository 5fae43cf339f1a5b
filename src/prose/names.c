#include "prose/names.h"

#include "prose/figure.h"

#include <string.h>

const char *good_name(Good good)
{
    static const char *const names[Good_COUNT] = {"Food", "Energy", "Basic materials",
                                                  "Heavy materials", "Rare materials"};
    return names[good];
}

const char *good_words(Good good)
{
    static const char *const words[Good_COUNT] = {"food", "energy", "basic materials",
                                                  "heavy materials", "rare materials"};
    return words[good];
}

const char *profession_name(Arena *arena, Profession profession)
{
    return arena_printf(arena, "%ss", key_title(arena, CHOICE_KEY_OF(Profession, profession)));
}

const char *industry_name(Profession profession)
{
    static const char *const names[Profession_COUNT] = {
        [PROFESSION_FARMER] = "Farming",    [PROFESSION_MINER] = "Mining",
        [PROFESSION_TECHNICIAN] = "Energy", [PROFESSION_ENGINEER] = "Manufacturing",
        [PROFESSION_MERCHANT] = "Trade",    [PROFESSION_SCHOLAR] = "Science",
        [PROFESSION_CLERK] = "Government",
    };
    return names[profession];
}

const char *infrastructure_words(Arena *arena, Infrastructure level)
{
    if (level == INFRASTRUCTURE_UNINHABITED)
        return "wilderness";
    const char *key = CHOICE_KEY_OF(Infrastructure, level);
    return arena_printf(arena, "%s %s", strchr("aeiou", key[0]) ? "an" : "a",
                        key_words(arena, key));
}

static const struct {
    const char *name, *meaning;
} entries[Entry_COUNT] = {
    [ENTRY_INCOME_TAX] = {"Income tax", "The rate on what its people earn."},
    [ENTRY_CORPORATE_TAX] = {"Corporate tax",
                             "The rate on the profits of its merchants and factories."},
    [ENTRY_ARMS] = {"Sales of arms", "What the build points that go to arms fetch."},
    [ENTRY_SERVICES] = {"Public services",
                        "Schools, doctors and watchmen, for every million people."},
    [ENTRY_UPKEEP] = {"Upkeep",
                      "For its industries and structures. Restless ground makes it dearer."},
    [ENTRY_GRAFT] = {"Unaccounted for",
                     "Taxes that were collected, and never reached the treasury."},
    [ENTRY_CONTRACTORS] = {"Contractors", "The viceroy spends spare crowns to build faster."},
    [ENTRY_ORDERS] = {"Edicts and orders", "The price of edicts, projects and gifts."},
    [ENTRY_COURT] = {"The court",
                     "Courtiers consume a share of the treasury, so a hoard wastes away."},
    [ENTRY_FLEET] = {"Forces", "The upkeep and repair of its ships."},
    [ENTRY_PLUNDER] = {"Plunder", "Carried off by raiders, or taken from their hoards."},
    [ENTRY_EXPORTS] = {"Exports", "Goods sold to other worlds."},
    [ENTRY_IMPORTS] = {"Imports", "Goods bought from other worlds."},
    [ENTRY_TOLLS] = {"Tolls", "A hub takes a share of the price of each cargo."},
    [ENTRY_DUES] = {"Dues to the House", "Each world pays a share of its surplus to its holder."},
    [ENTRY_PROVINCE_DUES] = {"Dues to the province",
                             "Each world pays a share of its surplus to its province."},
    [ENTRY_REMITTANCE] = {"Surplus sent up",
                          "What a treasury does not need to keep goes to the one above it."},
    [ENTRY_SUBSIDY] = {"Subsidies", "Crowns passed down from a House or a province."},
    [ENTRY_TRIBUTE] = {"Tribute",
                       "A share of a vassal\u2019s dues, unless it obstructs its liege."},
    [ENTRY_HANDOVER] = {"Crowns handed over",
                        "Crowns paid under a bargain, or moved with a seat or a world."},
};

const char *entry_name(Entry entry)
{
    return entries[entry].name;
}

const char *entry_meaning(Entry entry)
{
    return entries[entry].meaning;
}

const char *topic_name(Topic topic)
{
    static const char *const names[Topic_COUNT] = {
        [TOPIC_RELIEF] = "Relief", [TOPIC_PEOPLE] = "People",         [TOPIC_MONEY] = "Money",
        [TOPIC_TRADE] = "Trade",   [TOPIC_WORKS] = "Works",           [TOPIC_ORDER] = "Order",
        [TOPIC_SURVEY] = "Survey", [TOPIC_GOVERNMENT] = "Government",
    };
    return names[topic];
}

const char *scan_name(Scan scan)
{
    static const char *const names[Scan_COUNT] = {"Seen from afar", "Atmospheric scan",
                                                  "Geologic scan"};
    return names[scan];
}

const char *crime_words(Crime crime)
{
    static const char *const words[Crime_COUNT] = {
        [CRIME_SCANDAL] = "a scandal",
        [CRIME_GRAFT] = "graft",
        [CRIME_SKIMMING] = "skimming from a project",
        [CRIME_OBSTRUCTION] = "obstructing a project",
        [CRIME_MURDER] = "plotting murder",
        [CRIME_COUP] = "plotting a coup",
        [CRIME_SECESSION] = "plotting secession",
    };
    return words[crime];
}

const char *pact_name(PactKind kind)
{
    static const char *const names[PactKind_COUNT] = {
        [PACT_ALLIANCE] = "Alliance",       [PACT_TRUCE] = "Truce",
        [PACT_TRADE] = "Trade pact",        [PACT_VOTES] = "Pledge of votes",
        [PACT_BACKING] = "Foreign backing", [PACT_REBUFF] = "Refusal",
    };
    return names[kind];
}

static const struct {
    const char *name, *meaning;
} clauses[ClauseKind_COUNT] = {
    [CLAUSE_NONE] = {"Nothing", "No clause."},
    [CLAUSE_CROWNS] = {"Crowns", "Paid at once."},
    [CLAUSE_SPOILS] = {"Spoils", "A promise of crowns, due once the next Gale is over."},
    [CLAUSE_HOLDING] = {"A holding", "The world changes hands for good."},
    [CLAUSE_FEALTY] = {"Fealty", "The giver becomes a vassal, and keeps its lands."},
    [CLAUSE_RELEASE] = {"Release", "The giver frees its vassal from the oath."},
    [CLAUSE_TRIBUTE] = {"Tribute", "The share of its dues that the vassal pays from now on."},
    [CLAUSE_LEVY] = {"Levy", "The share of its Power that the vassal brings to a fight."},
    [CLAUSE_PROTECTION] =
        {"Protection",
         "The vassal is more loyal, and blames its liege for any world that it loses."},
    [CLAUSE_VOTES] = {"Votes", "The giver votes for the other in the Diet."},
    [CLAUSE_MARRIAGE] = {"A marriage", "Houses that are wed think better of each other."},
    [CLAUSE_SECRET] = {"A secret", "The other gains the giver\u2019s evidence against someone."},
    [CLAUSE_TRADE] = {"Trade rights", "The merchants of both Houses earn more."},
    [CLAUSE_ALLIANCE] = {"An alliance", "Each sends part of its ships to the other\u2019s fights."},
    [CLAUSE_TRUCE] = {"A truce", "Any war between them ends, and none may begin. Add clauses to "
                                 "make it a peace with spoils."},
};

const char *clause_name(ClauseKind kind)
{
    return clauses[kind].name;
}

const char *clause_meaning(ClauseKind kind)
{
    return clauses[kind].meaning;
}
