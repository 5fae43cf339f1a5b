#version 330 core
#extension GL_GOOGLE_include_directive : require
// The shell of gas that a star has shed: a blue-green hollow within a ragged red rim.
#include "sun.glsl"

void main()
{
    vec2 offset = offset_from_centre() / reach;
    offset *= mat2(cos(9.0 * luck), -sin(9.0 * luck), sin(9.0 * luck), cos(9.0 * luck));
    vec4 billows = grain_at(offset * 0.3 + luck);
    vec4 threads = grain_at(normalize(offset) * 0.07 + offset * 0.5 + 0.035 * billows.xy);
    float away = length(offset * vec2(1.0, 1.22)) * (1.0 + 0.16 * billows.x + 0.07 * threads.x);
    float filaments = square(1.0 - abs(threads.y)) * (0.75 + 0.6 * billows.y);

    float rim = 1.0 / square(1.0 + 90.0 * square(away - 0.72));
    float lining = 1.0 / square(1.0 + 110.0 * square(away - 0.57));
    float hollow = ramp(0.68, 0.42, away) * (0.35 + 1.3 * away);
    float kind = fract(7.0 * luck);
    vec3 light =
        mix(vec3(0.3, 0.03, 0.03), vec3(0.2, 0.03, 0.2), kind) * rim * filaments * filaments +
        mix(vec3(0.14, 0.09, 0.015), vec3(0.02, 0.1, 0.09), kind) * lining * filaments * filaments +
        mix(vec3(0.002, 0.04, 0.05), vec3(0.004, 0.016, 0.08), kind) * hollow *
            (0.3 + 0.8 * filaments);
    result = vec4((to_screen(max(light, 0.0) * strength * 0.8) + dither(pixel)) *
                      ramp(1.0, 0.78, length(offset)),
                  0.0);
}
