#include "scene/appearance.h"

#include "scene/color.h"

#include <cglm/util.h>

_Static_assert((int)MOST_TRACTS <= (int)GLOBE_MAX_REGIONS, "a globe holds every region");

static float roll(Dice *dice, float low, float high)
{
    return glm_lerp(low, high, (float)dice_unit(dice));
}

static Color entry_of(Rgbs colors, int variant)
{
    return color_from_rgb(colors.items[variant % colors.count], 1);
}

static GlobePalette palette_of(const PlanetLook *look, GiantClass giant, int variant)
{
    static const GiantClass washed[] = {GIANT_WATER,       GIANT_CLEAR,       GIANT_ALKALI,
                                        GIANT_SILICATE,    GIANT_HOT_JUPITER, GIANT_ICE,
                                        GIANT_WARM_NEPTUNE};
    int wash = 0;
    while (wash < COUNT_OF(washed) && washed[wash] != giant)
        wash++;
    bool is_washed = wash < MIN(look->class_washes.count, COUNT_OF(washed));
    Color over = is_washed ? entry_of(look->class_washes, wash) : 0;
    float share = is_washed ? 0.62f : 0;
    return (GlobePalette){
        .deep = color_mix(entry_of(look->deep, variant), over, 0.4f * share),
        .low = color_mix(entry_of(look->low, variant), over, share),
        .high = color_mix(entry_of(look->high, variant), over, share),
        .accent = color_mix(entry_of(look->accent, variant), over, 0.6f * share),
    };
}

/* From the first palette, so that every planet of a type and class has the same. */
static GlobeVeil veil_of(const PlanetLook *look, GiantClass giant)
{
    GlobePalette palette = palette_of(look, giant, 0);
    bool has_seas = look->family == GLOBE_CONTINENTS;
    Color land = color_mix(palette.low, color_from_rgb(look->color, 1), 0.7f);
    return (GlobeVeil){
        .dark = color_mix(palette.deep, palette.low, has_seas ? 0.12f : 0.4f),
        .pale = has_seas ? color_mix(land, palette.accent, 0.3f) : palette.high,
        .air = color_from_rgb(look->air, look->air_thickness),
        .glow = color_from_rgb(look->glow, look->glows_above ? 0 : look->glow_strength),
        .banding = look->family == GLOBE_BANDS      ? 1
                   : look->family == GLOBE_OVERCAST ? 0.45f
                                                    : 0,
    };
}

/* Only the largest few of a giant's dozens are shown, all far nearer than they are. */
static void add_moons(Globe *globe, const Orb *orb, Dice *dice)
{
    static const Color stones[] = {0xA8A49CFF, 0xB8A088FF, 0xC8D4DCFF, 0x8C8480FF, 0xC8B878FF};
    globe->moon_count = MIN(orb->moons, GLOBE_MAX_MOONS);
    float orbit = globe->rings ? 2.4f : 1.24f;
    for (GlobeMoon *moon = globe->moons; moon < globe->moons + globe->moon_count; moon++) {
        moon->radius = roll(dice, 0.05f, 0.1f) * (orb->giant ? 0.55f : 1);
        moon->orbit = orbit + moon->radius;
        moon->phase = roll(dice, 0, 2 * GLM_PIf);
        moon->inclination = roll(dice, -0.16f, 0.16f);
        moon->color = stones[dice_index(dice, COUNT_OF(stones))];
        orbit = moon->orbit + moon->radius + 0.06f;
    }
}

static void add_climate(Globe *globe, const Orb *orb, const PlanetLook *look)
{
    float kelvin = orb->surface;
    float air = glm_clamp(1 + 0.2f * log10f(fmaxf(orb->pressure, 1e-6f)), 0.5f, 1.25f);
    float heat = look->glows_above ? glm_clamp_zo(kelvin / look->glows_above - 1) : 1;
    globe->surface.temperature = kelvin;
    globe->surface.ice = fminf(look->ice * glm_clamp((315 - kelvin) / 27, 0, 3), 1);
    globe->surface.cloud = fminf(globe->surface.cloud * air, 1);
    globe->air_thickness = look->air_thickness * air;
    globe->glow = color_from_rgb(look->glow, look->glow_strength * heat);
    if (look->family != GLOBE_RUBBLE) {
        globe->axial_tilt = orb->tilt;
        globe->surface.locked = orb->locked && !orb->moon ? FLAG_YES : FLAG_NO;
    }
}

