#include "base/dice.h"
#include "scene/territory.h"
#include "support/test.h"

/* Colours are told apart by their red. */
static const Color first = 0x010000FF, second = 0x020000FF;

/* The red of the territory that has a cell, or 0. */
static int owner_of(const Territories *grid, int column, int row)
{
    TerritoryCell cell = grid->cells[row * grid->width + column];
    return cell.depth > UINT8_MAX / 2 ? cell.red : 0;
}

static int owner_at(const Territories *grid, float x, float y)
{
    return owner_of(grid, (int)((x - grid->x) / grid->cell_size),
                    (int)((y - grid->y) / grid->cell_size));
}

TEST(a_lane_joins_distant_systems_of_one_colour)
{
    const MapSystem systems[] = {{{0, 0}, .territory = first}, {{18, 0}, .territory = first}};
    for (int lanes = 0; lanes <= 1; lanes++) {
        Territories grid = territories_build(&(StarMap){{systems, 2}, {&(MapLane){0, 1}, lanes}});
        for (int x = 7; x <= 11; x++)
            assert_int_equal(owner_at(&grid, x, 0), lanes);
        assert_int_equal(owner_at(&grid, 0, 4), 1);
        assert_int_equal(owner_at(&grid, 0, 6), 0);
        territories_free(&grid);
    }
}

TEST(territories_hold_their_own_systems_and_never_touch)
{
    enum { SIDE = 10 };
    MapSystem systems[SIDE * SIDE];
    MapLane lanes[SIDE * SIDE];
    Dice dice = dice_begin(1, "patchwork of territories", 0, 0);
    for (int i = 0; i < COUNT_OF(systems); i++) {
        int column = i % SIDE, row = i / SIDE;
        systems[i] = (MapSystem){.territory = (Color[]){0, first, second}[dice_index(&dice, 3)]};
        systems[i].place.x = 9 * column + 4 * dice_unit(&dice);
        systems[i].place.y = 9 * row + 4 * dice_unit(&dice);
        lanes[i] = (MapLane){i, column ? i - 1 : (i + SIDE) % COUNT_OF(systems)};
    }
    StarMap map = {{systems, COUNT_OF(systems)}, {lanes, COUNT_OF(lanes)}};
    Territories grid = territories_build(&map);
    EACH(system, map.systems)
        assert_int_equal(owner_at(&grid, system->place.x, system->place.y),
                         system->territory >> 24);
    for (int row = 1; row < grid.height; row++) {
        for (int column = 1; column < grid.width; column++) {
            int here = owner_of(&grid, column, row);
            assert_int_not_equal(here * owner_of(&grid, column - 1, row), 2);
            assert_int_not_equal(here * owner_of(&grid, column, row - 1), 2);
        }
    }
    territories_free(&grid);
}

TEST(the_key_follows_holdings_and_not_surveys)
{
    MapSystem system = {0};
    StarMap map = {{&system, 1}};
    Territories none = territories_build(&map);
    assert_null(none.cells);
    uint64_t key = territories_key(&map);
    system.surveyed = true;
    assert_int_equal(territories_key(&map), key);
    system.territory = first;
    assert_int_not_equal(territories_key(&map), key);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lane_joins_distant_systems_of_one_colour),
        cmocka_unit_test(territories_hold_their_own_systems_and_never_touch),
        cmocka_unit_test(the_key_follows_holdings_and_not_surveys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
