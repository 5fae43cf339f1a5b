#include "app/worker.h"

#include <assert.h>

static bool note_progress(void *context, int done, int total)
{
    Worker *worker = context;
    worker->share = (float)done / (float)total;
    return !worker->stopped;
}

static int run(void *context)
{
    Worker *worker = context;
    worker->work(worker->context, (Progress){note_progress, worker});
    return SDL_SemPost(worker->over);
}

void worker_start(Worker *worker, WorkerTask *work, void *context)
{
    assert(!worker_is_under_way(worker));
    *worker = (Worker){SDL_CreateSemaphore(0), .work = work, .context = context};
    worker->thread = SDL_CreateThread(run, "worker", worker);
    /* A late frame is better than work left undone. */
    if (!worker->thread)
        run(worker);
}

void worker_stop(Worker *worker)
{
    worker->stopped = true;
}

bool worker_await(Worker *worker, Uint32 patience)
{
    if (!worker_is_under_way(worker))
        return true;
    if (SDL_SemWaitTimeout(worker->over, patience) != 0)
        return false;
    SDL_WaitThread(worker->thread, NULL);
    SDL_DestroySemaphore(worker->over);
    worker->over = NULL;
    return true;
}
