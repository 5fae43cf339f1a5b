/* The problems that one load finds, in whatever order its passes come upon them. */
#pragma once

#include "nyan/database.h"

typedef struct Finding {
    Spot spot;
    const char *message;
} Finding;

/* A zeroed Report is empty and ready. */
typedef struct Report {
    ARRAY(Finding) findings;
    Arena arena;
} Report;

/* These note a problem, unless the report is full, and return false. The first takes words that
 * are translated already, and the last offers the name that was `meant`, unless that is NULL. */
bool nyan_report_text(Report *report, Spot spot, const char *text);
bool nyan_report(Report *report, Spot spot, Message message);
bool nyan_report_near(Report *report, Spot spot, const char *meant, Message message);

bool nyan_report_is_full(const Report *report);

/* Sets an error that has no place, and offers a name in the same way. */
void nyan_fail_near(Error *error, const char *meant, Message message);

/* Appends the findings to `problems` in the order of the text, and frees the report. */
void nyan_report_finish(Report *report, const NyanDatabase *database, NyanProblems *problems);
