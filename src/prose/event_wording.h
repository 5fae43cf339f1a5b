/* How each kind of event is told. Private to this layer. */
#pragma once

#include "prose/event.h"

/* Each kind has one, called `KEY_wording`. Its placeholders are {house}, {other}, {planet},
 * {character} and the kind's arguments. */
typedef struct EventWording {
    Sentences told;
    /* In place of `told`: where its arguments decide, or where content has the sentences. */
    Sentences (*choose)(const Event *event);
    Sentences (*look_up)(const Content *content, const Event *event);
    Prominence at_home; /* when it concerns the viewer's House or those under it */
    Mood mood;          /* for `house`, and those above it */
    bool is_news_abroad;
    bool is_news_for_all; /* as prominent as at home, wherever it happens */
    bool opposed;         /* its mood is the reverse for `other` */
    bool personal;        /* minor, unless the viewer is one of the two Houses */
} EventWording;

#define DECLARE_EVENT_WORDING(constant, key, ...) extern const EventWording key##_wording;
FOR_KINDS(EVENT_KINDS, DECLARE_EVENT_WORDING)
