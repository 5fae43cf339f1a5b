#include "base/language/language.h"

#include <stdlib.h>
#include <string.h>

static struct {
    Arena arena;
    LanguageCodes codes;
    const char *code; /* of the catalog */
    Catalog *catalog;
} language_spoken;

static const char *setting_wanted(void)
{
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && value[0])
            return value;
    }
    return "";
}

static bool is_english(const char *language)
{
    return !strcmp(language, "en") || !strcmp(language, "C") || !strcmp(language, "POSIX");
}

LanguageCodes language_codes_wanted(Arena *arena)
{
    const char *setting = setting_wanted();
    const char **codes = ARENA_NEW(arena, const char *, strlen(setting) + 1);
    int count = 0;
    for (const char *at = setting; *(at += strspn(at, ":")); at += strcspn(at, ":")) {
        const char *code = arena_substring(arena, at, strcspn(at, ":.@/"));
        const char *language = arena_substring(arena, code, strcspn(code, "_"));
        if (strcmp(code, language) != 0)
            codes[count++] = code;
        if (is_english(language))
            break;
        codes[count] = language;
        count += language[0] != '\0';
    }
    return (LanguageCodes){codes, count};
}

/* NULL if there is none. */
static const char *catalog_path(Arena *arena, const char *code)
{
    const char *relative = arena_printf(arena, "po/%s.po", code);
    const char *paths[] = {file_user_path(arena, relative), file_installed_path(arena, relative)};
    for (int i = 0; i < COUNT_OF(paths); i++)
        if (file_exists(paths[i]))
            return paths[i];
    return NULL;
}

bool language_choose(LanguageCodes codes, Error *error)
{
    Arena arena = {0};
    const char **kept = ARENA_NEW(&arena, const char *, codes.count);
    for (int i = 0; i < codes.count; i++)
        kept[i] = arena_string(&arena, codes.items[i]);

    language_reset();
    language_spoken.codes = (LanguageCodes){kept, codes.count};
    const char *path = NULL;
    for (int i = 0; i < codes.count && !path; i++) {
        language_spoken.code = kept[i];
        path = catalog_path(&arena, kept[i]);
    }
    language_spoken.arena = arena;
    language_spoken.catalog = path ? catalog_load(path, error) : NULL;
    return !path || language_spoken.catalog;
}

bool language_follow_environment(Error *error)
{
    Arena arena = {0};
    bool chosen = language_choose(language_codes_wanted(&arena), error);
    arena_free(&arena);
    return chosen;
}

void language_reset(void)
{
    catalog_free(language_spoken.catalog);
    arena_free(&language_spoken.arena);
    language_spoken.catalog = NULL;
    language_spoken.codes = (LanguageCodes){0};
}

LanguageCodes language_codes(void)
{
    return language_spoken.codes;
}

const char *language_code(void)
{
    return language_spoken.catalog ? language_spoken.code : "en";
}

const Catalog *language_catalog(void)
{
    return language_spoken.catalog;
}
