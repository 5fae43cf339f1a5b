#include "app/session.h"

#include "base/letters.h"
#include "base/unicode.h"
#include "rules/scenario/scenario.h"
#include "screens/play/lesson.h"

#include <stdio.h>

Session session_new(const char *folder)
{
    return (Session){folder, autosaver_new(folder)};
}

void session_free(Session *session)
{
    session_begin(session, NULL, false);
    autosaver_free(session->autosaver);
}

static void note_change(Session *session)
{
    session->revision++;
    session->unsaved = true;
    session->warned = false;
}

void session_begin(Session *session, Campaign *campaign, bool unsaved)
{
    campaign_free(session->campaign);
    save_file_free(&session->file);
    session->is_file_noted = false;
    for (int seat = 0; seat < SEAT_LIMIT; seat++)
        desk_free(&session->desks[seat]);
    session->campaign = campaign;
    note_change(session);
    session->first_revision = session->revision;
    session->unsaved = unsaved;
    session->pictured = -1;
    if (!campaign)
        return;
    CampaignInfo info = campaign_info(campaign);
    const State *state = &campaign_snapshot(campaign, 0)->state;
    for (int seat = 1; seat <= info.seats; seat++) {
        const House *house = house_get(state, state_seat_house(state, seat));
        session->desks[seat - 1].ending_seen = house->ending && house->ended < info.month;
    }
}

const char *session_file_name(Session *session)
{
    enum { LONGEST = 40 }; /* bytes, which a button has room for */
    if (!session->file.path)
        return NULL;
    Arena arena = {0};
    const char *name = unicode_printable(&arena, file_name(session->file.path));
    int end = 0;
    while (name[end] && letters_next(name, end) <= LONGEST)
        end = letters_next(name, end);
    snprintf(session->file_name, sizeof session->file_name, "%.*s%s", end, name,
             name[end] ? "\u2026" : "");
    arena_free(&arena);
    return session->file_name;
}

Desk *session_desk(Session *session)
{
    return &session->desks[campaign_info(session->campaign).seat - 1];
}

bool session_begin_turn(Session *session)
{
    Desk *desk = session_desk(session);
    const Snapshot *snapshot = campaign_snapshot(session->campaign, 0);
    if (!SAME(desk->owner, snapshot->viewer))
        desk_carry(desk, snapshot);
    if (lesson_due(&snapshot->state, snapshot->viewer))
        lesson_show(desk);
    bool was_seen = desk->ending_seen;
    desk->ending_seen = campaign_info(session->campaign).ending;
    return desk->ending_seen && !was_seen;
}

void session_order(Session *session, Order order)
{
    if (!campaign_order(session->campaign, order).kind)
        note_change(session);
}

bool session_undo(Session *session, int n, Error *error)
{
    bool undone = campaign_undo(session->campaign, n, error);
    if (undone)
        note_change(session);
    return undone;
}

void session_show_forecast(Session *session, const Forecast *forecast)
{
    Desk *desk = session_desk(session);
    desk->forecast = *forecast;
    desk->forecast_over = desk->dialog;
    desk->dialog = DIALOG_FORECAST;
}

static void note_file(Session *session)
{
    if (session->file.path && !session->is_file_noted)
        shelf_remember_file(session->folder, session->campaign, &session->file);
    session->is_file_noted = true;
}

static void autosave(Session *session)
{
    note_file(session);
    autosaver_request(session->autosaver, session->campaign);
    session->saving = session->revision;
}

bool session_end_turn(Session *session, bool advancing, Progress progress)
{
    int start = campaign_info(session->campaign).month;
    if (!(advancing ? campaign_advance(session->campaign, progress)
                    : campaign_end_turn(session->campaign)))
        return false;
    int months = campaign_info(session->campaign).month - start;
    for (int seat = 0; seat < SEAT_LIMIT && months; seat++)
        session->desks[seat].waited = advancing ? months : 0;
    note_change(session);
    autosave(session);
    return true;
}

bool session_save(Session *session, SaveKind kind, const char *title, Progress progress,
                  Error *error)
{
    /* An autosave of an earlier turn must not be numbered after this. */
    session_poll(session, true, error);
    note_file(session);
    bool saved = shelf_save(session->folder, session->campaign, kind, title, progress, error);
    session->unsaved &= !saved;
    return saved;
}

Written session_write_file(Session *session, Progress progress, Error *error)
{
    Written written = save_file_write(&session->file, session->campaign, progress, error);
    if (written == WRITE_FAILED)
        return written;
    /* A fork has no autosave of its own yet. */
    if (written == WRITE_FORESTALLED) {
        session->unsaved = true;
        session->saving = 0;
    }
    session->is_file_noted = false;
    note_file(session);
    return written;
}

bool session_poll(Session *session, bool patient, Error *error)
{
    AutosaveStatus status = (patient ? autosaver_wait : autosaver_poll)(session->autosaver, error);
    if (status == AUTOSAVE_WRITTEN && session->saving == session->revision)
        session->unsaved = false;
    if (status != AUTOSAVE_PENDING)
        session->saving = 0;
    return status != AUTOSAVE_FAILED;
}

bool session_secure(Session *session, Error *error)
{
    Error cause;
    if (!session->campaign || session->warned)
        return true;
    if (session->unsaved && session->saving != session->revision)
        autosave(session);
    bool is_in_file = session->file.path && !save_file_is_behind(&session->file, session->campaign);
    if (session_poll(session, true, &cause) || !session->unsaved || is_in_file)
        return true;
    session->warned = true;
    return FAIL(error, "{cause}\nIf you leave again, what is unsaved will be lost.",
                {"cause", cause.message});
}

bool session_wants_thumbnail(Session *session)
{
    CampaignInfo info = campaign_info(session->campaign);
    const Desk *desk = session_desk(session);
    bool is_public = desk_page(desk).kind == PAGE_MAP && desk->map_mode == MAP_FEALTY;
    return session->pictured != info.month && (info.seats == 1 || is_public);
}

void session_take_thumbnail(Session *session, Bytes png)
{
    campaign_set_thumbnail(session->campaign, png);
    session->pictured = campaign_info(session->campaign).month;
}
