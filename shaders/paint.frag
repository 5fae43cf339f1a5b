#version 330 core
#extension GL_GOOGLE_include_directive : require
// The shapes of a draw list. style.x chooses the brush. Colours are premultiplied.
#include "vertex.glsl"

out vec4 result;

const int BRUSH_BOX = 0, BRUSH_SHADOW = 1, BRUSH_LINE = 2, BRUSH_AREA = 3;

// shape: left, top, right, bottom. style.y: radius. Negative inside.
float distance_to_box()
{
    vec2 beyond = abs(pixel - (shape.xy + shape.zw) / 2.0) - (shape.zw - shape.xy) / 2.0 + style.y;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - style.y;
}

// Dashes are stretched to fit each side, so that every corner has one.
float dash(float period)
{
    vec2 size = shape.zw - shape.xy;
    vec2 inset = min(pixel - shape.xy, shape.zw - pixel);
    vec2 side = inset.y < inset.x ? vec2(inset.x, size.x) : vec2(inset.y, size.y);
    float fitted = side.y / max(round(side.y / period), 1.0);
    return saturate((abs(fract(side.x / fitted) - 0.5) - 0.2) * fitted + 0.5);
}

// style.z: border width. style.w: period of the dashes, or zero. extra: border colour.
vec4 box()
{
    float outside = distance_to_box();
    float cover = saturate(0.5 - outside);
    float rim = (cover - saturate(0.5 - outside - style.z)) * (style.w > 0.0 ? dash(style.w) : 1.0);
    return extra * rim + color * (cover - extra.a * rim);
}

float distance_to_segment(vec2 a, vec2 b)
{
    vec2 along = b - a;
    float share = saturate(dot(pixel - a, along) / max(dot(along, along), 1e-6));
    return length(pixel - a - along * share);
}

// shape: the ends. style.y: half the width. style.z: whether extra.xy is the point before.
vec4 line()
{
    float cover = saturate(style.y + 0.5 - distance_to_segment(shape.xy, shape.zw));
    float painted = style.z * saturate(style.y + 0.5 - distance_to_segment(extra.xy, shape.xy));
    // Adds only what the last segment left uncovered, so that joints are no darker.
    return color * max(cover - painted, 0.0) / max(1.0 - color.a * painted, 1e-3);
}

vec4 area()
{
    vec2 along = normalize(shape.zw - shape.xy);
    return color * saturate(dot(pixel - shape.xy, vec2(-along.y, along.x)) + 0.5);
}

void main()
{
    int brush = int(style.x);
    if (brush == BRUSH_BOX)
        result = box();
    else if (brush == BRUSH_SHADOW)
        result = color * (1.0 - smoothstep(-style.z, style.z, distance_to_box()));
    else if (brush == BRUSH_LINE)
        result = line();
    else
        result = area();
}
