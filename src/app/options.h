/* The client's command line. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef struct Options {
    const char *save, *screen, *screenshot, *widgets; /* each NULL unless given */
    int width, height;                                /* zero unless given */
    float scale;                                      /* likewise */
    const char *answer;                               /* if set, print this and do no more */
} Options;

bool options_parse(Options *options, Arena *arena, int argc, char **argv, Error *error);
