#include "content/library.h"

#include "base/memory.h"
#include "content/freeze.h"

struct Library {
    Mods mods;
    NyanDatabase *database;
    NyanView *modded;
    Catalogue catalogue;
    Content content;
    Content *views; /* by tradition */
    Arena arena;
};

static Reader reader_of(Library *library, const NyanView *view, Error *error)
{
    return (Reader){library->database, view, &library->catalogue, &library->arena, error};
}

static bool apply_all(NyanView *view, Patches patches, Error *error)
{
    EACH(patch, patches)
        if (!nyan_apply(view, *patch, error))
            return false;
    return true;
}

static bool load(Library *library, Error *error)
{
    NyanProblems problems = {0};
    library->database = nyan_load(library->mods.files.items, library->mods.files.count, &problems);
    if (library->database)
        library->modded = nyan_view_new(library->database);
    else
        nyan_problems_to_error(&problems, error);
    nyan_problems_free(&problems);
    return library->database;
}

static bool apply_mods(Library *library, Error *error)
{
    EACH(name, library->mods.names) {
        NyanObject mod =
            nyan_find(library->database, arena_printf(&library->arena, "%s.mod.Mod", *name));
        if (!mod)
            return error_set(
                error, "%s/mod.nyan:1:1: this file needs an object `Mod(base.kinds.Mod)`", *name);
        Reader reader = reader_of(library, library->modded, error);
        Patches patches = content_read_mod(&reader, mod);
        if (reader.failed || !apply_all(library->modded, patches, error))
            return false;
    }
    return true;
}

/* Saves name definitions by key, so a House's patches may not change one. */
static bool keys_agree(const Content *a, const Content *b, Error *error)
{
    for (DefinitionKind kind = 0; kind < DEF_COUNT; kind++)
        for (int32_t n = 1; n <= content_count(a, kind); n++)
            if (content_find(b, kind, content_named(a, kind, n).key) != n)
                return error_set(error, "the key \"%s\" may not be changed",
                                 content_named(a, kind, n).key);
    return true;
}

static bool freeze_views(Library *library, Error *error)
{
    const Content *content = &library->content;
    library->views = ARENA_NEW(&library->arena, Content, content_count(content, DEF_TRADITION));
    EACH_DEF(TraditionId, id, content, DEF_TRADITION) {
        const Tradition *tradition = tradition_get(content, id);
        Content *frozen = &library->views[id.n - 1];
        NyanView *view = nyan_view_copy(library->modded);
        Reader reader = reader_of(library, view, error);
        bool sound = apply_all(view, tradition->civ_setup, error) &&
                     apply_all(view, tradition->graphics_set, error) &&
                     content_freeze(frozen, &reader) && keys_agree(content, frozen, error);
        nyan_view_free(view);
        if (!sound) {
            Error cause = *error;
            return error_set(error, "%s (with the tradition \"%s\")", cause.message,
                             tradition->key);
        }
    }
    return true;
}

Library *library_open(Mods *mods, Error *error)
{
    Library *library = NEW(Library, 1);
    library->mods = *mods;
    library->catalogue.mods = &library->mods;
    *mods = (Mods){0};
    if (load(library, error) && apply_mods(library, error) &&
        catalogue_build(&library->catalogue, library->database, library->modded, error)) {
        Reader reader = reader_of(library, library->modded, error);
        if (content_freeze(&library->content, &reader) && freeze_views(library, error))
            return library;
    }
    library_free(library);
    return NULL;
}

void library_free(Library *library)
{
    if (!library)
        return;
    catalogue_free(&library->catalogue);
    if (library->database) {
        nyan_view_free(library->modded);
        nyan_free(library->database);
    }
    mods_free(&library->mods);
    arena_free(&library->arena);
    free(library);
}

const Mods *library_mods(const Library *library)
{
    return &library->mods;
}

uint64_t library_fingerprint(const Library *library)
{
    return mods_fingerprint(&library->mods);
}

const Content *library_content(const Library *library)
{
    return &library->content;
}

const Content *library_tradition(const Library *library, TraditionId id)
{
    return &library->views[id.n - 1];
}

const Content *library_views(const Library *library)
{
    return library->views;
}
