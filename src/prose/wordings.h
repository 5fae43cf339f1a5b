/* How each kind of event is told. Private to this layer. */
#pragma once

#include "prose/event.h"

/* {0} is the edict, project, structure, action, mandate, matter, discovery, find or Gale; {1} the
 * amount; {2} the grade. */
typedef enum AmountForm { AS_NUMBER, AS_SHARE, AS_MONTHS, AS_PEOPLE, AS_INDUSTRY } AmountForm;

typedef struct Wording {
    const char *template;
    Prominence at_home; /* when it concerns the viewer's House or those under it */
    Mood mood;          /* for `house`, and those above it */
    AmountForm form;
    bool is_news_abroad;
    bool opposed;  /* its mood is the reverse for `other` */
    bool personal; /* minor, unless the viewer is one of the two Houses */
} Wording;

extern const Wording event_wordings[EventKind_COUNT];
