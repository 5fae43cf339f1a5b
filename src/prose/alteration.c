#include "prose/alteration.h"

#include "prose/figure.h"
#include "prose/stat.h"

#include <string.h>

/* `rise` is how a ruler takes its growing. A set of figures is named; a definition is not. */
typedef struct Label {
    const char *figures, *member, *text;
    Unit unit;
    Mood rise;
} Label;

static const Label labels[] = {
    {"Economy", "yields", "Yield of", UNIT_NUMBER, MOOD_GOOD},
    {"Economy", "needs", "Need for", UNIT_NUMBER, MOOD_BAD},
    {"Economy", "barren_fertility", "Harvests on barren ground", UNIT_SHARE, MOOD_GOOD},
    {"Economy", "convoy_speed", "Speed of convoys", UNIT_NUMBER, MOOD_GOOD},
    {"Economy", "store_months", "Months for which goods keep", UNIT_NUMBER, MOOD_GOOD},
    {"Economy", "reserve_months", "Months of goods held back", UNIT_NUMBER, MOOD_PLAIN},
    {"Economy", "strike_loss", "Output lost to strikes", UNIT_SHARE, MOOD_BAD},
    {"Economy", "toll", "Tolls at your hubs", UNIT_SHARE, MOOD_PLAIN},
    {"Works", "least_room", "Room on the worst ground", UNIT_SHARE, MOOD_GOOD},
    {"Works", "works_per_million", "Work needed for infrastructure", UNIT_NUMBER, MOOD_BAD},
    {"Works", "level_cost", "Work needed for industry", UNIT_NUMBER, MOOD_BAD},
    {"Works", "structures", "Structures that a viceroy builds", UNIT_NUMBER, MOOD_GOOD},
    {"Works", "troop_cost", "Cost of regiments", UNIT_NUMBER, MOOD_BAD},
    {"Works", "troop_wastage", "Regiments that disband", UNIT_SHARE, MOOD_BAD},
    {"Works", "learning_bonus", "What learning adds to development caps", UNIT_SHARE, MOOD_GOOD},
    {"Finance", "income_tax", "Customary income tax", UNIT_SHARE, MOOD_PLAIN},
    {"Finance", "services", "Cost of services", UNIT_NUMBER, MOOD_BAD},
    {"Government", "base_adm", "ADM of every world", UNIT_NUMBER, MOOD_GOOD},
    {"Government", "province_loan", "Cost of ADM borrowed from a province", UNIT_NUMBER, MOOD_BAD},
    {"Government", "capital_loan", "Cost of ADM borrowed from the capital", UNIT_NUMBER, MOOD_BAD},
    {"People", "births", "Births", UNIT_SHARE, MOOD_GOOD},
    {"People", "base_support", "Support on every world", UNIT_SHARE, MOOD_GOOD},
    {"People", "hostility", "Dislike of hostile worlds", UNIT_SHARE, MOOD_BAD},
    {"People", "isolation", "Dislike of isolated worlds", UNIT_SHARE, MOOD_BAD},
    {"People", "remoteness", "Support lost to distance", UNIT_SHARE, MOOD_BAD},
    {"People", "patience", "Months before a world feels neglected", UNIT_NUMBER, MOOD_GOOD},
    {"People", "goodwill_fading", "Fading of goodwill", UNIT_SHARE, MOOD_BAD},
    {"Court", "action_points", "Action points each month", UNIT_NUMBER, MOOD_GOOD},
    {"Court", "carried_points", "Action points that can be saved", UNIT_NUMBER, MOOD_GOOD},
    {"Court", "travel_speed", "Speed of your travels", UNIT_NUMBER, MOOD_GOOD},
    {"Court", "court_cost", "Cost of the court", UNIT_SHARE, MOOD_BAD},
    {"Court", "fear_fading", "Fading of fear", UNIT_SHARE, MOOD_BAD},
    {"Court", "friction", "Friction in teams of several Houses", UNIT_SHARE, MOOD_BAD},
    {"Court", "raid_deaths", "Deaths in raids", UNIT_SHARE, MOOD_BAD},
    {"Court", "raid_goodwill", "Goodwill lost to raids", UNIT_SHARE, MOOD_BAD},
    {"Court", "sickness", "Illness among your kin", UNIT_SHARE, MOOD_BAD},
    {"Court", "old_age", "Years before your kin grow frail", UNIT_NUMBER, MOOD_GOOD},
    {"Intrigue", "rumour", "Chance to hear of a plot", UNIT_SHARE, MOOD_GOOD},
    {"Intrigue", "investigation", "Chance that an investigation succeeds", UNIT_SHARE, MOOD_GOOD},
    {"Intrigue", "plot_odds", "Odds of your own plots", UNIT_SHARE, MOOD_GOOD},
    {"Intrigue", "evidence_months", "Life of evidence", UNIT_NUMBER, MOOD_GOOD},
    {"Intrigue", "intel_fading", "Fading of intel", UNIT_SHARE, MOOD_BAD},
    {"Intrigue", "eyes_abroad", "You see every rival\u2019s capital as its holder does",
     UNIT_NUMBER, MOOD_GOOD},
    {"Diplomacy", "trade_bonus", "Commerce from trade rights", UNIT_SHARE, MOOD_GOOD},
    {"Diplomacy", "attack_price", "Price of an attack", UNIT_NUMBER, MOOD_BAD},
    {"Diplomacy", "levies_abroad", "Levies that follow you abroad", UNIT_SHARE, MOOD_GOOD},
    {"Research", "borrowing", "Saving on what a friend has discovered", UNIT_SHARE, MOOD_GOOD},
    {"Research", "court_science", "Science at court", UNIT_NUMBER, MOOD_GOOD},
    {NULL, "crowns", "Price", UNIT_NUMBER, MOOD_BAD},
    {NULL, "crowns_per_million", "Price for each million people", UNIT_NUMBER, MOOD_BAD},
    {NULL, "points", "Action points", UNIT_NUMBER, MOOD_BAD},
    {NULL, "adm", "ADM", UNIT_NUMBER, MOOD_BAD},
    {NULL, "preparation", "Months to prepare", UNIT_NUMBER, MOOD_BAD},
    {NULL, "duration", "Months in force", UNIT_NUMBER, MOOD_PLAIN},
    {NULL, "work", "Work", UNIT_NUMBER, MOOD_BAD},
    {NULL, "prestige", "Prestige", UNIT_NUMBER, MOOD_GOOD},
    {NULL, "cost", "Cost", UNIT_NUMBER, MOOD_BAD},
    {NULL, "upkeep", "Upkeep", UNIT_NUMBER, MOOD_BAD},
    {NULL, "loyalty", "Loyalty gained", UNIT_SHARE, MOOD_GOOD},
};

