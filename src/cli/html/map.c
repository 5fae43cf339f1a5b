#include "base/unicode.h"
#include "cli/html/cells.h"
#include "cli/html/markup.h"
#include "prose/figure.h"

#include <math.h>

enum { WIDTH = 1100, TALLEST = 900, MARGIN = 64, LABEL_LIMIT = 200, LEGEND_LIMIT = 16 };

/* A system, as the map has it. It goes with the holder of its most peopled world. */
typedef struct Place {
    SystemId system;
    HouseId holder, realm;
    HouseId fief; /* the sovereign, or that vassal of the sovereign under whom it is held */
    int64_t people;
} Place;

typedef struct Box {
    double left, top, right, bottom;
} Box;

typedef struct Map {
    HtmlReport *report;
    Place *places; /* by system, from 0, as are the points */
    Points points;
    double height, scale; /* the scale is the length of a light year */
    double spacing;       /* between neighbours, roughly */
    ARRAY(Box) labels;
} Map;

static Place survey_system(const State *state, SystemId system)
{
    Place place = {system};
    int64_t most = 0;
    EACH_ID(PlanetId, id, system_planets(state, system)) {
        const Planet *planet = planet_get(state, id);
        place.people = fixed_add(place.people, planet->population);
        if (planet->population > most) {
            most = planet->population;
            place.holder = planet->holder;
        }
    }
    for (HouseId above = place.holder; above.n; above = house_get(state, above)->liege) {
        place.fief = place.realm.n ? place.realm : above;
        place.realm = above;
    }
    return place;
}

static void lay_out(Map *map)
{
    const State *state = map->report->state;
    int count = state_count(state, TABLE_SYSTEM);
    Point *points = ARENA_NEW(map->report->arena, Point, count);
    map->places = ARENA_NEW(map->report->arena, Place, count);
    Box all = {0};
    for (int i = 0; i < count; i++) {
        const System *system = system_get(state, (SystemId){i + 1});
        Point at = points[i] = (Point){fixed_to_double(system->x), -fixed_to_double(system->y)};
        all = (Box){fmin(all.left, at.x), fmin(all.top, at.y), fmax(all.right, at.x),
                    fmax(all.bottom, at.y)};
        map->places[i] = survey_system(state, (SystemId){i + 1});
    }
    double width = fmax(all.right - all.left, 1), height = fmax(all.bottom - all.top, 1);
    map->scale = fmin((WIDTH - 2 * MARGIN) / width, (TALLEST - 2 * MARGIN) / height);
    map->height = height * map->scale + 2 * MARGIN;
    map->spacing = fmin(map->scale * sqrt(width * height / MAX(count, 1)), MARGIN * 1.2);
    for (int i = 0; i < count; i++)
        points[i] = (Point){WIDTH / 2.0 + (points[i].x - (all.left + all.right) / 2) * map->scale,
                            MARGIN + (points[i].y - all.top) * map->scale};
    map->points = (Points){points, count};
}

/* Borders go to texts of their own, to be drawn over every cell. */
static void draw_cell(Map *map, int which, Text *borders)
{
    HtmlReport *report = map->report;
    const Place *place = &map->places[which];
    MapCell cell = map_cell(map->points, which, map->spacing * 0.72);
    Text outer = {0}, inner = {0};
    html_printf(report, "<polygon fill=\"%s\" points=\"", html_house_color(report, place->fief));
    for (int i = 0; i < cell.count; i++) {
        Point from = cell.corners[i].at, to = cell.corners[(i + 1) % cell.count].at;
        int across = cell.corners[i].across;
        Place other = across == CELL_RIM ? (Place){0} : map->places[across];
        html_printf(report, "%.1f,%.1f ", from.x, from.y);
        if (!SAME(other.fief, place->fief))
            text_printf(SAME(other.realm, place->realm) ? &inner : &outer, "M%.1f %.1fL%.1f %.1f",
                        from.x, from.y, to.x, to.y);
    }
    html_printf(report, "\"/>\n");
    const char *color = html_house_color(report, place->realm);
    if (outer.length)
        text_printf(borders, "<path stroke=\"%s\" d=\"%s\"/>\n", color, outer.bytes);
    if (inner.length)
        text_printf(borders, "<path stroke=\"%s\" stroke-width=\".6\" opacity=\".4\" d=\"%s\"/>\n",
                    color, inner.bytes);
    text_free(&outer);
    text_free(&inner);
}

