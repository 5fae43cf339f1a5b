#include "screens/menus/settings.h"

#include "screens/menus/sheet.h"

#include <math.h>

/* Opens a row for a control, with its label at the left. Closed by ui_end(). */
static void setting_begin(Ui *ui, const char *label)
{
    ui_row_begin(ui, (UiBox){.height = UI_FIT_BETWEEN(UI_ROW_HEIGHT, 0), .gap = UI_SPACE_M});
    ui_text(ui, (UiText){.tone = UI_QUIET, .width = UI_FIXED(UI_COLUMN_BROAD), .wrap = true}, "%s",
            label);
}

static void build_display(Ui *ui, Settings *settings)
{
    const char *const labels[] = {_("Window"), _("Full screen")};
    const char *const tooltips[] = {
        NULL, shortcut_hint(ui, SHORTCUT_FULL_SCREEN, _("Fills the desktop"))};
    int chosen = settings->full_screen;
    setting_begin(ui, _("Play in"));
    ui_segments(ui,
                (UiChoice){"display", UI_LABELS(labels), .tooltips = tooltips, .width = UI_GROW},
                &chosen);
    ui_end(ui);
    settings->full_screen = chosen;
}

static const char *size_label(Ui *ui, WindowSize size)
{
    return size.width ? ui_format(ui, "%d \u00D7 %d", size.width, size.height) : _("Automatic");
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
    setting_begin(ui, _("Window size"));
    if (ui_drop_down(
            ui,
            (UiChoice){"window size", UI_LABELS(labels),
                       .disabled = settings->full_screen ? _("The game fills the screen") : NULL,
                       .placeholder = size_label(ui, settings->window), .width = UI_GROW},
            &chosen))
        settings->window = sizes[chosen];
    ui_end(ui);
}

static const char *scale_label(Ui *ui, int scale)
{
    return scale ? ui_format(ui, "%d%%", scale) : _("Automatic");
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
    setting_begin(ui, _("Size of text and panels"));
    if (ui_drop_down(ui,
                     (UiChoice){"scale", UI_LABELS(labels),
                                .placeholder = scale_label(ui, settings->scale), .width = UI_GROW},
                     &chosen))
        settings->scale = scales[chosen];
    ui_end(ui);
    if (shown < settings->scale)
        ui_paragraph(ui, UI_CAPTION, UI_GOLD, "%s",
                     MESSAGE(ui_arena(ui), "This window has room for only {scale}.",
                             {"scale", scale_label(ui, shown)}));
}

static void build_quality(Ui *ui, Settings *settings)
{
    const char *const labels[Quality_COUNT] = {[QUALITY_LOW] = C_("quality", "Low"),
                                               [QUALITY_MEDIUM] = C_("quality", "Medium"),
                                               [QUALITY_HIGH] = C_("quality", "High")};
    const char *const purposes[Quality_COUNT] = {
        [QUALITY_LOW] = _("For an old computer with no graphics card: softer worlds, and no waves, "
                          "heat haze or shadows under the clouds."),
        [QUALITY_MEDIUM] = _("Every effect, at a cost that needs no graphics card."),
        [QUALITY_HIGH] =
            _("For a graphics card: the sharpest worlds and sky, and the fullest belts."),
    };
    const char *tooltips[Quality_COUNT];
    EACH_CHOICE(Quality, each) {
        Detail detail = quality_detail(each);
        tooltips[each] = ui_format(
            ui, "%s %s", purposes[each],
            MESSAGE(ui_arena(ui),
                    PLURAL("Up to {count} star, and {megabytes} MB of textures.",
                           "Up to {count} stars, and {megabytes} MB of textures."),
                    with_count(detail.stars), with_number("megabytes", detail.texture_megabytes)));
    }
    int chosen = (int)settings->quality;
    setting_begin(ui, _("Picture quality"));
    settings->has_quality |= ui_segments(
        ui, (UiChoice){"quality", UI_LABELS(labels), .tooltips = tooltips, .width = UI_GROW},
        &chosen);
    ui_end(ui);
    settings->quality = (Quality)chosen;
}

static void build_volume(Ui *ui, const char *name, const char *label, const char *meaning,
                         int *volume)
{
    setting_begin(ui, label);
    ui_slider(ui, (UiSlider){name, 0, 100, .step = 5, .tooltip = meaning}, volume);
    ui_text(ui, (UiText){.align = UI_ALIGN_END, .width = UI_FIXED(UI_COLUMN_NARROW)}, "%s",
            *volume ? ui_format(ui, "%d%%", *volume) : C_("volume", "Off"));
    ui_end(ui);
}

static void build_palette_note(Ui *ui)
{
    const char *good = ui_toned(ui, UI_GOOD, C_("in its colour", "good")),
               *bad = ui_toned(ui, UI_BAD, C_("in its colour", "bad"));
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s",
                 MESSAGE(ui_arena(ui),
                         "Shows {good} and {bad} in blue and orange, here and on the map.",
                         {"good", good}, {"bad", bad}));
}

static void build_comfort(Ui *ui, Settings *settings)
{
    ui_checkbox(ui, (UiCheckbox){_("Colour-blind palette"), "colour_blind"},
                &settings->color_blind);
    build_palette_note(ui);
    ui_space(ui, UI_SPACE_XS);
    ui_checkbox(ui, (UiCheckbox){_("Reduced motion"), "reduced_motion"}, &settings->reduced_motion);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 _("The view cuts instead of gliding, and nothing turns or flows."));
}

void screen_settings(Ui *ui, Settings *settings, Rebinding *rebinding, Request *request)
{
    menu_page_begin(ui);
    menu_sheet_begin(ui, "settings", _("Settings"), UI_PANEL_BROAD);
    ui_heading(ui, "%s", _("Display"));
    build_display(ui, settings);
    build_window_size(ui, settings);
    build_scale(ui, settings);
    build_quality(ui, settings);
    ui_heading(ui, "%s", _("Sound"));
    build_volume(ui, "music", _("Music"), _("It follows the state of the realm"), &settings->music);
    build_volume(ui, "cues", C_("sounds", "Cues"), _("Orders, the turn of the month, and its news"),
                 &settings->cues);
    ui_heading(ui, "%s", _("Comfort"));
    build_comfort(ui, settings);
    menu_sheet_end(ui, (UiButton){0}, request);
    keys_panel(ui, &settings->keymap, rebinding);
    menu_page_end(ui);
}
