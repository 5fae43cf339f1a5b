/* The players of the tournament. Each sees only its snapshot. */
#pragma once

#include "ai/counsel.h"
#include "model/snapshot.h"

// clang-format off
#define BOT_CHOICES(X)                                                          \
    X(BOT_IDLE, "idle") X(BOT_RANDOM, "random") X(BOT_STEWARD, "steward")       \
    X(BOT_TYRANT, "tyrant") X(BOT_WARLORD, "warlord") X(BOT_EXPLOITER, "exploiter") \
    X(BOT_ADVISED, "advised") X(BOT_MASTER, "master") X(BOT_ORDINARY, "ordinary")
// clang-format on
DECLARE_CHOICES(Bot, BOT_CHOICES);

/* Appends a month's orders. They are legal one by one, but a later one may be refused once the
 * earlier have been given. Only the master uses `foresight`. True if the bot would like another
 * look once they have been. */
bool bot_decide(Bot bot, const Snapshot *snapshot, Foresight foresight, OrderList *orders);
