#include "app/client.h"

#include "app/internal.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "campaign/scenario.h"
#include "scene/known_globe.h"
#include "screens/examples.h"
#include "screens/menus/notices.h"
#include "screens/parts/links.h"
#include "screens/play/play.h"

#include <stdio.h>
#include <string.h>

DEFINE_CHOICES(ClientState, CLIENT_STATE_CHOICES);

/* Of the game that is founded for a screen to show. */
enum { EXAMPLE_SEED = 1 };

ClientState client_state(const Client *client)
{
    return client->stack[MAX(client->depth - 1, 0)];
}

Campaign *client_campaign(const Client *client)
{
    return client->session.campaign;
}

void client_push(Client *client, ClientState state)
{
    assert(client->depth < COUNT_OF(client->stack));
    client->stack[client->depth++] = state;
}

static bool is_open(const Client *client, ClientState state)
{
    for (int i = 0; i < client->depth; i++)
        if (client->stack[i] == state)
            return true;
    return false;
}

/* Whether it can be shown with no game. */
static bool is_menu(ClientState state)
{
    switch (state) {
    case STATE_TITLE:
    case STATE_SETUP:
    case STATE_TRADITIONS:
    case STATE_MODS:
    case STATE_SETTINGS:
    case STATE_SAVES:
    case STATE_ATLAS:
        return true;
    case STATE_CURTAIN:
    case STATE_ENDING:
    case STATE_INSPECTOR:
    case STATE_PLAY:
        break;
    }
    return false;
}

void client_read_lists(Client *client)
{
    save_list_read(&client->saves, client->folder);
    client->scenarios = scenarios_installed(&client->saves.arena, client->base);
}

/* For when the content that the scene pointed to is gone. */
static void forget_scene(Client *client)
{
    client->backdrop.kind = BACKDROP_SKY;
    client->backdrop.sky.cosmos.content = NULL;
    client->transition = (Transition){0};
    starfield_clear(&client->stars);
}

void client_tidy(Client *client)
{
    Lobby *lobby = &client->lobby;
    if (client->inspector.timeline && !is_open(client, STATE_INSPECTOR)) {
        forget_scene(client);
        inspector_close(&client->inspector);
    }
    if (client->menu_library != lobby->library)
        forget_scene(client);
    client->menu_library = lobby->library;
    client_follow_mods(client);
}

void client_begin_turn(Client *client)
{
    if (session_begin_turn(&client->session))
        client_push(client, STATE_ENDING);
    if (campaign_info(client->session.campaign).seats > 1) {
        client_push(client, STATE_CURTAIN);
        client->transition = (Transition){0};
    }
}

void client_set_campaign(Client *client, Campaign *campaign, bool unsaved)
{
    session_begin(&client->session, campaign, unsaved);
    client_ask_nothing(client);
    forget_scene(client);
    client->depth = 0;
    client_push(client, campaign ? STATE_PLAY : STATE_TITLE);
    if (campaign)
        client_begin_turn(client);
    else
        client_read_lists(client);
    client_tidy(client);
}

Client *client_new(const char *base, const char *saves)
{
    Client *client = NEW(Client, 1);
    client->lobby.mods.base = client->base = strdup(base);
    client->folder = strdup(saves);
    client->session = session_new(client->folder);
    client->settings = settings_usual();
    client->patience = WORKER_FOR_EVER;
    client_set_campaign(client, NULL, false);
    return client;
}

void client_free(Client *client)
{
    job_abandon(client);
    starfield_clear(&client->stars);
    inspector_close(&client->inspector);
    session_free(&client->session);
    lobby_free(&client->lobby);
    comparison_free(&client->comparison);
    save_list_free(&client->saves);
    asking_free(&client->asking);
    free(client->settings_path);
    free(client->base);
    free(client->folder);
    free(client);
}

void client_open_inspector(Client *client, Timeline *timeline, bool from_file)
{
    inspector_open(&client->inspector, timeline);
    forget_scene(client);
    client_push(client, STATE_INSPECTOR);
    if (from_file && client->inspector.asked.sealed && timeline_info(timeline).seats > 1)
        client_push(client, STATE_CURTAIN);
}

static bool look_back(Client *client, Error *error)
{
    Timeline *timeline = timeline_open(client->session.campaign, TIMELINE_MEMORY, error);
    if (timeline)
        client_open_inspector(client, timeline, false);
    return timeline;
}

bool client_choose_mods(Client *client, Paths mods, Error *error)
{
    bool chosen = lobby_choose_mods(&client->lobby, mods, error);
    client_tidy(client);
    return chosen;
}

