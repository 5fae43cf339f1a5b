#include "cli/html/markup.h"
#include "prose/figure.h"
#include "rules/diet/crown.h"
#include "rules/realm/gale.h"

#include <math.h>

enum { WIDTH = 520, HEIGHT = 210, LEFT = 44, RIGHT = 504, TOP = 12, BOTTOM = 186 };
enum { POINT_LIMIT = 480, GRID_LINES = 4, TABLE_ROWS = 8 };

typedef struct Measure {
    const char *title; /* a message */
    size_t offset;     /* of a Fixed, in a Standing */
    bool is_share;
} Measure;

typedef struct Chart {
    HtmlReport *report;
    Measure measure;
    int months;
    double top; /* the value at its upper edge */
} Chart;

static double value_of(const Chart *chart, const Standing *standing)
{
    return fixed_to_double(*(const Fixed *)((const char *)standing + chart->measure.offset));
}

static double x_of(const Chart *chart, int month)
{
    return LEFT + (double)(RIGHT - LEFT) * CLAMP(month, 0, chart->months) / chart->months;
}

static double y_of(const Chart *chart, double value)
{
    return BOTTOM - (BOTTOM - TOP) * value / chart->top;
}

/* The least round number that is not below a positive one. */
static double round_up(double least)
{
    static const double leads[] = {1, 1.5, 2, 2.5, 3, 4, 5};
    double power = pow(10, floor(log10(least)));
    for (int i = 0; i < COUNT_OF(leads); i++)
        if (leads[i] * power >= least)
            return leads[i] * power;
    return 10 * power;
}

static double choose_top(const Chart *chart)
{
    if (chart->measure.is_share)
        return 1;
    double most = GRID_LINES;
    EACH(standing, standing_all(chart->report->state))
        most = fmax(most, value_of(chart, standing));
    return GRID_LINES * round_up(most / GRID_LINES);
}

static void draw_gales(const Chart *chart)
{
    int now = state_game(chart->report->state)->month;
    for (int month = 0; month < now;) {
        GaleSeason season = gale_season(chart->report->state, month);
        if (!season.gale.n || season.start >= now)
            return;
        double left = x_of(chart, season.start), right = x_of(chart, MIN(season.end, now));
        html_printf(
            chart->report,
            "<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"#8fc1f5\" "
            "opacity=\".08\"><title>%s</title></rect>\n",
            left, TOP, fmax(right - left, 0), BOTTOM - TOP,
            html_escape(chart->report, gale_get(chart->report->state->content, season.gale)->name));
        month = MAX(season.end, month + 1);
    }
}

static void draw_axes(const Chart *chart)
{
    HtmlReport *report = chart->report;
    for (int line = 0; line <= GRID_LINES; line++) {
        double value = chart->top * line / GRID_LINES, y = y_of(chart, value);
        html_printf(report,
                    "<path d=\"M%d %.1fH%d\" stroke=\"#28324a\"/>"
                    "<text class=\"quiet\" x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>\n",
                    LEFT, y, RIGHT, LEFT - 6, y + 4,
                    chart->measure.is_share ? html_share(report, fixed_from_double(value))
                                            : html_brief(report, fixed_from_double(value)));
    }
    int step = (int)ceil(round_up(fmax(chart->months / 12.0 / 6, 1)));
    for (int year = 0; year * 12 <= chart->months; year += step)
        html_printf(report,
                    "<text class=\"quiet\" x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%d</text>\n",
                    x_of(chart, year * 12), BOTTOM + 18, FIRST_YEAR + year);
}

static void draw_majority(const Chart *chart)
{
    double y = y_of(chart, fixed_to_double(diet_majority(chart->report->state)));
    html_printf(chart->report,
                "<path d=\"M%d %.1fH%d\" stroke=\"#97a1b8\" stroke-dasharray=\"3 4\"/>"
                "<text class=\"quiet\" x=\"%d\" y=\"%.1f\">%s</text>\n",
                LEFT, y, RIGHT, LEFT + 6, y - 5, html_escape(chart->report, _("Needed to win")));
}

