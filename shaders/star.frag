#version 330 core
#extension GL_GOOGLE_include_directive : require
// A system on the map. shape: its centre, its radius and its glow's, in pixels.
// style.x: whether it is surveyed. style.y: the strength of its glow.
#include "vertex.glsl"

uniform vec2 viewport;
out vec4 result;

void main()
{
    // A dot has one vertex, so `pixel` would not vary across it.
    vec2 offset = abs(vec2(gl_FragCoord.x, viewport.y - gl_FragCoord.y) - shape.xy);
    float away = length(offset), radius = shape.z * mix(0.8, 1.0, style.x);
    float fade = saturate(1.0 - away / shape.w) * style.y;

    float core = saturate((radius - away) * 0.8 + 0.5);
    float glow = fade / (1.0 + 0.55 * square(away / radius));
    float spikes = square(fade) * saturate(1.0 - min(offset.x, offset.y) / (0.35 * radius + 0.3)) *
                   ramp(2.2, 4.0, radius);
    vec3 heart = mix(color.rgb, vec3(1.0),
                     ramp(1.15, 0.3, away / radius) * mix(0.3, 0.95, style.x * style.y));
    vec3 around = color.rgb * (glow * mix(0.5, 1.15, style.x) + 0.55 * spikes * style.x);
    result = vec4(mix(around, heart * mix(0.66, 1.0, style.x), core), core);
}
