/* What the client has to say over any screen. */
#pragma once

#include "ui/ui.h"

/* A few words, which need no answer. */
void screen_remark(Ui *ui, const char *words);

/* A message. True when it is dismissed. */
bool screen_notice(Ui *ui, const char *title, const char *message);

typedef struct Question {
    const char *title, *text;
    const char *yes, *no, *cancel; /* its buttons; `no` may be NULL */
    bool is_grave;                 /* so that Enter does not say yes */
} Question;

typedef enum Reply { REPLY_NONE, REPLY_YES, REPLY_NO, REPLY_CANCEL } Reply;

Reply screen_question(Ui *ui, const Question *question);

/* Work that the player is waiting for. */
typedef struct Labour {
    const char *heading;
    float share, seconds; /* done, and spent */
    const char *stop;     /* the label of the button that stops it; NULL if it runs to its end */
    bool is_stopping;
} Labour;

/* True when the player asks to stop it. */
bool screen_labour(Ui *ui, Labour labour);
