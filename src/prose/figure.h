/* Numbers, dates and lists as a player reads them. Results lie in the arena, or are constants. */
#pragma once

#include "base/language/message.h"
#include "rules/stat.h"

/* "12,480", "3.5", "58%", "0.18%"; "unknown" for a hidden value. Crowns get no word. */
const char *figure_text(Arena *arena, Fixed value, Unit unit);

/* "9,480", "67k", "12M": a whole amount, where room is short. */
const char *figure_brief(Arena *arena, Fixed value);

/* With its sign: "+310", "−85". Shares are in points, with no "%": "−1.2". */
const char *figure_change(Arena *arena, Fixed value, Unit unit);

/* "+20%": a change by a share of what was there. */
const char *figure_percent_change(Arena *arena, Fixed share);

/* "412 million", "1.25 billion", "31,000". */
const char *figure_people(Arena *arena, int64_t people);

/* "1 month", "1,200 crowns": amounts that stand alone, or as a placeholder beside a message's own
 * count. */
const char *figure_months(Arena *arena, int64_t months);
const char *figure_crowns(Arena *arena, Fixed crowns);

/* {count}, for a figure that may have a fraction or be unknown: "2.5 crowns a month". */
Placeholder with_figure(Arena *arena, Fixed value, Unit unit);

/* "May 3051". */
const char *figure_date(Arena *arena, int month);

/* "0", "I" to "IV". */
const char *figure_size_class(int size_class);

/* "A", "A and B", "A, B and C"; or "" for none. The items are names or titles. */
const char *words_and(Arena *arena, const char *const *items, int count);
const char *words_or(Arena *arena, const char *const *items, int count);

/* In the language's quotation marks. */
const char *words_quoted(Arena *arena, const char *words);

/* Whole sentences in a row, and whole labels parted by "·". One that is NULL or empty is left out.
 */
#define SENTENCES(arena, ...) JOINED(arena, " ", __VA_ARGS__)
#define LABELS(arena, ...) JOINED(arena, " \u00B7 ", __VA_ARGS__)
#define JOINED(arena, between, ...)                                      \
    words_joined((arena), (between), (const char *const[]){__VA_ARGS__}, \
                 COUNT_OF(((const char *const[]){__VA_ARGS__})))
const char *words_joined(Arena *arena, const char *between, const char *const *items, int count);

/* A title as it stands within a sentence: "Farm world" gives "farm world", but "ADM" stays. */
