#include "prose/order.h"

#include "base/text.h"
#include "prose/figure.h"
#include "rules/realm/gale.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"

const char *edict_title(Arena *arena, const Content *content, EdictKindId kind,
                        DesignationId designation)
{
    const char *name = edict_kind_get(content, kind)->name;
    return designation.n
               ? arena_printf(arena, "%s (%s)", name,
                              words_within(arena, designation_get(content, designation)->name))
               : name;
}

static const char *definition_name(Arena *arena, const Content *content, const Order *order)
{
    if (order->edict.n)
        return edict_title(arena, content, order->edict, order->designation);
    if (order->project.n)
        return project_kind_get(content, order->project)->name;
    return order->action.n ? action_get(content, order->action)->name : NULL;
}

Phrase order_phrase(Teller teller, const Order *order)
{
    static const char *const templates[OrderKind_COUNT] = {
        [ORDER_ISSUE] = "{0}: {planet}",
        [ORDER_CANCEL] = "Cancel \u201C{0}\u201D on {planet}",
        [ORDER_COMMISSION] = "{0}: {planet}, led by {character}",
        [ORDER_APPOINT] = "Make {character} viceroy of {planet}",
        [ORDER_TRAVEL] = "Travel to {planet}",
        [ORDER_ACT] = "{0}: {character}",
    };
    return phrase_fill(
        teller, templates[order->kind],
        (Blanks){.planet = order->planet,
                 .character = order->character,
                 .words = {definition_name(teller.arena, teller.snapshot->state.content, order)}});
}

const char *price_text(Arena *arena, Price price)
{
    const char *points = figure_count(arena, price.points, "action point");
    const char *crowns = figure_count(arena, fixed_round(price.crowns), "crown");
    if (price.points && price.crowns)
        return arena_printf(arena, "%s and %s", points, crowns);
    if (price.points)
        return points;
    return price.crowns ? crowns : "nothing";
}

Phrase refusal_phrase(Teller teller, const Order *order, Refusal refusal)
{
    static const char *const templates[REFUSAL_COUNT] = {
        [REFUSAL_NONE] = "",
        [REFUSAL_POINTS] = "Needs {3}; you have {1}",
        [REFUSAL_CROWNS] = "Needs {0} crowns; you have {1}",
        [REFUSAL_ADM] = "Needs {0} ADM; {planet} can find or borrow only {1}",
        [REFUSAL_REQUIREMENT] = "{2}",
        [REFUSAL_OUTSIDE_DOMAIN] = "{planet} is held by neither you nor your vassals",
        [REFUSAL_NOT_HOLDING] = "Only the holder of {planet} can do that",
        [REFUSAL_SETTLED] = "{planet} is settled already",
        [REFUSAL_NOT_FOREIGN] = "{planet} is no world of another realm",
        [REFUSAL_NOT_PROVINCE] = "The seat of its province does not answer to you",
        [REFUSAL_IS_CAPITAL] = "{planet} is your capital",
        [REFUSAL_NO_DESIGNATION] = "It needs a designation to be named",
        [REFUSAL_TAKES_NO_DESIGNATION] = "That edict takes no designation",
        [REFUSAL_NOT_DESIGNATED] = "{planet} has no such designation",
        [REFUSAL_NO_SECONDARY] =
            "A world of its size has room for no more secondary designations than {0}",
        [REFUSAL_NO_PLOT] = "{planet} has room for no more structures",
        [REFUSAL_CHARTED] = "Its whole constellation is charted already",
        [REFUSAL_CONFLICT] = "It cannot run beside \u201C{2}\u201D",
        [REFUSAL_NO_CAPITAL] = "You hold no world to do it from",
        [REFUSAL_ALREADY_RUNNING] = "That is under way already",
        [REFUSAL_ALREADY_ORDERED] = "You have ordered that this month",
        [REFUSAL_ALREADY_SO] = "It is so already",
        [REFUSAL_ALREADY_THERE] = "You are there already",
        [REFUSAL_NOT_RUNNING] = "No such edict of your realm runs on {planet}",
        [REFUSAL_LIEGES_EDICT] = "Only the liege who issued it can cancel it",
        [REFUSAL_TRAVELLING] = "You are bound for {planet}",
        [REFUSAL_NO_ADMINISTRATOR] = "It needs an administrator",
        [REFUSAL_DEAD] = "{character} is dead",
        [REFUSAL_NOT_SUBJECT] = "{character} does not answer to you",
        [REFUSAL_NOT_VASSAL] = "{character} is not of a House sworn directly to you",
        [REFUSAL_IS_HEAD] = "{character} has a House to rule",
        [REFUSAL_HAS_POST] = "{character} is viceroy of {planet}",
        [REFUSAL_ON_PROJECT] = "{character} is busy with a project",
        [REFUSAL_CALLED_ALREADY] = "You have called on {character} already",
    };
    Arena *arena = teller.arena;
    Blanks blanks = {
        .planet = refusal.planet.n ? refusal.planet : order->planet,
        .character = refusal.character,
        .words = {figure_text(arena, refusal.needed, UNIT_CROWNS),
                  figure_text(arena, refusal.available / FIXED_ONE * FIXED_ONE, UNIT_CROWNS),
                  refusal.reason, figure_count(arena, fixed_round(refusal.needed), "action point")},
    };
    return phrase_fill(teller, templates[refusal.kind], blanks);
}