static void draw_realms(Map *map)
{
    Text borders = {0};
    html_printf(map->report, "<g opacity=\".24\" shape-rendering=\"crispEdges\">\n");
    for (int i = 0; i < map->points.count; i++)
        if (map->places[i].holder.n)
            draw_cell(map, i, &borders);
    html_printf(map->report,
                "</g>\n<g fill=\"none\" stroke-width=\"%.1f\" stroke-linecap=\"round\">\n%s</g>\n",
                CLAMP(map->spacing / 32, 0.6, 1.8), text_string(&borders));
    text_free(&borders);
}

static void draw_lanes(Map *map)
{
    html_printf(map->report,
                "<path stroke=\"#97a1b8\" stroke-opacity=\".2\" stroke-width=\"%.1f\" d=\"",
                CLAMP(map->spacing / 60, 0.3, 1));
    EACH(lane, lane_all(map->report->state)) {
        Point from = map->points.items[lane->origin.n - 1], to = map->points.items[lane->end.n - 1];
        if (lane->origin.n < lane->end.n)
            html_printf(map->report, "M%.1f %.1fL%.1f %.1f", from.x, from.y, to.x, to.y);
    }
    html_printf(map->report, "\"/>\n");
}

static const char *star_color(int kelvin)
{
    static const struct {
        int below;
        const char *color;
    } hues[] = {{2400, "#ff6a45"},
                {3900, "#ff9a62"},
                {5300, "#ffc98a"},
                {6500, "#fff0d2"},
                {8500, "#f4f4ff"}};
    for (int i = 0; i < COUNT_OF(hues); i++)
        if (kelvin < hues[i].below)
            return hues[i].color;
    return "#bcd2ff";
}

static void draw_star(Map *map, const Place *place)
{
    HtmlReport *report = map->report;
    const System *system = system_get(report->state, place->system);
    Point at = map->points.items[place->system.n - 1];
    double radius = CLAMP(map->spacing / 60, 0.35, 1.2) *
                    (place->holder.n ? CLAMP(log10((double)place->people) / 2 - 1.2, 2, 4) : 1.6);
    const char *color = star_color(system->temperature);
    if (place->holder.n)
        html_printf(report,
                    "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"%s\" opacity=\".16\"/>",
                    at.x, at.y, radius * 2.2, color);
    const char *title = place->holder.n
                            ? MESSAGE(report->arena, "{system}: {house}, {people} people",
                                      {"system", system->name.text},
                                      with_house(report->teller, "house", place->holder),
                                      {"people", figure_people(report->arena, place->people)})
                            : system->name.text;
    html_printf(
        report,
        "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"%s\"%s><title>%s</title></circle>\n",
        at.x, at.y, radius, color, place->holder.n ? "" : " opacity=\".6\"",
        html_escape(report, title));
}

/* Takes the room, if it is free and on the map. */
static bool claim(Map *map, Box box)
{
    if (box.left < 0 || box.right > WIDTH || box.top < 0 || map->labels.count == LABEL_LIMIT)
        return false;
    EACH(taken, map->labels)
        if (box.left < taken->right && taken->left < box.right && box.top < taken->bottom &&
            taken->top < box.bottom)
            return false;
    ARRAY_PUSH(&map->labels, box);
    return true;
}

/* A sovereign's shield and name, above its capital. */
static void label_capital(Map *map, HouseId id)
{
    HtmlReport *report = map->report;
    const House *house = house_get(report->state, id);
    if (!house->capital.n)
        return;
    Point at = map->points.items[body_get(report->state, house->capital)->system.n - 1];
    double half = fmax(unicode_width(house->name.text) * 5.0, 12);
    double x = CLAMP(at.x, half, WIDTH - half);
    if (!claim(map, (Box){x - half, at.y - 56, x + half, at.y - 4}))
        return;
    html_shield_at(report, id, at.x - 12.5, at.y - 56, 30);
    html_printf(report, "<text class=\"name\" x=\"%.1f\" y=\"%.1f\" style=\"fill:%s\">%s</text>\n",
                x, at.y - 10, html_house_color(report, id), html_house_name(report, id));
}