static const Label *label_find(const Alteration *alteration)
{
    for (int i = 0; i < COUNT_OF(labels); i++)
        if (strcmp(labels[i].member, alteration->member) == 0 &&
            (labels[i].figures ? strcmp(labels[i].figures, alteration->object) == 0
                               : alteration->subject.n != 0))
            return &labels[i];
    return NULL;
}

static Label element_label(Arena *arena, const Element *element)
{
    if (element->kind != ELEMENT_OUTCOME) {
        bool is_effect = element->kind == ELEMENT_EFFECT;
        Stat stat = is_effect ? element->effect.stat : element->requirement.stat;
        return (Label){.text = arena_printf(arena, is_effect ? "Effect on %s" : "Limit on %s",
                                            words_within(arena, stat_name(stat))),
                       .unit = is_effect && element->effect.operation == OPERATION_SCALE
                                   ? UNIT_SHARE
                                   : stat_unit(stat)};
    }
    Change change = element->outcome.change;
    bool is_share = change == CHANGE_GOODWILL || change == CHANGE_REALM_GOODWILL ||
                    change == CHANGE_FEAR || change == CHANGE_VASSALS || change == CHANGE_OPINION;
    bool is_gain = (change <= CHANGE_BIO || change == CHANGE_COLONY) && element->outcome.amount > 0;
    return (Label){.text = change == CHANGE_COLONY
                               ? "Settlers"
                               : key_title(arena, CHOICE_KEY_OF(Change, change)),
                   .unit = is_share ? UNIT_SHARE : UNIT_NUMBER,
                   .rise = is_gain ? MOOD_GOOD : MOOD_PLAIN};
}

/* What a mod patches may have no words but its name. */
static Label label_of(Arena *arena, const Alteration *alteration)
{
    if (alteration->element.kind)
        return element_label(arena, &alteration->element);
    const Label *known = label_find(alteration);
    Label label = known ? *known : (Label){.text = key_title(arena, alteration->member)};
    if (alteration->entry)
        label.text = arena_printf(arena, "%s %s", label.text, key_words(arena, alteration->entry));
    if (!known && !alteration->subject.n)
        label.text =
            arena_printf(arena, "%s: %s", alteration->object, words_within(arena, label.text));
    return label;
}

static Consequence number_consequence(Arena *arena, const Alteration *alteration)
{
    Label label = label_of(arena, alteration);
    bool scales = alteration->kind == ALTERATION_SCALE;
    Fixed change = alteration->amount - (scales ? FIXED_ONE : 0);
    Mood mood = change > 0 ? label.rise : mood_reversed(label.rise);
    const char *amount =
        scales ? arena_printf(arena, "%s%%", figure_change(arena, change, UNIT_SHARE))
               : arena_printf(arena, label.unit == UNIT_SHARE ? "%s\u00A0points" : "%s",
                              figure_change(arena, change, label.unit));
    if (alteration->kind == ALTERATION_SET) {
        amount =
            arena_printf(arena, "becomes %s", figure_text(arena, alteration->amount, label.unit));
        mood = alteration->amount ? MOOD_PLAIN : mood;
    } else if (alteration->relay == RELAY_CHANGED && scales) {
        amount = arena_printf(arena, "\u00D7\u00A0%s",
                              figure_text(arena, alteration->amount, UNIT_NUMBER));
    }
    return (Consequence){arena_printf(arena, "%s\u00A0%s", label.text, amount), mood};
}

