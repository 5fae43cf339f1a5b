/* What an action is told by. Content gives an English verb, such as "threatened", which makes one
 * sentence for each voice. It is those that are translated, for in most languages a verb changes
 * with its subject, or does not keep to one place. */
#pragma once

#include "base/arena.h"

typedef enum Voice {
    VOICE_HOUSE,
    VOICE_YOU,
    VOICE_AGENT, /* of a House */
    VOICE_YOUR_AGENT,
    VOICE_COUNT
} Voice;

/* In the player's language, with {house}, {agent} and {character} still to be filled in. */
typedef struct ActionVerb {
    const char *sentences[VOICE_COUNT];
} ActionVerb;

/* In English. */
const char *verb_sentence(Arena *arena, const char *verb, Voice voice);
