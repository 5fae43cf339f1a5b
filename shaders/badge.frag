#version 330 core
#extension GL_GOOGLE_include_directive : require
// A sign on the map, with a dark outline. shape: its centre in pixels, a ring's radius in points,
// and the display's scale. style: its kind, and the way that it points.
#include "vertex.glsl"

out vec4 result;

// As in scene/star_map.h.
const int BADGE_FORCE = 0, BADGE_PIRATES = 1, BADGE_HAZARD = 2, BADGE_HAVEN = 3,
          BADGE_OBJECTIVE = 4, BADGE_SIEGE = 5, BADGE_HUB = 6, BADGE_CHOKEPOINT = 7,
          BADGE_HEAVY_LODE = 8, BADGE_RARE_LODE = 9, BADGE_FIND = 10;

// Each of these is the distance outside a shape, in points.

float dart(vec2 at)
{
    return max(0.88 * abs(at.x) + 0.47 * at.y - 3.6, -0.5 * abs(at.x) - 0.87 * at.y - 2.0);
}

float saltire(vec2 at, float reach)
{
    at = abs(at);
    return max(0.707 * abs(at.x - at.y) - 1.1, 0.707 * (at.x + at.y) - reach);
}

float warning(vec2 at)
{
    float triangle = max(0.866 * abs(at.x) + 0.5 * at.y, -at.y) - 3.8;
    float stroke = max(abs(at.x) - 0.7, max(abs(at.y - 0.6) - 3.2, 0.55 - abs(at.y + 0.8)));
    return max(triangle, -stroke);
}

float hexagon(vec2 at, float radius)
{
    at = abs(at);
    return max(at.x, 0.5 * at.x + 0.866 * at.y) - radius;
}

// Two jaws, that close on the system from left and right.
float jaws(vec2 at, float radius)
{
    at = abs(at);
    float along = at.x - radius;
    return max(0.707 * abs(along - at.y) - 1.2, at.y - 6.5);
}

float girder(vec2 at)
{
    at = abs(at);
    return min(max(at.x - 1.6, at.y - 5.5), max(at.x - 5.5, abs(at.y - 4.3) - 1.3));
}

float gem(vec2 at)
{
    float x = abs(at.x);
    return max(at.y - 5.0, max(0.78 * x - 0.62 * at.y - 4.2, 0.78 * x + 0.62 * at.y - 6.0));
}

float spark(vec2 at)
{
    at = abs(at);
    return 0.94 * min(at.x, at.y) + 0.34 * max(at.x, at.y) - 2.9;
}

float outside(int kind, vec2 at)
{
    float beyond = length(at) - shape.z;
    if (kind == BADGE_FORCE)
        return dart(at);
    if (kind == BADGE_PIRATES)
        return saltire(at, 6.5);
    if (kind == BADGE_HAZARD)
        return warning(at);
    if (kind == BADGE_HAVEN)
        return min(saltire(at, 4.6), abs(length(at) - 6.8) - 0.7);
    if (kind == BADGE_HUB)
        return abs(hexagon(at, shape.z - 12.0)) - 0.8;
    if (kind == BADGE_CHOKEPOINT)
        return jaws(at, shape.z - 9.0);
    if (kind == BADGE_HEAVY_LODE)
        return girder(at);
    if (kind == BADGE_RARE_LODE)
        return gem(at);
    if (kind == BADGE_FIND)
        return spark(at);
    float from_axis = min(abs(at.x), abs(at.y));
    if (kind == BADGE_OBJECTIVE)
        return min(abs(beyond) - 0.7, max(from_axis - 0.9, abs(beyond - 1.0) - 5.0));
    float from_spoke = min(from_axis, 0.707 * abs(abs(at.x) - abs(at.y)));
    return max(abs(beyond) - 2.0, 1.6 - from_spoke);
}

void main()
{
    vec2 offset = (pixel - shape.xy) / shape.w;
    float edge = outside(int(style.x), vec2(dot(offset, vec2(-style.z, style.y)), dot(offset, style.yz)));
    float ink = saturate(0.5 - edge * shape.w), outline = saturate(0.5 - (edge - 1.3) * shape.w);
    result = mix(vec4(0.02, 0.03, 0.06, 0.85) * outline, color, ink);
}
