/* The game in progress: each seat's desk, and keeping it saved. */
#pragma once

#include "campaign/autosaver.h"
#include "campaign/shelving.h"
#include "screens/desk.h"

typedef struct Session {
    const char *folder; /* for saves; borrowed */
    Autosaver *autosaver;
    Campaign *campaign; /* NULL between games */
    SaveFile file;      /* that it was opened from, if any */
    bool is_file_noted; /* on the shelf, as it now is */
    char file_name[64]; /* as the screens show it */
    Desk desks[SEAT_LIMIT];
    uint64_t revision;       /* changes with the campaign */
    uint64_t first_revision; /* of this campaign */
    uint64_t saving;         /* the revision that is being autosaved, or 0 */
    bool unsaved;
    bool warned;  /* that leaving now loses what is unsaved */
    int pictured; /* the month of the campaign's thumbnail, or -1 */
} Session;

Session session_new(const char *folder);
void session_free(Session *session);

/* Takes over the campaign, which may be NULL, in place of the last. */
void session_begin(Session *session, Campaign *campaign, bool unsaved);

/* The name of its file, or NULL. It stays as it is while a job writes that. */
const char *session_file_name(Session *session);

/* That of the seat to move. */
Desk *session_desk(Session *session);

/* Readies that desk. True if its seat has an ending that it has not been shown. */
bool session_begin_turn(Session *session);

void session_order(Session *session, Order order);
/* As campaign_undo(). */
bool session_undo(Session *session, int n, Error *error);

void session_show_forecast(Session *session, const Forecast *forecast);

/* It starts an autosave. False once the calendar has run out. */
bool session_end_turn(Session *session, bool advancing, Progress progress);

bool session_save(Session *session, SaveKind kind, const char *title, Progress progress,
                  Error *error);

/* As save_file_write(). */
Written session_write_file(Session *session, Progress progress, Error *error);

/* False, once, if an autosave has failed. With `patient`, it waits for one that is under way. */
bool session_poll(Session *session, bool patient, Error *error);

/* Whether the game may be left: it is saved, or the player has been told already that it is not. */
bool session_secure(Session *session, Error *error);

/* Whether a picture of the scene is due, and would give away nothing of one seat to another. */
bool session_wants_thumbnail(Session *session);
void session_take_thumbnail(Session *session, Bytes png);
