#include "screens/parts/heraldry.h"

#include "scene/color.h"
#include "screens/parts/art.h"

Arms heraldry_arms(const State *state, HouseId house)
{
    const House *row = house_get(state, house);
    return (Arms){content_for(state, house), color_from_rgb((Rgb)row->color, 1), row->emblem};
}

/* Small things are drawn a little paler than the House's colour, to stand out as well. */
static Color highlight(Arms arms)
{
    return color_mix(arms.color, UI_COLOR_BRIGHT, 0.25F);
}

void heraldry_lay_shield(UiCutout *cutouts, Arms arms, Rect place)
{
    const Style *style = &arms.content->style;
    Color field = color_mix(color_from_rgb(style->tincture, 1), arms.color, 0.18F);
    /* A square of 24, with its middle at (20, 23) in a shield of 40 by 48. */
    Rect heart = {place.x + place.width * 8 / 40, place.y + place.height * 11 / 48,
                  place.width * 24 / 40, place.height * 24 / 48};
    cutouts[0] = art_cutout(&style->field, field, place);
    cutouts[1] = art_cutout(&style->rim, arms.color, place);
    if (arms.emblem.n)
        cutouts[2] =
            art_cutout(&emblem_get(arms.content, arms.emblem)->picture, highlight(arms), heart);
}

UiCollage heraldry_collage(Arms arms)
{
    UiCollage shield = {.aspect = 40.0F / 48};
    heraldry_lay_shield(shield.cutouts, arms, (Rect){0, 0, 1, 1});
    return shield;
}

UiCollage heraldry_ship(Arms arms)
{
    return art_collage(&arms.content->style.ship, highlight(arms), 2);
}

UiCollage heraldry_station(Arms arms)
{
    return art_collage(&arms.content->style.station, highlight(arms), 1);
}

void heraldry_shield(Screen *screen, HouseId house, float height)
{
    ui_collage(screen->ui, heraldry_collage(heraldry_arms(screen->state, house)), height);
}

void heraldry_heading(Screen *screen, HouseId house, const char *name, const char *caption)
{
    Ui *ui = screen->ui;
    ui_row_begin(ui, (UiBox){.width = UI_GROW, .gap = UI_SPACE_M});
    heraldry_shield(screen, house, UI_PICTURE_LARGE);
    ui_column_begin(ui, (UiBox){0});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s", name);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s", caption);
    ui_end(ui);
    ui_end(ui);
}

void heraldry_cell(Screen *screen, UiTable *table, HouseId house, const char *name)
{
    ui_table_cell(table);
    if (house.n)
        heraldry_shield(screen, house, UI_PICTURE_SMALL);
    ui_label(screen->ui, UI_BODY, house.n ? UI_PLAIN : UI_QUIET, "%s", name);
}