bool client_found(Client *client, const Setup *setup, Error *error)
{
    if (!lobby_open(&client->lobby, error))
        return false;
    Campaign *campaign = campaign_found(library_share(client->lobby.library), setup, UNWATCHED);
    lobby_close(&client->lobby);
    client_set_campaign(client, campaign, true);
    return true;
}

void client_open_saves(Client *client)
{
    client_read_lists(client);
    save_list_choose(&client->saves, NULL, client->session.campaign);
    if (client_state(client) != STATE_SAVES)
        client_push(client, STATE_SAVES);
}

bool client_open_menu(Client *client, ClientState state, int64_t seed, Error *error)
{
    if ((state == STATE_SETUP && !lobby_begin_setup(&client->lobby, seed, error)) ||
        (state == STATE_ATLAS && !lobby_begin_atlas(&client->lobby, seed, error)) ||
        (state == STATE_MODS && !lobby_list_mods(&client->lobby, error)))
        return false;
    if (state == STATE_SAVES)
        client_open_saves(client);
    else if (client_state(client) != state)
        client_push(client, state);
    return true;
}

const char *client_screen_names(Arena *arena)
{
    Text names = {0};
    EACH_CHOICE(ClientState, state)
        if (state != STATE_PLAY)
            text_printf(&names, "%s\n", CHOICE_KEY_OF(ClientState, state));
    desk_list_names(&names);
    return text_finish(&names, arena);
}

static bool show_in_game(Client *client, const char *screen, int state, Error *error)
{
    Setup setup = setup_standard(EXAMPLE_SEED);
    if (client->inspector.timeline && !client->session.campaign) {
        const Snapshot *snapshot = snapshot_in_use(client);
        return state == STATE_INSPECTOR || desk_open_named(desk_in_use(client), snapshot, screen) ||
               FAIL(error, "the inspector has no screen \"{screen}\"", {"screen", screen});
    }
    if (!client->session.campaign && !client_found(client, &setup, error))
        return false;
    client->depth = 1;
    client_tidy(client);
    if (state == STATE_INSPECTOR)
        return look_back(client, error);
    if (!desk_open_named(desk_in_use(client), snapshot_in_use(client), screen))
        client_push(client, (ClientState)state);
    return true;
}

bool client_show(Client *client, const char *screen, Error *error)
{
    int state = choices_find(&choices_ClientState, screen);
    bool shown = true, within_setup = state == STATE_TRADITIONS || state == STATE_MODS;
    if (state == STATE_TITLE)
        client_set_campaign(client, NULL, false);
    else if (state < 0 || !is_menu((ClientState)state))
        shown = show_in_game(client, screen, state, error);
    else
        shown = (!within_setup || is_open(client, STATE_SETUP) ||
                 client_open_menu(client, STATE_SETUP, EXAMPLE_SEED, error)) &&
                client_open_menu(client, (ClientState)state, EXAMPLE_SEED, error);
    client_tidy(client);
    return shown;
}

void client_remark(Client *client, const char *words)
{
    snprintf(client->remark.message, sizeof client->remark.message, "%s", words);
    client->remark_left = 4;
}

void client_set_patience(Client *client, int milliseconds)
{
    client->patience = (Uint32)milliseconds;
}

bool client_is_busy(const Client *client)
{
    return worker_is_under_way(&client->job.worker);
}

bool client_takes_input(const Client *client)
{
    return !client_is_busy(client) || job_is_shown(&client->job);
}

void client_await_autosave(Client *client)
{
    check(client, session_poll(&client->session, true, &client->notice), _(NOT_SAVED));
}

void client_quit(Client *client)
{
    job_abandon(client);
    if (!client_is_done(client))
        job_start(client, &(Request){REQUEST_QUIT});
}

void client_offer_to_quit(Client *client)
{
    job_abandon(client);
    bool has_asked = client->asking.question.title && client->asking.yes.kind == REQUEST_QUIT;
    if (client_is_done(client) || has_asked || !asking_before(client, &(Request){REQUEST_QUIT}))
        client_quit(client);
}

bool client_is_done(const Client *client)
{
    return !client->depth;
}

ScreenInput screen_input_in_use(Client *client)
{
    Inspector *inspector = &client->inspector;
    Session *session = &client->session;
    if (client_is_busy(client))
        return client->job.input;
    if (!inspector->timeline)
        return (ScreenInput){campaign_snapshot(session->campaign, 0), session_desk(session),
                             session->revision, session_file_name(session)};
    /* The two counts are kept apart, since tables remember their order by them. */
    const Snapshot *snapshot = inspector_snapshot(inspector);
    return (ScreenInput){snapshot, &inspector->desk, ~inspector->revision};
}

