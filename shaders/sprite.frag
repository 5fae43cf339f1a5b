#version 330 core
#extension GL_GOOGLE_include_directive : require
// Text or a picture from the atlas. shape: its corner on the screen, and in the atlas. style.y: the
// texels to a pixel.
#include "vertex.glsl"

uniform sampler2D atlas;
out vec4 result;

void main()
{
    result = color * texelFetch(atlas, ivec2((pixel - shape.xy) * style.y + shape.zw), 0);
}
