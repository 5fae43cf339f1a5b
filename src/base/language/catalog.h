/* The translations that one .po file holds. */
#pragma once

#include "base/error.h"
#include "base/file.h"

enum { CATALOG_FILE_LIMIT = 16 << 20 };

typedef struct Catalog Catalog;

/* NULL for a file that is not well formed, or has a translation that could not be filled in. `line`
 * then says where. */
Catalog *catalog_parse(Bytes bytes, int *line, Error *error);
Catalog *catalog_load(const char *path, Error *error);
void catalog_free(Catalog *catalog);

/* A message's translation, in the form for that count. NULL if it has none or is marked fuzzy, and
 * from a catalog that is NULL. */
const char *catalog_find(const Catalog *catalog, const char *message, int64_t count);
