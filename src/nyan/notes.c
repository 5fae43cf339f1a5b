/* Comments, which lie in the gaps between tokens. */
#include "base/text.h"
#include "base/unicode.h"
#include "nyan/lexer.h"
#include "nyan/outline.h"

#include <string.h>

typedef ARRAY(NyanNote) Notes;

/* Takes one line off the gap, and returns its comment without the mark, or NULL. */
static const char *take_comment(Bytes *gap, Arena *arena)
{
    const char *newline = memchr(gap->data, '\n', gap->size);
    size_t length = newline ? (size_t)(newline - gap->data) + 1 : gap->size;
    const char *mark = memchr(gap->data, '#', length);
    *gap = (Bytes){gap->data + length, gap->size - length};
    if (!mark)
        return NULL;
    return unicode_tidy(arena, arena_substring(arena, mark + 1, (size_t)(gap->data - mark - 1)));
}

static NyanNote *note_for(Notes *notes, int line)
{
    if (!notes->count || notes->items[notes->count - 1].line != line)
        ARRAY_PUSH(notes, (NyanNote){line, "", "", ""});
    return &notes->items[notes->count - 1];
}

/* The gap is of whole lines, and ends where `line` starts. */
static void note_lines(Notes *notes, Bytes gap, int line, Arena *arena)
{
    Text run = {0};
    while (gap.size) {
        const char *comment = take_comment(&gap, arena);
        if (comment)
            text_printf(&run, "%s%s", run.length ? " " : "", comment);
        else if (run.length)
            note_for(notes, line)->apart = text_finish(&run, arena);
    }
    if (run.length)
        note_for(notes, line)->above = text_finish(&run, arena);
    text_free(&run);
}

static void note_gaps(Notes *notes, Lexer *lexer, Arena *arena)
{
    Token token = {0};
    for (int last_line = 0; token.kind != TOKEN_END; last_line = lexer->spot.line) {
        const char *start = lexer->at;
        nyan_lexer_next(lexer, &token);
        if (!token.opens_line)
            continue;
        const char *end = token.text.data - (token.kind == TOKEN_END ? 0 : token.indent.size);
        Bytes gap = {start, (size_t)(end - start)};
        const char *beside = last_line ? take_comment(&gap, arena) : NULL;
        if (beside)
            note_for(notes, last_line)->beside = beside;
        if (token.kind != TOKEN_END)
            note_lines(notes, gap, token.spot.line, arena);
    }
}

NyanNotes nyan_notes(Bytes text, Arena *arena)
{
    Notes notes = {0};
    Report report = {0};
    Lexer lexer;
    if (nyan_lexer_begin(&lexer, 0, text, &report.arena, &report))
        note_gaps(&notes, &lexer, arena);
    NyanNotes kept = {arena_copy(arena, notes.items, sizeof(NyanNote) * (size_t)notes.count),
                      notes.count};
    ARRAY_FREE(&notes);
    ARRAY_FREE(&report.findings);
    arena_free(&report.arena);
    return kept;
}

static int compare_lines(const void *left, const void *right)
{
    const NyanNote *a = left, *b = right;
    return COMPARE(a->line, b->line);
}

NyanNote nyan_note_at(NyanNotes notes, int line)
{
    NyanNote none = {line, "", "", ""};
    const NyanNote *note =
        bsearch(&none, notes.items, (size_t)notes.count, sizeof none, compare_lines);
    return note ? *note : none;
}
