#version 330 core
#extension GL_GOOGLE_include_directive : require
// A star in the sky. shape: its centre, its size and its glare's, in pixels. extra: the end of its
// streak. style.x: its strength. style.y: how starry the glow must be for it to show.
#include "vertex.glsl"

uniform sampler2D glow;
uniform vec2 viewport;
uniform float exposure;
out vec4 result;

void main()
{
    // A dot has one vertex, so `pixel` would not vary across it.
    vec2 offset = vec2(gl_FragCoord.x, viewport.y - gl_FragCoord.y) - shape.xy;
    vec2 streak = extra.xy - shape.xy;
    float along = saturate(dot(offset, streak) / (dot(streak, streak) + 1e-3));
    offset -= streak * along;

    float away = dot(offset, offset) / square(shape.z),
          fade = saturate(1.0 - length(offset) / shape.w);
    float core = 1.0 / square(1.0 + 0.45 * away + 0.12 * away * away);
    float spikes = saturate(1.0 - min(abs(offset.x), abs(offset.y)) / (0.6 * shape.z));
    float glare =
        fade * fade * (0.5 / (2.0 + sqrt(away)) + 0.16 * spikes) * ramp(1.0, 2.0, style.x);
    float shown =
        ramp(style.y, style.y + 0.15, textureLod(glow, gl_FragCoord.xy / viewport, 0.0).w);
    result =
        vec4(color.rgb * (core + glare) * style.x * shown * exposure * (1.0 - 0.7 * along), 0.0);
}
