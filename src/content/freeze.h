/* From a nyan view to a Content. Private to this layer. */
#pragma once

#include "content/content.h"
#include "content/reader.h"

/* Lists the definitions in the order in which they were loaded. */
bool catalogue_build(Catalogue *catalogue, const NyanDatabase *database, const NyanView *view,
                     Error *error);
void catalogue_free(Catalogue *catalogue);

/* Fills `content` with values that lie in the reader's arena. */
bool content_freeze(Content *content, Reader *reader);

/* The patches that a mod's `Mod` object asks to have applied. */
Patches content_read_mod(Reader *reader, NyanObject mod);
