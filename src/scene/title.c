#include "scene/title.h"

#include "scene/color.h"

#include <math.h>

static Globe title_globe(void)
{
    static const GlobeRegion sea = {.elevation = -0.9f};
    static const GlobeRegion woods = {.color = 0x2C5A28C0, .elevation = 0.5f, .relief = 0.3f};
    static const GlobeRegion sands = {.color = 0xC9A468C0, .elevation = 0.5f, .relief = 0.3f};
    static const GlobeRegion peaks = {.color = 0x6B6A4880, .elevation = 0.8f, .relief = 1};
    static const GlobeRegion *const lands[] = {&sea, &woods, &sands, &sea, &peaks, &woods, &sea};
    enum { REGIONS = 20 };

    Globe globe = {
        .surface = {.seed = 11,
                    .family = GLOBE_CONTINENTS,
                    .palette = {0x0A2A5CFF, 0xA89262FF, 0x7A6C5CFF, 0x35622CFF},
                    .sea_level = 0.5f,
                    .ice = 0.15f,
                    .cloud = 0.42f,
                    .relief = 0.6f,
                    .temperature = 288,
                    .region_count = REGIONS},
        .air = 0x5C9CFFFF,
        .clouds = 0xFFFFFFFF,
        .air_thickness = 0.5f,
        .starlight = color_of_star(5600),
        .axial_tilt = -18,
        .scan = 1,
    };
    for (int i = 0; i < REGIONS; i++) {
        /* Steps of the golden angle spread the regions evenly. */
        float latitude = asinf(1 - (2 * i + 1.0f) / REGIONS) * 180 / (float)M_PI;
        globe.surface.regions[i] = *lands[i % COUNT_OF(lands)];
        globe.surface.regions[i].direction = direction_from_degrees(latitude, i * 137.508f);
        globe.settlement[i] = globe.surface.regions[i].elevation > 0 ? 0.8f : 0.3f;
    }
    return globe;
}

TitleScene title_scene(float width, float height, double seconds)
{
    float size = fminf(width * 0.72f, height * 1.28f);
    Point centre = {width * 0.76f, height * 0.72f};
    TitleScene scene = {
        .globe = title_globe(),
        .view = globe_view_new((Rect){centre.x - size / 2, centre.y - size / 2, size, size}),
        .sun = {centre.x - size * 0.45f, centre.y - size * 0.43f},
        .sun_radius = size * 0.016f,
    };
    scene.view.light = (Direction){-0.71f, 0.68f, 0.18f};
    scene.view.pitch = 0.1f;
    scene.view.seconds = seconds;
    scene.view.spin = (float)fmod(seconds * 0.012, 2 * M_PI);
    return scene;
}
