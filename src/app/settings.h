/* Each setting by its name, and its value as text. */
#pragma once

#include "base/file.h"
#include "screens/menus/settings.h"

/* Per cent. */
enum { LEAST_SCALE = 50, MOST_SCALE = 400 };

Settings settings_usual(void);

/* Settings are numbered from 0. Those from FIRST_KEY_SETTING on are the shortcuts, in order. */
enum { FIRST_KEY_SETTING = 9, SETTING_COUNT = FIRST_KEY_SETTING + Shortcut_COUNT };

/* "music", or "key.undo". */
const char *setting_name(Arena *arena, int setting);

/* The setting with that name, in any case; or -1, with the reason. */
int setting_named(const char *name, Error *error);

const char *setting_text(Arena *arena, const Settings *settings, int setting);

/* Changes nothing if it fails. It does not check a key against the others. */
bool setting_parse(Settings *settings, int setting, const char *text, Error *error);

/* The names of the ticked mods, in the arena; and back. The second changes nothing if it fails. */
Paths settings_mods(Arena *arena, const Settings *settings);
bool settings_set_mods(Settings *settings, Paths names, Error *error);

/* For options, which are written as these settings are. */
bool settings_parse_quality(const char *text, Quality *quality, Error *error);
bool settings_parse_size(const char *text, WindowSize *size, Error *error);
