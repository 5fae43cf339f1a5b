#include "ui/circuit.h"

#include "ui/core/carry.h"
#include "ui/core/paint.h"
#include "ui/text.h"

#include <math.h>

/* In points. */
enum { LEAST_PITCH = 56, MOST_PITCH = 132, LABELLED_PITCH = 84, LEAST_JUNCTION = 28, CORNER = 6 };

enum { ARROWS_PER_TRACE = 5 };

/* In cells. */
static const float BLOCK = 0.84F, PIPE = 0.2F, THICK_PIPE = 0.28F, SPEED = 0.45F;

static const Color BLOCK_FILL = 0x1b2540ffU, PIPE_FILL = 0x070a12ffU, PIPE_WALL = 0x46557cffU;
static const Color SOCKET = 0x8fc1f514U, ARROW = 0x0d121fd0U;

static UiBoard board_within(const UiCircuit *circuit, Rect room)
{
    UiPadding margins = circuit->margins;
    float wide = margins.left + circuit->columns + margins.right,
          high = margins.top + circuit->rows + margins.bottom;
    float pitch = floorf(MIN(room.width / wide, room.height / high) / 2) * 2;
    pitch = CLAMP(pitch, LEAST_PITCH, MOST_PITCH);
    Point centre = rect_center(room);
    return (UiBoard){{roundf(centre.x + (margins.left - wide / 2) * pitch),
                      roundf(centre.y + (margins.top - high / 2) * pitch)},
                     pitch,
                     circuit->columns};
}

static Point centre_of(UiBoard board, int cell)
{
    int column = cell % board.columns, row = cell / board.columns;
    return (Point){board.corner.x + (column + 0.5F) * board.pitch,
                   board.corner.y + (row + 0.5F) * board.pitch};
}

static float pipe_width(UiBoard board, const UiTrace *trace)
{
    return roundf(board.pitch * (trace->thick ? THICK_PIPE : PIPE) / 2) * 2;
}

/* Along a level or upright line. */
static Rect band(Point from, Point to, float width)
{
    Rect line = {MIN(from.x, to.x), MIN(from.y, to.y), fabsf(to.x - from.x), fabsf(to.y - from.y)};
    return rect_inflate(line, width / 2);
}

static void paint_arrows(UiPainter *painter, Point from, Point to, float size, float phase,
                         Color color)
{
    float length = hypotf(to.x - from.x, to.y - from.y);
    Point ahead = {(to.x - from.x) / length * size, (to.y - from.y) / length * size};
    for (int i = 0; i < ARROWS_PER_TRACE; i++) {
        float along = (i + phase) / ARROWS_PER_TRACE;
        Point tip = {from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along};
        Point arrow[] = {{tip.x - ahead.x - ahead.y, tip.y - ahead.y - ahead.x},
                         tip,
                         {tip.x - ahead.x + ahead.y, tip.y - ahead.y + ahead.x}};
        paint_line(painter, band(from, to, size),
                   arena_copy(ui_arena(painter->ui), arrow, sizeof arrow), COUNT_OF(arrow), color);
    }
}

/* The lanes in use share the pipe, and a stronger current is wider and brighter. */
static void paint_currents(UiPainter *painter, const UiCircuit *circuit, UiBoard board,
                           const UiTrace *trace)
{
    int lanes = 0;
    for (int lane = 0; lane < UI_TRACE_LANES; lane++)
        lanes += trace->currents[lane] != 0;
    float bore = pipe_width(board, trace) - 4, room = bore / MAX(lanes, 1);
    float phase = fmodf(circuit->seconds * SPEED * ARROWS_PER_TRACE, 1);
    for (int lane = 0, placed = 0; lane < UI_TRACE_LANES; lane++) {
        float current = trace->currents[lane], strength = sqrtf(MIN(fabsf(current), 1));
        if (current == 0)
            continue;
        Point from = centre_of(board, current > 0 ? trace->from : trace->to),
              to = centre_of(board, current > 0 ? trace->to : trace->from);
        float aside = (placed++ + 0.5F) * room - bore / 2, width = MAX(room * strength, 4);
        Point shift = from.y == to.y ? (Point){0, aside} : (Point){aside, 0};
        from = (Point){from.x + shift.x, from.y + shift.y};
        to = (Point){to.x + shift.x, to.y + shift.y};
        paint_fill(painter, band(from, to, width),
                   ui_fade(circuit->lanes[lane], 0.6F + 0.35F * strength));
        paint_arrows(painter, from, to, width / 2, phase, ARROW);
    }
}

