#version 330 core
// Passes on a Vertex of render/gpu.h, whose position is in pixels from the top left.

uniform vec2 viewport;

layout(location = 0) in vec2 in_position;
layout(location = 1) in vec4 in_color;
layout(location = 2) in vec4 in_shape;
layout(location = 3) in vec4 in_style;
layout(location = 4) in vec4 in_extra;

noperspective out vec2 pixel;
flat out vec4 color;
flat out vec4 shape;
flat out vec4 style;
flat out vec4 extra;

void main()
{
    pixel = in_position;
    color = in_color;
    shape = in_shape;
    style = in_style;
    extra = in_extra;
    gl_PointSize = 2.0 * in_shape.w;
    gl_Position = vec4((in_position / viewport * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
