// Ready-made noise, for what is drawn in every frame: a look-up is cheaper than an octave.
uniform sampler2D grain;

// It repeats with a period of 1. Each part is from about -1 to 1. x and y: clouds, whose largest
// lumps are an eighth across. z and w: a fine ripple.
vec4 grain_at(vec2 place)
{
    return textureLod(grain, place, 0.0) * 2.0 - 1.0;
}

// Only the ripple, and unfiltered.
vec2 ripple_at(vec2 place)
{
    return texelFetch(grain, ivec2(fract(place) * 255.9), 0).zw * 2.0 - 1.0;
}
