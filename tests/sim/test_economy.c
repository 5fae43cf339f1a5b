/* What holds of the economy in any generated game, however long it runs. */
#include "base/dice.h"
#include "rules/orders/legal.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/trade.h"
#include "sim/found.h"
#include "sim/orders/order.h"
#include "sim/tick.h"
#include "support/games.h"

/* All that there is of each thing in the world, or all that its named sources and sinks added. */
typedef struct Totals {
    Fixed goods[Good_COUNT], crowns;
    int64_t people;
} Totals;

static Totals holdings_of(const State *state)
{
    Totals totals = {0};
    EACH_ID(ColonyId, id, state_ids(state, TABLE_COLONY)) {
        const Colony *colony = colony_get(state, id);
        EACH_CHOICE(Good, good)
            totals.goods[good] += colony->stock[good];
        totals.crowns += colony->treasury;
    }
    EACH(convoy, convoy_all(state))
        totals.goods[convoy->good] += convoy->amount;
    EACH(province, province_all(state))
        totals.crowns += province->treasury;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        totals.crowns += house_get(state, id)->treasury;
    EACH(pop, pop_all(state))
        totals.people += pop->size;
    return totals;
}

static Fixed sources_less_sinks(const Fixed ledger[Entry_COUNT])
{
    Fixed total = 0;
    EACH_CHOICE(Entry, entry)
        total += entry_is_transfer(entry) ? 0 : ledger[entry];
    return total;
}

/* Each row's own flows must also add up to its change. */
static Totals flows_between(const State *before, const State *after)
{
    Totals flows = {0};
    EACH_ID(ColonyId, id, state_ids(after, TABLE_COLONY)) {
        const Colony *now = colony_get(after, id);
        const Colony *then =
            id.n <= state_count(before, TABLE_COLONY) ? colony_get(before, id) : &(Colony){0};
        EACH_CHOICE(Good, good) {
            flows.goods[good] += now->made[good] + now->windfall[good] - now->used[good] -
                                 now->drawn[good] - now->spoiled[good];
            assert_int_equal(now->stock[good] - then->stock[good], colony_stock_change(now, good));
        }
        flows.crowns += sources_less_sinks(now->ledger);
        flows.people += now->born - now->died;
        assert_int_equal(now->treasury - then->treasury, ledger_total(now->ledger, NULL));
        assert_int_equal(planet_get(after, now->planet)->population -
                             planet_get(before, now->planet)->population,
                         now->born - now->died + now->arrived - now->departed);
    }
    EACH_ID(HouseId, id, state_ids(after, TABLE_HOUSE)) {
        const House *house = house_get(after, id);
        flows.crowns += sources_less_sinks(house->ledger);
        Fixed then = id.n <= state_count(before, TABLE_HOUSE) ? house_get(before, id)->treasury : 0;
        assert_int_equal(house->treasury - then, ledger_total(house->ledger, NULL));
    }
    return flows;
}

static void assert_conserved(const State *before, const State *after)
{
    Totals then = holdings_of(before), now = holdings_of(after),
           flows = flows_between(before, after);
    EACH_CHOICE(Good, good)
        assert_int_equal(now.goods[good], then.goods[good] + flows.goods[good]);
    assert_int_equal(now.crowns, then.crowns + flows.crowns);
    assert_int_equal(now.people, then.people + flows.people);
}

/* The throne gives whatever orders it may, so that every edict and outcome has its turn. */
static void give_random_orders(World *world, Lookout *lookout)
{
    OrderList legal = {0};
    orders_legal(lookout_take(lookout, world, (HouseId){1}), &legal);
    Dice dice = dice_begin((uint64_t)world_game(world)->seed, "a reckless ruler",
                           world_game(world)->month, 0);
    for (int i = 0; i < 5 && legal.count; i++) {
        Order order = legal.items[dice_index(&dice, legal.count)];
        if (!order_check(&world->state, &order).kind)
            order_apply(world, order);
    }
    ARRAY_FREE(&legal);
}

static void goods_crowns_and_people_are_conserved_every_month(void **fixture)
{
    for (int seed = 1; seed <= 3; seed++) {
        World *world = world_of(*fixture, seed, 40);
        Council council = {.threads = 1};
        Lookout lookout = {0};
        int convoys = 0;
        for (int month = 0; month < 240; month++) {
            World *before = world_copy(world);
            if (seed != 1)
                give_random_orders(world, &lookout);
            turn_end(world, &council, seed == 1 ? MOVER_AI : MOVER_PLAYER);
            assert_sound(world);
            assert_conserved(&before->state, &world->state);
            convoys += convoy_all(&world->state).count;
            world_free(before);
        }
        assert_true(convoys > 0 && event_count(&world->state, EVENT_SUCCESSION) > 0);
        lookout_free(&lookout);
        council_free(&council);
        world_free(world);
    }
}

/* No Gale, quake, nova, theft, graft, whim, matter, plot, embargo or neglect: nothing for a viceroy
 * to plead. */
