#version 330 core
#extension GL_GOOGLE_include_directive : require
// The glow of the galaxy, from anywhere in it or outside it. Lengths are in thousands of light
// years. w: how thick with stars it looks.
#include "noise.glsl"
#include "vertex.glsl"

uniform sampler2D chart;
uniform vec2 viewport, size, centre; // the last two, like `focal`, are in pixels of the sky
uniform float focal, disc_edge;
uniform vec3 place;
uniform mat3 turn;
out vec4 result;

const float THICKNESS = 3.2, OLD_HEIGHT = 0.75, YOUNG_HEIGHT = 0.2;
const float STEPS = 10.0;
const vec3 OLD = vec3(1.0, 0.8, 0.58), YOUNG = vec3(0.36, 0.55, 1.0), GAS = vec3(1.0, 0.25, 0.5);
const vec3 REDDENING = vec3(0.85, 1.0, 1.12);

float finest()
{
    return 0.4 * focal * viewport.x / size.x;
}

// How much of the old and of the young layer lies between the plane and a height.
vec2 layers_to(float height)
{
    vec2 scale = vec2(OLD_HEIGHT, YOUNG_HEIGHT), depth = abs(height) / scale;
    return sign(height) * scale * (1.0 - 1.0 / (1.0 + depth * (1.0 + depth * (0.5 + 0.3 * depth))));
}

// The light of the bulge along a ray, as far as `gone`. Only differences of it have a meaning.
float bulge_to(vec3 ray, float gone)
{
    const vec3 SQUEEZE = vec3(1.0, 1.0, 1.6);
    vec3 from = place * SQUEEZE, along = ray * SQUEEZE;
    float nearest = -dot(from, along) / dot(along, along);
    vec3 miss = from + along * nearest;
    float wide = dot(miss, miss) + 5.0, past = gone - nearest;
    return 14.0 / (wide * sqrt(wide)) * past * inversesqrt(past * past + wide);
}

// The stretch of a ray that is within the disc.
vec2 crossing(vec3 ray)
{
    vec2 slab = (vec2(-THICKNESS, THICKNESS) * sign(ray.z) - place.z) / ray.z;
    float middle = -dot(place, ray);
    float half_chord = sqrt(max(square(disc_edge) - dot(place, place) + middle * middle, 0.0));
    float near = max(max(slab.x, middle - half_chord), 0.0);
    return vec2(near, max(min(slab.y, middle + half_chord), near));
}

// `rags` tears the nearest dust into clouds, which are too small for the chart.
vec3 light_along(vec3 ray, vec3 rags)
{
    vec2 stretch = crossing(ray);
    float near = stretch.x, growth = pow((stretch.y + 1.2) / (near + 1.2), 1.0 / STEPS);
    float bulge = bulge_to(ray, 0.0);
    vec2 layers = layers_to(place.z + ray.z * near);
    vec3 light = vec3(0.0), clear = vec3(1.0);
    for (float i = 0.0; i < (finest() > 0.0 ? STEPS : 0.0); i++) {
        float far = (near + 1.2) * growth - 1.2, next_bulge = bulge_to(ray, far);
        vec2 next_layers = layers_to(place.z + ray.z * far);
        vec2 amounts = (next_layers - layers) / ray.z;
        float middle = clamp(-place.z / ray.z, mix(near, far, 0.3), mix(near, far, 0.7));
        vec4 disc = textureLod(chart, 0.5 + 0.5 * (place + ray * middle).xy / disc_edge, 0.0);

        rags = rags.yzx;
        float torn = mix(1.0, rags.x, ramp(22.0, 4.0, far));
        vec3 depth = REDDENING * amounts.y * mix(disc.z, 0.3, ramp(4.0, 0.0, far) * disc.x) * torn *
                     (1.0 + 5.0 * ray.z * ray.z * ramp(4.0, 20.0, far));
        vec3 given = OLD * (0.5 * disc.x * disc.x * amounts.x + next_bulge - bulge) +
                     (YOUNG * disc.y * disc.y + 0.3 * GAS * disc.w) * amounts.y *
                         mix(0.14, 1.5, ramp(2.0, 25.0, far));
        vec3 dimming = 1.0 / (1.0 + depth * (0.7 + 0.3 * depth));
        light += clear * dimming * given;
        clear *= dimming * dimming;
        near = far, layers = next_layers, bulge = next_bulge;
    }
    return light + clear * OLD * (bulge_to(ray, 1e3) - bulge);
}

void main()
{
    vec2 offset = (pixel * size / viewport - centre) * vec2(1.0, -1.0);
    vec3 ray = normalize(vec3(offset, -focal)) * turn;
    ray.z = abs(ray.z) < 1e-4 ? 1e-4 : ray.z;
    vec3 point = ray * vec3(1.0, 1.0, 1.5) + 0.12 * place;
    vec3 wander = triple_fractal(point, 2.2, 6.0, 0.6);
    vec3 clouds = triple_fractal(point + 0.07 * wander, 6.5, 400.0, 0.74);

    float among_clouds = ramp(2.5, 0.5, abs(place.z)) * ramp(disc_edge, 35.0, length(place.xy));
    vec3 ragged = normalize(ray + vec3(0.0, 0.0, among_clouds * 0.035 * (clouds.x + wander.y)));
    ragged.z = abs(ragged.z) < 1e-4 ? 1e-4 : ragged.z;
    vec3 light = light_along(ragged, exp(1.7 * clouds + 0.8 * wander.zxy));

    // Thin gas close by, lit by its own young stars.
    vec3 hue = mix(vec3(0.05, 0.2, 0.75), vec3(0.42, 0.09, 0.55), ramp(-0.4, 0.6, wander.y));
    hue = mix(hue, vec3(0.03, 0.36, 0.44), 0.8 * ramp(0.2, 0.9, wander.z));
    float wisps = square(ramp(-1.0, 1.5, wander.x + 0.6 * clouds.y)) * ramp(0.9, -0.3, clouds.z);
    vec3 gas = 0.1 * hue * wisps * among_clouds / (1.0 + 3.0 * ray.z * ray.z);

    // The eye adapts: it is dazzled in the bulge, and sees the whole disc well from outside.
    float inside = ramp(9.0, 1.0, abs(place.z)) * ramp(1.4 * disc_edge, 35.0, length(place.xy));
    light *= mix(3.0, 0.42 * mix(0.13, 1.0, ramp(0.0, 20.0, length(place))), inside);
    float total = dot(light, vec3(0.33)), shown = total * total / (total * total + 0.006);
    light *= mix(vec3(1.0), mix(vec3(0.25, 0.45, 1.25), vec3(0.9), shown) * (0.03 + 0.8 * shown),
                 inside);
    light /= 1.0 + total * mix(0.8, 3.4, inside);
    result = vec4(sqrt(light + gas + vec3(0.0002, 0.0004, 0.0014)) + dither(pixel),
                  sqrt(total) * 2.0 * inside);
}
