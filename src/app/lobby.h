/* What comes before a game: the mods, the content that they give, and the menus that use it. */
#pragma once

#include "app/mod_choice.h"
#include "screens/menus/atlas.h"
#include "screens/menus/menus.h"

/* A zeroed one with `mods.base` set is ready. The form and the explorer follow the library from one
 * choice of mods to the next. */
typedef struct Lobby {
    ModChoice mods;
    Library *library; /* NULL until it is needed */
    bool library_tried;
    SetupForm form;
    Explorer explorer;
    bool has_form, has_explorer;
} Lobby;

void lobby_free(Lobby *lobby);

/* Loads the library, unless it is loaded. */
bool lobby_open(Lobby *lobby, Error *error);

/* NULL if it has a fault, which is told when a game is asked for. */
const Content *lobby_content(Lobby *lobby);

/* Ticks the installed mods with these names, unless others were chosen for this run. */
void lobby_recall_mods(Lobby *lobby, Paths names);

bool lobby_choose_mods(Lobby *lobby, Paths mods, Error *error);
void lobby_toggle_mod(Lobby *lobby, const char *folder);

/* Each readies one of the menus. The first reads the mods' files afresh. */
bool lobby_list_mods(Lobby *lobby, Error *error);
bool lobby_begin_setup(Lobby *lobby, int64_t seed, Error *error);
bool lobby_begin_atlas(Lobby *lobby, int64_t seed, Error *error);

/* Lets go of the library, once a game that shares it has been founded. */
void lobby_close(Lobby *lobby);
