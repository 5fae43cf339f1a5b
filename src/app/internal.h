/* The client's state, for the files that make up the client. */
#pragma once

#include "app/client.h"
#include "app/inspector.h"
#include "app/lobby.h"
#include "app/session.h"
#include "scene/passage.h"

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
    Arena shelf;
    SaveCards saves;
    Manifests scenarios;

    const char *notice_title; /* NULL while there is no notice */
    Error notice;
    Error remark;
    float remark_left; /* seconds */

    Backdrop backdrop;
    const Library *menu_library; /* that the scene may point to */
    Passage passage;
    Starfield stars;
    Moment heard; /* when a cue was last asked for */
};

/* Takes whether something went well, and if it did not, shows `notice` under this title. */
static inline bool check(Client *client, bool done, const char *title)
{
    client->notice_title = done ? client->notice_title : title;
    return done;
}

/* These two are of the inspector if it is open, and else of the game in progress. */

static inline const Snapshot *view_in_use(Client *client)
{
    return client->inspector.timeline ? inspector_view(&client->inspector)
                                      : campaign_view(client->session.campaign, 0);
}

static inline Desk *desk_in_use(Client *client)
{
    return client->inspector.timeline ? &client->inspector.desk : session_desk(&client->session);
}

static inline Palette palette_in_use(const Client *client)
{
    return client->settings.color_blind ? PALETTE_COLOR_BLIND : PALETTE_USUAL;
}

/* Builds the settings screen, and keeps what the player changes on it. */
void client_build_settings(Client *client, Ui *ui, Request *request);

/* Remarks on something, and names the key for a shortcut where `format` has its %s. */
void client_remark_on_key(Client *client, const char *format, Shortcut shortcut);
