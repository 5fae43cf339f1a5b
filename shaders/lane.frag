#version 330 core
#extension GL_GOOGLE_include_directive : require
// A lane, fading out short of its stars. shape: its ends. style.x: half its width.
#include "vertex.glsl"

uniform float strength;
uniform float clearance; // pixels
out vec4 result;

void main()
{
    vec2 along = normalize(shape.zw - shape.xy);
    float aside = abs(dot(pixel - shape.xy, vec2(-along.y, along.x)));
    float from_end = min(dot(pixel - shape.xy, along), dot(shape.zw - pixel, along));
    result =
        color * strength * saturate(style.x + 0.5 - aside) * saturate(from_end / clearance - 0.4);
}