/* Houses' colours may be alike, so their lines also differ in their dashes. */
static const char *stroke_of(HtmlReport *report, HouseIds houses, int which)
{
    static const char *const dashes[SEAT_LIMIT] = {"none", "7 3", "2 2", "7 2 2 2",
                                                   "12 4", "2 5", "4 4", "7 2 2 2 2 2"};
    return arena_printf(report->arena, "stroke=\"%s\" stroke-width=\"1.8\" stroke-dasharray=\"%s\"",
                        html_house_color(report, houses.items[which]), dashes[which]);
}

static void draw_line(const Chart *chart, HouseIds houses, int which)
{
    HtmlReport *report = chart->report;
    HouseId house = houses.items[which];
    int stride = 1 + chart->months / POINT_LIMIT;
    Text points = {0};
    const Standing *first = NULL, *last = NULL;
    EACH(standing, standing_all(report->state)) {
        if (!SAME(standing->house, house))
            continue;
        if (!first || standing->month % stride == 0)
            text_printf(&points, "%.1f,%.1f ", x_of(chart, standing->month),
                        y_of(chart, value_of(chart, standing)));
        first = first ? first : standing;
        last = standing;
    }
    const char *line = text_finish(&points, report->arena),
               *color = html_house_color(report, house);
    if (!last)
        return;
    double x = x_of(chart, last->month), y = y_of(chart, value_of(chart, last));
    if (houses.count == 1)
        html_printf(report,
                    "<polygon points=\"%.1f,%d %s%.1f,%.1f %.1f,%d\" fill=\"%s\" opacity=\".12\"/>",
                    x_of(chart, first->month), BOTTOM, line, x, y, x, BOTTOM, color);
    html_printf(report,
                "<polyline points=\"%s%.1f,%.1f\" fill=\"none\" %s "
                "stroke-linejoin=\"round\"><title>%s</title></polyline>"
                "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3\" fill=\"%s\"/>\n",
                line, x, y, stroke_of(report, houses, which), html_house_name(report, house), x, y,
                color);
}

static void draw_chart(HtmlReport *report, Measure measure, HouseIds houses)
{
    Chart chart = {report, measure, MAX(state_game(report->state)->month, 12)};
    chart.top = choose_top(&chart);
    const char *title = _(measure.title);
    html_printf(report,
                "<div class=\"card\"><h3>%s</h3><svg viewBox=\"0 0 %d %d\" role=\"img\" "
                "aria-label=\"%s\">\n",
                html_escape(report, title), WIDTH, HEIGHT,
                html_escape(report, MESSAGE(report->arena, "{chart}, by month", {"chart", title})));
    draw_gales(&chart);
    draw_axes(&chart);
    if (measure.offset == offsetof(Standing, votes))
        draw_majority(&chart);
    for (int i = 0; i < houses.count; i++)
        draw_line(&chart, houses, i);
    html_printf(report, "</svg></div>\n");
}

/* The seats whose past the viewer knows. */
static HouseIds list_charted(HtmlReport *report)
{
    HouseId *houses = ARENA_NEW(report->arena, HouseId, SEAT_LIMIT);
    int count = 0;
    for (int seat = 1; seat <= state_game(report->state)->seats; seat++) {
        HouseId house = state_seat_house(report->state, seat);
        if (report->teller.snapshot->all_knowing || SAME(house, report->viewer))
            houses[count++] = house;
    }
    return (HouseIds){houses, count};
}

static void write_legend(HtmlReport *report, HouseIds houses)
{
    html_printf(report, "<ul class=\"legend\">");
    for (int i = 0; i < houses.count; i++)
        html_printf(report,
                    "<li><svg width=\"32\" height=\"4\"><path d=\"M0 2H32\" %s/></svg>%s</li>",
                    stroke_of(report, houses, i), html_house_name(report, houses.items[i]));
    html_printf(report, "</ul>\n");
}

