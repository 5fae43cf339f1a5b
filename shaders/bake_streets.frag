#version 330 core
#extension GL_GOOGLE_include_directive : require
// A city over the whole world: wards of blocks, ring roads about their hubs, and what seas are
// left.
#include "ground.glsl"

// x: how near a street is, on a grid of this frequency. y: the chance of the block.
vec2 blocks(vec2 plan, float frequency)
{
    vec2 inside = abs(fract(plan * frequency) - 0.5);
    float street = ramp(frequency * texel() * 1.1, 0.0, 0.5 - max(inside.x, inside.y));
    return vec2(street, scatter(key_of(vec3(floor(plan * frequency), frequency))).x) *
           ramp(0.5, 0.25, frequency * texel());
}

Ground ground_at(vec3 point, vec3 wander, Region region)
{
    Cell ward = cells(point * 4.2);
    // Each ward turns its grid its own way, and lays it on the plane that best faces the ground.
    vec3 first = normalize(ward.chance), second = normalize(cross(first, ward.chance.yzx));
    vec2 plan = sheet_place(point * mat3(first, second, cross(first, second))).xy * 0.8;
    vec2 large = blocks(plan, 17.0), small = blocks(plan, 68.0);
    vec3 stain = triple_fractal(point, 4.0, 400.0, 0.7);

    float width = 0.006 + 4.0 * texel();
    float highway = ramp(1.6 * width, 0.0, ward.edge);
    float rings =
        ramp(width, 0.0, abs(fract(ward.centre * 7.0) - 0.5) / 7.0) * ramp(0.56, 0.5, ward.centre);
    float hub = exp(-ward.centre * 4.5);
    float land =
        region.elevation * (0.5 + region.heart) + 0.3 * wander.x + 0.1 * large.y + 0.9 - sea_level;
    float dry = ramp(0.0, 0.02, land);

    vec3 color = mix(low_color.rgb, high_color.rgb,
                     saturate(0.35 + 0.2 * large.y + 0.22 * small.y + 0.2 * ward.chance.x + hub));
    color = mix(color, accent_color.rgb, 0.6 * ramp(0.2, 0.8, stain.x + 0.4 * large.y));
    color *= (1.0 - 0.25 * large.x) * (1.0 - 0.4 * max(highway, rings)) * (1.0 + 0.1 * stain.y);
    float busy = saturate(0.55 + 0.5 * stain.z);
    float glow = max(max(highway, rings) * (0.6 + 0.35 * busy), large.x * 0.65 * busy) +
                 (0.3 * small.x + 0.45 * ramp(0.4, 1.0, small.y)) * busy * (0.5 + 2.5 * hub) +
                 0.4 * hub;
    return Ground(mix(deep_color.rgb, color, dry), mix(0.9, 0.2 + 0.15 * small.y, dry),
                  dry * (0.0007 * large.y + 0.0004 * small.y + 0.012 * hub), glow * dry, 0.8 * dry);
}
