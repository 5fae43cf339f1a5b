#include "cli/page/markup.h"
#include "prose/figure.h"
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
    Page *page;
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
    EACH(standing, standing_all(chart->page->state))
        most = fmax(most, value_of(chart, standing));
    return GRID_LINES * round_up(most / GRID_LINES);
}

static void draw_gales(const Chart *chart)
{
    int now = state_game(chart->page->state)->month;
    for (int month = 0; month < now;) {
        GaleSeason season = gale_season(chart->page->state, month);
        if (!season.gale.n || season.start >= now)
            return;
        double left = x_of(chart, season.start), right = x_of(chart, MIN(season.end, now));
        page_printf(
            chart->page,
            "<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"#8fc1f5\" "
            "opacity=\".08\"><title>%s</title></rect>\n",
            left, TOP, fmax(right - left, 0), BOTTOM - TOP,
            page_escape(chart->page, gale_get(chart->page->state->content, season.gale)->name));
        month = MAX(season.end, month + 1);
    }
}

static void draw_axes(const Chart *chart)
{
    Page *page = chart->page;
    for (int line = 0; line <= GRID_LINES; line++) {
        double value = chart->top * line / GRID_LINES, y = y_of(chart, value);
        page_printf(page,
                    "<path d=\"M%d %.1fH%d\" stroke=\"#28324a\"/>"
                    "<text class=\"quiet\" x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>\n",
                    LEFT, y, RIGHT, LEFT - 6, y + 4,
                    chart->measure.is_share ? page_share(page, fixed_from_double(value))
                                            : page_brief(page, fixed_from_double(value)));
    }
    int step = (int)ceil(round_up(fmax(chart->months / 12.0 / 6, 1)));
    for (int year = 0; year * 12 <= chart->months; year += step)
        page_printf(page,
                    "<text class=\"quiet\" x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%d</text>\n",
                    x_of(chart, year * 12), BOTTOM + 18, FIRST_YEAR + year);
}

static void draw_majority(const Chart *chart)
{
    double y = y_of(chart, fixed_to_double(chart->page->state->content->court.majority));
    page_printf(chart->page,
                "<path d=\"M%d %.1fH%d\" stroke=\"#97a1b8\" stroke-dasharray=\"3 4\"/>"
                "<text class=\"quiet\" x=\"%d\" y=\"%.1f\">%s</text>\n",
                LEFT, y, RIGHT, LEFT + 6, y - 5, page_escape(chart->page, _("Needed to win")));
}

/* Houses' colours may be alike, so their lines also differ in their dashes. */
static const char *stroke_of(Page *page, HouseIds houses, int which)
{
    static const char *const dashes[SEAT_LIMIT] = {"none", "7 3", "2 2", "7 2 2 2",
                                                   "12 4", "2 5", "4 4", "7 2 2 2 2 2"};
    return arena_printf(page->arena, "stroke=\"%s\" stroke-width=\"1.8\" stroke-dasharray=\"%s\"",
                        page_house_color(page, houses.items[which]), dashes[which]);
}

static void draw_line(const Chart *chart, HouseIds houses, int which)
{
    Page *page = chart->page;
    HouseId house = houses.items[which];
    int stride = 1 + chart->months / POINT_LIMIT;
    Text points = {0};
    const Standing *first = NULL, *last = NULL;
    EACH(standing, standing_all(page->state)) {
        if (!SAME(standing->house, house))
            continue;
        if (!first || standing->month % stride == 0)
            text_printf(&points, "%.1f,%.1f ", x_of(chart, standing->month),
                        y_of(chart, value_of(chart, standing)));
        first = first ? first : standing;
        last = standing;
    }
    const char *line = text_finish(&points, page->arena), *color = page_house_color(page, house);
    if (!last)
        return;
    double x = x_of(chart, last->month), y = y_of(chart, value_of(chart, last));
    if (houses.count == 1)
        page_printf(page,
                    "<polygon points=\"%.1f,%d %s%.1f,%.1f %.1f,%d\" fill=\"%s\" opacity=\".12\"/>",
                    x_of(chart, first->month), BOTTOM, line, x, y, x, BOTTOM, color);
    page_printf(page,
                "<polyline points=\"%s%.1f,%.1f\" fill=\"none\" %s "
                "stroke-linejoin=\"round\"><title>%s</title></polyline>"
                "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3\" fill=\"%s\"/>\n",
                line, x, y, stroke_of(page, houses, which), page_house_name(page, house), x, y,
                color);
}

static void draw_chart(Page *page, Measure measure, HouseIds houses)
{
    Chart chart = {page, measure, MAX(state_game(page->state)->month, 12)};
    chart.top = choose_top(&chart);
    const char *title = _(measure.title);
    page_printf(page,
                "<div class=\"card\"><h3>%s</h3><svg viewBox=\"0 0 %d %d\" role=\"img\" "
                "aria-label=\"%s\">\n",
                page_escape(page, title), WIDTH, HEIGHT,
                page_escape(page, MESSAGE(page->arena, "{chart}, by month", {"chart", title})));
    draw_gales(&chart);
    draw_axes(&chart);
    if (measure.offset == offsetof(Standing, votes))
        draw_majority(&chart);
    for (int i = 0; i < houses.count; i++)
        draw_line(&chart, houses, i);
    page_printf(page, "</svg></div>\n");
}

