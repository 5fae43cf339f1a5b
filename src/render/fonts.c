#include "render/fonts.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "render/faces.h"

#include <math.h>
#include <utf8proc.h>

enum {
    MEASURING_EM = 256, /* pixels: so large that rounding is lost when a width is scaled down */
    KNOWN_WIDTHS = 1 << 14,
    LONGEST_PIECE = 512, /* bytes */
};

/* What is drawn in one call: as much as shares a face, or one character if there is tracking. */
typedef struct Piece {
    const char *text;
    int length;
    Face face;
    float x; /* points from the start of the line */
} Piece;

typedef struct KnownWidth {
    uint64_t key;
    float width;
} KnownWidth;

struct Fonts {
    Faces *faces;
    ARRAY(Piece) pieces;
    Text padded;
    KnownWidth widths[KNOWN_WIDTHS];
};

Fonts *fonts_open(Error *error)
{
    Faces *faces = faces_open(error);
    if (!faces)
        return NULL;
    Fonts *fonts = NEW(Fonts, 1);
    fonts->faces = faces;
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    if (!fonts)
        return;
    faces_close(fonts->faces);
    ARRAY_FREE(&fonts->pieces);
    text_free(&fonts->padded);
    free(fonts);
}

/* Returns the bytes taken. A stray byte reads as the replacement character. */
static int decode(const char *text, int length, uint32_t *character)
{
    utf8proc_int32_t decoded;
    int taken = (int)utf8proc_iterate((const utf8proc_uint8_t *)text, length, &decoded);
    *character = taken > 0 ? (uint32_t)decoded : 0xFFFD;
    return MAX(taken, 1);
}

/* SDL2_ttf sizes and places a run by its ink. Spaces on both sides make it go by the advance. */
static const char *pad(Fonts *fonts, const char *text, int length)
{
    text_clear(&fonts->padded);
    text_printf(&fonts->padded, " %.*s ", length, text);
    return text_string(&fonts->padded);
}

static float ems_across(Fonts *fonts, Face face, const char *string)
{
    TTF_Font *font = faces_font(fonts->faces, face, MEASURING_EM);
    int width = 0;
    if (font)
        TTF_SizeUTF8(font, string, &width, NULL);
    return (float)width / MEASURING_EM;
}

static float advance_in_ems(Fonts *fonts, Face face, const char *text, int length)
{
    return ems_across(fonts, face, pad(fonts, text, length)) - ems_across(fonts, face, "  ");
}

static void cut_into_pieces(Fonts *fonts, Font font, const char *text, int length)
{
    fonts->pieces.count = 0;
    for (int at = 0, taken; at < length; at += taken) {
        uint32_t character;
        taken = decode(text + at, length - at, &character);
        Face face = faces_find(fonts->faces, font.face, character);
        Piece *last = fonts->pieces.count ? &fonts->pieces.items[fonts->pieces.count - 1] : NULL;
        bool is_mark = utf8proc_category((utf8proc_int32_t)character) == UTF8PROC_CATEGORY_MN;
        if (last && last->face.rank == face.rank && last->length < LONGEST_PIECE &&
            (font.tracking == 0 || is_mark))
            last->length += taken;
        else
            ARRAY_PUSH(&fonts->pieces, (Piece){text + at, taken, face});
    }
}

/* Leaves the pieces in `fonts`, and returns the width of the line. */
static float lay_out(Fonts *fonts, Font font, const char *text, int length)
{
    cut_into_pieces(fonts, font, text, length);
    float x = 0;
    for (int i = 0; i < fonts->pieces.count; i++) {
        Piece *piece = &fonts->pieces.items[i];
        bool is_last = i + 1 == fonts->pieces.count;
        /* Measured with its neighbour and then without, a piece keeps the kerning between them. */
        int next = !is_last && piece[1].face.rank == piece->face.rank ? piece[1].length : 0;
        float ems = advance_in_ems(fonts, piece->face, piece->text, piece->length + next);
        if (next)
            ems -= advance_in_ems(fonts, piece->face, piece[1].text, next);
        piece->x = x;
        x += ems * font.size + (is_last ? 0 : font.tracking);
    }
    return x;
}

