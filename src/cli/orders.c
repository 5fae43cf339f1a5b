#include "cli/commands.h"
#include "rules/orders/legal.h"
#include "rules/orders/text.h"

#include <stdio.h>

void print_legal_orders(Teller teller)
{
    OrderList orders = {0};
    orders_legal(teller.snapshot, &orders);
    EACH(order, orders)
        puts(order_write(teller.arena, &teller.snapshot->state, order, NAMING_NAMES));
    puts(END_TURN_TEXT);
    ARRAY_FREE(&orders);
}

static void print_with_prices(Teller teller, Format format)
{
    OrderList orders = {0};
    Sheet sheet = {.keys = COLUMNS("text", "action_points", "crowns")};
    orders_legal(teller.snapshot, &orders);
    EACH(order, orders) {
        Price price = order_price(&teller.snapshot->state, order);
        sheet_text(&sheet, order_write(teller.arena, &teller.snapshot->state, order, NAMING_NAMES));
        sheet_number(&sheet, "%d", price.points);
        sheet_number(&sheet, "%.0f", fixed_to_double(price.crowns));
    }
    sheet_text(&sheet, END_TURN_TEXT);
    sheet_number(&sheet, "0");
    sheet_number(&sheet, "0");
    sheet_print(&sheet, format);
    ARRAY_FREE(&orders);
}

static Status list(Call *call, Teller teller)
{
    if (call_format(call) == FORMAT_TEXT)
        print_legal_orders(teller);
    else
        print_with_prices(teller, call_format(call));
    return STATUS_DONE;
}

static Status run(Call *call)
{
    return call_with_snapshot(call, list);
}

const Command command_orders = {
    .name = "orders",
    .operands = "SAVE",
    .least = 1,
    .most = 1,
    .summary = N_("Lists legal orders for the seat to move."),
    .details = N_("Where there are very many of a kind, it lists a spread."),
    .example = VERBATIM("orders reign.fealty"),
    .options = {JSON_OPTION, CSV_OPTION},
    .run = run,
    .is_for_programs = call_always,
};
