#include "screens/war/state.h"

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

const Layout *war_pages_draft(const WarPagesState *war_pages, ShipDesignId design)
{
    EACH(draft, war_pages->drafts)
        if (SAME(draft->design, design))
            return &draft->layout;
    return NULL;
}

void war_pages_drop_draft(WarPagesState *war_pages, ShipDesignId design)
{
    for (int i = 0; i < war_pages->drafts.count; i++)
        if (SAME(war_pages->drafts.items[i].design, design))
            war_pages->drafts.items[i] = war_pages->drafts.items[--war_pages->drafts.count];
    war_pages->trial_playback = (Playback){0};
}

void war_pages_keep_draft(WarPagesState *war_pages, ShipDesignId design, const Layout *layout)
{
    Draft draft = {design, *layout};
    war_pages_drop_draft(war_pages, design);
    ARRAY_PUSH(&war_pages->drafts, draft);
}

void war_pages_watch(WarPagesState *war_pages, BattleId battle, int rounds)
{
    if (!SAME(war_pages->battle, battle))
        war_pages->replay = (Playback){rounds};
    else if (war_pages->rounds != rounds)
        playback_go(&war_pages->replay, rounds);
    war_pages->battle = battle;
    war_pages->rounds = rounds;
}

void war_pages_advance(WarPagesState *war_pages, float seconds)
{
    war_pages->seconds = fmodf(war_pages->seconds + seconds, CLOCK_PERIOD);
    playback_advance(&war_pages->trial_playback, seconds);
    playback_advance(&war_pages->replay, seconds);
}

void war_pages_cut(WarPagesState *war_pages, float seconds)
{
    playback_advance(&war_pages->trial_playback, seconds);
    playback_advance(&war_pages->replay, seconds);
    war_pages->trial_playback.settling = war_pages->replay.settling = 0;
}

void war_pages_free(WarPagesState *war_pages)
{
    ARRAY_FREE(&war_pages->drafts);
}
