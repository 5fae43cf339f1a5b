/* What views are made from, and the setting up of their store. Private to this layer. */
#pragma once

#include "content/catalogue.h"
#include "content/views.h"

typedef struct Press {
    const Catalogue *catalogue;
    const NyanView *modded;
    const Content *content; /* frozen from `modded` */
    bool has_mods;          /* besides the base game */
} Press;

/* That of a House with no ally and no discovery. */
#define TRADITION_RECIPE(id)                                \
    ((Recipe){(Ingredient[]){{BUNDLE_CIV_SETUP, (id).n},    \
                             {BUNDLE_GRAPHICS_SET, (id).n}, \
                             {BUNDLE_TEAM_SETUP, (id).n}},  \
              3})

/* Borrows the press's parts. Fails if any tradition or discovery, by itself, breaks the content. */
Views *views_new(Press press, Error *error);
void views_free(Views *views);
