#include "ai/concerns.h"

#include "rules/court/opinion.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/war/combat.h"
#include "rules/war/muster.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"
#include "rules/worlds/trouble.h"

/* The most months that the AI looks ahead, and the people of a world that needs no nursing. */
enum { HORIZON = 72, GROWN_MILLIONS = 40 };

static Fixed raid_risk(const State *state, HouseId house)
{
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    if (!season.gale.n || season.start < month + 4 || season.start > month + 12)
        return 0;
    if (house_get(state, house)->liege.n)
        return PERCENT(25); /* a vassal cannot count its sovereign's muster */
    Fixed odds =
        strength_odds(gale_host(state, season.gale, house), house_muster(state, house, NULL));
    return fixed_mul(odds, odds);
}

static Fixed need_met_or_not(const Colony *colony, Good good)
{
    return fixed_div(colony->used[good], MAX(FIXED_ONE - colony->shortage[good], PERCENT(10)));
}

static void reckon_lack(Concerns *concerns)
{
    Fixed made[Good_COUNT] = {0}, needed[Good_COUNT] = {0};
    EACH(planet, house_domain(concerns->state, concerns->house)) {
        const Colony *colony = colony_at(concerns->state, *planet);
        EACH_CHOICE(Good, good) {
            made[good] += colony->made[good];
            needed[good] += need_met_or_not(colony, good);
        }
    }
    EACH_CHOICE(Good, good) {
        Fixed wanted = fixed_mul(needed[good], good == GOOD_RARE ? FIXED_ONE : PERCENT(104));
        concerns->lack[good] = fixed_div(MAX(wanted - made[good], 0), wanted);
    }
}

Fixed loyalty_worth(const Concerns *concerns, HouseId vassal)
{
    const int months_remembered = 30;
    Fixed heading = house_loyalty_target(concerns->state, vassal, NULL);
    Fixed hoped = MIN(concerns->state->content->court.vote_whole,
                      house_loyalty_ceiling(concerns->state, vassal));
    Fixed urgency = CLAMP(fixed_div(hoped - heading, PERCENT(30)), PERCENT(20), FIXED(3));
    return fixed_mul(house_get(concerns->state, vassal)->power, urgency) * 2 *
           MIN(months_remembered, concerns->horizon);
}

Concerns concerns_of(const Snapshot *snapshot, Temper temper)
{
    const State *state = &snapshot->state;
    const Game *game = state_game(state);
    const House *house = house_get(state, snapshot->viewer);
    Fixed comfortable = FIXED(800 + 200 * house_holdings(state, snapshot->viewer).count);
    Fixed want = fixed_div(comfortable, house->treasury + 1);
    int remaining = game->length > game->month ? game->length - game->month : HORIZON;
    Concerns concerns = {
        .state = state,
        .house = snapshot->viewer,
        .is_sovereign = !house->liege.n,
        .thrift = fixed_clamp(fixed_mul(want, MIN(want, FIXED_ONE)), PERCENT(6), PERCENT(130)),
        .temper = temper,
        .love = fixed_mul(house->liege.n ? PERCENT(15) : PERCENT(70), FIXED_ONE + temper.love),
        .raid_risk = raid_risk(state, snapshot->viewer),
        .people = millions(house_population(state, snapshot->viewer)),
        .stride = house->liege.n && !house_is_played(house) ? 3 : 1,
        .horizon = MIN(remaining, HORIZON),
    };
    EACH(planet, house_holdings(state, snapshot->viewer))
        concerns.young_worlds +=
            millions(planet_get(state, *planet)->population) < FIXED(GROWN_MILLIONS);
    EACH(vassal, house_vassals(state, snapshot->viewer))
        concerns.vassals += loyalty_worth(&concerns, *vassal);
    reckon_lack(&concerns);
    return concerns;
}

bool concerns_turn_to(const Concerns *concerns, int n)
{
    return (state_game(concerns->state)->month / concerns->stride + n) % 3 == 0;
}

