#include "app/client.h"

#include "app/internal.h"
#include "app/save_cards.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "campaign/scenario.h"
#include "campaign/shelf.h"
#include "scene/known_globe.h"
#include "screens/parts/words.h"
#include "screens/play/play.h"

#include <string.h>

DEFINE_CHOICES(ClientState, CLIENT_STATE_CHOICES);

static const char content_fault[] = "The game\u2019s content has a fault",
                  not_saved[] = "The game was not saved",
                  not_loaded[] = "That game cannot be loaded";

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

static void push(Client *client, ClientState state)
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

static void list_saves(Client *client)
{
    arena_reset(&client->shelf);
    client->saves = save_cards_read(&client->shelf, client->folder);
    client->scenarios = scenarios_installed(&client->shelf, client->base);
}

/* For when the content that the scene pointed to is gone. */
static void forget_scene(Client *client)
{
    client->backdrop.kind = BACKDROP_SKY;
    client->backdrop.sky.cosmos.content = NULL;
    client->passage = (Passage){0};
    starfield_clear(&client->stars);
}

/* Follows anything that may have changed the stack or the menus' content. */
static void tidy(Client *client)
{
    Lobby *lobby = &client->lobby;
    if (client->inspector.timeline && !is_open(client, STATE_INSPECTOR)) {
        forget_scene(client);
        inspector_close(&client->inspector);
    }
    if (client->menu_library != lobby->library)
        forget_scene(client);
    client->menu_library = lobby->library;
    if (!check(client, !lobby->mods_dropped, "The mods no longer load, and have been switched off"))
        client->notice = lobby->dropping;
    lobby->mods_dropped = false;
}

/* A seat sees its ending once, and a curtain comes before anything of its own. */
static void begin_turn(Client *client)
{
    if (session_begin_turn(&client->session))
        push(client, STATE_ENDING);
    if (campaign_info(client->session.campaign).seats > 1) {
        push(client, STATE_CURTAIN);
        client->passage = (Passage){0};
    }
}

/* Replaces the game, and the stack with it. NULL goes to the title. */
static void set_campaign(Client *client, Campaign *campaign, bool unsaved)
{
    session_begin(&client->session, campaign, unsaved);
    forget_scene(client);
    client->depth = 0;
    push(client, campaign ? STATE_PLAY : STATE_TITLE);
    if (campaign)
        begin_turn(client);
    else
        list_saves(client);
    tidy(client);
}

Client *client_new(const char *base, const char *saves)
{
    Client *client = NEW(Client, 1);
    client->lobby.mods.base = client->base = strdup(base);
    client->folder = strdup(saves);
    client->session = session_new(client->folder);
    client->settings = settings_usual();
    set_campaign(client, NULL, false);
    return client;
}

void client_free(Client *client)
{
    starfield_clear(&client->stars);
    inspector_close(&client->inspector);
    session_free(&client->session);
    lobby_free(&client->lobby);
    arena_free(&client->shelf);
    free(client->settings_path);
    free(client->base);
    free(client->folder);
    free(client);
}

bool client_load(Client *client, const char *path, Error *error)
{
    Campaign *campaign = campaign_load(path, client->base, error);
    if (campaign)
        set_campaign(client, campaign, false);
    return campaign;
}

static bool open_inspector(Client *client, Campaign *campaign, Error *error)
{
    if (!campaign || !inspector_open(&client->inspector, campaign, error))
        return false;
    forget_scene(client);
    push(client, STATE_INSPECTOR);
    return true;
}

bool client_inspect(Client *client, const char *path, Error *error)
{
    Campaign *campaign = campaign_load(path, client->base, error);
    bool opened = open_inspector(client, campaign, error);
    if (opened && client->inspector.asked.sealed && campaign_info(campaign).seats > 1)
        push(client, STATE_CURTAIN);
    campaign_free(campaign);
    return opened;
}

bool client_choose_mods(Client *client, Paths mods, Error *error)
{
    bool chosen = lobby_choose_mods(&client->lobby, mods, error);
    tidy(client);
    return chosen;
}

