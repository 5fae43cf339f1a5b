/* Shader programs, read from files, and their uniforms. */
#pragma once

#include "base/error.h"

#include <epoxy/gl.h>

/* X(constant, vertex shader, fragment shader) */
#define PROGRAMS(X)                    \
    X(PROGRAM_PAINT, "paint", "paint") \
    X(PROGRAM_FILL, "paint", "fill")

#define PROGRAM_CONSTANT(constant, vertex, fragment) constant,
typedef enum Program { PROGRAMS(PROGRAM_CONSTANT) PROGRAM_COUNT } Program;

/* Builds NAME.vert and NAME.frag from the folder, with each `#include "file"` line replaced by
 * that file, once. Returns 0 on failure. */
GLuint program_load(Program program, const char *folder, Error *error);

/* These set a uniform of the program in use, and do nothing if it has none of that name. */
void uniform_int(const char *name, int value);
void uniform_float(const char *name, float value);
void uniform_vec2(const char *name, float x, float y);
void uniform_vec3(const char *name, const float *values, int count);
void uniform_vec4(const char *name, const float *values, int count);
void uniform_mat3(const char *name, const float *columns);
void uniform_texture(const char *name, int unit, GLenum target, GLuint texture);
