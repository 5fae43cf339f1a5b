/* The texts of mods in the player's language: from the mods' own .po files, and then the game's. */
#pragma once

#include "base/language/catalog.h"
#include "content/kinds.h"
#include "content/mods.h"

/* A zeroed one is ready, and has only the game's catalog. */
typedef struct Translations {
    ARRAY(Catalog *) catalogs; /* the first that has a text is used */
} Translations;

/* Adds the mods' files for the languages that are asked for, later mods first. Each faulty one is
 * left out, and appended to `faults`. */
void translations_add_mods(Translations *translations, const Mods *mods, NyanProblems *faults);

/* The same for one mod on disk, with nothing said of faults. */
void translations_add_folder(Translations *translations, const char *folder);

void translations_free(Translations *translations);

/* Appends the fault of each of a mod's .po files that has one, whatever its language. */
void translations_check(const Mods *mods, const char *mod, NyanProblems *faults);

/* False if every text stays as it is. */
bool translations_exist(const Translations *translations);

/* One line, which lies in the arena; or `english` itself if there is no translation. */
const char *translations_find(const Translations *translations, Arena *arena, const char *context,
                              const char *english);

/* A member of an object that is no patch, or that describes one. */
typedef struct TextOwner {
    const NyanView *view;
    NyanObject object;
    DefinitionKind kind; /* DEF_COUNT if it is no definition */
    const char *member;
} TextOwner;

/* What tells its text from another that is spelled the same, such as "Terrain.name". */
const char *translation_context(Arena *arena, TextOwner owner, NyanObject declarer);

/* Whether it gives a name to something in the game's state, as a Lore's `name` does to its
 * constellation. It is then never translated. */
bool translation_spares(Arena *arena, TextOwner owner);
