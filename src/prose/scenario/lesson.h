/* What a scenario's adviser says, and where it points. */
#pragma once

#include "prose/phrase.h"

/* This month's lesson, as the one being told hears it. `lesson` is NULL if there is none. */
typedef struct ToldLesson {
    const Lesson *lesson;
    CharacterId adviser; /* may be none */
    const char *byline;  /* who speaks */
    Phrase text, task;
    Venue venue;
    Link subject;          /* the planet, event, character or House that is seen there */
    MatterKindId matter;   /* or the matter */
    const char *direction; /* a few words that lead there; NULL if there is nothing to see */
} ToldLesson;

ToldLesson told_of_month(Teller teller);
