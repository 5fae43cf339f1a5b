/* A game's content: its mods loaded, their patches applied, and the result frozen. */
#pragma once

#include "content/mods.h"
#include "content/rulesets.h"

typedef struct Library Library;

/* Takes over `mods`, whether or not it succeeds. Any thread may use the library. */
Library *library_open(Mods *mods, Error *error);

/* Adds an owner. Each owner frees the library, and the last to do so releases it. */
Library *library_share(Library *library);
void library_free(Library *library);

const Mods *library_mods(const Library *library);

/* What the player should be told as the game opens, each as `file:line:column: message`: what was
 * dropped from a save's mods, and which translations are faulty. */
typedef SPAN(const char *) LibraryNotices;
LibraryNotices library_notices(const Library *library);

/* Differs if the content could play differently. Comments, layout, the texts that are translated,
 * and pictures do not count. */
uint64_t library_fingerprint(const Library *library);

/* The content as the mods leave it. */
const Content *library_content(const Library *library);

/* How many of its definitions of a kind are the base game's. They come before the mods'. */
int library_base_count(const Library *library, DefinitionKind kind);

/* The content as a House of this tradition begins with it. It lasts as long as the library. */
const Content *library_tradition(const Library *library, TraditionId id);

/* The store of Houses' rulesets, which is the one part of a library that changes. */
Rulesets *library_rulesets(const Library *library);
