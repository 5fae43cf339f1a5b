#include "screens/war/ship_diagram.h"

#include "prose/war/force.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/words.h"
#include "screens/war/ship_art.h"

enum { CARGO_MODULE = 1 };

/* The current that fills its lane. */
static const float FULL_CURRENT = 10;

static const Shortcut route_keys[] = {SHORTCUT_ROUTE_0, SHORTCUT_ROUTE_1, SHORTCUT_ROUTE_2,
                                      SHORTCUT_ROUTE_3, SHORTCUT_ROUTE_4};
_Static_assert(COUNT_OF(route_keys) == ROUTE_LIMIT + 1, "each route has a key");

typedef struct Sign {
    const char *name, *label;
    UiIcon icon;
    Color color;
    const char *meaning;
} Sign;

static const Sign pass_signs[PASS_COUNT] = {
    [PASS_FIRST] = {"first", N_("First pass"), UI_ICON_FORWARD, UI_COLOR_GOLD,
                    N_("Each round, every module first draws what it needs from the reactors, and "
                       "then from the capacitors. A conduit carries only so much.")},
    [PASS_SECOND] = {"second", N_("Second pass"), UI_ICON_FORWARD, UI_COLOR_LINK,
                     N_("Then the route\u2019s destinations draw again, from its sources alone. "
                        "That can drive them past 100%.")},
};

static const Sign mark_signs[MARK_COUNT] = {
    [MARK_DESTINATION] = {"destination", NC_("module", "Destination"), UI_ICON_UP, UI_COLOR_GOOD,
                          N_("It draws again in the second pass, from the sources.")},
    [MARK_SOURCE] = {"source", NC_("module", "Source"), UI_ICON_DOWN, UI_COLOR_LINK,
                     N_("In the second pass it gives up what it drew, and then its own charge.")},
    [MARK_DISABLED] = {"disabled", NC_("module", "Disabled"), UI_ICON_CROSS, UI_COLOR_BAD,
                       N_("It takes nothing, which leaves more for the rest.")},
};

/* A ship before a round, and what the round does. */
typedef struct Diagram {
    const Ship *ship;
    const uint8_t *marks;
    Flow flow;
} Diagram;

static bool is_conduit(const ModuleKind *module)
{
    return module && module->role == ROLE_CONDUIT;
}

static int conduit_room(const Diagram *diagram, int cell, Pass pass)
{
    int power = diagram->ship->modules[cell]->power;
    return pass == PASS_FIRST ? power : (int)fixed_mul(power, diagram->flow.quality);
}

static bool is_full(const Diagram *diagram, int cell, Pass pass)
{
    int carried = diagram->flow.carried[pass][cell];
    return carried && carried >= conduit_room(diagram, cell, pass);
}

static UiPart conduit_part(Ui *ui, const Diagram *diagram, int cell)
{
    int first = diagram->flow.carried[PASS_FIRST][cell],
        second = diagram->flow.carried[PASS_SECOND][cell];
    bool full = is_full(diagram, cell, PASS_FIRST) || is_full(diagram, cell, PASS_SECOND);
    return (UiPart){
        .label = full ? C_("conduit", "full") : NULL,
        .reading = second ? ui_format(ui, "%d+%d", first, second) : ui_format(ui, "%d", first),
        .reading_ink = first || second ? UI_COLOR_TEXT : UI_COLOR_DISABLED,
        .rim = full ? UI_COLOR_BAD : 0,
    };
}

static UiPart module_part(Screen *screen, const Diagram *diagram, int cell)
{
    static const char *const labels[Role_COUNT] = {
        [ROLE_REACTOR] = N_("Reactor"),    [ROLE_CAPACITOR] = N_("Capacitor"),
        [ROLE_ENGINE] = N_("Engine"),      [ROLE_SHIELD] = NC_("module", "Shield"),
        [ROLE_GUN] = NC_("module", "Gun"), [ROLE_MISSILES] = N_("Missiles"),
        [ROLE_LIFE_SUPPORT] = N_("Air"),   [ROLE_ENGINEERING] = NC_("module", "Engineer")};
    const ModuleKind *module = diagram->ship->modules[cell];
    const Sign *sign = &mark_signs[diagram->marks[cell]];
    int charge = diagram->ship->charge[cell];
    UiPart part = {module_picture(module->role), _(labels[module->role]), .ink = UI_COLOR_GOLD,
                   .reading_ink = UI_COLOR_TEXT, .rim = sign->color,      .badge = sign->icon};
    if (module->role == ROLE_CAPACITOR || diagram->marks[cell] == MARK_SOURCE)
        part.level = share_fraction(charge, module->store);
    if (module->role == ROLE_REACTOR) {
        part.reading =
            ui_format(screen->ui, "%d/%d", diagram->flow.given[PASS_FIRST][cell], module->power);
    } else if (module->role == ROLE_CAPACITOR) {
        part.reading = ui_format(screen->ui, "%d/%d", charge, module->store);
    } else {
        Fixed efficiency = flow_efficiency(diagram->ship, &diagram->flow, cell);
        part.reading = figure_text(screen->arena, efficiency, UNIT_SHARE);
        part.reading_ink = efficiency > FIXED_ONE   ? UI_COLOR_GOOD
                           : efficiency < FIXED_ONE ? UI_COLOR_BAD
                                                    : UI_COLOR_TEXT;
        part.ink = efficiency > FIXED_ONE ? UI_COLOR_GOOD
                   : efficiency           ? UI_COLOR_PARCHMENT
                                          : UI_COLOR_DISABLED;
    }
    return part;
}

