#include "ui/button.h"

#include "ui/core/words.h"
#include "ui/gauge.h"

#include <assert.h>

enum { LARGE_HEIGHT = 44, BARE_HEIGHT = 24 };

static bool is_gold(const UiButton *button)
{
    bool surfaced = button->kind == UI_BUTTON_NORMAL || button->kind == UI_BUTTON_PRIMARY;
    return surfaced && !button->disabled && (button->kind == UI_BUTTON_PRIMARY || button->selected);
}

static UiSurface surface_of(const UiButton *button)
{
    UiSurface surface = UI_SURFACE_CONTROL;
    if (is_gold(button))
        return (UiSurface){.fill = UI_COLOR_GOLD, .radius = UI_CORNER};
    if (button->kind == UI_BUTTON_LINK || button->kind == UI_BUTTON_BARE)
        return (UiSurface){.radius = UI_CORNER};
    if (button->disabled) {
        surface.fill = ui_fade(surface.fill, 0.45F);
        surface.border = ui_fade(surface.border, 0.45F);
    }
    return surface;
}

static Color ink_of(const UiButton *button, bool hovered)
{
    if (button->disabled)
        return UI_COLOR_DISABLED;
    if (is_gold(button))
        return UI_COLOR_ON_GOLD;
    if (button->kind == UI_BUTTON_NORMAL || hovered)
        return UI_COLOR_TEXT;
    if (button->selected)
        return UI_COLOR_GOLD;
    return button->kind == UI_BUTTON_LINK ? UI_COLOR_LINK : UI_COLOR_QUIET;
}

static UiBox box_of(const UiButton *button)
{
    UiBox box = {
        .name = button->name,
        .label = button->label,
        .key = button->key,
        .width = size_or(button->width, UI_FIT),
        .gap = UI_SPACE_XS,
        .justify = UI_ALIGN_CENTER,
        .surface = surface_of(button),
        .clickable = true,
        .selected = button->selected,
        .disabled = button->disabled,
        .tooltip = button->tooltip,
    };
    if (button->kind == UI_BUTTON_BARE) {
        box.height = UI_FIXED(BARE_HEIGHT);
        box.padding = UI_PAD_XY(6, 0);
    } else if (button->kind != UI_BUTTON_LINK) {
        box.height = UI_FIXED(button->large ? LARGE_HEIGHT : UI_CONTROL_HEIGHT);
        box.padding = UI_PAD_XY(button->large ? UI_SPACE_L : UI_SPACE_M, 0);
    }
    return box;
}

bool ui_button(Ui *ui, UiButton button)
{
    assert((button.name || button.key) && "a button is known by a name or a key, not by its label");
    UiNode *node = node_open_row(ui, UI_ROLE_BUTTON, box_of(&button));
    UiResponse response = node_response(ui, node);
    if (button.response)
        *button.response = response;
    node->unlit = button.kind == UI_BUTTON_LINK;
    if (node->box.surface.fill)
        node->margin_above = node->margin_below = UI_SPACE_S;

    Color ink = ink_of(&button, response.hovered);
    UiText words = {.style = UI_CONTROL, .color = ink, .strong = is_gold(&button)};
    if (button.label)
        words_add_to_control(ui, words, button.label);
    if (button.cost > 0)
        ui_pips(ui, button.cost, button.cost, ink);
    if (button.icon)
        ui_icon(ui, button.icon, ink);
    ui_end(ui);
    return response.clicked || (!button.disabled && ui_hotkey(ui, button.hotkey));
}

bool ui_toggle(Ui *ui, UiButton button, bool *on)
{
    button.selected = *on;
    bool clicked = ui_button(ui, button);
    *on ^= clicked;
    return clicked;
}
