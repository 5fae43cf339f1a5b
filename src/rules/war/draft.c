#include "rules/war/draft.h"

void draft_turn_mark(const Content *content, Layout *layout, int route, int cell, int step)
{
    if (!route || route > layout_routes(content, layout))
        return;
    const ModuleKind *module = content_module(content, layout->grid.cells[cell]);
    uint8_t *mark = &layout->marks[route][cell];
    do
        *mark = (uint8_t)((*mark + MARK_COUNT + step) % MARK_COUNT);
    while (!module_takes_mark(module, *mark));
}

void draft_turn_conduit(const Content *content, ShipDesignId design, Layout *layout, int cell)
{
    const ModuleKind *present = content_module(content, layout->grid.cells[cell]), *next = NULL;
    if (present && present->role != ROLE_CONDUIT)
        return;
    EACH_DEF(ModuleKindId, id, content, DEF_MODULE_KIND) {
        const ModuleKind *module = module_kind_get(content, id);
        bool fits = module->role == ROLE_CONDUIT && (!present || module->power > present->power) &&
                    layout_spare(content, design, layout, module->letter) > 0;
        if (fits && (!next || module->power < next->power))
            next = module;
    }
    layout->grid.cells[cell] = next ? next->letter : (Letter)EMPTY_CELL;
}

void draft_swap(Layout *layout, int first, int second)
{
    Layout before = *layout;
    layout->grid.cells[first] = before.grid.cells[second];
    layout->grid.cells[second] = before.grid.cells[first];
    for (int route = 1; route <= ROUTE_LIMIT; route++) {
        layout->marks[route][first] = before.marks[route][second];
        layout->marks[route][second] = before.marks[route][first];
    }
}
