#include "screens/parts/heraldry.h"

#include "scene/color.h"

/* All are drawn in a box 40 wide and 48 high. */
#define OUTLINE "M2 2H38V24Q38 39 20 46Q2 39 2 24Z"

/* The part of the field that takes the lighter tincture. */
static const char *const divisions[] = {
    "",
    "M20 2H38V24Q38 39 20 46Z",
    "M2 23H38V24Q38 39 20 46Q2 39 2 24Z",
    "M2 2H38V11H2Z",
    "M20 2H38V23H20ZM2 23H20V46Q2 39 2 24Z",
    "M2 2H38L20 40Z",
};

static const char sun[] =
    "M20 16a6 6 0 1 0 .01 0ZM20 7l2 7h-4ZM20 37l2-7h-4ZM5 22l7-2v4ZM35 22l-7-2v4Z"
    "M10 12l5.8 3-2.8 2.8ZM30 12l-5.8 3 2.8 2.8ZM10 32l5.8-3-2.8-2.8ZM30 32l-5.8-3 2.8-2.8Z";

/* The first is the throne's sun, which no other House bears. */
static const char *const charges[] = {
    sun,
    "M7 27L20 11L33 27V34L20 19L7 34Z",
    "M25 11a12 12 0 1 0 4 20a10.5 10.5 0 0 1 -4-20Z",
    "M20 8L30 23L20 38L10 23ZM20 17L16 23L20 29L24 23Z",
    "M20 9l3.2 9.6h10l-8 6 3 9.8-8.2-6-8.2 6 3-9.8-8-6h10Z",
    "M7 11H33V16H7ZM7 20H33V25H7ZM10 29H30L26 34H14Z",
    "M17 9H23L22 20L32 19V25L22 24L23 37H17L18 24L8 25V19L18 20Z",
    "M11 10H15V13H18V10H22V13H25V10H29V17L26 19V35H22V28H18V35H14V19L11 17Z",
    "M20 11a11 11 0 1 0 .01 0ZM20 15a7 7 0 1 0 .01 0ZM20 19a3 3 0 1 0 .01 0Z",
    "M9 31L7 14L14.5 21L20 10L25.5 21L33 14L31 31Z",
    "M13 10a4.5 4.5 0 1 0 .01 0ZM27 10a4.5 4.5 0 1 0 .01 0ZM20 24a4.5 4.5 0 1 0 .01 0Z",
    "M23 8L11 25H18L15 38L29 19H21.5Z",
    "M20 7L23 12V26H29V29H22V37H18V29H11V26H17V12Z",
    "M21 8Q33 17 31 28H21ZM18 13V28H9ZM9 30H31L26 35H14Z",
};

static unsigned tincture(Color color, Color toward, float share)
{
    return color_mix(color, toward, share) >> 8;
}

const char *heraldry_svg(Arena *arena, const House *house)
{
    const int common = COUNT_OF(charges) - 1;
    Color color = color_from_rgb((uint32_t)house->color, 1);
    Color dark = house->emblem ? UI_COLOR_GROUND : 0x2c2060ffU;
    return arena_printf(
        arena,
        "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='48' viewBox='0 0 40 48'>"
        "<path d='" OUTLINE "' fill='#%06x'/><path d='%s' fill='#%06x'/>"
        "<path d='%s' fill='#%06x' fill-rule='evenodd'/>"
        "<path d='" OUTLINE "' fill='none' stroke='#%06x' stroke-width='2.4'/></svg>",
        tincture(color, dark, 0.88F), divisions[house->emblem % COUNT_OF(divisions)],
        tincture(color, dark, 0.64F), charges[house->emblem ? 1 + house->emblem % common : 0],
        tincture(color, UI_COLOR_BRIGHT, 0.2F), color >> 8);
}

void heraldry_shield(Screen *screen, HouseId house, float height)
{
    ui_picture(screen->ui, (UiPicture){heraldry_svg(screen->arena, house_get(screen->state, house)),
                                       .height = height, .aspect = 40.0F / 48});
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
