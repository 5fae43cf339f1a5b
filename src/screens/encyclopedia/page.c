#include "screens/encyclopedia/picture.h"
#include "screens/pages.h"
#include "screens/parts/articles.h"
#include "screens/parts/globe.h"
#include "screens/parts/heading.h"
#include "screens/parts/words.h"

enum { MATCH_LIMIT = 40 };

static void open_article(Screen *screen, ArticleId id)
{
    desk_open(screen->desk, (Page){PAGE_ENCYCLOPEDIA, id.n});
}

static ArticleIds matches_of(Screen *screen, const char *query)
{
    Findables articles = desk_articles(screen->desk, screen->teller.snapshot);
    Links found = search_among(screen->arena, &articles, 1, query, MATCH_LIMIT);
    ArticleId *ids = ARENA_NEW(screen->arena, ArticleId, found.count);
    for (int i = 0; i < found.count; i++)
        ids[i].n = found.items[i].n;
    return (ArticleIds){ids, found.count};
}

/* The arrows turn to the next article of the list, and Enter to its first. */
static void steer(Screen *screen, UiEdit edit, ArticleIds listed, ArticleId shown)
{
    int at = listed.count - 1;
    while (at >= 0 && !SAME(listed.items[at], shown))
        at--;
    if (listed.count && (edit.step || edit.submitted))
        open_article(screen,
                     listed.items[edit.submitted ? 0 : CLAMP(at + edit.step, 0, listed.count - 1)]);
}

static void build_entry(Screen *screen, ArticleId id, ArticleId shown, bool with_kind)
{
    Ui *ui = screen->ui;
    EncyclopediaState *encyclopedia = &screen->desk->encyclopedia;
    const char *title = article_title(screen->teller, id);
    bool is_shown = SAME(id, shown), is_locked = article_is_locked(screen->teller, id);
    UiResponse response = ui_row_begin(
        ui, (UiBox){"entry", (uint64_t)id.n, .label = title, .height = UI_FIXED(UI_ROW_COMPACT),
                    .padding = UI_PAD_XY(UI_SPACE_S, 0), .gap = UI_SPACE_S,
                    .surface = {.radius = UI_CORNER}, .clickable = true, .selected = is_shown});
    ui_text(ui, (UiText){.tone = is_locked ? UI_QUIET : UI_PLAIN, .width = UI_GROW}, "%s", title);
    if (with_kind || is_locked)
        ui_text(ui, (UiText){.style = UI_CAPTION, .tone = UI_QUIET}, "%s",
                with_kind ? volume_noun(article_volume(id)) : C_("of an article", "locked"));
    ui_end(ui);
    if (is_shown && !SAME(encyclopedia->revealed, id)) {
        ui_reveal_last(ui);
        encyclopedia->revealed = id;
    }
    if (response.clicked)
        open_article(screen, id);
}

static void build_volumes(Screen *screen, Volume open)
{
    const char **names = ARENA_NEW(screen->arena, const char *, VOLUME_COUNT);
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++)
        names[volume] = volume_name(volume);
    char *query = screen->desk->encyclopedia.query;
    int chosen = query[0] ? -1 : (int)open;
    if (!ui_drop_down(screen->ui,
                      (UiChoice){"volume", names, VOLUME_COUNT, .placeholder = _("All volumes"),
                                 .width = UI_GROW},
                      &chosen))
        return;
    query[0] = '\0';
    open_article(screen, volume_articles(screen->teller, (Volume)chosen).items[0]);
}

static void build_index(Screen *screen, ArticleId shown)
{
    Ui *ui = screen->ui;
    EncyclopediaState *encyclopedia = &screen->desk->encyclopedia;
    ui_panel_begin(ui, (UiBox){"index", .width = UI_FIXED(UI_PANEL_MEDIUM), .height = UI_GROW});
    ui_label(ui, UI_TITLE, UI_PLAIN, "%s", _("Encyclopedia"));
    UiEdit edit =
        ui_text_field(ui, (UiTextField){"search", encyclopedia->query, sizeof encyclopedia->query,
                                        _("Search every article"), .steps = true});
    build_volumes(screen, article_volume(shown));

    bool is_search = encyclopedia->query[0];
    ArticleIds listed = is_search ? matches_of(screen, encyclopedia->query)
                                  : volume_articles(screen->teller, article_volume(shown));
    steer(screen, edit, listed, shown);
    ui_scroll_begin(ui, (UiBox){"articles", is_search ? VOLUME_COUNT : article_volume(shown),
                                .height = UI_GROW});
    EACH(id, listed)
        build_entry(screen, *id, shown, is_search);
    if (!listed.count)
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s",
                     _("No article has all of those words. Try fewer."));
    ui_end(ui);
    ui_end(ui);
}

static void build_blocks(Screen *screen, const Article *article, int from, int to)
{
    for (int i = from; i < to; i++)
        article_block(screen, &article->blocks.items[i], i);
}

/* Where there is room, the facts that come before the first heading stand beside the rest. */
static void build_body(Screen *screen, const Article *article, bool is_broad)
{
    Ui *ui = screen->ui;
    int lead = 0, count = article->blocks.count;
    while (lead < count && article->blocks.items[lead].kind != BLOCK_HEADING)
        lead++;
    if (!is_broad || !lead || lead == count || article->blocks.items[lead - 1].kind != BLOCK_FACT) {
        build_blocks(screen, article, 0, count);
        return;
    }
    ui_spread_begin(ui);
    ui_leaf_begin(ui, "facts");
    ui_heading(ui, "%s", _("In brief"));
    build_blocks(screen, article, 0, lead);
    ui_end(ui);
    ui_leaf_begin(ui, "rest");
    build_blocks(screen, article, lead, count);
    ui_end(ui);
    ui_end(ui);
}

static void build_article(Screen *screen, ArticleId id)
{
    Ui *ui = screen->ui;
    Article article = article_write(screen->teller, id);
    bool is_broad = !article_has_specimen(id);
    float measure = UI_PANEL_PAGE + (article_volume(id) == VOLUME_CONCEPTS ? 0 : UI_COLUMN_BROAD);
    ui_panel_begin(ui, (UiBox){"article", (uint64_t)id.n,
                               is_broad ? UI_GROW_BETWEEN(0, measure) : UI_FIXED(UI_PANEL_WIDE),
                               .padding = UI_PAD(UI_SPACE_XL)});
    page_title(screen, volume_noun(article_volume(id)), article_title(screen->teller, id), NULL);
    ui_space(ui, UI_SPACE_S);
    ui_text(ui, (UiText){"summary", .color = UI_COLOR_PARCHMENT, .wrap = true, .markup = true},
            "%s", markup_phrase(screen, article.summary));
    ui_space(ui, UI_SPACE_S);
    ui_divider(ui);
    build_body(screen, &article, is_broad);
    if (article_volume(id) == VOLUME_SHIPS)
        ship_plate(screen, (ShipDesignId){article_subject(id).n});
    ui_end(ui);
}

void page_encyclopedia(Screen *screen, ArticleId id)
{
    if (!id.n)
        id = article_of(DEF_CONCEPT, 1);
    build_index(screen, id);
    build_article(screen, id);
    if (article_has_specimen(id))
        specimen_plate(screen, id);
    else if (article_volume(id) == VOLUME_CONCEPTS)
        globe_stage(screen, house_get(screen->state, screen->viewer)->capital);
}
