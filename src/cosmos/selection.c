#include "cosmos/selection.h"

#include "cosmos/draw.h"
#include "cosmos/parcels.h"
#include "cosmos/place.h"
#include "cosmos/planetary.h"
#include "cosmos/real.h"

/* Lengths are a Spot's. */
enum {
    PARCEL_SIDE = 11 * SPOT_LIGHT_YEAR,
    MAP_DEPTH = 5 * SPOT_LIGHT_YEAR,
    CLOSEST_STARS = 7 * SPOT_LIGHT_YEAR,
    MAP_WIDTH = 16, /* to MAP_HEIGHT */
    MAP_HEIGHT = 10,
    SEARCHES = 24,  /* systems examined in one parcel */
    SUN_TRIES = 20, /* tours after which a map does without the Sun */
};
_Static_assert(8 * PARCEL_SIDE * PARCEL_SIDE <= LONGEST_LANE * LONGEST_LANE,
               "a lane must reach any star of a parcel that touches its own");

typedef struct Stop {
    int x, y;
    int64_t remoteness;
} Stop;

typedef struct Selector {
    Cosmos cosmos;
    Parcels parcels;
    StarSelection chosen;
    const Stop *sun_stop; /* the parcel that is kept for the Sun, or NULL */
    Location sun;
    int count, fertile, liveable;
    int *holder;      /* by parcel: its star's position in `chosen` from 1, or 0 */
    int *of_class;    /* by class: how many have been chosen */
    int64_t *promise; /* by class: how likely a good world is, as a weight */
} Selector;

/* Rings of equal remoteness are ovals with full corners, which fill a wide screen. */
static int64_t remoteness_of(int x, int y)
{
    int64_t across = (int64_t)abs(x) * MAP_HEIGHT, up = (int64_t)abs(y) * MAP_WIDTH;
    return across * across * across + up * up * up;
}

static int compare_stops(const void *first, const void *second)
{
    const Stop *a = first, *b = second;
    if (a->remoteness != b->remoteness)
        return COMPARE(a->remoteness, b->remoteness);
    return a->x != b->x ? COMPARE(a->x, b->x) : COMPARE(a->y, b->y);
}

static Stop *plan_tour(Arena *arena, const Parcels *parcels)
{
    Stop *stops = ARENA_NEW(arena, Stop, parcels_count(parcels));
    for (int y = -parcels->tall; y <= parcels->tall; y++)
        for (int x = -parcels->wide; x <= parcels->wide; x++)
            stops[parcels_index(parcels, x, y)] = (Stop){x, y, remoteness_of(x, y)};
    array_sort(stops, parcels_count(parcels), sizeof *stops, compare_stops);
    return stops;
}

static int64_t promise_of(const Content *content, const StarClass *class)
{
    int64_t promise = 0;
    EACH(rule, class->slots)
        EACH(entry, rule->types)
            if (planet_type_get(content, (PlanetTypeId){entry->n})->bio >= FERTILE_BIO)
                promise += fixed_round(entry->weight);
    return promise;
}

/* A length on the map, for a position that is `cell` and `offset` along `cells` light years. */
static int32_t scaled(int cell, int64_t offset, int cells, int length)
{
    int64_t thousandths = (int64_t)cell * 1000 + offset / (LIGHT_YEAR_CM / 1000);
    return (int32_t)(thousandths * length / cells / 1000);
}

static Spot spot_of(const Selector *selector, Location location)
{
    Location corner = selector->parcels.corner;
    int side = selector->parcels.side;
    CellOffset offset = location_offset(selector->cosmos, location);
    return (Spot){scaled(location.x - corner.x, offset.x, side, PARCEL_SIDE),
                  scaled(location.y - corner.y, offset.y, side, PARCEL_SIDE),
                  scaled(location.z - corner.z, offset.z, side * PARCEL_DEPTH, MAP_DEPTH)};
}

static bool is_suns(const Selector *selector, Stop stop)
{
    return selector->sun_stop && selector->sun_stop->x == stop.x && selector->sun_stop->y == stop.y;
}

