/* Says all that can be said of a snapshot, as a screen or the terminal might. */
#pragma once

#include "model/snapshot.h"

/* Runs every prose function on everything that it may be given. Fails on text that is empty or
 * unprintable, has a blank unfilled or was made from a hidden value; on a link to no row; and on a
 * breakdown whose terms do not give its figure. Returns a hash of all the words. */
uint64_t recite(const Snapshot *snapshot);
