#include "render/image.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/art.h"

#include <SDL_image.h>
#include <assert.h>
#include <librsvg/rsvg.h>

/* Bytes from which a picture takes too long to make within a frame. */
enum { LONG_SVG = 20000 };

Image image_new(int width, int height)
{
    return (Image){NEW(uint8_t, (size_t)width * height * 4), width, height};
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

uint8_t *image_at(const Image *image, int x, int y)
{
    assert(x >= 0 && x < image->width && y >= 0 && y < image->height);
    return image->pixels + ((size_t)y * image->width + x) * 4;
}

Color image_color(const Image *image, int x, int y)
{
    const uint8_t *pixel = image_at(image, x, y);
    return (Color)pixel[0] << 24 | (Color)pixel[1] << 16 | (Color)pixel[2] << 8 | pixel[3];
}

static SDL_Surface *surface_over(const Image *image)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 32,
                                              image->width * 4, SDL_PIXELFORMAT_RGBA32);
}

static void premultiply(uint8_t *pixel, int count)
{
    for (; count > 0; count--, pixel += 4)
        for (int channel = 0; channel < 3; channel++)
            pixel[channel] = (pixel[channel] * pixel[3] + 127) / 255;
}

/* Of its view box, or else as its width and height give it. */
static RsvgRectangle extent_of(RsvgHandle *document)
{
    gboolean has_box;
    RsvgRectangle box = {0};
    rsvg_handle_get_intrinsic_dimensions(document, NULL, NULL, NULL, NULL, &has_box, &box);
    if (!has_box)
        rsvg_handle_get_intrinsic_size_in_pixels(document, &box.width, &box.height);
    return (RsvgRectangle){0, 0, box.width, box.height};
}

Image image_from_svg(const char *svg, int width, int height)
{
    /* With no base address, librsvg opens no other file. */
    RsvgHandle *document = rsvg_handle_new_from_data((const guint8 *)svg, strlen(svg), NULL);
    if (!document)
        return (Image){0};
    RsvgRectangle extent = extent_of(document);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *context = cairo_create(surface);
    cairo_scale(context, width / extent.width, height / extent.height);

    Image image = {0};
    if (rsvg_handle_render_document(document, context, &extent, NULL)) {
        image = image_new(width, height);
        cairo_surface_flush(surface);
        SDL_ConvertPixels(width, height, SDL_PIXELFORMAT_ARGB8888,
                          cairo_image_surface_get_data(surface),
                          cairo_image_surface_get_stride(surface), SDL_PIXELFORMAT_RGBA32,
                          image.pixels, width * 4);
    }
    cairo_destroy(context);
    cairo_surface_destroy(surface);
    g_object_unref(document);
    return image;
}

bool image_svg_is_slow(const char *svg)
{
    return strlen(svg) > LONG_SVG || strncmp(svg, SVG_SLOW_MARK, strlen(SVG_SLOW_MARK)) == 0;
}

Image image_from_bitmap(Bitmap bitmap, int width, int height)
{
    Image image = image_new(bitmap.width, bitmap.height);
    memcpy(image.pixels, bitmap.pixels, (size_t)bitmap.width * bitmap.height * 4);
    premultiply(image.pixels, bitmap.width * bitmap.height);

    /* No step more than halves a side, or the filter would pass over pixels. */
    while (image.width != width || image.height != height) {
        Image next =
            image_new(MAX(width, (image.width + 1) / 2), MAX(height, (image.height + 1) / 2));
        SDL_Surface *from = surface_over(&image), *to = surface_over(&next);
        SDL_SoftStretchLinear(from, NULL, to, NULL);
        SDL_FreeSurface(from);
        SDL_FreeSurface(to);
        image_free(&image);
        image = next;
    }
    return image;
}

static size_t append_encoded(SDL_RWops *stream, const void *bytes, size_t size, size_t count)
{
    text_append_bytes(stream->hidden.unknown.data1, bytes, size * count);
    return count;
}

static Sint64 encoded_length(SDL_RWops *stream, Sint64 offset, int whence)
{
    const Text *encoded = stream->hidden.unknown.data1;
    return offset == 0 && whence != RW_SEEK_SET ? encoded->length : -1;
}

bool image_encode_png(const Image *image, Text *encoded)
{
    SDL_RWops stream = {
        .write = append_encoded, .seek = encoded_length, .hidden.unknown.data1 = encoded};
    SDL_Surface *surface = surface_over(image);
    bool done = surface && IMG_SavePNG_RW(surface, &stream, 0) == 0;
    SDL_FreeSurface(surface);
    return done;
}

bool image_write_png(const Image *image, const char *path, Error *error)
{
    /* IMG_SavePNG() reports success on a full disk. */
    Text encoded = {0};
    bool written = image_encode_png(image, &encoded)
                       ? file_replace(path, (Bytes){encoded.bytes, encoded.length}, error)
                       : FAIL(error, "{path}: cannot encode the picture: {cause}", {"path", path},
                              {"cause", SDL_GetError()});
    text_free(&encoded);
    return written;
}
