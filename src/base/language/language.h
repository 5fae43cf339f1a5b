/* The language in which this program speaks. Like its locale, there is one for the whole process.
 * It is changed only while no other thread of ours runs, and no game depends on it. */
#pragma once

#include "base/language/catalog.h"

typedef SPAN(const char *) LanguageCodes;

/* Those that the environment asks for, best first: LANGUAGE=de_AT:fr gives de_AT, de and fr.
 * Without LANGUAGE they follow LC_ALL, LC_MESSAGES or LANG. English ends the list, and is not in
 * it. */
LanguageCodes language_codes_wanted(Arena *arena);

/* Speaks the first of them that has a file CODE.po, in the user's folder `po` or else among the
 * installed data; with none, English. After an error it speaks English. */
bool language_choose(LanguageCodes codes, Error *error);

/* Chooses those that are wanted. */
bool language_follow_environment(Error *error);

/* Releases the catalog, and returns to English. */
void language_reset(void);

/* What was last asked for, whether or not the game has those languages: a mod may. */
LanguageCodes language_codes(void);

/* The one that is spoken, such as "pt_BR" or "en". */
const char *language_code(void);

/* NULL for English. */
const Catalog *language_catalog(void);
