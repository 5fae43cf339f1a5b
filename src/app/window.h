/* A window with an OpenGL 3.3 core context. */
#pragma once

#include "app/settings.h"

#include <SDL.h>

typedef struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    bool full_screen; /* these two as the settings last had them */
    WindowSize size;
} Window;

/* As the settings have it, unless it is given an `exact` size. On failure it is left fit to close.
 */
bool window_open(Window *window, const Settings *settings, WindowSize exact, Error *error);

/* Follows any change in the settings. It never grows beyond the desktop. */
void window_follow(Window *window, const Settings *settings);

/* A context alone, for which no display is needed. */
bool window_open_offscreen(Window *window, Error *error);

void window_close(Window *window);
