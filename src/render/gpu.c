#include "render/gpu.h"

#include <math.h>

enum { GRAIN_SIDE = 256 };

static void describe_attribute(GLuint location, int floats, size_t offset)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void *)offset);
}

static void bake_grain(Gpu *gpu)
{
    target_fit(&gpu->grain, GL_RGBA8, GRAIN_SIDE, GRAIN_SIDE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    gpu_draw_to(gpu->grain.framebuffer, GRAIN_SIDE, GRAIN_SIDE);
    gpu_use(gpu, PROGRAM_GRAIN);
    gpu_cover(gpu, (Rect){0, 0, GRAIN_SIDE, GRAIN_SIDE});
}

bool gpu_create(Gpu *gpu, const char *shader_folder, Error *error)
{
    glGenVertexArrays(1, &gpu->vertex_array);
    glBindVertexArray(gpu->vertex_array);
    glGenBuffers(1, &gpu->vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, gpu->vertex_buffer);
    describe_attribute(0, 2, offsetof(Vertex, position));
    describe_attribute(1, 4, offsetof(Vertex, color));
    describe_attribute(2, 4, offsetof(Vertex, shape));
    describe_attribute(3, 4, offsetof(Vertex, style));
    describe_attribute(4, 4, offsetof(Vertex, extra));

    for (Program program = 0; program < PROGRAM_COUNT; program++) {
        gpu->programs[program] = program_load(program, shader_folder, error);
        if (!gpu->programs[program])
            return false;
    }
    bake_grain(gpu);
    return true;
}

void gpu_destroy(Gpu *gpu)
{
    target_destroy(&gpu->grain);
    glUseProgram(0);
    for (Program program = 0; program < PROGRAM_COUNT; program++)
        glDeleteProgram(gpu->programs[program]);
    glDeleteBuffers(1, &gpu->vertex_buffer);
    glDeleteVertexArrays(1, &gpu->vertex_array);
    ARRAY_FREE(&gpu->vertices);
}

void gpu_draw_to(GLuint framebuffer, int width, int height)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
    glDisable(GL_BLEND);
}

void gpu_draw_to_frame(const Gpu *gpu)
{
    gpu_draw_to(gpu->frame_buffer, gpu->width, gpu->height);
    gpu_blend();
}

void gpu_blend(void)
{
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

Point gpu_pixel(const Gpu *gpu, Point point)
{
    return (Point){point.x * gpu->scale, point.y * gpu->scale};
}

Eye gpu_eye(const Gpu *gpu, Eye eye)
{
    return (Eye){eye.position, eye.turn, gpu_pixel(gpu, eye.centre), eye.focal * gpu->scale};
}

void gpu_use(const Gpu *gpu, Program program)
{
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glUseProgram(gpu->programs[program]);
    uniform_vec2("viewport", viewport[2], viewport[3]);
}

void gpu_quad(Gpu *gpu, const Point corners[4], const Vertex *vertex)
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    ARRAY_RESERVE(&gpu->vertices, gpu->vertices.count + COUNT_OF(order));
    for (int i = 0; i < COUNT_OF(order); i++) {
        Vertex *added = &gpu->vertices.items[gpu->vertices.count++];
        *added = *vertex;
        added->position = corners[order[i]];
    }
}

void gpu_rect(Gpu *gpu, Rect rect, const Vertex *vertex)
{
    float right = rect.x + rect.width, bottom = rect.y + rect.height;
    gpu_quad(gpu, (Point[]){{rect.x, rect.y}, {right, rect.y}, {right, bottom}, {rect.x, bottom}},
             vertex);
}

void gpu_square(Gpu *gpu, Point centre, float half_side, const Vertex *vertex)
{
    gpu_rect(gpu, (Rect){centre.x - half_side, centre.y - half_side, 2 * half_side, 2 * half_side},
             vertex);
}

void gpu_stroke(Gpu *gpu, Point from, Point to, float half_width, const Vertex *vertex)
{
    float share = half_width / fmaxf(hypotf(to.x - from.x, to.y - from.y), 1e-6f);
    Point side = {(from.y - to.y) * share, (to.x - from.x) * share};
    const Point corners[] = {{from.x + side.x, from.y + side.y},
                             {to.x + side.x, to.y + side.y},
                             {to.x - side.x, to.y - side.y},
                             {from.x - side.x, from.y - side.y}};
    gpu_quad(gpu, corners, vertex);
}

