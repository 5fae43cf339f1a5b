#include "cli/html/report.h"

#include "base/language/language.h"
#include "cli/html/markup.h"
#include "prose/figure.h"
#include "prose/realm/reign.h"

#include <string.h>

/* The web spells pt_BR as pt-BR. */
static const char *language_tag(Arena *arena)
{
    char *tag = arena_string(arena, language_code()), *parting = strchr(tag, '_');
    if (parting)
        *parting = '-';
    return tag;
}

static void write_head(HtmlReport *report)
{
    const char *title =
        MESSAGE(report->arena, "{house}, {date} \u00B7 Fealty",
                with_house(report->teller, "house", report->viewer),
                {"date", figure_date(report->arena, state_game(report->state)->month)});
    html_printf(
        report,
        HTML_OPENING "\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                     "style-src 'unsafe-inline'; img-src data:\">\n"
                     "<title>%s</title>\n<style>\n%s</style>\n",
        html_escape(report, language_tag(report->arena)), html_escape(report, title), html_style());
}

static void write_figures(HtmlReport *report)
{
    const State *state = report->state;
    const House *house = house_get(state, report->viewer);
    Arena *arena = report->arena;
    PlanetIds domain = house_domain(state, report->viewer);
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
             arena,
             FIXED(house->ending ? house->score : house_findings(state, report->viewer).count),
             UNIT_NUMBER)},
    };
    html_printf(report, "<dl>");
    for (int i = 0; i < COUNT_OF(figures); i++)
        html_printf(report, "<div><dt>%s</dt><dd>%s</dd></div>", html_escape(report, figures[i][0]),
                    html_escape(report, figures[i][1]));
    html_printf(report, "</dl>\n");
}

static void write_links(HtmlReport *report)
{
    static const struct {
        const char *section, *label;
    } links[] = {
        {"map", N_("Map")},
        {"fealty", NC_("oaths", "Fealty")},
        {"fortunes", N_("Fortunes")},
        {"chronicle", N_("Chronicle")},
    };
    html_printf(report, "<nav>");
    for (int i = 0; i < COUNT_OF(links); i++)
        html_printf(report, "<a href=\"#%s\">%s</a>", links[i].section,
                    html_escape(report, _(links[i].label)));
    html_printf(report, "</nav>\n");
}

static void write_header(HtmlReport *report)
{
    const State *state = report->state;
    const House *house = house_get(state, report->viewer);
    int month = state_game(state)->month;
    html_printf(report, "<header>\n");
    html_shield(report, report->viewer, 132);
    Placeholder name =
        with_link(report->teller, "name", house->name.text, (Link){TABLE_HOUSE, report->viewer.n});
    html_printf(report, "\n<p class=\"verdict\">%s</p>\n<h1>%s</h1>\n",
                html_escape(report, ending_title(house->ending)),
                html_phrase(report, PHRASE(report->teller, "House {name}", name)));
    const char *now = figure_date(report->arena, month);
    const char *reign =
        month ? MESSAGE(report->arena, "{first_date} to {last_date}",
                        {"first_date", figure_date(report->arena, 0)}, {"last_date", now})
              : now;
    html_printf(report, "<p class=\"quiet\">%s \u00B7 %s \u00B7 %s</p>\n",
                html_head_name(report, report->viewer),
                html_escape(report, tradition_get(state->content, house->tradition)->name),
                html_escape(report, reign));
    html_printf(
        report, "<p class=\"story\">%s</p>\n",
        month ? html_phrase(report, ending_story(report->teller))
              : html_escape(report,
                            _("The reign has just begun, and all of it is still to be written.")));
    write_figures(report);
    write_links(report);
    html_printf(report, "</header>\n");
}

static void write_note(HtmlReport *report, const char *note)
{
    html_printf(report, " \u00B7 %s", html_escape(report, note));
}

/* The seed is secret from a seat, since it would give away every roll. */
static void write_footer(HtmlReport *report)
{
    const Game *game = state_game(report->state);
    const Mods *mods = library_mods(report->state->library);
    Arena *arena = report->arena;
    html_printf(report, VERBATIM("<footer>Fealty"));
    write_note(report, MESSAGE(arena, PLURAL("{count} system", "{count} systems"),
                               with_count(state_count(report->state, TABLE_SYSTEM))));
    if (IS_KNOWN(game->seed))
        write_note(report, MESSAGE(arena, "seed {seed}", with_number("seed", game->seed)));
    if (mods->names.count > 1)
        write_note(report, MESSAGE(arena, "with {mods}",
                                   {"mods", words_and(arena, mods->names.items + 1,
                                                      mods->names.count - 1)}));
    write_note(report, report->teller.snapshot->all_knowing
                           ? _("nothing is hidden")
                           : MESSAGE(arena, "as {house} knows it",
                                     with_house(report->teller, "house", report->viewer)));
    html_printf(report, "</footer>\n");
}

Bytes html_make(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HtmlReport report = {teller, teller.arena, state, teller.snapshot->viewer,
                         .has_shield =
                             ARENA_NEW(teller.arena, bool, state_count(state, TABLE_HOUSE) + 1)};
    write_head(&report);
    html_printf(&report, "<main>\n");
    write_header(&report);
    html_write_map(&report);
    html_write_fealty(&report);
    html_write_charts(&report);
    html_write_chronicle(&report);
    write_footer(&report);
    html_printf(&report, "</main>\n");
    html_define_shields(&report);
    html_printf(&report, "</html>\n");
    const char *html = text_finish(&report.html, teller.arena);
    return (Bytes){html, strlen(html)};
}
