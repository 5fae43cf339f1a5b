/* A window with an OpenGL 3.3 core context. */
#pragma once

#include "base/error.h"

#include <SDL.h>

typedef struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
} Window;

/* A size of zero takes most of the desktop. On failure it is left fit to close. */
bool window_open(Window *window, int width, int height, Error *error);

/* A context alone, for which no display is needed. */
bool window_open_offscreen(Window *window, Error *error);

void window_close(Window *window);
