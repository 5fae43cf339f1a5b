#version 330 core
#extension GL_GOOGLE_include_directive : require
// Seas of sand between dark plateaux, cut by canyons.
#include "ground.glsl"

Ground ground_at(vec3 point, vec3 wander, Region region)
{
    float land = fractal(point + 0.12 * wander, 1.8, 400.0, 0.56) + 0.5 * region.relief - 0.1;
    vec3 stain = triple_fractal(point * vec3(1.0, 2.2, 1.0) + 0.08 * wander, 2.5, 400.0, 0.66);
    float crests = ridges(point + 0.03 * wander, 6.0);
    float rock = ramp(0.0, 0.3, land);
    float terraces = ramp(0.04, 0.09, land) + ramp(0.3, 0.35, land) + ramp(0.55, 0.6, land);
    float canyon =
        ramp(0.06, 0.0, abs(wander.y + 0.1 * stain.x - 0.15)) * ramp(-0.1, 0.5, wander.z);
    float wave = sin(dot(point, vec3(130.0, 190.0, 60.0)) + 22.0 * wander.x + 7.0 * stain.y);
    float dunes = (1.0 - abs(wave)) * ramp(0.0, -0.25, land) * ramp(200.0, 400.0, face_size);

    vec3 color = mix(low_color.rgb, accent_color.rgb, ramp(-0.5, 0.8, stain.x));
    color = mix(color, deep_color.rgb, rock * ramp(-0.7, 0.7, stain.y + crests - 0.4) * 0.9);
    color = mix(color, high_color.rgb, 0.8 * ramp(-0.4, -0.75, land + 0.15 * stain.z));
    color = tinted(color, region, 0.35) * (1.0 + 0.08 * stain.z) * (1.0 - 0.3 * canyon);

    float frost =
        ramp(-0.02, 0.04, chill_at(point, region) + 0.06 * stain.z + 0.15 * (crests - 0.5));
    color = mix(color, vec3(0.93, 0.91, 0.88), frost);
    float height = crests * (0.16 + rock) * (0.01 + 0.02 * ruggedness) + 0.0022 * terraces -
                   0.004 * canyon + 0.0009 * dunes;
    return flooded(Ground(color, 0.0, height, canyon, 0.95 - 0.2 * rock), region, land);
}
