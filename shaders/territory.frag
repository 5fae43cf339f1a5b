#version 330 core
#extension GL_GOOGLE_include_directive : require
// Territories on the galactic plane: a crisp border, and a tint that fades inward from it.
#include "vertex.glsl"

uniform sampler2D territories;
uniform mat3 to_ground;
uniform vec4 extent;       // of the texture, in light years
uniform float scale;       // pixels to the point
uniform float span;        // light years to the point
uniform float depth_scale; // light years
out vec4 result;

void main()
{
    vec3 ground = to_ground * vec3(pixel / scale, 1.0);
    vec4 cell = textureLod(territories, (ground.xy / ground.z - extent.xy) / extent.zw, 0.0);
    float share = cell.a * 2.0 - 1.0, depth = share * depth_scale * inversesqrt(1.001 - share * share);
    vec2 rise = vec2(dFdx(depth), dFdy(depth));
    float pixels_in = depth / clamp(length(rise), 0.5 * span / scale, 1.6 * span / scale);

    float inside = saturate(pixels_in + 0.5);
    float far_off = ramp(0.25, 1.2, span);
    float border = saturate(1.4 * scale + 0.5 - pixels_in) * (0.92 - 0.6 * far_off);
    float tint = 0.13 + 0.2 * far_off + 0.14 * square(saturate(1.0 - depth / 2.6));
    float cover = inside * mix(tint, 1.0, border);
    result = vec4(cell.rgb * cover, mix(cover, inside, 0.25));
}
