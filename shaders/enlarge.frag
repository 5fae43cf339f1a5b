#version 330 core
// What was drawn to a smaller target, laid over the same part of the frame.

uniform sampler2D picture;
uniform vec2 viewport;
out vec4 result;

void main()
{
    result = textureLod(picture, gl_FragCoord.xy / viewport, 0.0);
}