/* Drops the candidates that would crowd a star next door, and all if no star is next door. */
static void make_room(const Selector *selector, Stop stop, Candidates *candidates)
{
    Spot beside[9];
    int neighbours = 0, kept = 0;
    for (int around = 0; around < 9; around++) {
        int index =
            parcels_index(&selector->parcels, stop.x + around % 3 - 1, stop.y + around / 3 - 1);
        if (index >= 0 && selector->holder[index])
            beside[neighbours++] = selector->chosen.spots[selector->holder[index] - 1];
    }
    const Stop *sun = selector->sun_stop;
    if (neighbours && sun && abs(stop.x - sun->x) + abs(stop.y - sun->y) <= 2 &&
        !is_suns(selector, stop))
        beside[neighbours++] = spot_of(selector, selector->sun);
    for (int i = 0; i < candidates->count && neighbours; i++) {
        Spot spot = spot_of(selector, candidates->items[i]);
        int clear = 0;
        while (clear < neighbours &&
               spot_gap(spot, beside[clear]) >= (int64_t)CLOSEST_STARS * CLOSEST_STARS)
            clear++;
        if (clear == neighbours)
            candidates->items[kept++] = candidates->items[i];
    }
    candidates->count = kept;
}

/* The least bio rating that a parcel should offer. An ordered dither (Roberts' R2 sequence) spreads
 * the good systems evenly, and the running totals hold them to their shares. */
static int bio_wanted(const Selector *selector, Stop stop)
{
    const Galaxy *galaxy = cosmos_galaxy(selector->cosmos);
    double dither = stop.x * .7548776662 + stop.y * .5698402910;
    dither -= floor(dither);
    double fertile_surplus = selector->fertile - galaxy->fertile_share * (selector->count + 1);
    double liveable_surplus = selector->liveable - galaxy->liveable_share * (selector->count + 1);
    double slack = 1 + selector->count * .01;
    if (fertile_surplus < 0 || (dither < galaxy->fertile_share && fertile_surplus < slack))
        return FERTILE_BIO;
    if (liveable_surplus < 0 || (dither < galaxy->liveable_share && liveable_surplus < slack))
        return LIVEABLE_BIO;
    return 0;
}

static int best_bio(Cosmos cosmos, ChosenStar star)
{
    Planetary system;
    planetary_generate(&system, cosmos, star.location, star.garden);
    return planetary_best_bio(&system);
}

/* Removes and returns a candidate, favouring strongly the classes that bear good worlds. */
static Location take_promising(const Selector *selector, Candidates *candidates, Dice *dice)
{
    WeightedPick pick = {dice};
    for (int i = 0; i < candidates->count; i++) {
        int64_t promise = selector->promise[candidates->items[i].star_class.n];
        weighted_pick_enter(&pick, i, fixed_muldiv(promise, promise, 1));
    }
    Location taken = candidates->items[pick.winner];
    candidates->items[pick.winner] = candidates->items[--candidates->count];
    return taken;
}

/* A system as good as is wanted and, if possible, no better. Where nature has none, the likeliest
 * star gets a terraformed world. */
static ChosenStar seek_world(const Selector *selector, Candidates *candidates, int wanted,
                             Dice *dice)
{
    ChosenStar fallback = {0};
    for (int search = 0; search < SEARCHES && candidates->count; search++) {
        ChosenStar star = {take_promising(selector, candidates, dice)};
        int bio = best_bio(selector->cosmos, star);
        if (bio >= wanted && (wanted == FERTILE_BIO || bio < FERTILE_BIO))
            return star;
        if (bio >= wanted)
            fallback = star;
        else if (!search)
            fallback = (ChosenStar){star.location, wanted + dice_index(dice, 20)};
    }
    return fallback;
}

