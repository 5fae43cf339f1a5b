#include "prose/effect.h"

#include "base/text.h"
#include "prose/breakdown.h"
#include "prose/figure.h"
#include "prose/names.h"

typedef struct Listing {
    Arena *arena;
    const Content *content;
    ARRAY(Consequence) list;
} Listing;

static void list_effect(Listing *listing, Effect effect)
{
    Arena *arena = listing->arena;
    Term term = {.operation = effect.operation, .amount = effect.amount};
    const char *amount =
        effect.operation == OPERATION_SCALE && effect.amount != FIXED_ONE
            ? arena_printf(arena, "%s%%",
                           figure_change(arena, effect.amount - FIXED_ONE, UNIT_SHARE))
            : term_amount(arena, &term, stat_unit(effect.stat), false);
    ARRAY_PUSH(&listing->list,
               (Consequence){arena_printf(arena, "%s\u00A0%s", stat_name(effect.stat), amount),
                             term_mood(&term, stat_mood(effect.stat))});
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
    };
    const char *whole = figure_text(arena, outcome->amount, UNIT_NUMBER);
    switch (outcome->change) {
    case CHANGE_GOODWILL:
        return arena_printf(arena, "Goodwill\u00A0%s",
                            figure_change(arena, outcome->amount, UNIT_SHARE));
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
    case CHANGE_COLONY:
        return arena_printf(arena, "%s settlers", figure_people(arena, outcome->amount));
    default:
        return counted[outcome->change]
                   ? arena_printf(arena, "%s %s", counted[outcome->change],
                                  figure_change(arena, outcome->amount, UNIT_NUMBER))
                   : told[outcome->change];
    }
}

static void list_outcomes(Listing *listing, Outcomes outcomes, DesignationId named,
                          const char *when)
{
    EACH(outcome, outcomes) {
        DesignationId id = outcome->designation.n ? outcome->designation : named;
        if (id.n &&
            (outcome->change == CHANGE_DESIGNATION || outcome->change == CHANGE_SECONDARY)) {
            list_designation(listing, designation_get(listing->content, id),
                             outcome->change == CHANGE_SECONDARY);
            continue;
        }
        Mood mood = outcome->amount < 0 ? MOOD_BAD : MOOD_GOOD;
        const char *text = outcome_text(listing->arena, listing->content, outcome);
        ARRAY_PUSH(&listing->list,
                   (Consequence){arena_printf(listing->arena, "%s%s", text, when),
                                 outcome->change <= CHANGE_BIO ? mood : MOOD_PLAIN});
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

Consequences order_consequences(Teller teller, const Order *order)
{
    const Content *content = content_for(&teller.snapshot->state, order->house);
    Listing listing = {teller.arena, content};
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
