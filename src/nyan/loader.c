#include "nyan/loader.h"

#include "base/memory.h"
#include "nyan/drop.h"

#include <string.h>

static const char extension[] = ".nyan";

Loader nyan_loader_new(void)
{
    NyanDatabase *database = NEW(NyanDatabase, 1);
    return (Loader){database, {database}};
}

const ObjectSyntax *nyan_loader_syntax(const Loader *loader, NyanObject object)
{
    return &loader->syntax.objects.items[object - 1];
}

bool nyan_loader_is_lenient(const Loader *loader, Spot spot)
{
    return loader->sources.items[spot.file].is_lenient;
}

const char *nyan_loader_renamed(Loader *loader, const char *name)
{
    return nyan_renamed(loader->renames, name, &loader->syntax.arena);
}

const char *nyan_loader_first_part(Loader *loader, const char *name)
{
    return arena_substring(&loader->syntax.arena, name, strcspn(name, "."));
}

/* NULL if the path gives none. */
static const char *namespace_of(Arena *arena, const char *path)
{
    const char *dot = strchr(path, '.');
    if (!dot || strcmp(dot, extension) != 0 || dot == path || dot[-1] == '/' || path[0] == '/' ||
        strstr(path, "//"))
        return NULL;
    char *space = arena_substring(arena, path, (size_t)(dot - path));
    for (char *slash = space; (slash = strchr(slash, '/'));)
        *slash = '.';
    return space;
}

int nyan_loader_add(Loader *loader, NyanFile file)
{
    NyanDatabase *database = loader->database;
    Report *report = &loader->report;
    Spot start = {database->files.count, 1, 1};
    const char *space = namespace_of(&loader->syntax.arena, file.path);
    ARRAY_PUSH(&database->files,
               arena_string(&database->arena, file.shown ? file.shown : file.path));
    const char *package = space && file.is_packaged ? nyan_loader_first_part(loader, space) : NULL;
    ARRAY_PUSH(&loader->sources, (Source){space, package, file.is_lenient});
    if (package)
        lookup_add(&loader->packages, package, 0);

    if (!space)
        nyan_report(report, start,
                    MESSAGE_OF("a file's path must end in '{extension}' and hold no other dot",
                               {"extension", extension}));
    else if (!lookup_add(&loader->file_by_space, space, start.file))
        nyan_report(
            report, start,
            MESSAGE_OF(
                "the namespace '{namespace}' already belongs to {file}", {"namespace", space},
                {"file", database->files.items[lookup_get(&loader->file_by_space, space, 0)]}));
    else if (file.text.size > NYAN_FILE_LIMIT)
        nyan_report(report, start,
                    MESSAGE_OF("the file is larger than the limit of {limit} MiB",
                               with_number("limit", NYAN_FILE_LIMIT >> 20)));
    else
        nyan_parse(&loader->syntax, start.file, file.text, report);
    return start.file;
}

static void free_scratch(Loader *loader)
{
    EACH(source, loader->sources) {
        lookup_free(&source->aliases);
        lookup_free(&source->roots);
        lookup_free(&source->meanings);
    }
    ARRAY_FREE(&loader->sources);
    ARRAY_FREE(&loader->order);
    ARRAY_FREE(&loader->references);
    lookup_free(&loader->file_by_space);
    lookup_free(&loader->packages);
    lookup_free(&loader->former_names);
    ARRAY_FREE(&loader->doubtful);
    nyan_syntax_free(&loader->syntax);
    free(loader->status);
}

NyanDatabase *nyan_loader_finish(Loader *loader, NyanProblems *problems)
{
    /* With statements missing, the passes would blame sound ones that refer to them. */
    if (!loader->report.findings.count) {
        nyan_declare_objects(loader);
        nyan_link_objects(loader);
        nyan_define_members(loader);
        nyan_settle_imports(loader);
    }
    bool failed = loader->report.findings.count > 0;
    if (!failed)
        nyan_drop_remains(loader);
    nyan_report_finish(&loader->dropped, loader->database, &loader->database->dropped);
    nyan_report_finish(&loader->report, loader->database, problems);
    free_scratch(loader);
    if (!failed)
        return loader->database;
    nyan_free(loader->database);
    return NULL;
}

NyanDatabase *nyan_load(const NyanFile *files, int count, NyanProblems *problems)
{
    return nyan_load_renamed(files, count, (NyanRenames){0}, problems);
}

NyanDatabase *nyan_load_renamed(const NyanFile *files, int count, NyanRenames renames,
                                NyanProblems *problems)
{
    Loader loader = nyan_loader_new();
    loader.renames = renames;
    for (int i = 0; i < count; i++)
        nyan_loader_add(&loader, files[i]);
    return nyan_loader_finish(&loader, problems);
}
