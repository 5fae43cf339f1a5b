/* The types of members. */
#pragma once

#include "nyan/loader.h"

/* A type as it is written inside an object; NULL, with a report, if it is faulty. */
const Type *nyan_type_resolve(Loader *loader, NyanObject within, const TypeSyntax *syntax);

bool nyan_type_equal(const Type *a, const Type *b);

/* Whether it is a message, or a set of them. */
bool nyan_type_holds_messages(const Type *type);

/* The messages that speak of a kind of value, yet to be translated. */
typedef struct KindWords {
    const char *is_expected;
    const char *is_unexpected;    /* with {expectation}; NULL for what is never written as such */
    const char *refuses_operator; /* with {operator} */
} KindWords;

KindWords nyan_kind_words(NyanKind kind);
