/* The nyan data language: loading files into a database, and reading objects through views.
 *
 * A database never changes once loaded. A view is the database with some patches applied.
 */
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "base/error.h"
#include "base/file.h"
#include "nyan/renames.h"

#include <stdint.h>

enum { NYAN_FILE_LIMIT = 16 << 20, NYAN_NESTING_LIMIT = 64, NYAN_ANCESTOR_LIMIT = 256 };

/* Characters in a full name; problems that one load reports; origins that one value reports. */
enum { NYAN_NAME_LIMIT = 1024, NYAN_PROBLEM_LIMIT = 100, NYAN_ORIGIN_LIMIT = 4096 };

typedef struct NyanDatabase NyanDatabase;
typedef struct NyanView NyanView;

/* From 1 to nyan_object_count(): by file in the order of loading, then as written, and last the
 * built-in `Object`. 0 is none. */
typedef int32_t NyanObject;

typedef struct NyanPlace {
    const char *file; /* as NyanFile.shown gave it */
    int line, column; /* from 1; the column counts characters */
} NyanPlace;

/* These set an error that starts with a place: to a text, which may be the error's own, or to a
 * message. They return false. */
bool nyan_locate(Error *error, NyanPlace place, const char *text);
bool nyan_refuse(Error *error, NyanPlace place, Message message);

/* Loading */

typedef struct NyanFile {
    const char *path;  /* from the root, such as "fleet/hulls.nyan"; it gives the namespace */
    const char *shown; /* what messages call the file */
    Bytes text;
    /* Its top folder is a package, which may have been renamed since the file was written. So a
     * full name that starts with no loaded package's is sought in this one. */
    bool is_packaged;
    /* It cannot be mended any more. So what it says of objects and members that do not exist is
     * dropped, and is no problem. */
    bool is_lenient;
} NyanFile;

typedef struct NyanProblem {
    NyanPlace place;
    const char *message;
} NyanProblem;

/* A zeroed one is empty and ready. It owns its strings. */
typedef struct NyanProblems {
    ARRAY(NyanProblem) list;
    Arena arena;
} NyanProblems;

/* Loads every file given, in order; imports can reach no other. Copies what it keeps. On failure
 * returns NULL, with as many problems as it could find. */
NyanDatabase *nyan_load(const NyanFile *files, int count, NyanProblems *problems);

/* The same, where a full name or a member that is not found may have been renamed. */
NyanDatabase *nyan_load_renamed(const NyanFile *files, int count, NyanRenames renames,
                                NyanProblems *problems);

/* What was dropped from lenient files, and why. */
const NyanProblems *nyan_dropped(const NyanDatabase *database);

/* Loads one file from disk and whatever it imports, with its folder as the root. */
NyanDatabase *nyan_load_path(const char *path, NyanProblems *problems);

void nyan_free(NyanDatabase *database);

/* Differs if any object does, but for its members of the types `message` and `file`. Comments and
 * layout do not count. */
uint64_t nyan_digest(const NyanDatabase *database);

/* Appends a warning for each patch that is legal, but unlikely to do what it seems to say. */
void nyan_find_traps(const NyanDatabase *database, NyanProblems *warnings);

/* The problems as lines of `file:line:column: message`, as many as fit. Returns false. */
bool nyan_problems_to_error(const NyanProblems *problems, Error *error);
void nyan_problems_free(NyanProblems *problems);

/* Objects */

int nyan_object_count(const NyanDatabase *database);

/* By full name, such as "fleet.hulls.Frigate"; 0 if there is none. */
NyanObject nyan_find(const NyanDatabase *database, const char *name);

const char *nyan_object_name(const NyanDatabase *database, NyanObject object);
NyanPlace nyan_object_place(const NyanDatabase *database, NyanObject object);
bool nyan_is_patch(const NyanDatabase *database, NyanObject object);

/* Views. Each borrows its database. Reading never changes a view. */

NyanView *nyan_view_new(const NyanDatabase *database);
NyanView *nyan_view_copy(const NyanView *view);
void nyan_view_free(NyanView *view);

/* On failure the view is as it was, and the error starts with the place at fault. */
bool nyan_apply(NyanView *view, NyanObject patch, Error *error);

/* True for the ancestor itself too. */
bool nyan_descends(const NyanView *view, NyanObject object, NyanObject ancestor);

/* Whether every member that the object declares or inherits has a value. */
bool nyan_is_concrete(const NyanView *view, NyanObject object);

/* Values */

typedef enum NyanKind {
    NYAN_NONE,
    NYAN_BOOL,
    NYAN_INT,
    NYAN_FLOAT,
    NYAN_TEXT,
    NYAN_FILE,
    NYAN_OBJECT,
    NYAN_SET,
    NYAN_ORDERED_SET,
    NYAN_DICT,
} NyanKind;

/* An int's infinities. */
#define NYAN_INT_INFINITY INT64_MAX
#define NYAN_INT_MINUS_INFINITY INT64_MIN

typedef struct NyanValue {
    NyanKind kind;
    int count; /* a set's elements, or a dict's pairs */
    union {
        bool truth;
        int64_t integer;
        double real;
        const char *text;
        NyanObject object;
        const struct NyanValue *items; /* in the order added; a dict alternates key and value */
    };
} NyanValue;

/* Works out a member, whose name may be qualified. What the value points to lies in the arena or
 * the view. The error starts with the place at fault. */
bool nyan_get(const NyanView *view, NyanObject object, const char *member, Arena *arena,
              NyanValue *value, Error *error);

/* A value as the language's specification prints it. */
char *nyan_print(const NyanDatabase *database, NyanValue value, Arena *arena);

/* One entry that went into a value: written in `object`, which may be a patch. */
typedef struct NyanOrigin {
    NyanObject object;
    NyanPlace place;
    const char *operation; /* such as "+=" or "@=" */
    NyanValue operand;     /* as it is written there */
} NyanOrigin;

typedef SPAN(NyanOrigin) NyanOrigins;

/* The entries and patches that made a member's value, in the order in which they took effect.
 * Each patch is followed by the patches that had changed it. Empty if there is no such value. */
NyanOrigins nyan_origins(const NyanView *view, NyanObject object, const char *member, Arena *arena);

/* Patches, read without applying them */

typedef SPAN(NyanObject) NyanObjects;

/* The object itself, then its ancestors. It lasts until the view next changes. */
NyanObjects nyan_lineage(const NyanView *view, NyanObject object);

/* 0 for an object that is no patch. */
NyanObject nyan_patch_target(const NyanDatabase *database, NyanObject patch);

typedef struct NyanChange {
    const char *member;
    char operation; /* the operator's first character: one of = + - * / | & */
    NyanValue operand;
} NyanChange;

typedef SPAN(NyanChange) NyanChanges;

/* What a patch would do to its target's members, as other patches have left it. The operands lie
 * in the view. */
NyanChanges nyan_patch_changes(const NyanView *view, NyanObject patch, Arena *arena);
