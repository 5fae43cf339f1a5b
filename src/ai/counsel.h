/* What a House should do next, judged from its snapshot alone. The AI follows this counsel, and
 * players are shown it. */
#pragma once

#include "model/snapshot.h"

typedef struct Counsel {
    Order order;
    Motive motive;
    Fixed worth; /* in crowns, for each action point */
    int serial;  /* breaks ties */
} Counsel;

typedef ARRAY(Counsel) CounselList;

/* Replaces `counsel` with legal orders, best first, that the House can afford all together. */
void counsel_take(const Snapshot *snapshot, CounselList *counsel);

/* Whether a House that only the AI plays looks up from its affairs this month. Vassals do so once a
 * quarter, which their few worlds need and their saved points allow. */
bool counsel_is_due(const State *state, HouseId house);
