/* What a Campaign is made of. Private to this layer. */
#pragma once

#include "campaign/campaign.h"
#include "campaign/turn.h"
#include "save/save.h"
#include "save/snapshot_codec.h"

struct Campaign {
    Save save;
    Council council;
    PublicLayer layer;
    Snapshot snapshot;
    bool snapshot_is_current;
    bool layer_is_ahead; /* it may know of a later month than the world has reached */
    int consents;        /* of the seats that have moved this month, those that would advance */
    uint64_t rules;      /* their fingerprint, once it has been needed */
    bool encodes_snapshots;
    DecodedSnapshot decoded; /* if so, what is handed out in place of `snapshot` */
};

/* Takes over the save. */
Campaign *campaign_of(Save save);

/* Takes over a world of the same game, which may be an earlier one, and leaves the journal alone.
 */
void campaign_replace_world(Campaign *campaign, World *world);
