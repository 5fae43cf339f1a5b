#include "cosmos/galaxy.h"

#include "base/hash.h"
#include "base/memory.h"
#include "cosmos/draw.h"
#include "cosmos/real.h"

/* Lengths are in light years, and densities in locations a sector. */
enum {
    DISC_HOLE = 5000,
    HALO_EDGE = 100000,
    HALO_CORE = 6000,
    SUN_DENSITY = 4000,
    CORE_SWARM = 250000,
    OPEN_CLUSTER = 1500,
    GLOBULAR_CLUSTER = 80000,
    CELLS = SECTOR_CELLS * SECTOR_CELLS * SECTOR_CELLS,
};

int64_t cosmos_sky_seed(uint64_t seed)
{
    return (int64_t)(hash_string(seed, "sky") >> 1);
}

static int64_t pack(int32_t x, int32_t y, int32_t z)
{
    const int64_t span = 1 << 20;
    return (x * span + y) * span + z;
}

Dice location_dice(Cosmos cosmos, Location location, const char *purpose, int part)
{
    return dice_begin((uint64_t)cosmos.sky_seed, purpose, part,
                      pack(location.x, location.y, location.z));
}

CellOffset location_offset(Cosmos cosmos, Location location)
{
    Dice dice = location_dice(cosmos, location, "offset in cell", 0);
    CellOffset offset;
    offset.x = dice_between(&dice, 0, LIGHT_YEAR_CM - 1);
    offset.y = dice_between(&dice, 0, LIGHT_YEAR_CM - 1);
    offset.z = dice_between(&dice, 0, LIGHT_YEAR_CM - 1);
    return offset;
}

int32_t sector_of_cell(int32_t cell)
{
    int32_t from_corner = cell + SECTOR_CELLS / 2;
    return from_corner / SECTOR_CELLS - (from_corner % SECTOR_CELLS < 0);
}

SectorAt location_sector(Location location)
{
    return (SectorAt){sector_of_cell(location.x), sector_of_cell(location.y),
                      sector_of_cell(location.z)};
}

bool location_is_in(Location location, SectorAt sector)
{
    SectorAt own = location_sector(location);
    return own.x == sector.x && own.y == sector.y && own.z == sector.z;
}

const ObservedSystem *location_observed(const Content *content, Location location)
{
    EACH_DEF(ObservedSystemId, id, content, DEF_OBSERVED_SYSTEM) {
        const ObservedSystem *system = observed_system_get(content, id);
        if (system->x == location.x && system->y == location.y && system->z == location.z)
            return system;
    }
    return NULL;
}

Location observed_location(Cosmos cosmos, ObservedSystemId id)
{
    const ObservedSystem *system = observed_system_get(cosmos.content, id);
    Location location = {system->x, system->y, system->z, system->star_class};
    location.zone = sector_profile(cosmos, location_sector(location)).zone;
    return location;
}

/* 1 on the crest of a logarithmic spiral arm and -1 between two. One crest runs past the Sun. */
static double arm_phase(double x, double y, double radius)
{
    double e_folds = real_log10(fmax(radius, 1) / SUN_RADIUS) / real_log10(real_exp(1));
    double winding = e_folds * real_cos(ARM_PITCH) / real_sin(ARM_PITCH) * (180 / PI);
    return real_cos(SPIRAL_ARMS * (real_atan2(y, x) - winding));
}

static double disc_density(double radius, double z, double scale_length, double scale_height)
{
    if (radius > DISC_EDGE)
        return 0;
    double hole = radius * radius / (radius * radius + real_square(DISC_HOLE));
    return SUN_DENSITY * hole *
           real_exp((SUN_RADIUS - radius) / scale_length - fabs(z) / scale_height);
}

/* Makes a few sectors of the right zones into clusters. Both kinds follow the stars about them. */
static void add_cluster(SectorProfile *profile, Cosmos cosmos, SectorAt at)
{
    const Galaxy *galaxy = cosmos_galaxy(cosmos);
    Dice dice = dice_begin((uint64_t)cosmos.sky_seed, "cluster", 0, pack(at.x, at.y, at.z));
    double roll = dice_unit(&dice);
    bool old = profile->zone.n == galaxy->halo.n || profile->zone.n == galaxy->thick_disc.n;
    bool by_the_sun = abs(at.x - SUN_RADIUS / SECTOR_CELLS) + abs(at.y) + abs(at.z) <= 1;
    if (profile->zone.n == galaxy->arm.n && !by_the_sun &&
        roll < fmin(profile->thin_disc * 2e-6, .02)) {
        profile->zone = galaxy->open_cluster;
        profile->cluster = OPEN_CLUSTER * draw_even(&dice, .3, 1.7);
    } else if (old && roll < profile->halo * 6e-8) {
        profile->zone = galaxy->globular_cluster;
        profile->cluster = GLOBULAR_CLUSTER * draw_even(&dice, .3, 1.7);
    }
}

