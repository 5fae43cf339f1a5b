// What pixels.vert hands to a fragment shader.
#include "common.glsl"

noperspective in vec2 pixel;
flat in vec4 color;
flat in vec4 shape;
flat in vec4 style;
flat in vec4 extra;
