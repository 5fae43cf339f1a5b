#version 330 core
#extension GL_GOOGLE_include_directive : require
// A ring about a system. shape: its centre in pixels, its radius in points, and the display's
// scale.
#include "vertex.glsl"

out vec4 result;

const int MARK_CAPITAL = 0, MARK_COURT = 1, MARK_HOVERED = 2;

// The cover of a shape whose edge is `outside` points away.
float cover(float outside)
{
    return saturate(0.5 - outside * shape.w);
}

void main()
{
    vec2 offset = abs(pixel - shape.xy) / shape.w;
    float beyond = length(offset) - shape.z;
    float ink = cover(abs(beyond) - 0.7);
    if (int(style.x) == MARK_CAPITAL) {
        // Four points, like a crown seen from above.
        float aside = abs(offset.x - offset.y) * 0.707;
        ink = max(ink, cover(max(aside - 2.0 + 0.55 * beyond, -beyond)));
    } else if (int(style.x) == MARK_COURT) {
        ink = max(ink, 0.3 * square(saturate(1.0 - abs(beyond) / 7.0)));
    }
    result = color * ink;
}
