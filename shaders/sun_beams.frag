#version 330 core
#extension GL_GOOGLE_include_directive : require
// The two beams of a pulsar.
#include "sun.glsl"

uniform vec2 way; // of one of them, foreshortened

void main()
{
    vec2 offset = offset_from_centre();
    float along = abs(dot(offset, way)) / dot(way, way);
    float aside = dot(offset, normalize(vec2(-way.y, way.x))) / (0.12 + 0.075 * along);
    float ripple = grain_at(vec2(0.06 * aside, 0.012 * along - 100.0 * cycle)).x;
    float density = exp(-aside * aside * 1.6) * (1.0 + 0.5 * ripple) * 2.2 / (1.2 + along);
    glow(radiance(0.6 * density * ramp(reach, 0.3 * reach, along) * ramp(0.5, 1.1, along)));
}
