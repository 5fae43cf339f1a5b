/* The pseudo-locale, and the search for English that escapes it. It has an accent on every letter
 * of every message, so a plain letter that a player is shown came from no message. */
#pragma once

#include "base/lookup.h"
#include "model/snapshot.h"
#include "support/scratch.h"

#define PSEUDO_CODE "en_XA"

/* Puts its catalog among the user's data, which the scratch folder must hold. */
void pseudo_install(Scratch *scratch);

/* Whether a game has much to say: its seat is at war, has seen a battle, has vassals and has a
 * matter to answer. */
bool has_much_to_say(const Snapshot *snapshot);

/* Whether a text of the pseudo-locale was made from this English. */
bool pseudo_means(const char *text, const char *english);

/* The words that may be shown as they are, in any letter case. A zeroed one has none. */
typedef struct Allowed {
    Arena arena;
    Lookup words;
} Allowed;

void allow_words(Allowed *allowed, const char *text);

/* The words of every name that a game has stored. */
void allow_names(Allowed *allowed, const State *state);

void allowed_free(Allowed *allowed);

/* The first word of a text that came from no message and is not allowed, or NULL. */
const char *escaped_word(Allowed *allowed, const char *text);
