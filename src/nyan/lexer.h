/* Cuts a file into tokens. Line breaks are not tokens: each token knows if it opens a line. */
#pragma once

#include "nyan/report.h"

/* A mark of one character, such as '(' or ':', is its own kind. */
enum {
    TOKEN_END = 256,
    TOKEN_BAD,     /* `problem` says why */
    TOKEN_WORD,    /* or several, with nothing but a dot between each two */
    TOKEN_LITERAL, /* a number or a string */
    TOKEN_OPERATOR,
    TOKEN_ORDERED_BRACE,
    TOKEN_ELLIPSIS,
    TOKEN_IMPORT,
    TOKEN_AS,
    TOKEN_FROM,
    TOKEN_PASS,
};

typedef struct Token {
    int kind;
    Spot spot;
    Bytes text;
    bool opens_line;
    Bytes indent; /* of the line that it opens */
    NyanValue literal;
    Operator operation;
    int overrides;
    const char *problem;
} Token;

typedef struct Lexer {
    const char *at, *end;
    Spot spot;
    bool started;
    Arena *arena; /* holds strings and problems */
} Lexer;

/* Reports a file that is not lines of text, and then returns false. */
bool nyan_lexer_begin(Lexer *lexer, int file, Bytes text, Arena *arena, Report *report);
void nyan_lexer_next(Lexer *lexer, Token *token);
