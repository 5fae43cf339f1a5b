/* One ruleset: the game's content, frozen into plain arrays. It never changes once made. */
#pragma once

#include "content/aim.h"
#include "content/concept.h"
#include "content/cosmos.h"
#include "content/court.h"
#include "content/diet.h"
#include "content/figures.h"
#include "content/realm.h"
#include "content/scenario.h"
#include "nyan/renames.h"

#include <assert.h>

typedef struct Definitions {
    const void *items;
    size_t size;
    int count;
    String *english_names;
} Definitions;

#define FIGURE_SET_MEMBER(Type, member, LIST) Type member;

typedef struct Content {
    Definitions definitions[DEF_COUNT];
    uint64_t
        stats_changed[DEF_COUNT]; /* the stat_bit() of each that any of a kind has an effect on */
    NyanRenames renames;
    FIGURE_SETS(FIGURE_SET_MEMBER)
} Content;

static inline int content_count(const Content *content, DefinitionKind kind)
{
    return content->definitions[kind].count;
}

static inline const void *content_definition(const Content *content, DefinitionKind kind, int32_t n)
{
    const Definitions *all = &content->definitions[kind];
    assert(n >= 1 && n <= all->count);
    return (const char *)all->items + (size_t)(n - 1) * all->size;
}

/* terrain_get(content, id), edict_kind_get(content, id) and so on. */
#define DEFINITION_GETTER(Type, prefix, NAME, file)                             \
    static inline const Type *prefix##_get(const Content *content, Type##Id id) \
    {                                                                           \
        return content_definition(content, DEF_##NAME, id.n);                   \
    }
DEFINITION_KINDS(DEFINITION_GETTER)

#define EACH_DEF(Type, id, content, kind) \
    for (Type id = {1}; id.n <= content_count((content), (kind)); id.n++)

static inline bool content_is_locked(const Content *content, DefinitionKind kind, int32_t n)
{
    const char *definition = content_definition(content, kind, n);
    return *(const Flag *)(definition + offsetof(Lockable, locked));
}

/* The first after `n` that this ruleset has unlocked, of a lockable kind; or 0. */
static inline int32_t content_next_unlocked(const Content *content, DefinitionKind kind, int32_t n)
{
    while (++n <= content_count(content, kind))
        if (!content_is_locked(content, kind, n))
            return n;
    return 0;
}

#define EACH_UNLOCKED(Type, id, content, kind)                          \
    for (Type id = {content_next_unlocked((content), (kind), 0)}; id.n; \
         id.n = content_next_unlocked((content), (kind), id.n))

/* The key and name of a definition of any kind. */
Named content_named(const Content *content, DefinitionKind kind, int32_t n);

/* Its name as nyan gives it, whatever the player's language. */
const char *content_english_name(const Content *content, DefinitionKind kind, int32_t n);

Lockable content_lockable(const Content *content, DefinitionRef definition);

/* The definition that has exactly this key, or had it in an earlier release; or 0. */
int32_t content_find(const Content *content, DefinitionKind kind, const char *key);

/* That of the last mod to have one; NULL in an ordinary game. */
const Scenario *content_scenario(const Content *content);

/* NULL for an empty cell, and for a letter that no module has. */
const ModuleKind *content_module(const Content *content, Letter letter);
