#include "prose/effect.h"

#include "base/text.h"
#include "prose/breakdown.h"
#include "prose/court/outcome.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/research.h"
#include "rules/court/action.h"
#include "rules/court/intrigue.h"
#include "rules/court/matter.h"
#include "rules/realm/scenario.h"
#include "rules/realm/strife.h"

typedef struct Listing {
    Arena *arena;
    const Content *content;
    const Snapshot *snapshot; /* with `character`, for outcomes at court */
    CharacterId character;
    PlanetId planet; /* to be named, where the order does not make it plain */
    ARRAY(Consequence) list;
} Listing;

Consequence effect_amount(Arena *arena, Effect effect)
{
    Term term = {.operation = effect.operation, .amount = effect.amount};
    const char *amount =
        effect.operation == OPERATION_SCALE && effect.amount != FIXED_ONE
            ? arena_printf(arena, "%s%%",
                           figure_change(arena, effect.amount - FIXED_ONE, UNIT_SHARE))
            : term_amount(arena, &term, stat_unit(effect.stat), false);
    return (Consequence){amount, term_mood(&term, stat_mood(effect.stat))};
}

static void list_effect(Listing *listing, Effect effect)
{
    Consequence said = effect_amount(listing->arena, effect);
    said.text = arena_printf(listing->arena, "%s\u00A0%s", stat_name(effect.stat), said.text);
    ARRAY_PUSH(&listing->list, said);
}

static void list_designation(Listing *listing, const Designation *designation, bool secondary)
{
    EACH_CHOICE(Profession, profession)
        if (designation->favours[profession])
            ARRAY_PUSH(&listing->list,
                       (Consequence){arena_printf(listing->arena, "More %ss",
                                                  CHOICE_KEY_OF(Profession, profession))});
    EACH(effect, designation->effects)
        list_effect(listing, secondary ? effect_halved(*effect) : *effect);
}

static const char *outcome_text(Arena *arena, const Content *content, const Outcome *outcome)
{
    static const char *const counted[Change_COUNT] = {
        [CHANGE_FOOD] = "Months of food",
        [CHANGE_MATERIALS] = "Months of materials",
        [CHANGE_INFRASTRUCTURE] = "Levels of infrastructure",
        [CHANGE_INDUSTRY] = "Levels of industry",
        [CHANGE_TROOPS] = "Regiments",
        [CHANGE_BIO] = "Bio rating",
    };
    static const char *const told[Change_COUNT] = {
        [CHANGE_CHART] = "Surveys a system of its constellation",
        [CHANGE_DESIGNATION] = "Sets its primary designation",
        [CHANGE_SECONDARY] = "Adds a designation at half strength",
        [CHANGE_REVOCATION] = "Ends a designation",
        [CHANGE_SEAT] = "Becomes the seat of its province",
        [CHANGE_CAPITAL] = "Becomes your capital",
        [CHANGE_ABANDONMENT] = "Everyone is taken off",
        [CHANGE_DIVERSION] = "Its convoys go through another hub",
        [CHANGE_RAID] = "Pirates sack it",
    };
    const char *whole = figure_text(arena, outcome->amount, UNIT_NUMBER);
    switch (outcome->change) {
    case CHANGE_GOODWILL:
        return arena_printf(arena, "Goodwill\u00A0%s",
                            figure_change(arena, outcome->amount, UNIT_SHARE));
    case CHANGE_VICEROY_LOVE:
        return arena_printf(arena, "Viceroy\u2019s support\u00A0%s",
                            figure_change(arena, outcome->amount, UNIT_SHARE));
    case CHANGE_CASUALTIES:
        return arena_printf(arena, "%s of its people die",
                            figure_text(arena, outcome->amount, UNIT_SMALL_SHARE));
    case CHANGE_SCAN:
        return scan_name(outcome->amount > FIXED_ONE ? SCAN_GEOLOGY : SCAN_ATMOSPHERE);
    case CHANGE_INTEL:
        return arena_printf(arena, "Intel for %s",
                            figure_count(arena, fixed_round(outcome->amount), "month"));
    case CHANGE_STRUCTURE:
        return outcome->structure.n ? structure_get(content, outcome->structure)->name
                                    : "A structure";
    case CHANGE_SUBSIDY:
        return arena_printf(arena, "%s crowns from its province", whole);
    case CHANGE_GRANT:
        return arena_printf(arena, "%s crowns from you", whole);
    case CHANGE_ENDOWMENT:
        return arena_printf(arena, "%s crowns from you to its province", whole);
    case CHANGE_REQUISITION:
        return arena_printf(arena, "You take %s of its crowns",
                            figure_text(arena, outcome->amount, UNIT_SHARE));
    case CHANGE_DECREE:
    case CHANGE_REPEAL:
        return arena_printf(arena, "\u201C%s\u201D %s",
                            outcome->edict.n ? edict_kind_get(content, outcome->edict)->name
                                             : "An edict",
                            outcome->change == CHANGE_DECREE ? "takes effect" : "ends");
    case CHANGE_COMMISSION:
        return arena_printf(arena, "\u201C%s\u201D begins",
                            outcome->project.n ? project_kind_get(content, outcome->project)->name
                                               : "A project");
    case CHANGE_COLONY:
        return arena_printf(arena, "%s settlers", figure_people(arena, outcome->amount));
    default:
        return counted[outcome->change]
                   ? arena_printf(arena, "%s %s", counted[outcome->change],
                                  figure_change(arena, outcome->amount, UNIT_NUMBER))
                   : told[outcome->change];
    }
}

