#version 330 core
#extension GL_GOOGLE_include_directive : require
// Territories on the galactic plane: a crisp border, and a tint that fades inward from it.
#include "vertex.glsl"

uniform sampler2D territories;
uniform mat3 to_texture; // from a pixel
uniform vec2 border;     // its inner edge as a depth, and the pixels to a depth
uniform vec2 strengths;  // of the border and the tint
out vec4 result;

void main()
{
    vec3 place = to_texture * vec3(pixel, 1.0);
    vec4 cell = textureLod(territories, place.xy * (1.0 / place.z), 0.0);
    float depth = cell.a * 2.0 - 1.0;
    float inside = saturate(depth * border.y + 0.5);
    float edge = saturate((border.x - depth) * border.y + 0.5) * strengths.x;
    float cover = inside * mix(strengths.y + 0.17 * (1.0 - depth), 1.0, edge);
    result = vec4(cell.rgb * cover, mix(cover, inside, 0.25));
}
