/* Making snapshots: the one place where it is decided who knows what. */
#pragma once

#include "model/snapshot.h"
#include "model/world.h"

typedef enum SnapshotDepth {
    SNAPSHOT_PRESENT,      /* enough to decide on */
    SNAPSHOT_WITH_HISTORY, /* for people: also pops, the chronicle, charts, and empty worlds'
                              regions */
} SnapshotDepth;

/* Each of these refills what it is given, reusing its memory. A layer or a snapshot must always be
 * refilled from the same game. */

void public_layer_take(PublicLayer *layer, const World *world);

/* The layer must be of the world as it stands, orders given this month apart. */
void snapshot_take(Snapshot *snapshot, const PublicLayer *layer, const World *world, HouseId viewer,
                   SnapshotDepth depth);

/* Everything, still with a viewer. */
void snapshot_take_all_knowing(Snapshot *snapshot, const PublicLayer *layer, const World *world,
                               HouseId viewer);
