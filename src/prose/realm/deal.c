#include "prose/realm/deal.h"

#include "prose/arguments.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/realm/research.h"
#include "rules/court/character.h"
#include "rules/court/office.h"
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
        return (Sentences){.plain = N_("{character} will wed {named}.")};
    case CLAUSE_SECRET:
        return (Sentences){
            .plain = N_("{house} will hand over a secret about {character}."),
            .by_you = N_("You will hand over a secret about {character}."),
        };
    case CLAUSE_OFFICE:
        return (Sentences){
            .plain = N_("{house} will make {named} viceroy of {planet}."),
            .by_you = N_("You will make {named} viceroy of {planet}."),
        };
    case CLAUSE_AYE:
        return (Sentences){
            .plain = N_("{house} will vote for the {motion}."),
            .by_you = N_("You will vote for the {motion}."),
        };
    case CLAUSE_NAY:
        return (Sentences){
            .plain = N_("{house} will vote against the {motion}."),
            .by_you = N_("You will vote against the {motion}."),
        };
    case CLAUSE_QUITCLAIM:
        return (Sentences){
            .plain = N_("{house} will drop its claims against {other}."),
            .by_you = N_("You will drop your claims against {other}."),
            .to_you = N_("{house} will drop its claims against you."),
        };
    case CLAUSE_CHARTER:
        return (Sentences){
            .plain = N_("{house} will grant {other} the charter of {planet}."),
            .by_you = N_("You will grant {other} the charter of {planet}."),
            .to_you = N_("{house} will grant you the charter of {planet}."),
        };
    case CLAUSE_MONOPOLY:
        return (Sentences){
            .plain = N_("{house} will grant {other} the monopoly of {good.lower}."),
            .by_you = N_("You will grant {other} the monopoly of {good.lower}."),
            .to_you = N_("{house} will grant you the monopoly of {good.lower}."),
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

/* Whom the taker would put forward for a marriage or an office. */
static CharacterId named_by(const State *state, const Clause *clause, HouseId giver, HouseId taker)
{
    if (clause->kind == CLAUSE_OFFICE)
        return house_candidate(state, giver, taker, SKILL_ADMINISTRATION);
    return clause->kind == CLAUSE_MARRIAGE ? house_match_for(state, taker, clause->character)
                                           : (CharacterId){0};
}

Phrase clause_phrase(Teller teller, const Deal *deal, const Clause *clause)
{
    HouseId giver = clause_giver(deal, clause), taker = clause_taker(deal, clause);
    CharacterId named = named_by(&teller.snapshot->state, clause, giver, taker);
    const Field *argument = clause_argument(clause->kind);
    Message message =
        MESSAGE_OF(sentences_pick(teller, clause_sentences(clause->kind), giver, taker),
                   with_house(teller, "house", giver), with_house(teller, "other", taker),
                   with_character(teller, "named", named));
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
    return PHRASE(
        teller,
        PLURAL("{character} would refuse: it falls short by the worth of {count} crown.",
               "{character} would refuse: it falls short by the worth of {count} crowns."),
        head, with_count(fixed_ceiling(-verdict)));
}

Phrase manner_phrase(Teller teller, const Deal *deal)
{
    const State *state = &teller.snapshot->state;
    if (deal->manner == MANNER_PETITION)
        return PHRASE(teller, "It is a petition, and a refusal will be resented.");
    Strife threat = deal->manner == MANNER_DEMAND ? deal_threat(state, deal) : (Strife){0};
    if (!threat.foe.n)
        return (Phrase){0};
    return PHRASE(
        teller,
        teller_is(teller, deal->proposer)
            ? N_("You threaten a war that you have a chance of {odds} to win. If you are "
                 "refused and make none, you lose fear and prestige.")
            : N_("It threatens a war that {house} has a chance of {odds} to win."),
        with_house(teller, "house", deal->proposer),
        {"odds", figure_text(teller.arena, strife_public_odds(state, &threat), UNIT_SHARE)});
}

Phrase offer_phrase(Teller teller, const Deal *deal)
{
    return phrase_join(teller.arena, deal_phrase(teller, deal), " ", manner_phrase(teller, deal));
}

const char *manner_name(Manner manner)
{
    static const char *const names[Manner_COUNT] = {
        [MANNER_OFFER] = N_("An offer"),
        [MANNER_DEMAND] = N_("A demand"),
        [MANNER_PETITION] = N_("A petition"),
    };
    return _(names[manner]);
}

const char *offer_warning(Teller teller, const Offer *offer)
{
    static const char *const warnings[Manner_COUNT] = {
        [MANNER_OFFER] = N_("If ignored until {date}: it counts as declined"),
        [MANNER_DEMAND] = N_("If ignored until {date}: it counts as refused, and war may follow"),
        [MANNER_PETITION] = N_("If ignored until {date}: it counts as denied"),
    };
    return MESSAGE(teller.arena, warnings[offer->manner],
                   {"date", figure_date(teller.arena, offer->due)});
}
