/* Autosaves that a thread of their own writes, so that no frame waits for the disk. */
#pragma once

#include "campaign/campaign.h"

typedef struct Autosaver Autosaver;

/* How the latest request stands. */
typedef enum AutosaveStatus {
    AUTOSAVE_IDLE, /* there has been none since the last was reported */
    AUTOSAVE_PENDING,
    AUTOSAVE_WRITTEN,
    AUTOSAVE_FAILED, /* `error` says why; the earlier ones are as they were */
} AutosaveStatus;

/* It writes to the shelf in this folder, as shelf_save() does. */
Autosaver *autosaver_new(const char *folder);

/* First writes what has been requested. */
void autosaver_free(Autosaver *autosaver);

/* Takes a copy and returns: the campaign may then change, or be freed. The copy replaces any that
 * is still waiting its turn. */
void autosaver_request(Autosaver *autosaver, const Campaign *campaign);

/* Each outcome is reported once, by either of these. The second never gives AUTOSAVE_PENDING. */
AutosaveStatus autosaver_poll(Autosaver *autosaver, Error *error);
AutosaveStatus autosaver_wait(Autosaver *autosaver, Error *error);
