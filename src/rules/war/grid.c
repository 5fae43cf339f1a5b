#include "rules/war/grid.h"

Ship ship_from(const Content *content, ShipDesignId design, const Layout *layout)
{
    Ship ship = {ship_design_get(content, design), &content->battles, .layout = *layout,
                 .routes = layout_routes(content, layout)};
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        ship.modules[cell] = content_module(content, layout->grid.cells[cell]);
        ship.charge[cell] = ship.modules[cell] ? ship.modules[cell]->store : 0;
    }
    return ship;
}

/* One pass: what each cell can still give or carry, and what each still wants. */
typedef struct Circuit {
    const Ship *ship;
    Flow *flow;
    Pass pass;
    int supply[SHIP_CELLS], room[SHIP_CELLS], want[SHIP_CELLS], got[SHIP_CELLS];
} Circuit;

static bool has_role(const Ship *ship, int cell, Role role)
{
    return ship->modules[cell] && ship->modules[cell]->role == role;
}

static bool is_consumer(const Ship *ship, int cell)
{
    return ship->modules[cell] && role_consumes(ship->modules[cell]->role);
}

static int neighbours_of(int cell, int found[4])
{
    int count = 0;
    if (cell % DECK_LENGTH)
        found[count++] = cell - 1;
    if (cell % DECK_LENGTH < DECK_LENGTH - 1)
        found[count++] = cell + 1;
    if (cell >= DECK_LENGTH)
        found[count++] = cell - DECK_LENGTH;
    if (cell < SHIP_CELLS - DECK_LENGTH)
        found[count++] = cell + DECK_LENGTH;
    return count;
}

/* The cells from one that gives, through conduits, to one that takes. */
typedef struct Path {
    int length;
    uint8_t cells[SHIP_CELLS];
} Path;

static bool is_open(const Circuit *circuit, const Path *path)
{
    for (int i = 1; i < path->length - 1; i++)
        if (circuit->room[path->cells[i]] <= 0)
            return false;
    return path->length > 1 && circuit->supply[path->cells[0]] > 0;
}

static void send_unit(Circuit *circuit, const Path *path)
{
    Flow *flow = circuit->flow;
    circuit->supply[path->cells[0]]--;
    flow->given[circuit->pass][path->cells[0]]++;
    for (int i = 0; i < path->length - 1; i++) {
        int at = path->cells[i], next = path->cells[i + 1];
        int *links =
            abs(next - at) == 1 ? flow->rightward[circuit->pass] : flow->downward[circuit->pass];
        links[MIN(at, next)] += next > at ? 1 : -1;
        if (i) {
            circuit->room[at]--;
            flow->carried[circuit->pass][at]++;
        }
    }
    circuit->want[path->cells[path->length - 1]]--;
    circuit->got[path->cells[path->length - 1]]++;
}

/* From the nearest cell that has anything to give, through conduits that have room. */
static bool find_path(const Circuit *circuit, int taker, Path *path)
{
    int toward[SHIP_CELLS], queue[SHIP_CELLS], queued = 0;
    uint64_t seen = UINT64_C(1) << taker;
    queue[queued++] = taker;
    for (int i = 0; i < queued; i++) {
        int near[4];
        for (int n = 0, count = neighbours_of(queue[i], near); n < count; n++) {
            int cell = near[n];
            bool gives = i > 0 && circuit->supply[cell] > 0;
            if (seen >> cell & 1 || !(gives || circuit->room[cell] > 0))
                continue;
            seen |= UINT64_C(1) << cell;
            toward[cell] = queue[i];
            queue[queued++] = cell;
            if (!gives)
                continue;
            for (path->length = 0; cell != taker; cell = toward[cell])
                path->cells[path->length++] = (uint8_t)cell;
            path->cells[path->length++] = (uint8_t)taker;
            return true;
        }
    }
    return false;
}

/* Nothing opens during a pass, so the nearest path stays the nearest for as long as it is open. */
static void share_out(Circuit *circuit)
{
    Path paths[SHIP_CELLS];
    int takers[SHIP_CELLS], count = 0;
    for (int cell = 0; cell < SHIP_CELLS; cell++)
        if (circuit->want[cell] > 0) {
            takers[count++] = cell;
            paths[cell].length = 0;
        }
    while (count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            Path *path = &paths[takers[i]];
            if (!is_open(circuit, path) && !find_path(circuit, takers[i], path))
                continue;
            send_unit(circuit, path);
            if (circuit->want[takers[i]] > 0)
                takers[kept++] = takers[i];
        }
        count = kept;
    }
}

