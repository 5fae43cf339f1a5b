#include "screens/menus/settings.h"

#include "prose/figure.h"
#include "screens/menus/sheet.h"

#include <math.h>

/* Opens a row for a control, with its label at the left. Closed by ui_end(). */
static void setting_begin(Ui *ui, const char *label)
{
    ui_row_begin(ui, (UiBox){.height = UI_FIXED(UI_ROW_HEIGHT), .gap = UI_SPACE_M});
    ui_text(ui, (UiText){.tone = UI_QUIET, .width = UI_FIXED(UI_COLUMN_BROAD)}, "%s", label);
}

static void build_display(Ui *ui, Settings *settings)
{
    static const char *const labels[] = {"Window", "Full screen"};
    const char *const tooltips[] = {NULL,
                                    shortcut_hint(ui, SHORTCUT_FULL_SCREEN, "Fills the desktop")};
    int chosen = settings->full_screen;
    setting_begin(ui, "Play in");
    ui_segments(ui,
                (UiChoice){"display", UI_LABELS(labels), .tooltips = tooltips, .width = UI_GROW},
                &chosen);
    ui_end(ui);
    settings->full_screen = chosen;
}

static const char *size_label(Ui *ui, WindowSize size)
{
    return size.width ? ui_format(ui, "%d \u00D7 %d", size.width, size.height) : "Automatic";
}

/* The file may give a size or a scale that is not on offer here. It shows as the placeholder. */

static void build_window_size(Ui *ui, Settings *settings)
{
    static const WindowSize sizes[] = {{0},          {1280, 720},  {1600, 900},
                                       {1920, 1080}, {2560, 1440}, {3840, 2160}};
    const char *labels[COUNT_OF(sizes)];
    int chosen = -1;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        labels[i] = size_label(ui, sizes[i]);
        if (sizes[i].width == settings->window.width && sizes[i].height == settings->window.height)
            chosen = i;
    }
    setting_begin(ui, "Window size");
    if (ui_drop_down(
            ui,
            (UiChoice){"window size", UI_LABELS(labels),
                       .disabled = settings->full_screen ? "The game fills the screen" : NULL,
                       .placeholder = size_label(ui, settings->window), .width = UI_GROW},
            &chosen))
        settings->window = sizes[chosen];
    ui_end(ui);
}

static const char *scale_label(Ui *ui, int scale)
{
    return scale ? ui_format(ui, "%d%%", scale) : "Automatic";
}

static void build_scale(Ui *ui, Settings *settings)
{
    static const int scales[] = {0, 75, 100, 125, 150, 175, 200, 250, 300};
    const char *labels[COUNT_OF(scales)];
    int chosen = -1, shown = (int)lroundf(100 * ui_enlargement(ui));
    for (int i = 0; i < COUNT_OF(scales); i++) {
        labels[i] = scale_label(ui, scales[i]);
        chosen = scales[i] == settings->scale ? i : chosen;
    }
    setting_begin(ui, "Size of text and panels");
    if (ui_drop_down(ui,
                     (UiChoice){"scale", UI_LABELS(labels),
                                .placeholder = scale_label(ui, settings->scale), .width = UI_GROW},
                     &chosen))
        settings->scale = scales[chosen];
    ui_end(ui);
    if (shown < settings->scale)
        ui_paragraph(ui, UI_CAPTION, UI_GOLD, "This window has room for only %d%%.", shown);
}

static void build_quality(Ui *ui, Settings *settings)
{
    static const char *const purposes[] = {
        [QUALITY_LOW] = "For an old computer with no graphics card: softer worlds, and no waves, "
                        "heat haze or shadows under the clouds.",
        [QUALITY_MEDIUM] = "Every effect, at a cost that needs no graphics card.",
        [QUALITY_HIGH] = "For a graphics card: the sharpest worlds and sky, and the fullest belts.",
    };
    const char *labels[Quality_COUNT], *tooltips[Quality_COUNT];
    EACH_CHOICE(Quality, each) {
        Detail detail = quality_detail(each);
        labels[each] = key_title(ui_arena(ui), CHOICE_KEY_OF(Quality, each));
        tooltips[each] = ui_format(ui, "%s Up to %s stars, and %d MB of textures.", purposes[each],
                                   figure_text(ui_arena(ui), FIXED(detail.stars), UNIT_NUMBER),
                                   detail.texture_megabytes);
    }
    int chosen = (int)settings->quality;
    setting_begin(ui, "Picture quality");
    settings->has_quality |= ui_segments(
        ui, (UiChoice){"quality", UI_LABELS(labels), .tooltips = tooltips, .width = UI_GROW},
        &chosen);
    ui_end(ui);
    settings->quality = (Quality)chosen;
}

static void build_volume(Ui *ui, const char *label, const char *meaning, int *volume)
{
    setting_begin(ui, label);
    ui_slider(ui, (UiSlider){label, 0, 100, .step = 5, .tooltip = meaning}, volume);
    ui_text(ui, (UiText){.align = UI_ALIGN_END, .width = UI_FIXED(UI_COLUMN_NARROW)}, "%s",
            *volume ? ui_format(ui, "%d%%", *volume) : "Off");
    ui_end(ui);
}

static void build_comfort(Ui *ui, Settings *settings)
{
    ui_checkbox(ui, (UiCheckbox){"Colour-blind palette"}, &settings->color_blind);
    ui_rich_text(ui, UI_CAPTION, UI_QUIET,
                 "Shows {good|good} and {bad|bad} in blue and orange, here and on the map.");
    ui_space(ui, UI_SPACE_XS);
    ui_checkbox(ui, (UiCheckbox){"Reduced motion"}, &settings->reduced_motion);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET,
                 "The view cuts instead of gliding, and nothing turns or flows.");
}

void screen_settings(Ui *ui, Settings *settings, Rebinding *rebinding, Request *request)
{
    menu_page_begin(ui);
    menu_sheet_begin(ui, "settings", "Settings", UI_PANEL_BROAD);
    ui_heading(ui, "Display");
    build_display(ui, settings);
    build_window_size(ui, settings);
    build_scale(ui, settings);
    build_quality(ui, settings);
    ui_heading(ui, "Sound");
    build_volume(ui, "Music", "It follows the state of the realm", &settings->music);
    build_volume(ui, "Cues", "Orders, the turn of the month, and its news", &settings->cues);
    ui_heading(ui, "Comfort");
    build_comfort(ui, settings);
    menu_sheet_end(ui, (UiButton){0}, request);
    keys_panel(ui, &settings->keymap, rebinding);
    menu_page_end(ui);
}