/* Plants suit themselves to the light that they get: near black under a red dwarf, green under a
 * sun like ours, and bluer under a hotter one. */
static Color foliage_under(Rgbs foliage, float star_kelvin, Dice *dice)
{
    const float reddest = 2700, bluest = 7600;
    float share = (star_kelvin - reddest) / (bluest - reddest) + roll(dice, -0.12f, 0.12f);
    float at = glm_clamp_zo(share) * (foliage.count - 1);
    return color_mix(entry_of(foliage, (int)at), entry_of(foliage, (int)at + 1), at - floorf(at));
}

static void add_life(Globe *globe, const Orb *orb, const PlanetLook *look, float star_kelvin,
                     Dice *dice)
{
    GlobePalette *palette = &globe->surface.palette;
    if (look->foliage.count)
        palette->accent = orb->life >= LIFE_PLANTS ? foliage_under(look->foliage, star_kelvin, dice)
                                                   : color_mix(palette->low, palette->high, 0.8f);
    if (orb->life && look->life_glows.count && !look->glow_strength && !dice_index(dice, 4))
        globe->glow =
            color_from_rgb(look->life_glows.items[dice_index(dice, look->life_glows.count)], 0.22f);
    globe->cloud_glow = look->cloud_glow;
    globe->natives = look->natives;
}

static void add_regions(GlobeSurface *surface, const Content *content, const Ground *ground,
                        bool has_foliage)
{
    for (const Tract *tract = ground->items; tract < ground->items + ground->count; tract++) {
        const Terrain *terrain = terrain_get(content, tract->terrain);
        const TerrainLook *look = &terrain->look;
        Color color = color_from_rgb(look->ground, 1);
        if (has_foliage && terrain->living == FLAG_YES)
            color = color_mix(color, surface->palette.accent, 0.75f);
        surface->regions[surface->region_count++] = (GlobeRegion){
            .direction = direction_from_degrees(tract->latitude, tract->longitude),
            .color = color_from_rgb(color >> 8, look->tint),
            .elevation = look->elevation,
            .relief = look->relief,
            .frost = look->frost,
            .heat = look->heat,
        };
    }
}

Globe likeness_of(Cosmos cosmos, Location location, float star_kelvin, const Orb *orb,
                  const Ground *ground)
{
    const PlanetLook *look = &planet_type_get(cosmos.content, orb->type)->look;
    Dice dice = orb_dice(cosmos, location, orb, "look of a planet");
    uint32_t seed = (uint32_t)dice_bits(&dice);
    int variant = dice_index(&dice, INT32_MAX);
    bool has_rings = orb->rings || look->family == GLOBE_RUBBLE;
    Globe globe = {
        .scanned = ground,
        .veil = veil_of(look, orb->giant),
        .starlight = color_of_star(star_kelvin),
        .axial_tilt = 14,
        .rings = has_rings ? color_from_rgb(look->rings, look->ring_density) : 0,
        .surface = {.seed = seed,
                    .family = (GlobeFamily)look->family,
                    .palette = palette_of(look, orb->giant, variant),
                    .sea_level = look->sea_level,
                    .cloud = look->cloud_cover * roll(&dice, 0.75f, 1.15f),
                    .relief = look->relief},
        .air = color_from_rgb(look->air, 1),
        .clouds = color_from_rgb(look->clouds, 1),
    };
    add_moons(&globe, orb, &dice);
    if (ground) {
        globe_set_style(&globe, &cosmos.content->style);
        add_climate(&globe, orb, look);
        add_life(&globe, orb, look, star_kelvin, &dice);
        add_regions(&globe.surface, cosmos.content, ground, look->foliage.count);
    }
    return globe;
}

Globe likeness_in_full(Cosmos cosmos, Location location, const Star *star, const Orb *orb)
{
    Ground ground = ground_generate(cosmos, location, orb);
    return likeness_of(cosmos, location, star->temperature, orb, &ground);
}
