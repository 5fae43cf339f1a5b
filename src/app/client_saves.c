/* The client's saves: opening one, the load screen, and what F5 and F9 may do. */
#include "app/internal.h"

#include <stdio.h>
#include <string.h>

static bool is_same_campaign(const Campaign *a, const Campaign *b)
{
    return a && campaign_info(a).identity == campaign_info(b).identity;
}

static void remark_on_ironman(Client *client, const Opened *opened)
{
    if (opened->is_substitute)
        client_remark(client, _("This ironman game has gone further, so its latest turn is open."));
}

static void tell_what_mods_lost(Client *client, Campaign *campaign)
{
    if (!campaign_info(campaign).mods.count)
        return;
    LibraryNotices notices = library_notices(campaign_snapshot(campaign, 0)->state.library);
    Text lines = {0};
    EACH(notice, notices)
        text_printf(&lines, "%s%s", lines.length ? "\n" : "", *notice);
    if (notices.count) {
        client->notice_title = _("This game has opened without some parts of its mods");
        snprintf(client->notice.message, sizeof client->notice.message, "%s", text_string(&lines));
    }
    text_free(&lines);
}

void client_resume(Client *client, Opened *opened)
{
    Session *session = &client->session;
    if (opened->is_from_shelf && session->file.path &&
        is_same_campaign(session->campaign, opened->campaign)) {
        save_file_free(&opened->file);
        opened->file = session->file;
        opened->onward = NULL; /* the player has just come from there */
        session->file = (SaveFile){0};
    }
    /* What only a file holds goes on the shelf too, since an earlier turn may be saved over it. */
    client_set_campaign(client, opened->campaign, !opened->is_kept);
    tell_what_mods_lost(client, opened->campaign);
    session->file = opened->file;
    opened->campaign = NULL;
    opened->file = (SaveFile){0};
    remark_on_ironman(client, opened);
    if (opened->onward)
        asking_to_go_on(client, opened->onward);
}

bool client_load(Client *client, const char *path, Error *error)
{
    Opened opened;
    bool loaded = opened_load(&opened, client->folder, path, client->base, error);
    if (loaded)
        client_resume(client, &opened);
    opened_free(&opened);
    return loaded;
}

void client_ask_nothing(Client *client)
{
    asking_free(&client->asking);
}

void client_inspect_opened(Client *client, Timeline *timeline, const Opened *opened)
{
    client_open_inspector(client, timeline, opened->campaign);
    if (opened->campaign)
        tell_what_mods_lost(client, opened->campaign);
    remark_on_ironman(client, opened);
}

bool client_inspect(Client *client, const char *path, Error *error)
{
    Opened opened;
    Timeline *timeline = opened_load(&opened, client->folder, path, client->base, error)
                             ? timeline_open(opened.campaign, TIMELINE_MEMORY, error)
                             : NULL;
    if (timeline)
        client_inspect_opened(client, timeline, &opened);
    opened_free(&opened);
    return timeline;
}

void client_go_quickly(Client *client, RequestKind kind)
{
    Arena arena = {0};
    const Campaign *campaign = client->session.campaign;
    const char *path = shelf_quicksave(&arena, client->folder, campaign);
    if (campaign_info(campaign).is_sealed)
        client_remark(client,
                      _("Ironman has no quicksave. The game saves itself after each turn."));
    else if (kind == REQUEST_QUICKSAVE || path)
        job_start(client, &(Request){kind, .text = path});
    else
        client_remark_on_key(client, N_("This game has no quicksave yet. {key} makes one."),
                             SHORTCUT_QUICKSAVE);
    arena_free(&arena);
}

void client_delete(Client *client, const Request *request)
{
    bool (*delete_it)(const char *path, Error *error) =
        request->kind == REQUEST_DELETE_CAMPAIGN ? shelf_delete_campaign : shelf_delete_save;
    check(client, delete_it(request->text, &client->notice), _("That was not deleted"));
    /* The save that the game was last kept in may be the one that went. */
    client->session.unsaved |= client->session.campaign && request->kind == REQUEST_DELETE_SAVE;

    char *chosen = strdup(save_list_chosen(&client->saves));
    client_read_lists(client);
    save_list_choose(&client->saves, chosen, client->session.campaign);
    free(chosen);
}
