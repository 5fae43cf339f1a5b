#include "nyan/scope.h"

#include "base/unicode.h"

#include <string.h>

/* The object whose full name is the start of `prefix`, a dot, and then `rest`. */
static NyanObject find_under(const Loader *loader, const char *prefix, size_t length,
                             const char *rest)
{
    char full[NYAN_NAME_LIMIT + 1];
    size_t rest_size = strlen(rest) + 1;
    if (length + 1 + rest_size > sizeof full)
        return 0;
    memcpy(full, prefix, length);
    full[length] = '.';
    memcpy(full + length + 1, rest, rest_size);
    return nyan_find(loader->database, full);
}

static NyanObject find_in_objects(const Loader *loader, NyanObject within, const char *name)
{
    for (; within; within = loader->status[within].outer) {
        if (!(loader->status[within].initials & nyan_initial_bit(name)))
            continue;
        const char *scope = nyan_object_name(loader->database, within);
        NyanObject found = find_under(loader, scope, strlen(scope), name);
        if (found)
            return found;
    }
    return 0;
}

/* The file's namespace starts with that of each folder above it. */
static NyanObject find_in_folders(const Loader *loader, const char *space, const char *name)
{
    for (size_t length = strlen(space); length > 0; length--) {
        NyanObject found =
            !space[length] || space[length] == '.' ? find_under(loader, space, length, name) : 0;
        if (found)
            return found;
    }
    return 0;
}

/* The name with its alias, if it starts with one, written out. */
static Word in_full(Loader *loader, Word name)
{
    const char *first = nyan_loader_first_part(loader, name.text);
    int import = lookup_get(&loader->sources.items[name.spot.file].aliases, first, -1);
    if (import >= 0)
        name.text =
            arena_printf(&loader->syntax.arena, "%s%s",
                         loader->syntax.imports.items[import].name.text, name.text + strlen(first));
    return name;
}

const char *nyan_scope_repackage(Loader *loader, Word name)
{
    const char *package = loader->sources.items[name.spot.file].package;
    const char *first = nyan_loader_first_part(loader, name.text);
    return package && lookup_get(&loader->packages, first, -1) < 0
               ? arena_printf(&loader->syntax.arena, "%s%s", package, name.text + strlen(first))
               : NULL;
}

static NyanObject find_by_full_name(Loader *loader, Word name)
{
    NyanObject found = nyan_find(loader->database, name.text);
    if (!found)
        found = nyan_find(loader->database, nyan_loader_renamed(loader, name.text));
    const char *own = found ? NULL : nyan_scope_repackage(loader, name);
    if (own && (found = nyan_find(loader->database, own)))
        lookup_add(&loader->former_names, nyan_loader_first_part(loader, name.text), 0);
    return found;
}

NyanObject nyan_scope_find(Loader *loader, NyanObject within, Word name)
{
    Source *source = &loader->sources.items[name.spot.file];
    NyanObject found = find_in_objects(loader, within, name.text);
    if (found || (found = lookup_get(&source->meanings, name.text, 0)))
        return found;

    found = find_in_folders(loader, source->space, name.text);
    if (!found)
        found = find_by_full_name(loader, in_full(loader, name));
    if (found)
        lookup_add(&source->meanings, name.text, found);
    return found;
}

/* The shortest end of an object's full name that means it. */
static const char *shortest_spelling(Loader *loader, NyanObject within, Spot spot,
                                     NyanObject object)
{
    const char *full = nyan_object_name(loader->database, object);
    for (const char *start = nyan_last_part(full); start > full; start--)
        if (start[-1] == '.' && nyan_scope_find(loader, within, (Word){start, spot}) == object)
            return start;
    return full;
}

/* The object whose own name is nearest, preferring those of the same file. */
static NyanObject nearest_object(const NyanDatabase *database, int file, Suggestion *near)
{
    NyanObject nearest = 0;
    for (int elsewhere = 0; elsewhere <= 1; elsewhere++) {
        for (NyanObject object = 1; object <= database->object_count; object++) {
            if ((database->objects[object].spot.file != file) != elsewhere)
                continue;
            const char *candidate = nyan_last_part(database->objects[object].name);
            suggestion_consider(near, candidate);
            if (near->best == candidate)
                nearest = object;
        }
    }
    return nearest;
}

const char *nyan_scope_suggest(Loader *loader, NyanObject within, Word name)
{
    if (nyan_report_is_full(&loader->report))
        return NULL;
    Suggestion near = {.typed = nyan_last_part(name.text)};
    NyanObject nearest = nearest_object(loader->database, name.spot.file, &near);
    if (!nearest)
        return NULL;

    /* If only the last part was mistyped, keep the way that was written to it. */
    Word mended = {arena_printf(&loader->syntax.arena, "%.*s%s", (int)(near.typed - name.text),
                                name.text, near.best),
                   name.spot};
    if (nyan_scope_find(loader, within, mended))
        return mended.text;
    return shortest_spelling(loader, within, name.spot, nearest);
}

NyanObject nyan_scope_resolve(Loader *loader, NyanObject within, Word name)
{
    NyanObject object = nyan_scope_find(loader, within, name);
    if (!object && !nyan_loader_is_lenient(loader, name.spot))
        nyan_report_near(&loader->report, name.spot, nyan_scope_suggest(loader, within, name),
                         MESSAGE_OF("unknown name '{name}'", {"name", name.text}));
    return object;
}
