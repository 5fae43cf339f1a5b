#version 330 core
#extension GL_GOOGLE_include_directive : require
// A moon: pale uplands, dark plains and pits.
#include "noise.glsl"
#include "sphere.glsl"

uniform vec4 stone_color;
uniform float luck;
uniform float sunlit; // 0 in its planet's shadow

float finest()
{
    return 0.0;
}

void main()
{
    vec3 point = sphere_point(), own = point * turn + 9.0 * luck;
    vec3 plains = triple_noise(own * 1.9), hills = triple_noise(TWIST * own * 5.5 + 0.5 * plains);
    vec3 pits = triple_noise(own * 15.0) * ramp(8.0, 30.0, radius);
    float upland = ramp(-0.35, 0.15, plains.x + 0.35 * hills.x);
    vec3 albedo = to_light(stone_color.rgb * (0.62 + 0.3 * upland + 0.07 * pits.x));
    vec3 normal = normalize(point + (0.06 + 0.14 * upland) * (hills + pits));
    float direct = max(dot(normal, light), 0.0) * ramp(-0.05, 0.15, dot(point, light)) * sunlit;
    show(albedo * (SUNSHINE * to_light(starlight.rgb) * direct + 0.02), sphere_cover());
}
