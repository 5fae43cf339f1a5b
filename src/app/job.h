/* The requests that may take long: founding, ending months, forecasting, saving and loading.
 *
 * Each is done on a worker, to which the session and the inspector belong until it ends. The
 * window meanwhile goes on drawing the snapshot and the desk that it had. */
#pragma once

#include "app/client.h"
#include "app/worker.h"
#include "campaign/opening.h"
#include "campaign/timeline.h"
#include "screens/menus/comparison.h"

/* What a game's screens are built from. */
typedef struct ScreenInput {
    const Snapshot *snapshot;
    Desk *desk;
    uint64_t revision;
    const char *file; /* as in a Screen */
} ScreenInput;

typedef struct Job {
    Worker worker;
    Request request; /* its text is the job's own */
    ScreenInput input;
    float seconds; /* for which it has been under way */

    /* What the work takes and gives. */
    Setup setup;
    Campaign *campaign;
    Opened opened;
    Timeline *timeline;
    Forecast forecast;
    Comparison comparison;
    const char *failure; /* the title over `error`, untranslated; or NULL if all went well */
    Error error;
} Job;

/* For REQUEST_FOUND, the caller first fills in the job's setup. */
void job_start(Client *client, const Request *request);

/* Waits no longer than `patience`, and if the work is over, brings the client up to date. */
void job_await(Client *client, Uint32 patience);

/* Stops any that saves nothing, and waits for its end. */
void job_abandon(Client *client);

/* Whether it has gone on for long enough to be shown, and showing it. */
bool job_is_shown(const Job *job);
void job_build(Job *job, Ui *ui);
