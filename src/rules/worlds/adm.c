#include "rules/worlds/adm.h"

#include "rules/court/office.h"
#include "rules/realm/house.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/industry.h"

CapitalRank planet_capital_rank(const State *state, PlanetId planet)
{
    if (SAME(house_get(state, planet_get(state, planet)->holder)->capital, planet))
        return CAPITAL_OF_HOUSE;
    return SAME(colony_at(state, planet)->province, planet) ? CAPITAL_OF_PROVINCE
                                                            : CAPITAL_OF_NOTHING;
}

Fixed planet_adm(const State *state, PlanetId planet, Breakdown *why)
{
    const Government *government = &content_at(state, planet)->government;
    Tally adm = tally_begin(why, TERM_BASE, government->base_adm);
    tally_add(&adm, TERM_SIZE, government->adm_per_class * body_get(state, planet)->size_class);
    tally_add(&adm, TERM_CLERKS,
              fixed_sqrt(millions(industry_staff(state, planet, PROFESSION_CLERK))) /
                  government->clerk_divisor);
    tally_add(&adm, TERM_VICEROY_SKILL,
              government->adm_per_skill * viceroy_skill(state, planet, SKILL_ADMINISTRATION));
    if (SAME(colony_at(state, planet)->province, planet))
        tally_add(&adm, TERM_PROVINCIAL_CAPITAL, government->seat_adm);
    if (planet_capital_rank(state, planet) == CAPITAL_OF_HOUSE)
        tally_add(&adm, TERM_CAPITAL, government->capital_adm);
    tally_effects(&adm, state, planet, STAT_ADM);
    return tally_end(&adm, FIXED_ONE, FIXED(1000));
}

int planet_adm_total(const State *state, PlanetId planet)
{
    return (int)fixed_round(planet_adm(state, planet, NULL));
}

static int lent_by(PlanetId planet, const PlanetId lender[Tier_COUNT],
                   const int32_t lent[Tier_COUNT])
{
    int adm = 0;
    EACH_CHOICE(Tier, tier)
        adm += SAME(lender[tier], planet) ? lent[tier] : 0;
    return adm;
}

int loan_from(const Loan *loan, PlanetId lender)
{
    return lent_by(lender, loan->lender, loan->lent);
}

int planet_adm_free(const State *state, HouseId house, PlanetId planet)
{
    int left = planet_adm_total(state, planet) - colony_at(state, planet)->adm_held;
    EACH(intent, house_intents(state, house)) {
        const Edict *cancelled =
            intent->kind == ORDER_CANCEL
                ? edict_running(state, house, intent->cancel.edict, intent->cancel.planet)
                : NULL;
        if (cancelled)
            left += lent_by(planet, cancelled->lender, cancelled->lent);
        if (intent->kind == ORDER_ISSUE)
            left -= lent_by(planet, intent->issue.lender, intent->issue.lent);
    }
    return MAX(left, 0);
}

PlanetId house_nearest_capital(const State *state, HouseId house, PlanetId planet)
{
    PlanetId nearest = house_get(state, house)->capital;
    if (!nearest.n)
        return nearest;
    SystemId system = body_get(state, planet)->system;
    Fixed least = system_distance_squared(state, system, body_get(state, nearest)->system);
    EACH(province, province_all(state)) {
        HouseId holder = planet_get(state, province->capital)->holder;
        if (!house_commands(state, house, holder) || house_refusal_chance(state, house, holder))
            continue;
        Fixed distance =
            system_distance_squared(state, system, body_get(state, province->capital)->system);
        if (distance < least) {
            nearest = province->capital;
            least = distance;
        }
    }
    return nearest;
}

Fixed loan_rate(const Government *government, Tier tier)
{
    const Fixed rates[Tier_COUNT] = {FIXED_ONE, government->system_loan, government->province_loan,
                                     government->capital_loan};
    return rates[tier];
}

/* The most populous other world of the system. */
static PlanetId neighbour_of(const State *state, HouseId house, PlanetId source)
{
    PlanetId largest = {0};
    EACH_ID(PlanetId, id, system_planets(state, body_get(state, source)->system)) {
        const Planet *planet = planet_get(state, id);
        if (!SAME(id, source) && house_commands(state, house, planet->holder) &&
            (!largest.n || planet->population > planet_get(state, largest)->population))
            largest = id;
    }
    return largest;
}

static PlanetId lender_at(const State *state, HouseId house, PlanetId source, Tier tier)
{
    switch (tier) {
    case TIER_OWN:
        return source;
    case TIER_SYSTEM:
        return neighbour_of(state, house, source);
    case TIER_PROVINCE:
        return colony_at(state, source)->province;
    case TIER_CAPITAL:
        break;
    }
    return house_get(state, house)->capital;
}

Loan loan_raise(const State *state, HouseId house, PlanetId source, int adm)
{
    const Government *government = &content_for(state, house)->government;
    Loan loan = {0};
    for (Tier tier = TIER_OWN; (int)tier < Tier_COUNT && loan.raised < adm; tier++) {
        PlanetId lender = lender_at(state, house, source, tier);
        if (!lender.n || !house_commands(state, house, planet_get(state, lender)->holder))
            continue;
        Fixed rate = loan_rate(government, tier);
        int spare = planet_adm_free(state, house, lender) - loan_from(&loan, lender);
        int supplied = (int)MIN(FIXED(spare) / rate, adm - loan.raised);
        if (supplied > 0) {
            loan.lender[tier] = lender;
            loan.lent[tier] = (int32_t)fixed_ceiling(supplied * rate);
            loan.raised += supplied;
        }
    }
    return loan;
}
