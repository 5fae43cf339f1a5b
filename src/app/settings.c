#include "app/settings.h"

#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 1 << 16 };

const char *settings_path(Arena *arena)
{
    const char *config = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    if (config && config[0] == '/')
        return arena_printf(arena, "%s/fealty/settings", config);
    return arena_printf(arena, "%s/.config/fealty/settings", home ? home : ".");
}

bool settings_parse_quality(const char *text, Quality *quality, Error *error)
{
    int found = choices_find(&choices_Quality, text);
    if (found < 0)
        return error_set(error, "the quality must be low, medium or high, not \"%s\"", text);
    *quality = (Quality)found;
    return true;
}

static bool parse_line(Settings *settings, const char *line, Error *error)
{
    char name[32], value[32];
    int found = sscanf(line, " %31[^= \t\r] = %31s", name, value);
    if (found == EOF || (found > 0 && name[0] == '#'))
        return true;
    if (found != 2)
        return error_set(error, "write each line like \"quality = medium\"");
    if (strcmp(name, "quality") != 0)
        return error_set(error, "there is no setting \"%s\"", name);
    settings->has_quality = true;
    return settings_parse_quality(value, &settings->quality, error);
}

bool settings_load(Settings *settings, const char *path, Error *error)
{
    if (!file_exists(path))
        return true;
    Arena arena = {0};
    Settings read = *settings;
    Bytes bytes;
    bool sound = file_read(&arena, path, LARGEST_FILE, &bytes, error);
    const char *line = sound ? bytes.data : "";
    for (int number = 1; sound && *line; number++) {
        size_t length = strcspn(line, "\n");
        sound = parse_line(&read, arena_substring(&arena, line, length), error) ||
                error_prefix(error, "%s:%d: ", path, number);
        line += length + (line[length] == '\n');
    }
    arena_free(&arena);
    if (sound)
        *settings = read;
    return sound;
}

bool settings_save(const Settings *settings, const char *path, Error *error)
{
    Arena arena = {0};
    const char *slash = strrchr(path, '/');
    const char *text =
        arena_printf(&arena, "quality = %s\n", CHOICE_KEY_OF(Quality, settings->quality));
    bool saved = (!slash ||
                  file_make_folder(arena_substring(&arena, path, (size_t)(slash - path)), error)) &&
                 file_replace(path, (Bytes){text, strlen(text)}, error);
    arena_free(&arena);
    return saved;
}
