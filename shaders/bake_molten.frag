#version 330 core
#extension GL_GOOGLE_include_directive : require
// Basalt and seas of lava, which rise with the temperature. A tidally locked world has one round
// sea under its star.
#include "ground.glsl"

Ground ground_at(vec3 point, vec3 wander, Region region)
{
    float level = mix(-0.3, 0.22, saturate((temperature - 700.0) / 1500.0));
    float land = 0.7 * fractal(point + 0.14 * wander, 2.0, 400.0, 0.57) - level +
                 (0.2 * region.elevation - 0.3 * region.heat + 0.1) * (1.0 + 2.0 * region.heart);
    float basin = 1.3 * (0.5 - 1.1 * level - point.z);
    land = mix(land, max(0.22 * (land + level) + min(basin, 0.75), min(basin - 0.2, 0.06)), locked);
    vec3 stain = triple_fractal(point + 7.0, 4.0, 400.0, 0.68);
    float crests = ridges(point + 0.03 * wander, 6.0);
    Cell plate = cells(point * 6.0 + wander * 0.9 + stain * 0.1);
    Cell floe = cells(point * 26.0 + wander * 2.2);
    float molten = ramp(0.01, -0.02, land), depth = ramp(0.0, -0.4, land);

    // A skin forms near the shores, and breaks into floes.
    float skin =
        ramp(0.0, 0.1 + 0.5 * depth, floe.edge) * (0.92 - 0.4 * depth + 0.2 * floe.chance.x);
    float sea = (0.58 + 0.27 * depth + 0.17 * stain.x) * (1.0 - skin * 0.8);
    float nearness = exp(-max(land, 0.0) * 3.2);
    float rifts = exp(-plate.edge * (26.0 - 12.0 * nearness)) *
                  saturate(0.22 + 0.62 * nearness + 0.3 * stain.y);
    float rills = ramp(0.09, 0.0, floe.edge) * 0.4 * exp(-max(land, 0.0) * 11.0);
    float glow = mix(max(rifts, rills) + 0.2 * exp(-max(land, 0.0) * 16.0), sea, molten);

    vec3 color = mix(low_color.rgb, high_color.rgb, ramp(0.1, 0.9, land + 0.5 * crests - 0.2));
    color = mix(color, accent_color.rgb, 0.6 * ramp(0.3, 1.0, stain.z) * ramp(0.1, 0.4, land));
    color = tinted(color, region, 0.1) * (1.0 + 0.16 * stain.x);
    color = mix(color, deep_color.rgb, max(ramp(0.14, 0.0, land), saturate(2.0 * rifts)));
    float height = ramp(0.0, 0.3, land) *
                   (crests * (0.008 + 0.016 * ruggedness) + 0.003 * ramp(0.0, 0.2, plate.edge));
    return Ground(color, 0.03 * (1.0 - molten), height, glow, 0.9 * ramp(0.05, 0.25, land));
}
