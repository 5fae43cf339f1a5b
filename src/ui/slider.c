#include "ui/slider.h"

#include "ui/core/paint.h"

#include <assert.h>
#include <math.h>

enum { HEIGHT = 24, LEAST_WIDTH = 80, TRACK_HEIGHT = 4, KNOB_SIZE = 14 };

/* The stretch along which the knob's centre travels. */
static Rect track_of(const UiNode *node)
{
    Rect rect = node->rect;
    return (Rect){rect.x + KNOB_SIZE / 2.0F, rect_center(rect).y - TRACK_HEIGHT / 2.0F,
                  MAX(rect.width - KNOB_SIZE, 1), TRACK_HEIGHT};
}

static void paint_slider(UiPainter *painter, const UiNode *node)
{
    const float *fraction = node->paint_data;
    Rect travel = track_of(node);
    Rect center = {travel.x + travel.width * *fraction, rect_center(travel).y};
    Rect track = {node->rect.x, travel.y, node->rect.width, travel.height};
    Rect filled = {track.x, track.y, center.x - track.x, track.height};
    Color color = node->box.disabled ? UI_COLOR_DISABLED : UI_COLOR_GOLD;
    bool lit = !node->box.disabled && node_response(painter->ui, node).hovered;
    paint_pill(painter, track, UI_COLOR_LINE);
    paint_pill(painter, filled, color);
    paint_pill(painter, rect_inflate(center, KNOB_SIZE / 2.0F), lit ? UI_COLOR_PARCHMENT : color);
}

static double value_at(const UiSlider *slider, Rect track, float x)
{
    double fraction = (x - track.x) / track.width;
    if (fraction >= 1)
        return slider->high;
    double steps = round(fraction * ((double)slider->high - slider->low) / slider->step);
    return slider->low + steps * slider->step;
}

static double value_after_key(const UiSlider *slider, double value, int key)
{
    if (key == UI_KEY_HOME || key == UI_KEY_END)
        return key == UI_KEY_HOME ? slider->low : slider->high;
    return value + (key == UI_KEY_LEFT ? -slider->step : slider->step);
}

bool ui_slider(Ui *ui, UiSlider slider, int *value)
{
    assert(slider.name && slider.low <= slider.high);
    slider.step = MAX(slider.step, 1);
    UiBox box = {
        .name = slider.name,
        .width = size_or(slider.width, UI_GROW_BETWEEN(LEAST_WIDTH, 0)),
        .height = UI_FIXED(HEIGHT),
        .clickable = true,
        .disabled = slider.disabled,
        .tooltip = slider.tooltip,
    };
    UiNode *node = node_add(ui, UI_ROLE_SLIDER, box);
    node->grips = node->unlit = true;
    node->keys = CLAIM_SIDEWAYS;

    const UiNode *shown = node_shown(ui, node->id);
    int before = *value, key = node_key(ui, node);
    if (key || (shown && ui->pointer.held == node->id && !slider.disabled)) {
        double wanted = key ? value_after_key(&slider, before, key)
                            : value_at(&slider, track_of(shown), ui->pointer.at.x);
        *value = (int)CLAMP(wanted, slider.low, slider.high);
    }
    if (*value != before)
        ui_refresh(ui);

    double range = MAX((double)slider.high - slider.low, 1);
    float fraction = (float)CLAMP(((double)*value - slider.low) / range, 0, 1);
    node->label = ui_format(ui, "%d", *value);
    node_set_painter(ui, node, paint_slider, &fraction, sizeof fraction);
    return *value != before;
}
