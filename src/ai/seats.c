#include "ai/seats.h"

#include "rules/realm/house.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/nova.h"
#include "rules/worlds/people.h"

/* It is only ever taken from a vassal, for what the province remits. */
void appraise_provincial_capital(Worth *worth, const Outlook *outlook)
{
    const Concerns *concerns = outlook->concerns;
    const State *state = concerns->state;
    const Province *province = planet_province(state, outlook->id);
    HouseId holder = planet_get(state, outlook->colony->province)->holder;
    if (!province || !SAME(outlook->planet->holder, concerns->house) ||
        SAME(holder, concerns->house)) {
        worth_rule_out(worth);
        return;
    }
    worth_gain(worth, MOTIVE_MONEY, -province->ledger[ENTRY_REMITTANCE] * concerns->horizon,
               fixed_mul(concerns->thrift, FIXED_ONE - house_get(state, holder)->tribute));
}

/* By how much nearer its people would be. One holding is thought of in each counsel. */
void appraise_capital(Worth *worth, const Outlook *outlook)
{
    const Concerns *concerns = outlook->concerns;
    const State *state = concerns->state;
    const People *people = &concerns->content->people;
    PlanetIds holdings = house_holdings(state, concerns->house);
    PlanetId capital = house_get(state, concerns->house)->capital;
    if (!capital.n || !SAME(holdings.items[concerns_pick(concerns, holdings.count)], outlook->id) ||
        outlook->planet->population < planet_get(state, capital)->population / 2) {
        worth_rule_out(worth);
        return;
    }
    EACH(id, house_domain(state, concerns->house))
        if (SAME(planet_overlord(state, *id), concerns->house))
            worth_gain(worth, MOTIVE_SUPPORT, support_worth(concerns, *id) * concerns->horizon,
                       remoteness_felt(people, planet_distance(state, *id, outlook->id)) -
                           remoteness_felt(people, planet_distance(state, *id, capital)));
}

/* A world is given up to save its people from a nova, or if it costs money and nobody will come. */
void appraise_abandonment(Worth *worth, const Outlook *outlook)
{
    const Concerns *concerns = outlook->concerns;
    const State *state = concerns->state;
    const AiEstimates *estimates = &concerns->content->ai_estimates;
    if (state_game(state)->gale.n || outlook->colony->besieger.n || outlook->colony->arrived) {
        worth_rule_out(worth);
        return;
    }
    worth_gain(worth, MOTIVE_EXPAND, -estimates->holding, FIXED_ONE);
    worth_gain(worth, MOTIVE_MONEY, -colony_surplus(outlook->colony) * concerns->horizon,
               concerns->thrift);
    EACH_CHOICE(Good, good)
        worth_gain(worth, MOTIVE_SUPPLY, -lode_income(state, outlook->id, good),
                   FIXED(concerns->horizon));
    if (nova_phase(state, body_get(state, outlook->id)->system) == NOVA_STIRRING)
        worth_gain(worth, MOTIVE_SUPPORT,
                   fixed_mul(millions(outlook->planet->population), estimates->rescue),
                   nova_deaths(state, outlook->id));
}
