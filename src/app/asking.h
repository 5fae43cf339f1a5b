/* What the client asks before it does something that cannot be taken back. */
#pragma once

#include "app/client.h"
#include "campaign/shelf.h"
#include "screens/menus/notices.h"

/* A zeroed one asks nothing. */
typedef struct Asking {
    Arena arena;
    Question question; /* open while it has a title */
    Request yes, no;
} Asking;

/* Puts the question that a request calls for, if any, and returns whether it did. */
bool asking_before(Client *client, const Request *request);

/* For a game that has just been opened, and has gone further in this save. */
void asking_to_go_on(Client *client, const Shelved *onward);

/* Builds the question, if one is open. An answer becomes the frame's request. */
void asking_build(Asking *asking, Ui *ui, Request *request);

void asking_free(Asking *asking);
