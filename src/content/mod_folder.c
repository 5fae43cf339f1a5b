#include "content/mod_folder.h"

#include "base/unicode.h"
#include "content/mod_name.h"
#include "nyan/outline.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* The first two keep a search short if it is given a whole disk. */
enum { MOST_WRAPPERS = 5, MOST_VISITS = 4096, MOST_NAMED = 4, LARGEST_SAMPLE = 1 << 20 };

const char *mod_folder_manifest(Arena *arena, const char *folder)
{
    const char *usual = arena_printf(arena, "%s/mod.nyan", folder);
    if (file_exists(usual))
        return usual;
    EACH(entry, folder_list(arena, folder)) {
        const char *stem = mod_name_of_source(arena, file_name(*entry));
        if (stem && strcasecmp(stem, "mod") == 0)
            return *entry;
    }
    return NULL;
}

bool mod_folder_is_among(const char *folder, Paths folders)
{
    EACH(each, folders)
        if (strcmp(*each, folder) == 0)
            return true;
    return false;
}

const char *mod_folder_key(Arena *arena, const char *folder)
{
    return mod_key_for(arena, file_name(file_resolve(arena, folder)));
}

/* Files that were meant as nyan */

static bool reads_as_nyan(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !status.st_size)
        return false;
    Arena scratch = {0};
    NyanFile file = {.shown = path};
    NyanOutline outline;
    Error ignored;
    bool reads = file_read(&scratch, path, LARGEST_SAMPLE, &file.text, &ignored) &&
                 nyan_outline(file, &scratch, &outline, &ignored) && outline.count;
    arena_free(&scratch);
    return reads;
}

/* Not "x.nyan.bak" or "x.nyan~", which were put aside on purpose. */
bool mod_file_is_misnamed(const char *path)
{
    static const char *const documents[] = {".nyan.rtf", ".nyan.doc", ".nyan.odt", ".nyan.htm"};
    const char *name = file_name(path), *dot = strrchr(name, '.');
    if (!dot || strcasecmp(dot, ".txt") == 0 || strcasecmp(dot, ".py") == 0)
        return reads_as_nyan(path);
    for (int i = 0; i < COUNT_OF(documents); i++)
        if (strstr(name, documents[i]))
            return true;
    Suggestion near = {.typed = dot + 1};
    suggestion_consider(&near, "nyan");
    return near.best && mod_name_is_plain(near.typed);
}

static bool is_meant_as_source(Arena *arena, const char *path)
{
    return mod_name_of_source(arena, file_name(path)) || mod_file_is_misnamed(path);
}

/* "mod.txt" or "Mod (1).nyan", but not "modules.nyan". */
static bool is_like_manifest(const char *path)
{
    const char *name = file_name(path);
    return strncasecmp(name, "mod", strlen("mod")) == 0 &&
           !isalpha((unsigned char)name[strlen("mod")]);
}

/* Of the files in a folder that are meant as nyan, the one most like a manifest; or NULL. */
static const char *likeliest_source(Arena *arena, const char *folder)
{
    const char *likeliest = NULL;
    EACH(entry, folder_list(arena, folder))
        if ((!likeliest || is_like_manifest(*entry)) && is_meant_as_source(arena, *entry))
            likeliest = *entry;
    return likeliest;
}

/* Mods, and what was meant as one */

typedef struct Found {
    ARRAY(const char *) paths;
    int visits;
} Found;

/* Returns how many of those that it adds are mods. */
static int gather(Found *found, Arena *arena, const char *path, int wrappers)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISDIR(status.st_mode)) {
        if (mod_name_of_archive(arena, file_name(path)) || is_meant_as_source(arena, path))
            ARRAY_PUSH(&found->paths, path);
        return 0;
    }
    Paths entries;
    Error ignored;
    bool is_mod = mod_folder_manifest(arena, path);
    if (is_mod || !folder_read(arena, path, &entries, &ignored)) {
        ARRAY_PUSH(&found->paths, path);
        return is_mod;
    }

    int start = found->paths.count, mods = 0;
    EACH(entry, entries)
        if (wrappers < MOST_WRAPPERS && found->visits++ < MOST_VISITS)
            mods += gather(found, arena, *entry, wrappers + 1);
    /* Parts of a mod that lacks its manifest are told of once, as that mod. */
    if (!mods && likeliest_source(arena, path)) {
        found->paths.count = start;
        ARRAY_PUSH(&found->paths, path);
    }
    return mods;
}

Paths mod_folder_candidates(Arena *arena, const char *path)
{
    Found found = {0};
    gather(&found, arena, path, 0);
    Paths kept = {
        arena_copy(arena, found.paths.items, sizeof *found.paths.items * (size_t)found.paths.count),
        found.paths.count};
    ARRAY_FREE(&found.paths);
    return kept;
}

static bool refuse_file(Arena *arena, const char *path, Error *error)
{
    if (mod_name_of_archive(arena, file_name(path)))
        return FAIL(error, "{path} is an archive; unpack it, and use the folder instead",
                    {"path", path});
    return FAIL(error,
                "{path} is a file, but a mod is a folder with a mod.nyan in it; move the mod's "
                "files into a folder of their own",
                {"path", path});
}

static bool refuse_folder(Arena *arena, const char *folder, Error *error)
{
    Paths entries;
    if (!folder_read(arena, folder, &entries, error))
        return false;
    const char *source = likeliest_source(arena, folder);
    if (source && is_like_manifest(source))
        return FAIL(error, "{folder} has no mod.nyan; save {file} as plain text, and call it that",
                    {"folder", folder}, {"file", file_name(source)});
    if (source)
        return FAIL(error, "{folder} has no mod.nyan; add one, such as fealty-cli mod new writes",
                    {"folder", folder});
    return FAIL(error, "{folder} is not a mod: a mod is a folder with a mod.nyan in it",
                {"folder", folder});
}

static bool refuse(Arena *arena, const char *path, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return FAIL(error, "cannot read the mod {path}: {cause}", {"path", path},
                    {"cause", strerror(errno)});
    return (S_ISDIR(status.st_mode) ? refuse_folder : refuse_file)(arena, path, error);
}

/* A folder with nyan files of its own is no mere wrapper, whatever lies below it. */
static const char *unwrap(Arena *arena, const char *folder, Error *error)
{
    Paths below =
        likeliest_source(arena, folder) ? (Paths){0} : mod_folder_candidates(arena, folder);
    const char *last = NULL, *names = "";
    int count = 0;
    EACH(candidate, below) {
        if (!mod_folder_manifest(arena, *candidate))
            continue;
        last = *candidate;
        if (count++ < MOST_NAMED)
            names = arena_printf(arena, "%s\n  %s", names, last);
    }
    if (count > 1)
        FAIL(error,
             PLURAL("{folder} holds {count} mod; name the one that you want, such as:{list}",
                    "{folder} holds {count} mods; name the one that you want, such as:{list}"),
             {"folder", folder}, with_count(count), {"list", names});
    else if (!count)
        refuse(arena, below.count ? below.items[0] : folder, error);
    return count == 1 ? last : NULL;
}

const char *mod_folder_find(Arena *arena, const char *path, Error *error)
{
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    path = arena_substring(arena, path, length);
    return mod_folder_manifest(arena, path) ? path : unwrap(arena, path, error);
}
