/* Questions that tools ask of a whole object or database. Answers lie in the arena. */
#pragma once

#include "nyan/nyan.h"

const NyanDatabase *nyan_view_database(const NyanView *view);

/* 0 for an ordinary object, 1 for a patch of one, 2 for a patch of that, and so on. */
int nyan_patch_depth(const NyanDatabase *database, NyanObject object);

typedef SPAN(const char *) NyanNames;

/* The members that an object has a value for, as nyan_get() takes them: those of its furthest
 * ancestor first, and then in the order in which they were declared. */
NyanNames nyan_members(const NyanView *view, NyanObject object, Arena *arena);

/* A member of an object, printed: a value, or for a patch an operator and its operand. */
typedef struct NyanDifference {
    NyanObject object;
    const char *member;         /* "parents" for those */
    const char *before, *after; /* NULL for none */
} NyanDifference;

typedef SPAN(NyanDifference) NyanDifferences;

/* What patches have made different between two views of one database. It leaves out what
 * descendants merely inherit. */
NyanDifferences nyan_differences(const NyanView *before, const NyanView *after, Arena *arena);

/* By object: whether any other is its child, has it as a type, names it in a value or, unless it
 * is a patch, is nested in it. */
const bool *nyan_find_uses(const NyanDatabase *database, Arena *arena);
