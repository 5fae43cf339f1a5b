#include "app/job.h"

#include "app/internal.h"
#include "campaign/forecast.h"
#include "campaign/scenario.h"
#include "screens/menus/notices.h"

#include <string.h>

/* A dialog for anything quicker would only flicker. */
#define SECONDS_UNSHOWN 0.3F

/* The work, on the worker's thread. Each returns false with the job's error set, or if stopped.
 * The error's title is the plan's, unless the work gives another. */

static bool secure(Client *client, Job *job)
{
    job->failure = session_secure(&client->session, &job->error) ? NULL : NOT_SAVED;
    return !job->failure;
}

static bool found(Client *client, Job *job, Progress progress)
{
    job->campaign = campaign_found(library_share(client->lobby.library), &job->setup, progress);
    return job->campaign;
}

static bool found_scenario(Client *client, Job *job, Progress progress)
{
    Library *library =
        scenario_load(client->base, job->request.text, (Paths){0}, &job->setup, &job->error);
    job->campaign = library ? campaign_found(library, &job->setup, progress) : NULL;
    return job->campaign;
}

static bool load(Client *client, Job *job, Progress progress)
{
    (void)progress;
    return opened_load(&job->opened, client->folder, job->request.text, client->base, &job->error);
}

/* The game in progress is saved only now, since an autosave may rotate out the one that is wanted.
 */
static bool load_instead(Client *client, Job *job, Progress progress)
{
    return load(client, job, progress) && secure(client, job);
}

static bool open_timeline(Client *client, Job *job, Progress progress)
{
    if (job->request.text && !load(client, job, progress))
        return false;
    job->timeline =
        timeline_open(job->request.text ? job->opened.campaign : client->session.campaign,
                      TIMELINE_MEMORY, &job->error);
    return job->timeline;
}

/* The save is seen from the seat of the same number or, if it has fewer, from its last. */
static bool compare(Client *client, Job *job, Progress progress)
{
    if (!load(client, job, progress))
        return false;
    CampaignInfo info = campaign_info(job->opened.campaign);
    if (info.is_sealed)
        return FAIL(&job->error, "That is an ironman game, and it is not over.");
    const Snapshot *ours = job->input.snapshot;
    int seat = house_get(&ours->state, ours->viewer)->seat;
    job->comparison =
        comparison_make(ours, campaign_snapshot(job->opened.campaign, MIN(seat, info.seats)),
                        save_list_card(&client->saves, job->request.text)->title);
    return true;
}

static bool branch_off(Client *client, Job *job, Progress progress)
{
    job->campaign = timeline_fork(client->inspector.timeline);
    return shelf_save(client->folder, job->campaign, SAVE_TITLED, VERBATIM("Where it was forked"),
                      progress, &job->error);
}

static bool end_turn(Client *client, Job *job, Progress progress)
{
    if (ironman_has_passed(client->folder, client->session.campaign, client->base)) {
        job->failure = N_("This turn has been played");
        return FAIL(
            &job->error,
            "This ironman game has gone on in another window. Load its latest save to go on here.");
    }
    return session_end_turn(&client->session, job->request.kind == REQUEST_ADVANCE, progress) ||
           FAIL(&job->error, "This game has run for as many months as a game can.");
}

static bool look_ahead(Client *client, Job *job, Progress progress)
{
    (void)client;
    return forecast_make(&job->forecast, job->input.snapshot, job->request.order, USUAL_FORECAST,
                         progress);
}

static bool save(Client *client, Job *job, Progress progress)
{
    SaveKind kind = job->request.kind == REQUEST_QUICKSAVE ? SAVE_QUICK : SAVE_TITLED;
    return session_save(&client->session, kind, job->request.text, progress, &job->error);
}

static bool write_file(Client *client, Job *job, Progress progress)
{
    Written written = session_write_file(&client->session, progress, &job->error);
    if (written != WRITE_DONE)
        job->failure = written == WRITE_FORESTALLED ? N_("The game is saved in a new file")
                                                    : N_("The file was not saved");
    return written == WRITE_DONE;
}

