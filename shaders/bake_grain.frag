#version 330 core
#extension GL_GOOGLE_include_directive : require
// The noise of grain.glsl.
#include "noise.glsl"

uniform vec2 viewport;
out vec4 result;

float finest()
{
    return viewport.x * 0.3;
}

// Two gradient noises that repeat after `period` cells.
vec2 tiled(vec2 place, float period)
{
    vec2 cell = floor(place * period), at = place * period - cell, sum = vec2(0.0);
    vec2 ease = at * at * at * (at * (at * 6.0 - 15.0) + 10.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1), weight = mix(1.0 - ease, ease, corner);
        uint key = key_of(vec3(mod(cell + corner, period), period));
        sum += weight.x * weight.y * ((at - corner) * mat2(scatter(key).xy, scatter(key + 1u).xy));
    }
    return 1.5 * sum;
}

void main()
{
    vec2 place = gl_FragCoord.xy / viewport, clouds = vec2(0.0);
    float strength = 0.9;
    for (float period = 8.0; period < finest(); period *= 2.0, strength *= 0.55)
        clouds += strength * tiled(place + 0.37 / period, period);
    result = 0.5 + 0.5 * vec4(clouds, 0.7 * (tiled(place, 47.0) + tiled(place, 83.0)));
}
