// The plane of a planet's equator, and ringlets in it.
#include "sphere.glsl"

uniform int seed;
uniform vec4 ring_color;

const float OUTER_EDGE = 2.25;

float line_chance(float cell)
{
    uint key = (uint(int(cell)) + uint(seed) * 977u) * 0x9E3779B9u;
    return float(int((key ^ (key >> 15)) * 0x2C1B3C6Du)) / 2147483648.0;
}

// From -1 to 1, fading to 0 where it is finer than `blur`.
float ringlets(float orbit, float frequency, float blur)
{
    float at = orbit * frequency, cell = floor(at);
    return mix(line_chance(cell), line_chance(cell + 1.0), ramp(0.2, 0.8, at - cell)) *
           ramp(1.2, 0.4, blur * frequency);
}

// Where the line of sight through this pixel meets the plane.
vec3 plane_point()
{
    vec2 offset = offset_from_centre();
    float slant = abs(axis.z) < 1e-3 ? 1e-3 : axis.z;
    return vec3(offset, -dot(offset, axis.xy) / slant);
}
