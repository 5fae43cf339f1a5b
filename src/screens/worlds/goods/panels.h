/* The parts of the Goods page. */
#pragma once

#include "screens/screen.h"

typedef enum GoodsTab {
    GOODS_HOUSES,
    GOODS_GALE,
    GOODS_WAYS,
    GOODS_CHARTERS,
    GOODS_TAB_COUNT,
} GoodsTab;

/* Where a good came from last month and where it went, as ribbons. */
void good_flow(Screen *screen, Good good);

/* Who has it to spare or holds its lodes, and what each hub pays for it. */
void good_sources(Screen *screen, Good good);
void good_prices(Screen *screen, Good good);

/* The panel of what could be done: with other Houses, before a Gale, on the ways, and by charter.
 */
void trade_panel(Screen *screen);
