/* The player's preferences, which outlast a game. The file has a `name = value` on each line. */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "scene/quality.h"

typedef struct Settings {
    Quality quality;
    bool has_quality; /* false until it is first measured or chosen */
} Settings;

/* In the game's folder under XDG_CONFIG_HOME. */
const char *settings_path(Arena *arena);

/* A missing file changes nothing, and neither does a faulty one. */
bool settings_load(Settings *settings, const char *path, Error *error);

/* On failure any old file is untouched. */
bool settings_save(const Settings *settings, const char *path, Error *error);

bool settings_parse_quality(const char *text, Quality *quality, Error *error);