bool client_found(Client *client, const Setup *setup, Error *error)
{
    Library *library = lobby_surrender(&client->lobby, error);
    if (library)
        set_campaign(client, campaign_found(library, setup), true);
    return library;
}

static bool begin_scenario(Client *client, const char *folder, Error *error)
{
    Setup setup;
    Library *library = scenario_load(client->base, folder, (Paths){0}, &setup, error);
    if (library)
        set_campaign(client, campaign_found(library, &setup), true);
    return library;
}

/* Readies any of the menus, and opens it unless it is open. */
static bool open_menu(Client *client, ClientState state, int64_t seed, Error *error)
{
    if ((state == STATE_SETUP && !lobby_begin_setup(&client->lobby, seed, error)) ||
        (state == STATE_ATLAS && !lobby_begin_atlas(&client->lobby, seed, error)) ||
        (state == STATE_MODS && !lobby_list_mods(&client->lobby, error)))
        return false;
    if (state == STATE_SAVES)
        list_saves(client);
    if (client_state(client) != state)
        push(client, state);
    return true;
}

/* From the atlas, the game is set in the galaxy and the sector that it shows. */
static bool open_new_game(Client *client, Error *error)
{
    const Explorer *explorer = &client->lobby.explorer;
    bool from_atlas = client_state(client) == STATE_ATLAS;
    if (!open_menu(client, STATE_SETUP, from_atlas ? explorer->seed : setup_fresh_seed(), error))
        return false;
    if (from_atlas)
        client->lobby.form.place.sector = galaxy_place_sector(explorer->voyage.port.place);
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
        const Snapshot *view = view_in_use(client);
        return state == STATE_INSPECTOR || desk_open_named(desk_in_use(client), view, screen) ||
               error_set(error, "the inspector has no screen \"%s\"", screen);
    }
    if (!client->session.campaign && !client_found(client, &setup, error))
        return false;
    client->depth = 1;
    tidy(client);
    if (state == STATE_INSPECTOR)
        return open_inspector(client, client->session.campaign, error);
    if (!desk_open_named(desk_in_use(client), view_in_use(client), screen))
        push(client, (ClientState)state);
    return true;
}

bool client_show(Client *client, const char *screen, Error *error)
{
    int state = choices_find(&choices_ClientState, screen);
    bool shown = true, within_setup = state == STATE_TRADITIONS || state == STATE_MODS;
    if (state == STATE_TITLE)
        set_campaign(client, NULL, false);
    else if (state < 0 || state > STATE_ATLAS)
        shown = show_in_game(client, screen, state, error);
    else
        shown = (!within_setup || is_open(client, STATE_SETUP) ||
                 open_menu(client, STATE_SETUP, EXAMPLE_SEED, error)) &&
                open_menu(client, (ClientState)state, EXAMPLE_SEED, error);
    tidy(client);
    return shown;
}

void client_remark(Client *client, const char *words)
{
    error_set(&client->remark, "%s", words);
    client->remark_left = 4;
}

void client_await_autosave(Client *client)
{
    check(client, session_poll(&client->session, true, &client->notice), not_saved);
}

static bool secure(Client *client)
{
    return check(client, session_secure(&client->session, &client->notice), not_saved);
}

void client_quit(Client *client)
{
    if (secure(client))
        client->depth = 0;
}

bool client_is_done(const Client *client)
{
    return !client->depth;
}

static void end_turn(Client *client, bool advancing)
{
    if (check(client, session_end_turn(&client->session, advancing), "The calendar ends here"))
        begin_turn(client);
    else
        error_set(&client->notice, "This game has run for as many months as a game can.");
}

static void quickload(Client *client)
{
    Arena arena = {0};
    const char *path = shelf_path(&arena, client->folder, QUICKSAVE_TITLE);
    if (!file_exists(path))
        client_remark_on_key(client, "There is no quicksave yet. %s makes one.",
                             SHORTCUT_QUICKSAVE);
    else if (secure(client) &&
             check(client, client_load(client, path, &client->notice), not_loaded))
        client_remark(client, "The quicksave is loaded.");
    arena_free(&arena);
}

