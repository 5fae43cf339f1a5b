#include "ui/text.h"

#include "ui/core/typeset.h"
#include "ui/core/words.h"
#include "ui/gauge.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

void ui_text(Ui *ui, UiText text, const char *format, ...)
{
    const char *string;
    FORMAT_INTO(string, ui, format);
    words_add(ui, text, string);
}

void ui_label(Ui *ui, UiStyle style, UiTone tone, const char *format, ...)
{
    const char *string;
    FORMAT_INTO(string, ui, format);
    words_add(ui, (UiText){.style = style, .tone = tone}, string);
}

void ui_paragraph(Ui *ui, UiStyle style, UiTone tone, const char *format, ...)
{
    const char *string;
    FORMAT_INTO(string, ui, format);
    words_add(ui, (UiText){.style = style, .tone = tone, .wrap = true}, string);
}

void ui_rich_text(Ui *ui, UiStyle style, UiTone tone, const char *format, ...)
{
    const char *string;
    FORMAT_INTO(string, ui, format);
    words_add(ui, (UiText){.style = style, .tone = tone, .wrap = true, .markup = true}, string);
}

void ui_heading(Ui *ui, const char *format, ...)
{
    const char *string;
    FORMAT_INTO(string, ui, format);
    UiNode *heading = words_add(ui, (UiText){.style = UI_HEADING}, string);
    heading->margin_above = UI_SPACE_L + UI_SPACE_XS;
    heading->margin_below = UI_SPACE_S;
}

static void add_value_row(Ui *ui, const char *label, UiTone tone, const char *value, bool markup)
{
    const char *plain = markup ? markup_parse(ui_arena(ui), label, (Run){0}).string : label;
    ui_row_begin(ui, (UiBox){.label = plain, .gap = UI_SPACE_M, .justify = UI_ALIGN_SPREAD});
    words_add(ui, (UiText){.tone = UI_QUIET, .markup = markup}, label);
    words_add(ui, (UiText){.name = "value", .tone = tone, .markup = markup}, value);
    ui_end(ui);
}

void ui_value_row(Ui *ui, const char *label, UiTone tone, const char *format, ...)
{
    const char *value;
    FORMAT_INTO(value, ui, format);
    add_value_row(ui, label, tone, value, false);
}

void ui_rich_value_row(Ui *ui, const char *label, UiTone tone, const char *format, ...)
{
    const char *value;
    FORMAT_INTO(value, ui, format);
    add_value_row(ui, label, tone, value, true);
}

void ui_stat(Ui *ui, UiStat stat)
{
    ui_column_begin(ui, (UiBox){.label = stat.label, .width = stat.width});
    words_add(ui, (UiText){.style = UI_CAPTION, .tone = UI_QUIET}, stat.label);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_XS, .align = UI_ALIGN_BASELINE});
    UiStyle style = stat.large ? UI_FIGURE : UI_BODY;
    UiSize width = stat.large ? UI_FIXED(ui_text_size(ui, style, stat.value).x) : (UiSize){0};
    words_add(ui, (UiText){"value", style, stat.tone, .width = width}, stat.value);
    if (stat.pip_count)
        ui_pips(ui, stat.pips, stat.pip_count, UI_COLOR_BRIGHT);
    if (stat.note) {
        UiTone tone = stat.note_tone ? stat.note_tone : UI_QUIET;
        words_add(ui, (UiText){.name = "note", .style = UI_CAPTION, .tone = tone}, stat.note);
    }
    ui_end(ui);
    ui_end(ui);
}

const char *ui_escape(Ui *ui, const char *text)
{
    return markup_escape(ui_arena(ui), text);
}

const char *ui_link(Ui *ui, uint64_t value, const char *text)
{
    return ui_format(ui, "{link:%" PRIu64 "|%s}", value, ui_escape(ui, text));
}

const char *ui_toned(Ui *ui, UiTone tone, const char *text)
{
    return ui_format(ui, "{%s|%s}", markup_tone_name(tone), ui_escape(ui, text));
}

bool ui_link_followed(const Ui *ui, uint64_t *value)
{
    if (ui->now.followed)
        *value = ui->now.link;
    return ui->now.followed;
}

Point ui_text_size(Ui *ui, UiStyle style, const char *text)
{
    UiTypography type = ui_typography(style);
    return (Point){ceilf(typeset_width(ui, type.font, text, (int)strlen(text))), type.line_height};
}
