/* The first pass: full names for objects, and what imports mean. */
#include "base/memory.h"
#include "base/unicode.h"
#include "nyan/scope.h"

#include <string.h>

static void note_import(Loader *loader, int index)
{
    const Import *import = &loader->syntax.imports.items[index];
    Source *source = &loader->sources.items[import->name.spot.file];
    if (!import->alias.text && !strchr(import->name.text, '.'))
        lookup_add(&source->roots, import->name.text, index);
    if (import->alias.text && !lookup_add(&source->aliases, import->alias.text, index))
        nyan_report(
            &loader->report, import->alias.spot,
            MESSAGE_OF("the alias '{alias}' is already in use", {"alias", import->alias.text}));
}

static const char *join(Arena *arena, const char *scope, const char *name)
{
    char *joined = ARENA_NEW(arena, char, strlen(scope) + 1 + strlen(name) + 1);
    stpcpy(stpcpy(stpcpy(joined, scope), "."), name);
    return joined;
}

static void declare(Loader *loader, NyanObject object)
{
    NyanDatabase *database = loader->database;
    const ObjectSyntax *syntax = nyan_loader_syntax(loader, object);
    Word name = syntax->name;
    const Source *source = &loader->sources.items[name.spot.file];
    const char *scope = syntax->outer ? database->objects[syntax->outer].name : source->space;
    if (strlen(scope) + 1 + strlen(name.text) > NYAN_NAME_LIMIT) {
        nyan_report(
            &loader->report, name.spot,
            MESSAGE_OF("this object's full name is longer than the limit of {limit} characters",
                       with_number("limit", NYAN_NAME_LIMIT)));
        scope = "";
    }
    const char *full = join(&database->arena, scope, name.text);
    database->objects[object] = (Object){full, name.spot};
    loader->status[object].outer = syntax->outer;
    loader->status[syntax->outer].initials |= nyan_initial_bit(name.text);

    if (!lookup_add(&database->object_by_name, full, object)) {
        NyanPlace first = nyan_object_place(database, nyan_find(database, full));
        nyan_report(&loader->report, name.spot,
                    MESSAGE_OF("'{object}' is already defined at {file}:{line}:{column}",
                               {"object", full}, {"file", first.file},
                               with_number("line", first.line),
                               with_number("column", first.column)));
    }
    int import = lookup_get(&source->aliases, name.text, lookup_get(&source->roots, name.text, -1));
    if (import >= 0)
        nyan_report(
            &loader->report, name.spot,
            MESSAGE_OF("the name '{name}' is taken by the import on line {line}",
                       {"name", name.text},
                       with_number("line", loader->syntax.imports.items[import].name.spot.line)));
}

static void declare_root(NyanDatabase *database)
{
    NyanObject root = nyan_root(database);
    database->objects[root] = (Object){VERBATIM("Object"), {database->files.count, 1, 1}};
    ARRAY_PUSH(&database->files, "<built-in>");
    lookup_add(&database->object_by_name, database->objects[root].name, root);
}

/* Every file's namespace, and every folder's. */
typedef struct Spaces {
    Lookup known;
    ARRAY(const char *) names;
} Spaces;

static Spaces gather_spaces(Loader *loader)
{
    Spaces spaces = {0};
    EACH(source, loader->sources) {
        for (const char *space = source->space; lookup_add(&spaces.known, space, 0);) {
            ARRAY_PUSH(&spaces.names, space);
            const char *dot = strrchr(space, '.');
            if (dot)
                space = arena_substring(&loader->syntax.arena, space, (size_t)(dot - space));
        }
    }
    return spaces;
}

static void refuse_import(Loader *loader, Word name, const char *meant)
{
    nyan_report_near(
        &loader->report, name.spot, meant,
        MESSAGE_OF("there is no file, folder or object '{name}' to import", {"name", name.text}));
}

static bool is_importable(const Loader *loader, const Spaces *spaces, const char *name)
{
    return lookup_get(&spaces->known, name, -1) >= 0 || nyan_find(loader->database, name);
}

/* Whether it is a former name, or that of a file whose objects have moved to others. */
static bool was_importable(Loader *loader, const Spaces *spaces, const char *name)
{
    const char *renamed = nyan_loader_renamed(loader, name);
    EACH(rename, loader->renames)
        if (nyan_name_is_within(rename->from, name) || nyan_name_is_within(rename->from, renamed))
            return true;
    return is_importable(loader, spaces, renamed);
}

/* A lenient file is told only of the names that it then uses. */
static void check_import(Loader *loader, Spaces *spaces, Word name)
{
    const NyanDatabase *database = loader->database;
    if (is_importable(loader, spaces, name.text) || was_importable(loader, spaces, name.text) ||
        nyan_loader_is_lenient(loader, name.spot) || nyan_report_is_full(&loader->report))
        return;
    Suggestion near = {.typed = name.text};
    EACH(space, spaces->names)
        suggestion_consider(&near, *space);
    for (NyanObject object = 1; object <= database->object_count; object++)
        suggestion_consider(&near, database->objects[object].name);
    const char *own = nyan_scope_repackage(loader, name);
    if (own && is_importable(loader, spaces, own))
        ARRAY_PUSH(&loader->doubtful, (DoubtfulImport){name, near.best});
    else
        refuse_import(loader, name, near.best);
}

/* An import of a package that is missing must not pass for one of the importer's own. */
void nyan_settle_imports(Loader *loader)
{
    EACH(import, loader->doubtful)
        if (lookup_get(&loader->former_names, nyan_loader_first_part(loader, import->name.text),
                       -1) < 0)
            refuse_import(loader, import->name, import->meant);
}

void nyan_declare_objects(Loader *loader)
{
    NyanDatabase *database = loader->database;
    database->object_count = loader->syntax.objects.count + 1;
    database->objects = NEW(Object, database->object_count + 1);
    loader->status = NEW(LoadStatus, database->object_count + 1);

    for (int i = 0; i < loader->syntax.imports.count; i++)
        note_import(loader, i);
    for (NyanObject object = 1; object < nyan_root(database); object++)
        declare(loader, object);
    declare_root(database);

    Spaces spaces = gather_spaces(loader);
    EACH(import, loader->syntax.imports)
        check_import(loader, &spaces, import->name);
    /* An object that is named as a file or folder is has all that is in there under it. */
    EACH(space, spaces.names)
        loader->status[nyan_find(database, *space)].initials = UINT64_MAX;
    lookup_free(&spaces.known);
    ARRAY_FREE(&spaces.names);
}
