// Lights a planet from its baked sheets. The shader that includes this says which layers it has,
// for a software rasteriser pays for both sides of any other choice.
#include "grain.glsl"
#include "sheet.glsl"
#include "sphere.glsl"

uniform sampler2D ground, relief, clouds, settlement;
uniform float settlement_face_size;
uniform mat3 cloud_turn;
uniform vec4 cloud_color, glow_color, lamp_color;
uniform float cloud_glow;
uniform vec3 halfway; // between the light and the viewer
uniform float cycle;  // from 0 to 1, and round again

const vec3 NIGHT_SKY = vec3(0.012, 0.017, 0.03);

// As something heats, its colour runs from a deep form of `hue` towards white.
vec3 incandescence(vec3 hue, float heat)
{
    float squared = heat * heat;
    return squared * (2.0 * hue * hue + squared * (3.4 * hue + 0.12 * squared));
}

float glint(vec3 normal, float gloss)
{
    float off = 1.0 - dot(normal, halfway), width = 0.025 - 0.02 * gloss;
    float near = width / (width + off);
    return gloss * near * (0.46 * near + 0.07);
}

void main()
{
    vec3 point = sphere_point(), own = point * turn;
    if (SHIMMER)
        own.xy += 0.0035 * grain_at(point.xy * 0.7 - vec2(0.0, 3.0 * cycle)).xy;
    vec4 place = sheet_place(own);
    vec4 paint = sheet_read(ground, place, face_size);
    vec4 form = sheet_read(relief, place, face_size);
    vec3 spread = sheet_peek(settlement, place, settlement_face_size).xyz;

    float sun_height = dot(point, light), shade = 0.0;
    vec2 cloud = vec2(0.0);
    if (CLOUDS) {
        cloud = sheet_read(clouds, sheet_place(point * cloud_turn), face_size).xy;
        shade = cloud.x;
    }
    if (SHADOWS) {
        vec3 sunward = point + 0.013 * (light - point * sun_height);
        shade = sheet_peek(clouds, sheet_place(sunward * cloud_turn), face_size).x;
    }

    vec3 east = normalize(cross(axis, point) + 1e-6);
    vec2 slope = (form.xy * 255.0 - 128.0) / 127.0 * STEEPEST;
    if (WAVES)
        slope += ripple_at(place.xy * 1.5 + cycle) * 0.05 * paint.a * min(radius * 0.004, 1.0);
    vec3 normal = normalize(point - east * slope.x - cross(point, east) * slope.y);

    vec3 covered = clamp((form.w - 1.0 + spread) * 1.7, 0.0, 1.0);
    float built = covered.x, scarred = covered.y, hives = covered.z;
    vec3 albedo = mix(to_light(paint.rgb), vec3(0.25, 0.24, 0.23), 0.55 * built);
    albedo *= 1.0 - 0.95 * min(2.5 * scarred, 1.0);
    vec3 sun = sunlight(sun_height);
    // Air carries a little light past the terminator; the bulk of the planet stops the rest.
    float wrap = 0.1 * air_thickness;
    float direct = max(dot(normal, light) + wrap, 0.0) * saturate((sun_height + 0.05 + wrap) * 5.0);
    vec3 seen = (albedo * direct + glint(normal, paint.a) * saturate(5.0 * sun_height)) * sun;
    seen = seen * (1.0 - 0.66 * shade * shade) + albedo * NIGHT_SKY;

    float night = ramp(0.16, -0.1, sun_height);
    vec3 given = incandescence(glow_color.rgb, form.z) * glow_color.a *
                 mix(square(square(glow_color.a) * glow_color.a) * 0.8, 1.0, night);
    vec3 lamps = (to_light(lamp_color.rgb) * (0.1 + 1.7 * built) + built * built * built * 0.6) * built +
                 glow_color.brg * hives * hives * 2.0;
    given += lamps * night * min(4.0 * point.z, 1.0);
    seen += given;

    // A cloud is brighter on the side where there is less of it towards the sun.
    float cloud_sun =
        max(sun_height + 0.07 + wrap, 0.0) * (1.0 - 0.6 * night) * (1.0 + 0.45 * (cloud.x - shade));
    vec3 tops = to_light(cloud_color.rgb * cloud.y) * (sun * cloud_sun + 0.7 * NIGHT_SKY) +
                to_light(glow_color.rgb) * cloud_glow * night * (0.45 - 0.4 * cloud.x);
    if (CLOUDS)
        seen = mix(seen, tops + 0.15 * given, cloud.x * (0.42 + 0.58 * cloud.x));

    show(mix(seen, air_light(sun_height), air_depth(point)), sphere_cover());
}
