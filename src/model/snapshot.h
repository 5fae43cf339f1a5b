/* What one House knows, in the same rows as the world, with what is hidden marked unknown.
 *
 * A snapshot is a public layer, which any number of them share, under a small private overlay. It
 * holds copies, so it stays as it is while the world moves on. sim/snapshot.h makes them.
 */
#pragma once

#include "model/index.h"
#include "model/recipe.h"

/* What everybody knows. A zeroed one is empty and ready. */
typedef struct PublicLayer {
    State state;
    Index index;
    HouseRulesets rulesets;
} PublicLayer;

/* A zeroed one is empty and ready. It borrows its public layer. */
typedef struct Snapshot {
    State state;
    HouseId viewer;
    bool all_knowing;
    Overlay overlays[TABLE_COUNT]; /* a list's `copies` are all of its rows that the viewer knows */
} Snapshot;

void public_layer_free(PublicLayer *layer);
void snapshot_free(Snapshot *snapshot);

/* How well the viewer knows a planet. */
Scan snapshot_scan(const Snapshot *snapshot, PlanetId planet);
