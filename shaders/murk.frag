#version 330 core
#extension GL_GOOGLE_include_directive : require
// Clouds and storms of the Drift, on the galactic plane.
#include "grain.glsl"
#include "vertex.glsl"

uniform sampler2D chart; // xy: the current. z: how much shows. w: the murk, from -1 to 3
uniform mat3 to_texture; // from a pixel
uniform vec2 repeats;    // of the grain, across the chart
uniform float cycle;     // from 0 to 1, and round again
uniform float detail;    // less from afar, where the grain would only sparkle
out vec4 result;

const vec3 SHADE = vec3(0.13, 0.17, 0.30), SUNLIT = vec3(0.55, 0.63, 0.80);
const vec3 GLOOM = vec3(0.03, 0.02, 0.10), CREST = vec3(0.27, 0.24, 0.52);
const vec3 GLOW = vec3(0.42, 0.16, 0.92), LIGHTNING = vec3(0.86, 0.90, 1.0);

// From 0 to 1 and back, as `turns` goes up by one.
float wave(float turns)
{
    return abs(fract(turns) * 2.0 - 1.0);
}

// Which way a vector points, in turns; near enough, and much cheaper than atan().
float bearing(vec2 way)
{
    return (0.25 - 0.25 * way.x / (abs(way.x) + abs(way.y) + 1e-4)) * sign(way.y);
}

void main()
{
    vec3 ray = to_texture * vec3(pixel, 1.0);
    vec2 place = ray.xy * (1.0 / ray.z);
    vec4 cell = textureLod(chart, place, 0.0);
    vec2 current = cell.xy * 2.0 - 1.0;
    float murk = cell.w * 4.0 - 1.0;

    // Pushed across the current, the grain winds round each low.
    vec2 twist = vec2(-current.y, current.x) * 0.09;
    vec2 lumps = grain_at(place * repeats + twist + vec2(cycle, 0.0)).xy * detail;

    // The current points at the low, and the murk tells how near it is, so together they give arms.
    float eye = saturate(dot(current, current) * 60.0);
    float arm = wave(3.0 * bearing(current) + 1.5 * murk + 0.45 * lumps.x - 40.0 * cycle);
    float swirl = (arm - 0.5) * eye * saturate(1.4 * murk) * detail;

    float body = ramp(-0.4, 0.7, murk + 0.5 * lumps.x) * saturate(3.0 * (murk + 0.3));
    float light = 0.4 + 0.45 * lumps.x + 0.5 * dot(current, vec2(0.6, -0.8)) + 0.5 * swirl;
    vec3 cloud = mix(SHADE, SUNLIT, saturate(light - 0.2 * murk));

    // A storm glows from beneath, between its arms.
    float fury = ramp(0.8, 1.12, murk + 0.22 * swirl + 0.1 * lumps.x);
    float crest = saturate(0.5 + 1.1 * swirl + 0.5 * lumps.x);
    float heat = square(1.0 - crest) * (0.35 + 0.65 * eye) * (0.9 + 0.45 * lumps.y);
    vec3 storm = mix(GLOOM, CREST, crest * crest * eye) + GLOW * heat + vec3(0.06, 0.24, 0.08) * heat * heat;
    float flash = square(saturate(1.0 - 7.0 * fract(dot(place, repeats) + 60.0 * cycle)));
    float bolt = square(square(saturate(1.0 - 10.0 * abs(lumps.y))));
    storm += LIGHTNING * flash * (0.08 + 0.8 * bolt) * saturate(5.0 * (murk - 1.05)) * detail;

    result = vec4(mix(cloud, storm, fury), 1.0) * mix(0.62 * body, 0.94, fury) * cell.z;
}
