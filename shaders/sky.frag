#version 330 core
#extension GL_GOOGLE_include_directive : require
// The glow of the galaxy, enlarged to the size of the sky.
#include "vertex.glsl"

uniform sampler2D glow;
uniform vec2 viewport;
uniform float exposure;
out vec4 result;

void main()
{
    vec3 seen = textureLod(glow, gl_FragCoord.xy / viewport, 0.0).rgb * exposure;
    result = vec4(seen + 1.5 * dither(gl_FragCoord.xy), 1.0);
}