static void weigh_goods(Outlook *outlook, const Content *content)
{
    const Colony *colony = outlook->colony;
    const Fixed pains[Good_COUNT] = {[GOOD_FOOD] = -content->people.hunger,
                                     [GOOD_ENERGY] = -content->people.blackouts,
                                     [GOOD_BASIC] = -content->people.decay,
                                     [GOOD_HEAVY] = -content->people.decay,
                                     [GOOD_RARE] = PERCENT(2)};
    Lever *ore = &outlook->levers[STAT_MINING];
    *ore = (Lever){FIXED_ONE, .motive = MOTIVE_SUPPLY};
    EACH_CHOICE(Good, good) {
        Fixed need = MAX(need_met_or_not(colony, good), PERCENT(1));
        Fixed want = good == GOOD_FOOD ? outlook->hunger : colony->shortage[good];
        Fixed urgency = MIN(want * 5 + outlook->concerns->lack[good], FIXED_ONE);
        /* What nobody lacks finds few buyers. */
        Fixed price =
            fixed_mul(content->economy.prices[good], MIN(PERCENT(25) + urgency * 3, FIXED_ONE));
        Lever made = {colony->made[good], fixed_mul(outlook->kept, price),
                      fixed_muldiv(outlook->love, fixed_mul(pains[good], urgency), need),
                      good == GOOD_FOOD && want ? MOTIVE_HUNGER : MOTIVE_SUPPLY};
        outlook->levers[good_output_stat(good)] = made;
        outlook->levers[good_need_stat(good)] =
            (Lever){need, -made.money / 4, -made.felt, made.motive};
        if (good_is_material(good)) {
            ore->money += fixed_mul(made.level, made.money);
            ore->felt += fixed_mul(made.level, made.felt);
        }
    }
}

static Fixed rough_output(const Outlook *outlook, const Content *content, Profession profession)
{
    return fixed_mul(millions(outlook->colony->workers[profession]),
                     content->economy.yields[profession]);
}

static void weigh_money(Outlook *outlook, const Content *content)
{
    const Colony *colony = outlook->colony;
    Lever *levers = outlook->levers;
    Fixed kept = outlook->kept, commerce = rough_output(outlook, content, PROFESSION_MERCHANT);
    Fixed taxes = colony->ledger[ENTRY_INCOME_TAX] + colony->ledger[ENTRY_CORPORATE_TAX];
    Fixed earnings = fixed_mul(millions(outlook->planet->population), colony->wage);
    levers[STAT_TAX_RATE] =
        (Lever){colony->income_tax, fixed_mul(kept, earnings),
                fixed_mul(outlook->love, content->people.taxes), MOTIVE_SUPPORT};
    levers[STAT_CORPORATE_TAX] = (Lever){colony->corporate_tax, fixed_mul(kept, commerce)};
    levers[STAT_COMMERCE] = (Lever){commerce, fixed_mul(kept, colony->corporate_tax)};
    levers[STAT_SCIENCE] =
        (Lever){rough_output(outlook, content, PROFESSION_SCHOLAR), MAX(kept, PERCENT(60))};
    levers[STAT_UPKEEP] = (Lever){-colony->ledger[ENTRY_UPKEEP], -kept};
    levers[STAT_GRAFT] =
        (Lever){fixed_div(-colony->ledger[ENTRY_GRAFT], taxes), -fixed_mul(kept, taxes)};
    levers[STAT_TOLL] = (Lever){
        FIXED_ONE, 0, fixed_mul(kept, MAX(colony->ledger[ENTRY_TOLLS], 0)) / 2, MOTIVE_MONEY};
    levers[STAT_ARMS_SHARE] =
        (Lever){content->works.arms_share,
                fixed_mul(fixed_mul(kept, colony->built), content->finance.arms_price) / 2};
    levers[STAT_UNREST_TARGET].money =
        -fixed_mul(fixed_mul(kept, taxes), content->economy.strike_loss);
}

