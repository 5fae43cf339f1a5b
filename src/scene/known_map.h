/* The map of the stars, as far as one House knows it. */
#pragma once

#include "base/arena.h"
#include "model/snapshot.h"
#include "scene/star_map.h"

/* What the territories stand for. Under the weather of the Drift there are none. */
typedef enum MapMode {
    MAP_FEALTY,
    MAP_SUPPORT,
    MAP_TRADE,
    MAP_DRIFT,
    MAP_SURVEY,
    MAP_MILITARY,
    MAP_MODE_COUNT
} MapMode;

/* The system with id n has the index n - 1. Build it when the snapshot or the mode changes. */
StarMap known_map(Arena *arena, const Snapshot *snapshot, MapMode mode, Palette palette);

/* The holder of the system's most populous world, if any is settled. */
HouseId known_map_holder(const Snapshot *snapshot, SystemId system);

/* The mean over the system's people; unknown if it has none whose support is known. */
Fixed known_map_support(const Snapshot *snapshot, SystemId system);

/* What the viewer knows of all of the system's planets. */
Scan known_map_scan(const Snapshot *snapshot, SystemId system);

/* What a system is to trade. Of several worlds, the one latest in this list speaks for it, but a
 * hub shows as one unless it is in want. */
typedef enum TradeRole {
    TRADE_UNKNOWN,
    TRADE_HUB,
    TRADE_SENDS,
    TRADE_TAKES,
    TRADE_IN_WANT,
    TRADE_ROLE_COUNT
} TradeRole;

TradeRole known_map_trade(const Snapshot *snapshot, SystemId system);

/* The territories' colours, for a legend. Support has five bands of a fifth each. */
Color map_support_color(Fixed support, Palette palette);
Color map_trade_color(TradeRole role, Palette palette);
Color map_scan_color(Scan scan);
