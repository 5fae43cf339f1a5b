#include "content/art.h"

#include "base/hash.h"
#include "base/unicode.h"
#include "content/mods.h"
#include "content/reader.h"
#include "content/svg.h"

#include <png.h>
#include <string.h>
#include <strings.h>

static bool ends_in(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ending) == 0;
}

bool art_is_file_name(const char *path)
{
    return ends_in(path, ".svg") || ends_in(path, ".png");
}

bool art_check_size(const char *path, size_t size, Error *error)
{
    size_t limit = ends_in(path, ".svg") ? SVG_SIZE_LIMIT : PNG_SIZE_LIMIT;
    return size <= limit || FAIL(error, "the file is larger than the limit of {limit} KiB",
                                 with_number("limit", (int64_t)(limit >> 10)));
}

static bool decode_png(Arena *arena, Bytes file, Art *art, Error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, file.data, file.size))
        return FAIL(error, "the file is damaged, or not a PNG ({cause})", {"cause", image.message});
    if (image.width > PNG_SIDE_LIMIT || image.height > PNG_SIDE_LIMIT) {
        png_image_free(&image);
        return FAIL(error,
                    "the picture is {width} by {height} pixels, but may be at most {limit} a side",
                    with_number("width", image.width), with_number("height", image.height),
                    with_number("limit", PNG_SIDE_LIMIT));
    }

    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* as image viewers take it, and not linear */
    size_t size = (size_t)image.width * image.height * 4;
    uint8_t *pixels = ARENA_NEW(arena, uint8_t, size);
    /* Set before the pixels are read, so that a file that then fails counts for its memory. */
    art->bitmap =
        (Bitmap){pixels, (int)image.width, (int)image.height, hash_bytes(0, file.data, file.size)};
    art->aspect = (double)image.width / image.height;
    return png_image_finish_read(&image, NULL, pixels, 0, NULL) ||
           FAIL(error, "the file is damaged ({cause})", {"cause", image.message});
}

bool art_decode(Arena *arena, const char *path, Bytes file, Art *art, Error *error)
{
    *art = (Art){0};
    if (!file.size)
        return FAIL(error, "the file is empty");
    return art_check_size(path, file.size, error) &&
           (ends_in(path, ".svg") ? svg_decode : decode_png)(arena, file, art, error);
}

/* The mod whose line gave the value, which need not be the mod of the object that has it. */
static const char *writer_of(Reader *reader, Source source)
{
    NyanOrigins origins = nyan_origins(reader->view, source.object, source.member, reader->arena);
    const char *name = nyan_object_name(reader->database, origins.items[origins.count - 1].object);
    return arena_substring(reader->arena, name, strcspn(name, "."));
}

static void refuse_missing(Reader *reader, Source source, const char *mod, const char *path)
{
    const Mods *mods = reader->catalogue->mods;
    Suggestion near = {.typed = path};
    EACH(file, mods->art)
        if (mods_path_is_in(file->path, mod))
            suggestion_consider(&near, file->path + strlen(mod) + 1);
        else if (mods_path_is_in(file->path, mods->names.items[0]))
            suggestion_consider(&near, file->path);
    if (near.best)
        READER_FAIL(
            reader, source,
            N_("{member} names \"{path}\", which is not there; did you mean \"{suggestion}\"?"),
            {"path", path}, {"suggestion", near.best});
    else
        READER_FAIL(reader, source,
                    N_("{member} names \"{path}\", which is not in the mod \"{mod}\"; give the "
                       "path from that mod's folder, through no link"),
                    {"path", path}, {"mod", mod});
}

static bool leaves_its_folder(Arena *arena, const char *path)
{
    return path[0] == '/' || strstr(arena_printf(arena, "/%s/", path), "/../");
}

void read_Art(Reader *reader, Source source, Art *out)
{
    *out = (Art){0};
    if (source.value.kind == NYAN_NONE || !reader_expect(reader, source, NYAN_FILE))
        return;
    const Mods *mods = reader->catalogue->mods;
    const char *mod = writer_of(reader, source);
    const char *path = unicode_tidy(reader->arena, source.value.text);
    const ArtFile *file = mods_find_art(mods, arena_printf(reader->arena, "%s/%s", mod, path));
    if (!file && mods_path_is_in(path, mods->names.items[0]))
        file = mods_find_art(mods, path);

    if (!unicode_is_printable(path))
        READER_FAIL(reader, source, N_("{member} holds a control character"));
    else if (leaves_its_folder(reader->arena, path))
        READER_FAIL(reader, source,
                    N_("{member} names \"{path}\", but a mod reads nothing outside itself; copy "
                       "the file into it"),
                    {"path", path});
    else if (!art_is_file_name(path))
        READER_FAIL(reader, source,
                    N_("{member} names \"{path}\", but a picture is a .svg or .png file"),
                    {"path", path});
    else if (!file)
        refuse_missing(reader, source, mod, path);
    else if (file->fault)
        READER_FAIL(reader, source, N_("{member} names \"{path}\", which cannot be used: {cause}"),
                    {"path", path}, {"cause", file->fault});
    else
        *out = file->art;
}