/* The figure that a motive quotes. */
static const char *motive_figure(Teller teller, const Order *order, Motive motive)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    int month = state_game(state)->month;
    if (motive == MOTIVE_LOYALTY)
        return figure_text(arena,
                           house_get(state, character_get(state, order->character)->house)->loyalty,
                           UNIT_SHARE);
    const Planet *planet = planet_get(state, order->planet);
    switch (motive) {
    case MOTIVE_NEGLECT:
        return figure_count(arena, month - colony_at(state, order->planet)->tended, "month");
    case MOTIVE_UNREST:
        return figure_text(arena, colony_at(state, order->planet)->unrest, UNIT_SHARE);
    case MOTIVE_CROWDING:
        return figure_text(arena, planet_crowding(state, order->planet), UNIT_SHARE);
    case MOTIVE_JOBS:
        return figure_text(arena, planet_unemployment(state, order->planet), UNIT_SHARE);
    case MOTIVE_GALE:
        return figure_count(arena, gale_season(state, month).start - month, "month");
    case MOTIVE_EXPAND:
        return arena_printf(arena, "%d", planet->bio);
    default:
        return figure_text(arena, planet->support, UNIT_SHARE);
    }
}

Phrase motive_phrase(Teller teller, const Order *order, Motive motive)
{
    static const char *const templates[MOTIVE_COUNT] = {
        [MOTIVE_SUPPORT] = "Support is {0} among its {1} people.",
        [MOTIVE_NEGLECT] = "It has not heard from you for {0}.",
        [MOTIVE_HUNGER] = "Its food is running out.",
        [MOTIVE_UNREST] = "Unrest there has reached {0}.",
        [MOTIVE_CROWDING] = "{0} of its people lack safe room.",
        [MOTIVE_JOBS] = "Its people and its posts do not match, and {0} are out of work.",
        [MOTIVE_TRADE] = "Its convoys are not getting through.",
        [MOTIVE_MONEY] = "The accounts would be the better for it.",
        [MOTIVE_SUPPLY] = "The realm could use what it would make.",
        [MOTIVE_GALE] = "Pirates come with the Gale in {0}.",
        [MOTIVE_EXPLORE] = "You know of few worlds fit to settle.",
        [MOTIVE_EXPAND] = "It lies empty, with a bio rating of {0}.",
        [MOTIVE_LOYALTY] = "{house's} loyalty stands at {0}.",
    };
    const State *state = &teller.snapshot->state;
    Blanks blanks = {.words = {motive_figure(teller, order, motive)}};
    if (order->character.n)
        blanks.house = character_get(state, order->character)->house;
    if (order->planet.n)
        blanks.words[1] = figure_people(teller.arena, planet_get(state, order->planet)->population);
    return phrase_fill(teller, templates[motive], blanks);
}

