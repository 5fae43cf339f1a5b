#include "app/client.h"

#include "app/mod_choice.h"
#include "app/save_cards.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "campaign/shelf.h"
#include "scene/known_globe.h"
#include "scene/passage.h"
#include "screens/menus/atlas.h"
#include "screens/parts/words.h"
#include "screens/play/play.h"

#include <string.h>

DEFINE_CHOICES(ClientState, CLIENT_STATE_CHOICES);

static const char content_fault[] = "The game\u2019s content has a fault";

struct Client {
    char *base, *folder;
    char *settings_path; /* NULL if they are not kept */
    Settings settings;
    ClientState stack[ClientState_COUNT];
    int depth; /* zero once it has quit */

    Campaign *campaign;
    Desk desks[SEAT_LIMIT];
    uint64_t revision; /* changes with the campaign */
    bool unsaved;
    bool warned; /* that leaving now loses what is unsaved */

    ModChoice mods;
    Library *library; /* for the menus, and then the game that setup founds */
    bool library_tried;
    SetupForm form;
    Explorer explorer;
    Arena shelf;
    SaveCards saves;

    const char *notice_title; /* NULL while there is no notice */
    Error notice;
    Error remark;
    float remark_left; /* seconds */

    Backdrop backdrop;
    Passage passage;
    Starfield stars;
};

ClientState client_state(const Client *client)
{
    return client->stack[MAX(client->depth - 1, 0)];
}

Campaign *client_campaign(const Client *client)
{
    return client->campaign;
}

static void push(Client *client, ClientState state)
{
    assert(client->depth < COUNT_OF(client->stack));
    client->stack[client->depth++] = state;
}

static void list_saves(Client *client)
{
    arena_reset(&client->shelf);
    client->saves = save_cards_read(&client->shelf, client->folder);
}

/* For when the content that the scene pointed to is gone. */
static void forget_scene(Client *client)
{
    client->backdrop.kind = BACKDROP_SKY;
    client->backdrop.sky.cosmos.content = NULL;
    client->passage = (Passage){0};
    starfield_clear(&client->stars);
}

/* Replaces the game, and the stack with it. NULL goes to the title. */
static void set_campaign(Client *client, Campaign *campaign)
{
    campaign_free(client->campaign);
    for (int seat = 0; seat < SEAT_LIMIT; seat++)
        desk_free(&client->desks[seat]);
    client->campaign = campaign;
    client->revision++;
    client->unsaved = client->warned = false;
    forget_scene(client);
    client->depth = 0;
    push(client, campaign ? STATE_PLAY : STATE_TITLE);
    if (!campaign)
        list_saves(client);
}

Client *client_new(const char *base, const char *saves)
{
    Client *client = NEW(Client, 1);
    client->mods.base = client->base = strdup(base);
    client->folder = strdup(saves);
    client->settings.quality = QUALITY_MEDIUM;
    set_campaign(client, NULL);
    return client;
}

void client_free(Client *client)
{
    campaign_free(client->campaign);
    for (int seat = 0; seat < SEAT_LIMIT; seat++)
        desk_free(&client->desks[seat]);
    place_picker_free(&client->form.place);
    explorer_free(&client->explorer);
    starfield_clear(&client->stars);
    library_free(client->library);
    mod_choice_free(&client->mods);
    arena_free(&client->shelf);
    free(client->settings_path);
    free(client->base);
    free(client->folder);
    free(client);
}

static Desk *desk_in_use(Client *client)
{
    return &client->desks[campaign_info(client->campaign).seat - 1];
}

/* A seat sees its ending once, and a curtain comes before anything of its own. */
static void begin_turn(Client *client)
{
    CampaignInfo info = campaign_info(client->campaign);
    if (info.ending && !desk_in_use(client)->ending_seen)
        push(client, STATE_ENDING);
    desk_in_use(client)->ending_seen = info.ending;
    if (info.seats > 1) {
        push(client, STATE_CURTAIN);
        client->passage = (Passage){0};
    }
}

bool client_load(Client *client, const char *path, Error *error)
{
    Campaign *campaign = campaign_load(path, client->base, error);
    if (!campaign)
        return false;
    set_campaign(client, campaign);
    CampaignInfo info = campaign_info(campaign);
    for (int seat = 1; seat <= info.seats; seat++) {
        const Snapshot *view = campaign_view(campaign, seat);
        const House *house = house_get(&view->state, view->viewer);
        client->desks[seat - 1].ending_seen = house->ending && house->ended < info.month;
    }
    begin_turn(client);
    return true;
}