static Mood outcome_mood(const Outcome *outcome)
{
    if (outcome->change > CHANGE_BIO)
        return outcome->change == CHANGE_CASUALTIES ? MOOD_BAD : MOOD_PLAIN;
    return outcome->amount < 0 ? MOOD_BAD : MOOD_GOOD;
}

Consequence outcome_consequence(Arena *arena, const Content *content, const Outcome *outcome)
{
    return (Consequence){outcome_text(arena, content, outcome), outcome_mood(outcome)};
}

static void list_outcomes(Listing *listing, Outcomes outcomes, DesignationId named,
                          const char *when)
{
    EACH(outcome, outcomes) {
        Parties parties = outcome_parties(&listing->snapshot->state, outcome,
                                          (Parties){.planet = listing->planet, listing->character});
        if (change_is_at_court(outcome->change)) {
            ARRAY_PUSH(&listing->list,
                       court_consequence((Teller){listing->arena, listing->snapshot}, outcome,
                                         parties.character));
            continue;
        }
        DesignationId id = outcome->designation.n ? outcome->designation : named;
        if (id.n &&
            (outcome->change == CHANGE_DESIGNATION || outcome->change == CHANGE_SECONDARY)) {
            list_designation(listing, designation_get(listing->content, id),
                             outcome->change == CHANGE_SECONDARY);
            continue;
        }
        const char *text = outcome_text(listing->arena, listing->content, outcome);
        if (parties.planet.n) {
            text = arena_printf(listing->arena, "%s: %s",
                                planet_get(&listing->snapshot->state, parties.planet)->name.text,
                                words_within(listing->arena, text));
            listing->planet = outcome->at.n ? listing->planet : (PlanetId){0};
        }
        ARRAY_PUSH(&listing->list, (Consequence){arena_printf(listing->arena, "%s%s", text, when),
                                                 outcome_mood(outcome)});
        if (outcome->structure.n)
            EACH(effect, structure_get(listing->content, outcome->structure)->effects)
                list_effect(listing, *effect);
    }
}

static Consequences listing_finish(Listing *listing)
{
    Consequences consequences = {arena_copy(listing->arena, listing->list.items,
                                            sizeof(Consequence) * (size_t)listing->list.count),
                                 listing->list.count};
    ARRAY_FREE(&listing->list);
    return consequences;
}

Consequences effects_consequences(Arena *arena, Effects effects)
{
    Listing listing = {arena};
    EACH(effect, effects)
        list_effect(&listing, *effect);
    return listing_finish(&listing);
}

Consequences designation_consequences(Arena *arena, const Designation *designation, bool secondary)
{
    Listing listing = {arena};
    list_designation(&listing, designation, secondary);
    return listing_finish(&listing);
}

Consequences outcomes_consequences(Teller teller, Outcomes outcomes, CharacterId character,
                                   PlanetId planet)
{
    Listing listing = {teller.arena, content_for(&teller.snapshot->state, teller.snapshot->viewer),
                       teller.snapshot, character, planet};
    list_outcomes(&listing, outcomes, (DesignationId){0}, "");
    return listing_finish(&listing);
}

