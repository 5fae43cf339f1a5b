#include "rules/orders/naming.h"

#include "base/text.h"
#include "base/unicode.h"

#include <string.h>

const char *row_name(Arena *arena, const State *state, TableId table, int32_t n)
{
    switch (table) {
    case TABLE_SYSTEM:
        return system_get(state, (SystemId){n})->name.text;
    case TABLE_PLANET:
        return planet_get(state, (PlanetId){n})->name.text;
    case TABLE_CONSTELLATION:
        return constellation_get(state, (ConstellationId){n})->name.text;
    case TABLE_HOUSE:
        return house_get(state, (HouseId){n})->name.text;
    case TABLE_FORCE:
        return force_get(state, (ForceId){n})->name.text;
    case TABLE_CHARACTER: {
        const Character *character = character_get(state, (CharacterId){n});
        return arena_printf(arena, "%s %s", character->name.text,
                            house_get(state, character->house)->name.text);
    }
    case TABLE_PROJECT: {
        const Project *project = project_get(state, (ProjectId){n});
        return arena_printf(arena, "%s on %s",
                            project_kind_get(state->content, project->kind)->name,
                            planet_get(state, project->planet)->name.text);
    }
    default:
        return "";
    }
}

static bool is_id(const char *typed)
{
    const char *digits = typed + (typed[0] == '#');
    return digits[0] && !digits[strspn(digits, "0123456789")];
}

static int32_t find_by_id(const State *state, TableId table, const char *typed, Error *error)
{
    long n = strtol(typed + (typed[0] == '#'), NULL, 10);
    if (n >= 1 && n <= state_count(state, table))
        return (int32_t)n;
    return error_set(error, "there is no %s %s; ids run from 1 to %d", table_schema(table)->name,
                     typed, state_count(state, table));
}

static bool is_current(const State *state, TableId table, int32_t n)
{
    if (table == TABLE_FORCE)
        return !force_is_gone(force_get(state, (ForceId){n}));
    if (table == TABLE_PROJECT)
        return project_get(state, (ProjectId){n})->status == PROJECT_RUNNING;
    return table != TABLE_CHARACTER || !character_is_gone(character_get(state, (CharacterId){n}));
}

static int32_t find_by_name(Arena *arena, const State *state, TableId table, const char *typed,
                            Error *error)
{
    const char *noun = table_schema(table)->name, *wanted = unicode_fold(arena, typed);
    Suggestion near = {.typed = typed};
    int32_t current = 0, past = 0;
    for (int32_t n = 1; n <= state_count(state, table); n++) {
        const char *name = row_name(arena, state, table, n);
        if (strcmp(unicode_fold(arena, name), wanted) != 0)
            suggestion_consider(&near, name);
        else if (!is_current(state, table, n))
            past = n;
        else if (current)
            return error_set(error, "more than one %s is called %s; write #%d or #%d", noun, name,
                             current, n);
        else
            current = n;
    }
    if (current || past)
        return current ? current : past;
    if (near.best)
        return error_set(error, "no %s is called \"%s\"; did you mean %s?", noun, typed, near.best);
    return error_set(error, "no %s is called \"%s\"", noun, typed);
}

int32_t row_find(const State *state, TableId table, const char *typed, Error *error)
{
    Arena arena = {0};
    const char *tidy = unicode_tidy(&arena, typed);
    int32_t n = is_id(tidy) ? find_by_id(state, table, tidy, error)
                            : find_by_name(&arena, state, table, tidy, error);
    arena_free(&arena);
    return n;
}

int32_t definition_find(const Content *content, DefinitionKind kind, const char *noun,
                        const char *typed, Error *error)
{
    Arena arena = {0};
    Text keys = {0};
    const char *wanted = unicode_fold(&arena, unicode_tidy(&arena, typed));
    Suggestion near = {.typed = wanted};
    int32_t by_key = 0, by_name = 0;
    for (int32_t n = 1; n <= content_count(content, kind); n++) {
        Named named = content_named(content, kind, n);
        if (strcmp(unicode_fold(&arena, named.key), wanted) == 0)
            by_key = n;
        else if (!by_name && strcmp(unicode_fold(&arena, named.name), wanted) == 0)
            by_name = n;
        suggestion_consider(&near, named.key);
        text_printf(&keys, "%s%s", n > 1 ? ", " : "", named.key);
    }
    if (!by_key && !by_name)
        error_set(error, "there is no %s \"%s\"; %s %s%s", noun, typed,
                  near.best ? "did you mean" : "choose from",
                  near.best ? near.best : text_string(&keys), near.best ? "?" : "");
    text_free(&keys);
    arena_free(&arena);
    return by_key ? by_key : by_name;
}
