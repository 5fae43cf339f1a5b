/* The file that keeps the settings, a `name = value` to a line. People edit it too, so the game
 * touches no line but those of the settings that it changes. */
#pragma once

#include "app/settings.h"

/* In the game's folder under XDG_CONFIG_HOME. */
const char *settings_file_path(Arena *arena);

/* Takes every sound line. False, with a line of the error for each, if any is not. A missing file
 * is no fault. */
bool settings_file_read(const char *path, Settings *settings, Error *error);

/* Writes the settings that differ from those before. On failure any old file is untouched. */
bool settings_file_update(const char *path, const Settings *before, const Settings *settings,
                          Error *error);
