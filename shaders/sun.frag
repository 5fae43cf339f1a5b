#version 330 core
#extension GL_GOOGLE_include_directive : require
// A star from within its system. shape: its centre and radius in pixels.
#include "vertex.glsl"

out vec4 result;

const float REACH = 16.0;

void main()
{
    vec2 offset = (pixel - shape.xy) / shape.z;
    float away = length(offset), angle = atan(offset.y, offset.x + 1e-6);
    float rays = 1.0 + 0.1 * sin(angle * 9.0 + 2.0 * sin(angle * 4.0)) + 0.05 * sin(angle * 23.0);
    float corona = 1.5 / (0.2 + away * away) * mix(1.0, rays, ramp(1.0, 3.0, away));
    float streak = 0.5 * exp(-abs(offset.y) * 5.0 - abs(offset.x) * 0.28);
    vec3 hue = to_light(color.rgb);
    vec3 seen = 6.0 * square(ramp(1.5, 0.5, away)) * color.rgb +
                corona * hue * mix(hue, vec3(1.0), 1.0 / (1.0 + away)) + streak * hue;
    result = vec4((to_screen(seen) + dither(pixel)) * ramp(REACH, 2.0, away), 0.0);
}
