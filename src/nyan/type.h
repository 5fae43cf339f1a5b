/* The types of members. */
#pragma once

#include "nyan/loader.h"

/* A type as it is written inside an object; NULL, with a report, if it is faulty. */
const Type *nyan_type_resolve(Loader *loader, NyanObject within, const TypeSyntax *syntax);

bool nyan_type_equal(const Type *a, const Type *b);

/* Such as "an int" or "a set", for messages. */
const char *nyan_kind_phrase(NyanKind kind);