/* A class that the map still lacks is all but certain to be taken. */
static ChosenStar seek_curiosity(const Selector *selector, const Candidates *candidates, Dice *dice)
{
    WeightedPick pick = {dice};
    for (int i = 0; i < candidates->count; i++) {
        StarClassId class = candidates->items[i].star_class;
        Fixed appeal = star_class_get(selector->cosmos.content, class)->appeal;
        weighted_pick_enter(&pick, i, selector->of_class[class.n] ? appeal : 20 * appeal);
    }
    return (ChosenStar){candidates->items[pick.winner]};
}

/* The most placid star of the home class, or failing that of the most promising one. */
static ChosenStar seek_home(const Selector *selector, const Candidates *candidates)
{
    const Galaxy *galaxy = cosmos_galaxy(selector->cosmos);
    ChosenStar home = {.garden = galaxy->home_bio};
    int64_t best = INT64_MIN;
    EACH(location, *candidates) {
        Star star = star_generate(selector->cosmos, *location);
        int64_t merit = star.star_class.n == galaxy->home_star.n
                            ? INT32_MAX
                            : selector->promise[star.star_class.n];
        merit = 8 * merit + (star.traits[0].n ? 0 : 4) + (star.age > 2 ? 2 : 0) + !star.companions;
        if (merit > best) {
            best = merit;
            home.location = *location;
        }
    }
    return home;
}

/* A star that the galaxy lacks, in the middle of a parcel, for when nature runs short. */
static Location conjure(const Selector *selector, Stop stop)
{
    const Parcels *parcels = &selector->parcels;
    Location location = parcels->corner;
    location.x += (stop.x + parcels->wide) * parcels->side + parcels->side / 2;
    location.y += (stop.y + parcels->tall) * parcels->side + parcels->side / 2;
    location.z += PARCEL_DEPTH * parcels->side / 2;
    location.star_class = cosmos_galaxy(selector->cosmos)->home_star;
    location.zone = sector_profile(selector->cosmos, location_sector(location)).zone;
    return location;
}

static void visit(Selector *selector, Stop stop)
{
    int index = parcels_index(&selector->parcels, stop.x, stop.y);
    Candidates *candidates = &selector->parcels.candidates[index];
    Dice dice = dice_begin((uint64_t)selector->cosmos.sky_seed, "parcel", stop.x, stop.y);
    bool is_sun = is_suns(selector, stop);
    if (is_sun) {
        candidates->count = 0;
        ARRAY_PUSH(candidates, selector->sun);
    } else if (selector->count > 8 && dice_chance(&dice, PERCENT(7))) {
        /* A few gaps keep the map from looking like a lattice. */
        return;
    }
    if (!candidates->count)
        ARRAY_PUSH(candidates, conjure(selector, stop));
    if (selector->count)
        make_room(selector, stop, candidates);
    if (!candidates->count)
        return;

    int wanted = bio_wanted(selector, stop);
    ChosenStar star = is_sun             ? (ChosenStar){selector->sun}
                      : !selector->count ? seek_home(selector, candidates)
                      : wanted           ? seek_world(selector, candidates, wanted, &dice)
                                         : seek_curiosity(selector, candidates, &dice);
    /* Nobody is given Earth at the founding, so it cannot stand in for a good world. */
    int bio = is_sun ? 0 : best_bio(selector->cosmos, star);
    selector->fertile += bio >= FERTILE_BIO;
    selector->liveable += bio >= LIVEABLE_BIO;
    selector->of_class[star.location.star_class.n]++;
    selector->chosen.stars[selector->count] = star;
    selector->chosen.spots[selector->count] = spot_of(selector, star.location);
    selector->holder[index] = ++selector->count;
}

/* The farthest of a few from the later half of the stops that the tour is sure to reach. */
static const Stop *draw_sun_stop(const Selector *selector, const Stop *stops, int count,
                                 int attempt)
{
    const int draws = 5, reached = MIN(count, parcels_count(&selector->parcels));
    Dice dice = dice_begin((uint64_t)selector->cosmos.sky_seed, "the Sun on the map", 0, attempt);
    const Stop *farthest = stops;
    for (int i = 0; i < draws; i++) {
        const Stop *stop = &stops[dice_between(&dice, reached / 2, reached - 1)];
        if (stop->x * stop->x + stop->y * stop->y >
            farthest->x * farthest->x + farthest->y * farthest->y)
            farthest = stop;
    }
    return farthest;
}

