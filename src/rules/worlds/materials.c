#include "rules/worlds/materials.h"

Fixed colony_spare(const Colony *colony, Good good)
{
    return MAX(colony->stock[good] - colony->needed[good], 0);
}

Fixed house_spare(const State *state, HouseId house, Good good)
{
    Fixed spare = 0;
    EACH(id, house_holdings(state, house))
        spare += colony_spare(colony_at(state, *id), good);
    return spare;
}

Provision house_provision(const State *state, HouseId house, const Bill *bill)
{
    Provision provision = {FIXED_ONE};
    EACH_CHOICE(Good, good) {
        if (!bill->of[good])
            continue;
        Fixed share = fixed_div(house_spare(state, house, good), bill->of[good]);
        provision = share < provision.share ? (Provision){share, good} : provision;
    }
    return provision;
}

static Bill bill_for(const Fixed amounts[Good_COUNT], Fixed times)
{
    Bill bill;
    EACH_CHOICE(Good, good)
        bill.of[good] = fixed_mul(amounts[good], times);
    return bill;
}

Bill ships_bill(const State *state, HouseId house, Fixed crowns)
{
    return bill_for(content_for(state, house)->war.ship_materials, crowns / 100);
}

Bill project_bill(const State *state, HouseId house, ProjectKindId kind, Fixed share)
{
    return bill_for(project_kind_get(content_for(state, house), kind)->materials, share);
}

void tally_provision(Tally *pace, const State *state, HouseId house, const Bill *bill)
{
    Provision provision = house_provision(state, house, bill);
    tally_apply(pace,
                (Term){TERM_WANT_OF, (int32_t)provision.scarcest, .operation = OPERATION_SCALE,
                       .amount = MAX(provision.share, content_for(state, house)->economy.scrap)});
}

static Tally yards_of(const State *state, HouseId house, Breakdown *why)
{
    const War *war = &content_for(state, house)->war;
    Fixed points = 0;
    EACH(id, house_holdings(state, house))
        points += fixed_mul(colony_at(state, *id)->built, war->yard_share);
    Tally yards = tally_begin(why, TERM_BASE, war->least_launches);
    tally_add_for(&yards, TERM_YARDS, points, fixed_muldiv(points, FIXED(100), war->ship_points));
    return yards;
}

static Fixed provided(Tally yards, const State *state, HouseId house)
{
    Bill bill = ships_bill(state, house, yards.value);
    tally_provision(&yards, state, house, &bill);
    return yards.value;
}

Fixed house_yards(const State *state, HouseId house, Breakdown *why)
{
    return provided(yards_of(state, house, why), state, house);
}

Fixed force_launches(const State *state, ForceId force, Breakdown *why)
{
    HouseId house = force_get(state, force)->house;
    int building = 1;
    EACH(other, house_forces(state, house))
        building += !SAME(*other, force) && force_get(state, *other)->ordered;
    Tally yards = yards_of(state, house, why);
    tally_scale(&yards, TERM_SHARED_YARDS, FIXED_ONE / building);
    tally_end(&yards, 0, content_for(state, house)->war.launches);
    return provided(yards, state, house);
}
