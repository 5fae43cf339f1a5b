#include "ui/chart.h"

#include "ui/core/paint.h"
#include "ui/core/words.h"
#include "ui/picture.h"

#include <assert.h>
#include <math.h>

enum {
    SPARKLINE_HEIGHT = 32,
    CHART_HEIGHT = 200,
    LEAST_WIDTH = 80,
    WANTED_INTERVALS = 5,
    MOST_TICKS = WANTED_INTERVALS + 3,
    MOST_DATES = 5,
    DOT_RADIUS = 3,
};

static const float AREA_OPACITY = 0.14F;

typedef struct Range {
    double low, high;
} Range;

/* What is painted: the frame's own copy of the series, and the scales. */
typedef struct Plot {
    UiSeries *series;
    int series_count, length;
    Range range;
    const char *ticks[MOST_TICKS]; /* evenly from low to high */
    int tick_count;
    const char *dates[MOST_DATES];
    int date_count;
    int cursor; /* the index that is read out, or -1 */
} Plot;

static Plot copy_series(Ui *ui, const UiSeries *series, int count)
{
    Plot plot = {.series_count = count, .range = {INFINITY, -INFINITY}, .cursor = -1};
    plot.series = ARENA_NEW(ui_arena(ui), UiSeries, count);
    for (int i = 0; i < count; i++) {
        float *values = ARENA_NEW(ui_arena(ui), float, series[i].count);
        for (int at = 0; at < series[i].count; at++) {
            values[at] = isfinite(series[i].values[at]) ? series[i].values[at] : 0;
            plot.range =
                (Range){fmin(plot.range.low, values[at]), fmax(plot.range.high, values[at])};
        }
        plot.series[i] = series[i];
        plot.series[i].values = values;
        if (!series[i].color)
            plot.series[i].color = ui_tone_color(series[i].tone);
        plot.length = MAX(plot.length, series[i].count);
    }
    return plot;
}

static float x_of(const Plot *plot, Rect area, int index)
{
    return area.x + area.width * index / (plot->length - 1);
}

static Point point_of(const Plot *plot, Rect area, const UiSeries *series, int index)
{
    double rise = (series->values[index] - plot->range.low) / (plot->range.high - plot->range.low);
    return (Point){x_of(plot, area, index), rect_bottom(area) - area.height * (float)rise};
}

static void paint_series(UiPainter *painter, const Plot *plot, Rect area, const UiSeries *series)
{
    if (series->count < 2)
        return;
    Point *points = ARENA_NEW(ui_arena(painter->ui), Point, series->count);
    for (int i = 0; i < series->count; i++)
        points[i] = point_of(plot, area, series, i);
    if (plot->series_count == 1)
        paint_area(painter, area, points, series->count, ui_fade(series->color, AREA_OPACITY));
    paint_line(painter, area, points, series->count, series->color);
}

static void paint_sparkline(UiPainter *painter, const UiNode *node)
{
    const Plot *plot = node->paint_data;
    paint_series(painter, plot, ui_node_inner(node), plot->series);
}

/* Gives a level series some height to stand in. */
static Range widened(Range range)
{
    double margin = range.high > range.low ? 0 : fmax(fabs(range.low) / 10, 1);
    return (Range){range.low == 0 ? 0 : range.low - margin, range.high + margin};
}

void ui_sparkline(Ui *ui, UiSeries series)
{
    UiBox box = {
        .label = series.label,
        .width = UI_GROW_BETWEEN(LEAST_WIDTH, 0),
        .height = UI_FIXED(SPARKLINE_HEIGHT),
        .padding = {.top = 2},
    };
    Plot plot = copy_series(ui, &series, 1);
    /* Even the lowest point has some of the area beneath it. */
    plot.range = widened(plot.range);
    plot.range.low -= (plot.range.high - plot.range.low) / 8;
    node_set_painter(ui, node_add(ui, UI_ROLE_CHART, box), paint_sparkline, &plot, sizeof plot);
}

static const char *describe_value(Ui *ui, const UiChart *chart, double value)
{
    if (!chart->describe_value)
        return ui_decimal(ui, fabs(value) < 1000 ? "%.4g" : "%.0f", value);
    return arena_string(ui_arena(ui), chart->describe_value(ui, value, chart->context));
}

static const char *describe_index(Ui *ui, const UiChart *chart, int index)
{
    if (!chart->describe_index)
        return ui_format(ui, "%d", index + 1);
    return arena_string(ui_arena(ui), chart->describe_index(ui, index, chart->context));
}

