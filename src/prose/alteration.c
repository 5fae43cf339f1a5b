#include "prose/alteration.h"

#include "prose/event.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/outcome.h"
#include "prose/stat.h"

#include <string.h>

/* `rise` is how a ruler takes its growing. A set of figures is named; a definition is not. */
typedef struct Label {
    const char *figures, *member, *text;
    Unit unit;
    Mood rise;
} Label;

static const Label labels[] = {
    {VERBATIM("Economy"), "yields", N_("Yield of {entry.lower}"), UNIT_NUMBER, MOOD_GOOD},
    {VERBATIM("Economy"), "needs", N_("Need for {entry.lower}"), UNIT_NUMBER, MOOD_BAD},
    {VERBATIM("Economy"), "barren_fertility", N_("Harvests on barren ground"), UNIT_SHARE,
     MOOD_GOOD},
    {VERBATIM("Economy"), "convoy_speed", N_("Speed of convoys"), UNIT_NUMBER, MOOD_GOOD},
    {VERBATIM("Economy"), "store_months", N_("Months of goods that the warehouses hold"),
     UNIT_NUMBER, MOOD_GOOD},
    {VERBATIM("Economy"), "reserve_months", N_("Months of goods held back"), UNIT_NUMBER,
     MOOD_PLAIN},
    {VERBATIM("Economy"), "seams", N_("Ore dug before the best seams are crowded"), UNIT_NUMBER,
     MOOD_GOOD},
    {VERBATIM("Economy"), "strike_loss", N_("Output lost to strikes"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Economy"), "toll", N_("Tolls at your hubs"), UNIT_SHARE, MOOD_PLAIN},
    {VERBATIM("Works"), "least_room", N_("Room on the worst ground"), UNIT_SHARE, MOOD_GOOD},
    {VERBATIM("Works"), "works_per_million", N_("Work needed for infrastructure"), UNIT_NUMBER,
     MOOD_BAD},
    {VERBATIM("Works"), "level_cost", N_("Work needed for industry"), UNIT_NUMBER, MOOD_BAD},
    {VERBATIM("Works"), "structures", N_("Structures that a viceroy builds"), UNIT_NUMBER,
     MOOD_GOOD},
    {VERBATIM("Works"), "troop_cost", N_("Cost of regiments"), UNIT_NUMBER, MOOD_BAD},
    {VERBATIM("Works"), "troop_wastage", N_("Regiments that disband"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Works"), "learning_bonus", N_("What learning adds to development caps"), UNIT_SHARE,
     MOOD_GOOD},
    {VERBATIM("Finance"), "income_tax", N_("Customary income tax"), UNIT_SHARE, MOOD_PLAIN},
    {VERBATIM("Finance"), "services", N_("Cost of services"), UNIT_NUMBER, MOOD_BAD},
    {VERBATIM("Government"), "base_adm", N_("ADM of every world"), UNIT_NUMBER, MOOD_GOOD},
    {VERBATIM("Government"), "province_loan", N_("Cost of ADM borrowed from a province"),
     UNIT_NUMBER, MOOD_BAD},
    {VERBATIM("Government"), "capital_loan", N_("Cost of ADM borrowed from the capital"),
     UNIT_NUMBER, MOOD_BAD},
    {VERBATIM("People"), "births", N_("Births"), UNIT_SHARE, MOOD_GOOD},
    {VERBATIM("People"), "base_support", N_("Support on every world"), UNIT_SHARE, MOOD_GOOD},
    {VERBATIM("People"), "hostility", N_("Dislike of hostile worlds"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("People"), "isolation", N_("Dislike of isolated worlds"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("People"), "remoteness", N_("Support lost to distance"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("People"), "patience", N_("Months before a world feels neglected"), UNIT_NUMBER,
     MOOD_GOOD},
    {VERBATIM("People"), "goodwill_fading", N_("Fading of goodwill"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Court"), "action_points", N_("Action points each month"), UNIT_NUMBER, MOOD_GOOD},
    {VERBATIM("Court"), "carried_points", N_("Action points that can be saved"), UNIT_NUMBER,
     MOOD_GOOD},
    {VERBATIM("Court"), "travel_speed", N_("Speed of your travels"), UNIT_NUMBER, MOOD_GOOD},
    {VERBATIM("Court"), "court_cost", N_("Cost of the court"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Court"), "fear_fading", N_("Fading of fear"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Court"), "friction", N_("Friction in teams of several Houses"), UNIT_SHARE,
     MOOD_BAD},
    {VERBATIM("Court"), "raid_deaths", N_("Deaths in raids"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Court"), "raid_goodwill", N_("Goodwill lost to raids"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Court"), "sickness", N_("Illness among your kin"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Court"), "old_age", N_("Years before your kin grow frail"), UNIT_NUMBER, MOOD_GOOD},
    {VERBATIM("Intrigue"), "rumour", N_("Chance to hear of a plot"), UNIT_SHARE, MOOD_GOOD},
    {VERBATIM("Intrigue"), "investigation", N_("Chance that an investigation succeeds"), UNIT_SHARE,
     MOOD_GOOD},
    {VERBATIM("Intrigue"), "plot_odds", N_("Odds of your own plots"), UNIT_SHARE, MOOD_GOOD},
    {VERBATIM("Intrigue"), "evidence_months", N_("Life of evidence"), UNIT_NUMBER, MOOD_GOOD},
    {VERBATIM("Intrigue"), "intel_fading", N_("Fading of intel"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Intrigue"), "eyes_abroad",
     N_("You see every rival\u2019s capital as its holder does"), UNIT_NUMBER, MOOD_GOOD},
    {VERBATIM("Diplomacy"), "trade_bonus", N_("Commerce from trade rights"), UNIT_SHARE, MOOD_GOOD},
    {VERBATIM("Diplomacy"), "attack_price", N_("Price of an attack"), UNIT_NUMBER, MOOD_BAD},
    {VERBATIM("Diplomacy"), "levies_abroad", N_("Levies that follow you abroad"), UNIT_SHARE,
     MOOD_GOOD},
    {VERBATIM("Research"), "borrowing", N_("Saving on what a friend has discovered"), UNIT_SHARE,
     MOOD_GOOD},
    {VERBATIM("Research"), "court_science", N_("Science at court"), UNIT_NUMBER, MOOD_GOOD},
    {VERBATIM("Court"), "prestige_power", N_("Power from prestige"), UNIT_SHARE, MOOD_PLAIN},
    {VERBATIM("Court"), "levies", N_("Chance that {entry.lower} vassals answer a call"), UNIT_SHARE,
     MOOD_GOOD},
    {VERBATIM("Court"), "base_loyalty", N_("Loyalty of every vassal"), UNIT_SHARE, MOOD_GOOD},
    {VERBATIM("Court"), "heavy_tribute", N_("Resentment of heavy tribute"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Court"), "heavy_levy", N_("Resentment of a heavy levy"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Court"), "fresh_oath", N_("Loyalty from a new oath"), UNIT_SHARE, MOOD_GOOD},
    {VERBATIM("Court"), "restlessness", N_("Restlessness of covetous vassals"), UNIT_SHARE,
     MOOD_BAD},
    {VERBATIM("Court"), "disputed", N_("Doubt of a new Head"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Court"), "office", N_("Loyalty from an office"), UNIT_SHARE, MOOD_GOOD},
    {VERBATIM("Court"), "no_office", N_("Resentment at having no office"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Court"), "dismissed", N_("Resentment of a dismissal"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Court"), "fear_votes", N_("Votes extorted by fear"), UNIT_SHARE, MOOD_PLAIN},
    {VERBATIM("Diplomacy"), "trade_partners", N_("Partners whose trade rights pay"), UNIT_NUMBER,
     MOOD_GOOD},
    {VERBATIM("Diplomacy"), "levies_with_cause", N_("Levies that follow you in a just war"),
     UNIT_SHARE, MOOD_GOOD},
    {VERBATIM("Diplomacy"), "oath_months", N_("Months for which an oath binds"), UNIT_NUMBER,
     MOOD_PLAIN},
    {VERBATIM("Diplomacy"), "forced_oath_months", N_("Months for which a forced oath binds"),
     UNIT_NUMBER, MOOD_PLAIN},
    {VERBATIM("Diplomacy"), "poaching", N_("Offence at a vassal lured away"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Diplomacy"), "aggression", N_("Offence at an attack"), UNIT_SHARE, MOOD_PLAIN},
    {VERBATIM("Diplomacy"), "conquered", N_("Ill will on a conquered world"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Diplomacy"), "truce_months", N_("Months for which a truce lasts"), UNIT_NUMBER,
     MOOD_PLAIN},
    {VERBATIM("War"), "owed_strength", N_("Ships that a vassal must keep"), UNIT_SHARE, MOOD_PLAIN},
    {VERBATIM("War"), "berths", N_("Ships that each world keeps cheaply"), UNIT_NUMBER, MOOD_GOOD},
    {VERBATIM("War"), "overflow", N_("Upkeep of ships beyond that"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("War"), "may_bombard", N_("Worlds may be bombarded"), UNIT_NUMBER, MOOD_PLAIN},
    {VERBATIM("War"), "surrender", N_("Chance that a blockaded world yields"), UNIT_SHARE,
     MOOD_PLAIN},
    {VERBATIM("War"), "garrison_losses", N_("Losses of a garrison that is stormed"), UNIT_SHARE,
     MOOD_PLAIN},
    {VERBATIM("War"), "reparations", N_("Reparations after a war"), UNIT_SHARE, MOOD_PLAIN},
    {VERBATIM("Feuds"), "private_war", N_("Vassals may fight for their claims"), UNIT_NUMBER,
     MOOD_PLAIN},
    {VERBATIM("Feuds"), "unheard", N_("Resentment of an unheard claim"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Feuds"), "ripe_months", N_("Months before a claim is cause for war"), UNIT_NUMBER,
     MOOD_PLAIN},
    {VERBATIM("Feuds"), "contest_price", N_("Price of laying a claim"), UNIT_NUMBER, MOOD_BAD},
    {VERBATIM("Feuds"), "rest_months", N_("Months between claims within a realm"), UNIT_NUMBER,
     MOOD_PLAIN},
    {VERBATIM("Dynasties"), "partible_holdings",
     N_("Holdings for each that a second child inherits"), UNIT_NUMBER, MOOD_GOOD},
    {VERBATIM("Dynasties"), "entitled_above", N_("Following at which a servant wants a fief"),
     UNIT_SHARE, MOOD_GOOD},
    {VERBATIM("Dynasties"), "viceroy", N_("Following that viceroys gather"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Dynasties"), "governor", N_("Following that governors gather"), UNIT_SHARE,
     MOOD_BAD},
    {VERBATIM("Dynasties"), "minister", N_("Following that ministers gather"), UNIT_SHARE,
     MOOD_BAD},
    {VERBATIM("Dynasties"), "commander", N_("Following that commanders gather"), UNIT_SHARE,
     MOOD_BAD},
    {VERBATIM("Diet"), "threat", N_("Votes swayed by a threat"), UNIT_SHARE, MOOD_PLAIN},
    {VERBATIM("Diet"), "secret", N_("Votes swayed by a secret"), UNIT_SHARE, MOOD_PLAIN},
    {VERBATIM("Diet"), "favour", N_("Votes swayed by a favour"), UNIT_SHARE, MOOD_PLAIN},
    {VERBATIM("Diet"), "crown_dread", N_("Foreign votes won by fear"), UNIT_SHARE, MOOD_PLAIN},
    {VERBATIM("Diet"), "crown_standing", N_("Foreign votes won by standing"), UNIT_SHARE,
     MOOD_PLAIN},
    {VERBATIM("Diet"), "standing_fading", N_("Fading of standing"), UNIT_SHARE, MOOD_BAD},
    {VERBATIM("Diet"), "world_seat", N_("Seats that a world has for being one"), UNIT_NUMBER,
     MOOD_PLAIN},
    {NULL, "tyranny", N_("Offence to vassals, with no cause"), UNIT_SHARE, MOOD_BAD},
    {NULL, "crowns", N_("Price"), UNIT_NUMBER, MOOD_BAD},
    {NULL, "crowns_per_million", N_("Price for each million people"), UNIT_NUMBER, MOOD_BAD},
    {NULL, "points", N_("Action points"), UNIT_NUMBER, MOOD_BAD},
    {NULL, "adm", N_("ADM"), UNIT_NUMBER, MOOD_BAD},
    {NULL, "preparation", N_("Months to prepare"), UNIT_NUMBER, MOOD_BAD},
    {NULL, "duration", N_("Months in force"), UNIT_NUMBER, MOOD_PLAIN},
    {NULL, "work", N_("Work"), UNIT_NUMBER, MOOD_BAD},
    {NULL, "prestige", N_("Prestige"), UNIT_NUMBER, MOOD_GOOD},
    {NULL, "cost", N_("Cost"), UNIT_NUMBER, MOOD_BAD},
    {NULL, "upkeep", N_("Upkeep"), UNIT_NUMBER, MOOD_BAD},
    {NULL, "loyalty", N_("Loyalty gained"), UNIT_SHARE, MOOD_GOOD},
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
        return (Label){
            .text = MESSAGE(arena,
                            is_effect ? N_("Effect on {stat.lower}") : N_("Limit on {stat.lower}"),
                            {"stat", stat_name(stat)}),
            .unit = is_effect && element->effect.operation == OPERATION_SCALE ? UNIT_SHARE
                                                                              : stat_unit(stat)};
    }
    Change change = element->outcome.change;
    bool is_gain = change_traits(change).is_gain && element->outcome.amount > 0;
    return (Label){.text = change_name(change),
                   .unit = change_amount_unit(change),
                   .rise = is_gain ? MOOD_GOOD : MOOD_PLAIN};
}

/* The key of a dict is a good's, a profession's or a stance's, or else one that only a mod's author
 * knows. */
static const char *entry_title(const char *key)
{
    int good = choices_find(&choices_Good, key),
        profession = choices_find(&choices_Profession, key);
    int stance = choices_find(&choices_Stance, key);
    if (stance >= 0)
        return stance_name((Stance)stance);
    if (profession >= 0)
        return profession_name((Profession)profession);
    return good >= 0 ? good_name((Good)good) : key;
}

/* What a mod patches may have no words but its name in the file. */
static Label label_of(Arena *arena, const Alteration *alteration)
{
    if (alteration->element.kind)
        return element_label(arena, &alteration->element);
    const char *entry = alteration->entry ? entry_title(alteration->entry) : "";
    const Label *known = label_find(alteration);
    if (known)
        return (Label){.text = MESSAGE(arena, known->text, {"entry", entry}),
                       .unit = known->unit,
                       .rise = known->rise};
    const char *member = JOINED(arena, " ", alteration->member, entry);
    return (Label){.text = alteration->subject.n
                               ? member
                               : arena_printf(arena, "%s: %s", alteration->object, member)};
}

static Consequence number_consequence(Arena *arena, const Alteration *alteration)
{
    Label label = label_of(arena, alteration);
    Placeholder name = {"figure", label.text};
    bool scales = alteration->kind == ALTERATION_SCALE;
    Fixed change = alteration->amount - (scales ? FIXED_ONE : 0);
    Mood mood = change > 0 ? label.rise : mood_reversed(label.rise);
    if (alteration->kind == ALTERATION_SET)
        return (Consequence){
            MESSAGE(arena, "{figure}\u00A0becomes {amount}", name,
                    {"amount", figure_text(arena, alteration->amount, label.unit)}),
            alteration->amount ? MOOD_PLAIN : mood};
    if (!scales && label.unit == UNIT_SHARE)
        return (Consequence){MESSAGE(arena, "{figure}\u00A0{change}\u00A0points", name,
                                     {"change", figure_change(arena, change, label.unit)}),
                             mood};
    const char *amount =
        scales ? figure_percent_change(arena, change) : figure_change(arena, change, label.unit);
    if (alteration->relay == RELAY_CHANGED && scales)
        amount = arena_printf(arena, "\u00D7\u00A0%s",
                              figure_text(arena, alteration->amount, UNIT_NUMBER));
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
            said.text = MESSAGE(arena,
                                stat_is_of_character(stat) ? N_("{effect} among your kin")
                                                           : N_("{effect} on every world"),
                                {"effect", said.text});
    } else if (element->kind == ELEMENT_OUTCOME) {
        said =
            (Consequence){arena_printf(arena, "%s\u00A0%s", label.text,
                                       figure_change(arena, element->outcome.amount, label.unit)),
                          label.rise};
    }
    if (alteration->kind == ALTERATION_GAIN)
        return said;
    return (Consequence){MESSAGE(arena, "No longer: {effect.lower}", {"effect", said.text}),
                         mood_reversed(said.mood)};
}

static Consequence lock_consequence(Arena *arena, const Content *content,
                                    const Alteration *alteration)
{
    static const char *const unlocked[DEF_COUNT] = {
        [DEF_DESIGNATION] = N_("New designation: {name}"),
        [DEF_STRUCTURE] = N_("New structure: {name}"),
        [DEF_EDICT_KIND] = N_("New edict: {name}"),
        [DEF_PROJECT_KIND] = N_("New project: {name}"),
        [DEF_ACTION] = N_("New action: {name}"),
        [DEF_SHIP_DESIGN] = N_("New ship: {name}"),
        [DEF_DISCOVERY] = N_("Opens the study of {name.lower}"),
    };
    DefinitionRef subject = alteration->subject;
    const char *name = content_named(content, subject.kind, subject.n).name;
    if (alteration->kind == ALTERATION_LOCK)
        return (Consequence){MESSAGE(arena, "Gives up: {name}", {"name", name}), MOOD_BAD};
    return (Consequence){MESSAGE(arena, unlocked[subject.kind], {"name", name}), MOOD_GOOD};
}

/* As if no discovery stood between the patch and the rules. */
static Consequence direct_consequence(Arena *arena, const Content *content,
                                      const Alteration *alteration)
{
    Consequence said = {0};
    Label label = label_of(arena, alteration);
    switch (alteration->kind) {
    case ALTERATION_UNLOCK:
    case ALTERATION_LOCK:
        return lock_consequence(arena, content, alteration);
    case ALTERATION_OTHER:
        said = (Consequence){MESSAGE(arena, "Changed: {figure.lower}", {"figure", label.text})};
        break;
    case ALTERATION_SWITCH:
        said =
            alteration->amount
                ? (Consequence){label.text, label.rise}
                : (Consequence){MESSAGE(arena, "No longer: {effect.lower}", {"effect", label.text}),
                                mood_reversed(label.rise)};
        break;
    case ALTERATION_GAIN:
    case ALTERATION_LOSS:
        said = element_consequence(arena, alteration);
        break;
    case ALTERATION_ADD:
    case ALTERATION_SCALE:
    case ALTERATION_SET:
        said = number_consequence(arena, alteration);
        break;
    }
    DefinitionRef subject = alteration->subject;
    if (subject.n)
        said.text = MESSAGE(arena, "{name}: {effect.lower}",
                            {"name", content_named(content, subject.kind, subject.n).name},
                            {"effect", said.text});
    return said;
}

Consequence alteration_consequence(Arena *arena, const Content *content,
                                   const Alteration *alteration)
{
    Consequence said = direct_consequence(arena, content, alteration);
    if (!alteration->relay)
        return said;
    Placeholder discovery = {"discovery", discovery_get(content, alteration->through)->name},
                effect = {"effect", said.text};
    if (alteration->relay == RELAY_CHANGED)
        return (Consequence){
            MESSAGE(arena, "{discovery}: its change to {effect.lower}", discovery, effect),
            said.mood};
    if (alteration->relay == RELAY_GAINED)
        return (Consequence){
            MESSAGE(arena, "{discovery}, as well: {effect.lower}", discovery, effect), said.mood};
    return (Consequence){
        MESSAGE(arena, "{discovery}, no longer: {effect.lower}", discovery, effect)};
}

bool alteration_is_worded(const Alteration *alteration)
{
    return alteration->kind == ALTERATION_UNLOCK || alteration->kind == ALTERATION_LOCK ||
           (alteration->kind != ALTERATION_OTHER &&
            (alteration->element.kind || label_find(alteration)));
}
