/* The screens need nothing that an encoded snapshot lacks. */
#include "app/sitting.h"

static const char *words_of(Sitting *sitting, const char *screen, bool encoded)
{
    Error error;
    sitting_restart(sitting);
    if (encoded)
        setenv(ENCODE_SNAPSHOTS_VARIABLE, "1", true);
    assert_done(
        client_load(sitting->client, scratch_path(sitting->scratch, "Played.fealty"), &error),
        error);
    assert_int_equal(sitting_snapshot(sitting)->state.overlays == NULL, encoded);
    sitting_show(sitting, screen);
    unsetenv(ENCODE_SNAPSHOTS_VARIABLE);
    return arena_string(&sitting->scratch->arena, script_dump(sitting->script));
}

static void compare(Sitting *sitting, const char *screen)
{
    const char *plain = words_of(sitting, screen, false),
               *decoded = words_of(sitting, screen, true);
    for (size_t line; *plain || *decoded; plain += line, decoded += line) {
        line = strcspn(plain, "\n") + 1;
        if (strncmp(plain, decoded, line) != 0)
            fail_msg("%s shows\n%.200s\nin place of\n%.200s", screen, decoded, plain);
    }
}

static void every_screen_is_the_same_from_a_decoded_snapshot(void **fixture)
{
    sitting_load_played(*fixture, setup_of(2, 40), 100);
    sitting_visit_screens(*fixture, compare);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(every_screen_is_the_same_from_a_decoded_snapshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