/* What follows, on the main thread, if the work went well. */

static void take_campaign(Client *client, Job *job, bool unsaved)
{
    client_set_campaign(client, job->campaign, unsaved);
    job->campaign = NULL;
}

static void begin_game(Client *client, Job *job)
{
    if (job->request.kind == REQUEST_FOUND)
        lobby_close(&client->lobby);
    take_campaign(client, job, true);
}

static void resume_game(Client *client, Job *job)
{
    client_resume(client, &job->opened);
    if (job->request.kind != REQUEST_QUICKLOAD)
        return;
    client->session.unsaved = true; /* or Continue would return to what was given up */
    client_remark(client, _("The quicksave is loaded."));
}

static void begin_inspection(Client *client, Job *job)
{
    client_inspect_opened(client, job->timeline, &job->opened);
    job->timeline = NULL;
}

static void show_comparison(Client *client, Job *job)
{
    comparison_free(&client->comparison);
    client->comparison = job->comparison;
}

static void begin_branch(Client *client, Job *job)
{
    take_campaign(client, job, false);
    client_remark(client, _("A new campaign begins here, with saves of its own."));
}

static void begin_turn(Client *client, Job *job)
{
    (void)job;
    client_begin_turn(client);
}

static void show_forecast(Client *client, Job *job)
{
    session_show_forecast(&client->session, &job->forecast);
}

static void confirm_quicksave(Client *client, Job *job)
{
    (void)job;
    client_remark_on_key(client, N_("Quicksaved. {key} comes back here."), SHORTCUT_QUICKLOAD);
}

static void confirm_file(Client *client, Job *job)
{
    (void)job;
    Arena arena = {0};
    client_remark(
        client, MESSAGE(&arena, "Saved to {file}.", {"file", session_file_name(&client->session)}));
    arena_free(&arena);
}

static void leave(Client *client, Job *job)
{
    if (job->request.kind == REQUEST_OPEN_SAVES)
        client_open_saves(client);
    else if (job->request.kind == REQUEST_LEAVE_GAME)
        client_set_campaign(client, NULL, false);
    else
        client->depth = 0;
}

typedef enum Stopping {
    RUNS_TO_ITS_END,
    STOPS_WITH_NOTHING,
    STOPS_WHERE_IT_IS, /* what was done by then stands */
} Stopping;

typedef struct Plan {
    const char *heading, *failure; /* not yet translated */
    bool (*work)(Client *client, Job *job, Progress progress);
    void (*finish)(Client *client, Job *job);
    Stopping stopping;
    bool leaves_the_game; /* which is then saved first */
    bool saves, loads;
} Plan;

#define FOUNDING N_("Founding the realm")
#define NOT_FOUNDED N_("The game cannot begin")
#define LOADING N_("Loading")
#define NOT_LOADED N_("That game cannot be loaded")
#define SAVING N_("Saving")
#define NO_MORE_MONTHS N_("The calendar ends here")

