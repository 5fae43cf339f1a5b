#version 330 core
#extension GL_GOOGLE_include_directive : require
// Weather: fronts wound into cyclones, fields of small cloud, and streaks of cirrus.
// x: how much it hides. y: how brightly its tops are lit.
#include "world.glsl"

out vec4 result;

void main()
{
    vec3 point = sheet_direction(gl_FragCoord.xy), blown = point;
    float storms = 0.0;
    for (int i = 0; i < (cloud > 0.0 ? 9 : 0); i++) {
        vec3 luck = chance(i + 200);
        float side = i % 2 == 0 ? 1.0 : -1.0, east = float(i) * 0.7 + 0.3 * luck.x;
        vec3 eye = normalize(vec3(sin(east), side * (0.75 + 0.5 * luck.y), cos(east)));
        blown = swirl(blown, eye, 0.13 + 0.03 * luck.z, side * (5.0 + 1.8 * luck.z));
        storms += exp(-distance(point, eye) * 7.0);
    }
    blown += 0.07 * triple_fractal(blown + 11.0, 3.0, 60.0, 0.52);

    float fronts = fractal(blown * vec3(1.0, 1.7, 1.0) + 4.0, 2.1, 200.0, 0.6);
    float puffs = fractal(mix(point, blown, 0.3) + 9.0, 24.0, 400.0, 0.74);
    float cirrus = fractal(blown * vec3(1.0, 5.0, 1.0) - 6.0, 3.0, 70.0, 0.7);
    // Air rises at the equator and in the storm belts, and sinks between them.
    float belts = 0.13 * cos(point.y * 8.2);
    float mass = fronts + belts + 0.3 * storms + (cloud - 0.62) * 1.25;

    float thick = 1.0 - exp(-3.4 * max(mass + 0.12 * puffs, 0.0));
    float scattered = ramp(0.2, 1.1, puffs + 1.0 * mass + 0.1) * 0.55;
    float thin = ramp(-0.35, 1.1, cirrus + 0.9 * mass) * 0.42;
    float cover = 1.0 - (1.0 - thick) * (1.0 - scattered) * (1.0 - thin);
    result = vec4(cover * ramp(0.0, 0.2, cloud), 0.92 + 0.11 * puffs + 0.06 * cirrus, 0.0, 1.0);
}
