#version 330 core
#extension GL_GOOGLE_include_directive : require
// Clouds and storms of the Drift, on the galactic plane.
#include "grain.glsl"
#include "vertex.glsl"

uniform sampler2D chart; // xy: the current. z: how much shows. w: the murk, from -1 to 3
uniform mat3 to_texture; // from a pixel
uniform vec2 repeats;    // of the grain, across the chart
uniform float cycle;     // from 0 to 1, and round again
uniform float detail;    // less from afar, where the grain would only sparkle
out vec4 result;

const vec3 SHADE = vec3(0.17, 0.22, 0.36), SUNLIT = vec3(0.56, 0.64, 0.80);
const vec3 GLOOM = vec3(0.07, 0.015, 0.10), FURY = vec3(0.62, 0.13, 0.30);
const vec3 RIM = vec3(1.0, 0.42, 0.40), LIGHTNING = vec3(1.0, 0.86, 1.0);

void main()
{
    vec3 ray = to_texture * vec3(pixel, 1.0);
    vec2 place = ray.xy * (1.0 / ray.z);
    vec4 cell = textureLod(chart, place, 0.0);
    vec2 current = cell.xy * 2.0 - 1.0;
    float murk = cell.w * 4.0 - 1.0;

    // Pushed across the current, the grain winds round each low.
    vec2 twist = vec2(-current.y, current.x) * (0.07 + 0.11 * saturate(murk));
    vec2 lumps = grain_at(place * repeats + twist + vec2(cycle, 0.0)).xy * detail;

    float body = ramp(-0.4, 0.6, murk + 0.42 * lumps.x) * ramp(-0.45, -0.15, murk);
    float light = 0.42 + 0.42 * lumps.x + 0.55 * dot(current, vec2(0.6, -0.8));
    vec4 cloud = vec4(mix(SHADE, SUNLIT, saturate(light - 0.3 * murk)), 1.0) * 0.66 * body;

    // A storm's edge keeps close to the truth, for it closes lanes.
    float within = murk - 1.0 + 0.06 * lumps.x;
    float bands = abs(fract(1.7 * within + 0.7 * lumps.x + 30.0 * cycle) * 2.0 - 1.0);
    vec3 storm = mix(GLOOM, FURY, saturate(0.6 * bands * bands + 0.3 * lumps.x + 0.25 - 0.3 * within));
    float flash = square(square(saturate(1.0 - 5.0 * fract(1.3 * (place.x + place.y) * repeats.x +
                                                           0.25 * lumps.x + 70.0 * cycle))));
    float bolt = square(square(saturate(1.0 - 9.0 * abs(lumps.y))));
    storm += LIGHTNING * (flash * (0.2 + 1.1 * bolt) + 0.1 * bolt) * saturate(4.0 * within) * detail;
    storm += RIM * 0.55 * square(saturate(1.0 - 9.0 * abs(within)));
    result = mix(cloud, vec4(storm, 0.92), ramp(-0.12, 0.02, within)) * cell.z;
}
