#include "screens/parts/curve.h"

void curve_add(Curve *curve, int month, Fixed value)
{
    float to = (float)fixed_to_double(value);
    if (!curve->values.count)
        curve->first = month;
    for (int left = month - curve->first - curve->values.count + 1; left > 0; left--) {
        float from = curve->values.count ? curve->values.items[curve->values.count - 1] : to;
        ARRAY_PUSH(&curve->values, from + (to - from) / (float)left);
    }
}

Fixed curve_at(const Curve *curve, int month)
{
    int place = month - curve->first;
    return place >= 0 && place < curve->values.count ? fixed_from_double(curve->values.items[place])
                                                     : 0;
}

UiSeries curve_series(const Curve *curve, const char *label, UiTone tone)
{
    return (UiSeries){label, curve->values.items, curve->values.count, tone};
}

static const char *describe_month(Ui *ui, int index, const void *context)
{
    const Curve *curve = context;
    return figure_date(ui_arena(ui), curve->first + index);
}

static const char *describe_value(Ui *ui, double value, const void *context)
{
    const Curve *curve = context;
    if (curve->unit == UNIT_SHARE)
        return MESSAGE(ui_arena(ui), "{number}%", {"number", ui_decimal(ui, "%.3g", 100 * value)});
    return figure_text(ui_arena(ui), fixed_from_double(value), curve->unit);
}

void curve_chart(Ui *ui, const Curve *curve, UiChart chart)
{
    chart.empty = _("Too few months are on record to chart.");
    chart.describe_index = describe_month;
    chart.describe_value = describe_value;
    chart.context = curve;
    ui_chart(ui, chart);
}
