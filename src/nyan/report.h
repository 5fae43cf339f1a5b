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

/* Notes a problem, unless the report is full. Returns false. */
__attribute__((format(printf, 3, 4))) bool nyan_report(Report *report, Spot spot,
                                                       const char *format, ...);

bool nyan_report_is_full(const Report *report);

/* The end of a message that offers a name, or nothing for NULL. */
const char *nyan_offer(Arena *arena, const char *name);

/* Appends the findings to `problems` in the order of the text, and frees the report. */
void nyan_report_finish(Report *report, const NyanDatabase *database, NyanProblems *problems);
