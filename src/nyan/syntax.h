/* Files as they are written, before any name is looked up. */
#pragma once

#include "nyan/report.h"

/* A name, perhaps with dots. */
typedef struct Word {
    const char *text;
    Spot spot;
} Word;

/* A NYAN_INT, NYAN_FLOAT or NYAN_TEXT; or any name, as a NYAN_OBJECT with `text`. */
typedef struct Literal {
    NyanValue value;
    Spot spot;
} Literal;

typedef struct TypeSyntax {
    Word name;
    int argument_count;
    const struct TypeSyntax *arguments[2]; /* no type takes more */
} TypeSyntax;

typedef enum ValueForm { FORM_SINGLE, FORM_LIST, FORM_PAIRS } ValueForm;

typedef struct ValueSyntax {
    ValueForm form;
    Spot spot;
    SPAN(Literal) literals; /* pairs alternate key and value */
} ValueSyntax;

typedef struct MemberSyntax {
    Word name;
    const TypeSyntax *type; /* set for a declaration */
    Operator operation;
    int overrides;
    Spot operator_spot;
    ValueSyntax value;
    const struct MemberSyntax *next;
} MemberSyntax;

typedef struct ParentSyntax {
    Word name;
    bool in_front; /* added as `Name+` */
} ParentSyntax;

typedef SPAN(ParentSyntax) ParentsSyntax;

typedef struct ObjectSyntax {
    Word name;
    NyanObject outer; /* what it is nested in, if anything */
    Word target;      /* without text if none is written */
    ParentsSyntax parents, additions;
    const MemberSyntax *members;
} ObjectSyntax;

typedef struct Import {
    Word name;
    Word alias; /* without text if none is written */
} Import;

/* Every file of one load. A zeroed Syntax is empty and ready. */
typedef struct Syntax {
    Arena arena;
    ARRAY(ObjectSyntax) objects; /* the first is object 1 */
    ARRAY(Import) imports;
} Syntax;

/* Adds a file. After a faulty statement it goes on at the next one. */
void nyan_parse(Syntax *syntax, int file, Bytes text, Report *report);
void nyan_syntax_free(Syntax *syntax);
