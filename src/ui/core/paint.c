#include "ui/core/paint.h"

#include "ui/core/pointer.h"
#include "ui/core/typeset.h"

#include <math.h>

enum { SHADOW_BLUR = 24, SHADOW_DROP = 6, RING_WIDTH = 2, INK_OVERHANG = 4 };

static const Color SHADOW = 0x00000099U;
static const Color HOVER_WASH = 0xb4c8ff14U;
static const Color HOVER_WASH_ON_GOLD = 0xffffff30U;
static const Color PRESS_WASH = 0x00000030U;
static const Color SELECTED_FILL = 0x1e2946ffU;
static const float CHART_LINE_WIDTH = 1.5F;

static void emit(UiPainter *painter, DrawCommand command)
{
    Rect reach = rect_inflate(command.rect, INK_OVERHANG);
    if (rect_is_empty(rect_intersection(reach, painter->clip)))
        return;
    command.clip = painter->clip;
    command.color = ui_recolor(painter->ui->palette, command.color);
    if (command.kind == DRAW_BOX)
        command.box.border_color = ui_recolor(painter->ui->palette, command.box.border_color);
    ARRAY_PUSH(&painter->ui->commands, command);
}

static Rect snapped(const UiPainter *painter, Rect rect)
{
    return rect_snap(rect, painter->ui->frame.scale);
}

static void paint_box(UiPainter *painter, Rect rect, UiSurface surface, float border_width)
{
    float scale = painter->ui->frame.scale;
    rect = snapped(painter, rect);
    if (rect_is_empty(rect) || (!surface.fill && !surface.border))
        return;
    DrawCommand command = {DRAW_BOX, rect, .color = surface.fill};
    command.box.radius = MIN(surface.radius, MIN(rect.width, rect.height) / 2);
    command.box.border_color = surface.border;
    command.box.border_width = surface.border ? fmaxf(floorf(border_width * scale), 1) / scale : 0;
    command.box.dashed = surface.dashed;
    emit(painter, command);
}

void paint_surface(UiPainter *painter, Rect rect, UiSurface surface)
{
    if (surface.shadow) {
        Rect below = {rect.x, rect.y + SHADOW_DROP, rect.width, rect.height};
        emit(painter, (DrawCommand){DRAW_SHADOW, below, .color = SHADOW,
                                    .box = {.radius = surface.radius, .blur = SHADOW_BLUR}});
    }
    paint_box(painter, rect, surface, 1);
}

void paint_fill(UiPainter *painter, Rect rect, Color color)
{
    paint_surface(painter, rect, (UiSurface){.fill = color});
}

void paint_pill(UiPainter *painter, Rect rect, Color color)
{
    paint_surface(painter, rect, (UiSurface){.fill = color, .radius = rect.height});
}

void paint_picture(UiPainter *painter, Rect rect, const char *svg, Color tint)
{
    if (!rect_is_empty(rect))
        emit(painter, (DrawCommand){DRAW_PICTURE, rect, .color = tint, .svg = svg});
}

void paint_bitmap(UiPainter *painter, Rect rect, Bitmap bitmap, Color tint)
{
    if (!rect_is_empty(rect))
        emit(painter, (DrawCommand){DRAW_BITMAP, rect, .color = tint, .bitmap = bitmap});
}

void paint_text(UiPainter *painter, Rect line, UiTypography type, const char *string)
{
    Rect pen = snapped(painter, (Rect){line.x, line.y + type.baseline});
    line.x = pen.x;
    if (*string)
        emit(painter, (DrawCommand){DRAW_TEXT, line, .color = type.color,
                                    .text = {string, type.font, pen.y}});
}

void paint_line(UiPainter *painter, Rect bounds, const Point *points, int count, Color color)
{
    emit(painter, (DrawCommand){DRAW_LINE, bounds, .color = color,
                                .line = {points, count, CHART_LINE_WIDTH}});
}

void paint_area(UiPainter *painter, Rect bounds, const Point *points, int count, Color color)
{
    emit(painter, (DrawCommand){DRAW_AREA, bounds, .color = color, .line = {points, count}});
}

static void paint_pieces(UiPainter *painter, const UiNode *node)
{
    const UiNode *over = painter->ui->pointer.over;
    bool over_link = over && over->role == UI_ROLE_LINK && over->parent == node;
    for (const Piece *piece = node->text->pieces; piece; piece = piece->next) {
        Rect rect = typeset_piece_rect(node, piece);
        UiTypography type = node->text->type;
        type.font = typeset_font(node->text, piece->run);
        type.color = piece->run->color;
        paint_text(painter, rect, type, piece->string);
        if (over_link && over->box.key == (uint64_t)piece->run->link_number)
            paint_fill(painter, (Rect){rect.x, rect.y + type.baseline + 2, rect.width, 1},
                       type.color);
    }
}

static bool awaits_cargo(const Ui *ui, const UiNode *node)
{
    return node->box.accepts && node->box.accepts == ui->carry.cargo.kind && !node->box.disabled;
}

static UiSurface surface_of(const Ui *ui, const UiNode *node)
{
    UiSurface surface = node->box.surface;
    if (node->box.selected && !node->unlit && node->role != UI_ROLE_BUTTON) {
        surface.fill = SELECTED_FILL;
        surface.border = surface.border ? UI_COLOR_GOLD : 0;
    }
    if (awaits_cargo(ui, node)) {
        surface.border = UI_COLOR_GOLD;
        surface.dashed = !pointer_is_over(ui, node->id);
    }
    return surface;
}

static Color wash_of(const Ui *ui, const UiNode *node)
{
    bool answers = node->box.clickable || node->box.cargo.kind || awaits_cargo(ui, node);
    if (!answers || node->unlit || node->box.disabled || !pointer_is_over(ui, node->id))
        return 0;
    if (ui->pointer.held == node->id)
        return PRESS_WASH;
    return node->box.surface.fill == UI_COLOR_GOLD ? HOVER_WASH_ON_GOLD : HOVER_WASH;
}

static void paint_node(Ui *ui, const UiNode *node)
{
    UiPainter painter = {ui, node->clip};
    UiSurface surface = surface_of(ui, node);
    paint_surface(&painter, node->rect, surface);
    paint_surface(&painter, node->rect,
                  (UiSurface){.fill = wash_of(ui, node), .radius = surface.radius});
    if (node->paint)
        node->paint(&painter, node);
    if (node->text)
        paint_pieces(&painter, node);
}

static void paint_focus_ring(Ui *ui, const UiNode *node)
{
    float reach = RING_WIDTH + 1;
    UiPainter painter = {ui, rect_intersection(rect_inflate(node->clip, reach), ui_window(ui))};
    UiSurface ring = {.border = UI_COLOR_LINK, .radius = node->box.surface.radius + reach};
    paint_box(&painter, rect_inflate(node->rect, reach), ring, RING_WIDTH);
}

void paint_tree(Ui *ui)
{
    ui->commands.count = 0;
    const UiNode *ringed = ui->focus.visible ? ui_focused(ui) : NULL;
    bool ring_is_due = false;
    EACH(each, ui->shown->stacked) {
        /* The ring goes over the widget's neighbours, but under the next popup. */
        if (ring_is_due && ui_node_is_popup(*each)) {
            paint_focus_ring(ui, ringed);
            ring_is_due = false;
        }
        paint_node(ui, *each);
        ring_is_due |= ringed && *each == ringed && ringed->role != UI_ROLE_TEXT_FIELD;
    }
    if (ring_is_due)
        paint_focus_ring(ui, ringed);
}