static void play_from_here(Client *client)
{
    Name title;
    Campaign *fork =
        secure(client) ? inspector_fork(&client->inspector, client->folder, &title, &client->notice)
                       : NULL;
    if (!check(client, fork, not_saved))
        return;
    set_campaign(client, fork, false);
    Error words;
    error_set(&words, "Saved as \u201C%s\u201D.", title.text);
    client_remark(client, words.message);
}

static void obey_in_play(Client *client, const Request *request)
{
    Session *session = &client->session;
    if (request->kind == REQUEST_ORDER)
        session_order(session, request->order);
    else if (request->kind == REQUEST_UNDO)
        session_undo(session);
    else if (request->kind == REQUEST_FORECAST)
        session_forecast(session, request->order);
    else if (request->kind == REQUEST_END_TURN || request->kind == REQUEST_ADVANCE)
        end_turn(client, request->kind == REQUEST_ADVANCE);
    else if (request->kind == REQUEST_SAVE)
        check(client, session_save(session, request->text, &client->notice), not_saved);
    else if (request->kind == REQUEST_QUICKLOAD)
        quickload(client);
    else if (check(client, session_save(session, QUICKSAVE_TITLE, &client->notice), not_saved))
        client_remark_on_key(client, "Quicksaved. %s comes back here.", SHORTCUT_QUICKLOAD);
}

static void obey(Client *client, const Request *request)
{
    Lobby *lobby = &client->lobby;
    Error *notice = &client->notice;
    Setup setup;
    switch (request->kind) {
    case REQUEST_NONE:
        break;
    case REQUEST_ORDER:
    case REQUEST_UNDO:
    case REQUEST_FORECAST:
    case REQUEST_END_TURN:
    case REQUEST_ADVANCE:
    case REQUEST_SAVE:
    case REQUEST_QUICKSAVE:
    case REQUEST_QUICKLOAD:
        if (client->inspector.timeline)
            client_remark(client, "The inspector only looks. Play from here to give orders.");
        else
            obey_in_play(client, request);
        break;
    case REQUEST_LOAD:
        check(client, client_load(client, request->text, notice), not_loaded);
        break;
    case REQUEST_INSPECT:
        check(client,
              request->text ? client_inspect(client, request->text, notice)
                            : open_inspector(client, client->session.campaign, notice),
              "That game cannot be inspected");
        break;
    case REQUEST_FORK:
        play_from_here(client);
        break;
    case REQUEST_FOUND:
        check(client,
              setup_form_read(&lobby->form, lobby_content(lobby), &setup, notice) &&
                  client_found(client, &setup, notice),
              "The game cannot begin");
        break;
    case REQUEST_BEGIN_SCENARIO:
        check(client, begin_scenario(client, request->text, notice), "The game cannot begin");
        break;
    case REQUEST_OPEN_SETUP:
        check(client, open_new_game(client, notice), content_fault);
        break;
    case REQUEST_OPEN_MODS:
        check(client, open_menu(client, STATE_MODS, 0, notice), content_fault);
        break;
    case REQUEST_TOGGLE_MOD:
        lobby_toggle_mod(lobby, request->text);
        break;
    case REQUEST_OPEN_TRADITIONS:
        push(client, STATE_TRADITIONS);
        break;
    case REQUEST_OPEN_ATLAS:
        check(client, open_menu(client, STATE_ATLAS, setup_fresh_seed(), notice), content_fault);
        break;
    case REQUEST_OPEN_SETTINGS:
        push(client, STATE_SETTINGS);
        break;
    case REQUEST_OPEN_SAVES:
        if (secure(client))
            open_menu(client, STATE_SAVES, 0, notice);
        break;
    case REQUEST_CLOSE:
        client->depth--;
        break;
    case REQUEST_LEAVE_GAME:
        if (secure(client))
            set_campaign(client, NULL, false);
        break;
    case REQUEST_QUIT:
        client_quit(client);
        break;
    }
    tidy(client);
}

