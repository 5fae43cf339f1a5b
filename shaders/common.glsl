// Small functions that most shaders want.
#ifndef COMMON_GLSL
#define COMMON_GLSL

float saturate(float value)
{
    return clamp(value, 0.0, 1.0);
}

// Like smoothstep(), but `from` may be the greater.
float ramp(float from, float to, float value)
{
    float share = saturate((value - from) / (to - from));
    return share * share * (3.0 - 2.0 * share);
}

float square(float value)
{
    return value * value;
}

// A gamma of 2 stands in for sRGB's: it is close, and much cheaper.
vec3 to_light(vec3 shown)
{
    return shown * shown;
}

// Rolls off the highlights, and returns to the screen's gamma.
vec3 to_screen(vec3 light)
{
    light = min(light, 2.6);
    return sqrt(light * (1.03 + light * (0.046 * light - 0.37)));
}

// Less than one step of the screen's colour, different at each pixel, to break up bands.
float dither(vec2 pixel)
{
    return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

#endif
