/* The lists in an order's text, whose names may hold the very mark that parts them. Private to this
 * folder. */
#pragma once

#include "base/error.h"

/* Takes an item, tidied, as the list's `index`th, or refuses it. */
typedef bool ItemReader(void *context, const char *item, int index, Error *error);

/* Each item is the shortest that `read` takes, and a mark may follow the last. The error is that of
 * the shortest that it refused. */
bool list_read(const char *list, char mark, ItemReader *read, void *context, Error *error);