static void paint_circuit(UiPainter *painter, const UiNode *node)
{
    const UiCircuit *circuit = node->paint_data;
    UiBoard board = board_within(circuit, node->rect);
    UiPadding margins = circuit->margins;
    Rect whole = {board.corner.x - margins.left * board.pitch,
                  board.corner.y - margins.top * board.pitch,
                  (margins.left + circuit->columns + margins.right) * board.pitch,
                  (margins.top + circuit->rows + margins.bottom) * board.pitch};
    for (int i = 0; i < UI_BOARD_LAYERS; i++)
        paint_cutout(painter, whole, &circuit->layers[i], 0);

    /* Every wall goes down before any bore, so that pipes open into each other. */
    for (int inset = 0; inset <= 2; inset += 2)
        EACH(trace, circuit->traces)
            paint_fill(painter,
                       band(centre_of(board, trace->from), centre_of(board, trace->to),
                            pipe_width(board, trace) - inset),
                       inset ? PIPE_FILL : PIPE_WALL);
    EACH(trace, circuit->traces)
        paint_currents(painter, circuit, board, trace);
}

UiBoard ui_circuit_begin(Ui *ui, UiCircuit circuit)
{
    UiNode *node =
        node_open_row(ui, UI_ROLE_BOX, (UiBox){circuit.name, .width = UI_GROW, .height = UI_GROW});
    node->watched = true;
    node_set_painter(ui, node, paint_circuit, &circuit, sizeof circuit);
    const UiNode *shown = node_shown(ui, node->id);
    return board_within(&circuit, shown ? shown->rect : ui_window(ui));
}

static void paint_block(UiPainter *painter, const UiNode *node)
{
    const UiPart *part = node->paint_data;
    Rect inner = rect_inflate(node->rect, -UI_SPACE_XS);
    if (part->rim)
        paint_surface(painter, rect_inflate(node->rect, -1),
                      (UiSurface){ui_fade(part->rim, 0.16F), part->rim, CORNER - 1});
    paint_pill(painter, (Rect){inner.x, rect_bottom(inner) - 1, inner.width * part->level, 3},
               UI_COLOR_GOLD);
}

static void build_block(Ui *ui, UiBoard board, const UiPart *part)
{
    bool labelled = board.pitch >= LABELLED_PITCH;
    if (labelled)
        ui_text(ui, (UiText){"label", UI_CAPTION, UI_QUIET}, "%s", part->label);
    ui_picture(ui,
               (UiPicture){part->svg, .height = roundf(board.pitch * 0.34F), .tint = part->ink});
    ui_text(ui, (UiText){"reading", UI_CAPTION, .color = part->reading_ink, .strong = true}, "%s",
            part->reading);
    if (!part->badge)
        return;
    ui_row_begin(ui, (UiBox){.anchor = labelled ? UI_RIGHT : UI_TOP_RIGHT});
    ui_icon(ui, part->badge, part->rim);
    ui_end(ui);
}

static void build_junction(Ui *ui, const UiPart *part)
{
    ui_column_begin(
        ui, (UiBox){.width = UI_FIT_BETWEEN(LEAST_JUNCTION, 0),
                    .height = UI_FIT_BETWEEN(LEAST_JUNCTION, 0),
                    .padding = UI_PAD_XY(UI_SPACE_XS, 0),
                    .justify = UI_ALIGN_CENTER,
                    .align = UI_ALIGN_CENTER,
                    .surface = {UI_COLOR_GROUND, part->rim ? part->rim : PIPE_WALL, UI_SPACE_S}});
    ui_text(ui, (UiText){"reading", UI_CAPTION, .color = part->reading_ink}, "%s", part->reading);
    if (part->label)
        ui_text(ui, (UiText){"label", UI_CAPTION, .color = part->rim}, "%s", part->label);
    ui_end(ui);
}

UiResponse ui_circuit_part(Ui *ui, UiBoard board, int cell, UiBox box, UiPart part)
{
    box.width = box.height = UI_FIXED(roundf(board.pitch * BLOCK / 2) * 2);
    box.padding = UI_PAD(UI_SPACE_HAIR);
    box.justify = box.align = UI_ALIGN_CENTER;
    box.floating = box.hoverable = true;
    box.at = centre_of(board, cell);
    box.surface = (UiSurface){.border = part.reading ? 0 : SOCKET, .radius = CORNER};
    if (part.svg)
        box.surface = (UiSurface){BLOCK_FILL, part.rim ? part.rim : UI_COLOR_EDGE, CORNER};

    UiNode *node = node_open(ui, UI_ROLE_BOX, box);
    if (part.svg) {
        node_set_painter(ui, node, paint_block, &part, sizeof part);
        build_block(ui, board, &part);
    } else if (part.reading) {
        build_junction(ui, &part);
    }
    ui_end(ui);

    UiResponse response = node_response(ui, node);
    if (response.clicked && part.dragged_only)
        carry_let_go(ui);
    return response;
}