static void explain_cell(Screen *screen, const Diagram *diagram, int cell)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const ModuleKind *module = diagram->ship->modules[cell];
    const Flow *flow = &diagram->flow;
    ui_tooltip(ui, "%s %s", as_sentence(screen, module->name), module->description);
    if (is_conduit(module))
        ui_tooltip(ui, "%s",
                   MESSAGE(arena,
                           "It carries {first} of {first_limit} in the first pass, and {second} of "
                           "{second_limit} in the second.",
                           with_number("first", flow->carried[PASS_FIRST][cell]),
                           with_number("first_limit", conduit_room(diagram, cell, PASS_FIRST)),
                           with_number("second", flow->carried[PASS_SECOND][cell]),
                           with_number("second_limit", conduit_room(diagram, cell, PASS_SECOND))));
    else if (role_consumes(module->role))
        ui_tooltip(ui, "%s",
                   MESSAGE(arena, "It uses {used} power. It needs {needed}, and can take {limit}.",
                           with_number("used", flow->used[cell]),
                           with_number("needed", module->power),
                           with_number("limit", (int)fixed_mul(module->power, module->overdrive))));
    else
        ui_tooltip(ui, "%s",
                   MESSAGE(arena, "It gives {power} power this round.",
                           with_number("power", flow->given[PASS_FIRST][cell] +
                                                    flow->given[PASS_SECOND][cell])));
    if (module->store)
        ui_tooltip(ui, "%s",
                   MESSAGE(arena, "Its charge is {charge} of {limit}.",
                           with_number("charge", diagram->ship->charge[cell]),
                           with_number("limit", module->store)));
    const Sign *sign = &mark_signs[diagram->marks[cell]];
    if (sign->name)
        ui_tooltip(ui, "%s: %s", _(sign->label), _(sign->meaning));
}

static Gesture build_cell(Screen *screen, const Diagram *diagram, UiBoard board, int cell,
                          Handling handling)
{
    Ui *ui = screen->ui;
    const ModuleKind *module = diagram->ship->modules[cell];
    UiPart part = !module              ? (UiPart){0}
                  : is_conduit(module) ? conduit_part(ui, diagram, cell)
                                       : module_part(screen, diagram, cell);
    part.dragged_only = handling != HANDLING_MOVES;
    UiBox box = {ui_format(ui, "%c%d", 'A' + cell % DECK_LENGTH, cell / DECK_LENGTH + 1)};
    UiCargo carried = ui_carried(ui);
    if (handling) {
        box.clickable = true;
        box.accepts = CARGO_MODULE;
        box.selected = carried.kind == CARGO_MODULE && carried.value == (uint64_t)cell;
        if (module)
            box.cargo = (UiCargo){CARGO_MODULE, (uint64_t)cell, module->name};
    }
    UiResponse response = ui_circuit_part(ui, board, cell, box, part);
    if (module && !carried.kind)
        explain_cell(screen, diagram, cell);
    if (response.dropped.kind)
        return (Gesture){GESTURE_MOVE, cell, (int)response.dropped.value};
    return (Gesture){response.clicked         ? GESTURE_CLICK
                     : response.right_clicked ? GESTURE_BACK
                                              : GESTURE_NONE,
                     cell};
}

/* To the next cell along the deck or the one below, if a conduit joins them. Returns how many it
 * has laid. */
static int lay_trace(const Diagram *diagram, const ModuleKind *plainest, int from, int to,
                     UiTrace *trace)
{
    const ModuleKind *first = diagram->ship->modules[from], *second = diagram->ship->modules[to];
    if (!first || !second || !(is_conduit(first) || is_conduit(second)))
        return 0;
    bool thin = first == plainest || second == plainest;
    *trace = (UiTrace){from, to, !thin};
    const Flow *flow = &diagram->flow;
    for (int pass = 0; pass < PASS_COUNT; pass++)
        trace->currents[pass] =
            (to == from + 1 ? flow->rightward : flow->downward)[pass][from] / FULL_CURRENT;
    return 1;
}

