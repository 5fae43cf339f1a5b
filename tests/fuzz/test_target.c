/* Gives a fuzz target a few inputs without libFuzzer. The target makes the assertions. */
#include "base/dice.h"
#include "fuzz/trial.h"
#include "support/test.h"

TEST(the_target_takes_random_bytes)
{
    for (int trial = 0; trial < 40; trial++) {
        Dice dice = dice_begin(1, "fuzz", 0, trial);
        uint8_t bytes[20];
        for (int i = 0; i < COUNT_OF(bytes); i++)
            bytes[i] = (uint8_t)dice_index(&dice, 256);
        assert_int_equal(LLVMFuzzerTestOneInput(bytes, (size_t)trial / 2), 0);
    }
}

TEST(the_target_takes_a_line_of_each_order)
{
    Arena arena = {0};
    Bytes orders = {0};
    Error error;
    assert_done(file_read(&arena, SOURCE_DIR "/tests/fuzz/orders.txt", 1 << 16, &orders, &error),
                error);
    assert_int_equal(LLVMFuzzerTestOneInput((const uint8_t *)orders.data, orders.size), 0);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_target_takes_random_bytes),
        cmocka_unit_test(the_target_takes_a_line_of_each_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
