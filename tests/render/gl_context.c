#include "render/gl_context.h"

#include "base/memory.h"

#include <SDL.h>

struct GlContext {
    SDL_Window *window;
    SDL_GLContext gl;
};

GlContext *gl_context_open(Error *error)
{
    GlContext *context = NEW(GlContext, 1);
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* The driver is never unloaded, or a leak checker would take its globals for lost memory. */
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 && SDL_GL_LoadLibrary(NULL) == 0) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        context->window = SDL_CreateWindow("", 0, 0, 64, 64, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    }
    if (context->window)
        context->gl = SDL_GL_CreateContext(context->window);
    if (context->gl)
        return context;
    FAIL(error, "Cannot open an offscreen OpenGL context: {cause}", {"cause", SDL_GetError()});
    gl_context_close(context);
    return NULL;
}

void gl_context_close(GlContext *context)
{
    if (!context)
        return;
    if (context->gl)
        SDL_GL_DeleteContext(context->gl);
    if (context->window)
        SDL_DestroyWindow(context->window);
    free(context);
}