static void write_house_cell(HtmlReport *report, HouseId house)
{
    html_printf(report, "<td>");
    html_shield(report, house, 20);
    html_printf(report, " %s</td>", html_house_name(report, house));
}

/* Of four columns, of which the last two hold figures. */
static void begin_table(HtmlReport *report, const char *title, const char *const headings[4])
{
    html_printf(report, "<div class=\"card wide\"><h3>%s</h3><table>\n<tr>",
                html_escape(report, title));
    for (int i = 0; i < 4; i++)
        html_printf(report, "<th%s>%s", i < 2 ? "" : " class=\"figure\"",
                    html_escape(report, headings[i]));
    html_printf(report, "\n");
}

static void write_great_houses(HtmlReport *report)
{
    int count = state_count(report->state, TABLE_HOUSE);
    HouseId *all = ARENA_NEW(report->arena, HouseId, count);
    for (int i = 0; i < count; i++)
        all[i].n = i + 1;
    HouseIds greatest = html_by_power(report, (HouseIds){all, count});
    greatest.count = MIN(count, TABLE_ROWS);

    begin_table(report, _("The greatest Houses"),
                (const char *[]){_("House"), _("Liege"), _("Power"), _("Votes")});
    EACH(id, greatest) {
        const House *house = house_get(report->state, *id);
        html_printf(report, "<tr>");
        write_house_cell(report, *id);
        html_printf(report,
                    "<td class=\"quiet\">%s<td class=\"figure\">%s<td class=\"figure\">%s\n",
                    house->liege.n ? html_house_name(report, house->liege)
                                   : html_escape(report, C_("liege", "None")),
                    html_brief(report, house->power),
                    house->liege.n ? "" : html_share(report, house->votes));
    }
    html_printf(report, "</table></div>\n");
}

static int most_peopled_first(const void *left, const void *right)
{
    const Planet *a = left, *b = right;
    return a->population != b->population ? COMPARE(b->population, a->population)
                                          : COMPARE(a->colony.n, b->colony.n);
}

static void write_great_worlds(HtmlReport *report)
{
    ARRAY(Planet) worlds = {0};
    EACH(id, state_settled(report->state))
        ARRAY_PUSH(&worlds, *planet_get(report->state, *id));
    ARRAY_SORT(&worlds, most_peopled_first);
    worlds.count = MIN(worlds.count, TABLE_ROWS);

    begin_table(report, _("The greatest worlds"),
                (const char *[]){_("World"), _("Held by"), _("People"), _("Support")});
    EACH(world, worlds) {
        html_printf(report, "<tr><td>%s", html_escape(report, world->name.text));
        write_house_cell(report, world->holder);
        html_printf(report, "<td class=\"figure\">%s<td class=\"figure\">%s\n",
                    html_escape(report, figure_people(report->arena, world->population)),
                    html_share(report, world->support));
    }
    html_printf(report, "</table></div>\n");
    ARRAY_FREE(&worlds);
}

void html_write_charts(HtmlReport *report)
{
    static const Measure measures[] = {
        {N_("Votes in the Diet"), offsetof(Standing, votes), true},
        {N_("Power"), offsetof(Standing, power)},
        {N_("Popular support"), offsetof(Standing, popular_support), true},
        {N_("Treasury, in crowns"), offsetof(Standing, treasury)},
    };
    HouseIds houses = list_charted(report);
    html_section_begin(report, "fortunes", _("Fortunes"),
                       _("Month by month. The pale bands are the Gales."));
    if (houses.count > 1)
        write_legend(report, houses);
    html_printf(report, "<div class=\"pair\">\n");
    for (int i = 0; i < COUNT_OF(measures); i++)
        draw_chart(report, measures[i], houses);
    write_great_houses(report);
    write_great_worlds(report);
    html_printf(report, "</div>\n");
    html_section_end(report);
}
