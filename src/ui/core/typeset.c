#include "ui/core/typeset.h"

#include "base/hash.h"
#include "base/letters.h"

#include <math.h>
#include <string.h>

enum { MOST_CACHED_WIDTHS = 1 << 16 };

static const char ELLIPSIS[] = "…";

/* Layout's rounding must not make text wrap at the very width that it asked for. */
static const float SLACK = 0.05F;

typedef struct Setter {
    Ui *ui;
    UiTypeset *text;
    Piece **tail;
    float width, top;
} Setter;

float typeset_width(Ui *ui, Font font, const char *string, int length)
{
    if (length <= 0)
        return 0;
    const float manner[] = {font.face, font.size, font.tracking, ui->frame.scale};
    uint64_t id = hash_bytes(hash_bytes(0, manner, sizeof manner), string, (size_t)length);
    const IdSlot *known = id_map_find(&ui->widths, id);
    if (known)
        return known->number;
    if (ui->widths.count >= MOST_CACHED_WIDTHS)
        id_map_clear(&ui->widths);
    float width = ui->measure.width(ui->measure.context, font, string, length);
    id_map_add(&ui->widths, id)->number = width;
    return width;
}

Font typeset_font(const UiTypeset *text, const Run *run)
{
    Font font = text->type.font;
    if (run->strong && font.face == TYPEFACE_BODY)
        font.face = TYPEFACE_STRONG;
    return font;
}

/* Whole stretches are measured, never sums of words, so that kerning counts as it is drawn. */
static float range_width(Ui *ui, const UiTypeset *text, int start, int end)
{
    float width = 0;
    EACH(run, text->styled.runs) {
        int from = MAX(start, run->start), to = MIN(end, run->end);
        if (from < to)
            width +=
                typeset_width(ui, typeset_font(text, run), text->styled.string + from, to - from);
    }
    return width;
}

/* The offset of the first of `stops` at or after `start`, or of the end. */
static int scan_to(const UiTypeset *text, int start, const char *stops)
{
    return start + (int)strcspn(text->styled.string + start, stops);
}

static int skip_spaces(const UiTypeset *text, int start)
{
    return start + (int)strspn(text->styled.string + start, " ");
}

UiExtent typeset_measure(Ui *ui, const UiTypeset *text)
{
    float widest = 0;
    for (int start = 0, end; start < text->styled.length; start = end + 1) {
        end = scan_to(text, start, "\n");
        widest = fmaxf(widest, range_width(ui, text, start, end));
    }
    widest = ceilf(widest);
    return (UiExtent){MIN(widest, text->least_width), widest};
}

static bool fits(const Setter *setter, int start, int end, float room)
{
    return range_width(setter->ui, setter->text, start, end) <= room + SLACK;
}

/* The end of the most whole letters from `start`, and before `end`, that fit in the room. */
static int fit_letters(const Setter *setter, int start, int end, float room)
{
    int fitted = start;
    while (fitted < end) {
        int next = letters_next(setter->text->styled.string, fitted);
        if (!fits(setter, start, next, room))
            break;
        fitted = next;
    }
    return fitted;
}

/* The end of the line that begins at `start`. A word wider than the line is cut. */
static int fit_words(const Setter *setter, int start)
{
    const UiTypeset *text = setter->text;
    int end = scan_to(text, start, "\n"), fitted = start;
    if (fits(setter, start, end, setter->width))
        return end;
    while (fitted < end) {
        int next = scan_to(text, skip_spaces(text, fitted), " \n");
        if (!fits(setter, start, next, setter->width))
            break;
        fitted = next;
    }
    if (fitted > start)
        return fitted;
    fitted = fit_letters(setter, start, end, setter->width);
    return fitted > start ? fitted : letters_next(text->styled.string, start);
}

static float add_piece(Setter *setter, const Run *run, const char *string, int length, float x)
{
    Arena *arena = ui_arena(setter->ui);
    float width = typeset_width(setter->ui, typeset_font(setter->text, run), string, length);
    Piece *piece = ARENA_NEW(arena, Piece, 1);
    piece->string = arena_substring(arena, string, (size_t)length);
    piece->run = run;
    piece->rect = (Rect){x, setter->top, width, setter->text->type.line_height};
    *setter->tail = piece;
    setter->tail = &piece->next;
    return width;
}

/* Sets a line, and an ellipsis after it if `ellipsis_width` is not zero. */
static void add_line(Setter *setter, int start, int end, float ellipsis_width)
{
    const UiTypeset *text = setter->text;
    float x = 0;
    if (text->align == UI_ALIGN_CENTER || text->align == UI_ALIGN_END) {
        float spare = setter->width - range_width(setter->ui, text, start, end) - ellipsis_width;
        x = text->align == UI_ALIGN_END ? spare : spare / 2;
    }
    const Run *last = text->styled.runs.items;
    EACH(run, text->styled.runs) {
        int from = MAX(start, run->start), to = MIN(end, run->end);
        if (from < to) {
            x += add_piece(setter, run, text->styled.string + from, to - from, x);
            last = run;
        }
    }
    if (ellipsis_width > 0)
        add_piece(setter, last, ELLIPSIS, (int)strlen(ELLIPSIS), x);
    setter->top += text->type.line_height;
}

static void wrap(Setter *setter)
{
    const UiTypeset *text = setter->text;
    int start = 0;
    do {
        int end = fit_words(setter, start);
        add_line(setter, start, end, 0);
        start = skip_spaces(text, end);
        start += text->styled.string[start] == '\n';
    } while (start < text->styled.length);
}

/* Returns whether any of the text is left out. */
static bool elide(Setter *setter)
{
    const UiTypeset *text = setter->text;
    int end = scan_to(text, 0, "\n");
    if (end == text->styled.length && fits(setter, 0, end, setter->width)) {
        add_line(setter, 0, end, 0);
        return false;
    }
    float ellipsis = typeset_width(setter->ui, text->type.font, ELLIPSIS, (int)strlen(ELLIPSIS));
    end = fit_letters(setter, 0, end, setter->width - ellipsis);
    while (end > 0 && text->styled.string[end - 1] == ' ')
        end--;
    add_line(setter, 0, end, ellipsis);
    return true;
}

float typeset_fit(Ui *ui, UiNode *node, float width)
{
    Setter setter = {ui, node->text, &node->text->pieces, width};
    if (node->text->wrap)
        wrap(&setter);
    else
        node->elided = elide(&setter);
    return setter.top;
}

Rect typeset_piece_rect(const UiNode *node, const Piece *piece)
{
    Rect rect = piece->rect;
    return (Rect){node->rect.x + rect.x, node->rect.y + rect.y, rect.width, rect.height};
}

static bool is_of_link(const Piece *piece, const UiNode *link)
{
    return (uint64_t)piece->run->link_number == link->box.key;
}

Rect typeset_link_rect(const UiNode *link)
{
    const UiNode *node = link->parent;
    const Piece *piece = node->text->pieces;
    while (piece && !is_of_link(piece, link))
        piece = piece->next;
    if (!piece)
        return (Rect){node->rect.x, node->rect.y};
    Rect rect = typeset_piece_rect(node, piece);
    float top = piece->rect.y;
    while ((piece = piece->next) && is_of_link(piece, link) && piece->rect.y == top)
        rect.width += piece->rect.width;
    return rect;
}

bool typeset_link_contains(const UiNode *link, Point point)
{
    for (const Piece *piece = link->parent->text->pieces; piece; piece = piece->next)
        if (is_of_link(piece, link) &&
            rect_contains(typeset_piece_rect(link->parent, piece), point))
            return true;
    return false;
}