/* The band between an ellipse with these two half axes and a copy that is `hole` times as large. */
static void queue_band(Gpu *gpu, Point centre, Point first, Point second, float hole)
{
    /* A software rasteriser shades the pixels along an edge twice, so a disc has few spokes. */
    const int sides = hole > 0.7f ? 32 : 12;
    const float step = 2 * (float)M_PI / sides, outer = 1 / cosf(step / 2);
    for (int side = 0; side < sides; side++) {
        Point corners[4];
        for (int i = 0; i < COUNT_OF(corners); i++) {
            int spoke = (side + i / 2) % sides;
            float size = i % 3 ? outer : hole;
            float along = size * cosf(spoke * step), aside = size * sinf(spoke * step);
            corners[i] = (Point){centre.x + along * first.x + aside * second.x,
                                 centre.y + along * first.y + aside * second.y};
        }
        gpu_quad(gpu, corners, &(Vertex){0});
    }
}

void gpu_ring(Gpu *gpu, Point centre, float inner, float outer)
{
    queue_band(gpu, centre, (Point){outer, 0}, (Point){0, outer}, inner / outer);
}

void gpu_ellipse(Gpu *gpu, Point centre, vec3s pole, float radius, float least)
{
    float lean = atan2f(pole.x, pole.y), narrow = fmaxf(radius * fabsf(pole.z), least);
    queue_band(gpu, centre, (Point){radius * cosf(lean), radius * sinf(lean)},
               (Point){narrow * sinf(lean), -narrow * cosf(lean)}, 0);
}

static void flush_as(Gpu *gpu, GLenum primitive)
{
    if (gpu->vertices.count == 0)
        return;
    glBindVertexArray(gpu->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, gpu->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(Vertex) * gpu->vertices.count,
                 gpu->vertices.items, GL_STREAM_DRAW);
    glDrawArrays(primitive, 0, gpu->vertices.count);
    gpu->vertices.count = 0;
}

void gpu_flush(Gpu *gpu)
{
    flush_as(gpu, GL_TRIANGLES);
}

void gpu_flush_dots(Gpu *gpu)
{
    glEnable(GL_PROGRAM_POINT_SIZE);
    flush_as(gpu, GL_POINTS);
    glDisable(GL_PROGRAM_POINT_SIZE);
}

void gpu_cover(Gpu *gpu, Rect rect)
{
    gpu_rect(gpu, rect, &(Vertex){0});
    gpu_flush(gpu);
}

void gpu_blot(Gpu *gpu, Rect rect, const Vertex *vertex)
{
    /* A tile is dropped only if one unblended triangle covers it, so a large one is cut to size. */
    glDisable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    glScissor((int)rect.x, gpu->height - (int)(rect.y + rect.height), (int)rect.width,
              (int)rect.height);
    float right = rect.x + 2 * rect.width, bottom = rect.y + 2 * rect.height;
    const Point corners[] = {{rect.x, rect.y}, {right, rect.y}, {rect.x, bottom}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        ARRAY_PUSH(&gpu->vertices, *vertex);
        gpu->vertices.items[i].position = corners[i];
    }
    gpu_use(gpu, PROGRAM_FILL);
    gpu_flush(gpu);
    glDisable(GL_SCISSOR_TEST);
    gpu_blend();
}

GLuint texture_new(GLenum format, int width, int height, GLenum filter)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, (GLint)filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, (GLint)filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

bool target_fit(Target *target, GLenum format, int width, int height)
{
    if (target->width == width && target->height == height)
        return false;
    target_destroy(target);
    *target = (Target){0, texture_new(format, width, height, GL_LINEAR), width, height,
                       (size_t)width * height * (format == GL_RGBA16 ? 8 : 4)};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
    return true;
}

void target_destroy(Target *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    *target = (Target){0};
}

void color_unpack(Color color, float unpacked[4])
{
    unpacked[3] = (color & 0xFF) / 255.0f;
    for (int channel = 0; channel < 3; channel++)
        unpacked[channel] = (color >> (24 - 8 * channel) & 0xFF) / 255.0f * unpacked[3];
}
