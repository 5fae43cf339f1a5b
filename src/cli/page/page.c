#include "cli/page/page.h"

#include "cli/page/markup.h"
#include "prose/figure.h"
#include "prose/reign.h"

#include <string.h>

static void write_head(Page *page)
{
    page_printf(page,
                PAGE_OPENING
                "\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                "style-src 'unsafe-inline'; img-src data:\">\n"
                "<title>House %s, %s \u00B7 Fealty</title>\n<style>\n%s</style>\n",
                page_house_name(page, page->viewer),
                figure_date(page->arena, state_game(page->state)->month), page_style());
}

static void write_figures(Page *page)
{
    const State *state = page->state;
    const House *house = house_get(state, page->viewer);
    Arena *arena = page->arena;
    PlanetIds domain = house_domain(state, page->viewer);
    int64_t people = 0;
    EACH(planet, domain)
        people = fixed_add(people, planet_get(state, *planet)->population);

    const char *const figures[][2] = {
        {"Worlds", figure_text(arena, FIXED(domain.count), UNIT_NUMBER)},
        {"People", figure_people(arena, people)},
        {"Power", figure_brief(arena, house->power)},
        {"Support", figure_text(arena, house->popular_support, UNIT_SHARE)},
        {house->liege.n ? "Loyalty" : "Votes",
         figure_text(arena, house->liege.n ? house->loyalty : house->votes, UNIT_SHARE)},
        {house->ending ? "Score" : "Discoveries",
         figure_text(
             arena, FIXED(house->ending ? house->score : house_findings(state, page->viewer).count),
             UNIT_NUMBER)},
    };
    page_printf(page, "<dl>");
    for (int i = 0; i < COUNT_OF(figures); i++)
        page_printf(page, "<div><dt>%s</dt><dd>%s</dd></div>", figures[i][0], figures[i][1]);
    page_printf(page, "</dl>\n");
}

static void write_header(Page *page)
{
    const State *state = page->state;
    const House *house = house_get(state, page->viewer);
    int month = state_game(state)->month;
    page_printf(page, "<header>\n");
    page_shield(page, page->viewer, 132);
    page_printf(page, "\n<p class=\"verdict\">%s</p>\n<h1>House <bdi>%s</bdi></h1>\n",
                ending_title(house->ending), page_house_name(page, page->viewer));
    page_printf(page, "<p class=\"quiet\">%s \u00B7 %s \u00B7 %s%s</p>\n",
                page_head_name(page, page->viewer),
                page_escape(page, tradition_get(state->content, house->tradition)->name),
                month ? arena_printf(page->arena, "%s to ", figure_date(page->arena, 0)) : "",
                figure_date(page->arena, month));
    page_printf(page, "<p class=\"story\">%s</p>\n",
                month ? page_phrase(page, ending_story(page->teller))
                      : "The reign has just begun, and all of it is still to be written.");
    write_figures(page);
    page_printf(page,
                "<nav><a href=\"#map\">Map</a><a href=\"#fealty\">Fealty</a>"
                "<a href=\"#fortunes\">Fortunes</a><a href=\"#chronicle\">Chronicle</a></nav>\n"
                "</header>\n");
}

/* The seed is secret from a seat, since it would give away every roll. */
static void write_footer(Page *page)
{
    const Game *game = state_game(page->state);
    const Mods *mods = library_mods(page->state->library);
    page_printf(page, "<footer>Fealty \u00B7 %s",
                figure_count(page->arena, state_count(page->state, TABLE_SYSTEM), "system"));
    if (IS_KNOWN(game->seed))
        page_printf(page, " \u00B7 seed %lld", (long long)game->seed);
    for (int i = 1; i < mods->names.count; i++)
        page_printf(page, "%s%s", i > 1 ? ", " : " \u00B7 with ",
                    page_escape(page, mods->names.items[i]));
    if (page->teller.snapshot->all_knowing)
        page_printf(page, " \u00B7 nothing is hidden</footer>\n");
    else
        page_printf(page, " \u00B7 as House %s knows it</footer>\n",
                    page_house_name(page, page->viewer));
}

Bytes page_make(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Page page = {teller, teller.arena, state, teller.snapshot->viewer,
                 .has_shield = ARENA_NEW(teller.arena, bool, state_count(state, TABLE_HOUSE) + 1)};
    write_head(&page);
    page_printf(&page, "<main>\n");
    write_header(&page);
    page_write_map(&page);
    page_write_fealty(&page);
    page_write_charts(&page);
    page_write_chronicle(&page);
    write_footer(&page);
    page_printf(&page, "</main>\n");
    page_define_shields(&page);
    page_printf(&page, "</html>\n");
    const char *html = text_finish(&page.html, teller.arena);
    return (Bytes){html, strlen(html)};
}
