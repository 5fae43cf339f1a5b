/* Mods loaded as far as nyan, with their patches applied, but not yet held to the game's limits. */
#pragma once

#include "cli/command.h"
#include "content/load_order.h"

/* A zeroed one may be freed. */
typedef struct PatchedMods {
    Manifests order; /* lies in the call's arena */
    Mods mods;
    NyanDatabase *database;
    NyanView *view;
} PatchedMods;

/* Warns of any file that is left out. */
bool patched_mods_open(PatchedMods *patched, Call *call, Paths chosen);
void patched_mods_free(PatchedMods *patched);

/* Makes one problem the call's error. Of several it prints every one, and the error counts them. */
void call_refuse_problems(Call *call, const NyanProblems *problems);

/* To standard error. */
void print_warning(NyanPlace place, const char *problem);

/* A warning for each file that the mods load without. */
void print_left_out(const Mods *mods);

/* What the mods of a game have lost, to standard error. */
void print_notices(const Library *library);

/* The key of the mod that an object was written in. */
const char *mod_of_object(Arena *arena, const NyanDatabase *database, NyanObject object);

/* The kind of definition that an object descends from, such as "EdictKind"; or NULL. */
const char *definition_kind_of(const NyanView *view, NyanObject object);
