#version 330 core
#extension GL_GOOGLE_include_directive : require
// Far stars over the nebula. They are kept faint, so that none is taken for a system on the map.
#include "noise.glsl"
#include "vertex.glsl"

uniform sampler2D nebula;
uniform vec2 viewport;
uniform float scale;
out vec4 result;

float finest()
{
    return 0.0;
}

// At most one star to each square of `spacing` points.
vec3 stars(float spacing, float share, float size)
{
    vec2 at = (pixel - viewport / 2.0) / scale, cell = floor(at / spacing);
    uint key = key_of(vec3(cell, spacing));
    vec3 place = scatter(key), luck = scatter(key + 1u) * 0.5 + 0.5;
    vec2 away = at - (cell + 0.5) * spacing - place.xy * (spacing / 2.0 - 1.3 * size);
    vec3 hue = mix(vec3(1.0, 0.82, 0.68), vec3(0.7, 0.82, 1.0), luck.y);
    return hue * exp(-dot(away, away) / square(size)) * (0.2 + 0.8 * square(luck.x * luck.x)) *
           ramp(share, share - 0.1, luck.z);
}

void main()
{
    vec4 gas = texture(nebula, gl_FragCoord.xy / viewport);
    vec3 seen = gas.rgb + 0.33 * stars(13.0, gas.w, 0.6) + 0.8 * stars(41.0, 0.7, 0.72);
    result = vec4(seen + dither(pixel), 1.0);
}
