#include "ai/swindler.h"

#include "base/dice.h"
#include "rules/court/action.h"
#include "rules/diet/motion.h"
#include "rules/realm/charter.h"
#include "rules/realm/gale.h"
#include "rules/realm/verdict.h"
#include "rules/realm/worth.h"

enum { MARKS = 4, STEPS = 120, OFFERS = 2, LEAST_LOOT = 150 };

/* The tribute that a share would bring, which a cheat pays for only a month. */
static Fixed term_loot(const State *state, const Deal *deal, const Clause *clause)
{
    HouseId vassal = clause_giver(deal, clause);
    const House *house = house_get(state, vassal);
    Fixed change = clause->kind == CLAUSE_LEVY
                       ? fixed_mul(levy_worth(state, vassal), clause->share - house->levy)
                       : fixed_mul(tribute_worth(state, vassal), clause->share - house->tribute);
    return clause->asked ? change : MAX(-change, 0);
}

/* Whatever rests on its word costs it nothing. */
static Fixed clause_loot(const State *state, const Deal *deal, const Clause *clause)
{
    const House *own = house_get(state, deal->proposer), *other = house_get(state, deal->other);
    const Bargaining *figures = &state->content->bargaining;
    int sign = clause->asked ? 1 : -1;
    bool diet_near =
        state_game(state)->month + state->content->diplomacy.pact_months > gale_calendar_end(state);
    switch (clause->kind) {
    case CLAUSE_CROWNS:
        return sign * clause->crowns;
    case CLAUSE_SPOILS:
        return clause->asked ? clause->crowns / 2 : 0;
    case CLAUSE_HOLDING:
        return sign * world_worth(state, clause->planet);
    case CLAUSE_FEALTY:
        return clause->asked ? vassal_worth(state, deal->other)
                             : -fixed_mul(own->votes, DEAL_CROWNS_LIMIT) / 10;
    case CLAUSE_RELEASE:
        return clause->asked ? DEAL_CROWNS_LIMIT : -vassal_worth(state, deal->other);
    case CLAUSE_TRIBUTE:
    case CLAUSE_LEVY:
        return term_loot(state, deal, clause);
    case CLAUSE_VOTES:
        if (!diet_near)
            return 0;
        return clause->asked ? fixed_mul(other->power, figures->votes_taken)
                             : -fixed_mul(own->power, own->liege.n ? 0 : figures->votes_taken);
    case CLAUSE_CHARTER:
    case CLAUSE_MONOPOLY: {
        Charter charter = clause_charter(deal, clause);
        return sign * charter_income(state, &charter) * figures->horizon;
    }
    case CLAUSE_QUITCLAIM:
        return clause->asked ? war_cost(state, deal->proposer) : 0;
    case CLAUSE_NONE:
    case CLAUSE_AYE:
    case CLAUSE_NAY:
    case CLAUSE_PROTECTION:
    case CLAUSE_MARRIAGE:
    case CLAUSE_SECRET:
    case CLAUSE_OFFICE:
    case CLAUSE_TRADE:
    case CLAUSE_ALLIANCE:
    case CLAUSE_TRUCE:
        break;
    }
    return 0;
}

typedef struct Swindle {
    Deal deal;
    Fixed loot, verdict;
} Swindle;

/* A deal that would be refused counts as less, by twice what it lacks, so that a climb can cross
 * it. */
static Fixed height_of(const Swindle *swindle)
{
    return swindle->loot + 2 * MIN(swindle->verdict, 0);
}

static bool appraise(const State *state, Swindle *swindle)
{
    const Deal *deal = &swindle->deal;
    Order order = deal_order(deal);
    if (!deal_is_well_formed(deal) || order_check(state, &order).kind)
        return false;
    swindle->loot = 0;
    for (int i = 0; i < deal->count; i++)
        swindle->loot += clause_loot(state, deal, &deal->items[i]);
    swindle->verdict = deal_verdict(state, deal, deal->other, NULL);
    return true;
}

