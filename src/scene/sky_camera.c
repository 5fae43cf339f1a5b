#include "scene/sky_camera.h"

#include <cglm/struct.h>

SkyCamera sky_camera_scenic(Cosmos cosmos, GalaxyPlace place, Rect window)
{
    const float aside = 0.62f, roll = 0.5f;
    vec3s coreward = galaxy_place_offset(place, (GalaxyPlace){-1, 0, 0});
    mat3s level = turn_looking(glms_vec3_rotate(coreward, aside, GLMS_ZUP), GLMS_ZUP);
    return (SkyCamera){cosmos,
                       place,
                       place,
                       {.turn = glms_mat3_mul(turn_about(GLMS_ZUP, roll), level),
                        .centre = {window.width / 2, window.height / 2},
                        .focal = fmaxf(fmaxf(window.height, 0.55f * window.width), 1)},
                       .dimming = 0.2f};
}

SkyCamera sky_camera_under_map(SkyCamera sky, const MapCamera *camera)
{
    const float points_per_light_year = 0.6f;
    sky.dimming = 0.62f;
    sky.drift =
        (Point){(camera->shot.x - (camera->least.x + camera->most.x) / 2) * points_per_light_year,
                (camera->shot.y - (camera->least.y + camera->most.y) / 2) * points_per_light_year};
    return sky;
}

SkyCamera sky_camera_public(const Content *content, Rect window)
{
    const GalaxyPlace by_the_sun = {SUN_RADIUS, 0, 0};
    return sky_camera_scenic((Cosmos){content, cosmos_sky_seed(1)}, by_the_sun, window);
}