/* The least of 1, 2 or 5 times a power of ten that is at least `rough`. */
static double round_step(double rough)
{
    double power = pow(10, floor(log10(rough))), factor = rough / power;
    if (factor > 2)
        return power * (factor > 5 ? 10 : 5);
    return power * (factor > 1 ? 2 : 1);
}

static int date_index(const Plot *plot, int date)
{
    return (int)((int64_t)(plot->length - 1) * date / MAX(plot->date_count - 1, 1));
}

/* Chooses round values for the scale, and returns the width of the widest. */
static float add_scales(Ui *ui, const UiChart *chart, Plot *plot)
{
    Range range = plot->range;
    range = widened(chart->from_zero ? (Range){fmin(range.low, 0), fmax(range.high, 0)} : range);
    double step = round_step((range.high - range.low) / WANTED_INTERVALS);
    double first = floor(range.low / step), last = ceil(range.high / step);
    plot->range = (Range){first * step, last * step};
    plot->tick_count = (int)CLAMP(last - first + 1, 2, MOST_TICKS);

    float widest = 0;
    for (int i = 0; i < plot->tick_count; i++) {
        plot->ticks[i] = describe_value(ui, chart, (first + i) * step);
        widest = fmaxf(widest, ui_text_size(ui, UI_CAPTION, plot->ticks[i]).x);
    }
    plot->date_count = MIN(plot->length, MOST_DATES);
    for (int i = 0; i < plot->date_count; i++)
        plot->dates[i] = describe_index(ui, chart, date_index(plot, i));
    return widest;
}

/* Every date, every other one or only the ends, as room allows, so that they are evenly spaced. */
static int date_stride(Ui *ui, const Plot *plot, float width)
{
    float widest = 0;
    for (int i = 0; i < plot->date_count; i++)
        widest = fmaxf(widest, ui_text_size(ui, UI_CAPTION, plot->dates[i]).x);
    /* The date at an end is not centred, and so reaches half as far again toward its neighbour. */
    int gaps = plot->date_count - 1, stride = 1;
    while (stride < gaps && (gaps % stride || width * stride / gaps < 1.5F * widest + UI_SPACE_S))
        stride++;
    return stride;
}

static void paint_scales(UiPainter *painter, const Plot *plot, Rect area)
{
    UiTypography type = ui_typography(UI_CAPTION);
    type.color = UI_COLOR_QUIET;
    for (int i = 0; i < plot->tick_count; i++) {
        float y = rect_bottom(area) - area.height * i / (plot->tick_count - 1);
        Point size = ui_text_size(painter->ui, UI_CAPTION, plot->ticks[i]);
        paint_fill(painter, (Rect){area.x, y, area.width, 1}, ui_fade(UI_COLOR_LINE, i ? 0.6F : 1));
        paint_text(painter, (Rect){area.x - UI_SPACE_S - size.x, y - size.y / 2, size.x, size.y},
                   type, plot->ticks[i]);
    }
    /* From the right, so that the latest date is never the one left out for want of room. */
    float free_until = INFINITY;
    int stride = date_stride(painter->ui, plot, area.width);
    for (int i = plot->date_count - 1; i >= 0; i -= stride) {
        Point size = ui_text_size(painter->ui, UI_CAPTION, plot->dates[i]);
        float x = x_of(plot, area, date_index(plot, i)) - size.x / 2;
        x = CLAMP(x, area.x, rect_right(area) - size.x);
        if (x + size.x > free_until)
            continue;
        paint_text(painter, (Rect){x, rect_bottom(area) + UI_SPACE_XS, size.x, size.y}, type,
                   plot->dates[i]);
        free_until = x - UI_SPACE_S;
    }
}

static void paint_plot(UiPainter *painter, const UiNode *node)
{
    const Plot *plot = node->paint_data;
    Rect area = ui_node_inner(node);
    paint_scales(painter, plot, area);
    if (plot->cursor >= 0)
        paint_fill(painter, (Rect){x_of(plot, area, plot->cursor), area.y, 1, area.height},
                   UI_COLOR_EDGE);
    for (const UiSeries *series = plot->series; series < plot->series + plot->series_count;
         series++) {
        paint_series(painter, plot, area, series);
        if (plot->cursor >= 0 && plot->cursor < series->count) {
            Point at = point_of(plot, area, series, plot->cursor);
            paint_pill(painter, rect_inflate((Rect){at.x, at.y}, DOT_RADIUS), series->color);
        }
    }
}

