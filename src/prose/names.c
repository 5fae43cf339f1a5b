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
    [ENTRY_PLUNDER] = {"Plunder", "Carried off by raiders."},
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
    [ENTRY_HANDOVER] = {"Treasuries handed over",
                        "A treasury moves when its seat moves or its world is given up."},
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
