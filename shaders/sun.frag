#version 330 core
#extension GL_GOOGLE_include_directive : require
// The face of a star: granules, spots and a darkened limb; or the bands of one that never lit.
#include "noise.glsl"
#include "sun.glsl"

uniform float cell_size, mottling, spots, crust;

float finest()
{
    return 0.0;
}

void main()
{
    vec2 offset = offset_from_centre();
    vec3 point = normalize(vec3(offset, sqrt(max(1.0 - dot(offset, offset), 0.0))));
    vec3 own = point * tilt;
    float spin = 3.0 * TURN * cycle, boil = 12.0 * sin(2.0 * TURN * cycle);
    own.xz *= mat2(cos(spin), -sin(spin), sin(spin), cos(spin));
    vec3 seeded = own + 40.0 * luck;

    vec3 broad = triple_noise(seeded * 2.6);
    vec3 middling = triple_noise(TWIST * seeded * 8.0 + 0.9 * broad);
    float frequency = 34.0 / (1.0 + 7.0 * cell_size);
    vec3 fine = triple_noise(seeded * TWIST * frequency + 0.9 * middling + boil);
    vec3 finer = triple_noise(TWIST * seeded * (26.0 + frequency) + 0.6 * fine - boil);

    // Gas wells up in each granule, and sinks in the dark lanes between.
    float granules = min(abs(fine.x), abs(fine.y) + 0.15) * 1.7 - 0.45;
    float sharp = radius * point.z;
    float heat =
        1.0 + mottling * (0.1 * broad.x + 0.11 * middling.x +
                          (0.24 + 0.2 * cell_size) * granules * ramp(0.8, 3.0, sharp / frequency) +
                          0.08 * finer.x * ramp(50.0, 150.0, sharp));
    float spot = (0.8 * broad.y + 0.5 * middling.y + 0.16 * finer.y) * ramp(0.8, 0.45, abs(own.y)) -
                 0.98 + 0.3 * spots;
    heat *= 1.0 + min(4.0 * spots, 1.0) * (1.0 - dazzle) *
                      (0.14 * ramp(-0.35, -0.08, spot) - 0.55 * ramp(-0.07, 0.02, spot) -
                       0.42 * ramp(0.04, 0.13, spot));
    float plates =
        ramp(0.02, 0.2, min(abs(middling.z + 0.12 * finer.z), abs(broad.z + 0.25 * middling.x)));
    heat *= 1.0 + crust * (0.2 - plates * (1.05 + 0.1 * finer.z));

    float latitude = own.y + 0.035 * middling.x + 0.04 * broad.x + 0.012 * finer.x;
    float bands = 0.5 + 0.22 * sin(latitude * 11.0 + 9.0 * luck) + 0.14 * sin(latitude * 26.0) +
                  0.08 * sin(latitude * 61.0);
    float ember = (0.03 + 0.7 * bands * bands * (1.0 + 0.5 * middling.y + 0.3 * finer.y)) *
                  (0.45 + 0.6 * shine);
    heat = mix(ember, heat, ramp(0.55, 1.0, shine)) *
           (0.36 + 0.3 * sqrt(point.z) + 0.3 * point.z + 0.6 * dazzle +
            0.42 * point.z * (1.0 - mottling));

    vec3 seen = to_screen(radiance(max(heat, 0.0))) * (1.0 - hole);
    result = vec4(seen + dither(pixel), 1.0) * star_cover();
}
