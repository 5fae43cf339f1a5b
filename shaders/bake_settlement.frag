#version 330 core
#extension GL_GOOGLE_include_directive : require
// How settled each part of a world is: as its region is, thinning towards the borders.
#include "world.glsl"

uniform float settlements[MAX_REGIONS];
out vec4 result;

void main()
{
    vec3 point = sheet_direction(gl_FragCoord.xy);
    float sum = 0.0, total = 1e-30, nearest = -1.0;
    for (int i = 0; i < region_count; i++) {
        float weight = region_weight(i, point);
        sum += weight * settlements[i];
        total += weight;
        nearest = max(nearest, dot(point, region_places[i]));
    }
    // A young colony keeps near its landing place.
    float level = sum / total;
    result = vec4(level * mix(exp((nearest - 1.0) * 14.0), 1.0, level));
}
