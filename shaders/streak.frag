#version 330 core
#extension GL_GOOGLE_include_directive : require
// A piece of a streak in the Drift, which thins as it fades. shape: its ends. style: half its
// greatest width, and its light at each end.
#include "vertex.glsl"

out vec4 result;

void main()
{
    vec2 run = shape.zw - shape.xy, offset = pixel - shape.xy;
    float shortness = inversesqrt(dot(run, run) + 1e-6);
    float aside = abs(offset.y * run.x - offset.x * run.y) * shortness;
    float light = mix(style.y, style.z, dot(offset, run) * shortness * shortness);
    result = color * light * saturate(style.x * (0.45 + 0.55 * light) + 0.5 - aside);
}
