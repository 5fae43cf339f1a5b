#include "scene/globe.h"

#include <cglm/util.h>

Direction direction_from_degrees(float latitude, float longitude)
{
    float north = glm_rad(latitude), east = glm_rad(longitude);
    return (Direction){cosf(north) * sinf(east), sinf(north), cosf(north) * cosf(east)};
}
