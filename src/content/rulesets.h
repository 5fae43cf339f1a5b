/* Each House's ruleset: the mods' content with that House's patches applied.
 *
 * A ruleset is frozen once, when it is first asked for, and only where its patches reach. Houses
 * with the same recipe share it, and it is freed when the last lets go. Any thread may call these.
 */
#pragma once

#include "content/content.h"
#include "nyan/nyan.h"

typedef struct Rulesets Rulesets;

/* Which of its bundles a tradition, a discovery or a law gives. */
#define BUNDLE_KIND_CHOICES(X)             \
    X(BUNDLE_CIV_SETUP, "civ_setup")       \
    X(BUNDLE_GRAPHICS_SET, "graphics_set") \
    X(BUNDLE_TEAM_SETUP, "team_setup")     \
    X(BUNDLE_DISCOVERY, "patches")         \
    X(BUNDLE_LAW, "law")
DECLARE_CHOICES(BundleKind, BUNDLE_KIND_CHOICES);

typedef struct Ingredient {
    BundleKind kind;
    int32_t n;
} Ingredient;

static inline DefinitionRef ingredient_source(Ingredient ingredient)
{
    if (ingredient.kind == BUNDLE_LAW)
        return (DefinitionRef){DEF_LAW, ingredient.n};
    return (DefinitionRef){ingredient.kind == BUNDLE_DISCOVERY ? DEF_DISCOVERY : DEF_TRADITION,
                           ingredient.n};
}

/* Bundles in the order in which they apply. Each is read as those before it have left it. */
typedef SPAN(Ingredient) Recipe;

/* Each bundle was checked alone when the mods were loaded. Where several together take a number out
 * of its range, it is held to that range; any other patch that fails with them does nothing. */
const Content *rulesets_take(Rulesets *rulesets, Recipe recipe);

/* These take what rulesets_take() returned. Every ruleset must be released before its library is
 * freed.
 */
const Content *ruleset_retain(const Content *content);
void ruleset_release(const Content *content);
bool ruleset_follows(const Content *content, Recipe recipe);

typedef struct AppliedPatch {
    Ingredient ingredient;
    const char *name;
} AppliedPatch;

typedef SPAN(AppliedPatch) AppliedPatches;

/* The patches that made it, in order. */
AppliedPatches ruleset_patches(const Content *content);

/* The nyan view from which it was frozen, made anew. The caller frees it. */
NyanView *ruleset_thaw(const Content *content);

/* How many are alive, with the stems that they share; and how many have ever been frozen, without.
 */
typedef struct RulesetCounts {
    int alive, frozen;
} RulesetCounts;

RulesetCounts rulesets_count(Rulesets *rulesets);
