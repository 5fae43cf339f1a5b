/* What screens hand back to the client: something to do, and something to draw behind them. */
#pragma once

#include "model/order.h"
#include "scene/backdrop.h"

typedef enum RequestKind {
    REQUEST_NONE,
    REQUEST_ORDER,    /* in place of the month's order of that `number`, if it has one */
    REQUEST_UNDO,     /* the month's order of that `number`, from 1; or with none, the latest */
    REQUEST_FORECAST, /* of `order`, into the desk */
    REQUEST_END_TURN,
    REQUEST_ADVANCE,
    REQUEST_SAVE,       /* under the title in `text` */
    REQUEST_WRITE_FILE, /* that the game was opened from */
    REQUEST_COMPARE,    /* with the save at the path in `text` */
    REQUEST_QUICKSAVE,
    REQUEST_QUICKLOAD,
    REQUEST_LOAD,    /* the path in `text` */
    REQUEST_INSPECT, /* the save at the path in `text`, or with none, the game in progress */
    REQUEST_FORK,    /* from where the inspector stands */
    REQUEST_FOUND,
    REQUEST_BEGIN_SCENARIO, /* the one whose folder is in `text` */
    REQUEST_OPEN_SETUP,
    REQUEST_OPEN_TRADITIONS,
    REQUEST_OPEN_MODS,  /* or reads them again, if their list is open */
    REQUEST_TOGGLE_MOD, /* the one whose folder is in `text` */
    REQUEST_OPEN_SAVES,
    REQUEST_CHOOSE_CAMPAIGN, /* these three by the path in `text` */
    REQUEST_DELETE_CAMPAIGN,
    REQUEST_DELETE_SAVE,
    REQUEST_OPEN_SETTINGS,
    REQUEST_OPEN_ATLAS,
    REQUEST_CLOSE, /* this screen, for the one beneath */
    REQUEST_LEAVE_GAME,
    REQUEST_QUIT,
    REQUEST_COUNT,
} RequestKind;

/* How the player has answered, if a request calls for a question. */
typedef enum Consent {
    CONSENT_UNASKED,
    CONSENT_GIVEN,
    CONSENT_AFTER_WRITING, /* the file that the game was opened from */
} Consent;

/* A frame takes one click or key, and so makes at most one request. */
typedef struct Request {
    RequestKind kind;
    Order order;
    const char *text; /* lasts for the frame */
    Consent consent;
    int number;
} Request;

/* Where the inspector stands in a game's past, and through whose eyes. Its bar changes the first
 * three, and the client follows. */
typedef struct Inspection {
    int month; /* that is asked for; the snapshot may still be on its way there */
    int seat;
    bool all_knowing;
    int first_month, last_month;
    bool sealed; /* by ironman, to one seat and with no fork */
} Inspection;
