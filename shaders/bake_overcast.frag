#version 330 core
#extension GL_GOOGLE_include_directive : require
// A closed deck of cloud, swept into chevrons by winds that outrun the planet.
#include "ground.glsl"

Ground ground_at(vec3 point, vec3 wander, Region region)
{
    float lag = 2.0 * sqrt(point.y * point.y + 0.02);
    vec3 swept = vec3(point.x * cos(lag) - point.z * sin(lag), point.y,
                      point.x * sin(lag) + point.z * cos(lag));
    swept = swirl(swept, vec3(0.0, point.y < 0.0 ? -1.0 : 1.0, 0.0), 0.25, 5.0);
    swept += 0.07 * triple_fractal(swept, 3.5, 60.0, 0.55);
    float deck = fractal(swept * vec3(0.8, 1.9, 0.8), 1.6, 200.0, 0.6);
    float billows = fractal(point + 0.03 * wander, 14.0, 400.0, 0.6);

    vec3 color =
        mix(low_color.rgb, high_color.rgb, ramp(-0.3, 0.7, deck + 0.5 * point.y * point.y));
    color = mix(color, accent_color.rgb, 0.75 * ramp(0.05, -0.55, deck));
    color = mix(color, deep_color.rgb, 0.7 * ramp(-0.35, -1.0, deck + 0.12 * billows));
    return Ground(color * (1.0 + 0.025 * billows), 0.0, 0.003 * deck + 0.0004 * billows,
                  0.6 * ramp(0.3, -1.2, deck), 0.8);
}