static void build_game(Client *client, Ui *ui, ClientState state, Request *request)
{
    const Snapshot *snapshot = snapshot_in_use(client);
    const char *file = screen_input_in_use(client).file;
    if (state == STATE_CURTAIN) {
        const House *house = house_get(&snapshot->state, snapshot->viewer);
        client->backdrop.sky.dimming = 0.7F;
        screen_curtain(ui, house->seat, house->name.text, state_game(&snapshot->state)->month, file,
                       request);
        return;
    }
    client->backdrop.sky = known_sky(&snapshot->state, (SystemId){1}, ui_window(ui));
    Screen screen = screen_begin(ui, snapshot, desk_in_use(client), request, &client->backdrop);
    screen.file = file;
    screen.inspection = state == STATE_INSPECTOR ? &client->inspector.asked : NULL;
    desk_digest(screen.desk, snapshot, screen_input_in_use(client).revision,
                palette_in_use(client));
    if (state == STATE_ENDING)
        screen_ending(&screen);
    else
        screen_play(&screen);
}

static void build_state(Client *client, Ui *ui, ClientState state, Request *request)
{
    Lobby *lobby = &client->lobby;
    switch (state) {
    case STATE_TITLE:
        screen_title(ui, client->scenarios, client->saves.latest, client->saves.shelf.count,
                     request);
        break;
    case STATE_SETUP:
        screen_setup(ui, &lobby->form, lobby->library, &lobby->mods.menu, &client->backdrop,
                     request);
        break;
    case STATE_MODS:
        screen_mods(ui, &lobby->mods.menu, request);
        break;
    case STATE_TRADITIONS:
        screen_traditions(ui, &lobby->form.house, lobby->library, &client->backdrop, request);
        break;
    case STATE_SAVES:
        screen_saves(ui, &client->saves.menu, client->session.campaign, request);
        break;
    case STATE_SETTINGS:
        client_build_settings(client, ui, request);
        break;
    case STATE_ATLAS:
        screen_atlas(ui, &lobby->explorer, &client->stars, &client->backdrop, request);
        break;
    case STATE_CURTAIN:
    case STATE_ENDING:
    case STATE_INSPECTOR:
    case STATE_PLAY:
        build_game(client, ui, state, request);
        break;
    }
}

/* What the menus' sky is generated from. */
static const Content *menu_content(Client *client)
{
    if (has_desk(client))
        return snapshot_in_use(client)->state.content;
    const Content *content = lobby_content(&client->lobby);
    client->menu_library = client->lobby.library;
    return content;
}

void client_build(Ui *ui, void *context)
{
    Client *client = context;
    ClientState state = client_state(client);
    Request request = {0};
    bool has_title_scene = is_menu(state) && state != STATE_ATLAS;
    ui_bind_keys(ui, client->settings.keymap.keys);
    ui_set_palette(ui, palette_in_use(client));
    /* The curtain has no near stars, for which of them are ready depends on the last seat. */
    client->backdrop =
        (Backdrop){has_title_scene ? BACKDROP_TITLE : BACKDROP_SKY,
                   sky_camera_public(has_title_scene ? menu_content(client) : NULL, ui_window(ui)),
                   .is_arriving = client->backdrop.is_arriving};
    build_state(client, ui, state, &request);

    if (client->backdrop.is_arriving !=
        transition_is_under_way(&client->transition, &client->backdrop)) {
        client->backdrop.is_arriving = !client->backdrop.is_arriving;
        ui_refresh(ui);
    }
    if (client->comparison.open && comparison_dialog(ui, &client->comparison))
        comparison_free(&client->comparison);
    asking_build(&client->asking, ui, &request);
    if (client->remark_left > 0)
        screen_remark(ui, unicode_printable(ui_arena(ui), client->remark.message));
    if (client->notice_title &&
        screen_notice(ui, client->notice_title,
                      unicode_printable(ui_arena(ui), client->notice.message)))
        client->notice_title = NULL;
    if (job_is_shown(&client->job))
        job_build(&client->job, ui);
    if (request.kind && !client_is_done(client) && !client_is_busy(client)) {
        client_obey(client, &request);
        ui_refresh(ui);
    }
}

void client_explain_link(Ui *ui, uint64_t link, void *context)
{
    Client *client = context;
    Screen screen = screen_begin(ui, snapshot_in_use(client), desk_in_use(client), NULL, NULL);
    explain_link(&screen, link_unpack(link));
}
