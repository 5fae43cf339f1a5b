/* The power grid, on modules of round figures. Each expected value is counted off the picture. */
#include "base/dice.h"
#include "rules/war/combat.h"
#include "support/games.h"

static const char letters[] = "-=RCEGNn";
static const ModuleKind modules[] = {
    {.role = ROLE_CONDUIT, .power = 6},
    {.role = ROLE_CONDUIT, .power = 16},
    {.role = ROLE_REACTOR, .power = 16},
    {.role = ROLE_CAPACITOR, .power = 5, .store = 7},
    {.role = ROLE_ENGINE, .power = 4, .store = 6, .overdrive = FIXED(2), .output = FIXED_ONE},
    {.role = ROLE_GUN, .power = 4, .overdrive = FIXED(3), .output = FIXED(10)},
    {.role = ROLE_ENGINEERING, .power = 1, .overdrive = FIXED_ONE, .output = FIXED_ONE},
    {.role = ROLE_ENGINEERING, .power = 1, .overdrive = FIXED_ONE, .output = PERCENT(50)},
};

#define AT(deck, place) ((deck)*DECK_LENGTH + (place))

static void install(Ship *ship, int cell, char letter)
{
    const char *known = strchr(letters, letter);
    ship->modules[cell] = known ? &modules[known - letters] : NULL;
    ship->charge[cell] = known ? ship->modules[cell]->store : 0;
}

/* Decks are parted by spaces. `marks` is route 1, drawn as in an order. The lowest deck has a
 * reactor and an engineering room to itself. */
static Ship ship_drawn(const char *grid, const char *marks, char room)
{
    static const ShipDesign design = {.mass = FIXED_ONE};
    Ship ship = {&design, .routes = 1};
    for (int i = 0, deck = 0, place = 0; grid[i]; i++) {
        if (grid[i] == ' ') {
            deck++;
            place = 0;
            continue;
        }
        ship.layout.marks[1][AT(deck, place)] = (uint8_t)(strchr(".+-x", marks[i]) - ".+-x");
        install(&ship, AT(deck, place++), grid[i]);
    }
    install(&ship, AT(4, 0), 'R');
    install(&ship, AT(4, 1), '-');
    install(&ship, AT(4, 2), room);
    return ship;
}

TEST(a_conduit_carries_six_in_a_pass_however_many_draw_through_it)
{
    Ship one = ship_drawn("R-G", "...", 'N'), three = ship_drawn(".G. R-G .G.", "... ... ...", 'N');
    assert_int_equal(ship_power(&one, 0).carried[PASS_FIRST][AT(0, 1)], 4);

    Flow flow = ship_power(&three, 0);
    assert_int_equal(flow.carried[PASS_FIRST][AT(1, 1)], 6);
    assert_int_equal(flow.used[AT(0, 1)], 2);
    assert_int_equal(flow.used[AT(1, 2)], 2);
    assert_int_equal(flow.used[AT(2, 1)], 2);
    assert_int_equal(flow_rating(&three, &flow).guns, FIXED(15));
}

TEST(a_narrow_conduit_throttles_the_trunk_behind_it_and_neighbours_need_one)
{
    Ship narrow = ship_drawn("..G. R-=G ..G.", ".... .... ....", 'N'),
         touching = ship_drawn("RG", "..", 'N');
    assert_int_equal(ship_power(&narrow, 0).carried[PASS_FIRST][AT(1, 2)], 6);
    assert_int_equal(ship_power(&touching, 0).used[AT(0, 1)], 0);
}

TEST(the_second_pass_never_takes_from_a_reactor)
{
    Ship ship = ship_drawn("R=G", "-.+", 'N');
    Flow flow = ship_power(&ship, 1);
    assert_int_equal(flow.used[AT(0, 2)], 4);
    assert_int_equal(flow.given[PASS_SECOND][AT(0, 0)], 0);
}

TEST(the_engineering_room_sets_what_a_conduit_carries_again)
{
    /* The gun would take 8 more, and the engines could give 16. */
    Ship fine = ship_drawn(".E. R=-G .E.", ".-. ...+ .-.", 'N'),
         poor = ship_drawn(".E. R=-G .E.", ".-. ...+ .-.", 'n');
    assert_int_equal(ship_power(&fine, 1).used[AT(1, 3)], 4 + 6);
    assert_int_equal(ship_power(&poor, 1).used[AT(1, 3)], 4 + 3);
}

TEST(a_section_that_is_cut_off_feeds_itself_while_its_cells_last)
{
    Ship ship = ship_drawn("E-G", "-.+", 'N');
    assert_int_equal(ship_power(&ship, 0).used[AT(0, 2)], 0);
    assert_int_equal(ship_power(&ship, 1).used[AT(0, 2)], 4);
    assert_int_equal(ship_power(&ship, 1).used[AT(0, 2)], 2);
    assert_int_equal(ship_power(&ship, 1).used[AT(0, 2)], 0);
}

TEST(a_module_in_a_chain_hands_on_what_it_drew)
{
    Ship ship = ship_drawn("R-G-E", "..-.+", 'N');
    assert_int_equal(ship_power(&ship, 0).used[AT(0, 4)], 0);
    for (int round = 0; round < 9; round++) {
        Flow flow = ship_power(&ship, 1);
        assert_int_equal(flow.used[AT(0, 2)], 0);
        assert_int_equal(flow.used[AT(0, 4)], 4);
    }
}

