#include "app/job.h"

#include "app/internal.h"
#include "campaign/forecast.h"
#include "campaign/scenario.h"
#include "campaign/shelf.h"
#include "rules/realm/seat.h"
#include "screens/menus/notices.h"

#include <string.h>

/* A dialog for anything quicker would only flicker. */
#define SECONDS_UNSHOWN 0.3F

/* The work, on the errand's thread. Each returns false with the job's error set, or if stopped. */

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
    job->campaign = campaign_load(job->request.text, client->base, &job->error);
    return job->campaign;
}

static bool open_timeline(Client *client, Job *job, Progress progress)
{
    if (job->request.text && !load(client, job, progress))
        return false;
    job->timeline = timeline_open(job->campaign ? job->campaign : client->session.campaign,
                                  TIMELINE_MEMORY, &job->error);
    return job->timeline;
}

static const char *title_of_save(const Client *client, const char *path)
{
    EACH(save, client->saves)
        if (strcmp(save->path, path) == 0)
            return save->title;
    return path;
}

/* The save is seen from the seat of the same number or, if it has fewer, from its last. */
static bool compare(Client *client, Job *job, Progress progress)
{
    if (!load(client, job, progress))
        return false;
    const Snapshot *ours = job->viewpoint.view;
    int seat = house_get(&ours->state, ours->viewer)->seat;
    const Snapshot *theirs =
        campaign_view(job->campaign, MIN(seat, campaign_info(job->campaign).seats));
    if (game_is_sealed(&theirs->state))
        return error_set(&job->error, "That is an ironman game, and it is not over.");
    job->comparison = comparison_make(ours, theirs, title_of_save(client, job->request.text));
    return true;
}

static bool branch_off(Client *client, Job *job, Progress progress)
{
    job->campaign =
        inspector_fork(&client->inspector, client->folder, &job->title, progress, &job->error);
    return job->campaign;
}

static bool end_turn(Client *client, Job *job, Progress progress)
{
    return session_end_turn(&client->session, job->request.kind == REQUEST_ADVANCE, progress) ||
           error_set(&job->error, "This game has run for as many months as a game can.");
}

static bool look_ahead(Client *client, Job *job, Progress progress)
{
    (void)client;
    return forecast_make(&job->forecast, job->viewpoint.view, job->request.order, USUAL_FORECAST,
                         progress);
}

static bool save(Client *client, Job *job, Progress progress)
{
    const char *title =
        job->request.kind == REQUEST_QUICKSAVE ? QUICKSAVE_TITLE : job->request.text;
    return session_save(&client->session, title, progress, &job->error);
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
    take_campaign(client, job, false);
    if (job->request.kind == REQUEST_QUICKLOAD)
        client_remark(client, "The quicksave is loaded.");
}

static void begin_inspection(Client *client, Job *job)
{
    client_open_inspector(client, job->timeline, job->campaign);
    job->timeline = NULL;
}

static void show_comparison(Client *client, Job *job)
{
    comparison_free(&client->comparison);
    client->comparison = job->comparison;
}

static void begin_branch(Client *client, Job *job)
{
    Error words;
    take_campaign(client, job, false);
    error_set(&words, "Saved as \u201C%s\u201D.", job->title.text);
    client_remark(client, words.message);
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
    client_remark_on_key(client, "Quicksaved. %s comes back here.", SHORTCUT_QUICKLOAD);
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
    const char *heading, *failure;
    bool (*work)(Client *client, Job *job, Progress progress);
    void (*finish)(Client *client, Job *job);
    Stopping stopping;
    bool leaves_the_game; /* which is then saved first */
} Plan;

static const char founding[] = "Founding the realm", not_founded[] = "The game cannot begin",
                  loading[] = "Loading", not_loaded[] = "That game cannot be loaded",
                  saving[] = "Saving", no_more_months[] = "The calendar ends here";

