// What paint.vert hands to a fragment shader.

noperspective in vec2 pixel;
flat in vec4 color;
flat in vec4 shape;
flat in vec4 style;
flat in vec4 extra;

float saturate(float value)
{
    return clamp(value, 0.0, 1.0);
}

float distance_to_segment(vec2 point, vec2 a, vec2 b)
{
    vec2 along = b - a;
    return length(point - a - along * saturate(dot(point - a, along) / max(dot(along, along), 1e-6)));
}