TEST(a_disabled_module_draws_nothing_and_leaves_its_share_to_others)
{
    Ship ship = ship_drawn("R-G .G.", "..x ...", 'N');
    assert_int_equal(ship_power(&ship, 0).used[AT(1, 1)], 3);
    Flow flow = ship_power(&ship, 1);
    assert_int_equal(flow.used[AT(0, 2)], 0);
    assert_int_equal(flow.used[AT(1, 1)], 4);
}

TEST(an_engine_passes_its_rating_as_far_as_its_overdrive)
{
    Ship ship = ship_drawn(".G. R=E .G.", ".-. ..+ .-.", 'N');
    Flow flow = ship_power(&ship, 1);
    assert_int_equal(flow_efficiency(&ship, &flow, AT(1, 2)), FIXED(2));
    assert_int_equal(flow_rating(&ship, &flow).thrust, FIXED(2));
    assert_int_equal(flow_rating(&ship, &flow).guns, FIXED(10));
}

TEST(a_capacitor_makes_up_a_lack_and_charges_from_what_is_spare)
{
    Ship alone = ship_drawn("C-G", "...", 'N'), fed = ship_drawn("R=C", "...", 'N');
    assert_int_equal(ship_power(&alone, 0).used[AT(0, 2)], 4);
    assert_int_equal(ship_power(&alone, 0).used[AT(0, 2)], 3);
    fed.charge[AT(0, 2)] = 0;
    ship_power(&fed, 0);
    assert_int_equal(fed.charge[AT(0, 2)], 5);
    ship_power(&fed, 0);
    assert_int_equal(fed.charge[AT(0, 2)], 7);
}

/* Returns what the second pass moved. */
static int assert_round_conserves(Ship *ship, int route)
{
    int balance = 0, moved = 0;
    for (int cell = 0; cell < SHIP_CELLS; cell++)
        balance += ship->charge[cell];
    Flow flow = ship_power(ship, route);
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        const ModuleKind *module = ship->modules[cell];
        if (!module)
            continue;
        bool makes = module->role == ROLE_REACTOR;
        balance +=
            (makes ? flow.given[PASS_FIRST][cell] : 0) - flow.used[cell] - ship->charge[cell];
        moved += flow.given[PASS_SECOND][cell];
        assert_in_range(ship->charge[cell], 0, module->store);
        assert_in_range(flow.given[PASS_FIRST][cell], 0, module->power);
        assert_false(makes && flow.given[PASS_SECOND][cell]);
        for (Pass pass = 0; pass < PASS_COUNT; pass++)
            assert_in_range(flow.carried[pass][cell], 0,
                            module->role == ROLE_CONDUIT ? module->power : 0);
    }
    assert_int_equal(balance, 0);
    return moved;
}

TEST(energy_is_conserved_in_any_ship)
{
    static const char stock[] = "---===RCEEGGNn.";
    int moved = 0;
    for (int seed = 0; seed < 500; seed++) {
        Dice dice = dice_begin(1, "any ship", 0, seed);
        Ship ship = {.routes = 1};
        for (int cell = 0; cell < SHIP_CELLS; cell++) {
            install(&ship, cell, stock[dice_index(&dice, (int)strlen(stock))]);
            ship.layout.marks[1][cell] = (uint8_t)dice_index(&dice, MARK_COUNT);
        }
        for (int round = 0; round < 6; round++)
            moved += assert_round_conserves(&ship, dice_index(&dice, 2));
    }
    assert_true(moved > 1000);
}

static Fleet ten_of(Squadron squadron)
{
    Fleet fleet = {.skill = FIXED_ONE};
    squadron.count = FIXED(10);
    ARRAY_PUSH(&fleet.squadrons, squadron);
    return fleet;
}

static void the_best_routes_beat_route_zero_on_every_stock_design(void **fixture)
{
    World *world = world_of(*fixture, 1, 20);
    const Content *content = world->state.content;
    assert_true(content_count(content, DEF_SHIP_DESIGN) >= 6);
    EACH_DEF(ShipDesignId, id, content, DEF_SHIP_DESIGN) {
        Layout layout = stock_layout(content, id);
        Squadron plain = {ship_from(content, id, &layout)}, routed = plain;
        ship_best_plan(&routed.ship, routed.plan);
        Combat combat =
            combat_begin(content, ten_of(routed), ten_of(plain), dice_begin(1, "trial", 0, 0));
        Fixed odds = combat_odds(&combat, 1000);
        combat_free(&combat);
        if (odds < PERCENT(55))
            fail_msg("with routes, the %s wins only %.2f", plain.ship.design->name,
                     fixed_to_double(odds));
    }
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_conduit_carries_six_in_a_pass_however_many_draw_through_it),
        cmocka_unit_test(a_narrow_conduit_throttles_the_trunk_behind_it_and_neighbours_need_one),
        cmocka_unit_test(the_second_pass_never_takes_from_a_reactor),
        cmocka_unit_test(the_engineering_room_sets_what_a_conduit_carries_again),
        cmocka_unit_test(a_section_that_is_cut_off_feeds_itself_while_its_cells_last),
        cmocka_unit_test(a_module_in_a_chain_hands_on_what_it_drew),
        cmocka_unit_test(a_disabled_module_draws_nothing_and_leaves_its_share_to_others),
        cmocka_unit_test(an_engine_passes_its_rating_as_far_as_its_overdrive),
        cmocka_unit_test(a_capacitor_makes_up_a_lack_and_charges_from_what_is_spare),
        cmocka_unit_test(energy_is_conserved_in_any_ship),
        cmocka_unit_test(the_best_routes_beat_route_zero_on_every_stock_design),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
