#include "ai/concerns.h"

#include "base/hash.h"
#include "rules/court/opinion.h"
#include "rules/realm/aim.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/war/combat.h"
#include "rules/war/muster.h"
#include "rules/worlds/building.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/market.h"
#include "rules/worlds/people.h"
#include "rules/worlds/readiness.h"
#include "rules/worlds/trouble.h"

static Fixed raid_risk(const State *state, HouseId house)
{
    const AiPriorities *policy = &content_for(state, house)->ai_priorities;
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    if (!season.gale.n || season.start < month + policy->raid_until ||
        season.start > month + policy->raid_from)
        return 0;
    if (house_get(state, house)->liege.n)
        return policy->vassal_raid_risk; /* a vassal cannot count its sovereign's muster */
    Fixed odds =
        strength_odds(gale_host(state, season.gale, house), house_muster(state, house, NULL));
    return fixed_mul(odds, odds);
}

/* The prices at its capital tell it what is wanting. */
static void reckon_lack(Concerns *concerns)
{
    const State *state = concerns->state;
    const Content *content = concerns->content;
    PlanetId capital = house_get(state, concerns->house)->capital;
    for (Good good = 0; capital.n && good < (Good)Good_COUNT; good++) {
        Fixed dearness =
            fixed_div(planet_price(state, capital, good), content->economy.prices[good]);
        concerns->lack[good] =
            CLAMP((dearness - content->ai_priorities.supply_margin) / 2, 0, FIXED_ONE);
    }
}

Fixed standing_worth(const Concerns *concerns)
{
    const AiDiet *policy = &concerns->content->ai_diet;
    const House *house = house_get(concerns->state, concerns->house);
    return fixed_mul(fixed_mul(house->power, FIXED_ONE + concerns->temper.standing),
                     policy->standing + fixed_mul(policy->candidate_standing, house->votes));
}

Fixed loyalty_worth(const Concerns *concerns, HouseId vassal)
{
    const AiPriorities *policy = &concerns->content->ai_priorities;
    Fixed heading = house_loyalty_target(concerns->state, vassal, NULL);
    Fixed hoped = MIN(policy->hoped, house_loyalty_ceiling(concerns->state, vassal));
    Fixed urgency = CLAMP(fixed_div(hoped - heading, policy->loyalty_gap),
                          policy->least_loyalty_urgency, policy->most_urgency);
    return fixed_mul(fixed_mul(house_get(concerns->state, vassal)->power, urgency),
                     policy->loyalty_worth * MIN(policy->loyalty_months, concerns->horizon));
}

Fixed support_worth(const Concerns *concerns, PlanetId id)
{
    const AiPriorities *policy = &concerns->content->ai_priorities;
    const State *state = concerns->state;
    const Planet *planet = planet_get(state, id);
    Fixed urgency = CLAMP(fixed_div(policy->hoped - planet->support, policy->support_gap),
                          policy->least_support_urgency, policy->most_urgency);
    /* Even a handful of people hold a world that could be lost. */
    Fixed weight = millions(planet->population) +
                   fixed_mul(policy->unrest_weight, colony_at(state, id)->unrest);
    return fixed_mul(fixed_mul(weight, concerns->love), urgency);
}

/* A duke courts the people for its sovereign's sake, as far as it is loyal. */
static Fixed love_of(const State *state, HouseId id)
{
    const AiPriorities *policy = &content_for(state, id)->ai_priorities;
    const House *house = house_get(state, id);
    if (!house->liege.n)
        return policy->sovereign_love;
    return fixed_toward(policy->vassal_love, policy->sovereign_love,
                        house_vassals(state, id).count ? house->loyalty : 0);
}

/* Nothing, until the deciding Diet is near, to all but one who plans for it from the first. */
static Fixed vote_worth(const Concerns *concerns)
{
    const State *state = concerns->state;
    const AiDiet *policy = &concerns->content->ai_diet;
    const House *house = house_get(state, concerns->house);
    if (!house_is_candidate(state, concerns->house))
        return 0;
    bool is_near =
        state_game(state)->month + policy->courting_months >= gale_calendar_end(state) &&
        house->votes + concerns->content->ai_diplomacy.canvass_within > diet_majority(state);
    return fixed_mul(fixed_mul(house->power, policy->votes),
                     (is_near ? FIXED_ONE : 0) + concerns->temper.votes);
}