static const Plan plans[REQUEST_COUNT] = {
    [REQUEST_FOUND] = {FOUNDING, NOT_FOUNDED, found, begin_game, STOPS_WITH_NOTHING},
    [REQUEST_BEGIN_SCENARIO] = {FOUNDING, NOT_FOUNDED, found_scenario, begin_game,
                                STOPS_WITH_NOTHING},
    [REQUEST_LOAD] = {LOADING, NOT_LOADED, load_instead, resume_game, .loads = true},
    [REQUEST_QUICKLOAD] = {LOADING, NOT_LOADED, load_instead, resume_game, .loads = true},
    [REQUEST_INSPECT] = {LOADING, N_("That game cannot be inspected"), open_timeline,
                         begin_inspection},
    [REQUEST_COMPARE] = {LOADING, N_("That game cannot be compared"), compare, show_comparison},
    [REQUEST_FORK] = {SAVING, NOT_SAVED, branch_off, begin_branch, STOPS_WITH_NOTHING, true,
                      .saves = true},
    [REQUEST_END_TURN] = {N_("The month passes"), NO_MORE_MONTHS, end_turn, begin_turn},
    [REQUEST_ADVANCE] = {N_("The months pass"), NO_MORE_MONTHS, end_turn, begin_turn,
                         STOPS_WHERE_IT_IS},
    [REQUEST_FORECAST] = {N_("Looking ahead"), N_("There is no forecast"), look_ahead,
                          show_forecast, STOPS_WITH_NOTHING},
    [REQUEST_SAVE] = {SAVING, NOT_SAVED, save, NULL, STOPS_WITH_NOTHING, .saves = true},
    [REQUEST_WRITE_FILE] = {SAVING, NOT_SAVED, write_file, confirm_file, STOPS_WITH_NOTHING,
                            .saves = true},
    [REQUEST_QUICKSAVE] = {SAVING, NOT_SAVED, save, confirm_quicksave, STOPS_WITH_NOTHING,
                           .saves = true},
    [REQUEST_OPEN_SAVES] = {SAVING, .finish = leave, .leaves_the_game = true, .saves = true},
    [REQUEST_LEAVE_GAME] = {SAVING, .finish = leave, .leaves_the_game = true, .saves = true},
    [REQUEST_QUIT] = {SAVING, .finish = leave, .leaves_the_game = true, .saves = true},
};

static void work(void *context, Progress progress)
{
    Client *client = context;
    Job *job = &client->job;
    const Plan *plan = &plans[job->request.kind];
    if (job->request.consent == CONSENT_AFTER_WRITING && !write_file(client, job, UNWATCHED))
        return;
    if (plan->leaves_the_game && !secure(client, job))
        return;
    if (plan->work && !plan->work(client, job, progress) && !job->failure)
        job->failure = plan->failure;
}

void job_start(Client *client, const Request *request)
{
    assert(plans[request->kind].heading);
    inspector_pause(&client->inspector);
    Job *job = &client->job;
    job->input = has_desk(client) ? screen_input_in_use(client) : (ScreenInput){0};
    job->request = *request;
    job->request.text = request->text ? strdup(request->text) : NULL;
    worker_start(&job->worker, work, client);
    job_await(client, client->patience);
}

void job_await(Client *client, Uint32 patience)
{
    Job *job = &client->job;
    if (!worker_is_under_way(&job->worker) || !worker_await(&job->worker, patience))
        return;
    const Plan *plan = &plans[job->request.kind];
    if (!job->failure && plan->finish) {
        plan->finish(client, job);
    } else if (job->failure && job->worker.stopped && plan->stopping == STOPS_WITH_NOTHING) {
        client_remark(client, plan->saves ? _("Cancelled: nothing was saved.") : _("Cancelled."));
    } else if (job->failure) {
        client->notice_title = _(job->failure);
        client->notice = job->error;
    }
    if (plan->loads && job->failure == plan->failure)
        save_list_note_damage(&client->saves, job->request.text, job->error.message,
                              client->session.campaign);
    opened_free(&job->opened);
    timeline_free(job->timeline);
    campaign_free(job->campaign);
    free((char *)job->request.text);
    *job = (Job){0};
    client_tidy(client);
}

void job_abandon(Client *client)
{
    if (!plans[client->job.request.kind].saves)
        worker_stop(&client->job.worker);
    job_await(client, WORKER_FOR_EVER);
}

bool job_is_shown(const Job *job)
{
    return worker_is_under_way(&job->worker) && job->seconds >= SECONDS_UNSHOWN;
}

void job_build(Job *job, Ui *ui)
{
    const Plan *plan = &plans[job->request.kind];
    const char *const stops[] = {[RUNS_TO_ITS_END] = NULL,
                                 [STOPS_WITH_NOTHING] = _("Cancel"),
                                 [STOPS_WHERE_IT_IS] = _("Stop here")};
    Labour labour = {_(plan->heading), job->worker.share, job->seconds, stops[plan->stopping],
                     job->worker.stopped};
    if (screen_labour(ui, labour))
        worker_stop(&job->worker);
}
