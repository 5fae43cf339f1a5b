#include "render/svg_worker.h"

#include "base/memory.h"

#include <SDL.h>
#include <string.h>

struct SvgTask {
    uint64_t key;
    char *svg;
    int width, height;
    SDL_Thread *thread;
    SDL_atomic_t done;
    Image image;
};

static int rasterise(void *context)
{
    SvgTask *work = context;
    work->image = image_from_svg(work->svg, work->width, work->height);
    SDL_AtomicSet(&work->done, 1);
    return 0;
}

void svg_worker_begin(SvgWorker *svg_worker, uint64_t key, const char *svg, int width, int height)
{
    if (svg_worker->work)
        return;
    SvgTask *work = svg_worker->work = NEW(SvgTask, 1);
    *work = (SvgTask){key, strdup(svg), width, height};
    work->thread = SDL_CreateThread(rasterise, "svg", work);
    if (!work->thread)
        rasterise(work);
}

bool svg_worker_is_busy(const SvgWorker *svg_worker)
{
    return svg_worker->work;
}

static Image finish(SvgWorker *svg_worker)
{
    SDL_WaitThread(svg_worker->work->thread, NULL);
    Image image = svg_worker->work->image;
    free(svg_worker->work->svg);
    free(svg_worker->work);
    svg_worker->work = NULL;
    return image;
}

bool svg_worker_take(SvgWorker *svg_worker, uint64_t *key, Image *image)
{
    if (!svg_worker->work || !SDL_AtomicGet(&svg_worker->work->done))
        return false;
    *key = svg_worker->work->key;
    *image = finish(svg_worker);
    return true;
}

void svg_worker_destroy(SvgWorker *svg_worker)
{
    if (!svg_worker->work)
        return;
    Image image = finish(svg_worker);
    image_free(&image);
}
