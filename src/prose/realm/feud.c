#include "prose/realm/feud.h"

#include "prose/figure.h"
#include "rules/court/writ.h"
#include "rules/realm/claim.h"
#include "rules/realm/pact.h"

Phrase claim_phrase(Teller teller, const Claim *claim)
{
    static const Sentences claims[Right_COUNT] = {
        [RIGHT_WORLD] = {N_("{house} claims {other}\u2019s {planet}."),
                         N_("You claim {other}\u2019s {planet}."),
                         N_("{house} claims your {planet}.")},
        [RIGHT_OFFICE] = {N_("{house} claims the viceroyalty of {planet} from {other}."),
                          N_("You claim the viceroyalty of {planet} from {other}."),
                          N_("{house} claims the viceroyalty of {planet} from you.")},
        [RIGHT_PRECEDENCE] = {N_("{house} claims precedence over {other}."),
                              N_("You claim precedence over {other}."),
                              N_("{house} claims precedence over you.")},
        [RIGHT_THRONE] = {N_("{house} claims {other}\u2019s throne."),
                          N_("You claim {other}\u2019s throne."),
                          N_("{house} claims your throne.")},
    };
    return phrase_between(teller, claims[claim->right], claim->house, claim->other, claim->since,
                          with_planet(teller, "planet", claim->planet));
}

Phrase claim_outlook(Teller teller, const Claim *claim)
{
    const State *state = &teller.snapshot->state;
    Phrase phrase = claim_phrase(teller, claim);
    if (claim->right != RIGHT_WORLD && claim->right != RIGHT_THRONE)
        return phrase;
    const Pact *truce = pact_find(state, claim->house, claim->other, PACT_TRUCE);
    int from = MAX(claim_ripens(state, claim), truce ? truce->until : 0);
    return phrase_join(teller.arena, phrase, " ",
                       PHRASE(teller,
                              from <= state_game(state)->month
                                  ? N_("It is cause for war.")
                                  : N_("It is cause for war from {date}."),
                              {"date", figure_date(teller.arena, from)}));
}

Phrase writ_phrase(Teller teller, const Writ *writ)
{
    const State *state = &teller.snapshot->state;
    PlanetId stake = writ_stake(state, writ);
    const char *message = stake.n ? N_("{house} orders you to give up {planet} by {date}.")
                                  : N_("{house} has ordered this for {date}: \u201C{action}\u201D, "
                                       "against {character}.");
    return PHRASE(
        teller,
        writ->claimant.n ? N_("{house} rules that you must give {planet} to {claimant} by {date}.")
                         : message,
        with_house(teller, "house", writ->issuer), with_house(teller, "claimant", writ->claimant),
        with_planet(teller, "planet", stake), with_character(teller, "character", writ->character),
        {"action", writ->action.n ? action_get(state->content, writ->action)->name : ""},
        {"date", figure_date(teller.arena, writ->due)});
}

ClaimSpan feuds_of_note(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    Claim *claims = ARENA_NEW(teller.arena, Claim, claim_all(state).count);
    int count = 0;
    EACH(claim, claim_all(state)) {
        bool direct = SAME(house_get(state, claim->house)->liege, viewer) ||
                      SAME(house_get(state, claim->other)->liege, viewer);
        if (claim->right != RIGHT_THRONE &&
            (SAME(claim->house, viewer) || SAME(claim->other, viewer) || direct))
            claims[count++] = *claim;
    }
    return (ClaimSpan){claims, count};
}

WritSpan writs_waiting(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    WritSpan all = writ_between(state, viewer.n, viewer.n);
    Writ *waiting = ARENA_NEW(teller.arena, Writ, all.count);
    int count = 0;
    EACH(writ, all)
        if (!order_check(state, &ORDER(viewer, defy, .other = writ->issuer)).kind)
            waiting[count++] = *writ;
    return (WritSpan){waiting, count};
}
