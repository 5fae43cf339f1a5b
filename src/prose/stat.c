#include "prose/stat.h"

#include "prose/figure.h"

static const struct {
    const char *name;
    Mood rise;
    const char *meaning;
} wordings[Stat_COUNT] = {
    [STAT_SUPPORT_TARGET] = {N_("Support"), MOOD_GOOD,
                             N_("Support for the sovereign moves toward this each month.")},
    [STAT_VICEROY_SUPPORT_TARGET] = {N_("Viceroy\u2019s support"), MOOD_PLAIN,
                                     N_("A viceroy who is loved far more than the sovereign "
                                        "ignores the sovereign\u2019s edicts.")},
    [STAT_UNREST_TARGET] = {N_("Unrest"), MOOD_BAD,
                            N_("Unrest brings strikes, then riots, and at last a rising.")},
    [STAT_ADM] = {N_("ADM"), MOOD_GOOD,
                  N_("Administration. An edict holds some for as long as it runs.")},
    [STAT_PACE] = {N_("Pace of edicts"), MOOD_GOOD,
                   N_("How fast edicts are prepared here, and how much good they do.")},
    [STAT_DESIRABILITY] = {N_("Desirability"), MOOD_GOOD,
                           N_("People move to nearby worlds that have more of it.")},
    [STAT_EMIGRATION] = {N_("Readiness to leave"), MOOD_BAD,
                         N_("The share who would leave in a month for a far better world.")},
    [STAT_GROWTH] = {N_("Growth"), MOOD_GOOD, N_("Births less deaths in a month.")},
    [STAT_FARMING] = {N_("Food grown"), MOOD_GOOD, N_("What its farms yield in a month.")},
    [STAT_ENERGY] = {N_("Energy made"), MOOD_GOOD, N_("What its power plants yield in a month.")},
    [STAT_BASIC_OUTPUT] = {N_("Basic materials mined"), MOOD_GOOD,
                           N_("The part of a month\u2019s ore that is basic.")},
    [STAT_HEAVY_OUTPUT] = {N_("Heavy materials mined"), MOOD_GOOD,
                           N_("The part of a month\u2019s ore that is heavy.")},
    [STAT_RARE_OUTPUT] = {N_("Rare materials mined"), MOOD_GOOD,
                          N_("The part of a month\u2019s ore that is rare.")},
    [STAT_MINING] = {N_("Ore mined"), MOOD_GOOD,
                     N_("A month\u2019s ore, which is sorted into the three materials.")},
    [STAT_BUILDING] = {N_("Build points"), MOOD_GOOD,
                       N_("They go to cities, industries, structures and troops.")},
    [STAT_COMMERCE] = {N_("Commerce"), MOOD_GOOD,
                       N_("The monthly profits of its merchants, on which corporate tax falls.")},
    [STAT_SCIENCE] =
        {N_("Science"), MOOD_GOOD,
         N_("It pays for its House\u2019s discoveries, and raises every development cap.")},
    [STAT_FOOD_NEED] = {N_("Food eaten"), MOOD_BAD, N_("What its people need in a month.")},
    [STAT_ENERGY_NEED] = {N_("Energy used"), MOOD_BAD,
                          N_("What its people and factories need in a month.")},
    [STAT_BASIC_NEED] = {N_("Basic materials used"), MOOD_BAD,
                         N_("Without them its cities decay and its factories slow.")},
    [STAT_HEAVY_NEED] = {N_("Heavy materials used"), MOOD_BAD,
                         N_("Without them its cities decay and its factories slow.")},
    [STAT_RARE_NEED] = {N_("Rare materials used"), MOOD_BAD,
                        N_("Without them its factories and scholars slow.")},
    [STAT_TAX_RATE] = {N_("Income tax"), MOOD_PLAIN, N_("It falls on wages, and costs support.")},
    [STAT_CORPORATE_TAX] = {N_("Corporate tax"), MOOD_PLAIN,
                            N_("It falls on profits, and drives merchants away.")},
    [STAT_UPKEEP] = {N_("Upkeep"), MOOD_BAD,
                     N_("Crowns a month for its industries and structures.")},
    [STAT_GRAFT] = {N_("Graft"), MOOD_BAD, N_("The share of its taxes that the viceroy pockets.")},
    [STAT_REVENUE] = {N_("Revenue"), MOOD_GOOD,
                      N_("Crowns a month in taxes, less its bills, before trade and dues.")},
    [STAT_CONVOYS] = {N_("Convoys"), MOOD_GOOD,
                      N_("The share of each need that can be shipped in.")},
    [STAT_RESERVE] = {N_("Months in reserve"), MOOD_GOOD,
                      N_("The viceroy keeps this much of each need in store, and sells the rest.")},
    [STAT_TOLL] = {N_("Toll"), MOOD_PLAIN,
                   N_("The share of a cargo\u2019s price that this hub takes.")},
    [STAT_HUB_ACCESS] = {N_("Access to the hub"), MOOD_PLAIN,
                         N_("The service that this hub gives to the worlds of other Houses.")},
    [STAT_THEFT] = {N_("Chance of theft"), MOOD_BAD,
                    N_("In a shortage, the viceroy may seize a convoy without paying.")},
    [STAT_INFRASTRUCTURE_SHARE] =
        {N_("Share for cities"), MOOD_PLAIN,
         N_("The share of its build points that goes to infrastructure while room is short.")},
    [STAT_ARMS_SHARE] = {N_("Share for arms"), MOOD_PLAIN,
                         N_("The share of its build points that goes to arms and troops.")},
    [STAT_BUILD_COST] = {N_("Building costs"), MOOD_BAD,
                         N_("The factor on everything that is built here.")},
    [STAT_QUAKE_RISK] = {N_("Quake risk"), MOOD_BAD, N_("The chance of a great quake in a month.")},
    [STAT_BIO_CHANGE] = {N_("Yearly change in bio rating"), MOOD_GOOD,
                         N_("Points of bio rating gained or lost in a year.")},
    [STAT_DEFENCE] = {N_("Defence"), MOOD_GOOD,
                      N_("The share of a raid\u2019s harm that is turned aside.")},
    [STAT_BATTERIES] =
        {N_("Guns in orbit"), MOOD_GOOD,
         N_("They fight beside its defenders. A ship of the line counts for about 10.")},
    [STAT_DEVELOPMENT_CAP] = {N_("Development cap"), MOOD_GOOD,
                              N_("The levels that its industries share. At the cap, one must "
                                 "shrink for another to grow.")},
    [STAT_POPULATION] = {N_("Millions of people"), MOOD_GOOD, N_("All who live here.")},
    [STAT_SUPPORT] = {N_("Support"), MOOD_GOOD,
                      N_("The share of its people who back their sovereign.")},
    [STAT_UNREST] = {N_("Unrest"), MOOD_BAD, N_("It cuts output by strikes.")},
    [STAT_CROWDING] = {N_("Crowding"), MOOD_BAD, N_("The share of its people who lack safe room.")},
    [STAT_UNEMPLOYMENT] = {N_("Unemployment"), MOOD_BAD,
                           N_("The share of its people who have no post.")},
    [STAT_ROOM_TO_BUILD] = {N_("Room to build"), MOOD_GOOD,
                            N_("The levels of infrastructure that its regions can still take.")},
    [STAT_BIO] =
        {N_("Bio rating"), MOOD_GOOD,
         N_("It decides how much grows here, how many fit, and whether they care to stay.")},
    [STAT_SIZE_CLASS] = {N_("Size class"), MOOD_GOOD,
                         N_("A larger world holds more industry and more secondary designations.")},
    [STAT_TECTONICS] = {N_("Tectonics"), MOOD_BAD,
                        N_("Restless ground brings quakes, and raises upkeep and building costs.")},
    [STAT_CAPITAL_RANK] =
        {N_("Rank as a capital"), MOOD_GOOD,
         N_("One for the capital of a province, and two for the capital of a House.")},
    [STAT_HUB] = {N_("Trade hub"), MOOD_GOOD, N_("One for a world through which convoys go.")},
    [STAT_SCAN] =
        {N_("Scan level"), MOOD_GOOD,
         N_("From seen, through atmospheric and geologic scans, to intel on its people.")},
    [STAT_POWER] = {N_("Power"), MOOD_GOOD, N_("It decides who dares refuse whom.")},
    [STAT_LOYALTY_TARGET] = {N_("Loyalty"), MOOD_GOOD,
                             N_("A vassal\u2019s loyalty moves toward this each month.")},
    [STAT_COURT_COST] = {N_("Cost of the court"), MOOD_BAD,
                         N_("Courtiers consume a share of the treasury each month.")},
    [STAT_INCOME] = {N_("Income"), MOOD_GOOD,
                     N_("Last month\u2019s, apart from what was spent on orders.")},
    [STAT_POPULAR_SUPPORT] = {N_("Popular support"), MOOD_GOOD,
                              N_("The support of all the people in its domain.")},
    [STAT_ACTION_POINTS] = {N_("Action points"), MOOD_GOOD,
                            N_("Orders cost these, and they come anew each month.")},
    [STAT_VOTES] = {N_("Votes in the Diet"), MOOD_GOOD,
                    N_("Half follow Power, and half the people.")},
    [STAT_RESEARCH] = {N_("Research"), MOOD_GOOD,
                       N_("The science that goes to its discoveries each month.")},
    [STAT_MUSTER] = {N_("Muster"), MOOD_GOOD,
                     N_("The strength of the ships that would fight for it at home.")},
    [STAT_LIFE] = {N_("Native life"), MOOD_PLAIN, N_("How far life has come here by itself.")},
    [STAT_PRESENCE] = {N_("The ruler\u2019s presence"), MOOD_GOOD,
                       N_("One while the ruler is on this world.")},
    [STAT_VICEROY_LEAD] = {N_("Viceroy\u2019s lead"), MOOD_BAD,
                           N_("How much more the people love their viceroy than their sovereign.")},
    [STAT_TREASURY] = {N_("Treasury"), MOOD_GOOD, N_("The crowns that the House holds.")},
    [STAT_FEAR] =
        {N_("Fear"), MOOD_PLAIN,
         N_("It cows vassals and crowds. It comes quickly, fades, and collapses after a defeat.")},
    [STAT_HATRED] = {N_("Hatred"), MOOD_BAD,
                     N_("Fear stores it up. It comes out at a defeat or a succession, or as fear "
                        "fades.")},
    [STAT_REPUTATION] = {N_("Reputation"), MOOD_GOOD,
                         N_("How far its word is trusted. Every promise, oath and threat that it "
                            "offers is worth that much.")},
    [STAT_HOLDINGS] = {N_("Holdings"), MOOD_GOOD, N_("The worlds that the House holds itself.")},
    [STAT_VASSALS] = {N_("Vassals"), MOOD_GOOD, N_("The Houses that are sworn directly to it.")},
    [STAT_PROJECTS] = {N_("Projects"), MOOD_PLAIN, N_("Those that the House has under way.")},
    [STAT_KIN] = {N_("Kin"), MOOD_GOOD, N_("The living members of the House.")},
    [STAT_OWN_STANCE] = {N_("Stance toward its liege"), MOOD_PLAIN,
                         N_("From zero, devoted, to four, in league.")},
    [STAT_MONTHS_TO_GALE] = {N_("Months to the Gale"), MOOD_PLAIN,
                             N_("The time that is left before the next one strikes.")},
    [STAT_OPINION] = {N_("Loyalty to you"), MOOD_GOOD,
                      N_("Those who have little work slowly, obstruct projects and plot.")},
    [STAT_DEVOTION] = {N_("Loyalty to their House"), MOOD_PLAIN,
                       N_("In a revolt, an officer takes the side that they love more.")},
    [STAT_HEALTH] = {N_("Health"), MOOD_GOOD, N_("The lower it is, the likelier is death.")},
    [STAT_SCHEMING] = {N_("Chance of plotting"), MOOD_BAD,
                       N_("The chance in a year that they begin a plot against their lord.")},
    [STAT_SKIMMING] = {N_("Chance of skimming"), MOOD_BAD,
                       N_("The chance that they steal from a project on which they serve.")},
    [STAT_INFLUENCE] =
        {N_("Power"), MOOD_PLAIN,
         N_("It comes from prestige and office. A Head has the Power of the House.")},
    [STAT_AGE] = {N_("Age"), MOOD_PLAIN, N_("In years.")},
    [STAT_WEALTH] = {N_("Wealth"), MOOD_PLAIN,
                     N_("Their own crowns, from which they pledge to projects.")},
    [STAT_RANK] = {N_("Rank"), MOOD_PLAIN,
                   N_("One for a viceroy, two for a minister or governor, and three for a Head.")},
    [STAT_MARRIED] = {N_("Married"), MOOD_PLAIN, N_("One if they have a spouse.")},
    [STAT_PRISONER] = {N_("Prisoner"), MOOD_PLAIN, N_("One if they are in your prison.")},
    [STAT_CAUSE] = {N_("Known cause"), MOOD_PLAIN,
                    N_("One if you could punish them without angering your vassals.")},
    [STAT_FEUD] = {N_("Feud"), MOOD_BAD, N_("One if they have an enemy.")},
    [STAT_ABILITY] = {N_("Ability"), MOOD_GOOD, N_("The best of their skills.")},
    [STAT_FOLLOWING] = {N_("Following"), MOOD_PLAIN,
                        N_("It grows in office. It makes a servant abler, and in the end makes "
                           "them want a House of their own.")},
    [STAT_STANCE] = {N_("Their House\u2019s stance"), MOOD_BAD,
                     N_("From zero, devoted, to four, in league.")},
    [STAT_LANDS] = {N_("Their House\u2019s holdings"), MOOD_PLAIN,
                    N_("The worlds that it holds itself.")},
    [STAT_OFFICES] = {N_("Their House\u2019s offices"), MOOD_PLAIN,
                      N_("The offices that its members hold from other Houses.")},
    [STAT_STRENGTH] = {N_("Their House\u2019s strength"), MOOD_PLAIN,
                       N_("Its Power as a share of yours.")},
};

const char *stat_name(Stat stat)
{
    return _(wordings[stat].name);
}

const char *stat_meaning(Stat stat)
{
    return _(wordings[stat].meaning);
}

const char *stat_headline(Arena *arena, Stat stat, Fixed value)
{
    static const char *const targets[Stat_COUNT] = {
        [STAT_SUPPORT_TARGET] = N_("Support is heading for {amount}"),
        [STAT_VICEROY_SUPPORT_TARGET] = N_("Viceroy\u2019s support is heading for {amount}"),
        [STAT_UNREST_TARGET] = N_("Unrest is heading for {amount}"),
        [STAT_LOYALTY_TARGET] = N_("Loyalty is heading for {amount}"),
    };
    return MESSAGE(arena, targets[stat] ? targets[stat] : N_("{figure}: {amount}"),
                   {"figure", stat_name(stat)},
                   {"amount", figure_text(arena, value, stat_unit(stat))});
}

Mood stat_mood(Stat stat)
{
    return wordings[stat].rise;
}
