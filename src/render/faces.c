#include "render/faces.h"

#include "base/memory.h"

#include <fontconfig/fontconfig.h>
#include <math.h>

enum { OPEN_FONTS = 48, STEPS_PER_PIXEL = 4, POINTS_PER_INCH = 72 };

typedef struct OpenFont {
    TTF_Font *font;
    Face face;
    int steps;
    uint64_t last_used;
} OpenFont;

struct Faces {
    FcConfig *config;
    FcFontSet *ranked[TYPEFACE_COUNT];
    OpenFont open[OPEN_FONTS];
    uint64_t clock;
};

/* Each family goes by two names, according to which release of it is installed. */
static const char *const patterns[TYPEFACE_COUNT] = {
    [TYPEFACE_BODY] = VERBATIM("Inter,Inter Variable,sans\\-serif:regular:scalable=true"),
    [TYPEFACE_STRONG] = VERBATIM("Inter,Inter Variable,sans\\-serif:semibold:scalable=true"),
    [TYPEFACE_DISPLAY] = VERBATIM("EB Garamond 12,EB Garamond,serif:regular:scalable=true"),
    [TYPEFACE_SPEECH] = VERBATIM("EB Garamond 12,EB Garamond,serif:italic:scalable=true"),
};

static FcFontSet *rank_fonts(FcConfig *config, const char *name)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)name);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcFontSet *ranked = FcFontSort(config, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    return ranked;
}

Faces *faces_open(Error *error)
{
    if (TTF_Init() != 0) {
        FAIL(error, "Cannot start SDL2_ttf: {cause}", {"cause", TTF_GetError()});
        return NULL;
    }
    Faces *faces = NEW(Faces, 1);
    faces->config = FcInitLoadConfigAndFonts();
    for (Typeface typeface = 0; typeface < TYPEFACE_COUNT; typeface++) {
        FcFontSet *ranked = faces->ranked[typeface] = rank_fonts(faces->config, patterns[typeface]);
        if (!ranked || ranked->nfont == 0 || !faces_font(faces, (Face){typeface, 0}, 14)) {
            FAIL(error, "No usable font was found. Install Inter and EB Garamond.");
            faces_close(faces);
            return NULL;
        }
    }
    return faces;
}

void faces_close(Faces *faces)
{
    for (int i = 0; i < OPEN_FONTS; i++)
        TTF_CloseFont(faces->open[i].font);
    for (int i = 0; i < TYPEFACE_COUNT; i++)
        if (faces->ranked[i])
            FcFontSetDestroy(faces->ranked[i]);
    if (faces->config)
        FcConfigDestroy(faces->config);
    free(faces);
    TTF_Quit();
}

Face faces_find(const Faces *faces, Typeface typeface, uint32_t character)
{
    const FcFontSet *ranked = faces->ranked[typeface];
    for (int rank = 0; rank < ranked->nfont; rank++) {
        FcCharSet *characters;
        if (FcPatternGetCharSet(ranked->fonts[rank], FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character))
            return (Face){typeface, rank};
    }
    return (Face){typeface, 0};
}

static TTF_Font *open_font(const FcPattern *pattern, int steps)
{
    FcChar8 *path;
    int index = 0;
    if (FcPatternGetString(pattern, FC_FILE, 0, &path) != FcResultMatch)
        return NULL;
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);

    /* SDL2_ttf takes whole points, so a low resolution is the way to a fraction of a pixel. */
    const unsigned dpi = POINTS_PER_INCH / STEPS_PER_PIXEL;
    TTF_Font *font = TTF_OpenFontIndexDPI((const char *)path, steps, index, dpi, dpi);
    /* Hinting only the heights keeps advances in proportion to the size. */
    if (font)
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    return font;
}

TTF_Font *faces_font(Faces *faces, Face face, float pixels)
{
    int steps = (int)lroundf(fmaxf(pixels, 1) * STEPS_PER_PIXEL);
    OpenFont *stalest = &faces->open[0];
    for (OpenFont *open = faces->open; open < faces->open + OPEN_FONTS; open++) {
        if (open->steps == steps && open->face.typeface == face.typeface &&
            open->face.rank == face.rank) {
            open->last_used = ++faces->clock;
            return open->font;
        }
        if (open->last_used < stalest->last_used)
            stalest = open;
    }
    TTF_CloseFont(stalest->font);
    TTF_Font *font = open_font(faces->ranked[face.typeface]->fonts[face.rank], steps);
    *stalest = (OpenFont){font, face, steps, ++faces->clock};
    return font;
}