static bool is_open(const Client *client, ClientState state)
{
    for (int i = 0; i < client->depth; i++)
        if (client->stack[i] == state)
            return true;
    return false;
}

/* Moves the open menus over to another library, unless it is NULL. */
static bool take_library(Client *client, Library *library)
{
    if (!library)
        return false;
    if (is_open(client, STATE_SETUP))
        setup_form_carry(&client->form, library_content(client->library), library_content(library));
    if (is_open(client, STATE_ATLAS))
        explorer_begin(&client->explorer, library_content(library), client->explorer.seed);
    forget_scene(client);
    library_free(client->library);
    client->library = library;
    return true;
}

bool client_choose_mods(Client *client, Paths mods, Error *error)
{
    return take_library(client, mod_choice_set(&client->mods, mods, error));
}

/* Reads the mods' files afresh. If those that were chosen no longer load, it goes on without. */
static bool reload_library(Client *client, Error *error)
{
    if (take_library(client, mod_choice_open(&client->mods, error)))
        return true;
    if (!client->mods.menu.chosen.count)
        return false;
    client->notice = *error;
    client->notice_title = "The mods no longer load, and have been switched off";
    mod_choice_clear(&client->mods);
    return reload_library(client, error);
}

static bool open_mods(Client *client, Error *error)
{
    if (!reload_library(client, error))
        return false;
    mod_choice_list(&client->mods);
    if (client_state(client) != STATE_MODS)
        push(client, STATE_MODS);
    return true;
}

bool client_found(Client *client, const Setup *setup, Error *error)
{
    if (!client->library && !take_library(client, mod_choice_open(&client->mods, error)))
        return false;
    set_campaign(client, campaign_found(client->library, setup));
    client->library = NULL;
    client->library_tried = false;
    client->unsaved = true;
    begin_turn(client);
    return true;
}

static bool open_setup(Client *client, int64_t seed, Error *error)
{
    if (!client->library && !reload_library(client, error))
        return false;
    place_picker_free(&client->form.place);
    client->form = setup_form_new(library_content(client->library), seed);
    push(client, STATE_SETUP);
    return true;
}

static bool open_atlas(Client *client, int64_t seed, Error *error)
{
    if (!client->library && !reload_library(client, error))
        return false;
    explorer_begin(&client->explorer, library_content(client->library), seed);
    push(client, STATE_ATLAS);
    return true;
}

/* From the atlas, the game is set in the galaxy and the sector that it shows. */
static bool open_new_game(Client *client, Error *error)
{
    if (client_state(client) != STATE_ATLAS)
        return open_setup(client, setup_fresh_seed(), error);
    if (!open_setup(client, client->explorer.seed, error))
        return false;
    client->form.place.sector = galaxy_place_sector(client->explorer.voyage.port.place);
    return true;
}

