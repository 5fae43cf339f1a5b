/* One piece of work on a thread of its own, which the window can watch and stop. */
#pragma once

#include "base/progress.h"

#include <SDL.h>
#include <stdatomic.h>

typedef void WorkerTask(void *context, Progress progress);

/* A zeroed one is idle. It may not be moved while it is under way. */
typedef struct Worker {
    SDL_sem *over; /* NULL while it is idle */
    SDL_Thread *thread;
    WorkerTask *work;
    void *context;
    _Atomic float share; /* of the work that is done */
    atomic_bool stopped;
} Worker;

/* A patience, in milliseconds. */
#define WORKER_FOR_EVER SDL_MUTEX_MAXWAIT

void worker_start(Worker *worker, WorkerTask *work, void *context);

/* True until worker_await() has seen the work end. */
static inline bool worker_is_under_way(const Worker *worker)
{
    return worker->over;
}

/* Asks the work to stop when it next reports its progress. */
void worker_stop(Worker *worker);

/* Whether it is idle, after waiting no longer than `patience`. */
bool worker_await(Worker *worker, Uint32 patience);
