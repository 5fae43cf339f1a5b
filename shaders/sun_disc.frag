#version 330 core
#extension GL_GOOGLE_include_directive : require
// What lies in the plane of a star's equator: the disc that it feeds on, or rings of light. A black
// hole bends the far side of its disc into view, over and under its shadow.
#include "sun.glsl"

uniform float halo;

const float INNER_EDGE = 1.45;

// `place` is in the plane. The side that comes towards the viewer is the brighter.
vec4 gas_at(vec2 place, float approach)
{
    float orbit = length(place), wound = 5.0 / sqrt(orbit) - 40.0 * TURN * cycle;
    vec2 way = place / orbit * mat2(cos(wound), -sin(wound), sin(wound), cos(wound));
    vec4 streaks = grain_at(way * 0.035 + vec2(0.16, 0.05) * orbit + luck);
    float density =
        ramp(INNER_EDGE - 0.15, INNER_EDGE + 0.2, orbit) * ramp(reach, 0.45 * reach, orbit);
    float heat =
        (2.1 / orbit) * (1.0 + 0.45 * streaks.x + 0.1 * streaks.z) * (1.0 + 0.3 * approach);
    vec3 deep =
        mix(to_light(deep_color.rgb), vec3(1.0, 0.26, 0.04), max(ramp(1.5, 3.4, orbit), hole));
    vec3 light = radiance_of(mix(star_color.rgb, vec3(1.0, 0.9, 0.75), hole), deep,
                             heat * (0.25 + 0.6 * strength));
    return vec4(to_screen(light), 0.9) * density * min(3.0 * strength, 1.0);
}

void main()
{
    vec2 offset = offset_from_centre();
    vec3 axis = tilt[1];
    vec3 point = vec3(offset, -dot(offset, axis.xy) / (abs(axis.z) < 0.02 ? 0.02 : axis.z));
    vec2 across = normalize(vec2(axis.y, -axis.x) + 1e-5);
    float orbit = length(point), blur = fwidth(orbit), away = length(offset);
    vec4 seen = gas_at((point * tilt).xz, -dot(offset, across) / orbit);

    vec3 off_ring = (orbit - vec3(1.9, 2.7, 3.7)) / (0.02 + blur);
    float rings = dot(vec3(0.9, 0.7, 0.5),
                      1.0 / (1.0 + off_ring * off_ring) + 0.1 / (1.0 + 0.1 * abs(off_ring)));
    seen.rgb +=
        halo * ramp(1.2, 1.7, orbit) * rings * vec3(1.0, 0.85, 0.55) * ramp(reach, 3.9, orbit);
    seen *= point.z < 0.0 ? 1.0 - star_cover() : 1.0;

    vec2 way = offset / away;
    float over = dot(way, vec2(-across.y, across.x)) * sign(axis.z);
    float squeezed = INNER_EDGE - 0.15 + (away - 1.06) * mix(9.0, 3.0, ramp(-0.7, 0.8, over));
    vec4 bent = gas_at(way * max(squeezed, 0.5), -dot(way, across));
    bent.rgb += vec3(1.0, 0.86, 0.68) / (1.0 + square((away - 1.025) / (0.008 + 0.6 / radius))) *
                ramp(1.5, 1.0, away);
    result = seen + bent * hole * (1.0 - star_cover()) * (1.0 - seen.a);
}
