/* One file as it is written, with no name looked up. It can so be read before the files that it
 * refers to are known. Everything returned lies in the arena. */
#pragma once

#include "nyan/nyan.h"

/* A number or a text; or any name, as a NYAN_OBJECT with `text`. */
typedef struct NyanTerm {
    NyanValue value;
    NyanPlace place;
} NyanTerm;

typedef struct NyanWrittenMember {
    const char *name;
    NyanPlace place;
    const char *type;     /* such as "set(Ship)"; NULL unless it is declared here */
    const char *value;    /* on one line, without its operator; NULL if it has none */
    SPAN(NyanTerm) terms; /* of that value; a dict alternates key and value */
    bool is_assigned;     /* with a plain `=` */
} NyanWrittenMember;

typedef struct NyanWrittenObject {
    const char *name; /* within the file, such as "Frigate.Engine" */
    NyanPlace place;
    SPAN(const char *) parents;
    SPAN(NyanWrittenMember) members;
} NyanWrittenObject;

typedef SPAN(NyanWrittenObject) NyanOutline;

/* Fails on mistakes of syntax, with a line of `file:line:column: message` for each. */
bool nyan_outline(NyanFile file, Arena *arena, NyanOutline *outline, Error *error);

/* The comments that belong to a line of code, each run of them joined into one line. */
typedef struct NyanNote {
    int line;
    const char *apart;  /* before it, with a blank line between; "" for none, as below */
    const char *above;  /* directly before it */
    const char *beside; /* at its end */
} NyanNote;

typedef SPAN(NyanNote) NyanNotes;

/* In the order of their lines. */
NyanNotes nyan_notes(Bytes text, Arena *arena);

/* Empty for a line that has no comments. */
NyanNote nyan_note_at(NyanNotes notes, int line);
