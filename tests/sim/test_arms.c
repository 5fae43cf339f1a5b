/* The colours and emblems that Houses are founded with. */
#include "support/games.h"

static int color_distance(int32_t a, int32_t b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sum += abs((a >> shift & 0xFF) - (b >> shift & 0xFF));
    return sum;
}

static bool is_of_its_style(const State *state, HouseId id)
{
    const House *house = house_get(state, id);
    const Style *style = &content_for(state, id)->style;
    bool has_color = false, has_emblem = false;
    EACH(color, style->colors)
        has_color |= *color == (Rgb)house->color;
    EACH(emblem, style->emblems)
        has_emblem |= SAME(*emblem, house->emblem);
    return has_color && has_emblem;
}

static void the_throne_is_gold_and_the_first_thirty_others_are_told_apart(void **fixture)
{
    const int houses = 31, least_distance = 40;
    for (int seed = 1; seed <= 3; seed++) {
        World *world = world_of(*fixture, seed, 400);
        const State *state = &world->state;
        const House *throne = house_get(state, (HouseId){1});
        assert_int_equal(throne->color, 0xd9b46a);
        assert_string_equal(emblem_get(state->content, throne->emblem)->key, "sun");
        for (HouseId id = {2}; id.n <= houses; id.n++) {
            assert_true(is_of_its_style(state, id));
            for (HouseId elder = {1}; elder.n < id.n; elder.n++) {
                const House *a = house_get(state, id), *b = house_get(state, elder);
                assert_in_range(color_distance(a->color, b->color), least_distance, INT32_MAX);
                assert_int_not_equal(a->emblem.n, b->emblem.n);
            }
        }
        world_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_throne_is_gold_and_the_first_thirty_others_are_told_apart),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