static void list_change(Listing *listing, const char *name, Fixed change)
{
    if (llabs(change) >= PERCENT(1) / 20)
        ARRAY_PUSH(&listing->list,
                   (Consequence){arena_printf(listing->arena, "%s\u00A0%s", name,
                                              figure_change(listing->arena, change, UNIT_SHARE)),
                                 change > 0 ? MOOD_GOOD : MOOD_BAD});
}

static void list_chance(Listing *listing, const char *name, Fixed chance, Mood mood)
{
    if (chance)
        ARRAY_PUSH(&listing->list,
                   (Consequence){arena_printf(listing->arena, "%s\u00A0%s", name,
                                              figure_text(listing->arena, chance, UNIT_SHARE)),
                                 mood});
}

/* The chance that an outcome which is no certainty comes off. */
static void list_odds(Listing *listing, const Order *order, Change change)
{
    const State *state = &listing->snapshot->state;
    HouseId theirs = character_get(state, order->character)->house;
    CharacterId schemer = house_schemer(state, order->house);
    Strife revolt = {order->house, theirs, change == CHANGE_CLAIM ? AIM_THRONE : AIM_FREEDOM};
    if (change == CHANGE_INVESTIGATION)
        list_chance(listing, "Chance to find any secret",
                    investigation_chance(state, order->house, order->character), MOOD_PLAIN);
    else if ((change == CHANGE_MURDER || change == CHANGE_COUP) && schemer.n)
        list_chance(listing, "Chance of success", plot_odds(state, schemer, theirs), MOOD_PLAIN);
    else if (change == CHANGE_CLAIM || change == CHANGE_INDEPENDENCE)
        list_chance(listing, "Chance of winning", strife_odds(state, &revolt), MOOD_PLAIN);
}

static void list_action(Listing *listing, const Order *order)
{
    const State *state = &listing->snapshot->state;
    Outcomes outcomes = action_get(listing->content, order->action)->outcomes;
    list_change(listing, "Their loyalty", act_opinion_gain(state, order));
    EACH(outcome, outcomes) {
        Outcome felt = *outcome;
        if (felt.change == CHANGE_FEAR)
            felt.amount = fixed_mul(felt.amount, act_awe(state, order));
        list_outcomes(listing, (Outcomes){&felt, 1}, (DesignationId){0}, "");
        list_odds(listing, order, outcome->change);
    }
    list_change(listing, "Tyranny: every vassal", act_tyranny(state, order));
    list_chance(listing, "Chance of defiance", act_defiance_chance(state, order), MOOD_BAD);
}

Consequences order_consequences(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    const Matter *matter = order->matter.n ? matter_find(state, order->house, order->matter) : NULL;
    if (matter)
        return outcomes_consequences(teller, answer_of(state, order)->outcomes, matter->character,
                                     matter->planet);

    const Content *content = content_for(state, order->house);
    if (order->discovery.n)
        return discovery_consequences(teller.arena, content, order->discovery);
    Listing listing = {teller.arena, content, teller.snapshot, order->character};
    if (order->edict.n)
        listing.character = planet_get(state, order->planet)->viceroy;
    if (order->action.n)
        list_action(&listing, order);
    if (order->project.n)
        list_outcomes(&listing, project_kind_get(content, order->project)->outcomes,
                      order->designation, "");
    if (order->edict.n) {
        const EdictKind *kind = edict_kind_get(content, order->edict);
        EACH(effect, kind->effects)
            list_effect(&listing, *effect);
        list_outcomes(&listing, kind->outcomes, order->designation, "");
        list_outcomes(&listing, kind->monthly, order->designation, " each month");
    }
    return listing_finish(&listing);
}

const char *goodwill_text(void)
{
    return "Goodwill adds to support, and fades over some years. An edict that earns it also ends "
           "a world\u2019s neglect.";
}

const char *consequences_text(Arena *arena, Consequences consequences)
{
    Text text = {0};
    EACH(consequence, consequences)
        text_printf(&text, "%s%s", text.length ? " \u00B7 " : "", consequence->text);
    return text_finish(&text, arena);
}

const char *effects_text(Arena *arena, Effects effects)
{
    return consequences_text(arena, effects_consequences(arena, effects));
}
