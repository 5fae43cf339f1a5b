#include "rules/orders/naming.h"

#include "base/text.h"
#include "rules/orders/finder.h"
#include "rules/realm/character.h"
#include "rules/realm/house.h"

#include <string.h>

/* A title, a given name and a House's. */
enum { LONGEST_ALIAS = 3 * sizeof(Name) };

/* What the row itself holds of its name, which is how that name starts. */
static const char *stored_name(const State *state, TableId table, int32_t n)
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
    case TABLE_CHARACTER:
        return character_get(state, (CharacterId){n})->name.text;
    default:
        return "";
    }
}

/* A Force's name ends in its House's, for all of which its row may have had no room. */
static const char *force_name(Arena *arena, const State *state, const Force *force)
{
    static const char joint[] = " of ";
    const char *name = force->name.text, *owner = strstr(name, joint);
    if (!owner || force->house.n <= 0)
        return name;
    const char *whole = arena_printf(arena, "%.*s%s%s", (int)(owner - name), name, joint,
                                     house_get(state, force->house)->name.text);
    return strcmp(name_from(whole).text, name) == 0 ? whole : name;
}

const char *row_name(Arena *arena, const State *state, TableId table, int32_t n)
{
    switch (table) {
    case TABLE_FORCE:
        return force_name(arena, state, force_get(state, (ForceId){n}));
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
        return stored_name(state, table, n);
    }
}

const char *character_title(const State *state, CharacterId id)
{
    static const char *const titles[][2] = {
        [RANK_LANDLESS] = {"Lord", "Lady"},       [RANK_MINOR] = {"Count", "Countess"},
        [RANK_GREAT] = {"Duke", "Duchess"},       [RANK_ROYAL] = {"King", "Queen"},
        [RANK_IMPERIAL] = {"Emperor", "Empress"},
    };
    const Character *character = character_get(state, id);
    if (character_is_head(state, id))
        return titles[house_rank(state, character->house)][character->woman];
    if (character->mandate.n)
        return mandate_get(state->content, character->mandate)->title;
    if (character_force(state, id).n)
        return "Admiral";
    return character_post(state, id).n ? "Viceroy" : "";
}

const char *row_style(Arena *arena, const State *state, TableId table, int32_t n)
{
    const char *name = row_name(arena, state, table, n);
    const char *title = table == TABLE_CHARACTER ? character_title(state, (CharacterId){n})
                        : table == TABLE_HOUSE   ? HOUSE_TITLE
                                                 : "";
    return title[0] ? arena_printf(arena, "%s %s", title, name) : name;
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

static Candidate candidate_of(Arena *arena, const State *state, TableId table, int32_t n)
{
    return (Candidate){n, row_name(arena, state, table, n), !is_current(state, table, n)};
}

/* Every way in which the game writes it. */
static void try_aliases(Finder *finder, const State *state, TableId table, int32_t n)
{
    Arena *arena = finder->arena;
    Candidate row = candidate_of(arena, state, table, n);
    const char *stored = stored_name(state, table, n), *style = row_style(arena, state, table, n);
    bool titled = strcmp(style, row.name) != 0;
    finder_try_alias(finder, row, row.name);
    if (titled)
        finder_try_alias(finder, row, style);
    if (titled && table == TABLE_CHARACTER)
        finder_try_alias(
            finder, row,
            arena_printf(arena, "%s %s", character_title(state, (CharacterId){n}), stored));
    if (table == TABLE_FORCE) {
        finder_try_alias(finder, row, arena_printf(arena, "the %s", row.name));
        finder_try_alias(finder, row, stored);
    }
}

static int32_t refuse_tie(const Finder *finder, const char *noun, Error *error)
{
    Candidate a = finder->best, b = finder->rival;
    if (strcmp(unicode_fold(finder->arena, a.name), unicode_fold(finder->arena, b.name)) == 0)
        return error_set(error, "more than one %s is called %s; write #%d or #%d", noun, b.name,
                         a.n, b.n);
    return error_set(error, "\"%s\" fits more than one %s; write %s (#%d) or %s (#%d)",
                     finder->typed, noun, a.name, a.n, b.name, b.n);
}

static int32_t find_by_name(Finder *finder, const State *state, TableId table, Error *error)
{
    const char *noun = table_schema(table)->name;
    int32_t count = state_count(state, table);
    for (int32_t n = 1; n <= count; n++)
        if (finder_may_start(finder, stored_name(state, table, n)))
            finder_try(finder, candidate_of(finder->arena, state, table, n));
    if (!finder->fit && is_id(finder->typed))
        return find_by_id(state, table, finder->typed, error);
    bool may_be_alias = finder->fit < FIT_ALIAS && strlen(finder->plain) <= LONGEST_ALIAS;
    for (int32_t n = 1; may_be_alias && n <= count; n++)
        try_aliases(finder, state, table, n);

    if (finder->fit)
        return finder->rival.n ? refuse_tie(finder, noun, error) : finder->best.n;
    if (finder->nearest)
        return error_set(error, "no %s is called \"%s\"; did you mean %s?", noun, finder->typed,
                         finder->nearest);
    return error_set(error, "no %s is called \"%s\"", noun, finder->typed);
}

int32_t row_find(const State *state, TableId table, const char *typed, Error *error)
{
    Arena arena = {0};
    const char *tidy = unicode_tidy(&arena, typed);
    int32_t n;
    if (tidy[0] == '#' && is_id(tidy)) {
        n = find_by_id(state, table, tidy, error);
    } else {
        Finder finder = finder_begin(&arena, tidy);
        n = find_by_name(&finder, state, table, error);
    }
    arena_free(&arena);
    return n;
}

static void refuse_definition(const Finder *finder, const Content *content, DefinitionKind kind,
                              const char *noun, Error *error)
{
    Text keys = {0};
    for (int32_t n = 1; n <= content_count(content, kind); n++)
        text_printf(&keys, "%s%s", n > 1 ? ", " : "", content_named(content, kind, n).key);
    if (finder->rival.n)
        error_set(error, "\"%s\" fits more than one %s; write %s or %s", finder->typed, noun,
                  finder->best.name, finder->rival.name);
    else if (finder->nearest)
        error_set(error, "there is no %s \"%s\"; did you mean %s?", noun, finder->typed,
                  finder->nearest);
    else
        error_set(error, "there is no %s \"%s\"; choose from %s", noun, finder->typed,
                  text_string(&keys));
    text_free(&keys);
}

int32_t definition_find(const Content *content, DefinitionKind kind, const char *noun,
                        const char *typed, Error *error)
{
    Arena arena = {0};
    Finder finder = finder_begin(&arena, typed);
    int32_t count = content_count(content, kind);
    for (int32_t n = 1; n <= count; n++)
        finder_try(&finder, (Candidate){n, content_named(content, kind, n).key});
    for (int32_t n = 1; n <= count && finder.fit <= FIT_ALIAS; n++) {
        Named named = content_named(content, kind, n);
        finder_try_alias(&finder, (Candidate){n, named.key}, named.key);
        finder_try_alias(&finder, (Candidate){n, named.key}, named.name);
    }
    int32_t found = finder.rival.n ? 0 : finder.best.n;
    if (!found)
        refuse_definition(&finder, content, kind, noun, error);
    arena_free(&arena);
    return found;
}
