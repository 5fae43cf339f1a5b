#include "rules/realm/charter.h"

#include "rules/worlds/industry.h"
#include "rules/worlds/market.h"

const Charter *monopoly_over(const State *state, HouseId house, Good good)
{
    for (; house.n && charter_all(state).count; house = house_get(state, house)->liege)
        EACH(charter, charter_between(state, house.n, house.n))
            if (!charter->planet.n && charter->good == good)
                return charter;
    return NULL;
}

const Charter *planet_charter(const State *state, PlanetId planet)
{
    HouseId holder = planet_get(state, planet)->holder;
    EACH(charter, charter_between(state, holder.n, holder.n))
        if (SAME(charter->planet, planet))
            return charter;
    return NULL;
}

bool charter_stands(const State *state, const Charter *charter)
{
    return SAME(house_get(state, charter->holder)->liege, charter->house) &&
           (!charter->planet.n || SAME(planet_get(state, charter->planet)->holder, charter->house));
}

RefusalKind charter_check(const State *state, const Charter *charter)
{
    if (!SAME(house_get(state, charter->holder)->liege, charter->house))
        return REFUSAL_NO_OATH;
    if (!charter_stands(state, charter))
        return REFUSAL_NOT_THEIRS_TO_GIVE;
    return unless(charter->planet.n ? !planet_charter(state, charter->planet)
                                    : !monopoly_over(state, charter->house, charter->good),
                  REFUSAL_CHARTERED);
}

/* What a House and those sworn under it must each buy of other Houses, the monopolist apart. */
static Fixed bought_under(const State *state, HouseId house, const Charter *monopoly)
{
    Fixed lack = -worlds_surplus(state, house_holdings(state, house)).of[monopoly->good];
    Fixed bought = SAME(house, monopoly->holder) ? 0 : MAX(lack, 0);
    EACH(vassal, house_vassals(state, house))
        bought += bought_under(state, *vassal, monopoly);
    return bought;
}

Fixed charter_income(const State *state, const Charter *charter)
{
    const Content *content = content_for(state, charter->house);
    if (charter->planet.n) {
        int64_t merchants = MIN(industry_posts(state, charter->planet, PROFESSION_MERCHANT),
                                planet_get(state, charter->planet)->population);
        Fixed commerce =
            fixed_mul(millions(merchants), content->economy.yields[PROFESSION_MERCHANT]);
        return fixed_mul(
            fixed_mul(commerce,
                      FIXED_ONE + content->commerce.investment + content->commerce.unseen_profit),
            fixed_mul(content->finance.corporate_tax, content->commerce.charter_share));
    }
    Fixed bought = bought_under(state, charter->house, charter);
    return fixed_mul(fixed_mul(bought, content->economy.prices[charter->good]),
                     content->commerce.monopoly_share);
}

Fixed charter_power(const State *state, const Charter *charter)
{
    const Commerce *figures = &content_for(state, charter->house)->commerce;
    Fixed worth = charter->until ? charter->worth : charter_income(state, charter);
    return MIN(fixed_mul(worth, figures->power_per_crown),
               charter->planet.n ? figures->charter_power : figures->monopoly_power);
}
