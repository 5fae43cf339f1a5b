/* Saving the game when the program must end without being asked to. */
#pragma once

#include "app/client.h"

#include <SDL.h>

/* From now until the window is closed, a hang-up is an SDL_QUIT, as SIGINT and SIGTERM are, and the
 * game is saved if the window or its display is lost. */
void rescue_arm(SDL_Window *window, Client *client);

/* Quits at once because of an error, and adds to it what became of any game. */
void rescue_game(Client *client, Error *error);
