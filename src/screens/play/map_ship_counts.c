#include "screens/play/map_ship_counts.h"

#include "screens/parts/forces.h"

enum { SHIP_COUNTS_SHOWN = 3, SHIP_COUNT_HEIGHT = 18, SHIP_COUNT_SHIP = 12 };

ShipCounts map_ship_counts(const Screen *screen, SystemId system)
{
    ShipCounts all = screen->desk->digest.ship_counts;
    int index = system.n - 1, first = 0, count = 0;
    for (int end = all.count; first < end;) {
        int middle = (first + end) / 2;
        if (all.items[middle].badge.from < index)
            first = middle + 1;
        else
            end = middle;
    }
    while (first + count < all.count && all.items[first + count].badge.from == index &&
           all.items[first + count].badge.to == index)
        count++;
    return count ? (ShipCounts){all.items + first, count} : (ShipCounts){0};
}

/* Where there are too many, the last that is shown counts the ships of all the rest. */
static bool is_remainder(ShipCounts ship_counts, int place)
{
    return place == SHIP_COUNTS_SHOWN - 1 && ship_counts.count > SHIP_COUNTS_SHOWN;
}

static const char *ship_count_text(Screen *screen, ShipCounts ship_counts, int place)
{
    if (!is_remainder(ship_counts, place))
        return ui_format(screen->ui, "%d", ship_counts.items[place].ships);
    int ships = 0;
    for (int i = place; i < ship_counts.count; i++)
        ships += ship_counts.items[i].ships;
    return ui_format(screen->ui, "+%d", ships);
}

static float ship_count_width(Screen *screen, ShipCounts ship_counts, int place)
{
    return ui_text_size(screen->ui, UI_CAPTION, ship_count_text(screen, ship_counts, place)).x +
           (is_remainder(ship_counts, place) ? 0 : 2 * SHIP_COUNT_SHIP + UI_SPACE_HAIR) +
           UI_SPACE_M;
}

Point ship_counts_size(Screen *screen, ShipCounts ship_counts)
{
    Point size = {0, ship_counts.count ? SHIP_COUNT_HEIGHT : 0};
    for (int i = 0; i < MIN(ship_counts.count, SHIP_COUNTS_SHOWN); i++)
        size.x += ship_count_width(screen, ship_counts, i) + (i ? UI_SPACE_HAIR : 0);
    return size;
}

void ship_counts_build(Screen *screen, ShipCounts ship_counts)
{
    Ui *ui = screen->ui;
    if (!ship_counts.count)
        return;
    ui_row_begin(ui, (UiBox){"ships", .gap = UI_SPACE_HAIR});
    for (int i = 0; i < MIN(ship_counts.count, SHIP_COUNTS_SHOWN); i++) {
        const ShipCount *ship_count = &ship_counts.items[i];
        Color color = is_remainder(ship_counts, i) ? UI_COLOR_QUIET : ship_count->badge.color;
        ui_row_begin(ui, (UiBox){.width = UI_FIXED(ship_count_width(screen, ship_counts, i)),
                                 .height = UI_FIXED(SHIP_COUNT_HEIGHT),
                                 .gap = UI_SPACE_HAIR,
                                 .justify = UI_ALIGN_CENTER,
                                 .surface = {.fill = ui_fade(UI_COLOR_GROUND, 0.85F),
                                             .sheer = true,
                                             .border = ui_fade(color, 0.7F),
                                             .radius = SHIP_COUNT_HEIGHT / 2.0F}});
        if (!is_remainder(ship_counts, i))
            ui_collage(ui, force_picture(screen->state, ship_count->house), SHIP_COUNT_SHIP);
        ui_text(ui, (UiText){.style = UI_CAPTION, .tone = UI_BRIGHT}, "%s",
                ship_count_text(screen, ship_counts, i));
        ui_end(ui);
    }
    ui_end(ui);
}