/* The seats whose past the viewer knows. */
static HouseIds list_charted(Page *page)
{
    HouseId *houses = ARENA_NEW(page->arena, HouseId, SEAT_LIMIT);
    int count = 0;
    for (int seat = 1; seat <= state_game(page->state)->seats; seat++) {
        HouseId house = state_seat_house(page->state, seat);
        if (page->teller.snapshot->all_knowing || SAME(house, page->viewer))
            houses[count++] = house;
    }
    return (HouseIds){houses, count};
}

static void write_legend(Page *page, HouseIds houses)
{
    page_printf(page, "<ul class=\"legend\">");
    for (int i = 0; i < houses.count; i++)
        page_printf(page,
                    "<li><svg width=\"32\" height=\"4\"><path d=\"M0 2H32\" %s/></svg>%s</li>",
                    stroke_of(page, houses, i), page_house_name(page, houses.items[i]));
    page_printf(page, "</ul>\n");
}

static void write_house_cell(Page *page, HouseId house)
{
    page_printf(page, "<td>");
    page_shield(page, house, 20);
    page_printf(page, " %s</td>", page_house_name(page, house));
}

/* Of four columns, of which the last two hold figures. */
static void begin_table(Page *page, const char *title, const char *const headings[4])
{
    page_printf(page, "<div class=\"card wide\"><h3>%s</h3><table>\n<tr>",
                page_escape(page, title));
    for (int i = 0; i < 4; i++)
        page_printf(page, "<th%s>%s", i < 2 ? "" : " class=\"figure\"",
                    page_escape(page, headings[i]));
    page_printf(page, "\n");
}

static void write_great_houses(Page *page)
{
    int count = state_count(page->state, TABLE_HOUSE);
    HouseId *all = ARENA_NEW(page->arena, HouseId, count);
    for (int i = 0; i < count; i++)
        all[i].n = i + 1;
    HouseIds greatest = page_by_power(page, (HouseIds){all, count});
    greatest.count = MIN(count, TABLE_ROWS);

    begin_table(page, _("The greatest Houses"),
                (const char *[]){_("House"), _("Liege"), _("Power"), _("Votes")});
    EACH(id, greatest) {
        const House *house = house_get(page->state, *id);
        page_printf(page, "<tr>");
        write_house_cell(page, *id);
        page_printf(page, "<td class=\"quiet\">%s<td class=\"figure\">%s<td class=\"figure\">%s\n",
                    house->liege.n ? page_house_name(page, house->liege)
                                   : page_escape(page, C_("liege", "None")),
                    page_brief(page, house->power),
                    house->liege.n ? "" : page_share(page, house->votes));
    }
    page_printf(page, "</table></div>\n");
}

static int most_peopled_first(const void *left, const void *right)
{
    const Planet *a = left, *b = right;
    return a->population != b->population ? COMPARE(b->population, a->population)
                                          : COMPARE(a->colony.n, b->colony.n);
}

static void write_great_worlds(Page *page)
{
    ARRAY(Planet) worlds = {0};
    EACH(id, state_settled(page->state))
        ARRAY_PUSH(&worlds, *planet_get(page->state, *id));
    ARRAY_SORT(&worlds, most_peopled_first);
    worlds.count = MIN(worlds.count, TABLE_ROWS);

    begin_table(page, _("The greatest worlds"),
                (const char *[]){_("World"), _("Held by"), _("People"), _("Support")});
    EACH(world, worlds) {
        page_printf(page, "<tr><td>%s", page_escape(page, world->name.text));
        write_house_cell(page, world->holder);
        page_printf(page, "<td class=\"figure\">%s<td class=\"figure\">%s\n",
                    page_escape(page, figure_people(page->arena, world->population)),
                    page_share(page, world->support));
    }
    page_printf(page, "</table></div>\n");
    ARRAY_FREE(&worlds);
}

void page_write_charts(Page *page)
{
    static const Measure measures[] = {
        {N_("Votes in the Diet"), offsetof(Standing, votes), true},
        {N_("Power"), offsetof(Standing, power)},
        {N_("Popular support"), offsetof(Standing, popular_support), true},
        {N_("Treasury, in crowns"), offsetof(Standing, treasury)},
    };
    HouseIds houses = list_charted(page);
    page_section_begin(page, "fortunes", _("Fortunes"),
                       _("Month by month. The pale bands are the Gales."));
    if (houses.count > 1)
        write_legend(page, houses);
    page_printf(page, "<div class=\"pair\">\n");
    for (int i = 0; i < COUNT_OF(measures); i++)
        draw_chart(page, measures[i], houses);
    write_great_houses(page);
    write_great_worlds(page);
    page_printf(page, "</div>\n");
    page_section_end(page);
}
