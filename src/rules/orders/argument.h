/* The text of one argument of an order or a clause, which follows from its type. Private to this
 * folder. */
#pragma once

#include "rules/orders/text.h"

/* A row goes by its name or id, and a definition or a choice by its key. Several rows are parted by
 * commas, and several numbers by spaces. It is empty for none. */
const char *argument_write(Arena *arena, const State *state, const Field *field, const void *row,
                           Naming naming);

/* `label` is what an error calls a number. */
bool argument_read(Arena *arena, const State *state, const Field *field, void *row,
                   const char *label, const char *typed, Error *error);

/* "PLANET", "N N N", "invasion|blockade|bombardment". An optional choice leaves out its first. */
const char *argument_usage(Arena *arena, const Field *field, bool is_optional);

/* "a, b, c": those from `first` on. */
const char *argument_keys(Arena *arena, const Choices *choices, int first, const char *between);
