#version 330 core
#extension GL_GOOGLE_include_directive : require
// Airless rock: battered uplands, and dark plains where lava once flooded them.
#include "ground.glsl"

Ground ground_at(vec3 point, vec3 wander, Region region)
{
    float land = fractal(point + 0.08 * wander, 1.5, 400.0, 0.55) + 0.4 * region.relief;
    vec3 stain = triple_fractal(point + 7.0, 3.0, 400.0, 0.72);
    float upland = ramp(-0.16, 0.08, land);
    vec2 impacts = craters(normalize(point + 0.006 * stain), 2.1, 0.85);
    float crests = ridges(point, 5.0);

    vec3 color =
        mix(deep_color.rgb, mix(low_color.rgb, high_color.rgb, ramp(0.0, 0.9, land)), upland);
    color = mix(color, accent_color.rgb, 0.5 * ramp(0.0, 0.9, stain.x));
    color = tinted(color, region, 0.25) * (1.0 + 0.1 * stain.y + 5.0 * impacts.x);
    color = mix(color, high_color.rgb * 1.15, saturate(impacts.y * (0.5 + 0.35 * stain.z)));
    float frost = ramp(0.0, 0.08, chill_at(point, region) - 0.1 + 0.08 * stain.z - 5.0 * impacts.x);
    color = mix(color, vec3(0.86, 0.89, 0.93), frost);

    float height = impacts.x * (0.25 + 0.3 * upland) * (0.6 + ruggedness) +
                   crests * (0.002 + 0.008 * upland) + 0.004 * land;
    float glow = ramp(0.66, 0.95, crests) * ramp(-0.2, 0.6, wander.y) +
                 0.6 * ramp(-0.008, -0.04, impacts.x) * saturate(0.6 + stain.x);
    return flooded(Ground(color, 0.0, height, glow, 0.95 - 0.15 * upland), region, land);
}
