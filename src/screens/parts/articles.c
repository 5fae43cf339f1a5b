#include "screens/parts/articles.h"

#include "screens/parts/words.h"

static const char *markup_article(Screen *screen, ArticleId id)
{
    return ui_link(screen->ui, link_pack(article_link(id)), article_title(screen->teller, id));
}

const char *markup_definition(Screen *screen, DefinitionKind kind, int32_t n)
{
    return markup_article(screen, article_of(kind, n));
}

void article_reference(Screen *screen, ArticleId id)
{
    if (id.n)
        ui_text(screen->ui,
                (UiText){"reference", UI_CAPTION, UI_QUIET, .wrap = true, .markup = true}, "%s",
                MARKUP(screen, "Encyclopedia: {article}",
                       with_markup("article", markup_article(screen, id))));
}

static UiTone tone_of_block(const Block *block)
{
    return block->mood ? tone_of_mood(block->mood) : UI_PLAIN;
}

void explain_article(Screen *screen, ArticleId id)
{
    const int most_items = 6;
    Ui *ui = screen->ui;
    Article article = article_write(screen->teller, id);
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s", article_title(screen->teller, id));
    ui_paragraph(ui, UI_BODY, UI_QUIET, "%s", phrase_plain(screen->arena, article.summary));
    if (article_volume(id) == VOLUME_STATS)
        return;
    int headings = 0, items = 0;
    EACH(block, article.blocks) {
        headings += block->kind == BLOCK_HEADING;
        if (block->kind == BLOCK_ITEM && (headings == 1 || block->mood) && items++ < most_items)
            ui_paragraph(ui, UI_CAPTION, tone_of_block(block), "%s",
                         phrase_plain(screen->arena, block->text));
    }
    more_line(screen, items - most_items);
}

void definition_tooltip(Screen *screen, DefinitionKind kind, int32_t n)
{
    if (!ui_tooltip_begin(screen->ui))
        return;
    explain_article(screen, article_of(kind, n));
    article_reference(screen, article_of(kind, n));
    ui_tooltip_end(screen->ui);
}

void article_block(Screen *screen, const Block *block, int place)
{
    Ui *ui = screen->ui;
    if (block->kind == BLOCK_HEADING) {
        ui_heading(ui, "%s", block->label);
        return;
    }
    float room = block->kind == BLOCK_PARAGRAPH ? UI_SPACE_XS + UI_SPACE_HAIR : UI_SPACE_HAIR;
    ui_row_begin(ui, (UiBox){"line", (uint64_t)place, .label = block->label,
                             .padding = UI_PAD_XY(0, room), .gap = UI_SPACE_S,
                             .align = UI_ALIGN_START});
    if (block->kind == BLOCK_FACT)
        ui_text(ui, (UiText){.tone = UI_QUIET, .width = UI_FIXED(UI_COLUMN_BROAD), .wrap = true},
                "%s", block->label);
    else if (block->kind == BLOCK_ITEM)
        ui_label(ui, UI_BODY, UI_QUIET, "\u2022");
    ui_text(ui,
            (UiText){.tone = tone_of_block(block), .width = UI_GROW, .wrap = true, .markup = true},
            "%s", markup_phrase(screen, block->text));
    ui_end(ui);
}
