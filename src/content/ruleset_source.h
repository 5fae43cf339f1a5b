/* What rulesets are made from, and the setting up of their store. Private to this layer. */
#pragma once

#include "content/catalogue.h"
#include "content/rulesets.h"

typedef struct RulesetSource {
    const Catalogue *catalogue;
    const NyanView *modded;
    const Content *content; /* frozen from `modded` */
    bool has_mods;          /* besides the base game */
} RulesetSource;

/* That of a House with no ally and no discovery. */
#define TRADITION_RECIPE(id)                                \
    ((Recipe){(Ingredient[]){{BUNDLE_CIV_SETUP, (id).n},    \
                             {BUNDLE_GRAPHICS_SET, (id).n}, \
                             {BUNDLE_TEAM_SETUP, (id).n}},  \
              3})

/* Borrows the source's parts. Fails if any tradition or discovery, by itself, breaks the content.
 */
Rulesets *rulesets_new(RulesetSource source, Error *error);
void rulesets_free(Rulesets *rulesets);
