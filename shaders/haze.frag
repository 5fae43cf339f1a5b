#version 330 core
#extension GL_GOOGLE_include_directive : require
// What is seen of a planet that has not been scanned. It reads nothing of the surface.
#include "noise.glsl"
#include "sphere.glsl"

uniform vec4 haze_color;
uniform float veil;
uniform mat3 turn;

float finest()
{
    return 0.0;
}

void main()
{
    vec3 point = sphere_point();
    float sun_height = dot(point, light);
    // `seed` is never set, so every planet has the same mist.
    vec3 place = point * turn * vec3(1.0, 2.6, 1.0), wander = triple_noise(TWIST * place * 1.9);
    float mist = 1.0 + 0.2 * wander.x + 0.13 * triple_noise(place * 3.6 + 1.3 * wander).x;
    vec3 seen =
        0.5 * to_light(haze_color.rgb) * mist *
        (to_light(starlight.rgb) * SUNSHINE * square(ramp(-0.75, 1.15, sun_height)) + 0.025);
    show(mix(seen, air_light(sun_height), air_depth(point)), sphere_cover() * veil);
}
