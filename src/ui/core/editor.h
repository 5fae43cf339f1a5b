/* Edits one line of UTF-8 in a caller's buffer. */
#pragma once

#include "ui/core/context.h"

typedef struct Line {
    char *text;
    int capacity;
} Line;

/* Puts the caret and anchor back between letters, for the caller may have changed the text. */
void editor_mend(Editor *editor, Line line);

void editor_select_all(Editor *editor, Line line);
void editor_select_word(Editor *editor, Line line);
char *editor_selection(const Editor *editor, Line line, Arena *arena);

/* A line as it is shown, with any composition in the place of its selection. */
typedef struct Draft {
    const char *text;
    int caret, anchor;
    int composed_start, composed_end;
} Draft;

Draft editor_draft(const Editor *editor, const char *text, const Composition *composition,
                   Arena *arena);

/* Replaces the selection with as much of `typed` as fits, on one line, and notes any overflow. */
void editor_type(Editor *editor, Line line, Arena *arena, const char *typed);

/* Moves the caret or deletes, if the key does either. */
void editor_press(Editor *editor, Line line, int key);
