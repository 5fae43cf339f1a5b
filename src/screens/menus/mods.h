/* The list of mods, which is reached from setup. */
#pragma once

#include "content/mod_list.h"
#include "screens/exchange.h"
#include "ui/ui.h"

typedef struct ModMenu {
    ModList list;
    Paths chosen;        /* the folders of those that the player ticked */
    Manifests loaded;    /* those and their dependencies, in the order of loading */
    int left_out;        /* how many of their files seem meant for the game, but are not read */
    const char *home;    /* the folder in which the player installs mods */
    const char *refused; /* the folder of one that would not load with the others, or NULL */
    const char *refusal;
} ModMenu;

void screen_mods(Ui *ui, const ModMenu *menu, Request *request);

/* A line of the setup form that names the mods, with a button for the list. */
void mods_section(Ui *ui, const ModMenu *menu, Request *request);