/* The index under the pointer, or at the keyboard's cursor, or -1. */
static int find_cursor(Ui *ui, const UiNode *node, Rect area, int length)
{
    UiResponse response = node_response(ui, node);
    if (response.focused && ui->focus.visible && ui->hover.follows_focus) {
        /* Counted back from the latest value, which is where it starts. */
        int *back = &node_memory(ui, node->id)->cursor, key = node_key(ui, node);
        if (key == UI_KEY_HOME || key == UI_KEY_END)
            *back = key == UI_KEY_HOME ? length : 0;
        *back = CLAMP(*back + (key == UI_KEY_LEFT) - (key == UI_KEY_RIGHT), 0, length - 1);
        return length - 1 - *back;
    }
    if (!response.hovered)
        return -1;
    float fraction = (ui->pointer.at.x - area.x) / MAX(area.width, 1);
    return (int)lroundf(CLAMP(fraction, 0, 1) * (length - 1));
}

static void open_key(Ui *ui, const UiSeries *series)
{
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_XS});
    ui_icon(ui, UI_ICON_DOT, series->color);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s", series->label ? series->label : "");
}

static void add_read_out(Ui *ui, const UiChart *chart, const Plot *plot, Rect area)
{
    UiBox box = {
        .name = "read-out",
        .padding = UI_PAD_XY(UI_SPACE_M, UI_SPACE_S),
        .gap = UI_SPACE_XS,
        .floating = true,
        .at = {x_of(plot, area, plot->cursor), area.y + UI_SPACE_L},
        .surface = UI_SURFACE_POPUP,
    };
    node_open_popup(ui, UI_ROLE_BOX, box, UI_LAYER_TOOLTIP, UI_PLACED_BESIDE)->passive = true;
    words_add(ui, (UiText){.style = UI_CAPTION, .strong = true},
              describe_index(ui, chart, plot->cursor));
    for (const UiSeries *series = plot->series; series < plot->series + plot->series_count;
         series++) {
        if (plot->cursor >= series->count)
            continue;
        open_key(ui, series);
        ui_spacer(ui);
        ui_space(ui, UI_SPACE_XS);
        words_add(ui, (UiText){.style = UI_CAPTION},
                  describe_value(ui, chart, series->values[plot->cursor]));
        ui_end(ui);
    }
    ui_end(ui);
}

static void add_plot(Ui *ui, const UiChart *chart, Plot *plot)
{
    float scale_width = add_scales(ui, chart, plot) + UI_SPACE_S;
    UiBox box = {
        .name = "plot",
        .width = UI_GROW_BETWEEN(scale_width + LEAST_WIDTH, 0),
        .height = UI_GROW,
        .padding = {.left = scale_width, .top = UI_SPACE_S, .bottom = UI_SPACE_L + UI_SPACE_XS},
        .hoverable = true,
    };
    UiNode *node = node_open(ui, UI_ROLE_CHART, box);
    node->focusable = node->watched = true;
    node->keys = CLAIM_SIDEWAYS;
    const UiNode *shown = node_shown(ui, node->id);
    if (shown)
        plot->cursor = find_cursor(ui, node, ui_node_inner(shown), plot->length);
    if (shown && plot->cursor >= 0)
        add_read_out(ui, chart, plot, ui_node_inner(shown));
    ui_end(ui);
    node_set_painter(ui, node, paint_plot, plot, sizeof *plot);
}

static void add_legend(Ui *ui, const Plot *plot)
{
    ui_row_begin(ui, (UiBox){.name = "legend", .gap = UI_SPACE_M, .wrap = true});
    for (int i = 0; i < plot->series_count; i++) {
        open_key(ui, &plot->series[i]);
        ui_end(ui);
    }
    ui_end(ui);
}

void ui_chart(Ui *ui, UiChart chart)
{
    assert(chart.name);
    Plot plot = copy_series(ui, chart.series, chart.series_count);
    ui_column_begin(ui, (UiBox){
                            .name = chart.name,
                            .width = size_or(chart.width, UI_GROW),
                            .height = size_or(chart.height, UI_FIXED(CHART_HEIGHT)),
                            .gap = UI_SPACE_XS,
                            .justify = UI_ALIGN_CENTER,
                        });
    if (plot.length >= 2) {
        if (plot.series_count > 1)
            add_legend(ui, &plot);
        add_plot(ui, &chart, &plot);
    } else if (chart.empty) {
        words_add(ui, (UiText){.tone = UI_QUIET, .align = UI_ALIGN_CENTER, .wrap = true},
                  chart.empty);
    }
    ui_end(ui);
}
