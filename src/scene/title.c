#include "scene/title.h"

#include "scene/color.h"

#include <cglm/struct.h>

Globe title_home_globe(void)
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
                    .towns = {17, 1.1f, .cores = 0.75f, .roads = 0.21f, .villages = 0.3f,
                              .sprawl = 0.21f},
                    .region_count = REGIONS},
        .lights = 0xFFBF5FFF,
        .air = 0x5C9CFFFF,
        .clouds = 0xFFFFFFFF,
        .air_thickness = 0.5f,
        .starlight = color_of_star(5600),
        .axial_tilt = -18,
        .scanned = true,
        .moons = {{1.26f, 0.062f, -1.42f, -0.25f, 0xB4B0A8FF},
                  {1.42f, 0.03f, -2.5f, -0.5f, 0xC0A488FF}},
        .moon_count = 2,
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

static Globe giant_globe(void)
{
    return (Globe){
        .scanned = true,
        .starlight = color_of_star(5600),
        .axial_tilt = 20,
        .rings = 0xD8C8A8E0,
        .surface = {.seed = 5,
                    .family = GLOBE_BANDS,
                    .palette = {0x70422CFF, 0xC09A72FF, 0xEEE4D0FF, 0xC0603AFF},
                    .relief = 0.7f},
        .air = 0xC8C4C8FF,
        .air_thickness = 0.18f,
    };
}

static GlobeCamera camera_about(Point centre, float size, Direction light, double seconds)
{
    GlobeCamera camera =
        globe_camera_new((Rect){centre.x - size / 2, centre.y - size / 2, size, size});
    camera.light = light;
    camera.seconds = seconds;
    camera.spin = (float)fmod(seconds * 0.012, 2 * M_PI);
    return camera;
}

TitleScene title_scene(float width, float height, double seconds)
{
    /* The viewer sways, so that the near world slides across the far ones. */
    float size = fminf(width * 0.45f, height * 0.8f);
    Point sway = {0.022f * size * (float)sin(seconds * 0.07),
                  0.012f * size * (float)sin(seconds * 0.05)};
    Point home = {width * 0.77f + sway.x, height * 0.77f + sway.y};
    Point giant = {width * 0.87f + 0.3f * sway.x, height * 0.77f - 0.7f * size + 0.3f * sway.y};
    Point sun = {width * 0.77f - size * 0.62f, height * 0.77f - size * 0.62f};
    TitleScene scene = {
        .home = title_home_globe(),
        .giant = giant_globe(),
        .home_camera = camera_about(home, size, (Direction){-0.71f, 0.68f, 0.18f}, seconds),
        .giant_camera =
            camera_about(giant, 0.2f * size, (Direction){-0.93f, -0.1f, 0.354f}, seconds),
        .sun = {0.3f, color_of_star(5600), .shine = 1, .mottling = 0.6f, .corona = 0.9f,
                .features.flares = 0.4f},
        .sun_pose = {sun, size * 0.034f, glms_mat3_identity()},
    };
    scene.home_camera.pitch = 0.1f;
    return scene;
}
