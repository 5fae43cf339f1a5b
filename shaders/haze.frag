#version 330 core
#extension GL_GOOGLE_include_directive : require
// What is seen of a planet that has not been scanned. It reads nothing of the surface.
#include "sphere.glsl"

uniform vec4 haze_color;
uniform float veil;

void main()
{
    vec3 point = sphere_point();
    float sun_height = dot(point, light), latitude = dot(point, axis);
    float mist = 1.0 + 0.05 * sin(latitude * 9.0 + 1.2 * sin(latitude * 17.0 + point.x * 2.0));
    vec3 seen = 0.42 * to_light(haze_color.rgb) * mist *
                (to_light(starlight.rgb) * SUNSHINE * square(ramp(-0.75, 1.15, sun_height)) + 0.025);
    show(mix(seen, air_light(sun_height), air_depth(point)), sphere_cover() * veil);
}
