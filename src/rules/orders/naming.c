#include "rules/orders/naming.h"

#include "base/language/language.h"
#include "base/text.h"
#include "rules/diet/motion.h"
#include "rules/orders/finder.h"

#include <string.h>

/* A title, a given name and a House's. */
enum { LONGEST_ALIAS = 3 * sizeof(Name) };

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
    return FAIL(error, "there is no {kind} {typed}; ids run from 1 to {last}",
                {"kind", table_schema(table)->name}, {"typed", typed},
                with_number("last", state_count(state, table)));
}

static bool is_current(const State *state, TableId table, int32_t n)
{
    if (table == TABLE_FORCE)
        return !force_is_gone(force_get(state, (ForceId){n}));
    if (table == TABLE_PROJECT)
        return project_get(state, (ProjectId){n})->status == PROJECT_RUNNING;
    if (table == TABLE_MOTION)
        return motion_is_live(state, (MotionId){n});
    return table != TABLE_CHARACTER || !character_is_gone(character_get(state, (CharacterId){n}));
}

static Candidate candidate_of(Arena *arena, const State *state, TableId table, int32_t n)
{
    return (Candidate){n, row_name_in(IN_ENGLISH, arena, state, table, n),
                       !is_current(state, table, n)};
}

/* Every way in which the game writes it in one language. */
static void try_aliases(Finder *finder, Language language, const State *state, TableId table,
                        int32_t n)
{
    Arena *arena = finder->arena;
    Candidate row = candidate_of(arena, state, table, n);
    const char *name = row_name_in(language, arena, state, table, n),
               *style = row_style_in(language, arena, state, table, n);
    finder_try_alias(finder, row, name);
    if (table == TABLE_MOTION && motion_get(state, (MotionId){n})->kind == MOTION_ENACTMENT)
        finder_try_alias(finder, row,
                         law_get(state->content, motion_get(state, (MotionId){n})->law)->key);
    if (table == TABLE_FORCE || table == TABLE_MOTION)
        finder_try_alias(finder, row, arena_printf(arena, VERBATIM("the %s"), name));
    if (strcmp(style, name) == 0)
        return;
    finder_try_alias(finder, row, style);
    /* A title goes with a given name alone, too. */
    const char *named = table == TABLE_CHARACTER ? strstr(style, name) : NULL;
    if (named)
        finder_try_alias(finder, row,
                         arena_printf(arena, "%.*s%s", (int)(named - style), style,
                                      row_stored_name(state, table, n)));
}

static int32_t refuse_tie(const Finder *finder, const char *noun, Error *error)
{
    Candidate a = finder->best, b = finder->rival;
    if (strcmp(unicode_fold(finder->arena, a.name), unicode_fold(finder->arena, b.name)) == 0)
        return FAIL(error, "more than one {kind} is called {name}; write #{id} or #{other_id}",
                    {"kind", noun}, {"name", b.name}, with_number("id", a.n),
                    with_number("other_id", b.n));
    return FAIL(error, "\"{typed}\" fits more than one {kind}; write {name} or {other_name}",
                {"typed", finder->typed}, {"kind", noun},
                {"name", arena_printf(finder->arena, "%s (#%d)", a.name, a.n)},
                {"other_name", arena_printf(finder->arena, "%s (#%d)", b.name, b.n)});
}

static int32_t find_by_name(Finder *finder, const State *state, TableId table, Error *error)
{
    const char *noun = table_schema(table)->name;
    int32_t count = state_count(state, table);
    for (int32_t n = 1; n <= count; n++)
        if (finder_may_start(finder, row_stored_name(state, table, n)))
            finder_try(finder, candidate_of(finder->arena, state, table, n));
    if (!finder->fit && is_id(finder->typed))
        return find_by_id(state, table, finder->typed, error);
    bool may_be_alias = finder->fit < FIT_ALIAS && strlen(finder->plain) <= LONGEST_ALIAS;
    for (int32_t n = 1; may_be_alias && n <= count; n++) {
        try_aliases(finder, IN_ENGLISH, state, table, n);
        if (language_catalog())
            try_aliases(finder, IN_PLAYERS_LANGUAGE, state, table, n);
    }

    if (finder->fit)
        return finder->rival.n ? refuse_tie(finder, noun, error) : finder->best.n;
    if (finder->nearest)
        return FAIL(error, "no {kind} is called \"{typed}\"; did you mean {name}?", {"kind", noun},
                    {"typed", finder->typed}, {"name", finder->nearest});
    /* Translators: here and in messages like it, the kind is a word that players type, such as
     * planet or edict. */
    return FAIL(error, "no {kind} is called \"{typed}\"", {"kind", noun}, {"typed", finder->typed});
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
        FAIL(error, "\"{typed}\" fits more than one {kind}; write {name} or {other_name}",
             {"typed", finder->typed}, {"kind", noun}, {"name", finder->best.name},
             {"other_name", finder->rival.name});
    else if (finder->nearest)
        FAIL(error, "there is no {kind} \"{typed}\"; did you mean {name}?", {"kind", noun},
             {"typed", finder->typed}, {"name", finder->nearest});
    else
        FAIL(error, "there is no {kind} \"{typed}\"; choose from {keys}", {"kind", noun},
             {"typed", finder->typed}, {"keys", text_string(&keys)});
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
        finder_try_alias(&finder, (Candidate){n, named.key},
                         content_english_name(content, kind, n));
        finder_try_alias(&finder, (Candidate){n, named.key}, named.name);
    }
    /* Only a key that has since been renamed is left to try. */
    int32_t found = finder.rival.n ? 0
                    : finder.fit   ? finder.best.n
                                   : content_find(content, kind, typed);
    if (!found)
        refuse_definition(&finder, content, kind, noun, error);
    arena_free(&arena);
    return found;
}
