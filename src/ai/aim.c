#include "ai/aim.h"

#include "ai/proposal.h"
#include "rules/court/action.h"
#include "rules/court/character.h"
#include "rules/realm/aim.h"

static Fixed reward_of(const Concerns *concerns, const Aim *aim)
{
    return fixed_mul(aim_kind_of(concerns->state, aim)->standing +
                         aim_forfeit(concerns->state, aim),
                     standing_worth(concerns));
}

static bool concerns_subject(const State *state, const Aim *aim, const Order *order)
{
    if (!aim->character.n)
        return !aim->planet.n || SAME(ORDER_ARGUMENT(order, PlanetId), aim->planet);
    CharacterId named = ORDER_ARGUMENT(order, CharacterId);
    if (!aim_follows_house(aim_kind_of(state, aim)))
        return SAME(named, aim->character);
    return SAME(named.n ? character_get(state, named)->house : ORDER_ARGUMENT(order, HouseId),
                character_get(state, aim->character)->house);
}

Fixed aims_served(const Concerns *concerns, const Order *order, Motive motive)
{
    const State *state = concerns->state;
    Fixed worth = 0;
    EACH(aim, concerns->aims) {
        const AimKind *kind = aim_kind_of(state, *aim);
        if (kind->project.n
                ? order->kind == ORDER_COMMISSION && SAME(order->commission.project, kind->project)
                : kind->motives >> motive & 1 && concerns_subject(state, *aim, order))
            worth += fixed_mul(reward_of(concerns, *aim),
                               kind->project.n ? FIXED_ONE : concerns->content->ai_diet.aim_step);
    }
    return worth;
}

/* It is the likelier to succeed in what its own way of ruling is good at. */
static Fixed likelihood_of(const Concerns *concerns, const AimKind *kind)
{
    const Temper *temper = &concerns->temper;
    Fixed leaning = 0;
    leaning += kind->motives >> MOTIVE_SUPPORT & 1 ? temper->love : 0;
    leaning += kind->motives >> MOTIVE_LOYALTY & 1 ? temper->favour : 0;
    leaning += kind->motives >> MOTIVE_AMBITION & 1 ? temper->land : 0;
    leaning += kind->gauge == GAUGE_STAT && kind->stat == STAT_FEAR ? temper->fear : 0;
    return MIN(fixed_mul(kind->likelihood, FIXED_ONE + CLAMP(leaning, -PERCENT(60), PERCENT(60))),
               FIXED_ONE);
}

/* An aim that names a clause is put to the House that it names, or else to any peer. */
static void propose_for(Gatherer *gatherer, const Aim *aim)
{
    const Concerns *concerns = &gatherer->concerns;
    const State *state = gatherer->state;
    const AimKind *kind = aim_kind_of(state, aim);
    HouseIds houses = state_houses(state);
    HouseId other = aim->character.n ? character_get(state, aim->character)->house : aim->house;
    if (aim->planet.n && !aim->character.n)
        other = planet_get(state, aim->planet)->holder;
    Clause clause = {.kind = kind->clause, .asked = !clause_is_mutual(kind->clause)};
    if (CLAUSE_TAKES(clause.kind, planet))
        clause.planet = aim->planet;
    if (clause.kind == CLAUSE_MARRIAGE && aim->character.n) {
        clause.asked = false;
        clause.character = SAME(other, aim->house)
                               ? aim->character
                               : house_match_for(state, aim->house, aim->character);
        EACH(member, house_members(state, other))
            clause.character =
                clause.character.n ? clause.character : house_match_for(state, aim->house, *member);
    }
    if (SAME(other, aim->house))
        other = houses.items[concerns_pick(concerns, houses.count)];
    if (clause_is_well_formed(&clause))
        propose_one(gatherer, other, clause, MOTIVE_DIET, reward_of(concerns, aim));
}

/* A gift is worth the share of what is left of the way that it would cover. */
static void offer_gift(Gatherer *gatherer, const Aim *aim)
{
    const State *state = gatherer->state;
    Order gift;
    if (act_with(state, aim->house, aim->character, CHANGE_WEALTH, &gift))
        gatherer_offer_for(gatherer, gift, MOTIVE_DIET,
                           fixed_mul(reward_of(&gatherer->concerns, aim),
                                     MIN(fixed_div(act_opinion_gain(state, &gift),
                                                   MAX(aim->goal - aim->progress, 1)),
                                         FIXED_ONE)) /
                               2);
}

void gather_for_aims(Gatherer *gatherer)
{
    const Concerns *concerns = &gatherer->concerns;
    const State *state = gatherer->state;
    EACH(aim, aim_between(state, concerns->house.n, concerns->house.n)) {
        const AimKind *kind = aim_kind_of(state, aim);
        if (aim->status == AIM_OFFERED && concerns->aims.count < concerns->content->aims.most)
            gatherer_offer_for(gatherer, ORDER(aim->house, adopt, .aim = aim->kind), MOTIVE_DIET,
                               fixed_mul(reward_of(concerns, aim), likelihood_of(concerns, kind)) -
                                   fixed_mul(aim_forfeit(state, aim), standing_worth(concerns)));
        else if (aim->status == AIM_HELD && kind->clause && concerns_turn_to(concerns, aim->kind.n))
            propose_for(gatherer, aim);
        else if (aim->status == AIM_HELD && aim->character.n &&
                 (kind->stat == STAT_OPINION || kind->stat == STAT_DEVOTION))
            offer_gift(gatherer, aim);
    }
}
