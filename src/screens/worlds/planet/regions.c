#include "prose/names.h"
#include "rules/worlds/building.h"
#include "rules/worlds/ground.h"
#include "rules/worlds/people.h"
#include "scene/color.h"
#include "screens/parts/words.h"
#include "screens/worlds/planet/industries.h"
#include "screens/worlds/planet/panels.h"
#include "screens/worlds/planet/tiles.h"

typedef enum RegionColumn { TERRAIN, SETTLEMENT, INDUSTRY, PEOPLE, ROOM } RegionColumn;

static const Terrain *terrain_of(const Screen *screen, RegionId id)
{
    const Region *region = region_get(screen->state, id);
    return terrain_get(content_at(screen->state, region->planet), region->terrain);
}

/* Unknown where the viewer cannot count them. */
static int64_t people_of(const Screen *screen, RegionId id)
{
    PopSpan pops = pop_between(screen->state, id.n, id.n);
    if (pops.count)
        return district_population(pops.items);
    return region_district(screen->state, id) ? FIXED_UNKNOWN : 0;
}

static const char *settlement_of(const Screen *screen, RegionId id)
{
    const District *district = region_district(screen->state, id);
    if (district && !district->infrastructure)
        return _("Being settled");
    return infrastructure_name(district ? district->infrastructure : INFRASTRUCTURE_UNINHABITED);
}

static void explain_region(Screen *screen, RegionId id)
{
    Ui *ui = screen->ui;
    const Terrain *terrain = terrain_of(screen, id);
    const District *district = region_district(screen->state, id);
    const struct {
        const char *label;
        Fixed factor;
    } factors[] = {{_("Farming"), terrain->farming},
                   {_("Mining"), terrain->mining},
                   {_("Manufacturing"), terrain->manufacturing},
                   {C_("for people", "Room"), terrain->room},
                   {_("Climate"), terrain->bio},
                   {_("Defence"), terrain->defence}};
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s \u00B7 %s", terrain->name, settlement_of(screen, id));
    if (district) {
        const Colony *colony = colony_at(screen->state, region_get(screen->state, id)->planet);
        ui_value_row(ui, _("People"),
                     people_of(screen, id) > district->safe_population ? UI_BAD : UI_PLAIN, "%s",
                     figure_people(screen->arena, people_of(screen, id)));
        ui_value_row(ui, _("Safe room for"), UI_PLAIN, "%s",
                     figure_people(screen->arena, district->safe_population));
        EACH_CHOICE(Profession, profession)
            if (district->levels[profession])
                ui_value_row(ui, industry_name(profession), UI_PLAIN, "%s",
                             MESSAGE(screen->arena, PLURAL("{count} level", "{count} levels"),
                                     with_count(district->levels[profession])));
        if (district->ruin)
            ui_value_row(ui, _("In ruins"), UI_BAD, "%s",
                         figure_text(screen->arena, district->ruin, UNIT_SHARE));
        if (district->occupied)
            ui_label(ui, UI_BODY, UI_BAD, "%s", _("Occupied by the besiegers"));
        EACH_CHOICE(Plot, plot)
            if (colony->structure[plot].n && SAME(colony->site[plot], id))
                ui_label(ui, UI_BODY, UI_GOLD, "%s",
                         structure_get(screen->state->content, colony->structure[plot])->name);
    }
    ui_divider(ui);
    for (int i = 0; i < COUNT_OF(factors); i++)
        ui_value_row(ui, factors[i].label, ui_tone_of_change(factors[i].factor - FIXED_ONE),
                     "\u00D7 %s", figure_text(screen->arena, factors[i].factor, UNIT_NUMBER));
}

static RegionChart *chart_of(Screen *screen, PlanetId id)
{
    RegionChart *chart = &screen->desk->region_chart;
    if (SAME(chart->planet, id) && chart->revision == screen->desk->digest.revision)
        return chart;
    if (!SAME(chart->planet, id))
        *chart = (RegionChart){id, .svg = chart->svg, .turn = 0.5F};
    chart->revision = screen->desk->digest.revision;
    text_clear(&chart->svg);
    tiles_draw(&chart->svg, screen->state, id);
    return chart;
}

bool region_map(Screen *screen, PlanetId id, float height)
{
    Ui *ui = screen->ui;
    RegionChart *chart = chart_of(screen, id);
    bool marked = chart->marked.n;
    UiPanoramaResult result = ui_panorama(
        ui, (UiPanorama){VERBATIM("region map"), text_string(&chart->svg), height, TILES_ASPECT,
                         &chart->turn, marked,
                         marked ? tiles_place_of(screen->state, chart->marked) : (Point){0}});
    if (result.hovered)
        chart->pointed = tiles_region_at(screen->state, id, result.place);
    if (result.clicked)
        chart->marked = tiles_region_at(screen->state, id, result.place);
    if (ui_tooltip_begin(ui)) {
        if (chart->pointed.n)
            explain_region(screen, chart->pointed);
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("Drag the map, or press Left and Right, to turn it."));
        ui_tooltip_end(ui);
    }
    return result.clicked;
}

typedef struct Listing {
    Screen *screen;
    IdRange regions;
} Listing;