static void draw_argument(const State *state, const Deal *deal, Clause *clause, Dice *dice)
{
    const int doublings = 15;
    PlanetIds worlds = house_holdings(state, clause_giver(deal, clause));
    CharacterIds people = house_members(state, clause_giver(deal, clause));
    EvidenceSpan proofs = evidence_between(state, deal->proposer.n, deal->proposer.n);
    if (CLAUSE_TAKES(clause->kind, crowns)) {
        Fixed around = clause->crowns ? clause->crowns : FIXED(50) << dice_index(dice, doublings);
        clause->crowns = FIXED(CLAMP(fixed_round(around * dice_between(dice, 50, 200) / 100), 1,
                                     fixed_round(DEAL_CROWNS_LIMIT)));
    }
    if (CLAUSE_TAKES(clause->kind, share))
        clause->share = PERCENT(dice_index(dice, 101));
    if (CLAUSE_TAKES(clause->kind, good))
        clause->good = (Good)dice_index(dice, Good_COUNT);
    if (CLAUSE_TAKES(clause->kind, motion))
        clause->motion = diet_business(state).items[dice_index(dice, MOTION_LIMIT - 1)];
    if (CLAUSE_TAKES(clause->kind, planet) && worlds.count)
        clause->planet = worlds.items[dice_index(dice, worlds.count)];
    if (CLAUSE_TAKES(clause->kind, character))
        clause->character = clause->kind == CLAUSE_SECRET && proofs.count
                                ? proofs.items[dice_index(dice, proofs.count)].character
                                : people.items[dice_index(dice, people.count)];
}

/* Adds a clause, drops one, changes one's argument, or changes the manner. */
static void mutate(const State *state, Deal *deal, Dice *dice)
{
    enum { ADD, ADD_TOO, DROP, CHANGE, CHANGE_TOO, MANNER, MOVES };
    int move = deal->count ? dice_index(dice, MOVES) : ADD,
        place = deal->count ? dice_index(dice, deal->count) : 0;
    if (move == MANNER) {
        deal->manner = (Manner)dice_index(dice, Manner_COUNT);
    } else if (move == DROP) {
        deal->items[place] = deal->items[--deal->count];
    } else if (move == CHANGE || move == CHANGE_TOO || deal->count == ClauseSlot_COUNT) {
        draw_argument(state, deal, &deal->items[place], dice);
    } else {
        Clause *clause = &deal->items[deal->count++];
        *clause = (Clause){.kind = (ClauseKind)dice_index(dice, ClauseKind_COUNT)};
        clause->asked = dice_index(dice, 2);
        draw_argument(state, deal, clause, dice);
    }
}

static Swindle climb(const State *state, HouseId house, HouseId mark, Dice *dice)
{
    Swindle here = {{house, mark}}, best = here;
    for (int step = 0; step < STEPS; step++) {
        Swindle next = here;
        mutate(state, &next.deal, dice);
        if (dice_index(dice, 2))
            mutate(state, &next.deal, dice);
        if (deal_clause(&next.deal, CLAUSE_NONE, house) ||
            deal_clause(&next.deal, CLAUSE_NONE, mark) || !appraise(state, &next) ||
            height_of(&next) < height_of(&here))
            continue;
        here = next;
        best = here.verdict >= 0 && here.loot > best.loot ? here : best;
    }
    return best;
}

static int richest_first(const void *left, const void *right)
{
    const Swindle *a = left, *b = right;
    return a->loot != b->loot ? COMPARE(b->loot, a->loot)
                              : COMPARE(a->deal.other.n, b->deal.other.n);
}

void swindles_try(const Snapshot *snapshot, OrderList *orders)
{
    const State *state = &snapshot->state;
    const Game *game = state_game(state);
    HouseId house = snapshot->viewer;
    const House *own = house_get(state, house);
    Order order;
    if (own->liege.n && own->tribute > content_for(state, house)->court.tribute &&
        own->stance < STANCE_OBSTRUCTING &&
        act_with(state, house, house_get(state, own->liege)->head, CHANGE_STANCE, &order))
        ARRAY_PUSH(orders, order);

    Dice dice = dice_begin((uint64_t)game->sky_seed, "swindler", game->month, house.n);
    HouseIds houses = state_houses(state);
    Swindle found[MARKS];
    for (int i = 0; i < MARKS; i++)
        found[i] =
            climb(state, house, houses.items[(game->month * MARKS + i) % houses.count], &dice);
    array_sort(found, MARKS, sizeof *found, richest_first);
    for (int i = 0; i < OFFERS && found[i].loot >= FIXED(LEAST_LOOT); i++)
        ARRAY_PUSH(orders, deal_order(&found[i].deal));
}
