/* Looks over a window in the pseudo-locale, for English that escapes and for faults of layout. */
#pragma once

#include "language/pseudo.h"
#include "ui/script.h"

/* A zeroed one is ready. It goes on after a fault, so that one run tells them all. */
typedef struct Proofreader {
    Allowed allowed;
    Arena arena;
    Lookup met;  /* faults and tooltips */
    Text faults; /* each of them once */
} Proofreader;

/* Audits the layout, and reads every text in the frame. */
void proofread(Proofreader *reader, Script *script);

/* Does that with each tooltip open that it has not met before. */
void proofread_tooltips(Proofreader *reader, Script *script);

/* A widget's path as it is now, from one that may have English labels in it. */
const char *proofreader_path(Proofreader *reader, Script *script, const char *english);

void proofreader_free(Proofreader *reader);
