/* The client's settings, and keeping their file in step with them. */
#include "app/internal.h"
#include "app/settings_file.h"

#include <stdio.h>
#include <string.h>

static const char *const not_saved = N_("The settings were not saved");

static bool change_file(const Client *client, const Settings *settings, Error *error)
{
    return !client->settings_path ||
           settings_file_update(client->settings_path, &client->settings, settings, error);
}

void client_keep_settings(Client *client, const char *path)
{
    free(client->settings_path);
    client->settings_path = strdup(path);
    /* Or a measurement would replace a line that only wants mending. */
    if (!check(client, settings_file_read(path, &client->settings, &client->notice),
               _("The settings file has a fault")))
        client->settings.has_quality = true;

    Arena arena = {0};
    lobby_recall_mods(&client->lobby, settings_mods(&arena, &client->settings));
    arena_free(&arena);
    client_tidy(client);
}

void client_follow_mods(Client *client)
{
    ModChoice *mods = &client->lobby.mods;
    /* A mod is forgotten only once the player is told, which waits for any other notice. */
    if (mods->dropped.length) {
        if (client->notice_title)
            return;
        client->notice_title = _("Mods that no longer load have been switched off");
        snprintf(client->notice.message, sizeof client->notice.message, "%s",
                 text_string(&mods->dropped));
        text_clear(&mods->dropped);
    }
    if (!mods->is_unsaved)
        return;
    mods->is_unsaved = false;
    Settings settings = client->settings;
    Error error;
    if (!settings_set_mods(&settings, mods->remembered, &error) ||
        !change_file(client, &settings, &error)) {
        size_t told = client->notice_title ? strlen(client->notice.message) : 0;
        snprintf(client->notice.message + told, sizeof client->notice.message - told, "%s%s",
                 told ? "\n" : "", error.message);
        client->notice_title = _(not_saved);
    }
    client->settings = settings;
}

const Settings *client_settings(const Client *client)
{
    return &client->settings;
}

void client_change_settings(Client *client, const Settings *settings, bool lasting)
{
    if (lasting)
        check(client, change_file(client, settings, &client->notice), _(not_saved));
    client->settings = *settings;
}

void client_set_quality(Client *client, Quality quality, bool lasting)
{
    Settings settings = client->settings;
    settings.quality = quality;
    settings.has_quality = true;
    client_change_settings(client, &settings, lasting);
}

void client_build_settings(Client *client, Ui *ui, Request *request)
{
    Settings settings = client->settings;
    screen_settings(ui, &settings, &client->rebinding, request);
    client_change_settings(client, &settings, true);
}

void client_remark_on_key(Client *client, const char *message, Shortcut shortcut)
{
    Arena arena = {0};
    const char *key = ui_key_name(&arena, client->settings.keymap.keys[shortcut]);
    client_remark(client, MESSAGE(&arena, message, {"key", key}));
    arena_free(&arena);
}
