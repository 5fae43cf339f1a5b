#include "app/settings.h"

#include "base/text.h"
#include "base/unicode.h"
#include "base/whole_number.h"
#include "ui/key_name.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_SIDE = 8192 };

typedef enum ValueKind {
    VALUE_SWITCH,
    VALUE_SIZE,
    VALUE_SCALE,
    VALUE_QUALITY,
    VALUE_MODS,
    VALUE_VOLUME,
} ValueKind;

static const struct {
    const char *name;
    ValueKind kind;
    size_t offset;
} plain[] = {
    {"full_screen", VALUE_SWITCH, offsetof(Settings, full_screen)},
    {"window", VALUE_SIZE, offsetof(Settings, window)},
    {"scale", VALUE_SCALE, offsetof(Settings, scale)},
    {"quality", VALUE_QUALITY, offsetof(Settings, quality)},
    {"music", VALUE_VOLUME, offsetof(Settings, music)},
    {"cues", VALUE_VOLUME, offsetof(Settings, cues)},
    {"colour_blind", VALUE_SWITCH, offsetof(Settings, color_blind)},
    {"reduced_motion", VALUE_SWITCH, offsetof(Settings, reduced_motion)},
    {"mods", VALUE_MODS, offsetof(Settings, mods)},
};
_Static_assert(COUNT_OF(plain) == FIRST_KEY_SETTING, "the keys follow the other settings");

/* Enough of a line to know it by, in an error. */
typedef struct Excerpt {
    char text[61];
} Excerpt;

static Excerpt excerpt_of(const char *text)
{
    Excerpt excerpt;
    snprintf(excerpt.text, sizeof excerpt.text, "%s", text);
    return excerpt;
}

Settings settings_usual(void)
{
    return (Settings){.quality = QUALITY_MEDIUM, .music = 70, .cues = 70, .keymap = keymap_usual()};
}

const char *setting_name(Arena *arena, int setting)
{
    return setting < FIRST_KEY_SETTING
               ? plain[setting].name
               : arena_printf(arena, "key.%s",
                              CHOICE_KEY_OF(Shortcut, setting - FIRST_KEY_SETTING));
}

int setting_named(const char *name, Error *error)
{
    Arena arena = {0};
    Suggestion near = {.typed = name};
    int setting = 0;
    for (; setting < SETTING_COUNT && strcasecmp(setting_name(&arena, setting), name) != 0;
         setting++)
        suggestion_consider(&near, setting_name(&arena, setting));
    if (setting == SETTING_COUNT)
        FAIL(error,
             near.best ? N_("there is no setting \"{typed}\"; did you mean {setting}?")
                       : N_("there is no setting \"{typed}\""),
             {"typed", excerpt_of(name).text}, {"setting", near.best});
    arena_free(&arena);
    return setting < SETTING_COUNT ? setting : -1;
}

const char *setting_text(Arena *arena, const Settings *settings, int setting)
{
    if (setting >= FIRST_KEY_SETTING)
        return ui_key_spelling(arena, settings->keymap.keys[setting - FIRST_KEY_SETTING]);
    const void *value = (const char *)settings + plain[setting].offset;
    WindowSize size = settings->window;
    switch (plain[setting].kind) {
    case VALUE_SWITCH:
        return *(const bool *)value ? "yes" : "no";
    case VALUE_SIZE:
        return size.width ? arena_printf(arena, "%dx%d", size.width, size.height) : "auto";
    case VALUE_SCALE:
        return settings->scale ? arena_printf(arena, "%d%%", settings->scale) : "auto";
    case VALUE_QUALITY:
        return settings->has_quality ? CHOICE_KEY_OF(Quality, settings->quality) : "auto";
    case VALUE_MODS:
        return settings->mods;
    case VALUE_VOLUME:
        break;
    }
    return arena_printf(arena, "%d%%", *(const int *)value);
}

bool settings_parse_quality(const char *text, Quality *quality, Error *error)
{
    EACH_CHOICE(Quality, each)
        if (strcasecmp(text, CHOICE_KEY_OF(Quality, each)) == 0) {
            *quality = each;
            return true;
        }
    /* Translators: "low", "medium" and "high" are typed in English. */
    return FAIL(error, "the quality must be low, medium or high, not \"{typed}\"",
                {"typed", excerpt_of(text).text});
}

