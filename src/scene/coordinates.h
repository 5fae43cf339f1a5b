/* Places in the galaxy as people read and type them. */
#pragma once

#include "base/error.h"
#include "scene/starfield.h"

enum { AU_IN_CELL = 63241 };

/* Reads three whole numbers of light years from the core, such as "26000, -40, 12". */
bool coordinates_parse(const char *text, GalaxyPlace *place, Error *error);

/* Local coordinates come in three parts, each of three numbers: a sector, a cell of it from 0 to
 * 99, and an offset in AU from that cell's corner. */
typedef enum LocalPart { LOCAL_SECTOR, LOCAL_CELL, LOCAL_OFFSET, LOCAL_PARTS } LocalPart;

typedef struct LocalCoordinates {
    char parts[LOCAL_PARTS][48];
} LocalCoordinates;

LocalCoordinates coordinates_local(GalaxyPlace place);
bool coordinates_parse_local(const LocalCoordinates *local, GalaxyPlace *place, Error *error);
