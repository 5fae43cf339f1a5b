/* A game's content: its mods loaded, their patches applied, and each House's view frozen. */
#pragma once

#include "content/content.h"
#include "content/mods.h"

typedef struct Library Library;

/* Takes over `mods`, whether or not it succeeds. Every view is frozen and checked here, so a
 * library never changes afterwards and any thread may read it. */
Library *library_open(Mods *mods, Error *error);
void library_free(Library *library);

const Mods *library_mods(const Library *library);

/* Differs if any file does. */
uint64_t library_fingerprint(const Library *library);

/* The content as the mods leave it. */
const Content *library_content(const Library *library);

/* The content as a House of this tradition begins with it. It lasts as long as the library. */
const Content *library_tradition(const Library *library, TraditionId id);

/* The content as a House of each tradition has it, in the order of the traditions. */
const Content *library_views(const Library *library);
