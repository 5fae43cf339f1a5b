#include "cli/page/markup.h"
#include "prose/figure.h"
#include "rules/realm/gale.h"

#include <math.h>

enum { WIDTH = 520, HEIGHT = 210, LEFT = 44, RIGHT = 504, TOP = 12, BOTTOM = 186 };
enum { POINT_LIMIT = 480, GRID_LINES = 4, TABLE_ROWS = 8 };

typedef struct Measure {
    const char *title;
    size_t offset; /* of a Fixed, in a Standing */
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
                    chart->measure.is_share
                        ? figure_text(page->arena, fixed_from_double(value), UNIT_SHARE)
                        : figure_brief(page->arena, fixed_from_double(value)));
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
                "<text class=\"quiet\" x=\"%d\" y=\"%.1f\">Needed to win</text>\n",
                LEFT, y, RIGHT, LEFT + 6, y - 5);
}

static void draw_line(const Chart *chart, HouseId house, bool filled)
{
    Page *page = chart->page;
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
    if (filled)
        page_printf(page,
                    "<polygon points=\"%.1f,%d %s%.1f,%.1f %.1f,%d\" fill=\"%s\" opacity=\".12\"/>",
                    x_of(chart, first->month), BOTTOM, line, x, y, x, BOTTOM, color);
    page_printf(page,
                "<polyline points=\"%s%.1f,%.1f\" fill=\"none\" stroke=\"%s\" stroke-width=\"1.8\" "
                "stroke-linejoin=\"round\"><title>%s</title></polyline>"
                "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3\" fill=\"%s\"/>\n",
                line, x, y, color, page_house_name(page, house), x, y, color);
}

static void draw_chart(Page *page, Measure measure, HouseIds houses)
{
    Chart chart = {page, measure, MAX(state_game(page->state)->month, 12)};
    chart.top = choose_top(&chart);
    page_printf(page,
                "<div class=\"card\"><h3>%s</h3><svg viewBox=\"0 0 %d %d\" role=\"img\" "
                "aria-label=\"%s, by month\">\n",
                measure.title, WIDTH, HEIGHT, measure.title);
    draw_gales(&chart);
    draw_axes(&chart);
    if (measure.offset == offsetof(Standing, votes))
        draw_majority(&chart);
    EACH(house, houses)
        draw_line(&chart, *house, houses.count == 1);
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
    EACH(house, houses)
        page_printf(page,
                    "<li><svg width=\"20\" height=\"4\"><rect width=\"20\" height=\"4\" rx=\"2\" "
                    "fill=\"%s\"/></svg>%s</li>",
                    page_house_color(page, *house), page_house_name(page, *house));
    page_printf(page, "</ul>\n");
}

static void write_house_cell(Page *page, HouseId house)
{
    page_printf(page, "<td>");
    page_shield(page, house, 20);
    page_printf(page, " %s</td>", page_house_name(page, house));
}

static void write_great_houses(Page *page)
{
    int count = state_count(page->state, TABLE_HOUSE);
    HouseId *all = ARENA_NEW(page->arena, HouseId, count);
    for (int i = 0; i < count; i++)
        all[i].n = i + 1;
    HouseIds greatest = page_by_power(page, (HouseIds){all, count});
    greatest.count = MIN(count, TABLE_ROWS);

    page_printf(page, "<div class=\"card wide\"><h3>The greatest Houses</h3><table>\n<tr><th>House"
                      "<th>Liege<th class=\"figure\">Power<th class=\"figure\">Votes\n");
    EACH(id, greatest) {
        const House *house = house_get(page->state, *id);
        page_printf(page, "<tr>");
        write_house_cell(page, *id);
        page_printf(page, "<td class=\"quiet\">%s<td class=\"figure\">%s<td class=\"figure\">%s\n",
                    house->liege.n ? page_house_name(page, house->liege) : "None",
                    figure_brief(page->arena, house->power),
                    house->liege.n ? "" : figure_text(page->arena, house->votes, UNIT_SHARE));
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

    page_printf(page, "<div class=\"card wide\"><h3>The greatest worlds</h3><table>\n<tr><th>World"
                      "<th>Held by<th class=\"figure\">People<th class=\"figure\">Support\n");
    EACH(world, worlds) {
        page_printf(page, "<tr><td>%s", page_escape(page, world->name.text));
        write_house_cell(page, world->holder);
        page_printf(page, "<td class=\"figure\">%s<td class=\"figure\">%s\n",
                    figure_people(page->arena, world->population),
                    figure_text(page->arena, world->support, UNIT_SHARE));
    }
    page_printf(page, "</table></div>\n");
    ARRAY_FREE(&worlds);
}

void page_write_charts(Page *page)
{
    static const Measure measures[] = {
        {"Votes in the Diet", offsetof(Standing, votes), true},
        {"Power", offsetof(Standing, power)},
        {"Popular support", offsetof(Standing, popular_support), true},
        {"Treasury, in crowns", offsetof(Standing, treasury)},
    };
    HouseIds houses = list_charted(page);
    page_section_begin(page, "fortunes", "Fortunes",
                       "Month by month. The pale bands are the Gales.");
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
