#version 330 core
#extension GL_GOOGLE_include_directive : require
// A planet that has not been scanned, as a telescope shows any of its type: a blur, with the
// lines of a chart that is still to be filled in.
#include "noise.glsl"
#include "sphere.glsl"

uniform vec4 dark_color, pale_color, glow_color;
uniform float banding;

float finest()
{
    return 0.0;
}

// Meridians and parallels, 30 degrees apart.
float graticule(vec3 own)
{
    vec2 a = abs(own.xz), b = abs(a * mat2(0.866, -0.5, -0.5, 0.866));
    vec3 parallels = abs(abs(own.y) - vec3(0.0, 0.5, 0.866)) * vec3(1.0, 1.15, 2.0);
    float away =
        min(min(min(a.x, a.y), min(b.x, b.y)), min(parallels.x, min(parallels.y, parallels.z)));
    return saturate(1.2 - away * radius) * ramp(30.0, 120.0, radius);
}

void main()
{
    vec3 point = sphere_point(), own = point * turn;
    float sun_height = dot(point, light);
    // `seed` is never set, so every planet has the same blotches.
    vec3 wander = triple_noise(TWIST * own * 2.1);
    vec3 mist = triple_noise(own * vec3(3.4, 5.0, 3.4) + 1.2 * wander);
    float latitude = own.y + 0.03 * mist.x;
    float bands = 0.45 * sin(latitude * 13.0) + 0.25 * sin(latitude * 29.0 + 1.0);
    float paleness = ramp(-0.9, 0.9, mix(wander.x + 0.5 * mist.y, bands, banding));
    vec3 albedo = to_light(mix(dark_color.rgb, pale_color.rgb, paleness));
    albedo = mix(albedo, vec3(0.6), air_thickness * (1.0 - banding) * ramp(-0.1, 1.2, mist.z));
    vec3 seen =
        albedo * (0.85 * sunlight(sun_height) * square(ramp(-0.45, 1.1, sun_height)) + 0.03);
    seen += 0.2 * to_light(glow_color.rgb * glow_color.a * (1.0 - paleness));
    seen = mix(seen, vec3(dot(seen, vec3(0.33))), 0.3);
    seen += vec3(0.05, 0.075, 0.11) * graticule(own) * point.z;
    show(mix(seen, air_light(sun_height), air_depth(point)), sphere_cover());
}
