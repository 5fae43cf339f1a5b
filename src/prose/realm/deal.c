#include "prose/realm/deal.h"

#include "prose/arguments.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/realm/research.h"
#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/realm/strife.h"
#include "rules/realm/verdict.h"

#include <stdlib.h>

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
    return MESSAGE(teller.arena, "Allies of the {tradition} gain: {effects}.",
                   {"tradition", tradition_get(state->content, theirs)->name},
                   {"effects", consequences_text(teller.arena, lines)});
}

/* `house` gives, and `other` takes. Its placeholders also have its kind's argument. */
static Sentences clause_sentences(ClauseKind kind)
{
    switch (kind) {
    case CLAUSE_NONE:
        return (Sentences){.plain = N_("Nothing will change.")};
    case CLAUSE_CROWNS:
        return (Sentences){
            .plain = PLURAL("{house} will pay {count} crown.", "{house} will pay {count} crowns."),
            .by_you = PLURAL("You will pay {count} crown.", "You will pay {count} crowns."),
        };
    case CLAUSE_SPOILS:
        return (Sentences){
            .plain = PLURAL("{house} will owe {count} crown after the next Gale.",
                            "{house} will owe {count} crowns after the next Gale."),
            .by_you = PLURAL("You will owe {count} crown after the next Gale.",
                             "You will owe {count} crowns after the next Gale."),
        };
    case CLAUSE_HOLDING:
        return (Sentences){
            .plain = N_("{house} will give up {planet}."),
            .by_you = N_("You will give up {planet}."),
        };
    case CLAUSE_FEALTY:
        return (Sentences){
            .plain = N_("{house} will swear fealty to {other}."),
            .by_you = N_("You will swear fealty to {other}."),
            .to_you = N_("{house} will swear fealty to you."),
        };
    case CLAUSE_RELEASE:
        return (Sentences){
            .plain = N_("{house} will set {other} free."),
            .by_you = N_("You will set {other} free."),
            .to_you = N_("{house} will set you free."),
        };
    case CLAUSE_TRIBUTE:
        return (Sentences){
            .plain = N_("{house}\u2019s tribute will be {share}."),
            .by_you = N_("Your tribute will be {share}."),
        };
    case CLAUSE_LEVY:
        return (Sentences){
            .plain = N_("{house}\u2019s levy will be {share}."),
            .by_you = N_("Your levy will be {share}."),
        };
    case CLAUSE_PROTECTION:
        return (Sentences){
            .plain = N_("{house} will swear to protect {other}."),
            .by_you = N_("You will swear to protect {other}."),
            .to_you = N_("{house} will swear to protect you."),
        };
    case CLAUSE_VOTES:
        return (Sentences){
            .plain = N_("{house} will vote for {other} in the Diet."),
            .by_you = N_("You will vote for {other} in the Diet."),
            .to_you = N_("{house} will vote for you in the Diet."),
        };
    case CLAUSE_MARRIAGE:
        return (Sentences){.plain = N_("{character} will wed {spouse}.")};
    case CLAUSE_SECRET:
        return (Sentences){
            .plain = N_("{house} will hand over a secret about {character}."),
            .by_you = N_("You will hand over a secret about {character}."),
        };
    case CLAUSE_TRADE:
        return (Sentences){.plain = N_("The two Houses will share trade rights.")};
    case CLAUSE_ALLIANCE:
        return (Sentences){.plain = N_("The two Houses will be allies.")};
    case CLAUSE_TRUCE:
        return (Sentences){.plain = N_("The two Houses will keep a truce.")};
    }
    abort();
}

