// A GlobeSurface, for the shaders that bake it. Colours are in sRGB.
#include "noise.glsl"
#include "sheet.glsl"

uniform vec4 deep_color, low_color, high_color, accent_color;
uniform float sea_level, ice, cloud, ruggedness, temperature;
uniform float locked; // 1 if its star stands for ever over +z

const int MAX_REGIONS = 36;
uniform int region_count;
uniform vec3 region_places[MAX_REGIONS];
uniform vec4 region_colors[MAX_REGIONS]; // premultiplied
uniform vec4 region_forms[MAX_REGIONS];  // elevation, relief, frost, heat

float finest()
{
    return face_size * 0.4;
}

// The width of a texel, in radii.
float texel()
{
    return 1.57 / face_size;
}

// How much say a region has at a point. It narrows as the regions grow more numerous.
float region_weight(int region, vec3 point)
{
    return exp((dot(point, region_places[region]) - 1.0) * (4.0 + 0.85 * float(region_count)));
}
