#include "screens/war/armoury.h"

#include <math.h>

static const float ROUND_SECONDS = 1.4F, SETTLING_SECONDS = 0.7F;

/* The clock comes round before a float grows coarse. */
static const float CLOCK_PERIOD = 3600;

void playback_go(Playback *playback, int round)
{
    playback->settling = round == playback->round + 1;
    playback->round = round;
    playback->wait = ROUND_SECONDS;
}

bool playback_is_due(const Playback *playback)
{
    return playback->running && playback->wait <= 0;
}

static void playback_advance(Playback *playback, float seconds)
{
    playback->wait = MAX(playback->wait - seconds, 0);
    playback->settling = MAX(playback->settling - seconds / SETTLING_SECONDS, 0);
}

const Layout *armoury_draft(const Armoury *armoury, ShipDesignId design)
{
    EACH(draft, armoury->drafts)
        if (SAME(draft->design, design))
            return &draft->layout;
    return NULL;
}

void armoury_drop_draft(Armoury *armoury, ShipDesignId design)
{
    for (int i = 0; i < armoury->drafts.count; i++)
        if (SAME(armoury->drafts.items[i].design, design))
            armoury->drafts.items[i] = armoury->drafts.items[--armoury->drafts.count];
    armoury->sparring = (Playback){0};
}

void armoury_keep_draft(Armoury *armoury, ShipDesignId design, const Layout *layout)
{
    Draft draft = {design, *layout};
    armoury_drop_draft(armoury, design);
    ARRAY_PUSH(&armoury->drafts, draft);
}

void armoury_watch(Armoury *armoury, BattleId battle, int rounds)
{
    if (!SAME(armoury->battle, battle))
        armoury->replay = (Playback){rounds};
    else if (armoury->rounds != rounds)
        playback_go(&armoury->replay, rounds);
    armoury->battle = battle;
    armoury->rounds = rounds;
}

void armoury_advance(Armoury *armoury, float seconds)
{
    armoury->seconds = fmodf(armoury->seconds + seconds, CLOCK_PERIOD);
    playback_advance(&armoury->sparring, seconds);
    playback_advance(&armoury->replay, seconds);
}

void armoury_cut(Armoury *armoury, float seconds)
{
    playback_advance(&armoury->sparring, seconds);
    playback_advance(&armoury->replay, seconds);
    armoury->sparring.settling = armoury->replay.settling = 0;
}

void armoury_free(Armoury *armoury)
{
    ARRAY_FREE(&armoury->drafts);
}
