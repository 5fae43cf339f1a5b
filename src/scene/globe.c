#include "scene/globe.h"

#include "scene/color.h"

#include <cglm/util.h>

void globe_set_style(Globe *globe, const Style *style)
{
#define COPY_TOWNS_MEMBER(Type, name, ...) globe->surface.towns.name = (float)style->towns.name;
    TOWN_PLAN_MEMBERS(COPY_TOWNS_MEMBER, )
    globe->lights = color_from_rgb(style->lights, 1);
}

Direction direction_from_degrees(float latitude, float longitude)
{
    float north = glm_rad(latitude), east = glm_rad(longitude);
    return (Direction){cosf(north) * sinf(east), sinf(north), cosf(north) * cosf(east)};
}
