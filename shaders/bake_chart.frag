#version 330 core
#extension GL_GOOGLE_include_directive : require
// The galaxy's disc from above, with the generator's own arms. Lengths are in thousands of light
// years. x: the root of the light of old stars. y: that of young ones. z: dust. w: glowing gas.
#include "noise.glsl"

uniform vec2 viewport;
uniform float arms, arm_pitch, crest_radius, disc_edge;
out vec4 result;

float finest()
{
    return viewport.x * 0.22;
}

void main()
{
    vec2 place = gl_FragCoord.xy / viewport * 2.0 - 1.0;
    float radius = max(length(place), 1e-3) * disc_edge;
    vec3 wander = triple_fractal(vec3(place, 0.3), 4.0, 90.0, 0.62);
    vec3 clumps = triple_fractal(vec3(place, 2.7), 22.0, 400.0, 0.85);
    float turned = atan(place.y, place.x) - log(radius / crest_radius) / tan(arm_pitch);
    float phase = arms * turned + 0.9 * wander.x;

    // Two of the arms are the brighter. Dust lies along the inner edge of each.
    float arm = square(0.5 + 0.5 * cos(phase)) * (0.72 + 0.28 * cos(0.5 * arms * turned));
    float lane = square(square(0.5 + 0.5 * cos(phase - 1.3 + 0.5 * clumps.x)));
    float disc = ramp(disc_edge, 0.62 * disc_edge, radius), ring = ramp(2.5, 11.0, radius) * disc;
    float old = exp(-radius / 10.5) * disc * (0.75 + 0.6 * arm * ring + 0.08 * clumps.y);
    float young = ring * exp(-radius / 26.0) * (0.06 + arm) * exp(0.75 * clumps.y + 0.4 * wander.y);
    float dust = ring * (0.2 + 0.75 * lane) * exp(0.6 * clumps.z + 0.5 * wander.z - radius / 45.0);
    float gas = ring * arm * ramp(0.55, 1.3, clumps.x + 0.4 * wander.y);
    result = vec4(sqrt(old), sqrt(0.6 * young), dust, gas);
}