static void first_pass(Ship *ship, const uint8_t marks[SHIP_CELLS], Flow *flow)
{
    Circuit circuit = {ship, flow, PASS_FIRST};
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        int power = ship->modules[cell] ? ship->modules[cell]->power : 0;
        circuit.supply[cell] = has_role(ship, cell, ROLE_REACTOR) ? power : 0;
        circuit.room[cell] = has_role(ship, cell, ROLE_CONDUIT) ? power : 0;
        circuit.want[cell] = is_consumer(ship, cell) && marks[cell] != MARK_DISABLED ? power : 0;
    }
    share_out(&circuit);

    int stored = 0;
    for (int cell = 0; cell < SHIP_CELLS; cell++)
        if (has_role(ship, cell, ROLE_CAPACITOR) && marks[cell] != MARK_DISABLED)
            stored += circuit.supply[cell] = MIN(ship->modules[cell]->power, ship->charge[cell]);
    if (stored)
        share_out(&circuit);

    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        circuit.want[cell] = 0;
        if (!has_role(ship, cell, ROLE_CAPACITOR) || marks[cell] == MARK_DISABLED)
            continue;
        ship->charge[cell] -= flow->given[PASS_FIRST][cell];
        circuit.supply[cell] = 0;
        circuit.want[cell] =
            MIN(ship->modules[cell]->power, ship->modules[cell]->store - ship->charge[cell]);
    }
    share_out(&circuit);

    for (int cell = 0; cell < SHIP_CELLS; cell++)
        if (is_consumer(ship, cell))
            flow->used[cell] = circuit.got[cell];
        else
            ship->charge[cell] += circuit.got[cell];
}

static void second_pass(Ship *ship, const uint8_t marks[SHIP_CELLS], Flow *flow)
{
    Circuit circuit = {ship, flow, PASS_SECOND};
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        const ModuleKind *module = ship->modules[cell];
        if (has_role(ship, cell, ROLE_CONDUIT))
            circuit.room[cell] = (int)fixed_mul(module->power, flow->quality);
        else if (is_consumer(ship, cell) && marks[cell] == MARK_DESTINATION)
            circuit.want[cell] =
                (int)fixed_mul(module->power, module->overdrive) - flow->used[cell];
        else if (marks[cell] == MARK_SOURCE && module_takes_mark(module, MARK_SOURCE))
            circuit.supply[cell] = flow->used[cell] + MIN(ship->charge[cell], module->power);
    }
    share_out(&circuit);
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        int given = flow->given[PASS_SECOND][cell], passed_on = MIN(given, flow->used[cell]);
        flow->used[cell] += circuit.got[cell] - passed_on;
        ship->charge[cell] -= given - passed_on;
    }
}

Flow ship_power(Ship *ship, int route)
{
    route = route <= ship->routes ? route : 0;
    Flow flow = {0};
    first_pass(ship, ship->layout.marks[route], &flow);
    for (int cell = 0; cell < SHIP_CELLS; cell++)
        if (has_role(ship, cell, ROLE_ENGINEERING))
            flow.quality = MAX(flow.quality, fixed_mul(ship->modules[cell]->output,
                                                       flow_efficiency(ship, &flow, cell)));
    if (route)
        second_pass(ship, ship->layout.marks[route], &flow);
    return flow;
}

Fixed flow_efficiency(const Ship *ship, const Flow *flow, int cell)
{
    return is_consumer(ship, cell) ? fixed_div(flow->used[cell], ship->modules[cell]->power) : 0;
}

Rating flow_rating(const Ship *ship, const Flow *flow)
{
    Fixed made[Role_COUNT] = {0};
    for (int cell = 0; cell < SHIP_CELLS; cell++)
        if (flow->used[cell])
            made[ship->modules[cell]->role] +=
                fixed_mul(ship->modules[cell]->output, flow_efficiency(ship, flow, cell));
    return (Rating){made[ROLE_GUN], made[ROLE_MISSILES], made[ROLE_SHIELD],
                    fixed_div(made[ROLE_ENGINE], ship->design->mass),
                    MIN(made[ROLE_LIFE_SUPPORT], FIXED_ONE)};
}

Fixed ship_shields(const Ship *ship)
{
    Fixed recharge = 0;
    for (int cell = 0; cell < SHIP_CELLS; cell++)
        recharge += has_role(ship, cell, ROLE_SHIELD) ? ship->modules[cell]->output : 0;
    return fixed_mul(recharge, ship->figures->shield_rounds);
}