static void label_system(Map *map, const Place *place)
{
    const char *name = system_get(map->report->state, place->system)->name.text;
    Point at = map->points.items[place->system.n - 1];
    double half = unicode_width(name) * 3.2 + 3;
    const double baselines[] = {at.y + 17, at.y - 9};
    for (int i = 0; i < COUNT_OF(baselines); i++)
        if (claim(map, (Box){at.x - half, baselines[i] - 11, at.x + half, baselines[i] + 3})) {
            html_printf(map->report, "<text x=\"%.1f\" y=\"%.1f\">%s</text>\n", at.x, baselines[i],
                        html_escape(map->report, name));
            return;
        }
}

static int most_peopled_first(const void *left, const void *right)
{
    const Place *a = left, *b = right;
    return a->people != b->people ? COMPARE(b->people, a->people)
                                  : COMPARE(a->system.n, b->system.n);
}

static void draw_labels(Map *map, HouseIds sovereigns)
{
    int count = map->points.count;
    Place *places = arena_copy(map->report->arena, map->places, sizeof(Place) * (size_t)count);
    array_sort(places, count, sizeof(Place), most_peopled_first);
    label_capital(map, map->report->viewer);
    EACH(sovereign, sovereigns)
        label_capital(map, *sovereign);
    /* On a crowded map, names would hide the realms. */
    int most = map->spacing > 35 ? count : 0;
    for (int i = 0; i < most && places[i].holder.n; i++)
        label_system(map, &places[i]);
}

static void draw_scale(Map *map)
{
    double years = pow(10, floor(log10(160 / map->scale))), y = map->height - 20;
    years *= years * 5 * map->scale <= 160 ? 5 : 1;
    Arena *arena = map->report->arena;
    const char *length = MESSAGE(arena, PLURAL("{count} light year", "{count} light years"),
                                 with_figure(arena, fixed_from_double(years), UNIT_NUMBER));
    html_printf(map->report,
                "<path d=\"M24 %.1fv4h%.1fv-4\" fill=\"none\" stroke=\"#97a1b8\"/>"
                "<text class=\"quiet\" style=\"text-anchor:start\" x=\"24\" y=\"%.1f\">%s</text>\n",
                y - 4, years * map->scale, y - 10, html_escape(map->report, length));
}

static void write_legend(HtmlReport *report, HouseIds sovereigns)
{
    html_printf(report, "<ul class=\"legend\">");
    sovereigns.count = MIN(sovereigns.count, LEGEND_LIMIT);
    EACH(sovereign, sovereigns) {
        int worlds = house_domain(report->state, *sovereign).count;
        if (!worlds)
            continue;
        html_printf(report, "<li>");
        html_shield(report, *sovereign, 24);
        html_printf(
            report, "<span>%s</span><span class=\"quiet\">%s</span></li>\n",
            html_house_name(report, *sovereign),
            html_escape(report, MESSAGE(report->arena, PLURAL("{count} world", "{count} worlds"),
                                        with_count(worlds))));
    }
    html_printf(report, "</ul>\n");
}

void html_write_map(HtmlReport *report)
{
    Map map = {report};
    HouseIds sovereigns = html_by_power(report, state_sovereigns(report->state));
    lay_out(&map);
    html_section_begin(
        report, "map", _("The map"),
        _("A heavy line bounds each realm. Within it, each great fief has its own colour."));
    html_printf(report,
                "<div class=\"card map wide\"><svg viewBox=\"0 0 %d %.0f\" role=\"img\" "
                "aria-label=\"%s\">\n",
                WIDTH, map.height, html_escape(report, _("The realms among the stars")));
    draw_realms(&map);
    draw_lanes(&map);
    for (int i = 0; i < map.points.count; i++)
        draw_star(&map, &map.places[i]);
    draw_labels(&map, sovereigns);
    draw_scale(&map);
    html_printf(report, "</svg></div>\n");
    write_legend(report, sovereigns);
    html_section_end(report);
    ARRAY_FREE(&map.labels);
}
