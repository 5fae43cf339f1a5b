#include "render/program.h"

#include "base/array.h"
#include "base/file.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { LARGEST_SHADER = 1 << 20 };

/* glslangValidator needs this line to follow includes, and drivers refuse it. */
static const char include_extension[] = "#extension GL_GOOGLE_include_directive";

#define PROGRAM_FILES(constant, name) name ".frag",
static const char *const files[PROGRAM_COUNT] = {PROGRAMS(PROGRAM_FILES)};

typedef struct Source {
    const char *folder;
    Arena arena;
    Text text;
    ARRAY(const char *) names; /* by the number that the driver's messages give each file */
} Source;

static bool source_include(Source *source, const char *name, Error *error)
{
    EACH(included, source->names)
        if (strcmp(*included, name) == 0)
            return true;
    int file_number = source->names.count;
    ARRAY_PUSH(&source->names, arena_string(&source->arena, name));

    Bytes bytes;
    const char *path = arena_printf(&source->arena, "%s/%s", source->folder, name);
    if (!file_read(&source->arena, path, LARGEST_SHADER, &bytes, error))
        return false;
    if (file_number > 0)
        text_printf(&source->text, "#line 1 %d\n", file_number);

    const char *line = bytes.data;
    for (int line_number = 1; *line; line_number++) {
        size_t length = strcspn(line, "\n");
        char wanted[64];
        if (sscanf(line, "#include \"%63[^\"\n]\"", wanted) == 1) {
            if (!source_include(source, wanted, error))
                return false;
            text_printf(&source->text, VERBATIM("#line %d %d\n"), line_number + 1, file_number);
        } else if (strncmp(line, include_extension, strlen(include_extension)) == 0) {
            text_append(&source->text, "\n");
        } else {
            text_printf(&source->text, "%.*s\n", (int)length, line);
        }
        line += length + (line[length] == '\n');
    }
    return true;
}

static void explain_refusal(GLuint shader, const Source *source, Error *error)
{
    Text names = {0};
    for (int i = 0; i < source->names.count; i++)
        text_printf(&names, "%d: %s/%s\n", i, source->folder, source->names.items[i]);
    glGetShaderInfoLog(shader, sizeof error->message, NULL, error->message);
    FAIL(error,
         "A shader does not compile. The driver's message numbers these files:\n{files}{cause}",
         {"files", text_string(&names)}, {"cause", error->message});
    text_free(&names);
}

static bool attach_compiled(GLuint program, GLenum stage, const Source *source, Error *error)
{
    const char *text = text_string(&source->text);
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled)
        explain_refusal(shader, source, error);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

static bool attach(GLuint program, GLenum stage, const char *folder, const char *name, Error *error)
{
    Source source = {.folder = folder};
    bool attached =
        source_include(&source, name, error) && attach_compiled(program, stage, &source, error);
    ARRAY_FREE(&source.names);
    text_free(&source.text);
    arena_free(&source.arena);
    return attached;
}

GLuint program_load(Program program, const char *folder, Error *error)
{
    const char *vertex = "pixels.vert", *fragment = files[program];
    GLuint handle = glCreateProgram();
    if (attach(handle, GL_VERTEX_SHADER, folder, vertex, error) &&
        attach(handle, GL_FRAGMENT_SHADER, folder, fragment, error)) {
        glLinkProgram(handle);
        GLint linked;
        glGetProgramiv(handle, GL_LINK_STATUS, &linked);
        if (linked)
            return handle;
        glGetProgramInfoLog(handle, sizeof error->message, NULL, error->message);
        FAIL(error, "{folder}: {vertex} and {fragment} do not link: {cause}", {"folder", folder},
             {"vertex", vertex}, {"fragment", fragment}, {"cause", error->message});
    }
    glDeleteProgram(handle);
    return 0;
}

static GLint location_of(const char *name)
{
    GLint program;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    return glGetUniformLocation(program, name);
}

void uniform_int(const char *name, int value)
{
    glUniform1i(location_of(name), value);
}

void uniform_float(const char *name, float value)
{
    glUniform1f(location_of(name), value);
}

void uniform_floats(const char *name, const float *values, int count)
{
    glUniform1fv(location_of(name), count, values);
}

void uniform_color(const char *name, Color color)
{
    glUniform4f(location_of(name), (color >> 24) / 255.0f, (color >> 16 & 0xFF) / 255.0f,
                (color >> 8 & 0xFF) / 255.0f, (color & 0xFF) / 255.0f);
}

void uniform_vec2(const char *name, float x, float y)
{
    glUniform2f(location_of(name), x, y);
}

void uniform_vec3(const char *name, const float *values, int count)
{
    glUniform3fv(location_of(name), count, values);
}

void uniform_vec4(const char *name, const float *values, int count)
{
    glUniform4fv(location_of(name), count, values);
}

void uniform_mat3(const char *name, const float *columns)
{
    glUniformMatrix3fv(location_of(name), 1, GL_FALSE, columns);
}

void uniform_texture(const char *name, int unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
    uniform_int(name, unit);
}
