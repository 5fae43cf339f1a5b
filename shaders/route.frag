#version 330 core
#extension GL_GOOGLE_include_directive : require
// A route: a faint line under dashes that are brightest at their heads. shape: where it starts and
// ends. style.x: half its width.
#include "vertex.glsl"

uniform float period; // pixels from one dash to the next
uniform float flow;   // the share of a period by which the dashes have moved on
out vec4 result;

void main()
{
    vec2 along = normalize(shape.zw - shape.xy);
    float aside = abs(dot(pixel - shape.xy, vec2(-along.y, along.x)));
    float gone = dot(pixel - shape.xy, along), left = dot(shape.zw - pixel, along);
    float phase = fract(gone / period - flow);
    float dash = ramp(0.25, 0.8, phase) * saturate((1.0 - phase) * period - aside);
    result = color * mix(0.22, 1.0, dash) * saturate(style.x + 0.5 - aside) *
             saturate(3.0 * min(gone, left) / period - 0.5);
}
