#include "rules/orders/martial.h"

#include "base/unicode.h"
#include "rules/war/layout.h"

#include <string.h>

const char *martial_slot_write(Arena *arena, const State *state, const Order *order, char slot,
                               Naming naming)
{
    Layout layout = LAYOUT_OF(order);
    switch (slot) {
    case 'f':
        return row_reference(arena, state, TABLE_FORCE, order->force.n, naming);
    case 'y':
        return row_reference(arena, state, TABLE_SYSTEM, order->system.n, naming);
    case 'k':
        return ship_design_get(state->content, order->design)->key;
    case 'g':
        return layout_write(arena, &layout);
    case 'o':
        return arena_printf(arena, "%d", order->route);
    case 'n':
        return arena_printf(arena, "%d %d %d", order->plan[0], order->plan[1], order->plan[2]);
    case 'v':
        return order->siege ? CHOICE_KEY_OF(Siege, order->siege) : "";
    case 'b':
        return CHOICE_KEY_OF(Siege, order->siege);
    default:
        return NULL;
    }
}

/* Digits with spaces or commas between them. */
static bool read_routes(const char *typed, int32_t *routes, int count, Error *error)
{
    int found = 0;
    for (typed += strspn(typed, " ,");
         found < count && *typed >= '0' && *typed <= '0' + ROUTE_LIMIT && strchr(" ,", typed[1]);
         typed += 1 + strspn(typed + 1, " ,"))
        routes[found++] = *typed - '0';
    if (found == count && !*typed)
        return true;
    return error_set(error,
                     count > 1 ? "a plan is three routes from 0 to %d: for the approach, the "
                                 "exchange and the withdrawal"
                               : "a route is a number from 0 to %d",
                     ROUTE_LIMIT);
}

bool martial_slot_read(Arena *arena, const State *state, Order *order, char slot, const char *typed,
                       Error *error)
{
    Layout layout;
    switch (slot) {
    case 'f':
        return (order->force.n = row_find(state, TABLE_FORCE, typed, error));
    case 'y':
        return (order->system.n = row_find(state, TABLE_SYSTEM, typed, error));
    case 'k':
        return (order->design.n =
                    definition_find(state->content, DEF_SHIP_DESIGN, "design", typed, error));
    case 'g':
        if (!layout_read(arena, typed, &layout, error))
            return false;
        LAYOUT_STORE(order, &layout);
        return true;
    case 'o':
        return read_routes(typed, &order->route, 1, error);
    case 'n':
        return read_routes(typed, order->plan, Stage_COUNT, error);
    default: {
        int siege = choices_find(&choices_Siege, unicode_fold(arena, typed));
        order->siege = (Siege)MAX(siege, 0);
        return siege >= 0 ||
               error_set(error, "a world is taken by invasion, blockade or bombardment");
    }
    }
}
