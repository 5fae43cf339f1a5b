/* Leaving out what a lenient file says of objects and members that no longer exist. */
#pragma once

#include "nyan/loader.h"

/* These note what is left out of an object: a name that means nothing, or an entry for a member
 * that cannot be found. They return false. */
bool nyan_drop_name(Loader *loader, NyanObject within, Word name);
bool nyan_drop_entry(Loader *loader, NyanObject within, Word member, const char *cause);

/* The last pass of a load that has no problems. It empties each object that lost a parent or its
 * target, and takes those that lost a value that they need out of the values that name them. */
void nyan_drop_remains(Loader *loader);
