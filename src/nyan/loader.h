/* One load: files are parsed as they are added, and then passes turn their syntax into objects. */
#pragma once

#include "nyan/syntax.h"
#include "nyan/view.h"

typedef struct Source {
    const char *space;   /* its namespace */
    const char *package; /* the first part of that; NULL if it is in no package */
    bool is_lenient;
    Lookup aliases;  /* to indexes of imports */
    Lookup roots;    /* the same, for imports of a name without a dot */
    Lookup meanings; /* the objects that names have been found to mean at its top level */
} Source;

/* What the passes know of an object. The two flags keep one mistake from being reported anew
 * everywhere that it has an effect. */
typedef struct LoadStatus {
    bool unlinked; /* its ancestry or target is at fault, so it has no lineage */
    bool flawed;   /* it, an ancestor or a target lost an entry to a mistake */
    bool known_concrete;
    int patch_depth;   /* how many targets lie between it and an ordinary object, that included */
    NyanObject outer;  /* what it is nested in */
    uint64_t initials; /* the nyan_initial_bit() of each name that continues its own */
} LoadStatus;

/* Spares most searches of an enclosing object for a name that cannot be in it. */
static inline uint64_t nyan_initial_bit(const char *name)
{
    return (uint64_t)1 << (name[0] & 63);
}

/* A use of an object that must turn out to be concrete. */
typedef struct Reference {
    NyanObject object;
    Spot spot;
} Reference;

/* One that is sound only if it starts with a former name of its own package. */
typedef struct DoubtfulImport {
    Word name;
    const char *meant; /* a near name, or NULL */
} DoubtfulImport;

typedef struct Loader {
    NyanDatabase *database;
    NyanView view;
    Syntax syntax;
    Report report;
    Report dropped; /* from lenient files */
    NyanRenames renames;
    ARRAY(Source) sources; /* by file */
    Lookup file_by_space, packages;
    Lookup former_names; /* of packages, as shown by the full names that were found in them */
    ARRAY(DoubtfulImport) doubtful;
    LoadStatus *status;      /* by object */
    ARRAY(NyanObject) order; /* each linked object, after its parents and target */
    ARRAY(Reference) references;
} Loader;

Loader nyan_loader_new(void);

/* Returns the file's index. */
int nyan_loader_add(Loader *loader, NyanFile file);

/* Runs the passes and frees the loader. Returns NULL if there were problems. */
NyanDatabase *nyan_loader_finish(Loader *loader, NyanProblems *problems);

const ObjectSyntax *nyan_loader_syntax(const Loader *loader, NyanObject object);

bool nyan_loader_is_lenient(const Loader *loader, Spot spot);

/* What a full name has been renamed to, or that name itself. It lasts as long as the loader. */
const char *nyan_loader_renamed(Loader *loader, const char *name);

/* What comes before a name's first dot. It lasts as long as the loader. */
const char *nyan_loader_first_part(Loader *loader, const char *name);

/* The passes, in order: names and imports; parents, targets and lineages; members; the imports
 * that were in doubt. */
void nyan_declare_objects(Loader *loader);
void nyan_link_objects(Loader *loader);
void nyan_define_members(Loader *loader);
void nyan_settle_imports(Loader *loader);
