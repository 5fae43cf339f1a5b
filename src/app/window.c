#include "app/window.h"

#include "base/array.h"

#include <string.h>

enum { USUAL_WIDTH = 1600, USUAL_HEIGHT = 900 };

static bool create(Window *window, int width, int height, Uint32 flags, Error *error)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window->handle = SDL_CreateWindow("Fealty", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      width, height, SDL_WINDOW_OPENGL | flags);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    return window->context ||
           error_set(
               error,
               "Fealty needs OpenGL 3.3, which this computer's graphics driver did not give (%s).\n"
               "Update the driver, or play in a terminal with fealty-cli.",
               SDL_GetError());
}

bool window_open(Window *window, int width, int height, Error *error)
{
    *window = (Window){0};
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    /* With no display SDL settles for a driver on which the game would run unseen. */
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 ||
        strcmp(SDL_GetCurrentVideoDriver(), "dummy") == 0)
        return error_set(error, "No display. To play in a terminal, use fealty-cli.");

    SDL_Rect desktop = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &desktop);
    if (!width) {
        width = MIN(MAX(USUAL_WIDTH, desktop.w * 4 / 5), desktop.w);
        height = MIN(MAX(USUAL_HEIGHT, desktop.h * 4 / 5), desktop.h);
    }
    if (!create(window, width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI, error))
        return false;
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput();
    return true;
}

bool window_open_offscreen(Window *window, Error *error)
{
    *window = (Window){0};
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return error_set(error, "cannot start SDL: %s", SDL_GetError());
    return create(window, 1, 1, SDL_WINDOW_HIDDEN, error);
}

void window_close(Window *window)
{
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_Quit();
}
