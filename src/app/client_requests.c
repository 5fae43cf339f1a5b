/* Meeting what the screens ask for. */
#include "app/internal.h"

static const char *const content_fault = N_("The game\u2019s content has a fault");

/* From the atlas, the game is set in the galaxy and the sector that it shows. */
static bool open_new_game(Client *client, Error *error)
{
    const Explorer *explorer = &client->lobby.explorer;
    bool from_atlas = client_state(client) == STATE_ATLAS;
    if (!client_open_menu(client, STATE_SETUP, from_atlas ? explorer->seed : setup_fresh_seed(),
                          error))
        return false;
    if (from_atlas)
        client->lobby.form.place.sector = galaxy_place_sector(explorer->voyage.port.place);
    return true;
}

static void found_from_form(Client *client)
{
    Lobby *lobby = &client->lobby;
    if (check(client,
              setup_form_read(&lobby->form, lobby_content(lobby), &client->job.setup,
                              &client->notice),
              _("The game cannot begin")))
        job_start(client, &(Request){REQUEST_FOUND});
}

static bool undo(Client *client, int number)
{
    Error error;
    if (session_undo(&client->session, number, &error))
        return true;
    Arena arena = {0};
    client_remark(client,
                  MESSAGE(&arena, "Nothing was undone: {cause}.", {"cause", error.message}));
    arena_free(&arena);
    return false;
}

static bool needs_game_in_play(RequestKind kind)
{
    switch (kind) {
    case REQUEST_ORDER:
    case REQUEST_UNDO:
    case REQUEST_FORECAST:
    case REQUEST_END_TURN:
    case REQUEST_ADVANCE:
    case REQUEST_SAVE:
    case REQUEST_WRITE_FILE:
    case REQUEST_COMPARE:
    case REQUEST_QUICKSAVE:
    case REQUEST_QUICKLOAD:
        return true;
    case REQUEST_NONE:
    case REQUEST_LOAD:
    case REQUEST_INSPECT:
    case REQUEST_FORK:
    case REQUEST_FOUND:
    case REQUEST_BEGIN_SCENARIO:
    case REQUEST_OPEN_SETUP:
    case REQUEST_OPEN_TRADITIONS:
    case REQUEST_OPEN_MODS:
    case REQUEST_TOGGLE_MOD:
    case REQUEST_OPEN_SAVES:
    case REQUEST_CHOOSE_CAMPAIGN:
    case REQUEST_DELETE_CAMPAIGN:
    case REQUEST_DELETE_SAVE:
    case REQUEST_OPEN_SETTINGS:
    case REQUEST_OPEN_ATLAS:
    case REQUEST_CLOSE:
    case REQUEST_LEAVE_GAME:
    case REQUEST_QUIT:
    case REQUEST_COUNT:
        break;
    }
    return false;
}

void client_obey(Client *client, const Request *request)
{
    Error *notice = &client->notice;
    if (needs_game_in_play(request->kind) && client->inspector.timeline) {
        client_remark(client, _("The inspector only looks. Play from here to give orders."));
        return;
    }
    if (asking_before(client, request))
        return;
    switch (request->kind) {
    case REQUEST_ORDER:
        if (!request->number || undo(client, request->number))
            session_order(&client->session, request->order);
        break;
    case REQUEST_UNDO:
        undo(client, request->number);
        break;
    case REQUEST_QUICKSAVE:
    case REQUEST_QUICKLOAD:
        client_go_quickly(client, request->kind);
        break;
    case REQUEST_CHOOSE_CAMPAIGN:
        save_list_choose(&client->saves, request->text, client->session.campaign);
        break;
    case REQUEST_DELETE_CAMPAIGN:
    case REQUEST_DELETE_SAVE:
        client_delete(client, request);
        break;
    case REQUEST_FOUND:
        found_from_form(client);
        break;
    case REQUEST_OPEN_SETUP:
        check(client, open_new_game(client, notice), _(content_fault));
        break;
    case REQUEST_OPEN_MODS:
        check(client, client_open_menu(client, STATE_MODS, 0, notice), _(content_fault));
        break;
    case REQUEST_TOGGLE_MOD:
        lobby_toggle_mod(&client->lobby, request->text);
        break;
    case REQUEST_OPEN_TRADITIONS:
        client_push(client, STATE_TRADITIONS);
        break;
    case REQUEST_OPEN_ATLAS:
        check(client, client_open_menu(client, STATE_ATLAS, setup_fresh_seed(), notice),
              _(content_fault));
        break;
    case REQUEST_OPEN_SETTINGS:
        client_push(client, STATE_SETTINGS);
        break;
    case REQUEST_CLOSE:
        client->depth--;
        break;
    case REQUEST_FORECAST:
    case REQUEST_END_TURN:
    case REQUEST_ADVANCE:
    case REQUEST_SAVE:
    case REQUEST_WRITE_FILE:
    case REQUEST_COMPARE:
    case REQUEST_LOAD:
    case REQUEST_INSPECT:
    case REQUEST_FORK:
    case REQUEST_BEGIN_SCENARIO:
    case REQUEST_OPEN_SAVES:
    case REQUEST_LEAVE_GAME:
    case REQUEST_QUIT:
        job_start(client, request);
        break;
    case REQUEST_NONE:
    case REQUEST_COUNT:
        assert(!"a request has a kind");
    }
    client_tidy(client);
}
