#version 330 core
#extension GL_GOOGLE_include_directive : require
// How far down the ranks of places a world is covered. x: by its colony, as its region is settled,
// thinning towards the borders. y: by the scars of bombing. z: by the cities of its natives.
#include "world.glsl"

uniform float settlements[MAX_REGIONS], scars[MAX_REGIONS];
uniform float natives;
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
    level *= mix(vec2(exp((nearest - 1.0) * 14.0)), vec2(1.0), level);
    vec3 spread = vec3(level.x * (1.0 - level.y), level.y, natives);
    // Bombs fall on the country too, so scars reach lower ranks than as much building would.
    result = vec4((vec3(0.2, 0.45, 0.2) + 0.5 * sqrt(spread)) * smoothstep(vec3(0.0), vec3(0.03, 0.12, 0.03), spread), 1.0);
}
