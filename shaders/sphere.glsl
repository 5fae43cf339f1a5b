// A planet before the viewer, and its air. Lengths are in its radii; x is right, y up and z nearer.
#include "vertex.glsl"

uniform vec2 centre;  // pixels
uniform float radius; // pixels
uniform vec3 light, axis;
uniform mat3 turn;
uniform vec4 starlight, air_color;
uniform float air_thickness;

out vec4 result;

const float SUNSHINE = 1.9;

vec2 offset_from_centre()
{
    return (pixel - centre) * (vec2(1.0, -1.0) * (1.0 / radius));
}

// The point of the sphere under this pixel, or just off its limb.
vec3 sphere_point()
{
    vec2 offset = offset_from_centre();
    return vec3(offset, sqrt(max(1.0 - dot(offset, offset), 0.0)));
}

float sphere_cover()
{
    vec2 offset = offset_from_centre();
    return saturate((1.0 - dot(offset, offset)) * 0.5 * radius + 0.5);
}

// Starlight as it reaches the ground: low in the sky, the air has scattered its own colour out.
vec3 sunlight(float sun_height)
{
    float lost = air_thickness * 0.13 / (max(sun_height, 0.0) + 0.11 + 0.07 * air_thickness);
    return SUNSHINE * to_light(starlight.rgb) * (1.0 - to_light(air_color.rgb) * lost);
}

// The share of what is seen at a point that is air and not ground.
float air_depth(vec3 point)
{
    float depth =
        air_thickness * (0.035 + 2.2 * square(square(1.0 - point.z)) + 0.25 * (1.0 - point.z));
    return depth / (1.0 + 0.8 * depth);
}

vec3 air_light(float sun_height)
{
    vec3 day = to_light(air_color.rgb), dusk = vec3(0.8, 0.42, 0.16) * max(day.r, day.b);
    float lit = ramp(-0.2, 0.6, sun_height);
    return mix(day, dusk, 0.3 * ramp(0.12, -0.14, sun_height)) * to_light(starlight.rgb) * 1.7 *
               lit +
           0.012 * day;
}

void show(vec3 seen, float cover)
{
    result = vec4(to_screen(seen) + dither(pixel), 1.0) * cover;
}
