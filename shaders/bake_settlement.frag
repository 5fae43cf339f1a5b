#version 330 core
#extension GL_GOOGLE_include_directive : require
// How settled each part of a world is: as its region is, thinning towards the borders.
// y: how scarred.
#include "world.glsl"

uniform float settlements[MAX_REGIONS], scars[MAX_REGIONS];
out vec4 result;

void main()
{
    vec3 point = sheet_direction(gl_FragCoord.xy);
    vec2 sum = vec2(0.0);
    float total = 1e-30, nearest = -1.0;
    for (int i = 0; i < region_count; i++) {
        float weight = region_weight(i, point);
        sum += weight * vec2(settlements[i], scars[i]);
        total += weight;
        nearest = max(nearest, dot(point, region_places[i]));
    }
    // A young colony keeps near its landing place.
    vec2 level = sum / total;
    result = vec4(level * mix(vec2(exp((nearest - 1.0) * 14.0)), vec2(1.0), level), 0.0, 1.0);
}
