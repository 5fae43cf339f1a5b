#include "ai/appraisal.h"

#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/worlds/economy.h"
#include "rules/worlds/people.h"

/* Rough months for which goodwill is felt, and the most that the AI looks ahead. */
enum { GOODWILL_MONTHS = 40, HORIZON = 72 };

/* The share of earnings that comes from trade, times the tax on it. */
#define REVENUE_FROM_TRADE PERCENT(15)

Fixed worth_total(const Worth *worth)
{
    Fixed total = 0;
    for (Motive motive = 0; motive < MOTIVE_COUNT; motive++)
        total = fixed_add(total, worth->by_motive[motive]);
    return total;
}

Motive worth_motive(const Worth *worth)
{
    Motive chief = 0;
    for (Motive motive = 0; motive < MOTIVE_COUNT; motive++)
        if (worth->by_motive[motive] > worth->by_motive[chief])
            chief = motive;
    return chief;
}

static void gain(Worth *worth, Motive motive, Fixed a, Fixed b)
{
    worth->by_motive[motive] = fixed_add(worth->by_motive[motive], fixed_mul(a, b));
}

static Fixed raid_risk(const State *state, HouseId house)
{
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    if (!season.gale.n || season.start < month + 4 || season.start > month + 12)
        return 0;
    if (house_get(state, house)->liege.n)
        return PERCENT(25); /* a vassal cannot count its sovereign's muster */
    Fixed odds =
        contest_odds(gale_host(state, season.gale, house), house_muster(state, house, NULL));
    return fixed_mul(odds, odds);
}

static void reckon_lack(Concerns *concerns)
{
    const Economy *economy = &content_for(concerns->state, concerns->house)->economy;
    Fixed people = millions(house_population(concerns->state, concerns->house));
    Fixed made[Good_COUNT] = {0};
    EACH(planet, house_domain(concerns->state, concerns->house))
        EACH_CHOICE(Good, good)
            made[good] += planet_get(concerns->state, *planet)->made[good];
    EACH_CHOICE(Good, good) {
        Fixed wanted = fixed_mul(fixed_mul(people, economy->needs[good]), PERCENT(104));
        concerns->lack[good] = fixed_div(MAX(wanted - made[good], 0), wanted);
    }
}

Concerns concerns_of(const Snapshot *snapshot)
{
    const State *state = &snapshot->state;
    const Game *game = state_game(state);
    const House *house = house_get(state, snapshot->viewer);
    Fixed comfortable = FIXED(800 + 200 * house_holdings(state, snapshot->viewer).count);
    int remaining = game->length > game->month ? game->length - game->month : HORIZON;
    Concerns concerns = {
        .state = state,
        .house = snapshot->viewer,
        .is_sovereign = !house->liege.n,
        .thrift =
            fixed_clamp(fixed_div(comfortable, house->treasury + 1), PERCENT(40), PERCENT(130)),
        .love = house->liege.n ? PERCENT(15) : PERCENT(70),
        .raid_risk = raid_risk(state, snapshot->viewer),
        .horizon = MIN(remaining, HORIZON),
    };
    reckon_lack(&concerns);
    return concerns;
}

Outlook outlook_of(const Concerns *concerns, PlanetId id)
{
    const State *state = concerns->state;
    const Planet *planet = planet_get(state, id);
    Outlook outlook = {concerns, id, planet};
    if (!planet->holder.n)
        return outlook;

    const People *people = &content_at(state, id)->people;
    Fixed urgency =
        CLAMP(fixed_div(PERCENT(82) - planet->support, PERCENT(32)), PERCENT(5), FIXED(3));
    /* Even a handful of people hold a world that could be lost. */
    Fixed weight = millions(planet->population) + fixed_mul(FIXED(150), planet->unrest);
    outlook.love = fixed_mul(fixed_mul(weight, concerns->love), urgency);
    int food_months = planet_food_months(planet);
    outlook.hunger =
        MAX(planet->shortage[GOOD_FOOD], food_months >= 0 && food_months < 4 ? PERCENT(15) : 0);
    outlook.farmers = fixed_div(planet_workers(state, id, PROFESSION_FARMER), planet->population);
    outlook.crowding = planet_crowding(state, id);
    /* People about to run out of patience count as having done so. */
    int neglect = state_game(state)->month + 6 - planet->tended - people->patience;
    outlook.neglect = fixed_muldiv(-people->neglect, CLAMP(neglect, 0, people->neglect_months),
                                   people->neglect_months);
    return outlook;
}

