// Lights a planet from its baked sheets. The shader that includes this says which layers it has,
// for a software rasteriser pays for both sides of any other choice.
#include "grain.glsl"
#include "sheet.glsl"
#include "sphere.glsl"

uniform sampler2D ground, relief, clouds, settlement;
uniform float settlement_face_size;
uniform mat3 cloud_turn;
uniform vec4 cloud_color, glow_color;
uniform float cloud_glow, natives;
uniform float cycle; // from 0 to 1, and round again

const vec3 NIGHT_SKY = vec3(0.012, 0.017, 0.03);
const vec3 LAMPS = vec3(1.0, 0.56, 0.14);

// As something heats, its colour runs from a deep form of `hue` towards white.
vec3 incandescence(vec3 hue, float heat)
{
    float squared = heat * heat;
    return squared * (2.0 * hue * hue + squared * (3.4 * hue + 0.12 * squared));
}

// The eye is a hair over one unit away, so that a light straight behind still has a halfway.
float glint(vec3 normal, float gloss)
{
    float off = 1.0 - dot(normal, normalize(light + vec3(0.0, 0.0, 1.001)));
    float width = 0.005 + 0.02 * (1.0 - gloss);
    return gloss * (0.5 / square(1.0 + off / width) + 0.03 / square(1.0 + off * 16.0));
}

// The share of a place that is built on, by its rank, when its region is so far settled.
float built_on(float rank, float settled)
{
    return saturate((rank - 0.8 + 0.5 * sqrt(settled)) * 1.7) * ramp(0.0, 0.03, settled);
}

void main()
{
    vec3 point = sphere_point(), own = point * turn;
    if (SHIMMER)
        own.xy += 0.0035 * grain_at(point.xy * 0.7 - vec2(0.0, 3.0 * cycle)).xy;
    vec4 place = sheet_place(own);
    vec4 paint = sheet_read(ground, place, face_size);
    vec4 form = sheet_read(relief, place, face_size);
    vec2 people = sheet_read(settlement, place, settlement_face_size).xy;

    float sun_height = dot(point, light), shade = 0.0;
    vec2 cloud = vec2(0.0);
    if (CLOUDS) {
        cloud = sheet_read(clouds, sheet_place(point * cloud_turn), face_size).xy;
        shade = cloud.x;
    }
    if (SHADOWS) {
        vec3 sunward = point + 0.013 * (light - point * sun_height);
        shade = sheet_read(clouds, sheet_place(sunward * cloud_turn), face_size).x;
    }

    vec3 east = normalize(cross(axis, point) + 1e-6);
    vec2 slope = (form.xy * 255.0 - 128.0) / 127.0 * STEEPEST;
    if (WAVES)
        slope += grain_at(place.xy * 1.5 + cycle).zw * 0.05 * paint.a * ramp(60.0, 250.0, radius);
    vec3 normal = normalize(point - east * slope.x - cross(point, east) * slope.y);

    // Bombs fall where the towns were.
    float scarred = built_on(form.w, people.y),
          built = built_on(form.w, people.x) * (1.0 - people.y);
    vec3 albedo = mix(to_light(paint.rgb), vec3(0.25, 0.24, 0.23), 0.55 * built);
    albedo *= 1.0 - 0.95 * saturate(2.5 * scarred);
    vec3 sun = sunlight(sun_height);
    // Air carries a little light past the terminator; the bulk of the planet stops the rest.
    float wrap = 0.1 * air_thickness;
    float direct = max(dot(normal, light) + wrap, 0.0) * ramp(-0.06 - wrap, 0.12, sun_height);
    vec3 seen = (albedo * direct + glint(normal, paint.a) * ramp(0.0, 0.2, sun_height)) * sun;
    seen = seen * (1.0 - 0.66 * shade * shade) + albedo * NIGHT_SKY;

    float night = ramp(0.16, -0.1, sun_height), hives = built_on(form.w, natives);
    vec3 given = incandescence(glow_color.rgb, form.z) * glow_color.a *
                 mix(square(square(glow_color.a) * glow_color.a) * 0.8, 1.0, night);
    vec3 lamps = (LAMPS * (0.1 + 1.7 * built) + built * built * built * 0.6) * built +
                 glow_color.brg * hives * hives * 2.0;
    given += lamps * night * ramp(0.0, 0.25, point.z);
    seen += given;

    // A cloud is brighter on the side where there is less of it towards the sun.
    float cloud_sun = max(sun_height + 0.07 + wrap, 0.0) * ramp(-0.2, 0.15, sun_height) *
                      (1.0 + 0.45 * (cloud.x - shade));
    vec3 tops = to_light(cloud_color.rgb * cloud.y) * (sun * cloud_sun + 0.7 * NIGHT_SKY) +
                to_light(glow_color.rgb) * cloud_glow * night * (0.45 - 0.4 * cloud.x);
    if (CLOUDS)
        seen = mix(seen, tops + 0.15 * given, cloud.x * sqrt(cloud.x));

    show(mix(seen, air_light(sun_height), air_depth(point)), sphere_cover());
}
