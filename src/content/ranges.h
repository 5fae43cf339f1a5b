/* The limits that members are held to, for telling a modder. */
#pragma once

#include "nyan/nyan.h"

/* Of each number in a member or, if it holds none, of how many entries it has. A list's `max` is 0
 * if it may be of any length. */
typedef struct Range {
    double min, max;
} Range;

/* `object` is the last part of the name of the base game's object that declares the member. False
 * if it has no limits. */
bool range_find(const char *object, const char *member, Range *range);

/* A number as nyan writes it. */
Placeholder with_real(Arena *arena, const char *name, double number);

/* "m.Fair.tax is 30, but must be from 0 to 1", and what to write if it seems meant as a percentage.
 */
const char *range_complaint(Arena *arena, const char *member, Range range, double number);

/* Appends a problem for each place that leaves a number out of its range. Freezing refuses the
 * same, but stops at the first. */
void ranges_find_breaches(const NyanView *view, NyanProblems *problems);
