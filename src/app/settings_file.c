#include "app/settings_file.h"

#include "base/file.h"
#include "base/text.h"
#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

enum { LARGEST_FILE = 1 << 16, FAULTS_TOLD = 6 };

typedef struct Line {
    const char *text, *ending; /* exactly as written */
    const char *comment;       /* from its #; or empty */
    const char *name, *value;  /* tidied; the value is NULL if the line has no = */
} Line;

typedef SPAN(Line) Lines;

const char *settings_file_path(Arena *arena)
{
    const char *config = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    if (config && config[0] == '/')
        return arena_printf(arena, "%s/fealty/settings", config);
    return arena_printf(arena, "%s/.config/fealty/settings", home ? home : ".");
}

static const char *unquoted(Arena *arena, const char *value)
{
    size_t length = strlen(value);
    bool quoted = length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0];
    return quoted ? arena_substring(arena, value + 1, length - 2) : value;
}

static Line split_line(Arena *arena, const char *start)
{
    size_t length = strcspn(start, "\r\n");
    size_t ending = strncmp(start + length, "\r\n", 2) == 0 ? 2 : start[length] != '\0';
    Line line = {arena_substring(arena, start, length),
                 arena_substring(arena, start + length, ending)};
    size_t body = strcspn(line.text, "#"), sign = strcspn(line.text, "=#");
    line.comment = line.text + body;
    line.name = unicode_tidy(arena, arena_substring(arena, line.text, sign));
    if (sign < body)
        line.value = unquoted(
            arena,
            unicode_tidy(arena, arena_substring(arena, line.text + sign + 1, body - sign - 1)));
    return line;
}

static bool read_lines(Arena *arena, const char *path, Lines *lines, Error *error)
{
    Bytes bytes = {"", 0};
    *lines = (Lines){0};
    if (file_exists(path) && !file_read(arena, path, LARGEST_FILE, &bytes, error))
        return false;
    if (strlen(bytes.data) != bytes.size)
        return FAIL(error, "{path} is not plain text; save it as UTF-8", {"path", path});
    Line *items = ARENA_NEW(arena, Line, bytes.size + 1);
    for (const char *start = bytes.data; *start; lines->count++) {
        Line line = items[lines->count] = split_line(arena, start);
        start += strlen(line.text) + strlen(line.ending);
    }
    lines->items = items;
    return true;
}

typedef struct Reading {
    const char *path;
    Settings *settings;
    int line_of[SETTING_COUNT]; /* from 1; or 0 while no line has set it */
    Text faults;
    int fault_count;
} Reading;

static void note_fault(Reading *reading, int line, const Error *fault)
{
    if (reading->fault_count++ < FAULTS_TOLD)
        text_printf(&reading->faults, "%s:%d: %s\n", reading->path, line, fault->message);
}

static bool take_line(Reading *reading, const Line *line, int number, Error *error)
{
    if (!line->value)
        return !*line->name ||
               FAIL(error, "write each line like \"{example}\"", {"example", "quality = medium"});
    int setting = setting_named(line->name, error);
    if (setting < 0 || !setting_parse(reading->settings, setting, line->value, error))
        return false;
    reading->line_of[setting] = number;
    return true;
}

/* Gives back its old key to the last line that clashes with another; false if none does. Keys are
 * checked only once all are read, so that two may change places. */
static bool undo_clash(Reading *reading, const Keymap *before)
{
    Keymap *keymap = &reading->settings->keymap;
    int *line_of = reading->line_of + FIRST_KEY_SETTING, culprit = -1;
    Error fault;
    EACH_CHOICE(Shortcut, each)
        if (keymap->keys[each] != before->keys[each] &&
            (culprit < 0 || line_of[each] > line_of[culprit]) &&
            !keymap_allows(keymap, each, keymap->keys[each], &fault))
            culprit = (int)each;
    if (culprit < 0)
        return false;
    note_fault(reading, line_of[culprit], &fault);
    keymap->keys[culprit] = before->keys[culprit];
    return true;
}

static void tell_faults(Reading *reading, Error *error)
{
    Arena arena = {0};
    int untold = reading->fault_count - FAULTS_TOLD;
    if (untold > 0)
        text_printf(&reading->faults, "%s\n",
                    MESSAGE(&arena, PLURAL("and {count} more fault", "and {count} more faults"),
                            with_count(untold)));
    snprintf(error->message, sizeof error->message, "%s%s", text_string(&reading->faults),
             _("Every other line has been followed."));
    arena_free(&arena);
}

static bool take_lines(const char *path, Lines lines, Settings *settings, Error *error)
{
    Reading reading = {path, settings};
    Keymap before = settings->keymap;
    Error fault;
    for (int i = 0; i < lines.count; i++)
        if (!take_line(&reading, &lines.items[i], i + 1, &fault))
            note_fault(&reading, i + 1, &fault);
    while (undo_clash(&reading, &before))
        continue;
    if (reading.fault_count)
        tell_faults(&reading, error);
    text_free(&reading.faults);
    return !reading.fault_count;
}

bool settings_file_read(const char *path, Settings *settings, Error *error)
{
    Arena arena = {0};
    Lines lines;
    bool sound =
        read_lines(&arena, path, &lines, error) && take_lines(path, lines, settings, error);
    arena_free(&arena);
    return sound;
}

/* `changes` has the new line, without an ending, of each setting that has one. */
static const char *amended(Arena *arena, Lines lines, const char *const changes[SETTING_COUNT])
{
    Text text = {0};
    bool placed[SETTING_COUNT] = {0};
    const char *newline = lines.count && *lines.items[0].ending ? lines.items[0].ending : "\n";
    EACH(line, lines) {
        Error unknown;
        int setting = line->value ? setting_named(line->name, &unknown) : -1;
        if (setting >= 0 && changes[setting]) {
            text_printf(&text, "%s%s%s", changes[setting], *line->comment ? " " : "",
                        line->comment);
            placed[setting] = true;
        } else {
            text_append(&text, line->text);
        }
        text_append(&text, *line->ending ? line->ending : newline);
    }
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        if (changes[setting] && !placed[setting])
            text_printf(&text, "%s%s", changes[setting], newline);
    return text_finish(&text, arena);
}

static bool write_text(Arena *arena, const char *path, const char *text, Error *error)
{
    const char *slash = strrchr(path, '/');
    return (!slash ||
            file_make_folder(arena_substring(arena, path, (size_t)(slash - path)), error)) &&
           file_replace(path, (Bytes){text, strlen(text)}, error);
}

bool settings_file_update(const char *path, const Settings *before, const Settings *settings,
                          Error *error)
{
    Arena arena = {0};
    const char *changes[SETTING_COUNT] = {0};
    bool changed = false;
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        const char *value = setting_text(&arena, settings, setting);
        if (strcmp(value, setting_text(&arena, before, setting)) != 0) {
            changes[setting] =
                arena_printf(&arena, "%s = %s", setting_name(&arena, setting), value);
            changed = true;
        }
    }
    Lines lines;
    bool done = !changed || (read_lines(&arena, path, &lines, error) &&
                             write_text(&arena, path, amended(&arena, lines, changes), error));
    arena_free(&arena);
    return done;
}