Phrase clause_phrase(Teller teller, const Deal *deal, const Clause *clause)
{
    HouseId giver = clause_giver(deal, clause), taker = clause_taker(deal, clause);
    CharacterId spouse = clause->kind == CLAUSE_MARRIAGE
                             ? house_match_for(&teller.snapshot->state, taker, clause->character)
                             : (CharacterId){0};
    const Field *argument = clause_argument(clause->kind);
    Message message =
        MESSAGE_OF(sentences_pick(teller, clause_sentences(clause->kind), giver, taker),
                   with_house(teller, "house", giver), with_house(teller, "other", taker),
                   with_character(teller, "spouse", spouse));
    Phrase phrase =
        phrase_with_arguments(teller, message, (Fields){argument, argument != NULL}, clause);
    if (clause->kind != CLAUSE_ALLIANCE)
        return phrase;
    return phrase_join(teller.arena, phrase, " ",
                       phrase_of(teller.arena, team_bonus_text(teller, deal)));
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
    Placeholder head = with_character(teller, "character", other->head);
    if (house_is_played(other))
        return PHRASE(teller, "{character} is a player, and will answer in person.", head);
    Fixed verdict = deal_verdict(state, deal, deal->other, NULL);
    if (verdict >= 0)
        return PHRASE(teller, "As things stand, {character} would accept.", head);
    Fixed gap = house_price_of(state, deal->other, -verdict);
    if (gap > DEAL_CROWNS_LIMIT || deal_clause(deal, CLAUSE_CROWNS, deal->proposer) ||
        deal_clause(deal, CLAUSE_CROWNS, deal->other))
        return PHRASE(teller, "{character} would refuse.", head);
    return PHRASE(teller,
                  PLURAL("{character} would refuse. About {count} crown would close the gap.",
                         "{character} would refuse. About {count} crowns would close the gap."),
                  head, with_count(fixed_ceiling(gap)));
}

const char *oath_text(Arena *arena, const House *vassal)
{
    return MESSAGE(arena,
                   vassal->protection ? N_("Tribute {tribute} and levy {levy}, with protection")
                                      : N_("Tribute {tribute} and levy {levy}, without protection"),
                   {"tribute", figure_text(arena, vassal->tribute, UNIT_SHARE)},
                   {"levy", figure_text(arena, vassal->levy, UNIT_SHARE)});
}

/* Tells of two Houses and a month. */
static Phrase dated_phrase(Teller teller, Sentences sentences, HouseId house, HouseId other,
                           int month, Placeholder more)
{
    return PHRASE(teller, sentences_pick(teller, sentences, house, other),
                  with_house(teller, "house", house), with_house(teller, "other", other),
                  {"date", figure_date(teller.arena, month)}, more);
}

Phrase pact_phrase(Teller teller, const Pact *pact)
{
    static const Sentences pacts[PactKind_COUNT] = {
        [PACT_ALLIANCE] =
            {
                .plain = N_("Alliance with {other}, until {date}."),
                .to_you = N_("Alliance with you, until {date}."),
            },
        [PACT_TRUCE] =
            {
                .plain = N_("Truce with {other}, until {date}."),
                .to_you = N_("Truce with you, until {date}."),
            },
        [PACT_TRADE] =
            {
                .plain = N_("Trade pact with {other}, until {date}."),
                .to_you = N_("Trade pact with you, until {date}."),
            },
        [PACT_VOTES] =
            {
                .plain = N_("Votes pledged to {other}, until {date}."),
                .to_you = N_("Votes pledged to you, until {date}."),
            },
        [PACT_BACKING] =
            {
                .plain = N_("Backed against its liege by {other}, until {date}."),
                .to_you = N_("Backed against its liege by you, until {date}."),
            },
        [PACT_REBUFF] =
            {
                .plain = N_("Lately refused by {other}."),
                .to_you = N_("Lately refused by you."),
            },
    };
    return dated_phrase(teller, pacts[pact->kind], pact->house, pact->other, pact->until,
                        (Placeholder){0});
}

Phrase promise_phrase(Teller teller, const Promise *promise)
{
    static const Sentences promises[Pledge_COUNT] = {
        [PLEDGE_OFFICE] =
            {
                .plain = N_("{house} promised {other} an office by {date}."),
                .by_you = N_("You promised {other} an office by {date}."),
                .to_you = N_("{house} promised you an office by {date}."),
            },
        [PLEDGE_CROWNS] =
            {
                .plain = PLURAL("{house} promised {other} {count} crown by {date}.",
                                "{house} promised {other} {count} crowns by {date}."),
                .by_you = PLURAL("You promised {other} {count} crown by {date}.",
                                 "You promised {other} {count} crowns by {date}."),
                .to_you = PLURAL("{house} promised you {count} crown by {date}.",
                                 "{house} promised you {count} crowns by {date}."),
            },
    };
    return dated_phrase(teller, promises[promise->pledge], promise->house, promise->other,
                        promise->due, with_count(fixed_round(promise->crowns)));
}