static UiCircuit circuit_of(Screen *screen, const Diagram *diagram)
{
    Arms arms = heraldry_arms(screen->state, screen->viewer);
    const ModuleKind *plainest = plainest_conduit(arms.content);
    UiTrace *traces = ARENA_NEW(screen->arena, UiTrace, 2 * SHIP_CELLS);
    int count = 0;
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        if ((cell + 1) % DECK_LENGTH)
            count += lay_trace(diagram, plainest, cell, cell + 1, &traces[count]);
        if (cell + DECK_LENGTH < SHIP_CELLS)
            count += lay_trace(diagram, plainest, cell, cell + DECK_LENGTH, &traces[count]);
    }
    UiCircuit circuit = hull_circuit(
        arms.color, (float)fixed_to_double(flow_rating(diagram->ship, &diagram->flow).thrust));
    circuit.name = "ship";
    circuit.traces.items = traces;
    circuit.traces.count = count;
    circuit.seconds = screen->desk->war_pages.seconds;
    for (int pass = 0; pass < PASS_COUNT; pass++)
        circuit.lanes[pass] = pass_signs[pass].color;
    return circuit;
}

Gesture ship_diagram(Screen *screen, const Ship *ship, int route, Handling handling)
{
    Ship after = *ship;
    Diagram diagram = {ship, ship->layout.marks[route], ship_power(&after, route)};
    UiBoard board = ui_circuit_begin(screen->ui, circuit_of(screen, &diagram));
    Gesture made = {0};
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        Gesture gesture = build_cell(screen, &diagram, board, cell, handling);
        made = gesture.kind ? gesture : made;
    }
    ui_end(screen->ui);
    return made;
}

static void build_sign(Ui *ui, const Sign *sign)
{
    ui_row_begin(ui, (UiBox){sign->name, .gap = UI_SPACE_XS, .label = _(sign->label)});
    ui_icon(ui, sign->icon, sign->color);
    ui_text(ui, (UiText){.style = UI_CAPTION, .color = sign->color}, "%s", _(sign->label));
    ui_end(ui);
    ui_tooltip(ui, "%s", _(sign->meaning));
}

void ship_footer(Screen *screen, const char *hint)
{
    Ui *ui = screen->ui;
    ui_column_begin(
        ui,
        (UiBox){.padding = UI_PAD(UI_SPACE_S), .gap = UI_SPACE_XS, .surface = UI_SURFACE_PANEL});
    ui_text(ui, (UiText){"hint", UI_CAPTION, .align = UI_ALIGN_CENTER, .wrap = true}, "%s", hint);
    ui_row_begin(ui, (UiBox){"legend", .gap = UI_SPACE_L, .justify = UI_ALIGN_CENTER});
    for (int pass = 0; pass < PASS_COUNT; pass++)
        build_sign(ui, &pass_signs[pass]);
    for (int mark = 0; mark < MARK_COUNT; mark++)
        if (mark_signs[mark].name)
            build_sign(ui, &mark_signs[mark]);
    ui_end(ui);
    ui_end(ui);
}

RoutePick ship_routes(Screen *screen, const Ship *ship, int selected, int planned)
{
    Ui *ui = screen->ui;
    const Content *content = content_for(screen->state, screen->viewer);
    RoutePick pick = {-1, -1};
    ui_column_begin(ui,
                    (UiBox){"routes", .padding = UI_PAD_XY(0, UI_SPACE_XS), .gap = UI_SPACE_XS});
    for (int route = 0; route <= ship->routes; route++) {
        Placeholder number = with_number("route", route);
        const char *label = MESSAGE(screen->arena, "Route {route}", number);
        UiResponse response = ui_row_begin(
            ui, (UiBox){"route", (uint64_t)route, .padding = UI_PAD(UI_SPACE_S), .gap = UI_SPACE_S,
                        .surface = UI_SURFACE_CONTROL, .clickable = true,
                        .selected = route == selected, .label = label});
        ui_column_begin(ui, (UiBox){.width = UI_GROW});
        ui_label(ui, UI_STRONG, route == selected ? UI_GOLD : UI_PLAIN, "%s",
                 route == planned ? MESSAGE(screen->arena, "Route {route} \u00B7 the plan", number)
                                  : label);
        ui_text(ui, (UiText){"marks", UI_CAPTION, UI_QUIET, .wrap = true}, "%s",
                route_name(screen->arena, content, &ship->layout, route));
        ui_end(ui);
        ui_row_begin(ui, (UiBox){.width = UI_FIT_BETWEEN(UI_PICTURE_MEDIUM, 0),
                                 .height = UI_FIXED(UI_PICTURE_MEDIUM),
                                 .padding = UI_PAD_XY(UI_SPACE_XS, 0),
                                 .justify = UI_ALIGN_CENTER,
                                 .surface = {.border = UI_COLOR_EDGE, .radius = UI_CORNER}});
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s", shortcut_key_name(ui, route_keys[route]));
        ui_end(ui);
        ui_end(ui);
        if (response.clicked || shortcut_pressed(ui, route_keys[route]))
            pick.picked = route;
        if (response.hovered || (response.focused && pick.pointed < 0))
            pick.pointed = route;
    }
    ui_end(ui);
    return pick;
}
