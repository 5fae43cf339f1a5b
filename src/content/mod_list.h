/* The mods that a player can choose from, each tried by loading it. */
#pragma once

#include "content/manifest.h"

typedef struct ListedMod {
    Manifest manifest;
    const char *fault; /* why it does not load, as printable lines; or NULL */
    Paths left_out;    /* a printable line on each file that it loads without */
} ListedMod;

typedef SPAN(ListedMod) ModList;

/* The mods in the `given` folders, and those installed under other names, sorted by name. What was
 * only meant as a mod is listed with its fault. `base` is the base game's folder. The list lies in
 * the arena. */
ModList mod_list_read(Arena *arena, const char *base, Paths given);