static float measure_width(void *context, Font font, const char *text, int length)
{
    if (length <= 0)
        return 0;
    Fonts *fonts = context;
    uint64_t key = hash_bytes(hash_bytes(0, &font, sizeof font), text, length);
    KnownWidth *known = &fonts->widths[key % KNOWN_WIDTHS];
    if (known->key != key)
        *known = (KnownWidth){key, lay_out(fonts, font, text, length)};
    return known->width;
}

TextMeasure fonts_measure(Fonts *fonts)
{
    return (TextMeasure){measure_width, fonts};
}

/* SDL2_ttf lowers the baseline of a run that has a letter taller than the font's ascent. */
static int baseline_of(TTF_Font *font, const Piece *piece)
{
    int baseline = TTF_FontAscent(font);
    for (int at = 0; at < piece->length;) {
        uint32_t character;
        at += decode(piece->text + at, piece->length - at, &character);
        int top;
        if (TTF_GlyphMetrics32(font, character, NULL, NULL, NULL, &top, NULL) == 0)
            baseline = MAX(baseline, top);
    }
    return baseline;
}

/* Shares each pixel between two columns, so that a piece can start between them. */
static void add_ink(Image *line, const SDL_Surface *ink, float left, int top)
{
    int column = (int)floorf(left);
    float late = left - column;
    for (int y = MAX(0, -top); y < MIN(ink->h, line->height - top); y++) {
        const uint32_t *row = (const void *)((const char *)ink->pixels + (size_t)y * ink->pitch);
        for (int x = MAX(0, -column); x < MIN(ink->w, line->width - column); x++) {
            float cover = (row[x] >> 24) * (1 - late) + (x > 0 ? row[x - 1] >> 24 : 0) * late;
            uint8_t *pixel = image_at(line, column + x, top + y);
            memset(pixel, MIN(pixel[3] + (int)lroundf(cover), 255), 4);
        }
    }
}

static Lettering crop_to_ink(const Lettering *loose)
{
    const Image *image = &loose->image;
    int left = image->width, right = 0, top = image->height, bottom = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (image_at(image, x, y)[3]) {
                left = MIN(left, x), right = MAX(right, x + 1);
                top = MIN(top, y), bottom = y + 1;
            }
        }
    }
    if (left >= right)
        return (Lettering){0};
    Image cropped = image_new(right - left, bottom - top);
    for (int y = top; y < bottom; y++)
        memcpy(image_at(&cropped, 0, y - top), image_at(image, left, y), (size_t)cropped.width * 4);
    return (Lettering){cropped, loose->left + left, loose->top + top};
}

Lettering fonts_set(Fonts *fonts, Font font, float scale, const char *text, int max_width)
{
    float width = lay_out(fonts, font, text, (int)strlen(text)) * scale;
    float em = font.size * scale;
    int margin = (int)ceilf(em / 2) + 1;
    Lettering line = {image_new(CLAMP((int)width + 2 * margin, 1, max_width), 4 * margin), -margin,
                      -3 * margin};

    EACH(piece, fonts->pieces) {
        float left = piece->x * scale + margin - ems_across(fonts, piece->face, " ") * em;
        TTF_Font *sized = faces_font(fonts->faces, piece->face, em);
        if (!sized || left > line.image.width)
            continue;
        SDL_Surface *ink = TTF_RenderUTF8_Blended(sized, pad(fonts, piece->text, piece->length),
                                                  (SDL_Color){255, 255, 255, 255});
        if (!ink)
            continue;
        /* Whole pixels are sharper, but would make tracked letters unevenly spaced. */
        add_ink(&line.image, ink, font.tracking == 0 ? roundf(left) : left,
                -line.top - baseline_of(sized, piece));
        SDL_FreeSurface(ink);
    }
    Lettering cropped = crop_to_ink(&line);
    image_free(&line.image);
    return cropped;
}
