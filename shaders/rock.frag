#version 330 core
#extension GL_GOOGLE_include_directive : require
// One body of a belt. shape: its centre and radius in pixels, and a chance. style: the way to its
// star.
#include "noise.glsl"
#include "vertex.glsl"

uniform mat3 turn;
uniform vec4 starlight;
out vec4 result;

float finest()
{
    return 0.0;
}

void main()
{
    vec2 offset = (pixel - shape.xy) / shape.z * vec2(1.0, -1.0);
    vec2 long_way = vec2(cos(shape.w * 40.0), sin(shape.w * 40.0));
    offset += long_way * dot(offset, long_way) * 0.5 * shape.w;
    vec3 outline = triple_noise(vec3(normalize(offset + 1e-5) * 1.3, shape.w * 90.0));
    float edge = 0.8 + 0.2 * outline.x;
    float cover = saturate((edge - length(offset)) * shape.z + 0.5) * saturate(shape.z * 1.2);

    offset /= mix(0.8, edge, saturate(length(offset)));
    vec3 point = vec3(offset, sqrt(max(1.0 - dot(offset, offset), 0.02)));
    vec3 own = point * turn + shape.w * 70.0;
    vec3 lumps = 0.55 * triple_noise(own * 2.2) + 0.3 * triple_noise(TWIST * own * 6.0);
    float lit = max(dot(normalize(point + lumps), style.xyz), 0.0);
    vec3 seen = to_light(color.rgb * (1.0 + 0.15 * lumps.x)) *
                (1.7 * lit * to_light(starlight.rgb) + vec3(0.02, 0.025, 0.04));
    result = vec4(to_screen(seen), 1.0) * cover;
}
