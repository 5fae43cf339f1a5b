#include "scene/starfield.h"

#include "cosmos/star.h"
#include "scene/color.h"

#include <cglm/struct.h>

enum { STARS_A_STEP = 1500, MAGNITUDES = 16, BINS_A_MAGNITUDE = 4 };

/* Suns to the square light year: about the eleventh magnitude. */
static const float faintest_flux = 3e-6f;

/* Light years. A star so near is drawn as a sun. */
static const float own_reach = 0.05f;

GalaxyPlace galaxy_place_of(Cosmos cosmos, Location location)
{
    CellOffset offset = location_offset(cosmos, location);
    const double cell = (double)LIGHT_YEAR_CM;
    return (GalaxyPlace){location.x + (double)offset.x / cell, location.y + (double)offset.y / cell,
                         location.z + (double)offset.z / cell};
}

SectorAt galaxy_place_sector(GalaxyPlace place)
{
    return (SectorAt){sector_of_cell((int32_t)floor(place.x)),
                      sector_of_cell((int32_t)floor(place.y)),
                      sector_of_cell((int32_t)floor(place.z))};
}

vec3s galaxy_place_offset(GalaxyPlace from, GalaxyPlace to)
{
    return (vec3s){{to.x - from.x, to.y - from.y, to.z - from.z}};
}

GalaxyPlace galaxy_place_of_sector(SectorAt at)
{
    const double side = SECTOR_CELLS;
    return (GalaxyPlace){at.x * side, at.y * side, at.z * side};
}

/* A sector keeps its slot as the field moves, for any three in a row differ modulo three. */
static FieldSector *slot_for(Starfield *field, SectorAt at)
{
    int x = (at.x % 3 + 3) % 3, y = (at.y % 3 + 3) % 3, z = (at.z % 3 + 3) % 3;
    return &field->sectors[(x * 3 + y) * 3 + z];
}

void starfield_aim(Starfield *field, Cosmos cosmos, GalaxyPlace place)
{
    if (cosmos.content != field->cosmos.content || cosmos.sky_seed != field->cosmos.sky_seed)
        starfield_clear(field);
    field->cosmos = cosmos;
    SectorAt middle = field->middle = galaxy_place_sector(place);
    for (int i = 0; i < STARFIELD_SECTORS; i++) {
        SectorAt at = {middle.x + i / 9 - 1, middle.y + i / 3 % 3 - 1, middle.z + i % 3 - 1};
        FieldSector *sector = slot_for(field, at);
        if (sector->at.x == at.x && sector->at.y == at.y && sector->at.z == at.z)
            continue;
        if (field->filling == sector)
            field->filling = NULL;
        field->revision += sector->complete;
        sector->at = at;
        sector->complete = false;
    }
}

/* Cuts every class to the same number. The bright classes are the rare ones, so they lose least. */
static void thin_out(Sector *sector)
{
    for (int quota = STARFIELD_SECTOR_STARS; sector->locations.count > STARFIELD_SECTOR_STARS;
         quota = quota * 7 / 8) {
        Location *items = sector->locations.items;
        int kept = 0;
        for (int i = 0, rank = 0; i < sector->locations.count; i++) {
            rank = kept && items[i].star_class.n == items[kept - 1].star_class.n ? rank + 1 : 0;
            if (rank < quota)
                items[kept++] = items[i];
        }
        sector->locations.count = kept;
    }
}

static void begin_nearest(Starfield *field)
{
    int least = INT32_MAX;
    for (FieldSector *sector = field->sectors; sector < field->sectors + STARFIELD_SECTORS;
         sector++) {
        SectorAt at = sector->at, middle = field->middle;
        int steps = abs(at.x - middle.x) + abs(at.y - middle.y) + abs(at.z - middle.z);
        if (!sector->complete && steps < least) {
            least = steps;
            field->filling = sector;
        }
    }
    assert(field->filling);
    field->filling->stars.count = 0;
    sector_generate(&field->waiting, field->cosmos, field->filling->at);
    thin_out(&field->waiting);
}

bool starfield_is_busy(const Starfield *field)
{
    for (int i = 0; i < STARFIELD_SECTORS && field->cosmos.content; i++)
        if (!field->sectors[i].complete)
            return true;
    return false;
}

bool starfield_work(Starfield *field)
{
    if (!starfield_is_busy(field))
        return false;
    if (!field->filling)
        begin_nearest(field);
    FieldSector *sector = field->filling;
    for (int i = 0; i < STARS_A_STEP && field->waiting.locations.count; i++) {
        Location location = field->waiting.locations.items[--field->waiting.locations.count];
        Star star = star_generate(field->cosmos, location);
        vec3s offset = galaxy_place_offset(galaxy_place_of_sector(sector->at),
                                           galaxy_place_of(field->cosmos, location));
        ARRAY_PUSH(&sector->stars,
                   (FieldStar){location, offset, star.luminosity, color_of_star(star.temperature)});
    }
    if (!field->waiting.locations.count) {
        sector->complete = true;
        field->filling = NULL;
        field->revision++;
    }
    return true;
}

void starfield_finish(Starfield *field)
{
    while (starfield_is_busy(field))
        starfield_work(field);
}

void starfield_clear(Starfield *field)
{
    for (int i = 0; i < STARFIELD_SECTORS; i++)
        ARRAY_FREE(&field->sectors[i].stars);
    sector_free(&field->waiting);
    *field = (Starfield){.revision = field->revision + 1};
}

static void gather_sector(const FieldSector *sector, GalaxyPlace place, SkyStars *seen)
{
    vec3s middle = galaxy_place_offset(place, galaxy_place_of_sector(sector->at));
    EACH(star, sector->stars) {
        vec3s offset = glms_vec3_add(middle, star->offset);
        float squared = glms_vec3_norm2(offset);
        if (star->luminosity > faintest_flux * squared && squared > own_reach * own_reach &&
            squared < STARFIELD_REACH * STARFIELD_REACH)
            ARRAY_PUSH(seen, (SkyStar){star, offset,
                                       2.5f * log10f(star->luminosity / squared / faintest_flux)});
    }
}

/* The glare that about `most` stars exceed. It moves smoothly, so the sky does not flicker. */
static float glare_of_faintest(const SkyStars *seen, int most)
{
    int bins[MAGNITUDES * BINS_A_MAGNITUDE] = {0};
    EACH(star, *seen)
        bins[CLAMP((int)(star->glare * BINS_A_MAGNITUDE), 0, COUNT_OF(bins) - 1)]++;
    for (int bin = COUNT_OF(bins) - 1; bin >= 0; most -= bins[bin--])
        if (bins[bin] > most)
            return (bin + 1 - (float)most / bins[bin]) / BINS_A_MAGNITUDE;
    return 0;
}

void starfield_gather(const Starfield *field, GalaxyPlace place, int most, SkyStars *seen)
{
    seen->count = 0;
    for (int i = 0; i < STARFIELD_SECTORS; i++)
        if (field->sectors[i].complete)
            gather_sector(&field->sectors[i], place, seen);

    float faintest = glare_of_faintest(seen, most);
    int kept = 0;
    for (int i = 0; i < seen->count; i++) {
        seen->items[i].glare -= faintest;
        if (seen->items[i].glare > 0)
            seen->items[kept++] = seen->items[i];
    }
    seen->count = kept;
}
