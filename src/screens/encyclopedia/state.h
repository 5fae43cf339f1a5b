/* What a desk keeps for the encyclopedia, and for the search that jumps to anything. */
#pragma once

#include "prose/encyclopedia/article.h"
#include "scene/globe.h"
#include "scene/sky_camera.h"

enum { QUERY_LENGTH = 64 };

typedef struct EncyclopediaState {
    char query[QUERY_LENGTH];
    ArticleId revealed; /* that the list was last scrolled to */
    ArticleId pictured; /* whose specimen is in the globe, or in the desk's orrery */
    Globe globe;
    GalaxyPlace place;
} EncyclopediaState;

typedef struct Jump {
    char query[QUERY_LENGTH];
    int chosen; /* among the matches */
} Jump;
