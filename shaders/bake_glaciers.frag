#version 330 core
#extension GL_GOOGLE_include_directive : require
// A shell of ice: glinting plains, long fractures, and uplands stained by tholins.
#include "ground.glsl"

// Arcs that wrap part of the way round the world. x: their stain. y: their double ridges.
vec2 fractures(vec3 point)
{
    vec2 sum = vec2(0.0);
    for (int i = 0; i < (finest() > 0.0 ? 44 : 0); i++) {
        vec3 luck = chance(i + 100);
        float width = 0.003 + 0.007 * square(square(luck.x)) + 0.5 * texel();
        float away = abs(dot(point, normalize(chance(i))) - 0.5 * luck.y) / width;
        float strength = ramp(-0.1, 0.7, dot(point, luck));
        sum += strength * vec2(1.0 / (1.0 + 0.6 * away * away), width * away * exp(-away));
    }
    return sum;
}

Ground ground_at(vec3 point, vec3 wander, Region region)
{
    float land = fractal(point + 0.1 * wander, 1.6, 400.0, 0.6) + 0.4 * region.relief - 0.15;
    vec3 stain = triple_fractal(point + 7.0, 3.0, 400.0, 0.68);
    float crests = ridges(point + 0.02 * wander, 7.0);
    vec2 cracks = fractures(normalize(point + 0.03 * wander));
    Cell raft = cells(point * 11.0 + wander * 0.9);
    float upland = ramp(-0.05, 0.45, land);
    float seam = ramp(0.09, 0.0, raft.edge) * ramp(0.0, -0.35, land);

    vec3 color =
        mix(low_color.rgb, high_color.rgb, ramp(-0.6, 0.5, stain.x + land + 0.2 * raft.chance.x));
    color = mix(color, deep_color.rgb, 0.5 * ramp(-0.2, -0.9, land) + 0.4 * seam);
    float tholin =
        ramp(-0.1, 0.5, land + 0.25 * stain.y - 0.55 * point.y * point.y - 0.45 * (crests - 0.5));
    color = mix(color, accent_color.rgb * (1.0 + 0.22 * stain.z), 0.9 * tholin);
    color = mix(color, accent_color.rgb * 0.9, saturate(cracks.x * (0.6 + 0.3 * stain.z)));
    color = tinted(color, region, 0.2) * (0.84 + 0.1 * upland);

    float height =
        crests * (0.0015 + upland * (0.008 + 0.014 * ruggedness)) + 0.5 * cracks.y - 0.0007 * seam;
    float gloss = 0.8 * (1.0 - upland) * (1.0 - seam);
    return flooded(Ground(color, gloss, height, seam, 0.95 - 0.2 * upland), region, land);
}
