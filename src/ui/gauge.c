#include "ui/gauge.h"

#include "base/language/message.h"
#include "ui/core/paint.h"
#include "ui/picture.h"
#include "ui/text.h"

enum { METER_HEIGHT = 5, STACK_HEIGHT = 10, LEAST_BAR_WIDTH = 40 };

static const Color TRACK = 0x232c42ffU;
static const Color EMPTY_PIP = 0x56628affU;

typedef struct Meter {
    float fraction;
    Color color;
} Meter;

static void paint_meter(UiPainter *painter, const UiNode *node)
{
    const Meter *meter = node->paint_data;
    Rect filled = node->rect;
    paint_pill(painter, node->rect, TRACK);
    /* The smallest amount still shows as a dot. */
    filled.width = MAX(filled.width * meter->fraction, filled.height);
    if (meter->fraction > 0)
        paint_pill(painter, filled, meter->color);
}

void ui_meter(Ui *ui, float fraction, UiTone tone)
{
    Meter meter = {fraction > 0 ? MIN(fraction, 1) : 0, ui_tone_color(tone)};
    UiBox box = {.width = UI_GROW_BETWEEN(LEAST_BAR_WIDTH, 0), .height = UI_FIXED(METER_HEIGHT)};
    UiNode *node = node_add(ui, UI_ROLE_GAUGE, box);
    node->label = ui_format(ui, "%.0f%%", meter.fraction * 100);
    node->margin_above = UI_SPACE_XS;
    node->margin_below = UI_SPACE_S;
    node_set_painter(ui, node, paint_meter, &meter, sizeof meter);
}

void ui_stacked_bar(Ui *ui, const UiPortion *portions, int count)
{
    float total = 0;
    for (int i = 0; i < count; i++)
        total += portions[i].amount > 0 ? portions[i].amount : 0;
    node_open_row(ui, UI_ROLE_GAUGE,
                  (UiBox){
                      .width = UI_GROW_BETWEEN(LEAST_BAR_WIDTH, 0),
                      .height = UI_FIXED(STACK_HEIGHT),
                      .gap = 1,
                      .surface = {.fill = total > 0 ? 0 : TRACK},
                  });
    for (const UiPortion *portion = portions; portion < portions + count; portion++)
        if (portion->amount > 0)
            node_add(ui, UI_ROLE_GAUGE,
                     (UiBox){
                         .label = portion->label,
                         .width = UI_SHARE(portion->amount / total),
                         .height = UI_GROW,
                         .surface = {.fill = portion->color},
                         .tooltip = portion->label,
                     })
                ->focusable = false;
    ui->open->margin_above = ui->open->margin_below = UI_SPACE_S;
    ui_end(ui);
}

void ui_legend(Ui *ui, const char *name, const UiPortion *portions, int count)
{
    ui_row_begin(ui, (UiBox){name, .gap = UI_SPACE_HAIR, .wrap = true});
    for (const UiPortion *portion = portions; portion < portions + count; portion++) {
        ui_row_begin(ui, (UiBox){.padding = {.right = UI_SPACE_S}, .gap = UI_SPACE_HAIR});
        ui_icon(ui, UI_ICON_DOT, portion->color);
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s", portion->label);
        ui_end(ui);
    }
    ui_end(ui);
}

void ui_pips(Ui *ui, int filled, int count, Color color)
{
    UiNode *node = node_open_row(ui, UI_ROLE_GAUGE, (UiBox){.width = UI_FIT, .gap = 1});
    node->label = MESSAGE(ui_arena(ui), "{filled} of {all}", with_number("filled", filled),
                          with_number("all", count));
    for (int i = 0; i < count; i++)
        ui_icon(ui, i < filled ? UI_ICON_DIAMOND : UI_ICON_HOLLOW_DIAMOND,
                i < filled ? color : EMPTY_PIP);
    ui_end(ui);
}
