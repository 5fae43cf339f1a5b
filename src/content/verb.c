#include "content/verb.h"

#include "base/language/message.h"

const char *verb_sentence(Arena *arena, const char *verb, Voice voice)
{
    static const char *const subjects[VOICE_COUNT] = {
        [VOICE_HOUSE] = "{house}",
        [VOICE_YOU] = VERBATIM("You"),
        [VOICE_AGENT] = VERBATIM("In {house}\u2019s name, {agent}"),
        [VOICE_YOUR_AGENT] = VERBATIM("In your name, {agent}"),
    };
    return arena_printf(arena, "%s %s {character}.", subjects[voice], verb);
}