static void appraise_effect(Worth *worth, const Outlook *outlook, const Effect *effect, int months)
{
    const Concerns *concerns = outlook->concerns;
    const Planet *planet = outlook->planet;
    const Content *content = content_at(concerns->state, outlook->id);
    Fixed change =
        (effect->operation == OPERATION_SCALE ? effect->amount - FIXED_ONE : effect->amount);
    Fixed lasting = change * MIN(months, concerns->horizon),
          felt = fixed_mul(lasting, outlook->love);
    Fixed kept = SAME(planet->holder, concerns->house) ? FIXED_ONE : content->court.tribute;
    Fixed earnings = fixed_mul(fixed_mul(millions(planet->population), planet->wage),
                               fixed_mul(kept, concerns->thrift));
    switch (effect->stat) {
    case STAT_SUPPORT_TARGET:
        gain(worth, MOTIVE_SUPPORT, felt, FIXED_ONE);
        break;
    case STAT_UNREST_TARGET:
        gain(worth, MOTIVE_UNREST, -felt, MAX(planet->unrest - PERCENT(35), 0) * 4);
        break;
    case STAT_TAX_RATE:
        gain(worth, MOTIVE_MONEY, lasting, earnings);
        gain(worth, MOTIVE_SUPPORT, felt, content->people.taxes);
        break;
    case STAT_COMMERCE:
        gain(worth, MOTIVE_MONEY, lasting, fixed_mul(earnings, REVENUE_FROM_TRADE));
        break;
    case STAT_FOOD_NEED:
        gain(worth, MOTIVE_HUNGER, -felt, MIN(outlook->hunger * 5, FIXED_ONE));
        break;
    case STAT_FARMING:
        /* Better farms free farmers to be merchants, and worse ones take them. */
        gain(worth, MOTIVE_MONEY, lasting, fixed_mul(earnings, outlook->farmers / 3));
        gain(worth, MOTIVE_SUPPLY, felt, concerns->lack[GOOD_FOOD]);
        break;
    case STAT_MINING:
        gain(worth, MOTIVE_SUPPLY, felt,
             MAX(concerns->lack[GOOD_BASIC], concerns->lack[GOOD_HEAVY]));
        break;
    case STAT_BUILDING:
        gain(worth, MOTIVE_CROWDING, felt, outlook->crowding);
        break;
    case STAT_DEFENCE:
        gain(worth, MOTIVE_GALE, felt, concerns->raid_risk / 2);
        break;
    default:
        break;
    }
}

void appraise_effects(Worth *worth, const Outlook *outlook, Effects effects, int months)
{
    EACH(effect, effects)
        if (outlook->planet->holder.n && effect->operation <= OPERATION_SCALE)
            appraise_effect(worth, outlook, effect, months);
}

static void appraise_outcome(Worth *worth, const Outlook *outlook, const Outcome *outcome)
{
    const Concerns *concerns = outlook->concerns;
    const Planet *planet = outlook->planet;
    const Content *content = content_at(concerns->state, outlook->id);
    Fixed felt = fixed_mul(outcome->amount, outlook->love);
    switch (outcome->change) {
    case CHANGE_GOODWILL:
        gain(worth, MOTIVE_SUPPORT, outlook->love * MIN(GOODWILL_MONTHS, concerns->horizon),
             MIN(outcome->amount, content->people.goodwill_limit - planet->goodwill));
        break;
    case CHANGE_FOOD:
        gain(worth, MOTIVE_HUNGER, felt, MIN(outlook->hunger * 6, FIXED(2)));
        break;
    case CHANGE_INFRASTRUCTURE:
        gain(worth, MOTIVE_CROWDING, felt * concerns->horizon, outlook->crowding / 6);
        break;
    case CHANGE_BIO:
        gain(worth, MOTIVE_CROWDING, felt * concerns->horizon, outlook->crowding / 40);
        break;
    case CHANGE_DESIGNATION:
        /* A plan once chosen is kept. */
        if (!planet->designation.n && outcome->designation.n &&
            SAME(planet->holder, concerns->house))
            appraise_effects(worth, outlook,
                             designation_get(content, outcome->designation)->effects,
                             concerns->horizon);
        break;
    default:
        break;
    }
}

/* By its bio rating and, once it has been prospected, its industry and ore. */
static Fixed colony_worth(const Outlook *outlook)
{
    const Body *body = body_get(outlook->concerns->state, outlook->id);
    Fixed worth = FIXED(outlook->planet->bio * outlook->concerns->horizon) / 4;
    if (!IS_KNOWN(body->industry))
        return worth;
    Fixed ore = PERCENT(body->richness[GOOD_BASIC] + body->richness[GOOD_HEAVY]);
    return fixed_mul(worth, (FIXED(2) + body->industry + ore) / 4);
}

static void appraise_outcome_abroad(Worth *worth, const Outlook *outlook, const Outcome *outcome)
{
    bool surveyed = IS_KNOWN(outlook->planet->bio);
    bool prospected = IS_KNOWN(body_get(outlook->concerns->state, outlook->id)->industry);
    bool geologic = fixed_round(outcome->amount) >= SCAN_GEOLOGY;
    if (outcome->change == CHANGE_COLONY && surveyed)
        gain(worth, MOTIVE_EXPAND, colony_worth(outlook), FIXED_ONE);
    else if (outcome->change == CHANGE_SCAN && !surveyed && !geologic)
        gain(worth, MOTIVE_EXPLORE, FIXED(outlook->concerns->horizon), FIXED(3));
    else if (outcome->change == CHANGE_SCAN && surveyed && !prospected && geologic)
        gain(worth, MOTIVE_EXPAND, colony_worth(outlook), PERCENT(10));
}

void appraise_outcomes(Worth *worth, const Outlook *outlook, Outcomes outcomes)
{
    EACH(outcome, outcomes) {
        if (outlook->planet->holder.n)
            appraise_outcome(worth, outlook, outcome);
        else
            appraise_outcome_abroad(worth, outlook, outcome);
    }
}

void appraise_attention(Worth *worth, const Outlook *outlook)
{
    if (outlook->concerns->is_sovereign)
        gain(worth, MOTIVE_NEGLECT, outlook->love * 18, outlook->neglect);
}

void appraise_cost(Worth *worth, const Concerns *concerns, Fixed crowns)
{
    gain(worth, MOTIVE_MONEY, -crowns, concerns->thrift);
}

void appraise_loyalty(Worth *worth, const Concerns *concerns, HouseId id, Fixed change, int months)
{
    const House *vassal = house_get(concerns->state, id);
    Fixed heading = house_loyalty_target(concerns->state, id, NULL);
    Fixed urgency = CLAMP(fixed_div(PERCENT(80) - heading, PERCENT(25)), 0, FIXED(3));
    gain(worth, MOTIVE_LOYALTY, fixed_mul(vassal->power, urgency) * 2,
         change * MIN(months, concerns->horizon));
}
