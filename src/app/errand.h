/* One piece of work on a thread of its own, which the window can watch and stop. */
#pragma once

#include "base/progress.h"

#include <SDL.h>
#include <stdatomic.h>

typedef void ErrandWork(void *context, Progress progress);

/* A zeroed one is idle. It may not be moved while it is under way. */
typedef struct Errand {
    SDL_sem *over; /* NULL while it is idle */
    SDL_Thread *thread;
    ErrandWork *work;
    void *context;
    _Atomic float share; /* of the work that is done */
    atomic_bool stopped;
} Errand;

/* A patience, in milliseconds. */
#define ERRAND_FOR_EVER SDL_MUTEX_MAXWAIT

void errand_start(Errand *errand, ErrandWork *work, void *context);

/* True until errand_await() has seen the work end. */
static inline bool errand_is_under_way(const Errand *errand)
{
    return errand->over;
}

/* Asks the work to stop when it next reports its progress. */
void errand_stop(Errand *errand);

/* Whether it is idle, after waiting no longer than `patience`. */
bool errand_await(Errand *errand, Uint32 patience);
