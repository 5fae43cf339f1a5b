#version 330 core
#extension GL_GOOGLE_include_directive : require
// Rings, over the planet that they circle. Each casts its shadow on the other.
#include "ring.glsl"

const float INNER_EDGE = 1.28;

float density_at(float orbit, float blur)
{
    float density = 0.68 + 0.26 * ringlets(orbit, 6.0, blur) + 0.17 * ringlets(orbit, 23.0, blur) +
                    0.13 * ringlets(orbit, 71.0, blur);
    float division = ramp(0.018, 0.03 + blur, abs(orbit - 1.9 - 0.12 * line_chance(0.0)));
    float edges = ramp(INNER_EDGE, INNER_EDGE + 0.28, orbit) *
                  ramp(OUTER_EDGE, OUTER_EDGE - 0.02 - blur, orbit);
    return saturate(density) * (0.08 + 0.92 * division) * edges * ring_color.a;
}

void main()
{
    vec3 point = plane_point(), ground = sphere_point();
    float orbit = length(point), blur = fwidth(orbit);
    float density = density_at(orbit, blur) * (point.z < 0.0 ? 1.0 - sphere_cover() : 1.0);

    float behind = dot(point, light);
    float sunlit = behind < 0.0 ? ramp(0.97, 1.03, length(point - light * behind)) : 1.0;
    vec3 tint = ring_color.rgb * (0.9 + ringlets(orbit + 9.0, 9.0, blur) * vec3(0.08, 0.12, 0.17));
    vec3 seen = to_light(tint * starlight.rgb) * (0.015 + 1.1 * sunlit);

    float to_rings = -dot(ground, axis) / (dot(light, axis) + 1e-5);
    float shading_orbit = length(ground + light * to_rings);
    float shadow = density_at(min(shading_orbit, 9.0), min(fwidth(shading_orbit), 0.1) + 0.01);
    shadow *= to_rings > 0.0 ? 0.7 * sphere_cover() * ramp(-0.1, 0.1, dot(ground, light)) : 0.0;
    result = vec4(to_screen(seen) * density, mix(shadow, 1.0, density));
}
