#include "app/lobby.h"

void lobby_free(Lobby *lobby)
{
    place_picker_free(&lobby->form.place);
    explorer_free(&lobby->explorer);
    library_free(lobby->library);
    mod_choice_free(&lobby->mods);
}

/* Moves the menus over to another library, unless it is NULL. */
static bool take_library(Lobby *lobby, Library *library)
{
    if (!library)
        return false;
    if (lobby->has_form)
        setup_form_carry(&lobby->form, library_content(lobby->library), library_content(library));
    if (lobby->has_explorer)
        explorer_begin(&lobby->explorer, library_content(library), lobby->explorer.seed);
    library_free(lobby->library);
    lobby->library = library;
    return true;
}

static bool reload_library(Lobby *lobby, Error *error)
{
    return take_library(lobby, mod_choice_open(&lobby->mods, error));
}

bool lobby_open(Lobby *lobby, Error *error)
{
    return lobby->library || reload_library(lobby, error);
}

const Content *lobby_content(Lobby *lobby)
{
    Error ignored;
    if (!lobby->library && !lobby->library_tried)
        lobby->library = mod_choice_open(&lobby->mods, &ignored);
    lobby->library_tried = true;
    return lobby->library ? library_content(lobby->library) : NULL;
}

void lobby_recall_mods(Lobby *lobby, Paths names)
{
    Error ignored;
    mod_choice_recall(&lobby->mods, names);
    if (names.count && !lobby->mods.given.count)
        reload_library(lobby, &ignored);
}

bool lobby_choose_mods(Lobby *lobby, Paths mods, Error *error)
{
    return take_library(lobby, mod_choice_set(&lobby->mods, mods, error));
}

void lobby_toggle_mod(Lobby *lobby, const char *folder)
{
    take_library(lobby, mod_choice_toggle(&lobby->mods, folder));
}

bool lobby_list_mods(Lobby *lobby, Error *error)
{
    if (!reload_library(lobby, error))
        return false;
    mod_choice_list(&lobby->mods);
    return true;
}

bool lobby_begin_setup(Lobby *lobby, int64_t seed, Error *error)
{
    if (!lobby_open(lobby, error))
        return false;
    place_picker_free(&lobby->form.place);
    lobby->form = setup_form_new(library_content(lobby->library), seed);
    return lobby->has_form = true;
}

bool lobby_begin_atlas(Lobby *lobby, int64_t seed, Error *error)
{
    if (!lobby_open(lobby, error))
        return false;
    explorer_begin(&lobby->explorer, library_content(lobby->library), seed);
    return lobby->has_explorer = true;
}

void lobby_close(Lobby *lobby)
{
    library_free(lobby->library);
    lobby->library = NULL;
    lobby->library_tried = lobby->has_form = lobby->has_explorer = false;
}
