/* The client's state machine: a stack of screens over at most one campaign. It knows nothing of
 * windows or OpenGL, so tests drive the very code that players do. */
#pragma once

#include "app/settings.h"
#include "audio/mixer.h"
#include "campaign/campaign.h"
#include "screens/menus/menus.h"

#define CLIENT_STATE_CHOICES(X)       \
    X(STATE_TITLE, "title")           \
    X(STATE_SETUP, "setup")           \
    X(STATE_TRADITIONS, "traditions") \
    X(STATE_MODS, "mods")             \
    X(STATE_SETTINGS, "settings")     \
    X(STATE_SAVES, "load")            \
    X(STATE_ATLAS, "atlas")           \
    X(STATE_CURTAIN, "curtain")       \
    X(STATE_ENDING, "ending")         \
    X(STATE_INSPECTOR, "inspector")   \
    X(STATE_PLAY, "play")
DECLARE_CHOICES(ClientState, CLIENT_STATE_CHOICES);

typedef struct Client Client;

/* Starts at the title. It copies the paths of the base game and of the folder for saves. */
Client *client_new(const char *base, const char *saves);
void client_free(Client *client);

/* Reads the settings from a file, and keeps it up to date. A fault is shown to the player. */
void client_keep_settings(Client *client, const char *path);
const Settings *client_settings(const Client *client);

/* If a change is `lasting`, it is written to that file. */
void client_change_settings(Client *client, const Settings *settings, bool lasting);
void client_set_quality(Client *client, Quality quality, bool lasting);

/* Each leaves the client as it was if it fails. */
bool client_load(Client *client, const char *path, Error *error);
bool client_inspect(Client *client, const char *path, Error *error);
bool client_choose_mods(Client *client, Paths mods, Error *error); /* for new games */
bool client_found(Client *client, const Setup *setup, Error *error);

/* Drops any question that loading has raised, for a picture that nobody can answer. */
void client_ask_nothing(Client *client);

/* Goes to a screen by name: a page, or any state but play. With no game in progress it founds one
 * if the screen needs it, unless a save is being inspected. */
bool client_show(Client *client, const char *screen, Error *error);

/* Every such name, a line each. */
const char *client_screen_names(Arena *arena);

/* Builds the top screen, and then does what it asked. Call between the frame's begin and end. */
void client_build(Ui *ui, void *context);

/* For UiFrame.explain_link. */
void client_explain_link(Ui *ui, uint64_t link, void *context);

/* What to draw beneath the latest frame. */
const Backdrop *client_backdrop(const Client *client);

/* The same, or a move to it from the backdrop that was last asked for here. Ask once for each frame
 * that is drawn. With `finished`, all the stars of its sky are generated first. */
Scenery client_scenery(Client *client, bool finished);
const Starfield *client_stars(const Client *client);

typedef enum Movement {
    MOVEMENT_NONE,
    MOVEMENT_AMBIENT, /* slow and endless */
    MOVEMENT_BRISK,
} Movement;

/* Moves the scene on, and generates a few more stars. Returns how it will go on changing. */
Movement client_advance(Client *client, float seconds);

/* The music for where the player is, and the volumes. */
Programme client_programme(Client *client);

/* The cue for what has happened since it was last asked. */
Cue client_take_cue(Client *client);

/* Whether the scene of the frame now being drawn would do for the game's saves, and giving it. */
bool client_wants_thumbnail(Client *client);
void client_take_thumbnail(Client *client, Bytes png);

/* How long a frame waits for work on another thread, before it goes on without. Until this is
 * called it waits for the end, so that each request is met within its frame. */
void client_set_patience(Client *client, int milliseconds);

/* While it is busy, the campaign is not to be touched. Input should wait until the work is shown.
 */
bool client_is_busy(const Client *client);
bool client_takes_input(const Client *client);

/* Returns when any autosave is over. A failure is shown to the player. */
void client_await_autosave(Client *client);

/* Shows a few words for a few seconds. */
void client_remark(Client *client, const char *words);

/* Autosaves anything unsaved, and ends with no question. If that fails it says so, and ends only
 * when asked again. */
void client_quit(Client *client);

/* The same, but as the menu does it: it first offers to write the file that was opened, unless
 * that offer is on screen already. */
void client_offer_to_quit(Client *client);

bool client_is_done(const Client *client);

ClientState client_state(const Client *client);

/* NULL outside a game. */
Campaign *client_campaign(const Client *client);