SectorProfile sector_profile(Cosmos cosmos, SectorAt at)
{
    const Galaxy *galaxy = cosmos_galaxy(cosmos);
    double x = (double)at.x * SECTOR_CELLS, y = (double)at.y * SECTOR_CELLS;
    double z = (double)at.z * SECTOR_CELLS;
    double radius = sqrt(x * x + y * y), distance = sqrt(x * x + y * y + z * z);
    if (distance > HALO_EDGE)
        return (SectorProfile){galaxy->intergalactic};

    double arm = arm_phase(x, y, radius);
    SectorProfile profile = {
        .thin_disc = (.85 + .15 * arm) * disc_density(radius, z, 8500, 1000),
        .thick_disc = .02 * disc_density(radius, z, 9000, 3000),
        .bulge = 28 * SUN_DENSITY * real_exp(-sqrt(radius * radius + 3 * z * z) / 1300),
        .halo = .003 * SUN_DENSITY * real_pow(SUN_RADIUS / (distance + HALO_CORE), 3.5),
    };
    profile.field = profile.thin_disc + profile.thick_disc + profile.bulge + profile.halo;

    double most = fmax(fmax(profile.thin_disc, profile.thick_disc), profile.bulge);
    if (distance == 0) {
        profile.zone = galaxy->core;
        profile.cluster = CORE_SWARM;
    } else if (profile.halo > most)
        profile.zone = galaxy->halo;
    else if (profile.bulge == most)
        profile.zone = galaxy->bulge;
    else if (profile.thick_disc == most)
        profile.zone = galaxy->thick_disc;
    else
        profile.zone = arm > 0 && fabs(z) <= 1000 ? galaxy->arm : galaxy->inter_arm;
    add_cluster(&profile, cosmos, at);
    return profile;
}

/* The cell's number within its sector. A cluster's stars gather toward the middle. */
static int draw_cell(Dice *dice, bool clustered)
{
    if (!clustered)
        return dice_index(dice, CELLS);
    int cell = 0;
    for (int axis = 0; axis < 3; axis++)
        cell = cell * SECTOR_CELLS + (int)((draw_bell(dice) + 1) / 2 * SECTOR_CELLS);
    return cell;
}

static Location corner_of(SectorAt at)
{
    const int half = SECTOR_CELLS / 2;
    return (Location){at.x * SECTOR_CELLS - half, at.y * SECTOR_CELLS - half,
                      at.z * SECTOR_CELLS - half};
}

static int cell_number(Location corner, Location location)
{
    return ((location.x - corner.x) * SECTOR_CELLS + location.y - corner.y) * SECTOR_CELLS +
           location.z - corner.z;
}

/* `location` starts as the sector's corner. One that comes late to its cell is simply lost, so
 * that it disturbs nothing else. */
static void occupy(Sector *sector, Location location, int cell)
{
    if (sector->taken[cell / 8] & 1 << cell % 8)
        return;
    sector->taken[cell / 8] |= 1 << cell % 8;
    location.x += cell / (SECTOR_CELLS * SECTOR_CELLS);
    location.y += cell / SECTOR_CELLS % SECTOR_CELLS;
    location.z += cell % SECTOR_CELLS;
    ARRAY_PUSH(&sector->locations, location);
}

/* A whole number with this mean, and about a Poisson's spread once it is more than a few. */
static int draw_count(Dice *dice, double mean)
{
    double spread = mean > 9 ? 3 * sqrt(mean) * draw_bell(dice) : 0;
    return (int)(mean + spread + dice_unit(dice));
}

void sector_generate(Sector *sector, Cosmos cosmos, SectorAt at)
{
    if (!sector->taken)
        sector->taken = NEW(uint8_t, CELLS / 8);
    sector->locations.count = 0;
    SectorProfile profile = sector_profile(cosmos, at);
    Location corner = corner_of(at);
    corner.zone = profile.zone;

    if (!at.x && !at.y && !at.z) {
        corner.star_class = cosmos_galaxy(cosmos)->heart;
        occupy(sector, corner, cell_number(corner, (Location){0}));
    }
    EACH_DEF(ObservedSystemId, id, cosmos.content, DEF_OBSERVED_SYSTEM) {
        Location observed = observed_location(cosmos, id);
        corner.star_class = observed.star_class;
        if (location_is_in(observed, at))
            occupy(sector, corner, cell_number(corner, observed));
    }
    uint64_t seed = hash_string((uint64_t)cosmos.sky_seed, VERBATIM("stars of a class"));
    EACH_DEF(StarClassId, id, cosmos.content, DEF_STAR_CLASS) {
        const StarClass *class = star_class_get(cosmos.content, id);
        double share = fixed_to_double(odds_weight(class->abundance, profile.zone.n, 0));
        Dice dice = dice_begin(seed, class->key, 0, pack(at.x, at.y, at.z));
        int scattered = draw_count(&dice, share * profile.field);
        int clustered = profile.cluster > 0 ? draw_count(&dice, share * profile.cluster) : 0;
        corner.star_class = id;
        for (int i = 0; i < scattered + clustered; i++)
            occupy(sector, corner, draw_cell(&dice, i >= scattered));
    }
    EACH(location, sector->locations)
        sector->taken[cell_number(corner, *location) / 8] = 0;
}

void sector_free(Sector *sector)
{
    ARRAY_FREE(&sector->locations);
    free(sector->taken);
    sector->taken = NULL;
}
