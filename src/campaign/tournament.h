/* Many games, each with a bot in its one seat, played until that seat's ending or to the end. */
#pragma once

#include "ai/bot.h"
#include "base/progress.h"
#include "campaign/contest.h"
#include "model/setup.h"

typedef struct Match {
    int64_t seed;
    Ending ending;
    int month, score;
    int warning; /* for a loss: the months since the seat was first warned of it; else 0 */
    Contest contest;
} Match;

/* What was done and seen in all the games together. */
typedef struct Usage {
    int64_t points; /* that the bot spent */
    int64_t
        by_kind[OrderKind_COUNT];  /* those of them that went on orders which name no definition */
    int64_t *spent[DEF_COUNT];     /* the rest, by definition from 0 */
    int64_t *seen[DEF_COUNT];      /* times that any House ordered one, or was brought it */
    int64_t matters[2], months[2]; /* the seat's, in the first and the last third of the game */
    int64_t turns,
        turns_at_cap; /* the seat's, and those that it ended with all that it could carry over */
    int64_t years, empty_years; /* whole ones played, and those in which it had no matter */
} Usage;

typedef struct Tournament {
    ARRAY(Match) matches;
    Usage usage;
} Tournament;

typedef enum Duration { UNTIL_ENDING, WHOLE_LENGTH } Duration;

/* Seeds count up from the setup's, which must have one seat and a length. It uses every core, and
 * progress is in games; it cannot be stopped. */
Tournament tournament_run(const Library *library, const Setup *setup, Bot bot, int games,
                          Duration duration, Progress progress);
void tournament_free(Tournament *tournament);
