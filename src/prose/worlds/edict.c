#include "prose/worlds/edict.h"

#include "base/text.h"
#include "prose/figure.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/edict.h"

const char *issue_terms_text(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    EdictTerms terms = edict_terms(state, order->house, order->issue.edict, order->issue.planet);
    int duration = edict_kind_get(content_for(state, order->house), order->issue.edict)->duration;
    Fixed crowns = order_price(state, order).crowns;
    const char *time = NULL;
    if (duration)
        time = MESSAGE(arena, PLURAL("lasts {count} month", "lasts {count} months"),
                       with_count(duration));
    else if (terms.source.n)
        time = MESSAGE(arena, PLURAL("takes {count} month", "takes {count} months"),
                       with_count(edict_months_left(
                           state, &(Edict){terms.source, .left = terms.preparation})));
    return LABELS(arena, MESSAGE(arena, "{adm} ADM", with_number("adm", terms.adm)),
                  crowns ? figure_crowns(arena, crowns) : NULL, time);
}

const char *edict_status_text(Teller teller, const Edict *edict)
{
    int held = 0;
    EACH_CHOICE(Tier, tier)
        held += edict->lent[tier];
    const char *time =
        MESSAGE(teller.arena,
                edict->status == EDICT_PREPARING
                    ? PLURAL("Ready in {count} month", "Ready in {count} months")
                    : PLURAL("In force for {count} month", "In force for {count} months"),
                with_count(edict_months_left(&teller.snapshot->state, edict)));
    return LABELS(teller.arena, time,
                  MESSAGE(teller.arena, "holds {adm} ADM", with_number("adm", held)));
}

const char *loan_text(Teller teller, const PlanetId lender[Tier_COUNT],
                      const int32_t lent[Tier_COUNT])
{
    Text text = {0};
    EACH_CHOICE(Tier, tier)
        if (tier != TIER_OWN && lent[tier])
            text_printf(&text, "%s%s", text.length ? ", " : "",
                        MESSAGE(teller.arena, "{planet} lends\u00A0{adm}",
                                with_planet(teller, "planet", lender[tier]),
                                with_number("adm", lent[tier])));
    return text_finish(&text, teller.arena);
}

const char *issue_loan_text(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    EdictTerms terms = edict_terms(state, order->house, order->issue.edict, order->issue.planet);
    if (!terms.source.n)
        return "";
    Loan loan = loan_raise(state, order->house, terms.source, terms.adm);
    const char *source =
        SAME(terms.source, order->issue.planet)
            ? NULL
            : MESSAGE(teller.arena, "from {planet}", with_planet(teller, "planet", terms.source));
    return LABELS(teller.arena, source, loan_text(teller, loan.lender, loan.lent));
}

Phrase issue_risk_phrase(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    const Planet *planet = planet_get(state, id);
    Fixed refusal = edict_refusal_chance(state, teller.snapshot->viewer, id);
    Fixed defiance = edict_defiance_chance(state, teller.snapshot->viewer, id);
    if (refusal)
        return PHRASE(teller, "An edict here is a request, and {house} refuses {share} of them.",
                      with_house(teller, "house", planet->holder),
                      {"share", figure_text(teller.arena, refusal, UNIT_SHARE)});
    if (!defiance)
        return (Phrase){0};
    return PHRASE(teller, "{character} ignores {share} of your edicts.",
                  with_character(teller, "character", planet->viceroy),
                  {"share", figure_text(teller.arena, defiance, UNIT_SHARE)});
}
