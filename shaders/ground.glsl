// What the shaders of the families share. Each defines ground_at().
#include "world.glsl"
#include "towns.glsl"

struct Ground {
    vec3 color;
    float gloss;
    float height; // radii
    float glow;
    float appeal; // to builders
};

struct Region {
    vec4 color;
    float elevation, relief, frost, heat;
    float heart; // 1 at the very middle of a region, where noise must not overrule its terrain
};

// The blend of the regions about a point. `wander` roughens their borders.
Region region_at(vec3 point, vec3 wander)
{
    float nearest = -1.0;
    for (int i = 0; i < region_count; i++)
        nearest = max(nearest, dot(point, region_places[i]));
    float heart = exp((nearest - 1.0) * 90.0);
    point = normalize(point + wander * (1.0 - 0.7 * heart));

    vec4 color = vec4(0.0), form = vec4(0.0);
    float total = 1e-30;
    for (int i = 0; i < region_count; i++) {
        float weight = region_weight(i, point);
        color += weight * region_colors[i];
        form += weight * region_forms[i];
        total += weight;
    }
    form /= total;
    return Region(color / total, form.x, form.y, form.z, form.w, heart);
}

vec3 tinted(vec3 color, Region region, float strength)
{
    return color * (1.0 - region.color.a * strength) + region.color.rgb * strength;
}

// Positive where the poles' ice, or a frozen region's, lies.
float chill_at(vec3 point, Region region)
{
    float polar = abs(point.y) - 1.0 + ice - ramp(0.06, 0.0, ice) * 0.3;
    return max(polar - 0.5 * region.heart * (1.0 - region.frost), (region.frost - 0.62) * 0.7);
}

// Gives a dry world water where its regions are seas.
Ground flooded(Ground ground, Region region, float shore)
{
    float depth = -0.45 - region.elevation - 0.3 * shore, wet = ramp(0.0, 0.02, depth);
    ground.color =
        mix(ground.color,
            mix(vec3(0.12, 0.34, 0.42), vec3(0.05, 0.17, 0.34), ramp(0.0, 0.2, depth)), wet);
    ground.gloss = mix(ground.gloss, 0.9, wet);
    ground.height *= ramp(0.0, -0.2, depth);
    return ground;
}

// x: the height of craters of many sizes. y: the brightness of what the young ones threw out.
vec2 craters(vec3 point, float largest, float density)
{
    vec2 sum = vec2(0.0);
    for (float frequency = largest; frequency < finest() * 0.3; frequency *= 1.9) {
        point = TWIST * point;
        vec3 scaled = point * frequency, first = floor(scaled - 0.5);
        for (int i = 0; i < (finest() > 0.0 ? 8 : 0); i++) {
            vec3 cell = first + vec3(i & 1, i >> 1 & 1, i >> 2);
            uint key = key_of(cell);
            vec3 centre = cell + 0.5 + 0.3 * scatter(key), luck = scatter(key + 7u) * 0.5 + 0.5;
            float size = 0.1 + 0.22 * luck.x * luck.x;
            bool exists = luck.y < density && abs(length(centre) - frequency) < 0.35;
            float away = distance(scaled, normalize(centre) * frequency) / size;
            float bowl = max(away * away - 1.0, -0.62) + 0.2 * ramp(0.22, 0.0, away) * luck.x;
            float form = min(bowl + 0.3, 0.3 * square(saturate(2.0 - away)) * saturate(2.0 - away));
            float thrown = ramp(2.0, 0.7, away) * ramp(0.72, 1.0, luck.z);
            sum +=
                exists ? vec2(form * size / frequency * (0.35 + 0.65 * luck.z), thrown) : vec2(0.0);
        }
    }
    return sum;
}

Ground ground_at(vec3 point, vec3 wander, Region region);

layout(location = 0) out vec4 color_and_gloss;
layout(location = 1) out vec4 height_glow_and_rank;

void main()
{
    vec3 point = sheet_direction(gl_FragCoord.xy);
    vec3 wander = triple_fractal(point, 2.3, 90.0, 0.56);
    Region region = region_at(point, 0.24 * wander);
    Ground ground = ground_at(point, wander, region);
    color_and_gloss = vec4(ground.color + dither(gl_FragCoord.xy), ground.gloss);
    float rank = saturate(town_rank(point, wander, region.heart) * ground.appeal);
    height_glow_and_rank = vec4(0.5 + ground.height / HEIGHT_RANGE, ground.glow, rank, 1.0);
}