Concerns concerns_of(const Snapshot *snapshot, Temper temper)
{
    const State *state = &snapshot->state;
    const Content *content = content_for(state, snapshot->viewer);
    const AiPriorities *policy = &content->ai_priorities;
    const Game *game = state_game(state);
    const House *house = house_get(state, snapshot->viewer);
    Fixed comfortable = policy->comfortable + policy->comfortable_per_holding *
                                                  house_holdings(state, snapshot->viewer).count;
    Fixed want = fixed_div(comfortable, house->treasury + 1), care = FIXED_ONE + temper.thrift;
    int remaining = game->length > game->month ? game->length - game->month : policy->horizon;
    Concerns concerns = {
        .state = state,
        .content = content,
        .house = snapshot->viewer,
        .is_sovereign = !house->liege.n,
        .thrift = fixed_mul(care, fixed_clamp(fixed_mul(want, MIN(want, FIXED_ONE)),
                                              policy->least_thrift, policy->most_thrift)),
        .temper = temper,
        .love = fixed_mul(love_of(state, snapshot->viewer), FIXED_ONE + temper.love),
        .raid_risk = raid_risk(state, snapshot->viewer),
        .people = millions(house_population(state, snapshot->viewer)),
        .stride =
            house->liege.n && !house_is_played(house) ? content->ai_planning.vassal_months : 1,
        .horizon = MIN(remaining, policy->horizon),
    };
    EACH(planet, house_holdings(state, snapshot->viewer))
        concerns.young_worlds +=
            millions(planet_get(state, *planet)->population) < content->ai_expansion.grown_world;
    EACH(vassal, house_vassals(state, snapshot->viewer))
        concerns.vassals += loyalty_worth(&concerns, *vassal);
    EACH(aim, aim_between(state, snapshot->viewer.n, snapshot->viewer.n))
        if (aim->status == AIM_HELD && concerns.aims.count < AIM_LIMIT &&
            aim_share_done(state, aim) < FIXED_ONE)
            concerns.aims.items[concerns.aims.count++] = aim;
    GaleSeason season = gale_season(state, game->month);
    concerns.minds_stores = season.gale.n && season.start >= game->month + policy->raid_until &&
                            season.start <= game->month + policy->stores_from;
    concerns.vote_worth = vote_worth(&concerns);
    if (concerns.vote_worth)
        concerns.poll = poll_take(state, snapshot->viewer);
    reckon_lack(&concerns);
    return concerns;
}

bool concerns_turn_to(const Concerns *concerns, int n)
{
    int counsels = state_game(concerns->state)->month / concerns->stride;
    return concerns->temper.is_thorough ||
           (counsels + n) % concerns->content->ai_planning.review_turns == 0;
}

/* Scrambled, so that a House that looks up only every few months still comes to them all. */
int concerns_pick(const Concerns *concerns, int count)
{
    return (int)(hash_number((uint64_t)concerns->house.n, state_game(concerns->state)->month) %
                 (uint64_t)count);
}

int concerns_sample(const Concerns *concerns, int count, int usual)
{
    const int thoroughness = 10;
    return MIN(count, concerns->temper.is_thorough ? thoroughness * usual : usual);
}

bool concerns_canvass(const Concerns *concerns)
{
    return state_game(concerns->state)->month + concerns->content->ai_diplomacy.canvass_months >=
           gale_calendar_end(concerns->state);
}

