// Seeded noise in three dimensions.
//
// Every loop here ends on a uniform, so that no driver unrolls it: a software rasteriser can take
// minutes to compile a few dozen copies of noise().
#include "common.glsl"

uniform int seed;

// The finest frequency that is worth adding. The shader that includes this defines it.
float finest();

const uvec3 STRIDE = uvec3(0x8DA6B343u, 0xD8163841u, 0xCB1AB31Fu);

// Turns each octave against the last, so that their grids do not line up.
const mat3 TWIST = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);

// Three numbers from -1 to 1.
vec3 scatter(uint key)
{
    key = (key ^ (key >> 15)) * 0x2C1B3C6Du;
    key = (key ^ (key >> 13)) * 0x297A2D39u;
    return vec3(ivec3(key, key << 10, key << 20)) / 2147483648.0;
}

uint key_of(vec3 cell)
{
    uvec3 parts = uvec3(ivec3(cell)) * STRIDE;
    return parts.x + parts.y + parts.z + uint(seed) * 0x9E3779B9u;
}

// The same three numbers for each `index`, on one planet.
vec3 chance(int index)
{
    return scatter(key_of(vec3(index, 977, -313)));
}

float slope_at(uint key, vec3 inside, uvec3 corner)
{
    uvec3 parts = corner * STRIDE;
    return dot(scatter(key + parts.x + parts.y + parts.z), inside - vec3(corner));
}

// Gradient noise, from about -1 to 1.
float noise(vec3 point)
{
    vec3 cell = floor(point), at = point - cell;
    vec3 ease = at * at * at * (at * (at * 6.0 - 15.0) + 10.0);
    uint key = key_of(cell);
    vec4 near = vec4(slope_at(key, at, uvec3(0, 0, 0)), slope_at(key, at, uvec3(0, 1, 0)),
                     slope_at(key, at, uvec3(0, 0, 1)), slope_at(key, at, uvec3(0, 1, 1)));
    vec4 far = vec4(slope_at(key, at, uvec3(1, 0, 0)), slope_at(key, at, uvec3(1, 1, 0)),
                    slope_at(key, at, uvec3(1, 0, 1)), slope_at(key, at, uvec3(1, 1, 1)));
    vec4 across = mix(near, far, ease.x);
    vec2 up = mix(across.xz, across.yw, ease.y);
    return 1.6 * mix(up.x, up.y, ease.z);
}

vec3 row_at(uint key, float ease)
{
    return mix(scatter(key), scatter(key + STRIDE.x), ease);
}

// Three value noises for the price of one.
vec3 triple_noise(vec3 point)
{
    vec3 cell = floor(point), at = point - cell;
    vec3 ease = at * at * (3.0 - 2.0 * at);
    uint key = key_of(cell);
    return mix(
        mix(row_at(key, ease.x), row_at(key + STRIDE.y, ease.x), ease.y),
        mix(row_at(key + STRIDE.z, ease.x), row_at(key + STRIDE.y + STRIDE.z, ease.x), ease.y),
        ease.z);
}

// Octaves from one frequency up to another, each `gain` times as strong as the last.
float fractal(vec3 point, float from, float to, float gain)
{
    float sum = 0.0, strength = 1.0;
    for (float frequency = from; frequency < min(to, finest()); frequency *= 2.03) {
        sum += strength * noise(point * frequency);
        point = TWIST * point + 0.37;
        strength *= gain;
    }
    return sum;
}

vec3 triple_fractal(vec3 point, float from, float to, float gain)
{
    vec3 sum = vec3(0.0);
    float strength = 1.0;
    for (float frequency = from; frequency < min(to, finest()); frequency *= 2.03) {
        point = TWIST * point + 0.61;
        sum += strength * triple_noise(point * frequency);
        strength *= gain;
    }
    return sum;
}

// Sharp crests with branching spurs, and smooth valleys between. From 0 to about 1.
float ridges(vec3 point, float from)
{
    float sum = 0.0, strength = 0.5, exposure = 1.0;
    for (float frequency = from; frequency < finest(); frequency *= 2.1) {
        point = TWIST * point + 0.53;
        float crest = square(1.0 - abs(noise(point * frequency))) * exposure;
        sum += strength * crest;
        exposure = saturate(crest * 1.8);
        strength *= 0.57;
    }
    return sum;
}

struct Cell {
    float centre; // distance to the nearest of a scatter of points
    float edge;   // how much further the second nearest is
    vec3 chance;  // of the nearest
    vec3 away;    // to the nearest
};

Cell cells(vec3 point)
{
    vec3 first = floor(point) - 1.0;
    float nearest = 9.0, second = 9.0;
    uint nearest_key = 0u;
    vec3 nearest_away = vec3(0.0);
    for (int i = 0; i < (finest() > 0.0 ? 27 : 0); i++) {
        vec3 cell = first + vec3(i % 3, i / 3 % 3, i / 9);
        uint key = key_of(cell);
        vec3 away = cell + 0.5 + 0.45 * scatter(key) - point;
        float squared = dot(away, away);
        second = min(second, max(squared, nearest));
        nearest_key = squared < nearest ? key : nearest_key;
        nearest_away = squared < nearest ? away : nearest_away;
        nearest = min(nearest, squared);
    }
    return Cell(sqrt(nearest), sqrt(second) - sqrt(nearest), scatter(nearest_key + 1u),
                nearest_away);
}

// Winds a point on the unit sphere round an eye, by `angle` there and less further out.
vec3 swirl(vec3 point, vec3 eye, float size, float angle)
{
    angle *= exp(-distance(point, eye) / size);
    return mix(eye * dot(eye, point), point, cos(angle)) + cross(eye, point) * sin(angle);
}
