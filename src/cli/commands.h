/* The commands, and the parts of them that terminal play shares. */
#pragma once

#include "cli/game.h"
#include "cli/sheet.h"

extern const Command command_new, command_play, command_orders, command_order, command_run_months,
    command_info, command_show, command_explain, command_chronicle, command_why, command_verify,
    command_query, command_diff, command_rewind, command_report, command_bench, command_nyan,
    command_cosmos, command_mod;

extern const Command command_forecast, command_tournament;

bool print_forecast(Teller teller, const char *text, int months, Format format, Error *error);

void print_legal_orders(Teller teller);

/* `kind` is a word such as "planet", and `name` a name or an id. */
bool print_row(Teller teller, const char *kind, const char *name, Format format, Error *error);
bool print_explanation(Teller teller, const char *kind, const char *name, const char *stat,
                       Format format, Error *error);

/* The events from the month `since`. */
void print_chronicle(Teller teller, int since, Format format);
bool print_causes(Teller teller, const char *event_id, Format format, Error *error);
