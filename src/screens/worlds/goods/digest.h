/* What the top bar, the Goods page and the trade map work out from a snapshot. */
#pragma once

#include "prose/phrase.h"
#include "rules/realm/partner.h"
#include "rules/worlds/exposure.h"
#include "rules/worlds/shipping.h"
#include "rules/worlds/sufficiency.h"

/* A zeroed one is empty. Each part is worked out when it is first asked for. */
typedef struct GoodsDigest {
    bool has_sufficiency, has_producers[Good_COUNT], has_markets, has_partners, has_exposures,
        has_shipping, has_mysteries;
    Sufficiency sufficiency[Good_COUNT];
    Producers producers[Good_COUNT];
    MarketList markets;
    Partners partners;
    Exposures exposures;
    Shipping shipping;
    PlanetIds mysteries;
} GoodsDigest;

typedef struct Screen Screen;

/* All are of the viewer's House. */
const Sufficiency *screen_sufficiency(Screen *screen, Good good);
Producers screen_producers(Screen *screen, Good good);
MarketList screen_markets(Screen *screen);
Partners screen_partners(Screen *screen);
Exposures screen_exposures(Screen *screen);
Shipping screen_shipping(Screen *screen);
PlanetIds screen_mysteries(Screen *screen);
