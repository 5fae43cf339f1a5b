/* Labels, paragraphs and rich text.
 *
 * Markup is read only by ui_rich_text() and where `markup` is set:
 *
 *     {bad|Main problem: food.}   a tone: plain, quiet, gold, link, good, bad or bright
 *     {strong|Famine}             the strong face
 *     {link:42|Galen IV}          a link that carries the number
 *     \{  \}  \\                  the character itself
 *
 * Spans nest, and what is not well formed shows as it is. Put names and anything else that a user
 * wrote into markup only through ui_escape(), ui_link() or ui_toned().
 */
#pragma once

#include "ui/box.h"

typedef struct UiText {
    const char *name;
    UiStyle style;
    UiTone tone;
    Color color; /* overrides the tone */
    UiAlign align;
    UiSize width;
    bool wrap; /* otherwise it is one line, which elides and then shows in full as a tooltip */
    bool strong, markup;
} UiText;

__attribute__((format(printf, 3, 4))) void ui_text(Ui *ui, UiText text, const char *format, ...);

/* One line. */
__attribute__((format(printf, 4, 5))) void ui_label(Ui *ui, UiStyle style, UiTone tone,
                                                    const char *format, ...);
/* Wrapped. */
__attribute__((format(printf, 4, 5))) void ui_paragraph(Ui *ui, UiStyle style, UiTone tone,
                                                        const char *format, ...);
/* Wrapped, with markup. */
__attribute__((format(printf, 4, 5))) void ui_rich_text(Ui *ui, UiStyle style, UiTone tone,
                                                        const char *format, ...);
/* Opens a section, with room above it. */
__attribute__((format(printf, 2, 3))) void ui_heading(Ui *ui, const char *format, ...);

/* A quiet label at the left and a value at the right. */
__attribute__((format(printf, 4, 5))) void ui_value_row(Ui *ui, const char *label, UiTone tone,
                                                        const char *format, ...);
/* The same, but both label and value are markup. */
__attribute__((format(printf, 4, 5))) void ui_rich_value_row(Ui *ui, const char *label, UiTone tone,
                                                             const char *format, ...);

/* A caption over a value, with a small note beside the value, such as a trend. */
typedef struct UiStat {
    const char *label;
    const char *value, *note;
    UiTone tone, note_tone; /* the note is quiet unless set */
    bool large;             /* the value is a figure, and is never cut short */
    UiSize width;
    int pips, pip_count; /* diamonds after the value: so many filled, of so many */
} UiStat;

void ui_stat(Ui *ui, UiStat stat);

/* Markup that shows `text` exactly as it is. It lasts for the frame. */
const char *ui_escape(Ui *ui, const char *text);
const char *ui_link(Ui *ui, uint64_t value, const char *text);
const char *ui_toned(Ui *ui, UiTone tone, const char *text);

/* Whether any link was followed in this frame. Valid from its beginning until the next begins. */
bool ui_link_followed(const Ui *ui, uint64_t *value);

/* The width and height of a label, for callers that keep floating labels apart. */
Point ui_text_size(Ui *ui, UiStyle style, const char *text);
