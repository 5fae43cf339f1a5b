#include "prose/stat.h"

#include "prose/figure.h"

static const struct {
    const char *name;
    Mood rise;
    const char *meaning;
} wordings[Stat_COUNT] = {
    [STAT_SUPPORT_TARGET] = {"Support", MOOD_GOOD,
                             "Support for the sovereign moves toward this each month."},
    [STAT_VICEROY_SUPPORT_TARGET] =
        {"Viceroy\u2019s support", MOOD_PLAIN,
         "A viceroy who is loved far more than the sovereign ignores the sovereign\u2019s edicts."},
    [STAT_UNREST_TARGET] = {"Unrest", MOOD_BAD,
                            "Unrest brings strikes, then riots, and at last a rising."},
    [STAT_ADM] = {"ADM", MOOD_GOOD, "Administration. An edict holds some for as long as it runs."},
    [STAT_PACE] = {"Pace of edicts", MOOD_GOOD,
                   "How fast edicts are prepared here, and how much good they do."},
    [STAT_DESIRABILITY] = {"Desirability", MOOD_GOOD,
                           "People move to nearby worlds that have more of it."},
    [STAT_EMIGRATION] = {"Readiness to leave", MOOD_BAD,
                         "The share who would leave in a month for a far better world."},
    [STAT_GROWTH] = {"Growth", MOOD_GOOD, "Births less deaths in a month."},
    [STAT_FARMING] = {"Food grown", MOOD_GOOD, "What its farms yield in a month."},
    [STAT_ENERGY] = {"Energy made", MOOD_GOOD, "What its power plants yield in a month."},
    [STAT_BASIC_OUTPUT] = {"Basic materials mined", MOOD_GOOD,
                           "The part of a month\u2019s ore that is basic."},
    [STAT_HEAVY_OUTPUT] = {"Heavy materials mined", MOOD_GOOD,
                           "The part of a month\u2019s ore that is heavy."},
    [STAT_RARE_OUTPUT] = {"Rare materials mined", MOOD_GOOD,
                          "The part of a month\u2019s ore that is rare."},
    [STAT_MINING] = {"Ore mined", MOOD_GOOD,
                     "A month\u2019s ore, which is sorted into the three materials."},
    [STAT_BUILDING] = {"Build points", MOOD_GOOD,
                       "They go to cities, industries, structures and troops."},
    [STAT_COMMERCE] = {"Commerce", MOOD_GOOD,
                       "The monthly profits of its merchants, on which corporate tax falls."},
    [STAT_SCIENCE] =
        {"Science", MOOD_GOOD,
         "It pays for its House\u2019s discoveries, and raises every development cap."},
    [STAT_FOOD_NEED] = {"Food eaten", MOOD_BAD, "What its people need in a month."},
    [STAT_ENERGY_NEED] = {"Energy used", MOOD_BAD,
                          "What its people and factories need in a month."},
    [STAT_BASIC_NEED] = {"Basic materials used", MOOD_BAD,
                         "Without them its cities decay and its factories slow."},
    [STAT_HEAVY_NEED] = {"Heavy materials used", MOOD_BAD,
                         "Without them its cities decay and its factories slow."},
    [STAT_RARE_NEED] = {"Rare materials used", MOOD_BAD,
                        "Without them its factories and scholars slow."},
    [STAT_TAX_RATE] = {"Income tax", MOOD_PLAIN, "It falls on wages, and costs support."},
    [STAT_CORPORATE_TAX] = {"Corporate tax", MOOD_PLAIN,
                            "It falls on profits, and drives merchants away."},
    [STAT_UPKEEP] = {"Upkeep", MOOD_BAD, "Crowns a month for its industries and structures."},
    [STAT_GRAFT] = {"Graft", MOOD_BAD, "The share of its taxes that the viceroy pockets."},
    [STAT_REVENUE] = {"Revenue", MOOD_GOOD,
                      "Crowns a month in taxes, less its bills, before trade and dues."},
    [STAT_CONVOYS] = {"Convoys", MOOD_GOOD, "The share of each need that can be shipped in."},
    [STAT_RESERVE] = {"Months in reserve", MOOD_GOOD,
                      "The viceroy keeps this much of each need in store, and sells the rest."},
    [STAT_TOLL] = {"Toll", MOOD_PLAIN, "The share of a cargo\u2019s price that this hub takes."},
    [STAT_HUB_ACCESS] = {"Access to the hub", MOOD_PLAIN,
                         "The service that this hub gives to the worlds of other Houses."},
    [STAT_THEFT] = {"Chance of theft", MOOD_BAD,
                    "In a shortage, the viceroy may seize a convoy without paying."},
    [STAT_INFRASTRUCTURE_SHARE] =
        {"Share for cities", MOOD_PLAIN,
         "The share of its build points that goes to infrastructure while room is short."},
    [STAT_ARMS_SHARE] = {"Share for arms", MOOD_PLAIN,
                         "The share of its build points that goes to arms and troops."},
    [STAT_BUILD_COST] = {"Building costs", MOOD_BAD,
                         "The factor on everything that is built here."},
    [STAT_QUAKE_RISK] = {"Quake risk", MOOD_BAD, "The chance of a great quake in a month."},
    [STAT_BIO_CHANGE] = {"Yearly change in bio rating", MOOD_GOOD,
                         "Points of bio rating gained or lost in a year."},
    [STAT_DEFENCE] = {"Defence", MOOD_GOOD,
                      "The share of a raid\u2019s harm that is turned aside."},
    [STAT_BATTERIES] = {"Guns in orbit", MOOD_GOOD,
                        "They fight beside its defenders. A ship of the line counts for about 10."},
    [STAT_DEVELOPMENT_CAP] =
        {"Development cap", MOOD_GOOD,
         "The levels that its industries share. At the cap, one must shrink for another to grow."},
    [STAT_POPULATION] = {"Millions of people", MOOD_GOOD, "All who live here."},
    [STAT_SUPPORT] = {"Support", MOOD_GOOD, "The share of its people who back their sovereign."},
    [STAT_UNREST] = {"Unrest", MOOD_BAD, "It cuts output by strikes."},
    [STAT_CROWDING] = {"Crowding", MOOD_BAD, "The share of its people who lack safe room."},
    [STAT_UNEMPLOYMENT] = {"Unemployment", MOOD_BAD, "The share of its people who have no post."},
    [STAT_ROOM_TO_BUILD] = {"Room to build", MOOD_GOOD,
                            "The levels of infrastructure that its regions can still take."},
    [STAT_BIO] = {"Bio rating", MOOD_GOOD,
                  "It decides how much grows here, how many fit, and whether they care to stay."},
    [STAT_SIZE_CLASS] = {"Size class", MOOD_GOOD,
                         "A larger world holds more industry and more secondary designations."},
    [STAT_TECTONICS] = {"Tectonics", MOOD_BAD,
                        "Restless ground brings quakes, and raises upkeep and building costs."},
    [STAT_SEAT] = {"Seat of government", MOOD_GOOD,
                   "One for the seat of a province, and two for the capital of a House."},
    [STAT_HUB] = {"Trade hub", MOOD_GOOD, "One for a world through which convoys go."},
    [STAT_SCAN] = {"Scan level", MOOD_GOOD,
                   "From seen, through atmospheric and geologic scans, to intel on its people."},
    [STAT_POWER] = {"Power", MOOD_GOOD, "It decides who dares refuse whom."},
    [STAT_LOYALTY_TARGET] = {"Loyalty", MOOD_GOOD,
                             "A vassal\u2019s loyalty moves toward this each month."},
    [STAT_COURT_COST] = {"Cost of the court", MOOD_BAD,
                         "Courtiers consume a share of the treasury each month."},
    [STAT_INCOME] = {"Income", MOOD_GOOD,
                     "Last month\u2019s, apart from what was spent on orders."},
    [STAT_POPULAR_SUPPORT] = {"Popular support", MOOD_GOOD,
                              "The support of all the people in its domain."},
    [STAT_ACTION_POINTS] = {"Action points", MOOD_GOOD,
                            "Orders cost these, and they come anew each month."},
    [STAT_VOTES] = {"Votes in the Diet", MOOD_GOOD, "Half follow Power, and half the people."},
    [STAT_RESEARCH] = {"Research", MOOD_GOOD,
                       "The science that goes to its discoveries each month."},
    [STAT_MUSTER] = {"Muster", MOOD_GOOD,
                     "The strength of the ships that would fight for it at home."},
    [STAT_LIFE] = {"Native life", MOOD_PLAIN, "How far life has come here by itself."},
    [STAT_PRESENCE] = {"The ruler\u2019s presence", MOOD_GOOD,
                       "One while the ruler is on this world."},
    [STAT_VICEROY_LEAD] = {"Viceroy\u2019s lead", MOOD_BAD,
                           "How much more the people love their viceroy than their sovereign."},
    [STAT_TREASURY] = {"Treasury", MOOD_GOOD, "The crowns that the House holds."},
    [STAT_FEAR] =
        {"Fear", MOOD_PLAIN,
         "It cows vassals and crowds. It comes quickly, fades, and collapses after a defeat."},
    [STAT_HOLDINGS] = {"Holdings", MOOD_GOOD, "The worlds that the House holds itself."},
    [STAT_VASSALS] = {"Vassals", MOOD_GOOD, "The Houses that are sworn directly to it."},
    [STAT_PROJECTS] = {"Projects", MOOD_PLAIN, "Those that the House has under way."},
    [STAT_KIN] = {"Kin", MOOD_GOOD, "The living members of the House."},
    [STAT_OWN_STANCE] = {"Stance toward its liege", MOOD_PLAIN,
                         "From zero, devoted, to four, in league."},
    [STAT_MONTHS_TO_GALE] = {"Months to the Gale", MOOD_PLAIN,
                             "The time that is left before the next one strikes."},
    [STAT_OPINION] = {"Loyalty to you", MOOD_GOOD,
                      "Those who have little work slowly, obstruct projects and plot."},
    [STAT_DEVOTION] = {"Loyalty to their House", MOOD_PLAIN,
                       "In a revolt, an officer takes the side that they love more."},
    [STAT_HEALTH] = {"Health", MOOD_GOOD, "The lower it is, the likelier is death."},
    [STAT_SCHEMING] = {"Chance of plotting", MOOD_BAD,
                       "The chance in a year that they begin a plot against their lord."},
    [STAT_SKIMMING] = {"Chance of skimming", MOOD_BAD,
                       "The chance that they steal from a project on which they serve."},
    [STAT_INFLUENCE] = {"Power", MOOD_PLAIN,
                        "It comes from prestige and office. A Head has the Power of the House."},
    [STAT_AGE] = {"Age", MOOD_PLAIN, "In years."},
    [STAT_WEALTH] = {"Wealth", MOOD_PLAIN, "Their own crowns, from which they pledge to projects."},
    [STAT_RANK] = {"Rank", MOOD_PLAIN,
                   "One for a viceroy, two for a minister or governor, and three for a Head."},
    [STAT_MARRIED] = {"Married", MOOD_PLAIN, "One if they have a spouse."},
    [STAT_PRISONER] = {"Prisoner", MOOD_PLAIN, "One if they are in your prison."},
    [STAT_CAUSE] = {"Known cause", MOOD_PLAIN,
                    "One if you could punish them without angering your vassals."},
    [STAT_FEUD] = {"Feud", MOOD_BAD, "One if they have an enemy."},
    [STAT_ABILITY] = {"Ability", MOOD_GOOD, "The best of their skills."},
    [STAT_STANCE] = {"Their House\u2019s stance", MOOD_BAD,
                     "From zero, devoted, to four, in league."},
    [STAT_LANDS] = {"Their House\u2019s holdings", MOOD_PLAIN, "The worlds that it holds itself."},
    [STAT_OFFICES] = {"Their House\u2019s offices", MOOD_PLAIN,
                      "The offices that its members hold from other Houses."},
    [STAT_STRENGTH] = {"Their House\u2019s strength", MOOD_PLAIN, "Its Power as a share of yours."},
};

const char *stat_name(Stat stat)
{
    return wordings[stat].name;
}

const char *stat_meaning(Stat stat)
{
    return wordings[stat].meaning;
}

const char *stat_headline(Arena *arena, Stat stat, Fixed value)
{
    bool is_target = stat <= STAT_UNREST_TARGET || stat == STAT_LOYALTY_TARGET;
    return arena_printf(arena, "%s%s %s", stat_name(stat), is_target ? " is heading for" : ":",
                        figure_text(arena, value, stat_unit(stat)));
}

Mood stat_mood(Stat stat)
{
    return wordings[stat].rise;
}
