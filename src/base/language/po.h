/* Reads gettext's .po files, which are in UTF-8. */
#pragma once

#include "base/error.h"
#include "base/file.h"

enum { PLURAL_FORM_LIMIT = 6 };

typedef struct PoEntry {
    const char *context, *id, *plural_id; /* the first and the last may be NULL */
    const char *forms[PLURAL_FORM_LIMIT]; /* its translations; empty where there is none */
    int form_count;
    bool fuzzy; /* a guess that no translator has passed */
    int line;
} PoEntry;

typedef SPAN(PoEntry) PoEntries;

/* The header is the entry whose id is empty. On a fault, `line` says where. */
bool po_read(Arena *arena, Bytes bytes, PoEntries *entries, int *line, Error *error);
