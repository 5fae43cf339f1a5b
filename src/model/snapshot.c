#include "model/snapshot.h"

void public_layer_free(PublicLayer *layer)
{
    for (TableId table = 0; table < TABLE_COUNT; table++)
        table_free(&layer->state.tables[table]);
    index_free(&layer->index);
    house_rulesets_free(&layer->rulesets);
}

void snapshot_free(Snapshot *snapshot)
{
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        ARRAY_FREE(&snapshot->overlays[table].slots);
        ARRAY_FREE(&snapshot->overlays[table].ids);
        table_free(&snapshot->overlays[table].copies);
    }
}

Scan snapshot_scan(const Snapshot *snapshot, PlanetId planet)
{
    const Body *body = body_get(&snapshot->state, planet);
    if (IS_KNOWN(body->industry))
        return SCAN_GEOLOGY;
    return IS_KNOWN(body->surface) ? SCAN_ATMOSPHERE : SCAN_SEEN;
}
