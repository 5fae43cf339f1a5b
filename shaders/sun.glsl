// A star before the viewer. Lengths are in its radii; x is right, y up and z nearer.
#include "grain.glsl"
#include "vertex.glsl"

uniform vec2 centre;  // pixels
uniform float radius; // pixels
uniform float reach;  // of what is being drawn
uniform mat3 tilt;
uniform float cycle; // from 0 to 1, and round again
uniform float luck, hole, shine, strength;
uniform float dazzle; // 1 for a star that looks too small to make out
uniform vec4 star_color, deep_color;

out vec4 result;

const float TURN = 6.2831853;

vec2 offset_from_centre()
{
    return (pixel - centre) / radius * vec2(1.0, -1.0);
}

float star_cover()
{
    return saturate((1.0 - length(offset_from_centre())) * radius + 0.5);
}

// Its cooler gas shows the star's hue deepened, and its hottest is nearly white.
vec3 radiance_of(vec3 hue, vec3 deep, float heat)
{
    float squared = heat * heat;
    return deep * (0.5 * heat + 2.2 * squared) +
           squared * squared * (0.8 * hue * hue + 0.06 * squared);
}

vec3 radiance(float heat)
{
    return radiance_of(star_color.rgb, to_light(deep_color.rgb), heat);
}

// Adds light to what is behind, and none at `reach`.
void glow(vec3 light)
{
    float fade = ramp(reach, 0.45 * reach, length(offset_from_centre()));
    result = vec4((to_screen(light) + dither(pixel)) * fade, 0.0);
}
