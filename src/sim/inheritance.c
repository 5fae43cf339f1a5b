#include "sim/inheritance.h"

#include "rules/realm/house.h"
#include "rules/stat.h"
#include "rules/worlds/building.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/trade.h"
#include "rules/worlds/viceroy.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/worlds/building.h"
#include "sim/worlds/goods.h"
#include "sim/worlds/industry.h"
#include "sim/worlds/market.h"
#include "sim/worlds/people.h"
#include "sim/worlds/province.h"
#include "sim/worlds/treasury.h"
#include "sim/worlds/viceroy.h"

/* How much of its cap a world has filled: less where life is hard, and more at a capital. */
static int64_t draw_population(const State *state, PlanetId id, Dice *dice)
{
    const Settlement *figures = &content_at(state, id)->settlement;
    const Planet *planet = planet_get(state, id);
    Fixed built = dice_from(dice, figures->filled, figures->filled_spread);
    built = fixed_mul(
        built, CLAMP(fixed_div(planet->bio, figures->easy_bio), figures->hardest, FIXED_ONE));
    built += SAME(house_get(state, planet->holder)->capital, id) ? figures->capital_filled : 0;
    return fixed_mul(planet->development_cap * content_at(state, id)->economy.posts_per_level,
                     built);
}

/* Housing comes first, and only as many people as it can hold. */
static void house_people(World *world, PlanetId id, Dice *dice)
{
    const Settlement *figures = &content_at(&world->state, id)->settlement;
    const Colony *colony = colony_at(&world->state, id);
    int64_t people = draw_population(&world->state, id, dice);
    Fixed fullness = dice_from(dice, figures->fullness, figures->fullness_spread);
    while (fixed_mul(colony->safe_population, fullness) < people &&
           planet_raise_infrastructure(world, id).n)
        continue;
    planet_repopulate(world, id, MIN(people, fixed_mul(colony->safe_population, fullness)),
                      FIXED_ONE);
}

static void draw_designation(World *world, PlanetId id, Dice *dice)
{
    const State *state = &world->state;
    const Content *content = content_at(state, id);
    DesignationId drawn = {1 + dice_index(dice, content_count(content, DEF_DESIGNATION))};
    if (!dice_chance(dice, content->settlement.undesignated) &&
        !requirements_unmet(state, planet_get(state, id)->holder, id,
                            designation_get(content, drawn)->requirements))
        world_colony(world, id)->designation[DESIGNATION_PRIMARY] = drawn;
}

/* Industries are those that the viceroy would have built, so that no reign opens on a reform. */
static void raise_industries(World *world, PlanetId id)
{
    const State *state = &world->state;
    Colony *colony = world_colony(world, id);
    for (int trial = 0; trial < 4; trial++) {
        for (Undertaking next = viceroy_next_level(state, id); next.task == TASK_GROW;
             next = viceroy_next_level(state, id))
            planet_open_industry(world, id, next.growing);
        planet_steady_output(state, id, colony->made);
        planet_repopulate(world, id, planet_get(state, id)->population,
                          trial ? PERCENT(50) : FIXED_ONE);
    }
}

static void draw_structure(World *world, PlanetId id, Dice *dice)
{
    const State *state = &world->state;
    const Content *content = content_at(state, id);
    StructureId drawn = {1 + dice_index(dice, content_count(content, DEF_STRUCTURE))};
    const Structure *structure = structure_get(content, drawn);
    if (structure->cost &&
        !requirements_unmet(state, planet_get(state, id)->holder, id, structure->requirements))
        planet_add_structure(world, id, drawn);
}

static void fill_stores(World *world, PlanetId id)
{
    const State *state = &world->state;
    Fixed months = planet_reserve(state, id, NULL) + content_at(state, id)->settlement.extra_stores;
    EACH_CHOICE(Good, good)
        world_colony(world, id)->stock[good] =
            fixed_mul(planet_need(state, id, good, NULL), months);
}

/* A lode has long been worked: by rigs where the hands are few, and elsewhere by plan. */
static void open_mines(World *world, PlanetId id)
{
    const State *state = &world->state;
    const Founding *figures = &content_at(state, id)->founding;
    if (!planet_has_lode(state, id, GOOD_HEAVY) && !planet_has_lode(state, id, GOOD_RARE))
        return;
    world_colony(world, id)->designation[DESIGNATION_PRIMARY] = figures->mine;
    if (millions(planet_get(state, id)->population) < figures->rigged_below)
        planet_add_structure(world, id, figures->rigs);
}

static void inherit(World *world, PlanetId id)
{
    const State *state = &world->state;
    const Content *content = content_at(state, id);
    Colony *colony = world_colony(world, id);
    Dice dice = world_dice(world, "first settlement", id.n);
    house_people(world, id, &dice);
    draw_designation(world, id, &dice);
    open_mines(world, id);
    fill_stores(world, id);
    raise_industries(world, id);
    draw_structure(world, id, &dice);

    colony->built = planet_building(state, id, NULL);
    colony->troops = fixed_div(planet_allot(state, id, colony->built).arms,
                               fixed_mul(content->works.troop_cost, content->works.troop_wastage));
    colony->troops = MIN(colony->troops, AMOUNT_LIMIT);
    colony->goodwill = content->founding.goodwill;
    colony->tended = -dice_index(&dice, content->people.patience + 1);
    colony->whim_due = dice_index(&dice, content->government.whim_months + 1);
    fill_stores(world, id);
}

/* Runs the accounts without the calendar, so that the first month has figures and no lurch. */
static void open_accounts(World *world)
{
    const int months_to_settle = 8;
    const State *state = &world->state;
    EACH(id, state_settled(state)) {
        const Content *content = content_at(state, *id);
        world_colony(world, *id)->treasury =
            fixed_mul(millions(planet_get(state, *id)->population),
                      fixed_mul_trunc(content->finance.cash_months, content->settlement.cash));
    }
    EACH(province, province_all(state))
        province_edit(world, province)->treasury =
            content_at(state, province->capital)->finance.province_reserve;
    for (int month = 0; month < months_to_settle; month++) {
        books_open(world);
        EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
            house_edit(world, id)->treasury =
                MIN(house_holdings(state, id).count * content_for(state, id)->founding.treasury,
                    TREASURY_LIMIT);
        treasuries_collect(world);
    }
}

void worlds_inherit(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        PlanetId capital = house_get(state, id)->capital;
        if (capital.n && house_rank(state, id) >= RANK_GREAT)
            planet_add_structure(world, capital, content_for(state, id)->founding.hub);
    }
    provinces_draw(world);
    EACH(id, state_settled(state))
        inherit(world, *id);
    EACH(id, state_settled(state))
        world_colony(world, *id)->arrived = 0;
    open_accounts(world);
    EACH(id, state_settled(state)) {
        planet_produce(world, *id);
        planet_consume(world, *id);
        viceroy_choose_task(world, *id);
    }
    markets_review(world);
}
