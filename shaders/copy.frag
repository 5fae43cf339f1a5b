#version 330 core
#extension GL_GOOGLE_include_directive : require
// A picture, stretched over all that is drawn to.
#include "vertex.glsl"

uniform sampler2D picture;
uniform vec2 viewport;
out vec4 result;

void main()
{
    result = texture(picture, pixel / viewport);
}