static void lay_parcels(Selector *selector, SectorAt place, const Stop *stops, int count,
                        int attempt)
{
    ObservedSystemId sun = cosmos_galaxy(selector->cosmos)->sun;
    if (sun.n && attempt < SUN_TRIES) {
        selector->sun = observed_location(selector->cosmos, sun);
        if (location_is_in(selector->sun, place))
            selector->sun_stop = draw_sun_stop(selector, stops, count, attempt);
    }
    Location middle = {place.x * SECTOR_CELLS, place.y * SECTOR_CELLS, place.z * SECTOR_CELLS};
    const Stop *stop = selector->sun_stop ? selector->sun_stop : &stops[0];
    parcels_gather(&selector->parcels, selector->cosmos,
                   selector->sun_stop ? selector->sun : middle, stop->x, stop->y);
}

static bool has_sun_far_out(const Selector *selector)
{
    const Spot *spots = selector->chosen.spots;
    const Stop *stop = selector->sun_stop;
    int sun = selector->holder[parcels_index(&selector->parcels, stop->x, stop->y)], nearer = 0;
    for (int i = 0; sun && i < selector->count; i++)
        nearer += spot_gap(spots[0], spots[i]) < spot_gap(spots[0], spots[sun - 1]);
    return 3 * nearer > 2 * selector->count;
}

typedef enum TourEnd { TOUR_DONE, TOUR_RAN_OUT, TOUR_MISSED_SUN } TourEnd;

/* Tours the parcels outward from the middle. */
static TourEnd tour(StarSelection chosen, Cosmos cosmos, SectorAt place, int count, int tall,
                    int attempt)
{
    Arena scratch = {0};
    int classes = content_count(cosmos.content, DEF_STAR_CLASS);
    Selector selector = {cosmos, parcels_plan(cosmos, place, tall * MAP_WIDTH / MAP_HEIGHT, tall),
                         chosen, .of_class = ARENA_NEW(&scratch, int, classes + 1),
                         .promise = ARENA_NEW(&scratch, int64_t, classes + 1)};
    selector.holder = ARENA_NEW(&scratch, int, parcels_count(&selector.parcels));
    EACH_DEF(StarClassId, id, cosmos.content, DEF_STAR_CLASS)
        selector.promise[id.n] = promise_of(cosmos.content, star_class_get(cosmos.content, id));

    const Stop *stops = plan_tour(&scratch, &selector.parcels);
    lay_parcels(&selector, place, stops, count, attempt);
    for (int i = 0; i < parcels_count(&selector.parcels) && selector.count < count; i++)
        visit(&selector, stops[i]);
    TourEnd end = selector.count < count                             ? TOUR_RAN_OUT
                  : selector.sun_stop && !has_sun_far_out(&selector) ? TOUR_MISSED_SUN
                                                                     : TOUR_DONE;
    parcels_free(&selector.parcels);
    arena_free(&scratch);
    return end;
}

StarSelection selection_make(Arena *arena, Cosmos cosmos, SectorAt place, int count)
{
    StarSelection chosen = {ARENA_NEW(arena, ChosenStar, count), ARENA_NEW(arena, Spot, count)};
    /* An oval of half-height h has 5.65 h² parcels, of which about nine in ten get a star. */
    int tall = (int)sqrt(count / 5.0) + 1;
    for (int attempt = 0;; attempt++) {
        TourEnd end = tour(chosen, cosmos, place, count, tall, attempt);
        if (end == TOUR_DONE)
            break;
        if (end == TOUR_RAN_OUT)
            tall += tall / 4 + 1;
    }

    Spot home = chosen.spots[0];
    for (Spot *spot = chosen.spots; spot < chosen.spots + count; spot++)
        *spot = (Spot){spot->x - home.x, spot->y - home.y, spot->z - home.z};
    return chosen;
}
