/* The mods that new games are to have, and the list from which the player picks them. */
#pragma once

#include "content/library.h"
#include "screens/menus/mods.h"

/* A zeroed one with `base` set has no mods. */
typedef struct ModChoice {
    const char *base; /* the base game's folder; borrowed */
    ModMenu menu;
    Paths given; /* folders that are listed though they may not be installed */
    Arena arena, listing;
} ModChoice;

void mod_choice_free(ModChoice *choice);

/* These three load the base game with the mods, and return a library that the caller frees. If
 * they fail, the choice is as it was. */

Library *mod_choice_open(ModChoice *choice, Error *error);

/* Each of `mods` is a folder, or the name of an installed mod. */
Library *mod_choice_set(ModChoice *choice, Paths mods, Error *error);

/* Ticks or unticks a listed mod. The menu then shows any failure. */
Library *mod_choice_toggle(ModChoice *choice, const char *folder);

void mod_choice_clear(ModChoice *choice);

/* Looks for mods again, and tries each. */
void mod_choice_list(ModChoice *choice);
