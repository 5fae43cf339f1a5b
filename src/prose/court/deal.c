#include "prose/court/deal.h"

#include "prose/figure.h"
#include "prose/names.h"
#include "prose/research.h"
#include "rules/court/intrigue.h"
#include "rules/realm/character.h"
#include "rules/realm/strife.h"
#include "rules/realm/verdict.h"

/* What the viewer would have of the other's tradition; empty if that is nothing new. */
static const char *team_bonus_text(Teller teller, const Deal *deal)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    TraditionId theirs =
        house_get(state, SAME(deal->other, viewer) ? deal->proposer : deal->other)->tradition;
    Consequences lines = tradition_team_consequences(teller.arena, state->content, theirs);
    if (!lines.count || SAME(theirs, house_get(state, viewer)->tradition))
        return "";
    return arena_printf(teller.arena, " Allies of the %s gain: %s.",
                        tradition_get(state->content, theirs)->name,
                        consequences_text(teller.arena, lines));
}

Phrase clause_phrase(Teller teller, const Deal *deal, const Clause *clause)
{
    static const char *const templates[ClauseKind_COUNT] = {
        [CLAUSE_NONE] = "Nothing will change.",
        [CLAUSE_CROWNS] = "{house} will pay {0}.",
        [CLAUSE_SPOILS] = "{house} will owe {0} after the next Gale.",
        [CLAUSE_HOLDING] = "{house} will give up {planet}.",
        [CLAUSE_FEALTY] = "{house} will swear fealty to {other}.",
        [CLAUSE_RELEASE] = "{house} will set {other} free.",
        [CLAUSE_TRIBUTE] = "{house's} tribute will be {1}.",
        [CLAUSE_LEVY] = "{house's} levy will be {1}.",
        [CLAUSE_PROTECTION] = "{house} will swear to protect {other}.",
        [CLAUSE_VOTES] = "{house} will vote for {other} in the Diet.",
        [CLAUSE_MARRIAGE] = "{character} will wed {second}.",
        [CLAUSE_SECRET] = "{house} will hand over a secret about {character}.",
        [CLAUSE_TRADE] = "The two Houses will share trade rights.",
        [CLAUSE_ALLIANCE] = "The two Houses will be allies.{2}",
        [CLAUSE_TRUCE] = "The two Houses will keep a truce.",
    };
    Blanks blanks = {clause_giver(deal, clause),
                     clause_taker(deal, clause),
                     clause->land,
                     clause->person,
                     {figure_count(teller.arena, fixed_round(clause->figure), "crown"),
                      figure_text(teller.arena, clause->figure, UNIT_SHARE)}};
    if (clause->kind == CLAUSE_ALLIANCE)
        blanks.words[2] = team_bonus_text(teller, deal);
    if (clause->kind == CLAUSE_MARRIAGE)
        blanks.second = house_match_for(&teller.snapshot->state, blanks.other, clause->person);
    return phrase_fill(teller, templates[clause->kind], blanks);
}

Phrase deal_phrase(Teller teller, const Deal *deal)
{
    Phrase phrase = {0};
    for (int i = 0; i < deal->count; i++)
        phrase =
            phrase_join(teller.arena, phrase, " ", clause_phrase(teller, deal, &deal->items[i]));
    return phrase;
}

Phrase verdict_phrase(Teller teller, const Deal *deal)
{
    const State *state = &teller.snapshot->state;
    const House *other = house_get(state, deal->other);
    Blanks blanks = {.character = other->head};
    if (house_is_played(other))
        return phrase_fill(teller, "{character} is a player, and will answer in person.", blanks);
    Fixed verdict = deal_verdict(state, deal, deal->other, NULL);
    if (verdict >= 0)
        return phrase_fill(teller, "As things stand, {character} would accept.", blanks);
    Fixed gap = house_price_of(state, deal->other, -verdict);
    if (gap > DEAL_CROWNS_LIMIT || deal_clause(deal, CLAUSE_CROWNS, deal->proposer) ||
        deal_clause(deal, CLAUSE_CROWNS, deal->other))
        return phrase_fill(teller, "{character} would refuse.", blanks);
    blanks.words[0] = figure_count(teller.arena, fixed_ceiling(gap), "crown");
    return phrase_fill(teller, "{character} would refuse. About {0} would close the gap.", blanks);
}

