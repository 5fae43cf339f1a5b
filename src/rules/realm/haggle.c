#include "rules/realm/haggle.h"

#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/diet/ballot.h"
#include "rules/diet/motion.h"
#include "rules/realm/credit.h"
#include "rules/realm/offer.h"
#include "rules/realm/verdict.h"
#include "rules/realm/worth.h"

/* Sums are round, and only so many worlds are looked at. */
enum { ROUND_SUM = 50, WORLDS_TRIED = 16 };

typedef ARRAY(Clause) Clauses;

static Fixed round_up(Fixed crowns)
{
    return (crowns + FIXED(ROUND_SUM) - 1) / FIXED(ROUND_SUM) * FIXED(ROUND_SUM);
}

/* What the proposer pays in crowns, less what it asks. */
static Fixed net_crowns(const Deal *deal)
{
    return deal_sum(deal, CLAUSE_CROWNS, deal->proposer) -
           deal_sum(deal, CLAUSE_CROWNS, deal->other);
}

static Deal without_crowns(const Deal *deal)
{
    Deal rest = *deal;
    rest.count = 0;
    for (int i = 0; i < deal->count; i++)
        if (deal->items[i].kind != CLAUSE_CROWNS)
            rest.items[rest.count++] = deal->items[i];
    return rest;
}

static bool add(Deal *deal, Clause clause)
{
    if (deal->count == ClauseSlot_COUNT)
        return false;
    deal->items[deal->count++] = clause;
    return true;
}

/* Crowns that are paid down weaken a promise, so the sum may need a second look. */
static bool settle_in_crowns(const State *state, Deal *deal, Sweeteners sweeteners)
{
    const int looks = 4;
    Deal trial = *deal;
    for (int look = 0; look < looks; look++) {
        Fixed gap = sweeteners.margin - deal_verdict(state, &trial, trial.other, NULL);
        if (gap <= 0) {
            *deal = trial;
            return true;
        }
        Fixed net = net_crowns(&trial) + round_up(gap);
        trial = without_crowns(&trial);
        if (net > MIN(sweeteners.crowns, DEAL_CROWNS_LIMIT) ||
            (net &&
             !add(&trial,
                  (Clause){.kind = CLAUSE_CROWNS, .asked = net < 0, .crowns = llabs(net)})) ||
            !trial.count)
            return false;
    }
    return false;
}

static void list_kin(Clauses *clauses, const State *state, const Deal *deal)
{
    EACH(id, house_members(state, deal->proposer))
        if (!character_is_head(state, *id) && house_match_for(state, deal->other, *id).n) {
            ARRAY_PUSH(clauses, (Clause){.kind = CLAUSE_MARRIAGE, .character = *id});
            return;
        }
}

/* Its vote on each motion, whichever way the other would like it. */
static void list_ballots(Clauses *clauses, const State *state, const Deal *deal)
{
    Motions business = diet_business(state);
    EACH(id, business)
        ARRAY_PUSH(clauses,
                   ballot_clause(*id,
                                 motion_worth(state, motion_get(state, *id), deal->other) > 0
                                     ? VOTE_AYE
                                     : VOTE_NAY,
                                 false));
}

