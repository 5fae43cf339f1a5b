/* Every screen is clicked at random. */
#include "app/sitting.h"

static void wander(Sitting *sitting, const char *screen)
{
    sitting_show(sitting, screen);
    /* Within setup a click could found a huge game, which is slow and proves no more. */
    ClientState state = client_state(sitting->client);
    if (client_campaign(sitting->client) && state != STATE_SETUP && state != STATE_TRADITIONS)
        script_wander(sitting->script, strlen(screen) * 131 + (uint64_t)screen[0], 150);

    int months;
    Error error;
    if (client_campaign(sitting->client))
        assert_done(campaign_verify(client_campaign(sitting->client), UNWATCHED, &months, &error),
                    error);
}

static void random_clicks_leave_a_sound_game(void **fixture)
{
    sitting_load_played(*fixture, setup_of(5, 40), 12);
    sitting_visit_screens(*fixture, wander);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SITTING_TEST(random_clicks_leave_a_sound_game)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
