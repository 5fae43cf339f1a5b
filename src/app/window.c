#include "app/window.h"

#include "app/graphics.h"
#include "base/array.h"
#include "base/file.h"

#include <SDL_image.h>
#include <string.h>

/* The name of the desktop file and of the icon, by which a desktop knows whose window this is. */
#define APPLICATION_ID "org.fealty.Fealty"

enum { USUAL_WIDTH = 1600, USUAL_HEIGHT = 900 };

static bool create(Window *window, int width, int height, Uint32 flags, Error *error)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window->handle =
        SDL_CreateWindow(VERBATIM("Fealty"), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                         height, SDL_WINDOW_OPENGL | flags);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    return window->context || FAIL(error,
                                   "Fealty needs OpenGL 3.3, which this computer's graphics driver "
                                   "did not give ({cause}).\n"
                                   "Update the driver, or play in a terminal with fealty-cli.",
                                   {"cause", SDL_GetError()});
}

static WindowSize fitted(WindowSize size, int display)
{
    SDL_Rect desktop = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(display, &desktop);
    if (!size.width)
        size =
            (WindowSize){MAX(USUAL_WIDTH, desktop.w * 4 / 5), MAX(USUAL_HEIGHT, desktop.h * 4 / 5)};
    return (WindowSize){MIN(size.width, desktop.w), MIN(size.height, desktop.h)};
}

static void give_hints(void)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Fealty");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    /* So that closing it, which may raise a question, is told from a signal, which may not. */
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", APPLICATION_ID, false);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", APPLICATION_ID, false);
    /* SDL would sooner go through XWayland, where a scaled desktop stretches the picture. */
    if (SDL_getenv("WAYLAND_DISPLAY"))
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "wayland,x11");
}

static void set_icon(SDL_Window *window)
{
    Arena arena = {0};
    SDL_Surface *icon =
        IMG_Load(file_installed_path(&arena, "assets/desktop/" APPLICATION_ID ".svg"));
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
    arena_free(&arena);
}

/* That in which every screen fits at the least scale, unless it must be `allowed` to be smaller. */
static void set_least_size(SDL_Window *window, WindowSize allowed)
{
    WindowSize least =
        fitted((WindowSize){LEAST_WIDTH * LEAST_SCALE / 100, LEAST_HEIGHT * LEAST_SCALE / 100}, 0);
    if (allowed.width)
        least = (WindowSize){MIN(least.width, allowed.width), MIN(least.height, allowed.height)};
    SDL_SetWindowMinimumSize(window, least.width, least.height);
}

bool window_open(Window *window, const Settings *settings, WindowSize exact, Error *error)
{
    *window = (Window){.full_screen = settings->full_screen, .size = settings->window};
    give_hints();
    /* With no display SDL settles for a driver on which the game would run unseen. */
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 ||
        strcmp(SDL_GetCurrentVideoDriver(), "dummy") == 0)
        return FAIL(error, "No display. To play in a terminal, use fealty-cli.");

    WindowSize size = exact.width ? exact : fitted(settings->window, 0);
    if (!create(window, size.width, size.height,
                SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN, error))
        return false;
    set_icon(window->handle);
    SDL_ShowWindow(window->handle);
    /* SDL passes this on only for a window that is shown and does not fill the screen. */
    set_least_size(window->handle, exact);
    if (settings->full_screen && !exact.width)
        SDL_SetWindowFullscreen(window->handle, SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput();
    return true;
}

void window_follow(Window *window, const Settings *settings)
{
    if (window->full_screen != settings->full_screen)
        SDL_SetWindowFullscreen(window->handle,
                                settings->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->full_screen = settings->full_screen;
    if (window->size.width == settings->window.width &&
        window->size.height == settings->window.height)
        return;
    window->size = settings->window;
    int display = MAX(SDL_GetWindowDisplayIndex(window->handle), 0);
    int middle = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(display);
    WindowSize size = fitted(window->size, display);
    SDL_RestoreWindow(window->handle);
    SDL_SetWindowSize(window->handle, size.width, size.height);
    SDL_SetWindowPosition(window->handle, middle, middle);
}

bool window_open_offscreen(Window *window, Error *error)
{
    *window = (Window){0};
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return FAIL(error, "cannot start SDL: {cause}", {"cause", SDL_GetError()});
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