static const char steady_mod[] = MOD_OPENING("Still, Quiet, Patient, Timeless, Honest") //
    "Still<base.figures.works.Works>():\n"
    "    quakes = {}\n"
    "Quiet<base.figures.novas.Novas>():\n"
    "    stirring = 0.0\n"
    "Patient<base.figures.people.People>():\n"
    "    neglect = 0.0\n"
    "Timeless<base.figures.court.Court>():\n"
    "    old_age = 200\n"
    "    sickness = 0.0\n"
    "    matters = 0.0\n"
    "    base_loyalty = 1.0\n"
    "Honest<base.figures.intrigue.Intrigue>():\n"
    "    scheming = 0.0\n"
    "    sedition = 0.0\n";

static World *steady_world(const Library *library, int seed)
{
    Setup setup = setup_of(seed, 30);
    setup.length = LONGEST_LENGTH;
    World *world = world_found(library, &setup, UNWATCHED);
    EACH_ID(CharacterId, id, state_ids(&world->state, TABLE_CHARACTER))
        EACH_CHOICE(TraitSlot, slot)
            character_edit(world, id)->trait[slot] = (TraitId){0};
    return world;
}

/* A flip-flop is a step that undoes one of the same viceroy's within five years. */
static bool undoes(const Event *earlier, const Event *later)
{
    if (!SAME(earlier->planet, later->planet) || later->month - earlier->month > 60)
        return false;
    if (earlier->kind == EVENT_TAXES_SET)
        return later->kind == EVENT_TAXES_SET && later->taxes_set.raised &&
               !earlier->taxes_set.raised;
    if (later->kind != EVENT_INDUSTRY_CONVERTED)
        return false;
    Profession given_up = later->industry_converted.former;
    return (earlier->kind == EVENT_INDUSTRY_GREW && earlier->industry_grew.industry == given_up) ||
           (earlier->kind == EVENT_INDUSTRY_CONVERTED &&
            earlier->industry_converted.industry == given_up);
}

static void assert_well_governed(const State *state, int seed)
{
    EACH(event, event_all(state)) {
        if (event->kind == EVENT_FAMINE || event->kind == EVENT_BANKRUPTCY)
            fail_msg("seed %d has a %s on planet %d in month %d", seed,
                     CHOICE_KEY_OF(EventKind, event->kind), event->planet.n, event->month);
        EACH(later, event_between(state, event->id.n + 1, INT32_MAX))
            if (undoes(event, later))
                fail_msg("in seed %d, planet %d undoes its %s of month %d in month %d", seed,
                         event->planet.n, CHOICE_KEY_OF(EventKind, event->kind), event->month,
                         later->month);
    }
}

TEST(honest_viceroys_bring_no_famine_or_bankruptcy_and_never_flip_flop)
{
    Library *library = library_with(steady_mod);
    int levels = 0;
    for (int seed = 1; seed <= 50; seed++) {
        World *world = steady_world(library, seed);
        for (int month = 1; month <= 120; month++) {
            world_tick(world, 1);
            if (month % 12 == 11)
                assert_well_governed(&world->state, seed);
        }
        levels += event_count(&world->state, EVENT_INDUSTRY_GREW);
        world_free(world);
    }
    assert_true(levels > 50);
    library_free(library);
}

/* In months of need: what the roomiest warehouses hold, with a month's use and cargo under way. */
static Fixed most_in_store(const State *state)
{
    Fixed months = 0;
    EACH(id, state_settled(state))
        months = MAX(months, planet_store_months(state, *id));
    return months + FIXED(2);
}

static void over_two_centuries_the_economy_neither_dies_nor_explodes(void **fixture)
{
    Setup setup = {1, FEWEST_SYSTEMS, .rivals = 2, .seats = 1, .length = 0};
    World *world = world_found(*fixture, &setup, UNWATCHED);
    Council council = {.threads = 1};
    Totals first = holdings_of(&world->state);
    Fixed most = 0; /* the law that allowed it may just have been repealed */
    for (int month = 1; month <= 2400; month++) {
        turn_end(world, &council, MOVER_AI);
        most = MAX(most, most_in_store(&world->state));
        if (month % 12)
            continue;
        assert_sound(world);
        Totals now = holdings_of(&world->state);
        assert_in_range(now.people, first.people * 9 / 10, first.people * 8);
        assert_in_range(fixed_div(now.crowns, now.people), PERCENT(50), FIXED(30));
        assert_in_range(fixed_div(now.goods[GOOD_FOOD], now.people), FIXED(1), most);
    }
    assert_int_equal(event_count(&world->state, EVENT_GALE),
                     10 * content_count(world->state.content, DEF_GALE));
    council_free(&council);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(goods_crowns_and_people_are_conserved_every_month),
        cmocka_unit_test(honest_viceroys_bring_no_famine_or_bankruptcy_and_never_flip_flop),
        cmocka_unit_test(over_two_centuries_the_economy_neither_dies_nor_explodes),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