static Consequence element_consequence(Arena *arena, const Alteration *alteration)
{
    const Element *element = &alteration->element;
    Label label = element_label(arena, element);
    Consequence said = {label.text, MOOD_BAD};
    if (element->kind == ELEMENT_EFFECT) {
        Stat stat = element->effect.stat;
        said = effects_consequences(arena, (Effects){&element->effect, 1}).items[0];
        if (!alteration->subject.n && !stat_is_of_house(stat))
            said.text =
                arena_printf(arena, "%s %s", said.text,
                             stat_is_of_character(stat) ? "among your kin" : "on every world");
    } else if (element->kind == ELEMENT_OUTCOME) {
        said =
            (Consequence){arena_printf(arena, "%s\u00A0%s", label.text,
                                       figure_change(arena, element->outcome.amount, label.unit)),
                          label.rise};
    }
    if (alteration->kind == ALTERATION_GAIN)
        return said;
    return (Consequence){arena_printf(arena, "No more %s", words_within(arena, said.text)),
                         mood_reversed(said.mood)};
}

static Consequence lock_consequence(Arena *arena, const Content *content,
                                    const Alteration *alteration)
{
    static const char *const nouns[DEF_COUNT] = {
        [DEF_DESIGNATION] = "designation", [DEF_STRUCTURE] = "structure",
        [DEF_EDICT_KIND] = "edict",        [DEF_PROJECT_KIND] = "project",
        [DEF_ACTION] = "action",           [DEF_SHIP_DESIGN] = "ship",
    };
    DefinitionRef subject = alteration->subject;
    const char *name = content_named(content, subject.kind, subject.n).name;
    if (alteration->kind == ALTERATION_LOCK)
        return (Consequence){arena_printf(arena, "Gives up: %s", name), MOOD_BAD};
    return (Consequence){
        subject.kind == DEF_DISCOVERY
            ? arena_printf(arena, "Opens the study of %s", words_within(arena, name))
            : arena_printf(arena, "New %s: %s", nouns[subject.kind], name),
        MOOD_GOOD};
}

/* As if no discovery stood between the patch and the rules. */
static Consequence direct_consequence(Arena *arena, const Content *content,
                                      const Alteration *alteration)
{
    Consequence said;
    Label label = label_of(arena, alteration);
    switch (alteration->kind) {
    case ALTERATION_UNLOCK:
    case ALTERATION_LOCK:
        return lock_consequence(arena, content, alteration);
    case ALTERATION_OTHER:
        said = (Consequence){arena_printf(arena, "%s changes", label.text)};
        break;
    case ALTERATION_SWITCH:
        said = alteration->amount ? (Consequence){label.text, label.rise}
                                  : (Consequence){arena_printf(arena, "No longer: %s",
                                                               words_within(arena, label.text)),
                                                  mood_reversed(label.rise)};
        break;
    case ALTERATION_GAIN:
    case ALTERATION_LOSS:
        said = element_consequence(arena, alteration);
        break;
    default:
        said = number_consequence(arena, alteration);
    }
    DefinitionRef subject = alteration->subject;
    if (subject.n)
        said.text =
            arena_printf(arena, "%s: %s", content_named(content, subject.kind, subject.n).name,
                         words_within(arena, said.text));
    return said;
}

Consequence alteration_consequence(Arena *arena, const Content *content,
                                   const Alteration *alteration)
{
    Consequence said = direct_consequence(arena, content, alteration);
    if (!alteration->relay)
        return said;
    const char *discovery = discovery_get(content, alteration->through)->name;
    const char *text = words_within(arena, said.text);
    if (alteration->relay == RELAY_CHANGED)
        return (Consequence){arena_printf(arena, "%s: its change to %s", discovery, text),
                             said.mood};
    if (alteration->relay == RELAY_GAINED)
        return (Consequence){arena_printf(arena, "%s, as well: %s", discovery, text), said.mood};
    return (Consequence){arena_printf(arena, "%s, no longer: %s", discovery, text)};
}

bool alteration_is_worded(const Alteration *alteration)
{
    return alteration->kind == ALTERATION_UNLOCK || alteration->kind == ALTERATION_LOCK ||
           (alteration->kind != ALTERATION_OTHER &&
            (alteration->element.kind || label_find(alteration)));
}
