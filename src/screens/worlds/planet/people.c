#include "rules/worlds/people.h"
#include "prose/names.h"
#include "prose/worlds/saying.h"
#include "rules/worlds/industry.h"
#include "screens/parts/causes.h"
#include "screens/parts/trends.h"
#include "screens/parts/words.h"
#include "screens/worlds/planet/panels.h"

void census_rows(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Colony *colony = colony_at(screen->state, id);
    const struct {
        const char *label;
        int64_t change;
        Stat cause;
    } flows[] = {{_("Born"), colony->born, STAT_GROWTH},
                 {_("Died"), -colony->died, STAT_GROWTH},
                 {_("Arrived"), colony->arrived, STAT_DESIRABILITY},
                 {_("Departed"), -colony->departed, STAT_EMIGRATION}};
    for (int i = 0; i < COUNT_OF(flows); i++) {
        ui_value_row(ui, flows[i].label, ui_tone_of_change(flows[i].change), "%s",
                     people_change(screen, flows[i].change));
        causes_tooltip(screen, flows[i].cause, id.n, NULL);
    }
    ui_divider(ui);
    ui_value_row(ui, _("Safe room for"), UI_PLAIN, "%s",
                 figure_people(screen->arena, colony->safe_population));
    ui_tooltip(ui, "%s", _("The sum over its regions. Each level of infrastructure adds more."));
    ui_value_row(ui, _("Without safe room"), colony->unhoused ? UI_BAD : UI_PLAIN, "%s",
                 figure_people(screen->arena, colony->unhoused));
    ui_tooltip(ui, "%s", _("Those beyond the safe population of their own region."));
    ui_value_row(ui, _("Posts for"), UI_PLAIN, "%s",
                 figure_people(screen->arena, planet_posts(screen->state, id)));
    ui_tooltip(ui, "%s", _("The sum over its industries. Each level of development adds more."));
    ui_value_row(ui, _("Out of work"), UI_PLAIN, "%s", stat_text(screen, STAT_UNEMPLOYMENT, id.n));
    ui_tooltip(ui, "%s", _("Those whose own industry has no post for them. They retrain in time."));
}

static void explain_wage(Screen *screen, PlanetId id, Profession profession)
{
    if (!ui_tooltip_begin(screen->ui))
        return;
    Breakdown why = {0};
    Fixed wage = industry_wage(screen->state, id, profession, &why);
    ui_label(screen->ui, UI_STRONG, UI_PLAIN, "%s",
             MESSAGE(screen->arena,
                     PLURAL("{count} crown a month for each million",
                            "{count} crowns a month for each million"),
                     with_figure(screen->arena, wage, UNIT_NUMBER)));
    causes_rows(screen, &why, UNIT_NUMBER, MOOD_GOOD);
    ARRAY_FREE(&why);
    ui_tooltip_end(screen->ui);
}

static void explain_happiness(Screen *screen, PlanetId id, Profession profession)
{
    if (!ui_tooltip_begin(screen->ui))
        return;
    Breakdown why = {0};
    Fixed advantage = profession_advantage(screen->state, id, profession);
    planet_happiness(screen->state, id, &why);
    ui_label(screen->ui, UI_STRONG, UI_PLAIN, "%s",
             MESSAGE(screen->arena, "Daily life: {profession}",
                     {"profession", profession_name(profession)}));
    causes_rows(screen, &why, UNIT_SHARE, MOOD_GOOD);
    ui_value_row(screen->ui, _("Their own pay and food"), ui_tone_of_change(advantage), "%s",
                 figure_change(screen->arena, advantage, UNIT_SHARE));
    ARRAY_FREE(&why);
    ui_tooltip_end(screen->ui);
}

/* A profession's cohorts as one. */
static Pop pooled(const State *state, PlanetId id, Profession profession)
{
    Pop sum = {0};
    EACH(pop, planet_pops(state, id))
        if (pop->profession == profession) {
            sum.size += pop->size;
            sum.happiness += fixed_mul(pop->size, pop->happiness);
            sum.support += fixed_mul(pop->size, pop->support);
        }
    return (Pop){.size = sum.size,
                 .happiness = fixed_div(sum.happiness, sum.size),
                 .support = fixed_div(sum.support, sum.size)};
}

static void build_professions(Screen *screen, PlanetId id)
{
    const UiColumn columns[] = {{_("Profession"), UI_COLUMN_WIDE},
                                {_("Millions"), .figures = true},
                                {_("Wage"), .figures = true},
                                {_("Happiness"), .figures = true},
                                {_("Support"), .figures = true}};
    Arena *arena = screen->arena;
    UiTable *table = ui_table_begin(
        screen->ui, (UiTableOptions){"professions", UI_COLUMNS(columns), Profession_COUNT,
                                     .row_height = UI_ROW_COMPACT, .whole = true});
    for (int row; ui_table_next_row(table, &row);) {
        Profession profession = (Profession)row;
        Pop all = pooled(screen->state, id, profession);
        int64_t posts = industry_posts(screen->state, id, profession);
        ui_table_text(table, UI_PLAIN, "%s", profession_name(profession));
        ui_table_text(table, all.size > posts ? UI_BAD : UI_PLAIN, "%s",
                      figure_text(arena, millions(all.size), UNIT_NUMBER));
        ui_tooltip(screen->ui, "%s",
                   MESSAGE(arena, "{industry} has posts for {people}.",
                           {"industry", industry_name(profession)},
                           {"people", figure_people(arena, posts)}));
        ui_table_text(
            table, UI_PLAIN, "%s",
            ui_decimal(screen->ui, "%.2f",
                       fixed_to_double(industry_wage(screen->state, id, profession, NULL))));
        explain_wage(screen, id, profession);
        if (!all.size)
            continue;
        ui_table_text(table, UI_PLAIN, "%s", figure_text(arena, all.happiness, UNIT_SHARE));
        explain_happiness(screen, id, profession);
        ui_table_text(table, UI_PLAIN, "%s", figure_text(arena, all.support, UNIT_SHARE));
        causes_tooltip(
            screen, STAT_SUPPORT_TARGET, id.n,
            _("The happier a profession is than the rest, the more it supports the throne."));
    }
    ui_table_end(table);
}

void tab_people(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    ui_spread_begin(ui);
    ui_leaf_begin(ui, "numbers");
    ui_heading(ui, "%s", _("Millions of people"));
    trend_chart(screen, id, TREND_POPULATION);
    ui_heading(ui, "%s", _("Last month\u2019s census"));
    census_rows(screen, id);
    ui_end(ui);
    ui_leaf_begin(ui, "temper");
    ui_heading(ui, "%s", _("Their temper"));
    trend_chart(screen, id, TREND_SUPPORT);
    ui_heading(ui, "%s", _("What they are saying"));
    EACH(saying, planet_sayings(screen->teller, id))
        ui_rich_text(
            ui, UI_BODY, UI_PLAIN, "%s {quiet|\u2014\u00A0%s}",
            ui_toned(ui, saying->mood ? tone_of_mood(saying->mood) : UI_PLAIN, saying->words),
            ui_escape(ui, saying->speaker));
    ui_end(ui);
    ui_end(ui);

    ui_heading(ui, "%s", _("Professions"));
    build_professions(screen, id);
    ui_spread_begin(ui);
    ui_leaf_begin(ui, "desirability");
    causes_list(screen, STAT_DESIRABILITY, id.n);
    ui_end(ui);
    ui_leaf_begin(ui, "support");
    causes_list(screen, STAT_SUPPORT_TARGET, id.n);
    ui_end(ui);
    ui_end(ui);
}
