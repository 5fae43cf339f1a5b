#version 330 core
#extension GL_GOOGLE_include_directive : require
// Turns heights into slopes, and passes on glow and the rank for building.
#include "common.glsl"
#include "sheet.glsl"

uniform sampler2D heights;
out vec4 result;

// The rise per radius along one axis of the sheet, as a vector on the sphere.
vec3 slope_along(vec2 axis, vec2 least, vec2 most)
{
    vec2 before = max(gl_FragCoord.xy - axis, least), after = min(gl_FragCoord.xy + axis, most);
    float rise = texelFetch(heights, ivec2(after), 0).x - texelFetch(heights, ivec2(before), 0).x;
    vec3 run = sheet_direction(after) - sheet_direction(before);
    return run * rise * HEIGHT_RANGE / dot(run, run);
}

void main()
{
    vec2 least = floor(gl_FragCoord.xy / face_size) * face_size + 0.5,
         most = least + face_size - 1.0;
    vec3 slope =
        slope_along(vec2(1.0, 0.0), least, most) + slope_along(vec2(0.0, 1.0), least, most);
    vec3 point = sheet_direction(gl_FragCoord.xy), east = east_at(point);
    vec2 mapped = vec2(dot(slope, east), dot(slope, cross(point, east))) / STEEPEST;
    result =
        vec4((128.0 + 127.0 * mapped) / 255.0, texelFetch(heights, ivec2(gl_FragCoord.xy), 0).yz);
}