const char *oath_text(Arena *arena, const House *vassal)
{
    return arena_printf(arena, "Tribute %s and levy %s, %s protection",
                        figure_text(arena, vassal->tribute, UNIT_SHARE),
                        figure_text(arena, vassal->levy, UNIT_SHARE),
                        vassal->protection ? "with" : "without");
}

Phrase pact_phrase(Teller teller, const Pact *pact)
{
    static const char *const templates[PactKind_COUNT] = {
        [PACT_VOTES] = "Votes pledged to {other}, until {1}.",
        [PACT_BACKING] = "Backed against its liege by {other}, until {1}.",
        [PACT_REBUFF] = "Lately refused by {other}.",
    };
    return phrase_fill(
        teller, templates[pact->kind] ? templates[pact->kind] : "{0} with {other}, until {1}.",
        (Blanks){.other = pact->other,
                 .words = {pact_name(pact->kind), figure_date(teller.arena, pact->until)}});
}

Phrase promise_phrase(Teller teller, const Promise *promise)
{
    const char *owed = promise->pledge == PLEDGE_OFFICE
                           ? "an office"
                           : figure_count(teller.arena, fixed_round(promise->crowns), "crown");
    return phrase_fill(teller, "{house} promised {other} {0} by {1}.",
                       (Blanks){promise->house, promise->other,
                                .words = {owed, figure_date(teller.arena, promise->due)}});
}

Phrase strife_phrase(Teller teller, const Strife *strife)
{
    static const char *const templates[Aim_COUNT] = {
        [AIM_THRONE] =
            "In {0}, {house} will fight for {other's} throne. The chance of winning is {1}.",
        [AIM_FREEDOM] =
            "In {0}, {house} will fight to be free of {other}. The chance of winning is {1}.",
        [AIM_CONQUEST] =
            "In {0}, {house} will fight {other} for {planet}. The chance of winning is {1}.",
    };
    static const char *const begun[Aim_COUNT] = {
        [AIM_THRONE] = "{house} must take {planet} by {0} to win {other's} throne. The chance of "
                       "winning is {1}.",
        [AIM_FREEDOM] = "{house} must hold {planet} until {0} to be free of {other}. The chance of "
                        "winning is {1}.",
        [AIM_CONQUEST] =
            "{house} must take {other's} {planet} by {0}. The chance of winning is {1}.",
    };
    const State *state = &teller.snapshot->state;
    int month =
        strife->due + (strife->war.n ? content_for(state, strife->house)->war.war_months : 0);
    return phrase_fill(
        teller, (strife->war.n ? begun : templates)[strife->aim],
        (Blanks){strife->house, strife->foe, strife_objective(state, strife),
                 .words = {figure_date(teller.arena, month),
                           figure_text(teller.arena, strife_odds(state, strife), UNIT_SHARE)}});
}

Phrase evidence_phrase(Teller teller, const Evidence *evidence)
{
    return phrase_fill(teller, "You can prove {character} guilty of {0}, until {1}.",
                       (Blanks){.character = evidence->character,
                                .words = {crime_words(evidence->crime),
                                          figure_date(teller.arena, evidence->until)}});
}

Phrase plot_phrase(Teller teller, const Secret *plot)
{
    Fixed odds = plot_odds(&teller.snapshot->state, plot->character, plot->victim);
    return phrase_fill(
        teller,
        "{character} is {0} against {other}, and will strike in {1}. The chance of success is {2}.",
        (Blanks){.other = plot->victim,
                 .character = plot->character,
                 .words = {crime_words(plot->crime), figure_date(teller.arena, plot->due),
                           figure_text(teller.arena, odds, UNIT_SHARE)}});
}
