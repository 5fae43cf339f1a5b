#version 330 core
#extension GL_GOOGLE_include_directive : require
// Loops of gas that rise from a star's limb and fall back, and the fringe of fire between them.
#include "sun.glsl"

void main()
{
    vec2 offset = offset_from_centre();
    float height = length(offset) - 1.0;
    vec4 wisps = grain_at(offset * 0.33 + luck + 5.0 * cycle);
    float density = ramp(0.035 + 0.09 * strength * max(wisps.x, -0.2), -0.01, height) * 0.22;
    for (float i = 0.0; i < 5.0; i++) {
        float angle = TURN * (3.0 * luck + i * 0.382);
        float life = 0.62 + 0.38 * sin(TURN * ((20.0 + 7.0 * i) * cycle + luck * i));
        float size = (0.1 + 0.34 * fract(i * 0.618 + luck)) * life * (0.35 + 0.65 * strength);
        vec2 from_foot = offset - vec2(cos(angle), sin(angle)) * (1.0 + 0.25 * size);
        float aside = length(from_foot) / size - 1.0 + 0.3 * wisps.y + 0.14 * wisps.z;
        density +=
            life * saturate(0.6 + wisps.x + 0.4 * wisps.w) / square(1.0 + 14.0 * aside * aside);
    }
    vec3 seen = to_screen(radiance(0.62 * min(density, 1.2))) * ramp(reach - 1.0, 0.4, height);
    result = vec4(seen, 0.0) * ramp(0.0, 0.3, density) * (1.0 - 0.8 * dazzle);
}