const char *issue_terms_text(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    EdictTerms terms = edict_terms(state, order->house, order->edict, order->planet);
    int duration = edict_kind_get(content_for(state, order->house), order->edict)->duration;
    Fixed crowns = order_price(state, order).crowns;

    const char *text = arena_printf(arena, "%d ADM", terms.adm);
    if (crowns)
        text = arena_printf(arena, "%s \u00B7 %s", text,
                            figure_count(arena, fixed_round(crowns), "crown"));
    if (duration)
        return arena_printf(arena, "%s \u00B7 lasts %s", text,
                            figure_count(arena, duration, "month"));
    if (!terms.source.n)
        return text;
    int months = edict_months_left(state, &(Edict){terms.source, .left = terms.preparation});
    return arena_printf(arena, "%s \u00B7 takes %s", text, figure_count(arena, months, "month"));
}

const char *edict_status_text(Teller teller, const Edict *edict)
{
    int held = 0;
    EACH_CHOICE(Tier, tier)
        held += edict->lent[tier];
    return arena_printf(
        teller.arena,
        edict->status == EDICT_PREPARING ? "Ready in %s \u00B7 holds %d ADM"
                                         : "In force for %s \u00B7 holds %d ADM",
        figure_count(teller.arena, edict_months_left(&teller.snapshot->state, edict), "month"),
        held);
}

const char *loan_text(Teller teller, const PlanetId lender[Tier_COUNT],
                      const int32_t lent[Tier_COUNT])
{
    Text text = {0};
    for (Tier tier = TIER_SYSTEM; (int)tier < Tier_COUNT; tier++)
        if (lent[tier])
            text_printf(&text, "%s%s lends\u00A0%d", text.length ? ", " : "",
                        planet_get(&teller.snapshot->state, lender[tier])->name.text, lent[tier]);
    return text_finish(&text, teller.arena);
}

const char *issue_loan_text(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    EdictTerms terms = edict_terms(state, order->house, order->edict, order->planet);
    if (!terms.source.n)
        return "";
    Loan loan = loan_raise(state, order->house, terms.source, terms.adm);
    const char *lenders = loan_text(teller, loan.lender, loan.lent);
    if (SAME(terms.source, order->planet))
        return lenders;
    Arena *arena = teller.arena;
    Fixed refusal = edict_refusal_chance(state, order->house, terms.source);
    const char *text = arena_printf(arena, "from %s", planet_get(state, terms.source)->name.text);
    if (refusal)
        text = arena_printf(arena, "%s, whose holder refuses %s of requests", text,
                            figure_text(arena, refusal, UNIT_SHARE));
    return lenders[0] ? arena_printf(arena, "%s \u00B7 %s", text, lenders) : text;
}

Phrase issue_risk_phrase(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    const Planet *planet = planet_get(state, id);
    Fixed refusal = edict_refusal_chance(state, teller.snapshot->viewer, id);
    Fixed defiance = edict_defiance_chance(state, teller.snapshot->viewer, id);
    Blanks blanks = {planet->holder, .character = planet->viceroy,
                     .words = {figure_text(teller.arena, refusal, UNIT_SHARE),
                               figure_text(teller.arena, defiance, UNIT_SHARE)}};
    if (refusal)
        return phrase_fill(teller, "An edict here is a request, and {house} refuses {0} of them.",
                           blanks);
    return defiance ? phrase_fill(teller, "{character} ignores {1} of your edicts.", blanks)
                    : (Phrase){0};
}
