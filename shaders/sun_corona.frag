#version 330 core
#extension GL_GOOGLE_include_directive : require
// A star's corona and glare, and the clumps of a strong wind.
#include "sun.glsl"

uniform float winds;

void main()
{
    vec2 offset = offset_from_centre();
    float away = max(length(offset), 1.0), height = away - 1.0;
    vec2 way = offset / away;
    vec4 rays =
        grain_at(way * (0.11 + 0.012 * height + 0.05 * winds * height) + luck + 3.0 * cycle);
    float streamers = exp((1.7 * rays.x + 0.35 * rays.z) * ramp(-0.1, 0.3, height));
    float density = 0.22 / square(1.0 + 10.0 * height) +
                    0.3 * streamers / square(square(1.0 + 0.9 * height)) + 0.035 / (away * away);
    float gusts =
        ramp(-0.1, 0.8, rays.y + 0.25 * sin(5.0 * away + 6.0 * rays.x - 200.0 * TURN * cycle));
    density = density * (0.06 + strength) + 0.4 * winds * gusts / (away * away);
    density = 0.62 * density + 0.42 * dazzle / square(1.0 + 2.2 * height);
    glow(radiance(density) + 0.12 * density * to_light(star_color.rgb));
}
