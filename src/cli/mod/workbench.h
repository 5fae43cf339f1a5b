/* Mods loaded as far as nyan, with their patches applied, but not yet held to the game's limits. */
#pragma once

#include "cli/command.h"
#include "content/load_order.h"

/* A zeroed one may be freed. */
typedef struct Workbench {
    Manifests order; /* lies in the call's arena */
    Mods mods;
    NyanDatabase *database;
    NyanView *view;
} Workbench;

/* Of many mistakes it prints every one, and leaves the call's error to count them. */
bool workbench_open(Workbench *workbench, Call *call, Paths chosen);
void workbench_free(Workbench *workbench);

/* To standard error. `label` leads the message, and may be empty. */
void print_problem(NyanPlace place, const char *label, const char *message);

/* The key of the mod that an object was written in. */
const char *mod_of_object(Arena *arena, const NyanDatabase *database, NyanObject object);
