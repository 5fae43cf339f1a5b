#include "rules/worlds/finance.h"

#include "rules/worlds/building.h"
#include "rules/worlds/industry.h"

static Fixed rate_of(const State *state, PlanetId planet, Fixed customary, Fixed set, Stat stat,
                     Breakdown *why)
{
    Tally rate = tally_begin(why, TERM_CUSTOM, customary);
    tally_add(&rate, TERM_VICEROY_RATE, set - customary);
    tally_effects(&rate, state, planet, stat);
    return tally_end(&rate, 0, FIXED_ONE);
}

Fixed planet_tax_rate(const State *state, PlanetId planet, Breakdown *why)
{
    return rate_of(state, planet, content_at(state, planet)->finance.income_tax,
                   colony_at(state, planet)->income_tax, STAT_TAX_RATE, why);
}

Fixed planet_corporate_tax(const State *state, PlanetId planet, Breakdown *why)
{
    return rate_of(state, planet, content_at(state, planet)->finance.corporate_tax,
                   colony_at(state, planet)->corporate_tax, STAT_CORPORATE_TAX, why);
}

Fixed planet_upkeep(const State *state, PlanetId planet, Breakdown *why)
{
    const Content *content = content_at(state, planet);
    const Colony *colony = colony_at(state, planet);
    Tally upkeep =
        tally_begin(why, TERM_INDUSTRIES,
                    planet_get(state, planet)->development * content->finance.upkeep_per_level);
    EACH_CHOICE(Plot, plot)
        if (colony->structure[plot].n)
            tally_apply(&upkeep,
                        (Term){TERM_STRUCTURE, colony->structure[plot].n,
                               .amount = structure_get(content, colony->structure[plot])->upkeep});
    tally_scale(&upkeep, TERM_TECTONICS,
                content->works.tectonic_upkeep[body_get(state, planet)->tectonics]);
    tally_effects(&upkeep, state, planet, STAT_UPKEEP);
    return tally_end(&upkeep, 0, AMOUNT_LIMIT);
}

Fixed planet_graft(const State *state, PlanetId planet, Breakdown *why)
{
    return planet_share(state, planet, 0, STAT_GRAFT, why);
}

Fixed planet_earnings(const State *state, PlanetId planet)
{
    return fixed_mul(millions(planet_get(state, planet)->population),
                     colony_at(state, planet)->wage);
}

Budget planet_budget(const State *state, PlanetId planet)
{
    const Finance *finance = &content_at(state, planet)->finance;
    const Colony *colony = colony_at(state, planet);
    Fixed people = millions(planet_get(state, planet)->population);
    Budget budget = {
        .earnings = planet_earnings(state, planet),
        .profits =
            planet_commerce(state, planet, NULL) + fixed_mul(colony->built, finance->point_value),
    };
    Fixed *entries = budget.entries;
    entries[ENTRY_INCOME_TAX] = fixed_mul(budget.earnings, planet_tax_rate(state, planet, NULL));
    entries[ENTRY_CORPORATE_TAX] =
        fixed_mul(budget.profits, planet_corporate_tax(state, planet, NULL));
    entries[ENTRY_ARMS] = fixed_mul(
        fixed_mul(colony->built, planet_arms_share(state, planet, NULL)), finance->arms_price);
    entries[ENTRY_LAND] = fixed_mul(fixed_mul(millions(colony->arrived), finance->land_price),
                                    planet_frontier(state, planet));
    entries[ENTRY_SERVICES] = -fixed_mul(people, finance->services);
    entries[ENTRY_UPKEEP] = -planet_upkeep(state, planet, NULL);
    entries[ENTRY_GRAFT] = -fixed_mul(entries[ENTRY_INCOME_TAX] + entries[ENTRY_CORPORATE_TAX],
                                      planet_graft(state, planet, NULL));
    return budget;
}

Fixed ledger_total(const Fixed ledger[Entry_COUNT], Breakdown *why)
{
    Tally total = {.why = why};
    EACH_CHOICE(Entry, entry)
        if (ledger[entry])
            tally_apply(&total, (Term){TERM_ENTRY, entry, .amount = ledger[entry]});
    if (why && !why->count)
        tally_add(&total, TERM_BASE, 0);
    return total.value;
}

Fixed planet_revenue(const State *state, PlanetId planet, Breakdown *why)
{
    Budget budget = planet_budget(state, planet);
    return ledger_total(budget.entries, why);
}

Fixed colony_surplus(const Colony *colony)
{
    const Fixed *ledger = colony->ledger;
#define PLUS_ENTRY(constant, key) +ledger[constant]
    return BUDGET_ENTRIES(PLUS_ENTRY) + ledger[ENTRY_EXPORTS] + ledger[ENTRY_IMPORTS] +
           ledger[ENTRY_TOLLS] + ledger[ENTRY_TARIFFS] + ledger[ENTRY_CHARTERS];
}

Fixed colony_cash_reserve(const Finance *finance, const Colony *colony)
{
    return fixed_mul(-colony->ledger[ENTRY_SERVICES] - colony->ledger[ENTRY_UPKEEP],
                     finance->cash_months);
}
