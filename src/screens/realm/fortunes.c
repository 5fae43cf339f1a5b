#include "screens/realm/fortunes.h"

#include "rules/diet/crown.h"
#include "screens/parts/heraldry.h"

static const struct {
    const char *name, *label;
    Unit unit;
} measures[MEASURE_COUNT] = {[MEASURE_POWER] = {"power", N_("Power"), UNIT_CROWNS},
                             [MEASURE_VOTES] = {"votes", N_("Votes"), UNIT_SHARE},
                             [MEASURE_SUPPORT] = {"support", N_("Support"), UNIT_SHARE},
                             [MEASURE_CROWNS] = {"crowns", N_("Crowns in hand"), UNIT_CROWNS}};

/* More lines than this cannot be told apart. */
enum { HOUSES_CHARTED = SEAT_LIMIT, USUAL_HOUSES = 5 };

static Fixed measure_of(Standing standing, Measure measure)
{
    const Fixed values[MEASURE_COUNT] = {
        [MEASURE_POWER] = standing.power,
        [MEASURE_VOTES] = standing.votes,
        [MEASURE_SUPPORT] = standing.popular_support,
        [MEASURE_CROWNS] = standing.treasury,
    };
    return values[measure];
}

const char *measure_label(Measure measure)
{
    return _(measures[measure].label);
}

Curve standing_curve(const State *state, HouseId id, Measure measure)
{
    const House *house = house_get(state, id);
    Standing now = {state_game(state)->month, id,           house->power,
                    house->popular_support,   house->votes, house->treasury};
    Curve curve = {.unit = measures[measure].unit};
    if (!IS_KNOWN(measure_of(now, measure)))
        return curve;
    EACH(standing, standing_all(state)) {
        if (!SAME(standing->house, id))
            continue;
        if (standing->month && !curve.values.count)
            curve_add(&curve, 0, 0);
        curve_add(&curve, standing->month, measure_of(*standing, measure));
    }
    curve_add(&curve, now.month, measure_of(now, measure));
    return curve;
}

void standing_chart(Screen *screen)
{
    Curve votes = standing_curve(screen->state, screen->viewer, MEASURE_VOTES),
          support = standing_curve(screen->state, screen->viewer, MEASURE_SUPPORT), needed = {0};
    curve_add(&needed, 0, diet_majority(screen->state));
    curve_add(&needed, state_game(screen->state)->month, diet_majority(screen->state));
    UiSeries series[] = {curve_series(&votes, measure_label(MEASURE_VOTES), UI_GOLD),
                         curve_series(&support, measure_label(MEASURE_SUPPORT), UI_LINK),
                         curve_series(&needed, _("Needed to win"), UI_QUIET)};
    curve_chart(screen->ui, &votes,
                (UiChart){"standing", series, COUNT_OF(series), .from_zero = true});
    ARRAY_FREE(&votes.values);
    ARRAY_FREE(&support.values);
    ARRAY_FREE(&needed.values);
}

static void own_chart(Screen *screen, Measure measure)
{
    Curve curve = standing_curve(screen->state, screen->viewer, measure);
    UiSeries series = curve_series(&curve, measure_label(measure), UI_GOLD);
    curve_chart(screen->ui, &curve,
                (UiChart){measures[measure].name, &series, 1, .height = UI_FIXED(UI_PICTURE_HERO),
                          .from_zero = true});
    ARRAY_FREE(&curve.values);
}

void power_chart(Screen *screen)
{
    own_chart(screen, MEASURE_POWER);
}

void treasury_chart(Screen *screen)
{
    own_chart(screen, MEASURE_CROWNS);
}

static bool is_among(const HouseId *houses, int count, HouseId id)
{
    while (count && !SAME(houses[count - 1], id))
        count--;
    return count;
}

static int choose_houses(const State *state, HouseId houses[HOUSES_CHARTED])
{
    int count = 0;
    for (; count < state_game(state)->seats; count++)
        houses[count] = state_seat_house(state, count + 1);
    for (; count < MIN(USUAL_HOUSES, state_count(state, TABLE_HOUSE)); count++) {
        houses[count] = (HouseId){0};
        EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
            if (!is_among(houses, count, id) &&
                (!houses[count].n ||
                 house_get(state, id)->power > house_get(state, houses[count])->power))
                houses[count] = id;
    }
    return count;
}

static void compare_houses(Screen *screen, const HouseId *houses, int count, Measure measure)
{
    Curve curves[HOUSES_CHARTED];
    UiSeries series[HOUSES_CHARTED];
    int shown = 0;
    for (int i = 0; i < count; i++) {
        curves[i] = standing_curve(screen->state, houses[i], measure);
        series[shown] =
            curve_series(&curves[i], house_get(screen->state, houses[i])->name.text, UI_PLAIN);
        series[shown].color = heraldry_arms(screen->state, houses[i]).color;
        shown += curves[i].values.count > 0;
    }
    ui_column_begin(
        screen->ui,
        (UiBox){.label = measure_label(measure), .width = UI_SHARE(1), .gap = UI_SPACE_XS});
    ui_heading(screen->ui, "%s", measure_label(measure));
    curve_chart(screen->ui, &(Curve){.unit = measures[measure].unit},
                (UiChart){measures[measure].name, series, shown, .from_zero = true});
    ui_end(screen->ui);
    for (int i = 0; i < count; i++)
        ARRAY_FREE(&curves[i].values);
}

void realms_chart(Screen *screen)
{
    HouseId houses[USUAL_HOUSES];
    int count = 0;
    for (; count < MIN(USUAL_HOUSES, state_sovereigns(screen->state).count); count++) {
        houses[count] = (HouseId){0};
        EACH(id, state_sovereigns(screen->state))
            if (!is_among(houses, count, *id) &&
                (!houses[count].n || house_get(screen->state, *id)->votes >
                                         house_get(screen->state, houses[count])->votes))
                houses[count] = *id;
    }
    ui_row_begin(screen->ui, (UiBox){"realms"});
    compare_houses(screen, houses, count, MEASURE_VOTES);
    ui_end(screen->ui);
}

void history_charts(Screen *screen)
{
    static const Measure rows[][2] = {{MEASURE_POWER, MEASURE_VOTES},
                                      {MEASURE_SUPPORT, MEASURE_CROWNS}};
    HouseId houses[HOUSES_CHARTED];
    int count = choose_houses(screen->state, houses);
    for (int row = 0; row < COUNT_OF(rows); row++) {
        ui_row_begin(screen->ui, (UiBox){.gap = UI_SPACE_XL, .align = UI_ALIGN_START});
        compare_houses(screen, houses, count, rows[row][0]);
        compare_houses(screen, houses, count, rows[row][1]);
        ui_end(screen->ui);
    }
}