/* All that it might add. Any of them may yet be refused. */
static Clauses list_sweeteners(const State *state, const Deal *deal, Sweeteners sweeteners)
{
    static const Clause plain[] = {{.kind = CLAUSE_PROTECTION},
                                   {.kind = CLAUSE_TRADE},
                                   {.kind = CLAUSE_ALLIANCE},
                                   {.kind = CLAUSE_QUITCLAIM},
                                   {.kind = CLAUSE_TRIBUTE, .asked = true, .share = PERCENT(10)},
                                   {.kind = CLAUSE_LEVY, .asked = true, .share = PERCENT(40)}};
    HouseId house = deal->proposer;
    Clauses clauses = {0};
    if (sweeteners.ballots)
        list_ballots(&clauses, state, deal);
    if (sweeteners.is_petty) {
        ARRAY_PUSH(&clauses, (Clause){.kind = CLAUSE_TRADE});
        list_kin(&clauses, state, deal);
        return clauses;
    }
    for (int i = 0; i < COUNT_OF(plain); i++)
        ARRAY_PUSH(&clauses, plain[i]);
    list_kin(&clauses, state, deal);
    PlanetId office = house_spare_office(state, house);
    if (office.n)
        ARRAY_PUSH(&clauses, (Clause){.kind = CLAUSE_OFFICE, .planet = office});
    EACH(evidence, evidence_between(state, house.n, house.n))
        if (!SAME(character_get(state, evidence->character)->house, house))
            ARRAY_PUSH(&clauses, (Clause){.kind = CLAUSE_SECRET, .character = evidence->character});
    Fixed safe = fixed_mul(house_means(state, house, spoils_due(state, house)),
                           state->content->bargaining.safe_debt);
    for (int part = 1; sweeteners.promises && part <= 2 && safe > FIXED(ROUND_SUM); part++)
        ARRAY_PUSH(&clauses, (Clause){.kind = CLAUSE_SPOILS,
                                      .crowns = MIN(round_up(safe / part), DEAL_CROWNS_LIMIT)});
    PlanetIds holdings = house_holdings(state, house);
    for (int i = 0; sweeteners.worlds && i < MIN(holdings.count, WORLDS_TRIED); i++)
        if (!sweeteners.dearest || world_worth(state, holdings.items[i]) <= sweeteners.dearest)
            ARRAY_PUSH(&clauses, (Clause){.kind = CLAUSE_HOLDING, .planet = holdings.items[i]});
    return clauses;
}

/* The addition that closes the most of a gap for what it costs. Those that do no good are dropped
 * from the list. False if even the best, in every slot that is left, would not close it. */
static bool add_best(const State *state, Deal *deal, Clauses *clauses, Fixed gap, Fixed dearest)
{
    Fixed verdict = deal_verdict(state, deal, deal->other, NULL),
          worth = deal_worth(state, deal, deal->proposer), best = 0, most = 0;
    Deal chosen = *deal;
    int kept = 0;
    EACH(clause, *clauses) {
        Deal trial = *deal;
        if (!add(&trial, *clause) || deal_check(state, &trial).kind)
            continue;
        Fixed loss = MAX(worth - deal_worth(state, &trial, trial.proposer), 0);
        if (dearest && loss > dearest)
            continue;
        Fixed gain = MIN(deal_verdict(state, &trial, trial.other, NULL) - verdict, gap);
        if (gain <= 0 || deal_gives_twice(state, &trial, trial.proposer, trial.other))
            continue;
        clauses->items[kept++] = *clause;
        most = MAX(most, gain);
        /* There is room for few clauses, so each counts as costing a part of the gap. */
        Fixed yield = fixed_div(gain, loss + gap / ClauseSlot_COUNT);
        if (yield > best) {
            best = yield;
            chosen = trial;
        }
    }
    clauses->count = kept;
    bool could_close = most * (ClauseSlot_COUNT - deal->count) >= gap;
    *deal = chosen;
    return best > 0 && could_close;
}

bool deal_sweeten(const State *state, Deal *deal, Sweeteners sweeteners)
{
    Deal trial = *deal;
    bool settled = settle_in_crowns(state, &trial, sweeteners);
    Clauses clauses = settled ? (Clauses){0} : list_sweeteners(state, deal, sweeteners);
    while (!settled) {
        Fixed spare = MAX(sweeteners.crowns - net_crowns(&trial), 0);
        Fixed gap = sweeteners.margin - deal_verdict(state, &trial, trial.other, NULL);
        if (!add_best(state, &trial, &clauses, gap > spare ? gap - spare : gap, sweeteners.dearest))
            break;
        settled = settle_in_crowns(state, &trial, sweeteners);
    }
    ARRAY_FREE(&clauses);
    if (!settled || deal_approach_check(state, &trial).kind)
        return false;
    *deal = trial;
    return true;
}

Sweeteners house_sweeteners(const State *state, HouseId house)
{
    return (Sweeteners){house_get(state, house)->treasury / FIXED_ONE * FIXED_ONE, .promises = true,
                        .worlds = true, .ballots = true};
}
