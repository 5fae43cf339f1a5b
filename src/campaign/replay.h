/* Playing a journal again, from one keyframe to the next. Private to this layer. */
#pragma once

#include "campaign/turn.h"
#include "save/journal.h"

/* A fingerprint of this release and that content. It tells only what to blame when a replay goes
 * astray: one is trusted if it arrives at the next stored state, whatever its rules were. */
uint64_t replay_rules(const Library *library);

/* A world, and the journal's entry that comes next in it. */
typedef struct Moment {
    World *world;
    int next;
} Moment;

/* A journal, and the world to which it has led. A stretch of it runs from a keyframe to the next,
 * or from the last to the present, and has that keyframe's number. */
typedef struct Past {
    const Journal *journal;
    const World *present;
} Past;

/* Whether the keyframes' months are in order, and none is later than the present. */
bool past_check(Past past, Error *error);

/* A keyframe's world, which the caller frees; NULL if it cannot be read, or is of another game. */
Moment past_keyframe(Past past, int keyframe, Error *error);

int past_end_month(Past past, int stretch);
int past_end_entry(Past past, int stretch);

/* Whether a world that was replayed through the stretch is the one that is stored at its end. */
bool past_arrives(Past past, int stretch, const World *world, Error *error);

/* Plays entries until the world's month ends or the stretch does. After a failure the world is
 * sound, but somewhere within that month. */
bool replay_month(Past past, int stretch, Moment *moment, Council *council, Error *error);
