/* The values of type `message`: texts that people read, and so translate. */
#pragma once

#include "nyan/nyan.h"

/* One text, as an entry writes it. Its strings lie in the database. */
typedef struct NyanMessage {
    NyanObject object; /* which may be a patch */
    const char *member;
    NyanPlace place;
    NyanObject declarer;
    NyanPlace declaration;
    const char *text;
    bool is_appended; /* to another, by `+=` */
} NyanMessage;

typedef SPAN(NyanMessage) NyanMessages;

/* All of them, in the order in which they are written. */
NyanMessages nyan_messages(const NyanDatabase *database, Arena *arena);

/* The ancestor that declares a member; 0 unless the object has just one of that name. */
NyanObject nyan_declarer(const NyanView *view, NyanObject object, const char *member);
