#include "screens/war/ship_figures.h"

#include "rules/war/force.h"
#include "screens/parts/words.h"

typedef struct Figure {
    const char *name, *label;
    Unit unit;
    const char *help;
} Figure;

static const Figure round_figures[] = {
    {"guns", N_("Guns"), UNIT_NUMBER,
     N_("Harm in a round. Guns decide the exchange, and do little at long range.")},
    {"missiles", N_("Missiles"), UNIT_NUMBER,
     N_("Harm in a round. Missiles tell most during the approach.")},
    {"shields", N_("Shields"), UNIT_NUMBER,
     N_("What the shields regain in a round. They take harm before the hull.")},
    {"speed", N_("Speed"), UNIT_SHARE,
     N_("Against an ordinary ship\u2019s. The faster side is harder to hit, above all as it "
        "approaches or withdraws.")},
    {"air", N_("Air"), UNIT_SHARE, N_("A crew with no air loses heart twice as fast.")},
};

typedef struct Readings {
    Fixed values[COUNT_OF(round_figures)];
} Readings;

static Readings readings_of(Ship ship, int route)
{
    Flow flow = ship_power(&ship, route);
    Rating rating = flow_rating(&ship, &flow);
    return (Readings){{rating.guns, rating.missiles, rating.recharge, rating.thrust, rating.air}};
}

void ship_readout(Screen *screen, const Ship *ship, int route)
{
    Ui *ui = screen->ui;
    Readings now = readings_of(*ship, route), normal = readings_of(*ship, 0);
    ui_strip_begin(
        ui, (UiBox){"readout", .padding = UI_PAD_XY(UI_SPACE_L, UI_SPACE_S), .gap = UI_SPACE_S});
    for (int i = 0; i < COUNT_OF(round_figures); i++) {
        const Figure *figure = &round_figures[i];
        Fixed change = now.values[i] - normal.values[i];
        ui_stat(ui,
                (UiStat){_(figure->label), figure_text(screen->arena, now.values[i], figure->unit),
                         trend_note(screen, change, figure->unit),
                         .note_tone = ui_tone_of_change(change), .width = UI_SHARE(1)});
        ui_tooltip(ui, "%s %s", _(figure->help), _("The change is against route 0."));
    }
    ui_end(ui);
}

/* The captions that head the columns wrap. */
static void build_cell(Ui *ui, const char *name, UiStyle style, UiTone tone, const char *words)
{
    ui_text(ui,
            (UiText){name, style, tone, .align = UI_ALIGN_END, .width = UI_FIXED(UI_COLUMN_NARROW),
                     .wrap = style == UI_CAPTION},
            "%s", words);
}

static void build_change(Screen *screen, const char *name, Fixed change, Unit unit)
{
    const char *note = trend_note(screen, change, unit);
    build_cell(screen->ui, name, UI_BODY, note ? ui_tone_of_change(change) : UI_QUIET,
               note ? note : "\u2013");
}

static void build_row(Screen *screen, const Figure *figure, Fixed now, Fixed normal, Fixed saved)
{
    Ui *ui = screen->ui;
    ui_row_begin(ui, (UiBox){figure->name, .label = _(figure->label)});
    ui_text(ui, (UiText){.tone = UI_QUIET, .width = UI_GROW}, "%s", _(figure->label));
    build_cell(ui, "value", UI_BODY, UI_PLAIN, figure_text(screen->arena, now, figure->unit));
    build_change(screen, "normal", now - normal, figure->unit);
    build_change(screen, "saved", now - saved, figure->unit);
    ui_end(ui);
    ui_tooltip(ui, "%s", _(figure->help));
}

void ship_round_figures(Screen *screen, const Ship *draft, const Ship *saved, int route)
{
    Ui *ui = screen->ui;
    Readings now = readings_of(*draft, route), normal = readings_of(*draft, 0),
             before = readings_of(*saved, route);
    ui_heading(ui, "%s",
               MESSAGE(screen->arena, "A round on route {route}", with_number("route", route)));
    ui_row_begin(ui, (UiBox){.justify = UI_ALIGN_END, .align = UI_ALIGN_END});
    build_cell(ui, NULL, UI_CAPTION, UI_QUIET, C_("ship design", "draft"));
    /* Translators: "v." is "against". These head narrow columns of differences. */
    build_cell(ui, NULL, UI_CAPTION, UI_QUIET, _("v. route 0"));
    build_cell(ui, NULL, UI_CAPTION, UI_QUIET, _("v. saved"));
    ui_end(ui);
    for (int i = 0; i < COUNT_OF(round_figures); i++)
        build_row(screen, &round_figures[i], now.values[i], normal.values[i], before.values[i]);
}

void ship_plan_figures(Screen *screen, const Ship *draft, const Ship *saved)
{
    static const Figure strength = {"strength", N_("Strength"), UNIT_NUMBER,
                                    N_("The harm that it does in a usual battle, weighed with the "
                                       "harm that it can bear. A ship of the line is about 10.")};
    static const Figure sailing = {"sailing", N_("Sailing"), UNIT_CROWNS,
                                   N_("Light years a month, on the route of its withdrawal.")};
    static const int no_routes[Stage_COUNT] = {0};
    const War *war = &content_for(screen->state, screen->viewer)->war;
    int plan[Stage_COUNT], saved_plan[Stage_COUNT];
    ship_best_plan(draft, plan);
    ship_best_plan(saved, saved_plan);

    ui_heading(screen->ui, "%s", _("By its best plan"));
    build_row(screen, &strength, ship_might(*draft, plan), ship_might(*draft, no_routes),
              ship_might(*saved, saved_plan));
    build_row(screen, &sailing, ship_speed(war, *draft, plan), ship_speed(war, *draft, no_routes),
              ship_speed(war, *saved, saved_plan));
    ui_text(screen->ui, (UiText){"plan", UI_CAPTION, UI_QUIET, .wrap = true}, "%s",
            MESSAGE(screen->arena,
                    "Route {approach} to approach, {exchange} in the exchange, and {withdrawal} to "
                    "withdraw.",
                    with_number("approach", plan[STAGE_APPROACH]),
                    with_number("exchange", plan[STAGE_EXCHANGE]),
                    with_number("withdrawal", plan[STAGE_WITHDRAWAL])));
}
