/* From a nyan view to a Content. Private to this layer. */
#pragma once

#include "content/content.h"
#include "content/reader.h"

/* Fills `content` with values that lie in the reader's arena. */
bool content_freeze(Content *content, Reader *reader);

/* Makes `content` the same as `base`, whose memory it borrows, but reads what has changed again. A
 * lenient reader leaves a root that cannot be read as the base has it, and never fails. */
bool content_refreeze(Content *content, const Content *base, Reader *reader, StaleList changes);

/* The patches that a member lists. */
Patches content_read_patches(Reader *reader, NyanObject object, const char *member);
