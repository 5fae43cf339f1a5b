#include "app/sitting.h"

#include "base/memory.h"
#include "screens/parts/links.h"

static void start(Sitting *sitting)
{
    sitting->client = client_new(BASE_FOLDER, sitting->scratch->folder);
    UiFrame frame = {1600, 900, 1, .explain_link = client_explain_link, .context = sitting->client};
    sitting->script = script_new(
        (ScriptSetup){client_build, sitting->client, fonts_measure(sitting->fonts), frame});
}

static void stop(Sitting *sitting)
{
    script_free(sitting->script);
    client_free(sitting->client);
}

int sitting_set_up(void **fixture)
{
    Error error;
    Sitting *sitting = *fixture = NEW(Sitting, 1);
    sitting->scratch = scratch_new();
    scratch_hold_user_data(sitting->scratch);
    sitting->fonts = fonts_open(&error);
    assert_done(sitting->fonts, error);
    start(sitting);
    return 0;
}

int sitting_tear_down(void **fixture)
{
    Sitting *sitting = *fixture;
    stop(sitting);
    fonts_close(sitting->fonts);
    scratch_free(sitting->scratch);
    free(sitting);
    return 0;
}

void sitting_restart(Sitting *sitting)
{
    stop(sitting);
    start(sitting);
}

void sitting_found(Sitting *sitting, Setup setup)
{
    Error error;
    assert_done(client_found(sitting->client, &setup, &error), error);
    script_settle(sitting->script);
}

/* Loads a game that was played outside the window, and frees it. */
static void take_over(Sitting *sitting, Campaign *campaign)
{
    Error error;
    const char *path = scratch_path(sitting->scratch, "Played.fealty");
    assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);
    campaign_free(campaign);
    assert_done(client_load(sitting->client, path, &error), error);
    script_settle(sitting->script);
}

void sitting_load_played(Sitting *sitting, Setup setup, int months)
{
    Campaign *campaign = campaign_found(library_with(NULL), &setup, UNWATCHED);
    while (campaign_info(campaign).month < months)
        campaign_delegate_turn(campaign);
    take_over(sitting, campaign);
}

void sitting_play_until(Sitting *sitting, Setup setup, bool (*will_do)(const Snapshot *snapshot))
{
    take_over(sitting, campaign_played_until(setup, will_do));
}

void sitting_show(Sitting *sitting, const char *screen)
{
    Error error;
    assert_done(client_show(sitting->client, screen, &error), error);
    script_settle(sitting->script);
}

const Snapshot *sitting_snapshot(const Sitting *sitting)
{
    return campaign_snapshot(client_campaign(sitting->client), 0);
}

const House *sitting_house(const Sitting *sitting)
{
    const Snapshot *snapshot = sitting_snapshot(sitting);
    return house_get(&snapshot->state, snapshot->viewer);
}

const char *sitting_path(Sitting *sitting, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *path = arena_vprintf(&sitting->scratch->arena, format, arguments);
    va_end(arguments);
    return path;
}

void sitting_visit_screens(Sitting *sitting, void (*visit)(Sitting *sitting, const char *screen))
{
    Arena *arena = &sitting->scratch->arena;
    Error error;
    for (const char *names = client_screen_names(arena); *names; names = strchr(names, '\n') + 1) {
        /* The title screen closes the game, and a random click may have too. */
        if (!client_campaign(sitting->client) || client_is_done(sitting->client))
            assert_done(client_load(sitting->client,
                                    scratch_path(sitting->scratch, "Played.fealty"), &error),
                        error);
        visit(sitting, arena_substring(arena, names, strcspn(names, "\n")));
    }
}

void let_lapse(Script *script)
{
    if (script_has(script, "question/yes"))
        script_click(script, "question/yes");
}

void end_month(Script *script)
{
    script_click(script, "date/end");
    let_lapse(script);
}