static void weigh_life(Outlook *outlook, const Content *content)
{
    const Concerns *concerns = outlook->concerns;
    const State *state = concerns->state;
    const Colony *colony = outlook->colony;
    Lever *levers = outlook->levers;
    Fixed love = outlook->love, cramped = outlook->crowding + outlook->unemployment;
    Fixed people = fixed_mul(outlook->kept, millions(outlook->planet->population));
    int64_t vacant = MIN(colony->safe_population, planet_posts(state, outlook->id)) -
                     outlook->planet->population;
    bool imports_food = colony->made[GOOD_FOOD] < colony->used[GOOD_FOOD];

    levers[STAT_SUPPORT_TARGET] = (Lever){outlook->planet->support, 0, love, MOTIVE_SUPPORT};
    levers[STAT_VICEROY_SUPPORT_TARGET] =
        (Lever){colony->viceroy_support, 0, -love / 8, MOTIVE_SUPPORT};
    levers[STAT_UNREST_TARGET] =
        (Lever){colony->unrest, 0, -fixed_mul(love, MAX(colony->unrest - PERCENT(35), 0) * 4),
                MOTIVE_UNREST};
    levers[STAT_ADM] = (Lever){FIXED(5), fixed_muldiv(outlook->kept, colony->adm_held, 12)};
    levers[STAT_PACE] = (Lever){FIXED_ONE, 0, love / 50, MOTIVE_SUPPORT};
    levers[STAT_DESIRABILITY] = (Lever){
        PERCENT(50), 0,
        vacant > outlook->planet->population ? fixed_mul(outlook->kept, millions(vacant)) : 0,
        MOTIVE_JOBS};
    levers[STAT_EMIGRATION] = (Lever){FIXED_ONE, 0, fixed_mul(love, cramped) / 8, MOTIVE_CROWDING};
    levers[STAT_GROWTH] = (Lever){content->people.births, cramped ? 0 : people * 6};
    levers[STAT_BUILDING] =
        (Lever){colony->built, outlook->kept / 8, fixed_muldiv(love, cramped / 2, colony->built),
                outlook->crowding > outlook->unemployment ? MOTIVE_CROWDING : MOTIVE_JOBS};
    levers[STAT_INFRASTRUCTURE_SHARE] =
        (Lever){content->works.infrastructure_share, 0,
                fixed_mul(love, outlook->crowding - outlook->unemployment) / 2, MOTIVE_CROWDING};
    levers[STAT_CONVOYS] = (Lever){
        FIXED_ONE, 0, colony->embargo.n ? fixed_mul(love, outlook->hunger) : 0, MOTIVE_TRADE};
    levers[STAT_RESERVE] =
        (Lever){content->economy.reserve_months, 0,
                imports_food ? fixed_mul(love, concerns->raid_risk) / 50 : 0, MOTIVE_GALE};
    levers[STAT_BIO_CHANGE] = (Lever){0, people / 40, love / 100, MOTIVE_SUPPORT};
    levers[STAT_DEFENCE] =
        (Lever){PERCENT(20), 0, fixed_mul(love, concerns->raid_risk) / 2, MOTIVE_GALE};
    levers[STAT_BATTERIES] = (Lever){
        0, 0,
        SAME(house_get(state, concerns->house)->capital, outlook->id) ? concerns->raid_risk * 4 : 0,
        MOTIVE_GALE};
    levers[STAT_DEVELOPMENT_CAP] = (Lever){FIXED(outlook->planet->development_cap), 0,
                                           fixed_mul(love, outlook->unemployment) / 4, MOTIVE_JOBS};
}

Outlook outlook_of(const Concerns *concerns, PlanetId id)
{
    const State *state = concerns->state;
    const Planet *planet = planet_get(state, id);
    Outlook outlook = {concerns, id, planet};
    if (!planet->holder.n)
        return outlook;
    const Content *content = content_at(state, id);
    const People *people = &content->people;
    const Colony *colony = outlook.colony = colony_at(state, id);

    /* Even a handful of people hold a world that could be lost. */
    Fixed urgency =
        CLAMP(fixed_div(state->content->court.vote_whole - planet->support, PERCENT(36)),
              PERCENT(5), FIXED(3));
    Fixed weight = millions(planet->population) + fixed_mul(FIXED(150), colony->unrest);
    outlook.love = fixed_mul(fixed_mul(weight, concerns->love), urgency);
    outlook.kept =
        fixed_mul(SAME(planet->holder, concerns->house) ? FIXED_ONE
                                                        : house_get(state, planet->holder)->tribute,
                  concerns->thrift);

    int food_months = colony_food_months(colony);
    outlook.hunger =
        MAX(colony->shortage[GOOD_FOOD], food_months >= 0 && food_months < 3 ? PERCENT(15) : 0);
    outlook.crowding = planet_crowding(state, id);
    outlook.unemployment = planet_unemployment(state, id);

    /* People about to run out of patience count as having done so. */
    int neglect = state_game(state)->month + 6 - colony->tended - people->patience;
    outlook.neglect = fixed_muldiv(-people->neglect, CLAMP(neglect, 0, people->neglect_months),
                                   people->neglect_months);
    weigh_life(&outlook, content);
    weigh_goods(&outlook, content);
    weigh_money(&outlook, content);
    return outlook;
}
