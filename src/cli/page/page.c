#include "cli/page/page.h"

#include "base/language/language.h"
#include "cli/page/markup.h"
#include "prose/figure.h"
#include "prose/reign.h"

#include <string.h>

/* The web spells pt_BR as pt-BR. */
static const char *language_tag(Arena *arena)
{
    char *tag = arena_string(arena, language_code()), *parting = strchr(tag, '_');
    if (parting)
        *parting = '-';
    return tag;
}

static void write_head(Page *page)
{
    const char *title = MESSAGE(page->arena, "{house}, {date} \u00B7 Fealty",
                                with_house(page->teller, "house", page->viewer),
                                {"date", figure_date(page->arena, state_game(page->state)->month)});
    page_printf(
        page,
        PAGE_OPENING "\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                     "style-src 'unsafe-inline'; img-src data:\">\n"
                     "<title>%s</title>\n<style>\n%s</style>\n",
        page_escape(page, language_tag(page->arena)), page_escape(page, title), page_style());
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
        {_("Worlds"), figure_text(arena, FIXED(domain.count), UNIT_NUMBER)},
        {_("People"), figure_people(arena, people)},
        {_("Power"), figure_brief(arena, house->power)},
        {_("Support"), figure_text(arena, house->popular_support, UNIT_SHARE)},
        {house->liege.n ? _("Loyalty") : _("Votes"),
         figure_text(arena, house->liege.n ? house->loyalty : house->votes, UNIT_SHARE)},
        {house->ending ? _("Score") : _("Discoveries"),
         figure_text(
             arena, FIXED(house->ending ? house->score : house_findings(state, page->viewer).count),
             UNIT_NUMBER)},
    };
    page_printf(page, "<dl>");
    for (int i = 0; i < COUNT_OF(figures); i++)
        page_printf(page, "<div><dt>%s</dt><dd>%s</dd></div>", page_escape(page, figures[i][0]),
                    page_escape(page, figures[i][1]));
    page_printf(page, "</dl>\n");
}

static void write_links(Page *page)
{
    static const struct {
        const char *section, *label;
    } links[] = {
        {"map", N_("Map")},
        {"fealty", NC_("oaths", "Fealty")},
        {"fortunes", N_("Fortunes")},
        {"chronicle", N_("Chronicle")},
    };
    page_printf(page, "<nav>");
    for (int i = 0; i < COUNT_OF(links); i++)
        page_printf(page, "<a href=\"#%s\">%s</a>", links[i].section,
                    page_escape(page, _(links[i].label)));
    page_printf(page, "</nav>\n");
}

static void write_header(Page *page)
{
    const State *state = page->state;
    const House *house = house_get(state, page->viewer);
    int month = state_game(state)->month;
    page_printf(page, "<header>\n");
    page_shield(page, page->viewer, 132);
    Placeholder name =
        with_link(page->teller, "name", house->name.text, (Link){TABLE_HOUSE, page->viewer.n});
    page_printf(page, "\n<p class=\"verdict\">%s</p>\n<h1>%s</h1>\n",
                page_escape(page, ending_title(house->ending)),
                page_phrase(page, PHRASE(page->teller, "House {name}", name)));
    const char *now = figure_date(page->arena, month);
    const char *reign =
        month ? MESSAGE(page->arena, "{first_date} to {last_date}",
                        {"first_date", figure_date(page->arena, 0)}, {"last_date", now})
              : now;
    page_printf(page, "<p class=\"quiet\">%s \u00B7 %s \u00B7 %s</p>\n",
                page_head_name(page, page->viewer),
                page_escape(page, tradition_get(state->content, house->tradition)->name),
                page_escape(page, reign));
    page_printf(
        page, "<p class=\"story\">%s</p>\n",
        month ? page_phrase(page, ending_story(page->teller))
              : page_escape(page,
                            _("The reign has just begun, and all of it is still to be written.")));
    write_figures(page);
    write_links(page);
    page_printf(page, "</header>\n");
}

static void write_note(Page *page, const char *note)
{
    page_printf(page, " \u00B7 %s", page_escape(page, note));
}

/* The seed is secret from a seat, since it would give away every roll. */
static void write_footer(Page *page)
{
    const Game *game = state_game(page->state);
    const Mods *mods = library_mods(page->state->library);
    Arena *arena = page->arena;
    page_printf(page, VERBATIM("<footer>Fealty"));
    write_note(page, MESSAGE(arena, PLURAL("{count} system", "{count} systems"),
                             with_count(state_count(page->state, TABLE_SYSTEM))));
    if (IS_KNOWN(game->seed))
        write_note(page, MESSAGE(arena, "seed {seed}", with_number("seed", game->seed)));
    if (mods->names.count > 1)
        write_note(page, MESSAGE(arena, "with {mods}",
                                 {"mods",
                                  words_and(arena, mods->names.items + 1, mods->names.count - 1)}));
    write_note(page, page->teller.snapshot->all_knowing
                         ? _("nothing is hidden")
                         : MESSAGE(arena, "as {house} knows it",
                                   with_house(page->teller, "house", page->viewer)));
    page_printf(page, "</footer>\n");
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
