#version 330 core
#extension GL_GOOGLE_include_directive : require
// Faint clouds of gas along a band of the galaxy, crossed by lanes of dust. w: how starry it is.
#include "noise.glsl"
#include "vertex.glsl"

uniform vec2 viewport;
out vec4 result;

float finest()
{
    return viewport.y * 0.3;
}

void main()
{
    vec3 point = vec3((pixel - viewport / 2.0) / viewport.y, 3.7);
    vec3 wander = triple_fractal(point, 1.6, 60.0, 0.55);
    float gas = fractal(point + 0.16 * wander, 1.7, 200.0, 0.62);
    float dust = fractal(point.yxz + 0.1 * wander.zxy, 2.6, 200.0, 0.64);
    float band = exp(-square((dot(point.xy, vec2(0.42, 0.9)) + 0.14 * wander.x) * 2.7));

    vec3 hue = mix(vec3(0.2, 0.42, 0.85), vec3(0.58, 0.26, 0.72),
                   ramp(-0.5, 0.6, wander.y - point.x * 0.6));
    hue = mix(hue, vec3(0.14, 0.56, 0.66), 0.7 * ramp(0.2, 0.9, wander.z));
    float clear = 1.0 - 0.75 * ramp(0.0, 0.6, dust);
    float glow = square(ramp(-0.8, 1.1, gas)) * (0.3 + 0.8 * band) * clear;
    vec3 seen =
        vec3(0.014, 0.019, 0.038) + 0.2 * hue * glow + vec3(0.034, 0.032, 0.042) * band * clear;
    result = vec4(seen, (0.35 + 0.65 * band) * clear);
}
