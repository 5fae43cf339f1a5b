#version 330 core
#extension GL_GOOGLE_include_directive : require
// Lights a planet from its baked sheets.
#include "sheet.glsl"
#include "sphere.glsl"

uniform sampler2D ground, relief, clouds, settlement;
uniform float settlement_face_size;
uniform mat3 turn, cloud_turn;
uniform vec4 cloud_color, glow_color;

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

void main()
{
    vec3 point = sphere_point();
    vec4 place = sheet_place(point * turn);
    vec4 paint = sheet_read(ground, place, face_size);
    vec4 form = sheet_read(relief, place, face_size);
    float settled = sheet_read(settlement, place, settlement_face_size).x;

    float sun_height = dot(point, light);
    vec3 sunward = point + 0.013 * (light - point * sun_height);
    vec2 cloud = sheet_read(clouds, sheet_place(point * cloud_turn), face_size).xy;
    float shade = sheet_read(clouds, sheet_place(sunward * cloud_turn), face_size).x;

    vec3 east = normalize(cross(axis, point) + 1e-6);
    vec2 slope = (form.xy * 255.0 - 128.0) / 127.0 * STEEPEST;
    vec3 normal = normalize(point - east * slope.x - cross(point, east) * slope.y);

    float built = saturate((form.w - 0.8 + 0.5 * sqrt(settled)) * 1.7) * ramp(0.0, 0.03, settled);
    vec3 albedo = mix(to_light(paint.rgb), vec3(0.25, 0.24, 0.23), 0.55 * built);
    vec3 sun = sunlight(sun_height);
    // Air carries a little light past the terminator; the bulk of the planet stops the rest.
    float wrap = 0.1 * air_thickness;
    float direct = max(dot(normal, light) + wrap, 0.0) * ramp(-0.06 - wrap, 0.12, sun_height);
    vec3 seen = (albedo * direct + glint(normal, paint.a) * ramp(0.0, 0.2, sun_height)) * sun;
    seen = seen * (1.0 - 0.66 * shade * shade) + albedo * NIGHT_SKY;

    float night = ramp(0.16, -0.1, sun_height);
    vec3 given = incandescence(glow_color.rgb, form.z) * glow_color.a *
                 mix(square(square(glow_color.a) * glow_color.a) * 0.8, 1.0, night);
    given += (LAMPS * (0.1 + 1.7 * built) + built * built * built * 0.6) * built * night *
             ramp(0.0, 0.25, point.z);
    seen += given;

    // A cloud is brighter on the side where there is less of it towards the sun.
    float cloud_sun = max(sun_height + 0.07 + wrap, 0.0) * ramp(-0.2, 0.15, sun_height) *
                      (1.0 + 0.45 * (cloud.x - shade));
    vec3 tops = to_light(cloud_color.rgb * cloud.y) * (sun * cloud_sun + 0.7 * NIGHT_SKY);
    seen = mix(seen, tops + 0.15 * given, cloud.x * sqrt(cloud.x));

    show(mix(seen, air_light(sun_height), air_depth(point)), sphere_cover());
}
