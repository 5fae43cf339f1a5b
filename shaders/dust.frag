#version 330 core
#extension GL_GOOGLE_include_directive : require
// The fine dust among the bodies of a belt.
#include "ring.glsl"

uniform mat3 to_plane; // from a pixel to where the belt's orbit is the unit circle
uniform float breadth;

void main()
{
    vec3 place = to_plane * vec3(pixel, 1.0);
    float across = (length(place.xy / place.z) - 1.0) / breadth, blur = fwidth(across);
    float density = ramp(1.0, 0.1, abs(across)) * ring_color.a *
                    (0.8 + 0.2 * ringlets(across, 5.0, blur) + 0.1 * ringlets(across, 17.0, blur));
    result = vec4(ring_color.rgb * starlight.rgb * density + dither(pixel), 0.6 * density);
}
