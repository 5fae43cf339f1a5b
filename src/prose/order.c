#include "prose/order.h"

#include "prose/figure.h"
#include "rules/realm/gale.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/people.h"

static const char *definition_name(const Content *content, const Order *order)
{
    if (order->edict.n)
        return edict_kind_get(content, order->edict)->name;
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
    return phrase_fill(teller, templates[order->kind],
                       (Blanks){.planet = order->planet,
                                .character = order->character,
                                .words = {definition_name(teller.snapshot->state.content, order)}});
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
        [REFUSAL_ADM] = "Needs {0} ADM; {planet} has {1} free",
        [REFUSAL_REQUIREMENT] = "{2}",
        [REFUSAL_OUTSIDE_DOMAIN] = "{planet} is held by neither you nor your vassals",
        [REFUSAL_NOT_HOLDING] = "Only its holder can appoint the viceroy of {planet}",
        [REFUSAL_SETTLED] = "{planet} is settled already",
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
        return figure_count(arena, month - planet->tended, "month");
    case MOTIVE_UNREST:
        return figure_text(arena, planet->unrest, UNIT_SHARE);
    case MOTIVE_CROWDING:
        return figure_text(arena, planet_crowding(state, order->planet), UNIT_SHARE);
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
        [MOTIVE_MONEY] = "It would bring in more than it costs.",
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
    return arena_printf(
        teller.arena,
        edict->status == EDICT_PREPARING ? "Ready in %s \u00B7 holds %d ADM"
                                         : "In force for %s \u00B7 holds %d ADM",
        figure_count(teller.arena, edict_months_left(&teller.snapshot->state, edict), "month"),
        edict->adm);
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
