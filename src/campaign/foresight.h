/* On the harder difficulties, a sovereign plays out a war before it begins one. */
#pragma once

#include "ai/counsel.h"
#include "model/world.h"

/* Whose war is to be tried. It lasts as long as the Foresight that is made from it. */
typedef struct Seer {
    const World *world;
    const PublicLayer *layer;
    HouseId house;
} Seer;

/* None on an easy difficulty, and none for a vassal or a seat. The trials of a month are few, so
 * sovereigns have them in turn. */
Foresight foresight_of(Seer *seer);

/* For a seat's bot, on any difficulty: as often as a sovereign has it on the hardest. */
Foresight foresight_for_bot(Seer *seer);
