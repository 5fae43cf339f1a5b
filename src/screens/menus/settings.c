#include "prose/figure.h"
#include "screens/menus/menus.h"
#include "screens/menus/sheet.h"

static void build_quality(Ui *ui, Quality quality, Request *request)
{
    static const char *const purposes[] = {
        [QUALITY_LOW] = "For an old computer with no graphics card: softer worlds, and no waves, "
                        "heat haze or shadows under the clouds.",
        [QUALITY_MEDIUM] = "Every effect, at a cost that needs no graphics card.",
        [QUALITY_HIGH] = "For a graphics card: the sharpest worlds and sky, and the fullest belts.",
    };
    const char *labels[Quality_COUNT];
    EACH_CHOICE(Quality, each)
        labels[each] = key_title(ui_arena(ui), CHOICE_KEY_OF(Quality, each));
    int chosen = (int)quality;
    ui_heading(ui, "Picture quality");
    if (ui_segments(ui, (UiChoice){"quality", UI_LABELS(labels)}, &chosen))
        *request = (Request){REQUEST_SET_QUALITY, .quality = (Quality)chosen};
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", purposes[quality]);

    Detail detail = quality_detail(quality);
    ui_value_row(ui, "Texture memory", UI_PLAIN, "at most %d MB", detail.texture_megabytes);
    ui_value_row(ui, "Stars in the sky", UI_PLAIN, "up to %s",
                 figure_text(ui_arena(ui), FIXED(detail.stars), UNIT_NUMBER));
}

void screen_settings(Ui *ui, Quality quality, Request *request)
{
    static const char *const keys[][2] = {
        {"Take a screenshot", "F12"},
        {"Move the map, or turn a system", "Arrows, or drag"},
        {"Zoom", "+ and \u2212, or the wheel"},
        {"Visit the next or last body", "Page Down, Page Up"},
        {"Show the whole realm or system", "Home"},
    };
    menu_page_begin(ui);
    menu_sheet_begin(ui, "settings", "Settings", UI_PANEL_BROAD);
    build_quality(ui, quality, request);
    ui_heading(ui, "Keys for the view");
    for (int i = 0; i < COUNT_OF(keys); i++)
        ui_value_row(ui, keys[i][0], UI_PLAIN, "%s", keys[i][1]);
    menu_sheet_end(ui, (UiButton){0}, request);
    menu_page_end(ui);
}
