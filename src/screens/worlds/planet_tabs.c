#include "screens/worlds/planet_tabs.h"

#include "rules/worlds/building.h"
#include "rules/worlds/economy.h"
#include "rules/worlds/people.h"
#include "screens/parts/causes.h"
#include "screens/parts/words.h"

enum { TREND_LIMIT = 48 };

typedef struct Trends {
    float population[TREND_LIMIT], support[TREND_LIMIT];
    int count;
} Trends;

static Trends gather_trends(const State *state, PlanetId id)
{
    Trends trends = {0};
    EACH(census, census_all(state))
        if (SAME(census->planet, id) && trends.count < TREND_LIMIT) {
            trends.population[trends.count] = (float)census->population;
            trends.support[trends.count++] = (float)census->support;
        }
    return trends;
}

static void trend_begin(Ui *ui, UiStat stat)
{
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    ui_column_begin(ui, (UiBox){.width = UI_SHARE(1)});
    ui_stat(ui, stat);
}

static void trend_end(Ui *ui, UiSeries series)
{
    ui_end(ui);
    if (series.count > 1)
        ui_sparkline(ui, series);
    ui_end(ui);
}

static void build_census_tooltip(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Planet *planet = planet_get(screen->state, id);
    int64_t spare = planet_safe_population(screen->state, id) - planet->population;
    if (!ui_tooltip_begin(ui))
        return;
    ui_label(ui, UI_STRONG, UI_PLAIN, "Last month\u2019s census");
    ui_value_row(ui, "Births less deaths", ui_tone_of_change(planet->born), "%s",
                 figure_people(screen->arena, planet->born));
    causes_tooltip(screen, STAT_GROWTH, id.n, NULL);
    ui_value_row(ui, "Arrivals less departures", ui_tone_of_change(planet->arrived), "%s",
                 figure_people(screen->arena, planet->arrived));
    causes_tooltip(screen, STAT_DESIRABILITY, id.n,
                   "People leave the less desirable worlds of a realm for the more.");
    ui_value_row(ui, spare < 0 ? "Without safe room" : "Room to spare",
                 spare < 0 ? UI_BAD : UI_PLAIN, "%s", figure_people(screen->arena, llabs(spare)));
    ui_tooltip_end(ui);
}

static void build_people(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Planet *planet = planet_get(screen->state, id);
    Trends trends = gather_trends(screen->state, id);
    int64_t change = planet->born + planet->arrived;
    trend_begin(ui, (UiStat){"Population", figure_people(screen->arena, planet->population),
                             trend_note(screen, millions(change), UNIT_NUMBER),
                             .note_tone = ui_tone_of_change(change)});
    build_census_tooltip(screen, id);
    trend_end(ui, (UiSeries){.values = trends.population, .count = trends.count, .tone = UI_LINK});

    Fixed target = planet_support_target(screen->state, id, NULL), gap = target - planet->support;
    const char *course = llabs(gap) < PERCENT(1) ? "Steady at"
                         : gap > 0               ? "Rising toward"
                                                 : "Falling toward";
    trend_begin(ui, (UiStat){"Support\u2019s course",
                             ui_format(ui, "%s %s", course,
                                       figure_text(screen->arena, target, UNIT_SHARE))});
    causes_tooltip(screen, STAT_SUPPORT_TARGET, id.n, NULL);
    trend_end(ui, (UiSeries){.values = trends.support,
                             .count = trends.count,
                             .tone = gap <= -PERCENT(1) ? UI_BAD : UI_GOOD});
}

static void build_work(Screen *screen, PlanetId id)
{
    static const UiColumn columns[] = {
        {"Profession", .unsorted = true},
        {"Millions", UI_COLUMN_MEDIUM, true, true},
        {"Wage", UI_COLUMN_NARROW, true, true, "Crowns a month for each million"},
        {"Happiness", UI_COLUMN_WIDE, true, true}};
    static const Stat outputs[Profession_COUNT] = {
        [PROFESSION_FARMER] = STAT_FARMING,    [PROFESSION_MINER] = STAT_MINING,
        [PROFESSION_TECHNICIAN] = STAT_ENERGY, [PROFESSION_ENGINEER] = STAT_BUILDING,
        [PROFESSION_MERCHANT] = STAT_COMMERCE, [PROFESSION_CLERK] = STAT_ADM};
    UiTable *table = ui_table_begin(
        screen->ui, (UiTableOptions){"professions", UI_COLUMNS(columns), Profession_COUNT,
                                     .height = UI_FIXED(UI_CONTROL_HEIGHT * (Profession_COUNT + 1)),
                                     .row_height = UI_PICTURE_MEDIUM + UI_SPACE_XS});
    for (int row; ui_table_next_row(table, &row);) {
        int64_t workers = planet_workers(screen->state, id, (Profession)row), content = 0;
        EACH(pop, planet_pops(screen->state, id))
            content += (int)pop->profession == row ? fixed_mul(pop->size, pop->happiness) : 0;
        ui_table_text(table, UI_PLAIN, "%ss",
                      key_title(screen->arena, CHOICE_KEY_OF(Profession, row)));
        ui_table_text(table, UI_PLAIN, "%s",
                      figure_text(screen->arena, millions(workers), UNIT_NUMBER));
        ui_table_text(table, UI_PLAIN, "%.2f",
                      fixed_to_double(planet_wage(screen->state, id, (Profession)row)));
        ui_table_text(table, UI_PLAIN, "%s",
                      figure_text(screen->arena, fixed_div(content, workers), UNIT_SHARE));
        ui_table_end_row(table);
        causes_tooltip(screen, outputs[row], id.n, NULL);
    }
    ui_table_end(table);
}

