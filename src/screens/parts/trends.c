#include "screens/parts/trends.h"

#include "screens/parts/words.h"

static const struct {
    const char *label;
    UiTone tone;
    Unit unit;
} looks[] = {
    [TREND_POPULATION] = {"Millions of people", UI_LINK, UNIT_NUMBER},
    [TREND_SUPPORT] = {"Support", UI_GOOD, UNIT_SHARE},
    [TREND_UNREST] = {"Unrest", UI_BAD, UNIT_SHARE},
    [TREND_FOOD] = {"Months of food in store", UI_GOOD, UNIT_NUMBER},
    [TREND_REVENUE] = {"Surplus in crowns", UI_GOLD, UNIT_NUMBER},
};

/* A value for every month from `first` on. Where the record has been thinned, a line joins it. */
typedef struct Course {
    ARRAY(float) values;
    int first;
    Unit unit;
} Course;

static void course_add(Course *course, int month, Fixed value)
{
    float to = (float)fixed_to_double(value);
    if (!course->values.count)
        course->first = month;
    for (int left = month - course->first - course->values.count + 1; left > 0; left--) {
        float from = course->values.count ? course->values.items[course->values.count - 1] : to;
        ARRAY_PUSH(&course->values, from + (to - from) / (float)left);
    }
}

static Course course_of(const State *state, PlanetId planet, Trend trend)
{
    Course course = {.unit = looks[trend].unit};
    EACH(census, census_all(state))
        if (SAME(census->planet, planet)) {
            const Fixed values[] = {millions(census->population), census->support, census->unrest,
                                    census->food, census->revenue};
            course_add(&course, census->month, values[trend]);
        }
    return course;
}

static UiSeries series_of(const Course *course, Trend trend)
{
    return (UiSeries){looks[trend].label, course->values.items, course->values.count,
                      looks[trend].tone};
}

void trend_line(Screen *screen, PlanetId planet, Trend trend)
{
    Course course = course_of(screen->state, planet, trend);
    if (course.values.count > 1)
        ui_sparkline(screen->ui, series_of(&course, trend));
    ARRAY_FREE(&course.values);
}

static const char *describe_month(Ui *ui, int index, const void *context)
{
    const Course *course = context;
    return figure_date(ui_arena(ui), course->first + index);
}

static const char *describe_value(Ui *ui, double value, const void *context)
{
    const Course *course = context;
    return figure_text(ui_arena(ui), fixed_from_double(value), course->unit);
}

static void build_chart(Screen *screen, const Course *course, const UiSeries *series, int count,
                        bool from_zero)
{
    ui_chart(screen->ui,
             (UiChart){series->label, series, count, .height = UI_FIXED(UI_PICTURE_HERO),
                       .from_zero = from_zero, .empty = "Too few months are on record to chart.",
                       .describe_index = describe_month, .describe_value = describe_value,
                       .context = course});
}

void trend_chart(Screen *screen, PlanetId planet, Trend trend)
{
    Course course = course_of(screen->state, planet, trend), unrest = {0};
    if (trend == TREND_SUPPORT)
        unrest = course_of(screen->state, planet, TREND_UNREST);
    UiSeries series[] = {series_of(&course, trend), series_of(&unrest, TREND_UNREST)};
    build_chart(screen, &course, series, trend == TREND_SUPPORT ? 2 : 1, trend != TREND_POPULATION);
    ARRAY_FREE(&course.values);
    ARRAY_FREE(&unrest.values);
}

void treasury_chart(Screen *screen)
{
    Course course = {.unit = UNIT_CROWNS};
    EACH(standing, standing_all(screen->state))
        if (SAME(standing->house, screen->viewer))
            course_add(&course, standing->month, standing->treasury);
    build_chart(screen, &course,
                &(UiSeries){"Crowns in hand", course.values.items, course.values.count, UI_GOLD}, 1,
                true);
    ARRAY_FREE(&course.values);
}
