#version 330 core
#extension GL_GOOGLE_include_directive : require
// The fine dust among the bodies of a belt.
#include "ring.glsl"

void main()
{
    float orbit = min(length(plane_point()), 9.0), blur = fwidth(orbit);
    float density = ramp(0.95, 1.65, orbit) * ramp(OUTER_EDGE, 1.65, orbit) *
                    (0.8 + 0.16 * ringlets(orbit, 8.0, blur) + 0.07 * ringlets(orbit, 29.0, blur));
    density *= ring_color.a;
    result = vec4(ring_color.rgb * starlight.rgb * density + dither(pixel), 0.6 * density);
}