static UiCellValue cell_value(const void *context, int row, int column)
{
    const Listing *listing = context;
    RegionId id = {listing->regions.first + row};
    const District *district = region_district(listing->screen->state, id);
    switch ((RegionColumn)column) {
    case TERRAIN:
        return (UiCellValue){.text = terrain_of(listing->screen, id)->name};
    case SETTLEMENT:
        return (UiCellValue){district ? 1 + district->infrastructure : 0,
                             settlement_of(listing->screen, id)};
    case INDUSTRY:
        return (UiCellValue){district ? district_levels(district) : 0};
    case PEOPLE:
        return (UiCellValue){people_of(listing->screen, id)};
    case ROOM:
        return (UiCellValue){district ? district->safe_population : 0};
    }
    return (UiCellValue){0};
}

/* Where there is no room for each industry's levels, it has only their sum. */
static void build_industry_cell(Screen *screen, UiTable *table, const District *district)
{
    Ui *ui = screen->ui;
    int kinds = 0;
    EACH_CHOICE(Profession, profession)
        kinds += district->levels[profession] > 0;
    if (!kinds || !screen_is_wide(screen)) {
        ui_table_text(table, kinds ? UI_PLAIN : UI_QUIET, "%d", district_levels(district));
        return;
    }
    ui_table_cell(table);
    EACH_CHOICE(Profession, profession)
        if (district->levels[profession]) {
            ui_row_begin(ui, (UiBox){.gap = UI_SPACE_HAIR});
            industry_sign(ui, profession);
            ui_label(ui, UI_CAPTION, UI_PLAIN, "%d", district->levels[profession]);
            ui_end(ui);
        }
}

static void build_key(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    ui_row_begin(ui, (UiBox){"industries", .gap = UI_SPACE_S, .wrap = true});
    EACH_CHOICE(Profession, profession)
        if (colony_at(screen->state, id)->levels[profession]) {
            ui_row_begin(ui, (UiBox){.gap = UI_SPACE_XS});
            industry_sign(ui, profession);
            ui_label(ui, UI_CAPTION, UI_QUIET, "%s", industry_name(profession));
            ui_end(ui);
        }
    ui_end(ui);
}

/* What its ruins cost it, for as long as any can be seen. */
static void build_losses(Screen *screen, PlanetId id)
{
    const int most_told = 2;
    bool is_scarred = false;
    EACH(district, planet_districts(screen->state, id))
        is_scarred |= district->ruin > 0;
    EventSpan events = event_all(screen->state);
    for (int i = events.count - 1, told = 0; is_scarred && i >= 0 && told < most_told; i--)
        if (events.items[i].kind == EVENT_INDUSTRY_RUINED && SAME(events.items[i].planet, id)) {
            event_line(screen, &events.items[i], UI_CAPTION, true);
            told++;
        }
}

void tab_regions(Screen *screen, PlanetId id)
{
    const UiColumn columns[] = {
        [TERRAIN] = {_("Terrain"), UI_COLUMN_WIDE},
        [SETTLEMENT] = {_("Settlement"), UI_COLUMN_WIDE, true},
        [INDUSTRY] = {_("Industry"), screen_is_wide(screen) ? UI_PANEL_NARROW : 0, true,
                      .tooltip = _("The levels that stand there, and would be lost with it")},
        [PEOPLE] = {_("Millions"), .figures = true},
        [ROOM] = {_("Room for"), .figures = true,
                  .tooltip = _("Its safe population, in millions")}};
    Ui *ui = screen->ui;
    Listing listing = {screen, planet_regions(screen->state, id)};
    region_map(screen, id, UI_PANEL_MEDIUM);
    if (planet_get(screen->state, id)->holder.n)
        build_key(screen, id);
    build_losses(screen, id);

    int selected = screen->desk->region_chart.marked.n - listing.regions.first,
        was_selected = selected;
    UiTable *table = ui_table_begin(
        ui, (UiTableOptions){"regions", UI_COLUMNS(columns), listing.regions.count, cell_value,
                             .context = &listing, .sort_column = 1 + ROOM, .selected = &selected,
                             .row_height = UI_ROW_COMPACT});
    for (int row; ui_table_next_row(table, &row);) {
        RegionId region = {listing.regions.first + row};
        int64_t people = people_of(screen, region), room = cell_value(&listing, row, ROOM).number;
        ui_table_cell(table);
        ui_icon(ui, UI_ICON_DOT, color_from_rgb(terrain_of(screen, region)->look.color, 1));
        ui_label(ui, UI_BODY, UI_PLAIN, "%s", terrain_of(screen, region)->name);
        ui_table_text(table, room ? UI_PLAIN : UI_QUIET, "%s", settlement_of(screen, region));
        if (room) {
            build_industry_cell(screen, table, region_district(screen->state, region));
            ui_table_text(table, people > room ? UI_BAD : UI_PLAIN, "%s",
                          figure_text(screen->arena, millions(people), UNIT_NUMBER));
            ui_table_text(table, UI_PLAIN, "%s",
                          figure_text(screen->arena, millions(room), UNIT_NUMBER));
        }
        ui_table_end_row(table);
        if (ui_tooltip_begin(ui)) {
            explain_region(screen, region);
            ui_tooltip_end(ui);
        }
    }
    if (ui_table_end(table).clicked >= 0 || selected != was_selected) {
        screen->desk->region_chart.marked.n = listing.regions.first + selected;
        screen->desk->region_chart.turn =
            tiles_place_of(screen->state, screen->desk->region_chart.marked).x;
    }
}
