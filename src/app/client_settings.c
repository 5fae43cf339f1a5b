/* The client's settings, and keeping their file in step with them. */
#include "app/internal.h"
#include "app/settings_file.h"

#include <string.h>

void client_keep_settings(Client *client, const char *path)
{
    free(client->settings_path);
    client->settings_path = strdup(path);
    /* Or a measurement would replace a line that only wants mending. */
    if (!check(client, settings_file_read(path, &client->settings, &client->notice),
               "The settings file has a fault"))
        client->settings.has_quality = true;
}

const Settings *client_settings(const Client *client)
{
    return &client->settings;
}

void client_change_settings(Client *client, const Settings *settings, bool lasting)
{
    if (lasting && client->settings_path)
        check(client,
              settings_file_update(client->settings_path, &client->settings, settings,
                                   &client->notice),
              "The settings were not saved");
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

void client_remark_on_key(Client *client, const char *format, Shortcut shortcut)
{
    Arena arena = {0};
    const char *key = ui_key_name(&arena, client->settings.keymap.keys[shortcut]);
    client_remark(client, arena_printf(&arena, format, key));
    arena_free(&arena);
}
