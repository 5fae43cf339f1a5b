#include "render/easel.h"

#include "base/memory.h"

#include <SDL.h>
#include <string.h>

struct EaselWork {
    uint64_t key;
    char *svg;
    int width, height;
    SDL_Thread *thread;
    SDL_atomic_t done;
    Image image;
};

static int rasterise(void *context)
{
    EaselWork *work = context;
    work->image = image_from_svg(work->svg, work->width, work->height);
    SDL_AtomicSet(&work->done, 1);
    return 0;
}

void easel_begin(Easel *easel, uint64_t key, const char *svg, int width, int height)
{
    if (easel->work)
        return;
    EaselWork *work = easel->work = NEW(EaselWork, 1);
    *work = (EaselWork){key, strdup(svg), width, height};
    work->thread = SDL_CreateThread(rasterise, "easel", work);
    if (!work->thread)
        rasterise(work);
}

bool easel_is_busy(const Easel *easel)
{
    return easel->work;
}

static Image finish(Easel *easel)
{
    SDL_WaitThread(easel->work->thread, NULL);
    Image image = easel->work->image;
    free(easel->work->svg);
    free(easel->work);
    easel->work = NULL;
    return image;
}

bool easel_take(Easel *easel, uint64_t *key, Image *image)
{
    if (!easel->work || !SDL_AtomicGet(&easel->work->done))
        return false;
    *key = easel->work->key;
    *image = finish(easel);
    return true;
}

void easel_destroy(Easel *easel)
{
    if (!easel->work)
        return;
    Image image = finish(easel);
    image_free(&image);
}