Phrase strife_phrase(Teller teller, const Strife *strife)
{
    static const Sentences coming[Aim_COUNT] = {
        [AIM_THRONE] =
            {
                .plain = N_("In {date}, {house} will fight for {other}\u2019s throne."),
                .by_you = N_("In {date}, you will fight for {other}\u2019s throne."),
                .to_you = N_("In {date}, {house} will fight for your throne."),
            },
        [AIM_FREEDOM] =
            {
                .plain = N_("In {date}, {house} will fight to be free of {other}."),
                .by_you = N_("In {date}, you will fight to be free of {other}."),
                .to_you = N_("In {date}, {house} will fight to be free of you."),
            },
        [AIM_CONQUEST] =
            {
                .plain = N_("In {date}, {house} will fight {other} for {planet}."),
                .by_you = N_("In {date}, you will fight {other} for {planet}."),
                .to_you = N_("In {date}, {house} will fight you for {planet}."),
            },
    };
    static const Sentences begun[Aim_COUNT] = {
        [AIM_THRONE] =
            {
                .plain = N_("{house} must take {planet} by {date} to win {other}\u2019s throne."),
                .by_you = N_("You must take {planet} by {date} to win {other}\u2019s throne."),
                .to_you = N_("{house} must take {planet} by {date} to win your throne."),
            },
        [AIM_FREEDOM] =
            {
                .plain = N_("{house} must hold {planet} until {date} to be free of {other}."),
                .by_you = N_("You must hold {planet} until {date} to be free of {other}."),
                .to_you = N_("{house} must hold {planet} until {date} to be free of you."),
            },
        [AIM_CONQUEST] =
            {
                .plain = N_("{house} must take {other}\u2019s {planet} by {date}."),
                .by_you = N_("You must take {other}\u2019s {planet} by {date}."),
                .to_you = N_("{house} must take your {planet} by {date}."),
            },
    };
    const State *state = &teller.snapshot->state;
    int month =
        strife->due + (strife->war.n ? content_for(state, strife->house)->war.war_months : 0);
    Phrase aim = dated_phrase(teller, (strife->war.n ? begun : coming)[strife->aim], strife->house,
                              strife->foe, month,
                              with_planet(teller, "planet", strife_objective(state, strife)));
    return phrase_join(
        teller.arena, aim, " ",
        PHRASE(teller, "The chance of winning is {odds}.",
               {"odds", figure_text(teller.arena, strife_odds(state, strife), UNIT_SHARE)}));
}

Phrase evidence_phrase(Teller teller, const Evidence *evidence)
{
    return PHRASE(
        teller, "You can prove {character} guilty of {crime}, until {date}.",
        with_character(teller, "character", evidence->character),
        {"crime", crime_words(evidence->crime), .form = CHOICE_KEY_OF(Crime, evidence->crime)},
        {"date", figure_date(teller.arena, evidence->until)});
}

Phrase plot_phrase(Teller teller, const Secret *plot)
{
    Fixed odds = plot_odds(&teller.snapshot->state, plot->character, plot->victim);
    Phrase aim = PHRASE(
        teller,
        plot->crime == CRIME_COUP
            ? N_("{character} is plotting a coup against {house}, and will strike in {date}.")
            : N_("{character} is plotting murder against {house}, and will strike in {date}."),
        with_character(teller, "character", plot->character),
        with_house(teller, "house", plot->victim), {"date", figure_date(teller.arena, plot->due)});
    return phrase_join(teller.arena, aim, " ",
                       PHRASE(teller, "The chance of success is {odds}.",
                              {"odds", figure_text(teller.arena, odds, UNIT_SHARE)}));
}
