#include "cosmos/place.h"

#include "base/unicode.h"
#include "base/whole_number.h"
#include "cosmos/draw.h"
#include "cosmos/planetary.h"
#include "cosmos/real.h"

#include <string.h>
#include <strings.h>

enum {
    SPARSEST_PLACE = 2, /* locations a sector */
    SAMPLE = 300,       /* stars */
};

SectorAt place_of_neighbourhood(const Content *content, NeighbourhoodId neighbourhood)
{
    const Neighbourhood *chosen = neighbourhood_get(content, neighbourhood);
    return (SectorAt){chosen->x, chosen->y, chosen->z};
}

SectorAt place_default(const Content *content)
{
    return place_of_neighbourhood(content, (NeighbourhoodId){1});
}

bool place_check(const Content *content, SectorAt place, Error *error)
{
    if (MIN(MIN(place.x, place.y), place.z) < -SECTOR_LIMIT ||
        MAX(MAX(place.x, place.y), place.z) > SECTOR_LIMIT)
        return FAIL(error, "a sector's coordinates must be from {least} to {most}",
                    with_number("least", -SECTOR_LIMIT), with_number("most", SECTOR_LIMIT));
    if (sector_profile((Cosmos){content}, place).field < SPARSEST_PLACE)
        return FAIL(error,
                    "sector ({x}, {y}, {z}) has too few stars to chart; choose one within about "
                    "500 sectors of the core in the disc, or 350 above it",
                    with_number("x", place.x), with_number("y", place.y),
                    with_number("z", place.z));
    return true;
}

static bool parse_sector(Arena *arena, const char *text, SectorAt *place, Error *error)
{
    int64_t along[3];
    for (int axis = 0; axis < COUNT_OF(along); axis++) {
        size_t length = axis < 2 ? strcspn(text, ",") : strlen(text);
        if (!whole_number_parse(_("each of a sector's three coordinates"),
                                arena_substring(arena, text, length), -SECTOR_LIMIT, SECTOR_LIMIT,
                                &along[axis], error))
            return false;
        text += length + (text[length] == ',');
    }
    *place = (SectorAt){(int32_t)along[0], (int32_t)along[1], (int32_t)along[2]};
    return true;
}

static bool parse_neighbourhood(Arena *arena, const Content *content, const char *text,
                                SectorAt *place, Error *error)
{
    const char *keys = "";
    EACH_DEF(NeighbourhoodId, id, content, DEF_NEIGHBOURHOOD) {
        const Neighbourhood *known = neighbourhood_get(content, id);
        *place = place_of_neighbourhood(content, id);
        if (strcasecmp(text, known->key) == 0 || strcasecmp(text, known->name) == 0 ||
            strcasecmp(text, content_english_name(content, DEF_NEIGHBOURHOOD, id.n)) == 0)
            return true;
        keys = arena_printf(arena, "%s%s%s,", keys, keys[0] ? " " : "", known->key);
    }
    return FAIL(error, "there is no place \"{typed}\"; choose {keys} or a sector such as 260,0,0",
                {"typed", text}, {"keys", keys});
}

bool place_parse(const Content *content, const char *text, SectorAt *place, Error *error)
{
    Arena arena = {0};
    text = unicode_tidy(&arena, text);
    bool parsed = strchr(text, ',') ? parse_sector(&arena, text, place, error)
                                    : parse_neighbourhood(&arena, content, text, place, error);
    arena_free(&arena);
    return parsed && place_check(content, *place, error);
}

static StarClassId draw_class(const Content *content, ZoneId zone, Dice *dice)
{
    WeightedPick pick = {dice};
    EACH_DEF(StarClassId, id, content, DEF_STAR_CLASS) {
        const StarClass *class = star_class_get(content, id);
        if (class->appeal)
            weighted_pick_enter(&pick, id.n, odds_weight(class->abundance, zone.n, 0));
    }
    return (StarClassId){pick.winner};
}

PlaceSummary place_summary(Cosmos cosmos, SectorAt place)
{
    SectorProfile profile = sector_profile(cosmos, place);
    double sectors = sqrt(real_square(place.x) + real_square(place.y) + real_square(place.z));
    PlaceSummary summary = {profile.zone, (int)lround(sectors * SECTOR_CELLS),
                            (int)lround(profile.field + profile.cluster)};
    for (int i = 1; i <= SAMPLE; i++) {
        Location location = {place.x * SECTOR_CELLS + i % 20, place.y * SECTOR_CELLS + i / 20,
                             place.z * SECTOR_CELLS, .zone = profile.zone};
        Dice dice = location_dice(cosmos, location, "sample class", 0);
        location.star_class = draw_class(cosmos.content, profile.zone, &dice);
        if (!location.star_class.n)
            break;
        Planetary system;
        planetary_generate(&system, cosmos, location, 0);
        summary.age += system.star.age / SAMPLE;
        summary.metallicity += system.star.metallicity / SAMPLE;
        summary.planets += (double)system.count / SAMPLE;
        summary.liveable += (double)(planetary_best_bio(&system) >= LIVEABLE_BIO) / SAMPLE;
    }
    return summary;
}
