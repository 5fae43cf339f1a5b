/* Shader programs, read from files, and their uniforms. */
#pragma once

#include "base/error.h"
#include "ui/draw.h"

#include <epoxy/gl.h>

/* X(constant, the name of its fragment shader) */
#define PROGRAMS(X)                           \
    X(PROGRAM_PAINT, "paint")                 \
    X(PROGRAM_SPRITE, "sprite")               \
    X(PROGRAM_FILL, "fill")                   \
    X(PROGRAM_COPY, "copy")                   \
    X(PROGRAM_ENLARGE, "enlarge")             \
    X(PROGRAM_GRAIN, "bake_grain")            \
    X(PROGRAM_CHART, "bake_chart")            \
    X(PROGRAM_GALAXY, "galaxy")               \
    X(PROGRAM_SKY, "sky")                     \
    X(PROGRAM_SKY_STAR, "sky_star")           \
    X(PROGRAM_SUN, "sun")                     \
    X(PROGRAM_SUN_CORONA, "sun_corona")       \
    X(PROGRAM_SUN_FLARES, "sun_flares")       \
    X(PROGRAM_SUN_NEBULA, "sun_nebula")       \
    X(PROGRAM_SUN_DISC, "sun_disc")           \
    X(PROGRAM_SUN_BEAMS, "sun_beams")         \
    X(PROGRAM_CONTINENTS, "bake_continents")  \
    X(PROGRAM_DUNES, "bake_dunes")            \
    X(PROGRAM_CRATERS, "bake_craters")        \
    X(PROGRAM_OVERCAST, "bake_overcast")      \
    X(PROGRAM_GLACIERS, "bake_glaciers")      \
    X(PROGRAM_MOLTEN, "bake_molten")          \
    X(PROGRAM_BANDS, "bake_bands")            \
    X(PROGRAM_STREETS, "bake_streets")        \
    X(PROGRAM_RELIEF, "bake_relief")          \
    X(PROGRAM_CLOUDS, "bake_clouds")          \
    X(PROGRAM_SETTLEMENT, "bake_settlement")  \
    X(PROGRAM_SURFACE, "surface")             \
    X(PROGRAM_SURFACE_CLEAR, "surface_clear") \
    X(PROGRAM_SURFACE_HOT, "surface_hot")     \
    X(PROGRAM_SURFACE_PLAIN, "surface_plain") \
    X(PROGRAM_HALO, "halo")                   \
    X(PROGRAM_VEIL, "veil")                   \
    X(PROGRAM_MOON, "moon")                   \
    X(PROGRAM_RINGS, "rings")                 \
    X(PROGRAM_DUST, "dust")                   \
    X(PROGRAM_ROCK, "rock")                   \
    X(PROGRAM_TERRITORY, "territory")         \
    X(PROGRAM_MURK, "murk")                   \
    X(PROGRAM_STREAK, "streak")               \
    X(PROGRAM_BADGE, "badge")                 \
    X(PROGRAM_LANE, "lane")                   \
    X(PROGRAM_ROUTE, "route")                 \
    X(PROGRAM_STAR, "star")                   \
    X(PROGRAM_MARK, "mark")

#define PROGRAM_CONSTANT(constant, name) constant,
typedef enum Program { PROGRAMS(PROGRAM_CONSTANT) PROGRAM_COUNT } Program;

/* Builds pixels.vert and NAME.frag from the folder, with each `#include "file"` line replaced by
 * that file, once. Returns 0 on failure. */
GLuint program_load(Program program, const char *folder, Error *error);

/* These set a uniform of the program in use, and do nothing if it has none of that name. */
void uniform_int(const char *name, int value);
void uniform_float(const char *name, float value);
void uniform_floats(const char *name, const float *values, int count);
void uniform_vec2(const char *name, float x, float y);
void uniform_vec3(const char *name, const float *values, int count);
void uniform_vec4(const char *name, const float *values, int count);
void uniform_mat3(const char *name, const float *columns);
void uniform_texture(const char *name, int unit, GLuint texture);

/* As a vec4 in sRGB, not premultiplied. */
void uniform_color(const char *name, Color color);