static const Plan plans[REQUEST_COUNT] = {
    [REQUEST_FOUND] = {founding, not_founded, found, begin_game, STOPS_WITH_NOTHING},
    [REQUEST_BEGIN_SCENARIO] = {founding, not_founded, found_scenario, begin_game,
                                STOPS_WITH_NOTHING},
    [REQUEST_LOAD] = {loading, not_loaded, load, resume_game},
    [REQUEST_QUICKLOAD] = {loading, not_loaded, load, resume_game, .leaves_the_game = true},
    [REQUEST_INSPECT] = {loading, "That game cannot be inspected", open_timeline, begin_inspection},
    [REQUEST_COMPARE] = {loading, "That game cannot be compared", compare, show_comparison},
    [REQUEST_FORK] = {saving, NOT_SAVED, branch_off, begin_branch, STOPS_WITH_NOTHING, true},
    [REQUEST_END_TURN] = {"The month passes", no_more_months, end_turn, begin_turn},
    [REQUEST_ADVANCE] = {"The months pass", no_more_months, end_turn, begin_turn,
                         STOPS_WHERE_IT_IS},
    [REQUEST_FORECAST] = {"Looking ahead", "", look_ahead, show_forecast, STOPS_WITH_NOTHING},
    [REQUEST_SAVE] = {saving, NOT_SAVED, save, NULL, STOPS_WITH_NOTHING},
    [REQUEST_QUICKSAVE] = {saving, NOT_SAVED, save, confirm_quicksave, STOPS_WITH_NOTHING},
    [REQUEST_OPEN_SAVES] = {saving, .finish = leave, .leaves_the_game = true},
    [REQUEST_LEAVE_GAME] = {saving, .finish = leave, .leaves_the_game = true},
    [REQUEST_QUIT] = {saving, .finish = leave, .leaves_the_game = true},
};

static void work(void *context, Progress progress)
{
    Client *client = context;
    Job *job = &client->job;
    const Plan *plan = &plans[job->request.kind];
    if (plan->leaves_the_game && !session_secure(&client->session, &job->error))
        job->failure = NOT_SAVED;
    else if (plan->work && !plan->work(client, job, progress))
        job->failure = plan->failure;
}

void job_start(Client *client, const Request *request)
{
    assert(plans[request->kind].heading);
    inspector_pause(&client->inspector);
    Job *job = &client->job;
    job->viewpoint = has_desk(client) ? viewpoint_in_use(client) : (Viewpoint){0};
    job->request = *request;
    job->request.text = request->text ? strdup(request->text) : NULL;
    errand_start(&job->errand, work, client);
    job_await(client, client->patience);
}

void job_await(Client *client, Uint32 patience)
{
    Job *job = &client->job;
    if (!errand_is_under_way(&job->errand) || !errand_await(&job->errand, patience))
        return;
    const Plan *plan = &plans[job->request.kind];
    if (!job->failure && plan->finish) {
        plan->finish(client, job);
    } else if (job->failure && job->errand.stopped && plan->stopping == STOPS_WITH_NOTHING) {
        client_remark(client,
                      plan->heading == saving ? "Cancelled: nothing was saved." : "Cancelled.");
    } else if (job->failure) {
        client->notice_title = job->failure;
        client->notice = job->error;
    }
    timeline_free(job->timeline);
    campaign_free(job->campaign);
    free((char *)job->request.text);
    *job = (Job){0};
    client_tidy(client);
}

void job_abandon(Client *client)
{
    if (plans[client->job.request.kind].heading != saving)
        errand_stop(&client->job.errand);
    job_await(client, ERRAND_FOR_EVER);
}

bool job_is_shown(const Job *job)
{
    return errand_is_under_way(&job->errand) && job->seconds >= SECONDS_UNSHOWN;
}

void job_build(Job *job, Ui *ui)
{
    const Plan *plan = &plans[job->request.kind];
    Labour labour = {plan->heading, job->errand.share, job->seconds,
                     plan->stopping == STOPS_WHERE_IT_IS    ? "Stop here"
                     : plan->stopping == STOPS_WITH_NOTHING ? "Cancel"
                                                            : NULL,
                     job->errand.stopped};
    if (screen_labour(ui, labour))
        errand_stop(&job->errand);
}
