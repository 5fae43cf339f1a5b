#include "campaign/autosaver.h"

#include "base/memory.h"
#include "campaign/internal.h"
#include "campaign/shelving.h"

#include <pthread.h>

struct Autosaver {
    Arena arena;
    const char *folder;
    pthread_t worker;
    bool has_worker; /* that has not been joined */

    pthread_mutex_t lock; /* over the rest */
    Campaign *waiting;
    AutosaveStatus status; /* pending for just as long as the worker will look for more */
    Error error;
};

Autosaver *autosaver_new(const char *folder)
{
    Autosaver *autosaver = NEW(Autosaver, 1);
    autosaver->folder = arena_string(&autosaver->arena, folder);
    pthread_mutex_init(&autosaver->lock, NULL);
    return autosaver;
}

/* The copy to write next. If there is none, the outcome of the last stands. */
static Campaign *take_waiting(Autosaver *autosaver, bool written, const Error *error)
{
    pthread_mutex_lock(&autosaver->lock);
    Campaign *copy = autosaver->waiting;
    autosaver->waiting = NULL;
    if (!copy) {
        autosaver->status = written ? AUTOSAVE_WRITTEN : AUTOSAVE_FAILED;
        autosaver->error = *error;
    }
    pthread_mutex_unlock(&autosaver->lock);
    return copy;
}

static void *work(void *context)
{
    Autosaver *autosaver = context;
    Error error = {0};
    bool written = false;
    for (Campaign *copy; (copy = take_waiting(autosaver, written, &error)); campaign_free(copy))
        written = shelf_save(autosaver->folder, copy, SAVE_AUTO, NULL, UNWATCHED, &error);
    return NULL;
}

static void join_worker(Autosaver *autosaver)
{
    if (autosaver->has_worker)
        pthread_join(autosaver->worker, NULL);
    autosaver->has_worker = false;
}

void autosaver_request(Autosaver *autosaver, const Campaign *campaign)
{
    Campaign *copy = campaign_of(save_copy(&campaign->save));
    pthread_mutex_lock(&autosaver->lock);
    Campaign *outdated = autosaver->waiting;
    bool at_work = autosaver->status == AUTOSAVE_PENDING;
    autosaver->waiting = copy;
    autosaver->status = AUTOSAVE_PENDING;
    pthread_mutex_unlock(&autosaver->lock);

    campaign_free(outdated);
    if (at_work)
        return;
    join_worker(autosaver);
    autosaver->has_worker = pthread_create(&autosaver->worker, NULL, work, autosaver) == 0;
    /* A late frame is better than a lost game. */
    if (!autosaver->has_worker)
        work(autosaver);
}

AutosaveStatus autosaver_poll(Autosaver *autosaver, Error *error)
{
    pthread_mutex_lock(&autosaver->lock);
    AutosaveStatus status = autosaver->status;
    if (status == AUTOSAVE_FAILED)
        *error = autosaver->error;
    if (status != AUTOSAVE_PENDING)
        autosaver->status = AUTOSAVE_IDLE;
    pthread_mutex_unlock(&autosaver->lock);
    return status;
}

AutosaveStatus autosaver_wait(Autosaver *autosaver, Error *error)
{
    join_worker(autosaver);
    return autosaver_poll(autosaver, error);
}

void autosaver_free(Autosaver *autosaver)
{
    if (!autosaver)
        return;
    join_worker(autosaver);
    pthread_mutex_destroy(&autosaver->lock);
    arena_free(&autosaver->arena);
    free(autosaver);
}
