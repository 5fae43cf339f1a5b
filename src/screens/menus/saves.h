/* The load screen: the campaigns, and the saves of the one that is chosen. */
#pragma once

#include "screens/exchange.h"
#include "ui/ui.h"

/* A save, or a folder of them, as the menus show it. */
typedef struct SaveCard {
    const char *path;
    const char *title, *detail, *note; /* its three lines */
    Bitmap thumbnail;                  /* empty if it has none */
    bool is_damaged;
    const char *unloadable, *undeletable; /* why; or NULL */
} SaveCard;

/* Newest first. */
typedef SPAN(SaveCard) SaveCards;

typedef struct SaveMenu {
    SaveCards campaigns;
    int chosen;
    const char *caption; /* over the saves of that one */
    SaveCards saves;
} SaveMenu;

/* With a game `in_play`, each save can be compared with it. */
void screen_saves(Ui *ui, const SaveMenu *menu, bool in_play, Request *request);
