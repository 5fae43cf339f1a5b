#include "screens/parts/course.h"

void course_add(Course *course, int month, Fixed value)
{
    float to = (float)fixed_to_double(value);
    if (!course->values.count)
        course->first = month;
    for (int left = month - course->first - course->values.count + 1; left > 0; left--) {
        float from = course->values.count ? course->values.items[course->values.count - 1] : to;
        ARRAY_PUSH(&course->values, from + (to - from) / (float)left);
    }
}

static const char *describe_month(Ui *ui, int index, const void *context)
{
    const Course *course = context;
    return figure_date(ui_arena(ui), course->first + index);
}

static const char *describe_value(Ui *ui, double value, const void *context)
{
    const Course *course = context;
    if (course->unit == UNIT_SHARE)
        return ui_format(ui, "%.3g%%", 100 * value);
    return figure_text(ui_arena(ui), fixed_from_double(value), course->unit);
}

void course_chart(Screen *screen, const Course *course, UiChart chart)
{
    chart.empty = "Too few months are on record to chart.";
    chart.describe_index = describe_month;
    chart.describe_value = describe_value;
    chart.context = course;
    ui_chart(screen->ui, chart);
}
