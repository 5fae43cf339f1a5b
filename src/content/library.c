#include "content/library.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "content/freeze.h"
#include "content/mod_patches.h"
#include "content/ruleset_source.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

struct Library {
    atomic_int other_owners;
    Mods mods;
    NyanDatabase *database;
    NyanView *modded;
    Translations translations;
    Catalogue catalogue;
    Content content;
    Rulesets *rulesets;
    ARRAY(const Content *) beginnings; /* by tradition */
    ARRAY(const char *) notices;
    uint64_t fingerprint;
    Arena arena;
};

static Reader reader_of(Library *library, const NyanView *view, Error *error)
{
    return (Reader){library->database, view, &library->catalogue, &library->arena, error};
}

/* A file that was not read may be why a name is unknown. */
static void refuse(const Mods *mods, const NyanProblems *problems, Error *error)
{
    nyan_problems_to_error(problems, error);
    EACH(file, mods->left_out) {
        size_t used = strlen(error->message);
        snprintf(error->message + used, sizeof error->message - used, "\n%s: %s", file->shown,
                 file->reason);
    }
}

static bool load(Library *library, Error *error)
{
    NyanProblems problems = {0};
    library->database = mods_load(&library->mods, &problems);
    if (library->database)
        library->modded = nyan_view_new(library->database);
    else
        refuse(&library->mods, &problems, error);
    nyan_problems_free(&problems);
    return library->database;
}

static bool apply_mods(Library *library, Error *error)
{
    Paths keys = {library->mods.names.items, library->mods.names.count};
    return mod_patches_apply(library->modded, keys, error);
}

static void add_notice(Library *library, NyanPlace place, const char *text)
{
    Error line;
    nyan_locate(&line, place, text);
    ARRAY_PUSH(&library->notices, unicode_printable(&library->arena, line.message));
}

static void read_translations(Library *library)
{
    NyanProblems faults = {0};
    translations_add_mods(&library->translations, &library->mods, &faults);
    EACH(fault, faults.list)
        add_notice(library, fault->place,
                   MESSAGE(&library->arena, "this translation is not used: {cause}",
                           {"cause", fault->message}));
    nyan_problems_free(&faults);
}

/* The digest leaves every name out, but some go into the state. */
static uint64_t take_fingerprint(Library *library)
{
    uint64_t hash = nyan_digest(library->database);
    for (DefinitionKind kind = 0; kind < DEF_COUNT; kind++)
        for (int32_t n = 1; n <= content_count(&library->content, kind); n++) {
            NyanObject object = catalogue_object(&library->catalogue, (Root){kind, n});
            if (translation_spares(&library->arena,
                                   (TextOwner){library->modded, object, kind, "name"}))
                hash = hash_string(hash, content_english_name(&library->content, kind, n));
        }
    return hash;
}

Library *library_open(Mods *mods, Error *error)
{
    Library *library = NEW(Library, 1);
    library->mods = *mods;
    library->catalogue.mods = &library->mods;
    library->catalogue.translations = &library->translations;
    library->content.renames = mods->renames;
    *mods = (Mods){0};
    read_translations(library);
    if (load(library, error) && apply_mods(library, error) &&
        catalogue_build(&library->catalogue, library->database, library->modded, error)) {
        Reader reader = reader_of(library, library->modded, error);
        reader.notes = &library->catalogue;
        if (content_freeze(&library->content, &reader))
            library->rulesets =
                rulesets_new((RulesetSource){&library->catalogue, library->modded,
                                             &library->content, library->mods.names.count > 1},
                             error);
    }
    if (!library->rulesets) {
        library_free(library);
        return NULL;
    }
    EACH(loss, nyan_dropped(library->database)->list)
        add_notice(library, loss->place, loss->message);
    library->fingerprint = take_fingerprint(library);
    EACH_DEF(TraditionId, id, &library->content, DEF_TRADITION)
        ARRAY_PUSH(&library->beginnings, rulesets_take(library->rulesets, TRADITION_RECIPE(id)));
    return library;
}

Library *library_share(Library *library)
{
    atomic_fetch_add(&library->other_owners, 1);
    return library;
}

void library_free(Library *library)
{
    if (!library || atomic_fetch_sub(&library->other_owners, 1) > 0)
        return;
    EACH(ruleset, library->beginnings)
        ruleset_release(*ruleset);
    ARRAY_FREE(&library->beginnings);
    rulesets_free(library->rulesets);
    catalogue_free(&library->catalogue);
    if (library->database) {
        nyan_view_free(library->modded);
        nyan_free(library->database);
    }
    translations_free(&library->translations);
    ARRAY_FREE(&library->notices);
    mods_free(&library->mods);
    arena_free(&library->arena);
    free(library);
}

const Mods *library_mods(const Library *library)
{
    return &library->mods;
}

LibraryNotices library_notices(const Library *library)
{
    return (LibraryNotices){library->notices.items, library->notices.count};
}

uint64_t library_fingerprint(const Library *library)
{
    return library->fingerprint;
}

const Content *library_content(const Library *library)
{
    return &library->content;
}

int library_base_count(const Library *library, DefinitionKind kind)
{
    int count = 0;
    EACH(object, library->catalogue.objects[kind])
        count += object_is_of_base(library->catalogue.database, *object);
    return count;
}

const Content *library_tradition(const Library *library, TraditionId id)
{
    return library->beginnings.items[id.n - 1];
}

Rulesets *library_rulesets(const Library *library)
{
    return library->rulesets;
}
