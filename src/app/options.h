/* The client's command line. */
#pragma once

#include "app/settings.h"
#include "base/file.h"

typedef struct Options {
    const char *save, *screen, *screenshot, *gallery, *widgets; /* each NULL unless given */
    Paths mods;
    float scale;       /* zero unless given */
    Settings settings; /* those that were given */
    int64_t seed;      /* of the gallery's galaxy */
    bool bench, inspect;
    const char *answer; /* if set, print this and do no more */
} Options;

bool options_parse(Options *options, Arena *arena, int argc, char **argv, Error *error);
