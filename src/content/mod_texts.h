/* The texts that a mod writes, for a translator. */
#pragma once

#include "content/mods.h"

typedef struct ModText {
    const char *context, *english; /* by which the game looks it up */
    const char *member;            /* in full, such as "fairs.edicts.Fair.name" */
    const char *meaning;           /* the comment where the member is declared; may be empty */
    NyanPlace place;
} ModText;

typedef SPAN(ModText) ModTexts;

/* Those of its own objects and of its patches, in the order of its files. `view` has the patches of
 * `mods` applied. They lie in the arena and the view's database. */
ModTexts mod_texts(const Mods *mods, const NyanView *view, const char *mod, Arena *arena);
