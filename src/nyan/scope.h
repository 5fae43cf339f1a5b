/* What a name means where it is written. */
#pragma once

#include "nyan/loader.h"

/* The object that a name means inside the object `within`, or at its file's top level if that is
 * 0. Returns 0 if there is none. The name's text must last as long as the loader. */
NyanObject nyan_scope_find(Loader *loader, NyanObject within, Word name);

/* A full name whose package is not loaded, as it would be in the package where it is written. NULL
 * for any other name. */
const char *nyan_scope_repackage(Loader *loader, Word name);

/* The likeliest intended object, spelt so that it would be found from there; or NULL. */
const char *nyan_scope_suggest(Loader *loader, NyanObject within, Word name);

/* Like nyan_scope_find(), but reports an unknown name, unless its file is lenient. */
NyanObject nyan_scope_resolve(Loader *loader, NyanObject within, Word name);
