#include "scene/known_globe.h"

#include "base/dice.h"
#include "scene/color.h"

#include <cglm/util.h>

_Static_assert((int)REGION_LIMIT <= (int)GLOBE_MAX_REGIONS, "a globe holds every region");

static Color entry_of(Rgbs colors, int variant)
{
    return color_from_rgb(colors.items[variant % colors.count], 1);
}

static GlobePalette palette_of(const PlanetLook *look, GiantClass giant, int variant)
{
    int wash = (int)giant - GIANT_WATER;
    bool is_washed = wash >= 0 && wash < look->class_washes.count;
    Color over = is_washed ? entry_of(look->class_washes, wash) : 0;
    float share = is_washed ? 0.62f : 0;
    return (GlobePalette){
        .deep = color_mix(entry_of(look->deep, variant), over, share),
        .low = color_mix(entry_of(look->low, variant), over, share),
        .high = color_mix(entry_of(look->high, variant), over, share),
        .accent = color_mix(entry_of(look->accent, variant), over, share),
    };
}

/* From the type, the star and the seed of the sky, which everybody knows. */
static Globe seen_from_afar(const State *state, PlanetId planet, const PlanetLook *look)
{
    const Body *body = body_get(state, planet);
    Dice dice = dice_begin(state_game(state)->sky_seed, "look of a planet", 0, planet.n);
    uint32_t seed = (uint32_t)dice_bits(&dice);
    int variant = dice_index(&dice, INT32_MAX);
    bool has_rings = body->rings == FLAG_YES || look->family == GLOBE_RUBBLE;
    return (Globe){
        .surface = {.seed = seed,
                    .family = (GlobeFamily)look->family,
                    .palette = palette_of(look, body->giant, variant),
                    .sea_level = look->sea_level,
                    .cloud = look->cloud_cover * (0.85 + 0.3 * dice_unit(&dice)),
                    .relief = look->relief},
        .air = color_from_rgb(look->air, 1),
        .clouds = color_from_rgb(look->clouds, 1),
        .rings = has_rings ? color_from_rgb(look->rings, look->ring_density) : 0,
        .starlight = color_of_star(system_get(state, body->system)->temperature),
        .axial_tilt = 14,
        .haze = color_mix(0x94A4D0FF, color_from_rgb(look->color, 1), 0.26f),
    };
}

static void add_climate(Globe *globe, const Body *body, const PlanetLook *look)
{
    float kelvin = body->surface, bar = fixed_to_double(body->pressure);
    globe->surface.temperature = kelvin;
    globe->surface.ice = fminf(look->ice * glm_clamp((315 - kelvin) / 27, 0, 3), 1);
    globe->air_thickness =
        look->air_thickness * glm_clamp(1 + 0.2f * log10f(fmaxf(bar, 1e-6f)), 0.5f, 1.25f);
    float heat = look->glows_above ? glm_clamp_zo(kelvin / look->glows_above - 1) : 1;
    globe->glow = color_from_rgb(look->glow, look->glow_strength * heat);
    if (look->family != GLOBE_RUBBLE)
        globe->axial_tilt = body->tilt;
}

static void add_regions(Globe *globe, const State *state, PlanetId planet)
{
    const Content *content = content_at(state, planet);
    IdRange regions = planet_regions(state, planet);
    assert(regions.count <= GLOBE_MAX_REGIONS);
    EACH_ID(RegionId, id, regions) {
        const Region *region = region_get(state, id);
        const TerrainLook *look = &terrain_get(content, region->terrain)->look;
        globe->surface.regions[globe->surface.region_count++] = (GlobeRegion){
            .direction = direction_from_degrees(region->latitude, region->longitude),
            .color = color_from_rgb(look->ground, look->tint),
            .elevation = look->elevation,
            .relief = look->relief,
            .frost = look->frost,
            .heat = look->heat,
        };
    }
    EACH(district, planet_districts(state, planet))
        globe->settlement[district->region.n - regions.first] =
            (float)district->infrastructure / (Infrastructure_COUNT - 1);
}

Globe known_globe(const Snapshot *snapshot, PlanetId planet)
{
    const State *state = &snapshot->state;
    const PlanetLook *look =
        &planet_type_get(content_at(state, planet), planet_get(state, planet)->type)->look;
    Globe globe = seen_from_afar(state, planet, look);
    Scan scan = snapshot_scan(snapshot, planet);
    if (scan == SCAN_SEEN)
        return globe;
    globe.scan = scan == SCAN_GEOLOGY ? 1 : 0.6f;
    add_climate(&globe, body_get(state, planet), look);
    add_regions(&globe, state, planet);
    return globe;
}
