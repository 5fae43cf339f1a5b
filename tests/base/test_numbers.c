#include "base/array.h"
#include "base/dice.h"
#include "base/whole_number.h"
#include "support/test.h"

TEST(products_round_to_the_nearest_and_halves_away_from_zero)
{
    assert_int_equal(fixed_mul(1500000, 2500000), 3750000);
    assert_int_equal(fixed_mul(1, 500000), 1);
    assert_int_equal(fixed_mul(1, 499999), 0);
    assert_int_equal(fixed_mul(-1, 500000), -1);
    assert_int_equal(fixed_mul(-1, -500000), 1);
    assert_int_equal(fixed_div(2, 3), 666667);
    assert_int_equal(fixed_div(1, -3), -333333);
    assert_int_equal(fixed_div(5, 0), 0);
    assert_int_equal(fixed_round(2500000), 3);
    assert_int_equal(fixed_round(-2500000), -3);
    assert_int_equal(fixed_ceiling(2000001), 3);
    assert_int_equal(fixed_ceiling(-2999999), -2);
    assert_int_equal(fixed_toward(FIXED(10), FIXED(2), PERCENT(25)), FIXED(8));
}

TEST(a_truncated_product_is_what_division_by_a_whole_number_gives)
{
    const Fixed values[] = {0, 3, -3, 7, FIXED(5) + 3, FIXED_MAX, -FIXED_MAX};
    for (int i = 0; i < COUNT_OF(values); i++)
        assert_int_equal(fixed_mul_trunc(values[i], PERCENT(25)), values[i] / 4);
    assert_int_equal(fixed_mul_trunc(FIXED_MAX, FIXED(-2)), -FIXED_MAX);
    assert_int_equal(fixed_mul_trunc(FIXED_UNKNOWN, 0), FIXED_UNKNOWN);
}

TEST(products_wider_than_64_bits_are_exact)
{
    assert_int_equal(fixed_mul(FIXED(2000000), FIXED(2000000)), FIXED(4000000000000));
    assert_int_equal(fixed_muldiv(FIXED_MAX, FIXED_MAX - 1, FIXED_MAX), FIXED_MAX - 1);
}

TEST(the_quick_product_agrees_with_the_wide_one)
{
    Dice dice = dice_begin(1, "operands", 0, 0);
    for (int trial = 0; trial < 100000; trial++) {
        int64_t operands[3];
        for (int i = 0; i < COUNT_OF(operands); i++) {
            int64_t most = FIXED_MAX >> dice_index(&dice, 63);
            operands[i] = dice_between(&dice, -most, most);
        }
        assert_int_equal(fixed_muldiv(operands[0], operands[1], operands[2]),
                         fixed_muldiv_wide(operands[0], operands[1], operands[2]));
    }
}

TEST(results_saturate_and_never_become_unknown)
{
    assert_int_equal(fixed_mul(FIXED_MAX, FIXED(2)), FIXED_MAX);
    assert_int_equal(fixed_mul(FIXED_MAX, FIXED(-2)), -FIXED_MAX);
    assert_int_equal(fixed_add(FIXED_MAX, 1), FIXED_MAX);
    assert_int_equal(fixed_sub(-FIXED_MAX, 1), -FIXED_MAX);
    assert_int_equal(fixed_from_double(-1e300), -FIXED_MAX);
    assert_int_equal(fixed_from_double(-0.1234567), -123457);
}

TEST(an_unknown_operand_gives_an_unknown_result)
{
    Fixed (*const operations[])(Fixed, Fixed) = {fixed_add, fixed_sub, fixed_mul,
                                                 fixed_div, fixed_min, fixed_max};
    for (int i = 0; i < COUNT_OF(operations); i++)
        for (Fixed known = -1; known <= 1; known++) {
            assert_int_equal(operations[i](FIXED_UNKNOWN, known), FIXED_UNKNOWN);
            assert_int_equal(operations[i](known, FIXED_UNKNOWN), FIXED_UNKNOWN);
        }
    assert_int_equal(fixed_sqrt(FIXED_UNKNOWN), FIXED_UNKNOWN);
    assert_int_equal(fixed_clamp(FIXED_UNKNOWN, 0, 1), FIXED_UNKNOWN);
}

TEST(roots_round_down)
{
    assert_int_equal(fixed_sqrt(FIXED(2)), 1414213);
    assert_int_equal(fixed_sqrt(FIXED(144)), FIXED(12));
    assert_int_equal(fixed_sqrt(FIXED(144) - 1), FIXED(12) - 1);
    assert_int_equal(fixed_sqrt(1), 1000);
    assert_int_equal(fixed_sqrt(FIXED_MAX), 2147483647999);
    assert_int_equal(fixed_sqrt(-1), 0);
}

TEST(a_split_follows_its_weights_or_else_is_even)
{
    int64_t shares[] = {1, 0, 3};
    fixed_split(-100, shares, 3, shares);
    assert_memory_equal(shares, ((int64_t[]){-25, 0, -75}), sizeof shares);
    fixed_split(10, (int64_t[]){0, 0, 0}, 3, shares);
    assert_memory_equal(shares, ((int64_t[]){3, 4, 3}), sizeof shares);
}

