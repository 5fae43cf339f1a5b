#include "screens/worlds/goods/digest.h"

#include "rules/worlds/venture.h"
#include "screens/screen.h"

/* True the first time. */
static bool is_due(bool *is_done)
{
    bool was_done = *is_done;
    *is_done = true;
    return !was_done;
}

const Sufficiency *screen_sufficiency(Screen *screen, Good good)
{
    GoodsDigest *goods = &screen->desk->digest.goods;
    if (is_due(&goods->has_sufficiency))
        EACH_CHOICE(Good, each)
            goods->sufficiency[each] = house_sufficiency(screen->state, screen->viewer, each);
    return &goods->sufficiency[good];
}

Producers screen_producers(Screen *screen, Good good)
{
    Digest *digest = &screen->desk->digest;
    if (is_due(&digest->goods.has_producers[good]))
        digest->goods.producers[good] =
            good_producers(&digest->arena, screen->state, screen->viewer, good);
    return digest->goods.producers[good];
}

MarketList screen_markets(Screen *screen)
{
    Digest *digest = &screen->desk->digest;
    if (is_due(&digest->goods.has_markets))
        digest->goods.markets = house_markets(&digest->arena, screen->state, screen->viewer);
    return digest->goods.markets;
}

Partners screen_partners(Screen *screen)
{
    Digest *digest = &screen->desk->digest;
    if (is_due(&digest->goods.has_partners))
        digest->goods.partners = house_partners(&digest->arena, screen->state, screen->viewer);
    return digest->goods.partners;
}

Exposures screen_exposures(Screen *screen)
{
    Digest *digest = &screen->desk->digest;
    if (is_due(&digest->goods.has_exposures))
        digest->goods.exposures = house_exposures(&digest->arena, screen->state, screen->viewer);
    return digest->goods.exposures;
}

Shipping screen_shipping(Screen *screen)
{
    Digest *digest = &screen->desk->digest;
    if (is_due(&digest->goods.has_shipping))
        digest->goods.shipping = house_shipping(&digest->arena, screen->state, screen->viewer);
    return digest->goods.shipping;
}

PlanetIds screen_mysteries(Screen *screen)
{
    Digest *digest = &screen->desk->digest;
    if (is_due(&digest->goods.has_mysteries))
        digest->goods.mysteries = house_mysteries(&digest->arena, screen->state, screen->viewer);
    return digest->goods.mysteries;
}
