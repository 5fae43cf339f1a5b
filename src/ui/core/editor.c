#include "ui/core/editor.h"

#include "base/letters.h"
#include "base/unicode.h"

#include <string.h>

static int selection_start(const Editor *editor)
{
    return MIN(editor->caret, editor->anchor);
}

static int selection_end(const Editor *editor)
{
    return MAX(editor->caret, editor->anchor);
}

/* The last boundary between letters that is not after `offset`. */
static int whole_letters(const char *text, int offset)
{
    int length = (int)strlen(text);
    return offset >= length ? length : letters_previous(text, offset + 1);
}

void editor_mend(Editor *editor, Line line)
{
    editor->overflowed &= selection_end(editor) <= (int)strlen(line.text);
    editor->caret = whole_letters(line.text, editor->caret);
    editor->anchor = whole_letters(line.text, editor->anchor);
}

void editor_select_all(Editor *editor, Line line)
{
    editor->anchor = 0;
    editor->caret = (int)strlen(line.text);
}

static int word_start(const char *text, int offset)
{
    while (offset > 0 && text[offset - 1] != ' ')
        offset--;
    return offset;
}

static int word_end(const char *text, int offset)
{
    return offset + (int)strcspn(text + offset, " ");
}

void editor_select_word(Editor *editor, Line line)
{
    editor->anchor = word_start(line.text, editor->caret);
    editor->caret = word_end(line.text, editor->caret);
}

char *editor_selection(const Editor *editor, Line line, Arena *arena)
{
    int start = selection_start(editor);
    return arena_substring(arena, line.text + start, (size_t)(selection_end(editor) - start));
}

Draft editor_draft(const Editor *editor, const char *text, const Composition *composition,
                   Arena *arena)
{
    if (!composition->text.length)
        return (Draft){text, editor->caret, editor->anchor};
    int start = selection_start(editor);
    return (Draft){arena_printf(arena, "%.*s%s%s", start, text, text_string(&composition->text),
                                text + selection_end(editor)),
                   start + composition->clause_end, start + composition->caret, start,
                   start + composition->text.length};
}

static void replace_selection(Editor *editor, Line line, const char *insert)
{
    int start = selection_start(editor);
    const char *tail = line.text + selection_end(editor);
    int tail_size = (int)strlen(tail) + 1;
    int length = whole_letters(insert, line.capacity - start - tail_size);
    editor->overflowed = insert[length] || (editor->overflowed && editor->caret == editor->anchor);
    memmove(line.text + start + length, tail, (size_t)tail_size);
    memcpy(line.text + start, insert, (size_t)length);
    editor->caret = editor->anchor = start + length;
}

void editor_type(Editor *editor, Line line, Arena *arena, const char *typed)
{
    /* Pasted line breaks and tabs become single spaces, and none is left at either end. */
    char *flat = ARENA_NEW(arena, char, strlen(typed) + 1);
    for (char *out = flat; *typed;) {
        size_t breaks = strspn(typed, "\r\n\t");
        typed += breaks;
        if (!breaks)
            *out++ = *typed++;
        else if (out > flat && *typed)
            *out++ = ' ';
    }
    replace_selection(editor, line, unicode_printable(arena, flat));
}

static int step(const char *text, int offset, bool forward, bool by_word)
{
    if (!by_word)
        return forward ? letters_next(text, offset) : letters_previous(text, offset);
    if (forward)
        return word_end(text, offset + (int)strspn(text + offset, " "));
    while (offset > 0 && text[offset - 1] == ' ')
        offset--;
    return word_start(text, offset);
}

void editor_press(Editor *editor, Line line, int key)
{
    int bare = key & ~UI_MODIFIERS;
    bool extend = key & UI_SHIFT, by_word = key & UI_CTRL;
    bool selecting = editor->caret != editor->anchor;
    bool forward = bare == UI_KEY_RIGHT || bare == UI_KEY_DELETE || bare == UI_KEY_END;
    switch (bare) {
    case UI_KEY_BACKSPACE:
    case UI_KEY_DELETE:
        if (!selecting)
            editor->caret = step(line.text, editor->caret, forward, by_word);
        replace_selection(editor, line, "");
        return;
    case UI_KEY_LEFT:
    case UI_KEY_RIGHT:
        if (selecting && !extend)
            editor->caret = forward ? selection_end(editor) : selection_start(editor);
        else
            editor->caret = step(line.text, editor->caret, forward, by_word);
        break;
    case UI_KEY_HOME:
    case UI_KEY_END:
        editor->caret = forward ? (int)strlen(line.text) : 0;
        break;
    default:
        return;
    }
    if (!extend)
        editor->anchor = editor->caret;
}