static void build_economy(Screen *screen, PlanetId id)
{
    static const UiColumn columns[] = {
        {"Good", .unsorted = true},
        {"Made", UI_COLUMN_NARROW, true, true},
        {"Needed", UI_COLUMN_MEDIUM, true, true},
        {"Convoys", UI_COLUMN_MEDIUM, true, true, "Shipped in, or out, last month"},
        {"Stock", UI_COLUMN_NARROW, true, true}};
    const Planet *planet = planet_get(screen->state, id);
    Arena *arena = screen->arena;
    causes_value_row(screen, STAT_REVENUE, id.n, "crowns a month");
    causes_value_row(screen, STAT_TAX_RATE, id.n, "");
    UiTable *table = ui_table_begin(
        screen->ui, (UiTableOptions){"goods", UI_COLUMNS(columns), Good_COUNT,
                                     .height = UI_FIXED(UI_CONTROL_HEIGHT * (Good_COUNT + 1)),
                                     .row_height = UI_PICTURE_MEDIUM + UI_SPACE_XS});
    for (int good; ui_table_next_row(table, &good);) {
        bool lacking = planet->shortage[good] > 0;
        ui_table_text(table, UI_PLAIN, "%s", key_title(arena, CHOICE_KEY_OF(Good, good)));
        ui_table_text(table, UI_PLAIN, "%s", figure_text(arena, planet->made[good], UNIT_NUMBER));
        ui_table_text(table, UI_PLAIN, "%s",
                      figure_text(arena, planet_need(screen->state, id, (Good)good), UNIT_NUMBER));
        ui_table_text(table, UI_QUIET, "%s",
                      figure_change(arena, planet->shipped_in[good], UNIT_NUMBER));
        ui_table_text(table, lacking ? UI_BAD : UI_PLAIN, "%s",
                      lacking ? "Short" : figure_text(arena, planet->stock[good], UNIT_NUMBER));
    }
    ui_table_end(table);
}

static void explain_terrain(Screen *screen, const Terrain *terrain)
{
    const struct {
        const char *label;
        Fixed factor;
    } factors[] = {{"Farming", terrain->farming},
                   {"Mining", terrain->mining},
                   {"Building", terrain->manufacturing},
                   {"Room", terrain->room},
                   {"Climate", terrain->bio},
                   {"Defence", terrain->defence}};
    if (!ui_tooltip_begin(screen->ui))
        return;
    ui_label(screen->ui, UI_STRONG, UI_PLAIN, "%s", terrain->name);
    for (int i = 0; i < COUNT_OF(factors); i++)
        ui_value_row(screen->ui, factors[i].label, ui_tone_of_change(factors[i].factor - FIXED_ONE),
                     "\u00D7 %s", figure_text(screen->arena, factors[i].factor, UNIT_NUMBER));
    ui_tooltip_end(screen->ui);
}

static void build_regions(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Pop *pops = planet_pops(screen->state, id).items;
    causes_value_row(screen, STAT_DEFENCE, id.n, "of a raid turned aside");
    EACH(district, planet_districts(screen->state, id)) {
        int64_t people = district_population(pops);
        const Terrain *terrain = terrain_get(screen->state->content,
                                             region_get(screen->state, district->region)->terrain);
        const char *place =
            district->infrastructure
                ? key_title(screen->arena, CHOICE_KEY_OF(Infrastructure, district->infrastructure))
                : "Being settled";
        ui_column_begin(ui, (UiBox){"district", (uint64_t)district->region.n});
        ui_value_row(ui, ui_format(ui, "%s \u00B7 %s", place, terrain->name),
                     people > district->safe_population ? UI_BAD : UI_PLAIN, "%s of %s million",
                     figure_text(screen->arena, millions(people), UNIT_NUMBER),
                     figure_text(screen->arena, millions(district->safe_population), UNIT_NUMBER));
        explain_terrain(screen, terrain);
        ui_end(ui);
        pops += Profession_COUNT;
    }
}

void planet_tabs(Screen *screen, PlanetId planet)
{
    static const char *const labels[] = {"People", "Work", "Economy", "Regions"};
    static void (*const builders[])(Screen * screen, PlanetId planet) = {
        build_people, build_work, build_economy, build_regions};
    ui_tabs(screen->ui, (UiChoice){"detail", UI_LABELS(labels)}, &screen->desk->planet_tab);
    builders[screen->desk->planet_tab](screen, planet);
}
