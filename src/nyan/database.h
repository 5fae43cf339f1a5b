/* What loading leaves behind: objects, their entries, and the types of members. */
#pragma once

#include "base/lookup.h"
#include "nyan/nyan.h"

/* A place, with the file as an index into NyanDatabase.files. */
typedef struct Spot {
    int file, line, column;
} Spot;

typedef enum Operator {
    OPERATOR_NONE, /* a declaration without a value */
    OPERATOR_ASSIGN,
    OPERATOR_ADD,
    OPERATOR_SUBTRACT,
    OPERATOR_MULTIPLY,
    OPERATOR_DIVIDE,
    OPERATOR_UNION,
    OPERATOR_INTERSECT,
} Operator;

typedef struct Type {
    NyanKind kind;
    NyanObject object; /* what a reference must descend from */
    bool optional, abstract, children;
    bool is_message;          /* a text that people read */
    const struct Type *key;   /* of a set's elements, or a dict's keys */
    const struct Type *value; /* of a dict's values */
} Type;

/* Members of one name are distinct if different objects declare them. */
typedef struct Member {
    int name; /* an index into NyanDatabase.member_names */
    NyanObject owner;
} Member;

/* What one object says of one member. It never changes: a patch makes another. */
typedef struct Entry {
    Member member;
    const Type *type;
    Operator operation;
    int overrides; /* how many `@` */
    NyanValue operand;
    NyanObject writer;
    Spot spot;
    const struct Entry *before; /* the entry that a patch made this one from, if any */
    const struct Entry *change; /* that patch's entry */
} Entry;

typedef SPAN(Entry) Entries;
typedef SPAN(NyanObject) ObjectList;

/* The part of an object that patches can change. The built-in `Object` is in neither list. */
typedef struct Shape {
    ObjectList parents;
    ObjectList lineage; /* the object itself, then its ancestors in C3 order */
    Entries entries;    /* in the order of nyan_entry_compare() */
} Shape;

typedef struct Addition {
    NyanObject parent;
    bool in_front;
    Spot spot;
} Addition;

typedef SPAN(Addition) Additions;

typedef struct Object {
    const char *name;
    Spot spot;
    NyanObject target; /* set for a patch, whether written or inherited */
    Additions additions;
    Shape shape;
} Object;

struct NyanDatabase {
    Arena arena;
    ARRAY(const char *) files;
    ARRAY(const char *) member_names;
    Lookup member_by_name;
    Object *objects; /* by NyanObject */
    int object_count;
    Lookup object_by_name;
    NyanProblems dropped;
};

NyanPlace nyan_place(const NyanDatabase *database, Spot spot);

/* Sets an error that starts with a place. Returns false. */
bool nyan_fail(const NyanDatabase *database, Error *error, Spot spot, Message message);

/* The `Object` that everything descends from. */
NyanObject nyan_root(const NyanDatabase *database);

/* What follows the last dot of a name, or all of it. */
const char *nyan_last_part(const char *name);

const char *nyan_operator_text(Operator operation);

/* An entry's operator, after any `@`. */
const char *nyan_entry_operator(const Entry *entry, Arena *arena);

/* Leaves the member without a value. */
void nyan_entry_unset(Entry *entry);

bool nyan_list_has(ObjectList list, NyanObject object);
