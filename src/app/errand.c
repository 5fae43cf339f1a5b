#include "app/errand.h"

#include <assert.h>

static bool note_progress(void *context, int done, int total)
{
    Errand *errand = context;
    errand->share = (float)done / (float)total;
    return !errand->stopped;
}

static int run(void *context)
{
    Errand *errand = context;
    errand->work(errand->context, (Progress){note_progress, errand});
    return SDL_SemPost(errand->over);
}

void errand_start(Errand *errand, ErrandWork *work, void *context)
{
    assert(!errand_is_under_way(errand));
    *errand = (Errand){SDL_CreateSemaphore(0), .work = work, .context = context};
    errand->thread = SDL_CreateThread(run, "errand", errand);
    /* A late frame is better than work left undone. */
    if (!errand->thread)
        run(errand);
}

void errand_stop(Errand *errand)
{
    errand->stopped = true;
}

bool errand_await(Errand *errand, Uint32 patience)
{
    if (!errand_is_under_way(errand))
        return true;
    if (SDL_SemWaitTimeout(errand->over, patience) != 0)
        return false;
    SDL_WaitThread(errand->thread, NULL);
    SDL_DestroySemaphore(errand->over);
    errand->over = NULL;
    return true;
}
