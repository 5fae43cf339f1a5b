#include "rules/war/layout.h"

#include "base/text.h"
#include "base/unicode.h"

#include <ctype.h>
#include <string.h>

static const char mark_signs[MARK_COUNT + 1] = ".+-x";

/* A cell has a byte in each word: its letter in one, and two bits for each route in the other. */
Layout layout_unpack(const int64_t cells[DECKS], const int64_t marks[DECKS])
{
    Layout layout = {0};
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        int deck = cell / DECK_LENGTH, shift = cell % DECK_LENGTH * 8;
        Letter letter = (Letter)(cells[deck] >> shift & 0x7f);
        layout.grid.cells[cell] = isgraph(letter) ? letter : (Letter)EMPTY_CELL;
        for (int route = 1; route <= ROUTE_LIMIT; route++)
            layout.marks[route][cell] = (uint8_t)(marks[deck] >> (shift + 2 * (route - 1)) & 3);
    }
    return layout;
}

void layout_pack(const Layout *layout, int64_t cells[DECKS], int64_t marks[DECKS])
{
    for (int deck = 0; deck < DECKS; deck++)
        cells[deck] = marks[deck] = 0;
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        int deck = cell / DECK_LENGTH, shift = cell % DECK_LENGTH * 8;
        cells[deck] |= (int64_t)(layout->grid.cells[cell] & 0x7f) << shift;
        for (int route = 1; route <= ROUTE_LIMIT; route++)
            marks[deck] |= (int64_t)layout->marks[route][cell] << (shift + 2 * (route - 1));
    }
}

static void mark_all(Layout *layout, const Content *content, int route, ModuleKindIds kinds,
                     Mark mark)
{
    EACH(id, kinds)
        for (int cell = 0; id->n && cell < SHIP_CELLS; cell++) {
            const ModuleKind *module = module_kind_get(content, *id);
            if (layout->grid.cells[cell] == module->letter && module_takes_mark(module, mark))
                layout->marks[route][cell] = (uint8_t)mark;
        }
}

Layout stock_layout(const Content *content, ShipDesignId id)
{
    const ShipDesign *design = ship_design_get(content, id);
    Layout layout = {design->grid};
    for (int route = MIN(design->routes.count, layout_routes(content, &layout)); route; route--) {
        const StockRoute *stock = &design->routes.items[route - 1];
        mark_all(&layout, content, route, stock->destinations, MARK_DESTINATION);
        mark_all(&layout, content, route, stock->sources, MARK_SOURCE);
        mark_all(&layout, content, route, stock->disabled, MARK_DISABLED);
    }
    return layout;
}

Layout house_layout(const State *state, HouseId house, ShipDesignId design)
{
    const Order *latest = NULL;
    EACH(intent, house_intents(state, house))
        if (intent->kind == ORDER_DESIGN && SAME(intent->design.design, design))
            latest = intent;
    if (latest)
        return LAYOUT_OF(&latest->design);
    EACH(blueprint, blueprint_between(state, house.n, house.n))
        if (SAME(blueprint->design, design))
            return LAYOUT_OF(blueprint);
    return stock_layout(content_for(state, house), design);
}

bool grids_are_equal(const Grid *a, const Grid *b)
{
    return memcmp(a->cells, b->cells, sizeof a->cells) == 0;
}

bool layouts_are_equal(const Layout *a, const Layout *b)
{
    return grids_are_equal(&a->grid, &b->grid) && memcmp(a->marks, b->marks, sizeof a->marks) == 0;
}

int layout_routes(const Content *content, const Layout *layout)
{
    int routes = 0;
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        const ModuleKind *module = content_module(content, layout->grid.cells[cell]);
        routes += module && module->role == ROLE_ENGINEERING ? module->routes : 0;
    }
    return MIN(routes, ROUTE_LIMIT);
}

bool module_takes_mark(const ModuleKind *module, Mark mark)
{
    return !mark || (module && (role_consumes(module->role) ||
                                (module->role == ROLE_CAPACITOR && mark != MARK_DESTINATION)));
}

const ModuleKind *plainest_conduit(const Content *content)
{
    const ModuleKind *plainest = NULL;
    EACH_DEF(ModuleKindId, id, content, DEF_MODULE_KIND) {
        const ModuleKind *module = module_kind_get(content, id);
        if (module->role == ROLE_CONDUIT && (!plainest || module->power < plainest->power))
            plainest = module;
    }
    return plainest;
}

int layout_spare(const Content *content, ShipDesignId design, const Layout *layout, Letter letter)
{
    const ModuleKind *plainest = plainest_conduit(content);
    int spare = plainest && plainest->letter == letter ? content->war.spare_conduits : 0;
    for (int cell = 0; cell < SHIP_CELLS; cell++)
        spare += (ship_design_get(content, design)->grid.cells[cell] == letter) -
                 (layout->grid.cells[cell] == letter);
    return spare;
}

bool layout_suits(const Content *content, ShipDesignId design, const Layout *layout)
{
    int routes = layout_routes(content, layout);
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        const ModuleKind *module = content_module(content, layout->grid.cells[cell]);
        if (!module && layout->grid.cells[cell] != EMPTY_CELL)
            return false;
        for (int route = 1; route <= ROUTE_LIMIT; route++)
            if (!module_takes_mark(route <= routes ? module : NULL, layout->marks[route][cell]))
                return false;
    }
    EACH_DEF(ModuleKindId, id, content, DEF_MODULE_KIND) {
        const ModuleKind *module = module_kind_get(content, id);
        int spare = layout_spare(content, design, layout, module->letter);
        if (spare < 0 || (spare && module->role != ROLE_CONDUIT))
            return false;
    }
    return true;
}

const char *layout_write(Arena *arena, const Layout *layout)
{
    int routes = ROUTE_LIMIT;
    while (routes && memcmp(layout->marks[routes], layout->marks[0], SHIP_CELLS) == 0)
        routes--;
    Text text = {0};
    for (int route = 0; route <= routes; route++)
        for (int cell = 0; cell < SHIP_CELLS; cell++)
            text_printf(&text, "%s%c",
                        cell % DECK_LENGTH ? ""
                        : cell             ? " "
                        : route            ? "; "
                                           : "",
                        route ? mark_signs[layout->marks[route][cell]] : layout->grid.cells[cell]);
    return text_finish(&text, arena);
}

static bool read_marks(const Grid *signs, uint8_t marks[SHIP_CELLS], Error *error)
{
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        const char *sign = strchr(mark_signs, tolower((unsigned char)signs->cells[cell]));
        if (!sign)
            return FAIL(error, "a route is written with + - x and full stops");
        marks[cell] = (uint8_t)(sign - mark_signs);
    }
    return true;
}

bool layout_read(Arena *arena, const char *text, Layout *layout, Error *error)
{
    *layout = (Layout){0};
    for (int route = 0; route <= ROUTE_LIMIT; route++) {
        size_t length = strcspn(text, ";");
        Grid signs;
        if (!grid_read(unicode_tidy(arena, arena_substring(arena, text, length)), &signs))
            return FAIL(
                error,
                "write a grid, and each route after a semicolon, as {rows} rows of {signs} signs",
                with_number("rows", DECKS), with_number("signs", DECK_LENGTH));
        if (!route)
            layout->grid = signs;
        else if (!read_marks(&signs, layout->marks[route], error))
            return false;
        if (!text[length])
            return true;
        text += length + 1;
    }
    return FAIL(error, "a ship has at most {limit} routes", with_number("limit", ROUTE_LIMIT));
}
