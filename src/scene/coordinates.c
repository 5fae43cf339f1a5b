#include "scene/coordinates.h"

#include "base/unicode.h"
#include "base/whole_number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { AXES = 3 };

/* What three numbers must be, and the message that asks for them. */
typedef struct Triple {
    int64_t least, most;
    const char *request;
} Triple;

static bool parse_triple(const char *text, Triple triple, int64_t along[AXES], Error *error)
{
    static const char *const axes[AXES] = {"x", "y", "z"};
    Arena arena = {0};
    char *list = unicode_tidy(&arena, text), *words[AXES + 1], *rest;
    /* Where ", " or ";" parts the numbers, any other comma or space parts thousands. */
    for (char *comma = strstr(list, ", "); comma; comma = strstr(comma, ", "))
        *comma = ';';
    const char *gaps = strchr(list, ';') ? ";()" : ", ()";
    int count = 0;
    for (char *word = strtok_r(list, gaps, &rest); word && count < COUNT_OF(words);
         word = strtok_r(NULL, gaps, &rest))
        words[count++] = word;
    bool sound = count == AXES;
    if (!sound)
        FAIL(error, triple.request);
    for (int i = 0; i < AXES && sound; i++)
        sound = whole_number_parse(axes[i], words[i], triple.least, triple.most, &along[i], error);
    arena_free(&arena);
    return sound;
}

bool coordinates_parse(const char *text, GalaxyPlace *place, Error *error)
{
    const Triple triple = {-SPACE_LIMIT, SPACE_LIMIT,
                           N_("Give three whole numbers of light years, such as 26000, -40, 12.")};
    int64_t along[AXES] = {0};
    if (!parse_triple(text, triple, along, error))
        return false;
    *place = (GalaxyPlace){(double)along[0], (double)along[1], (double)along[2]};
    return true;
}

LocalCoordinates coordinates_local(GalaxyPlace place)
{
    const double along[AXES] = {place.x, place.y, place.z};
    int numbers[LOCAL_PARTS][AXES];
    for (int axis = 0; axis < AXES; axis++) {
        int cell = (int)floor(along[axis]), sector = sector_of_cell(cell);
        numbers[LOCAL_SECTOR][axis] = sector;
        numbers[LOCAL_CELL][axis] = cell - sector * SECTOR_CELLS + SECTOR_CELLS / 2;
        numbers[LOCAL_OFFSET][axis] =
            MIN((int)lround((along[axis] - cell) * AU_IN_CELL), AU_IN_CELL - 1);
    }
    LocalCoordinates local;
    for (int part = 0; part < LOCAL_PARTS; part++)
        snprintf(local.parts[part], sizeof local.parts[part], "%d, %d, %d", numbers[part][0],
                 numbers[part][1], numbers[part][2]);
    return local;
}

bool coordinates_parse_local(const LocalCoordinates *local, GalaxyPlace *place, Error *error)
{
    static const Triple triples[LOCAL_PARTS] = {
        [LOCAL_SECTOR] = {-SECTOR_LIMIT, SECTOR_LIMIT,
                          N_("Give a sector as three whole numbers, such as 260, 0, 0.")},
        [LOCAL_CELL] = {0, SECTOR_CELLS - 1,
                        N_("Give a cell as three whole numbers from 0 to 99.")},
        [LOCAL_OFFSET] = {0, AU_IN_CELL - 1, N_("Give an offset as three whole numbers of AU.")},
    };
    int64_t numbers[LOCAL_PARTS][AXES] = {{0}};
    for (int part = 0; part < LOCAL_PARTS; part++)
        if (!parse_triple(local->parts[part], triples[part], numbers[part], error))
            return false;
    double along[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        int64_t cell = numbers[LOCAL_SECTOR][axis] * SECTOR_CELLS - SECTOR_CELLS / 2 +
                       numbers[LOCAL_CELL][axis];
        along[axis] = (double)cell + (double)numbers[LOCAL_OFFSET][axis] / AU_IN_CELL;
    }
    *place = (GalaxyPlace){along[0], along[1], along[2]};
    return true;
}
