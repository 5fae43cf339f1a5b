#version 330 core
#extension GL_GOOGLE_include_directive : require
// A giant: belts and zones, torn into eddies where they shear, and oval storms.
#include "ground.glsl"

// Carries a point along a flow that only circles, as a fluid's does.
vec3 stir(vec3 point, float frequency, float strength)
{
    for (int i = 0; i < (finest() > 0.0 ? 9 : 0); i++) {
        float scale = i < 4 ? 1.0 : i < 7 ? 2.6 : 6.5;
        vec3 at = point * vec3(1.0, 1.7, 1.0) * frequency * scale;
        vec3 east = east_at(point), north = cross(point, east);
        float here = noise(at);
        vec2 rise = vec2(noise(at + 0.05 * east), noise(at + 0.05 * north)) - here;
        point = normalize(point + (1.7 * east * rise.y - north * rise.x) * 20.0 * strength / scale);
    }
    return point;
}

Ground ground_at(vec3 point, vec3 wander, Region region)
{
    vec3 flowed = point;
    float great_storm = 0.0, pale_storms = 0.0;
    for (int i = 0; i < (finest() > 0.0 ? 12 : 0); i++) {
        vec3 luck = chance(i);
        float latitude = i == 0 ? 0.36 * sign(luck.y) : 0.85 * luck.y;
        vec3 eye =
            vec3(sin(luck.x * 3.14), 0.0, cos(luck.x * 3.14)) * sqrt(1.0 - latitude * latitude);
        eye.y = latitude;
        float size = (i == 0 ? 0.16 : 0.045 + 0.02 * luck.z) * (0.5 + 0.7 * ruggedness);
        float away = length((point - eye) * vec3(1.0, 1.7, 1.0)) / size;
        flowed = swirl(flowed, eye, 1.0, 6.0 * exp(-away * away * 0.55) * sign(latitude));
        float body = ramp(1.05, 0.7, away + 0.1 * wander.x);
        great_storm += i == 0 ? body * (0.85 + 0.15 * cos(away * 11.0)) : 0.0;
        pale_storms += i == 0 ? 0.6 * ramp(0.3, 0.0, abs(away - 1.1)) : body;
    }
    float shear =
        ramp(-0.35, 0.5, noise(vec3(point.y * 6.0, 2.5, 0.5))) + ramp(0.7, 0.95, abs(point.y));
    flowed = stir(flowed, 6.5, (0.0012 + 0.0062 * shear) * (0.15 + ruggedness));

    float latitude = flowed.y + 0.012 * wander.y;
    float band = 0.5 * sin(latitude * (19.0 + 5.0 * chance(40).x) + 3.0 * chance(40).y) +
                 0.7 * fractal(vec3(latitude, 0.31, 0.77), 4.0, 130.0, 0.74);
    vec3 streaks = triple_fractal(flowed * vec3(1.0, 7.0, 1.0), 2.0, 50.0, 0.66);
    band = (band + 0.25 * streaks.x) * (0.5 + 0.6 * ruggedness) *
           (1.0 - 0.5 * ramp(0.6, 0.95, abs(latitude)));

    vec3 color = mix(low_color.rgb, high_color.rgb, ramp(-0.25, 0.55, band));
    color = mix(color, deep_color.rgb, ramp(-0.1, -0.95, band));
    color = mix(color, accent_color.rgb,
                0.45 * ramp(0.1, 0.8, noise(vec3(latitude * 5.0, 7.5, 1.5)) + 0.3 * streaks.y));
    color = mix(color, color * vec3(0.66, 0.72, 0.82), ramp(0.62, 0.98, abs(latitude)));
    color = tinted(color, region,
                   0.6 * ramp(0.1, 0.6, region.heart) * ramp(0.0, 0.5, streaks.z + 0.3 * band));
    color = mix(color, high_color.rgb * 1.04, 0.8 * saturate(pale_storms));
    color = mix(color, accent_color.rgb, 0.88 * great_storm) * (1.0 + 0.05 * streaks.z);
    return Ground(color, 0.0, 0.0012 * band,
                  (0.12 + 0.62 * ramp(0.7, -1.5, band + 0.25 * streaks.z)) *
                      (1.0 - saturate(pale_storms)),
                  0.9 * ramp(0.05, 0.6, region.heart));
}
