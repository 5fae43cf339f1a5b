/* The mods that new games are to have, and the list from which the player picks them. */
#pragma once

#include "base/text.h"
#include "content/library.h"
#include "screens/menus/mods.h"

/* A zeroed one with `base` set has no mods. */
typedef struct ModChoice {
    const char *base; /* the base game's folder; borrowed */
    ModMenu menu;
    Paths given;      /* folders for this run alone, which are listed though not installed */
    Paths remembered; /* names of the installed mods that the player has ticked, in any run */
    bool is_unsaved;  /* those have changed; the client clears it */
    Text dropped;     /* a line on each mod that was switched off; the client clears it */
    Arena arena, listing, loading;
} ModChoice;

void mod_choice_free(ModChoice *choice);

/* Takes the names from an earlier run. They are the choice unless mods have been given. */
void mod_choice_recall(ModChoice *choice, Paths names);

/* These three load the base game with the mods, and return a library that the caller frees. If
 * they fail, the choice is as it was. */

/* Switches off any that no longer loads, and so fails only if the base game does. */
Library *mod_choice_open(ModChoice *choice, Error *error);

/* Each of `mods` is a folder, or the name of an installed mod. */
Library *mod_choice_set(ModChoice *choice, Paths mods, Error *error);

/* Ticks or unticks a listed mod. The menu then shows any failure. */
Library *mod_choice_toggle(ModChoice *choice, const char *folder);

/* Looks for mods again, and tries each. */
void mod_choice_list(ModChoice *choice);
