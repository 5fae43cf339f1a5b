/* The client's state, for the files that make up the client. */
#pragma once

#include "app/asking.h"
#include "app/client.h"
#include "app/inspector.h"
#include "app/job.h"
#include "app/lobby.h"
#include "app/save_list.h"
#include "app/session.h"
#include "scene/transition.h"

#define NOT_SAVED N_("The game was not saved")

/* Where a game stood. */
typedef struct Moment {
    ClientState state;
    uint64_t game, revision; /* the session's first revision, and its latest */
    int month, seat, orders;
} Moment;

struct Client {
    char *base, *folder;
    char *settings_path; /* NULL if they are not kept */
    Settings settings;
    Rebinding rebinding;
    ClientState stack[ClientState_COUNT];
    int depth; /* zero once it has quit */

    Lobby lobby;
    Session session;
    Inspector inspector;
    Job job;
    Uint32 patience; /* milliseconds for which a frame waits for a job or a seek */
    SaveList saves;
    Comparison comparison; /* open over their list */
    Manifests scenarios;   /* in the list's arena */

    Asking asking;
    const char *notice_title; /* NULL while there is no notice */
    Error notice;
    Error remark;
    float remark_left; /* seconds */

    Backdrop backdrop;
    const Library *menu_library; /* that the scene may point to */
    Transition transition;
    Starfield stars;
    Moment heard; /* when a cue was last asked for */
};

/* Takes whether something went well, and if it did not, shows `notice` under this title. */
static inline bool check(Client *client, bool done, const char *title)
{
    client->notice_title = done ? client->notice_title : title;
    return done;
}

static inline bool has_desk(const Client *client)
{
    return client->session.campaign || client->inspector.timeline;
}

/* These are of the inspector if it is open, and else of the game in progress. */

ScreenInput screen_input_in_use(Client *client);

static inline const Snapshot *snapshot_in_use(Client *client)
{
    return screen_input_in_use(client).snapshot;
}

static inline Desk *desk_in_use(Client *client)
{
    return screen_input_in_use(client).desk;
}

static inline Palette palette_in_use(const Client *client)
{
    return client->settings.color_blind ? PALETTE_COLOR_BLIND : PALETTE_USUAL;
}

void client_push(Client *client, ClientState state);

/* Readies any of the menus, and opens it unless it is open. */
bool client_open_menu(Client *client, ClientState state, int64_t seed, Error *error);

/* Meets a request, or first asks the player whether to. */
void client_obey(Client *client, const Request *request);

/* Replaces the game, and the stack with it. NULL goes to the title. */
void client_set_campaign(Client *client, Campaign *campaign, bool unsaved);

/* A seat sees its ending once, and a curtain comes before anything of its own. */
void client_begin_turn(Client *client);

/* Takes over the timeline. That of a file may be opened by the wrong player. */
void client_open_inspector(Client *client, Timeline *timeline, bool from_file);

/* Takes over the campaign and the file that were opened, and plays. */
void client_resume(Client *client, Opened *opened);

/* Takes over a timeline of what was opened or, if nothing was, of the game in progress. */
void client_inspect_opened(Client *client, Timeline *timeline, const Opened *opened);

/* Reads the saves and the scenarios afresh. */
void client_read_lists(Client *client);

void client_open_saves(Client *client);

/* Meets a request for a quicksave or a quickload. */
void client_go_quickly(Client *client, RequestKind kind);

/* Meets a request to delete a save or a campaign. */
void client_delete(Client *client, const Request *request);

/* Follows anything that may have changed the stack or the menus' content. */
void client_tidy(Client *client);

/* Tells of mods that were switched off, and keeps the ticked ones in the settings. */
void client_follow_mods(Client *client);

/* Builds the settings screen, and keeps what the player changes on it. */
void client_build_settings(Client *client, Ui *ui, Request *request);

/* Remarks with a message that is not yet translated, in which {key} is the shortcut's. */
void client_remark_on_key(Client *client, const char *message, Shortcut shortcut);