bool settings_parse_size(const char *text, WindowSize *size, Error *error)
{
    static const char times[] = "\u00D7";
    const char *sign = strstr(text, times), *split = sign ? sign : strpbrk(text, "xX");
    if (!split)
        return FAIL(error, "write the size like 1600x900, not \"{typed}\"",
                    {"typed", excerpt_of(text).text});
    Arena arena = {0};
    int64_t width, height;
    bool sound =
        whole_number_parse(_("the width"), arena_substring(&arena, text, (size_t)(split - text)), 1,
                           LARGEST_SIDE, &width, error) &&
        whole_number_parse(_("the height"), split + (sign ? strlen(times) : 1), 1, LARGEST_SIDE,
                           &height, error);
    if (sound)
        *size = (WindowSize){(int)width, (int)height};
    arena_free(&arena);
    return sound;
}

static bool parse_switch(const char *name, const char *text, bool *on, Error *error)
{
    static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    for (int i = 0; i < COUNT_OF(words); i++)
        if (strcasecmp(text, words[i]) == 0) {
            *on = i % 2;
            return true;
        }
    /* Translators: "yes" and "no" are typed in English. */
    return FAIL(error, "{setting} must be yes or no, not \"{typed}\"", {"setting", name},
                {"typed", excerpt_of(text).text});
}

static bool parse_percentage(const char *name, const char *text, int least, int most, int *value,
                             Error *error)
{
    char *end;
    long number = strtol(text, &end, 10);
    const char *unit = end + strspn(end, " ");
    if (end == text || (*unit && strcmp(unit, "%") != 0) || number < least || number > most)
        return FAIL(
            error, "{setting} must be a whole percentage from {least}% to {most}%, not \"{typed}\"",
            {"setting", name}, with_number("least", least), with_number("most", most),
            {"typed", excerpt_of(text).text});
    *value = (int)number;
    return true;
}

static bool parse_mods(const char *text, Settings *settings, Error *error)
{
    if (strlen(text) > LONGEST_MOD_SETTING)
        return FAIL(error, "the names of the mods may take at most {most} bytes; tick fewer",
                    with_number("most", LONGEST_MOD_SETTING));
    memcpy(settings->mods, text, strlen(text) + 1);
    return true;
}

Paths settings_mods(Arena *arena, const Settings *settings)
{
    const char **names = ARENA_NEW(arena, const char *, strlen(settings->mods));
    int count = 0;
    for (const char *at = settings->mods; *at; at += strspn(at, ",;")) {
        size_t length = strcspn(at, ",;");
        names[count] = unicode_tidy(arena, arena_substring(arena, at, length));
        count += names[count][0] != '\0';
        at += length;
    }
    return (Paths){names, count};
}

bool settings_set_mods(Settings *settings, Paths names, Error *error)
{
    Text text = {0};
    EACH(name, names)
        text_printf(&text, "%s%s", text.length ? ", " : "", *name);
    bool fits = parse_mods(text_string(&text), settings, error);
    text_free(&text);
    return fits;
}

static bool parse_key(const char *text, int *key, Error *error)
{
    int named = ui_key_named(text);
    if (!named)
        return FAIL(error, "there is no key \"{typed}\"; write one like K, F2 or {example}",
                    {"typed", excerpt_of(text).text}, {"example", VERBATIM("Ctrl+Page Up")});
    *key = named;
    return true;
}

bool setting_parse(Settings *settings, int setting, const char *text, Error *error)
{
    if (setting >= FIRST_KEY_SETTING)
        return parse_key(text, &settings->keymap.keys[setting - FIRST_KEY_SETTING], error);
    const char *name = plain[setting].name;
    void *value = (char *)settings + plain[setting].offset;
    bool automatic = strcasecmp(text, "auto") == 0;
    switch (plain[setting].kind) {
    case VALUE_SWITCH:
        return parse_switch(name, text, value, error);
    case VALUE_SIZE:
        settings->window = automatic ? (WindowSize){0} : settings->window;
        return automatic || settings_parse_size(text, value, error);
    case VALUE_SCALE:
        settings->scale = automatic ? 0 : settings->scale;
        return automatic || parse_percentage(name, text, LEAST_SCALE, MOST_SCALE, value, error);
    case VALUE_QUALITY:
        if (!automatic && !settings_parse_quality(text, value, error))
            return false;
        settings->has_quality = !automatic;
        return true;
    case VALUE_MODS:
        return parse_mods(text, settings, error);
    case VALUE_VOLUME:
        break;
    }
    return parse_percentage(name, text, 0, 100, value, error);
}
