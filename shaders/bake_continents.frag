#version 330 core
#extension GL_GOOGLE_include_directive : require
// Seas and continents, with mountain ranges, vegetation and ice.
#include "ground.glsl"

Ground ground_at(vec3 point, vec3 wander, Region region)
{
    float shore = fractal(point + 0.1 * wander, 2.4, 400.0, 0.62);
    float land = region.elevation * (0.35 + 0.6 * region.heart) + (0.5 - sea_level) * 0.8 +
                 shore * 0.5 * (1.0 - 0.5 * region.heart);
    float dry = ramp(-1.5 * texel(), 1.5 * texel(), land);

    vec3 climate = triple_fractal(point + 3.0, 3.1, 400.0, 0.74);
    float crests = ridges(point + 0.035 * wander, 6.5);
    float range = ramp(0.0, 0.25, land) * saturate(0.17 + 0.7 * region.relief * region.relief +
                                                   0.6 * ramp(0.15, 0.8, wander.x));
    float peak = crests * range;

    // The trade winds leave a dry belt on each side of the equator.
    float arid = exp(-square((abs(point.y) - 0.42) * 6.0));
    float moisture = 0.7 + 0.42 * climate.x - 0.3 * arid - 0.5 * (crests - 0.45) - 0.25 * land;
    float mild = ramp(350.0, 320.0, temperature) * ramp(230.0, 255.0, temperature);
    vec3 color = mix(low_color.rgb, accent_color.rgb, mild * ramp(0.05, 0.7, moisture));
    color = tinted(color, region, saturate(0.8 + 0.45 * climate.z));
    color *= 1.0 + climate.y * vec3(0.2, 0.13, 0.1) - 0.22 * ramp(0.45, 0.95, moisture);
    color *= 0.8 + 0.32 * crests;
    color = mix(color, high_color.rgb * (0.9 + 0.2 * climate.z), 0.85 * ramp(0.25, 0.6, peak));
    color = mix(color, low_color.rgb * 1.1, 0.35 * ramp(0.015, 0.0, land));

    float chill = chill_at(point, region) + 0.07 * climate.y + 0.06 * shore;
    color = mix(color, high_color.rgb * 0.9, 0.55 * ramp(-0.2, 0.0, chill));
    float snow = max(ramp(-0.015, 0.03, chill + 0.22 * (crests - 0.4)),
                     ramp(0.62, 0.8, peak + 0.2 * chill + (288.0 - temperature) * 0.003));
    color = mix(color, vec3(0.9, 0.93, 0.96), snow);

    vec3 shallows = deep_color.rgb * vec3(1.3, 2.1, 1.35) + vec3(0.02, 0.08, 0.03);
    vec3 sea = deep_color.rgb * (0.88 + 0.3 * exp(min(land, 0.0) * 4.0));
    sea = mix(sea, shallows, exp(min(land, 0.0) * 22.0) * saturate(0.65 + 0.7 * climate.z));
    float floes = ramp(0.0, 0.012, chill - 0.02 - 0.06 * crests);
    sea = mix(sea, vec3(0.8, 0.87, 0.93) + 0.05 * climate.x, floes);

    float waves = saturate(0.8 + 0.16 * climate.y + 0.2 * crests);
    float lowland = (0.88 + 0.22 * exp(-abs(land) * 9.0)) * (1.0 - 0.5 * peak) * (1.0 - 0.3 * snow);
    float afloat = 0.9 * ramp(0.1, 0.6, region.heart);
    float bloom = exp(-abs(land + 0.02) * 30.0) * saturate(0.6 + climate.x) +
                  0.7 * ramp(0.62, 0.9, crests) * ramp(-0.1, 0.6, climate.z);
    return Ground(mix(sea, color, dry), waves * (1.0 - dry) * (1.0 - floes),
                  peak * (0.016 + 0.034 * ruggedness) + 0.01 * max(land, 0.0),
                  bloom * (1.0 - floes), mix(afloat, lowland, dry));
}