static void weigh_goods(Outlook *outlook, const Content *content)
{
    const AiEstimates *estimates = &outlook->concerns->content->ai_estimates;
    const Colony *colony = outlook->colony;
    const Fixed pains[Good_COUNT] = {[GOOD_FOOD] = -content->people.hunger,
                                     [GOOD_ENERGY] = -content->people.blackouts,
                                     [GOOD_BASIC] = -content->people.decay,
                                     [GOOD_HEAVY] = -content->people.decay,
                                     [GOOD_RARE] = estimates->rare_support};
    Lever *ore = &outlook->levers[STAT_MINING];
    *ore = (Lever){FIXED_ONE, .motive = MOTIVE_SUPPLY};
    EACH_CHOICE(Good, good) {
        Fixed need = MAX(colony->needed[good], PERCENT(1));
        Fixed want = good == GOOD_FOOD ? outlook->hunger : colony->shortage[good];
        Fixed urgency = MIN(fixed_mul(want, estimates->shortage_urgency), FIXED_ONE);
        /* What nobody lacks finds few buyers. */
        Fixed fetched = estimates->surplus_price +
                        fixed_mul(urgency + outlook->concerns->lack[good], estimates->urgent_price);
        bool goes_to_waste = colony->spoiled[good] > 0;
        Fixed price = fixed_mul(planet_price(outlook->concerns->state, outlook->id, good),
                                goes_to_waste ? MIN(fetched, FIXED_ONE) : FIXED_ONE);
        Lever made = {colony->made[good], fixed_mul(outlook->kept, price),
                      fixed_muldiv(outlook->love, fixed_mul(pains[good], urgency), need),
                      good == GOOD_FOOD && want ? MOTIVE_HUNGER : MOTIVE_SUPPLY};
        outlook->levers[good_output_stat(good)] = made;
        /* What it has over relieves the rest of the realm. */
        if (colony->made[good] > need && !goes_to_waste)
            outlook->levers[good_output_stat(good)].felt += fixed_mul(
                fixed_mul(price, content->commerce.relief), outlook->concerns->lack[good]);
        outlook->levers[good_need_stat(good)] = (Lever){
            need, -fixed_mul_trunc(made.money, estimates->saved_goods), -made.felt, made.motive};
        bool is_crowded =
            good_is_scarce(good) && colony->made[GOOD_BASIC] > content->economy.seams / 2;
        if (good_is_material(good) && !is_crowded) {
            ore->money += fixed_mul(made.level, made.money);
            ore->felt += fixed_mul(made.level, outlook->levers[good_output_stat(good)].felt);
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
    const AiEstimates *estimates = &outlook->concerns->content->ai_estimates;
    const Colony *colony = outlook->colony;
    Lever *levers = outlook->levers;
    Fixed kept = outlook->kept, commerce = rough_output(outlook, content, PROFESSION_MERCHANT);
    Fixed taxes = colony->ledger[ENTRY_INCOME_TAX] + colony->ledger[ENTRY_CORPORATE_TAX];
    Fixed earnings = planet_earnings(outlook->concerns->state, outlook->id);
    Fixed tolls = fixed_mul(kept, MAX(colony->ledger[ENTRY_TOLLS], 0));
    Fixed arms = fixed_mul(fixed_mul(kept, colony->built), content->finance.arms_price);
    levers[STAT_TAX_RATE] =
        (Lever){colony->income_tax, fixed_mul(kept, earnings),
                fixed_mul(outlook->love, content->people.taxes), MOTIVE_SUPPORT};
    levers[STAT_CORPORATE_TAX] = (Lever){colony->corporate_tax, fixed_mul(kept, commerce)};
    levers[STAT_COMMERCE] = (Lever){commerce, fixed_mul(kept, colony->corporate_tax)};
    levers[STAT_SCIENCE] = (Lever){rough_output(outlook, content, PROFESSION_SCHOLAR),
                                   MAX(kept, estimates->least_science)};
    levers[STAT_UPKEEP] = (Lever){-colony->ledger[ENTRY_UPKEEP], -kept};
    levers[STAT_GRAFT] =
        (Lever){fixed_div(-colony->ledger[ENTRY_GRAFT], taxes), -fixed_mul(kept, taxes)};
    levers[STAT_TOLL] =
        (Lever){FIXED_ONE, 0, fixed_mul_trunc(tolls, estimates->tolls), MOTIVE_MONEY};
    levers[STAT_ARMS_SHARE] =
        (Lever){content->works.arms_share, fixed_mul_trunc(arms, estimates->arms)};
    levers[STAT_UNREST_TARGET].money =
        -fixed_mul(fixed_mul(kept, taxes), content->economy.strike_loss);
}

static void weigh_government(Outlook *outlook)
{
    const AiEstimates *estimates = &outlook->concerns->content->ai_estimates;
    const Colony *colony = outlook->colony;
    Lever *levers = outlook->levers;
    Fixed love = outlook->love;
    Fixed disorder =
        fixed_mul(MAX(colony->unrest - estimates->calm_below, 0), estimates->unrest_harm);
    levers[STAT_SUPPORT_TARGET] = (Lever){outlook->planet->support, 0, love, MOTIVE_SUPPORT};
    levers[STAT_VICEROY_SUPPORT_TARGET] =
        (Lever){colony->viceroy_support, 0, -fixed_mul_trunc(love, estimates->viceroy_rivalry),
                MOTIVE_SUPPORT};
    levers[STAT_UNREST_TARGET] =
        (Lever){colony->unrest, 0, -fixed_mul(love, disorder), MOTIVE_UNREST};
    levers[STAT_ADM] = (Lever){estimates->usual_adm,
                               fixed_muldiv(outlook->kept, colony->adm_held, estimates->busy_adm)};
    levers[STAT_PACE] =
        (Lever){FIXED_ONE, 0, fixed_mul_trunc(love, estimates->pace), MOTIVE_SUPPORT};
}

static void weigh_growth(Outlook *outlook, const Content *content)
{
    const AiEstimates *estimates = &outlook->concerns->content->ai_estimates;
    const Planet *planet = outlook->planet;
    Lever *levers = outlook->levers;
    Fixed love = outlook->love, kept = outlook->kept, built = outlook->colony->built;
    Fixed crowding = outlook->crowding, idle = outlook->unemployment, cramped = crowding + idle;
    Fixed buildable = planet->development < planet->development_cap ? cramped : crowding;
    Fixed people = fixed_mul(kept, millions(planet->population));
    int64_t vacant = planet_capacity(outlook->concerns->state, outlook->id) - planet->population;

    levers[STAT_DESIRABILITY] =
        (Lever){estimates->usual_desirability, 0,
                vacant > planet->population ? fixed_mul(kept, millions(vacant)) : 0, MOTIVE_JOBS};
    levers[STAT_EMIGRATION] =
        (Lever){FIXED_ONE, 0, fixed_mul_trunc(fixed_mul(love, cramped), estimates->emigration),
                MOTIVE_CROWDING};
    /* Births are wanted while there are levels left to build for them. */
    bool has_future = planet->development_cap - planet->development > planet->development / 5 &&
                      cramped < estimates->roomy_below;
    levers[STAT_GROWTH] = (Lever){
        content->people.births, 0,
        has_future ? fixed_mul(fixed_add(people, love), estimates->growth) : 0, MOTIVE_EXPAND};
    levers[STAT_BUILDING] =
        (Lever){built, fixed_mul_trunc(kept, estimates->build_point),
                fixed_muldiv(love, fixed_mul_trunc(buildable, estimates->building_relief), built),
                crowding > idle ? MOTIVE_CROWDING : MOTIVE_JOBS};
    if (outlook->pioneering > levers[STAT_BUILDING].felt) {
        levers[STAT_BUILDING].felt = outlook->pioneering;
        levers[STAT_BUILDING].motive = MOTIVE_EXPAND;
    }
    levers[STAT_INFRASTRUCTURE_SHARE] =
        (Lever){content->works.infrastructure_share, 0,
                fixed_mul_trunc(fixed_mul(love, crowding - idle), estimates->housing_relief),
                MOTIVE_CROWDING};
    levers[STAT_BIO_CHANGE] =
        (Lever){0, fixed_mul_trunc(people, estimates->bio_income),
                fixed_mul_trunc(love, estimates->bio_support), MOTIVE_SUPPORT};
    bool is_full = planet->development + 1 >= planet->development_cap;
    levers[STAT_DEVELOPMENT_CAP] =
        (Lever){FIXED(planet->development_cap), 0,
                fixed_mul_trunc(fixed_mul(love, idle), estimates->development_relief) +
                    (is_full ? estimates->level : 0),
                MOTIVE_JOBS};
}

/* What a month's more of stores is worth, as a Gale nears that would empty them. */
static Fixed stores_worth(const Outlook *outlook)
{
    const Concerns *concerns = outlook->concerns;
    const AiEstimates *estimates = &concerns->content->ai_estimates;
    if (!concerns->minds_stores)
        return 0;
    const Colony *colony = outlook->colony;
    Readiness readiness = planet_readiness(concerns->state, outlook->id);
    Fixed worth = 0;
    EACH_CHOICE(Good, good)
        worth +=
            fixed_mul(estimates->gale_stores[good],
                      CLAMP(readiness.wanted[good] + FIXED_ONE - colony->reserve, 0, FIXED_ONE));
    return fixed_mul(outlook->love, fixed_mul(worth, estimates->reserve));
}

static Fixed want_of(const Concerns *concerns, PlanetId id)
{
    const People *people = &concerns->content->people;
    const Colony *colony = colony_at(concerns->state, id);
    return -fixed_mul(support_worth(concerns, id),
                      fixed_mul(people->hunger, colony->shortage[GOOD_FOOD]) +
                          fixed_mul(people->decay, colony_disrepair(colony)));
}

/* What it is worth in a month to keep a hub open to others. In a shortage, what their worlds do not
 * get is left for its own. */
static Fixed access_worth(const Outlook *outlook)
{
    const Concerns *concerns = outlook->concerns;
    const State *state = concerns->state;
    if (!SAME(outlook->colony->hub, outlook->id) || !SAME(outlook->planet->holder, concerns->house))
        return 0;
    Fixed own_want = 0, harm = 0;
    EACH(id, house_holdings(state, concerns->house))
        own_want += SAME(colony_at(state, *id)->hub, outlook->id) ? want_of(concerns, *id) : 0;
    if (!own_want)
        return 0;
    int64_t others = 0;
    EACH(id, house_domain(state, house_sovereign(state, concerns->house))) {
        const Planet *planet = planet_get(state, *id);
        if (!SAME(colony_at(state, *id)->hub, outlook->id) || SAME(planet->holder, concerns->house))
            continue;
        others += planet->population;
        if (house_commands(state, concerns->house, planet->holder))
            harm -= fixed_mul(support_worth(concerns, *id), concerns->content->people.decay);
    }
    return harm - fixed_muldiv(own_want, others, others + outlook->planet->population);
}

static void weigh_dangers(Outlook *outlook, const Content *content)
{
    const Concerns *concerns = outlook->concerns;
    const AiEstimates *estimates = &concerns->content->ai_estimates;
    const Colony *colony = outlook->colony;
    Lever *levers = outlook->levers;
    Fixed at_risk = fixed_mul(outlook->love, concerns->raid_risk);
    bool is_cut_off = colony->embargo.n || colony->choke.n || state_game(concerns->state)->gale.n;
    bool is_capital = SAME(house_get(concerns->state, concerns->house)->capital, outlook->id);

    levers[STAT_CONVOYS] = (Lever){
        FIXED_ONE, 0,
        is_cut_off ? fixed_mul(outlook->love, outlook->hunger + colony_disrepair(colony) / 10) : 0,
        MOTIVE_TRADE};
    levers[STAT_HUB_ACCESS] = (Lever){FIXED_ONE, 0, access_worth(outlook), MOTIVE_SUPPLY};
    levers[STAT_RESERVE] =
        (Lever){content->economy.reserve_months, 0, stores_worth(outlook), MOTIVE_GALE};
    levers[STAT_DEFENCE] = (Lever){estimates->usual_defence, 0,
                                   fixed_mul_trunc(at_risk, estimates->defence), MOTIVE_GALE};
    levers[STAT_BATTERIES] = (Lever){
        0, 0, is_capital ? fixed_mul(concerns->raid_risk, estimates->batteries) : 0, MOTIVE_GALE};
}

Outlook outlook_of(const Concerns *concerns, PlanetId id)
{
    const State *state = concerns->state;
    const Planet *planet = planet_get(state, id);
    Outlook outlook = {concerns, id, planet};
    if (!planet->holder.n)
        return outlook;
    const Content *content = content_at(state, id);
    const AiPriorities *policy = &concerns->content->ai_priorities;
    const Colony *colony = outlook.colony = colony_at(state, id);

    outlook.love = support_worth(concerns, id);
    outlook.kept =
        fixed_mul(SAME(planet->holder, concerns->house) ? FIXED_ONE
                                                        : house_get(state, planet->holder)->tribute,
                  concerns->thrift);

    int food_months = colony_food_months(colony);
    bool runs_out = food_months >= 0 && food_months < policy->low_food_months;
    outlook.hunger = MAX(colony->shortage[GOOD_FOOD], runs_out ? policy->low_food_hunger : 0);
    outlook.crowding = planet_crowding(state, id);
    outlook.unemployment = planet_unemployment(state, id);

    if (colony->arrived && SAME(planet->holder, concerns->house) && planet_wants_room(state, id))
        outlook.pioneering =
            fixed_mul(planet_frontier(state, id), concerns->content->ai_estimates.frontier_point);

    /* People about to run out of patience count as having done so. */
    outlook.neglect =
        -planet_neglect_felt(state, id, state_game(state)->month + policy->neglect_foresight);
    weigh_government(&outlook);
    weigh_growth(&outlook, content);
    weigh_dangers(&outlook, content);
    weigh_goods(&outlook, content);
    weigh_money(&outlook, content);
    return outlook;
}