TEST(a_split_loses_nothing)
{
    for (int trial = 0; trial < 2000; trial++) {
        Dice dice = dice_begin(1, "weights", 0, trial);
        int64_t weights[9], shares[9], left = dice_between(&dice, 0, FIXED_MAX >> (trial % 60));
        int count = 1 + trial % COUNT_OF(weights);
        for (int i = 0; i < count; i++)
            weights[i] = dice_between(&dice, 0, FIXED_MAX >> (trial % 63));
        fixed_split(left, weights, count, shares);
        for (int i = 0; i < count; i++) {
            assert_in_range(shares[i], 0, left);
            left -= shares[i];
        }
        assert_int_equal(left, 0);
    }
}

static uint64_t first_roll(uint64_t seed, const char *purpose, int month, int entity)
{
    Dice dice = dice_begin(seed, purpose, month, entity);
    return dice_bits(&dice);
}

TEST(a_roll_depends_on_each_part_of_its_key_and_on_nothing_else)
{
    uint64_t roll = first_roll(1, "raid", 2, 3);
    assert_int_not_equal(first_roll(9, "raid", 2, 3), roll);
    assert_int_not_equal(first_roll(1, "riot", 2, 3), roll);
    assert_int_not_equal(first_roll(1, "raid", 9, 3), roll);
    assert_int_not_equal(first_roll(1, "raid", 2, 9), roll);
    assert_int_not_equal(first_roll(1, "raid", 3, 2), roll);
    assert_int_equal(first_roll(1, "raid", 2, 3), roll);
}

/* Each band is more than four standard deviations wide on either side. */
TEST(dice_are_fair)
{
    Dice dice = dice_begin(1, "fairness", 0, 0);
    int faces[6] = {0}, picks[3] = {0}, hits = 0;
    for (int roll = 0; roll < 60000; roll++) {
        faces[dice_between(&dice, -2, 3) + 2]++;
        picks[dice_weighted(&dice, (int64_t[]){1, 0, 5}, 3)]++;
        hits += dice_chance(&dice, PERCENT(10));
        assert_true(dice_chance(&dice, FIXED_ONE));
        assert_false(dice_chance(&dice, 0));
        assert_in_range((int)(dice_unit(&dice) * 100), 0, 99);
    }
    for (int face = 0; face < COUNT_OF(faces); face++)
        assert_in_range(faces[face], 9600, 10400);
    assert_in_range(picks[0], 9600, 10400);
    assert_int_equal(picks[1], 0);
    assert_in_range(hits, 5680, 6320);
    assert_int_equal(dice_weighted(&dice, (int64_t[]){0, 0}, 2), -1);
}

TEST(whole_numbers_are_read_whole_or_refused_with_their_range)
{
    static const char *const wrong[] = {"",   "ten", "1.5", "1,000",
                                        "11", "-6",  "0x3", "99999999999999999999"};
    int64_t number = 0;
    Error error;
    assert_true(whole_number_parse("--n", " -5 \r", -5, 10, &number, &error));
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_refused(whole_number_parse("--n", wrong[i], -5, 10, &number, &error), error,
                       "--n must be a whole number from -5 to 10");
    assert_int_equal(number, -5);
}

TEST(an_unknown_figure_stays_unknown_through_plain_sums)
{
    const Fixed amounts[] = {1, -1, FIXED(1000000000), -FIXED(1000000000)};
    for (int i = 0; i < COUNT_OF(amounts); i++) {
        const Fixed sums[] = {FIXED_UNKNOWN + amounts[i], FIXED_UNKNOWN - amounts[i],
                              amounts[i] - FIXED_UNKNOWN, -FIXED_UNKNOWN};
        for (int k = 0; k < COUNT_OF(sums); k++) {
            assert_false(fixed_is_known(sums[k]));
            assert_int_equal(fixed_mul(sums[k], 0), FIXED_UNKNOWN);
            assert_int_equal(fixed_div(1, sums[k]), FIXED_UNKNOWN);
            assert_int_equal(fixed_clamp(sums[k], 0, FIXED_ONE), FIXED_UNKNOWN);
        }
    }
    assert_true(fixed_is_known(FIXED_MAX) && fixed_is_known(-FIXED_MAX));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_figure_stays_unknown_through_plain_sums),
        cmocka_unit_test(products_round_to_the_nearest_and_halves_away_from_zero),
        cmocka_unit_test(a_truncated_product_is_what_division_by_a_whole_number_gives),
        cmocka_unit_test(products_wider_than_64_bits_are_exact),
        cmocka_unit_test(the_quick_product_agrees_with_the_wide_one),
        cmocka_unit_test(results_saturate_and_never_become_unknown),
        cmocka_unit_test(an_unknown_operand_gives_an_unknown_result),
        cmocka_unit_test(roots_round_down),
        cmocka_unit_test(a_split_follows_its_weights_or_else_is_even),
        cmocka_unit_test(a_split_loses_nothing),
        cmocka_unit_test(a_roll_depends_on_each_part_of_its_key_and_on_nothing_else),
        cmocka_unit_test(dice_are_fair),
        cmocka_unit_test(whole_numbers_are_read_whole_or_refused_with_their_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
