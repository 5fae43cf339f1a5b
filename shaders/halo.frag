#version 330 core
#extension GL_GOOGLE_include_directive : require
// The glow of the air beyond a planet's limb.
#include "sphere.glsl"

const float REACH = 0.12;

void main()
{
    vec3 limb = vec3(normalize(offset_from_centre()), 0.0);
    float height = max(length(offset_from_centre()) - 1.0, 0.0);
    float density = exp(-height / (0.003 + 0.007 * air_thickness)) + 0.07 * exp(-height / 0.028);
    vec3 glow = air_light(dot(limb, light)) * air_depth(limb) * density;
    result = vec4((to_screen(glow) + dither(pixel)) * ramp(REACH, 0.3 * REACH, height), 0.0);
}