static void build_game(Client *client, Ui *ui, ClientState state, Request *request)
{
    const Snapshot *view = view_in_use(client);
    if (state == STATE_CURTAIN) {
        const House *house = house_get(&view->state, view->viewer);
        client->backdrop.sky.dimming = 0.7F;
        screen_curtain(ui, house->seat, house->name.text, state_game(&view->state)->month, request);
        return;
    }
    client->backdrop.sky = known_sky(&view->state, (SystemId){1}, ui_window(ui));
    Screen screen = screen_begin(ui, view, desk_in_use(client), request, &client->backdrop);
    screen.inspection = state == STATE_INSPECTOR ? &client->inspector.asked : NULL;
    /* The two counts are kept apart, since tables remember their order by them. */
    desk_digest(screen.desk, view,
                screen.inspection ? ~client->inspector.revision : client->session.revision,
                palette_in_use(client));
    if (state == STATE_ENDING)
        screen_ending(&screen);
    else
        screen_play(&screen);
}

/* What the menus' sky is generated from. */
static const Content *menu_content(Client *client)
{
    if (client->session.campaign || client->inspector.timeline)
        return view_in_use(client)->state.content;
    const Content *content = lobby_content(&client->lobby);
    client->menu_library = client->lobby.library;
    return content;
}

void client_build(Ui *ui, void *context)
{
    Client *client = context;
    ClientState state = client_state(client);
    Request request = {0};
    bool is_menu = state <= STATE_SAVES;
    ui_bind_keys(ui, client->settings.keymap.keys);
    ui_set_palette(ui, palette_in_use(client));
    /* The curtain has no near stars, for which of them are ready depends on the last seat. */
    client->backdrop =
        (Backdrop){is_menu ? BACKDROP_TITLE : BACKDROP_SKY,
                   sky_view_public(is_menu ? menu_content(client) : NULL, ui_window(ui)),
                   .is_arriving = client->backdrop.is_arriving};
    if (state == STATE_TITLE)
        screen_title(ui, client->scenarios, client->saves, &request);
    else if (state == STATE_SETUP)
        screen_setup(ui, &client->lobby.form, client->lobby.library, &client->lobby.mods.menu,
                     &client->backdrop, &request);
    else if (state == STATE_MODS)
        screen_mods(ui, &client->lobby.mods.menu, &request);
    else if (state == STATE_TRADITIONS)
        screen_traditions(ui, &client->lobby.form.house, client->lobby.library, &client->backdrop,
                          &request);
    else if (state == STATE_SAVES)
        screen_saves(ui, client->saves, &request);
    else if (state == STATE_SETTINGS)
        client_build_settings(client, ui, &request);
    else if (state == STATE_ATLAS)
        screen_atlas(ui, &client->lobby.explorer, &client->stars, &client->backdrop, &request);
    else
        build_game(client, ui, state, &request);

    if (client->backdrop.is_arriving != passage_is_under_way(&client->passage, &client->backdrop)) {
        client->backdrop.is_arriving = !client->backdrop.is_arriving;
        ui_refresh(ui);
    }
    if (client->remark_left > 0)
        screen_remark(ui, unicode_printable(ui_arena(ui), client->remark.message));
    if (client->notice_title &&
        screen_notice(ui, client->notice_title,
                      unicode_printable(ui_arena(ui), client->notice.message)))
        client->notice_title = NULL;
    if (request.kind && !client_is_done(client)) {
        obey(client, &request);
        ui_refresh(ui);
    }
}

void client_explain_link(Ui *ui, uint64_t link, void *context)
{
    Client *client = context;
    Screen screen = screen_begin(ui, view_in_use(client), desk_in_use(client), NULL, NULL);
    explain_link(&screen, link_unpack(link));
}