static void open_saves(Client *client)
{
    list_saves(client);
    push(client, STATE_SAVES);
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

bool client_show(Client *client, const char *screen, Error *error)
{
    const int64_t example_seed = 1;
    int state = choices_find(&choices_ClientState, screen);
    if (state == STATE_TITLE) {
        set_campaign(client, NULL);
    } else if (state == STATE_SETUP) {
        return open_setup(client, example_seed, error);
    } else if (state == STATE_TRADITIONS) {
        if (client_state(client) != STATE_SETUP && !open_setup(client, example_seed, error))
            return false;
        push(client, STATE_TRADITIONS);
    } else if (state == STATE_MODS) {
        return (is_open(client, STATE_SETUP) || open_setup(client, example_seed, error)) &&
               open_mods(client, error);
    } else if (state == STATE_ATLAS) {
        return open_atlas(client, example_seed, error);
    } else if (state == STATE_SETTINGS) {
        push(client, STATE_SETTINGS);
    } else if (state == STATE_SAVES) {
        open_saves(client);
    } else {
        Setup setup = setup_standard(example_seed);
        if (!client->campaign && !client_found(client, &setup, error))
            return false;
        client->depth = 1;
        if (!desk_open_named(desk_in_use(client), campaign_view(client->campaign, 0), screen))
            push(client, (ClientState)state);
    }
    return true;
}

static void notify(Client *client, const char *title)
{
    client->notice_title = title;
}

void client_keep_settings(Client *client, const char *path)
{
    free(client->settings_path);
    client->settings_path = strdup(path);
    if (settings_load(&client->settings, path, &client->notice))
        return;
    notify(client, "The settings cannot be read");
    client->settings.has_quality = true; /* or a measurement would replace the file */
}

const Settings *client_settings(const Client *client)
{
    return &client->settings;
}

void client_set_quality(Client *client, Quality quality, bool lasting)
{
    client->settings = (Settings){quality, true};
    if (lasting && client->settings_path &&
        !settings_save(&client->settings, client->settings_path, &client->notice))
        notify(client, "The settings were not saved");
}

void client_remark(Client *client, const char *words)
{
    error_set(&client->remark, "%s", words);
    client->remark_left = 4;
}

static void autosave(Client *client)
{
    client->unsaved = !shelf_autosave(client->campaign, client->folder, &client->notice);
    if (client->unsaved)
        notify(client, "The game was not saved");
}

/* Whether the game may be left: it is saved, or the player has been told that it is not. */
static bool secure(Client *client)
{
    if (!client->campaign || !client->unsaved || client->warned)
        return true;
    autosave(client);
    if (client->unsaved) {
        Error cause = client->notice;
        error_set(&client->notice, "%s\nIf you leave again, what is unsaved will be lost.",
                  cause.message);
    }
    client->warned = client->unsaved;
    return !client->unsaved;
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

static void note_change(Client *client)
{
    client->revision++;
    client->unsaved = true;
    client->warned = false;
}

static void end_turn(Client *client)
{
    if (!campaign_end_turn(client->campaign)) {
        error_set(&client->notice, "This game has run for as many months as a game can.");
        notify(client, "The calendar ends here");
        return;
    }
    note_change(client);
    autosave(client);
    begin_turn(client);
}

static void found_from_form(Client *client)
{
    Setup setup;
    if (!setup_form_read(&client->form, library_content(client->library), &setup,
                         &client->notice) ||
        !client_found(client, &setup, &client->notice))
        notify(client, "The game cannot begin");
}

static void obey(Client *client, const Request *request)
{
    switch (request->kind) {
    case REQUEST_NONE:
        break;
    case REQUEST_ORDER:
        if (!campaign_order(client->campaign, request->order).kind)
            note_change(client);
        break;
    case REQUEST_UNDO:
        if (campaign_undo(client->campaign))
            note_change(client);
        break;
    case REQUEST_END_TURN:
        end_turn(client);
        break;
    case REQUEST_SAVE:
        if (shelf_save(client->campaign, client->folder, request->text, &client->notice))
            client->unsaved = false;
        else
            notify(client, "The game was not saved");
        break;
    case REQUEST_LOAD:
        if (!client_load(client, request->text, &client->notice))
            notify(client, "That game cannot be loaded");
        break;
    case REQUEST_FOUND:
        found_from_form(client);
        break;
    case REQUEST_OPEN_SETUP:
        if (!open_new_game(client, &client->notice))
            notify(client, content_fault);
        break;
    case REQUEST_OPEN_MODS:
        if (!open_mods(client, &client->notice))
            notify(client, content_fault);
        break;
    case REQUEST_TOGGLE_MOD:
        take_library(client, mod_choice_toggle(&client->mods, request->text));
        break;
    case REQUEST_OPEN_TRADITIONS:
        push(client, STATE_TRADITIONS);
        break;
    case REQUEST_OPEN_ATLAS:
        if (!open_atlas(client, setup_fresh_seed(), &client->notice))
            notify(client, content_fault);
        break;
    case REQUEST_OPEN_SETTINGS:
        push(client, STATE_SETTINGS);
        break;
    case REQUEST_SET_QUALITY:
        client_set_quality(client, request->quality, true);
        break;
    case REQUEST_OPEN_SAVES:
        if (secure(client))
            open_saves(client);
        break;
    case REQUEST_CLOSE:
        client->depth--;
        break;
    case REQUEST_LEAVE_GAME:
        if (secure(client))
            set_campaign(client, NULL);
        break;
    case REQUEST_QUIT:
        client_quit(client);
        break;
    }
}

static void build_game(Client *client, Ui *ui, ClientState state, Request *request)
{
    const Snapshot *view = campaign_view(client->campaign, 0);
    if (state == STATE_CURTAIN) {
        const House *house = house_get(&view->state, view->viewer);
        client->backdrop.sky.dimming = 0.7F;
        screen_curtain(ui, house->seat, house->name.text, state_game(&view->state)->month, request);
        return;
    }
    client->backdrop.sky = known_sky(&view->state, (SystemId){1}, ui_window(ui));
    Screen screen = screen_begin(ui, view, desk_in_use(client), request, &client->backdrop);
    desk_digest(screen.desk, view, client->revision);
    if (state == STATE_ENDING)
        screen_ending(&screen);
    else
        screen_play(&screen);
}

/* What the menus' sky is generated from. A fault in it is told when a game is asked for. */
static const Content *menu_content(Client *client)
{
    Error error;
    if (client->campaign)
        return campaign_view(client->campaign, 0)->state.content;
    if (!client->library && !client->library_tried)
        client->library = mod_choice_open(&client->mods, &error);
    client->library_tried = true;
    return client->library ? library_content(client->library) : NULL;
}

void client_build(Ui *ui, void *context)
{
    Client *client = context;
    ClientState state = client_state(client);
    Request request = {0};
    bool is_menu = state <= STATE_SAVES;
    /* The curtain has no near stars, for which of them are ready depends on the last seat. */
    client->backdrop =
        (Backdrop){is_menu ? BACKDROP_TITLE : BACKDROP_SKY,
                   sky_view_public(is_menu ? menu_content(client) : NULL, ui_window(ui)),
                   .is_arriving = client->backdrop.is_arriving};
    if (state == STATE_TITLE)
        screen_title(ui, client->saves, &request);
    else if (state == STATE_SETUP)
        screen_setup(ui, &client->form, client->library, &client->mods.menu, &client->backdrop,
                     &request);
    else if (state == STATE_MODS)
        screen_mods(ui, &client->mods.menu, &request);
    else if (state == STATE_TRADITIONS)
        screen_traditions(ui, &client->form.house, client->library, &client->backdrop, &request);
    else if (state == STATE_SAVES)
        screen_saves(ui, client->saves, &request);
    else if (state == STATE_SETTINGS)
        screen_settings(ui, client->settings.quality, &request);
    else if (state == STATE_ATLAS)
        screen_atlas(ui, &client->explorer, &client->stars, &client->backdrop, &request);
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
    Screen screen =
        screen_begin(ui, campaign_view(client->campaign, 0), desk_in_use(client), NULL, NULL);
    explain_link(&screen, link_unpack(link));
}

const Backdrop *client_backdrop(const Client *client)
{
    return &client->backdrop;
}

Scenery client_scenery(Client *client, bool finished)
{
    Scenery scenery = passage_show(&client->passage, &client->backdrop);
    const SkyView *sky = &scenery.behind->sky;
    if (sky->cosmos.content)
        starfield_aim(&client->stars, sky->cosmos, sky->aim);
    if (finished)
        starfield_finish(&client->stars);
    return scenery;
}

const Starfield *client_stars(const Client *client)
{
    return &client->stars;
}

Motion client_advance(Client *client, float seconds)
{
    const Backdrop *backdrop = &client->backdrop;
    if (seconds > 0)
        starfield_work(&client->stars);
    bool is_brisk = passage_advance(&client->passage, seconds);
    if (client_state(client) == STATE_TRADITIONS)
        globe_view_advance(&client->form.house.globe, seconds);
    else if (client_state(client) == STATE_ATLAS)
        is_brisk |= voyage_advance(&client->explorer.voyage, seconds);
    else if (client->campaign)
        is_brisk |= desk_advance(desk_in_use(client), seconds);
    client->remark_left = MAX(client->remark_left - seconds, 0);
    if (is_brisk || starfield_is_busy(&client->stars))
        return MOTION_BRISK;
    if (client_state(client) == STATE_PLAY && desk_is_lively(desk_in_use(client)))
        return MOTION_AMBIENT;
    bool is_still = backdrop->kind == BACKDROP_MAP
                        ? !backdrop->map->routes.count && !backdrop->map->drift
                        : backdrop->kind == BACKDROP_SKY;
    return is_still && !backdrop->globe_count && client->remark_left <= 0 ? MOTION_NONE
                                                                          : MOTION_AMBIENT;
}
