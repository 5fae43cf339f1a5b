#include "screens/play/map_pennants.h"

#include "screens/parts/forces.h"

enum { PENNANTS_SHOWN = 3, PENNANT_HEIGHT = 18, PENNANT_SHIP = 12 };

Pennants map_pennants(const Screen *screen, SystemId system)
{
    Pennants all = screen->desk->digest.pennants;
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
    return count ? (Pennants){all.items + first, count} : (Pennants){0};
}

/* Where there are too many, the last that is shown counts the ships of all the rest. */
static bool is_remainder(Pennants pennants, int place)
{
    return place == PENNANTS_SHOWN - 1 && pennants.count > PENNANTS_SHOWN;
}

static const char *pennant_text(Screen *screen, Pennants pennants, int place)
{
    if (!is_remainder(pennants, place))
        return ui_format(screen->ui, "%d", pennants.items[place].ships);
    int ships = 0;
    for (int i = place; i < pennants.count; i++)
        ships += pennants.items[i].ships;
    return ui_format(screen->ui, "+%d", ships);
}

static float pennant_width(Screen *screen, Pennants pennants, int place)
{
    return ui_text_size(screen->ui, UI_CAPTION, pennant_text(screen, pennants, place)).x +
           (is_remainder(pennants, place) ? 0 : 2 * PENNANT_SHIP + UI_SPACE_HAIR) + UI_SPACE_M;
}

Point pennants_size(Screen *screen, Pennants pennants)
{
    Point size = {0, pennants.count ? PENNANT_HEIGHT : 0};
    for (int i = 0; i < MIN(pennants.count, PENNANTS_SHOWN); i++)
        size.x += pennant_width(screen, pennants, i) + (i ? UI_SPACE_HAIR : 0);
    return size;
}

void pennants_build(Screen *screen, Pennants pennants)
{
    Ui *ui = screen->ui;
    if (!pennants.count)
        return;
    ui_row_begin(ui, (UiBox){"ships", .gap = UI_SPACE_HAIR});
    for (int i = 0; i < MIN(pennants.count, PENNANTS_SHOWN); i++) {
        const Pennant *pennant = &pennants.items[i];
        Color color = is_remainder(pennants, i) ? UI_COLOR_QUIET : pennant->badge.color;
        ui_row_begin(ui, (UiBox){.width = UI_FIXED(pennant_width(screen, pennants, i)),
                                 .height = UI_FIXED(PENNANT_HEIGHT),
                                 .gap = UI_SPACE_HAIR,
                                 .justify = UI_ALIGN_CENTER,
                                 .surface = {.fill = ui_fade(UI_COLOR_GROUND, 0.85F),
                                             .sheer = true,
                                             .border = ui_fade(color, 0.7F),
                                             .radius = PENNANT_HEIGHT / 2.0F}});
        if (!is_remainder(pennants, i))
            ui_collage(ui, force_picture(screen->state, pennant->house), PENNANT_SHIP);
        ui_text(ui, (UiText){.style = UI_CAPTION, .tone = UI_BRIGHT}, "%s",
                pennant_text(screen, pennants, i));
        ui_end(ui);
    }
    ui_end(ui);
}
