#include "ui/choice.h"

#include "base/language/message.h"
#include "ui/button.h"
#include "ui/core/paint.h"
#include "ui/core/words.h"

#include <assert.h>

enum { UNDERLINE_HEIGHT = 2, CHECK_SIZE = 16, OPTION_HEIGHT = 28, TALLEST_MENU = 360 };

static const char *reason_against(const UiChoice *choice, int index)
{
    if (choice->disabled)
        return choice->disabled;
    return choice->reasons ? choice->reasons[index] : NULL;
}

static const char *tooltip_of(const UiChoice *choice, int index)
{
    return choice->tooltips ? choice->tooltips[index] : NULL;
}

static UiBox option_box(const UiChoice *choice, int index, int chosen)
{
    return (UiBox){
        .label = choice->labels[index],
        .clickable = true,
        .selected = index == chosen,
        .disabled = reason_against(choice, index),
        .tooltip = tooltip_of(choice, index),
    };
}

static bool choose(int *chosen, int index)
{
    bool changed = index >= 0 && index != *chosen;
    if (changed)
        *chosen = index;
    return changed;
}

static void paint_underline(UiPainter *painter, const UiNode *node)
{
    bool tab = node->role == UI_ROLE_TAB;
    Rect rect = node->rect;
    float height = tab ? UNDERLINE_HEIGHT : 1;
    paint_fill(painter, (Rect){rect.x, rect_bottom(rect) - height, rect.width, height},
               tab ? UI_COLOR_GOLD : UI_COLOR_LINE);
}

static bool add_tab(Ui *ui, const UiChoice *choice, int index, int chosen)
{
    UiBox box = option_box(choice, index, chosen);
    box.height =
        UI_FIXED((choice->small ? UI_PICTURE_MEDIUM : UI_CONTROL_HEIGHT) + UNDERLINE_HEIGHT);
    UiNode *tab = node_open_row(ui, UI_ROLE_TAB, box);
    UiResponse response = node_response(ui, tab);
    tab->unlit = true;
    tab->paint = box.selected ? paint_underline : NULL;

    Color ink = response.hovered ? UI_COLOR_TEXT : UI_COLOR_QUIET;
    if (box.selected || box.disabled)
        ink = box.selected ? UI_COLOR_PARCHMENT : UI_COLOR_DISABLED;
    words_add_to_control(ui, (UiText){.style = choice->small ? UI_CAPTION : UI_BODY, .color = ink},
                         choice->labels[index]);
    ui_end(ui);
    return response.clicked;
}

bool ui_tabs(Ui *ui, UiChoice choice, int *chosen)
{
    UiBox box = {
        .name = choice.name,
        .width = choice.width,
        .gap = choice.small ? UI_SPACE_S : UI_SPACE_L,
        .justify = choice.small ? UI_ALIGN_SPREAD : UI_ALIGN_START,
        .wrap = !choice.bare,
    };
    UiNode *row = node_open_row(ui, UI_ROLE_BOX, box);
    row->paint = choice.bare ? NULL : paint_underline;
    row->margin_above = row->margin_below = choice.bare    ? 0
                                            : choice.small ? UI_SPACE_XS
                                                           : UI_SPACE_M;
    int clicked = -1;
    for (int i = 0; i < choice.count; i++)
        if (add_tab(ui, &choice, i, *chosen))
            clicked = i;
    ui_end(ui);
    return choose(chosen, clicked);
}

bool ui_segments(Ui *ui, UiChoice choice, int *chosen)
{
    ui_row_begin(
        ui, (UiBox){.name = choice.name, .width = choice.width, .gap = UI_SPACE_XS, .wrap = true});
    bool fits = choice.width.sizing == UI_SIZE_AUTO || choice.width.sizing == UI_SIZE_FIT;
    int clicked = -1;
    for (int i = 0; i < choice.count; i++) {
        UiButton button = {
            .label = choice.labels[i],
            .key = (uint64_t)i + 1,
            .selected = i == *chosen,
            .width = fits ? UI_FIT : UI_GROW,
            .disabled = reason_against(&choice, i),
            .tooltip = tooltip_of(&choice, i),
        };
        if (ui_button(ui, button))
            clicked = i;
    }
    ui_end(ui);
    return choose(chosen, clicked);
}

static bool add_option(Ui *ui, const UiChoice *choice, int index, int chosen)
{
    UiBox box = option_box(choice, index, chosen);
    box.height = UI_FIXED(OPTION_HEIGHT);
    box.padding = UI_PAD_XY(UI_SPACE_S, 0);
    box.surface.radius = UI_CORNER;
    UiNode *option = node_open_row(ui, UI_ROLE_OPTION, box);
    UiText words = {
        .style = UI_CONTROL,
        .tone = box.selected ? UI_GOLD : UI_PLAIN,
        .color = box.disabled ? UI_COLOR_DISABLED : 0,
    };
    words_add_to_control(ui, words, choice->labels[index]);
    ui_end(ui);
    if (box.selected && !node_shown(ui, option->id))
        ui_focus_last(ui);
    return node_response(ui, option).clicked;
}

/* Builds the menu of the open drop-down, and returns the option clicked, or -1. */
static int add_menu(Ui *ui, const UiChoice *choice, int chosen)
{
    const UiNode *shown = node_shown(ui, ui->open->id);
    UiBox box = {
        .name = "menu",
        .width = UI_FIT_BETWEEN(shown ? shown->rect.width : 0, UI_PANEL_WIDE),
        .height = UI_FIT_BETWEEN(0, TALLEST_MENU),
        .padding = UI_PAD(UI_SPACE_XS),
        .scroll = true,
        .surface = UI_SURFACE_POPUP,
    };
    box.surface.border = UI_COLOR_EDGE;
    UiNode *menu = node_open_popup(ui, UI_ROLE_MENU, box, UI_LAYER_MENU, UI_PLACED_BELOW);
    menu->modal = true;
    int clicked = -1;
    for (int i = 0; i < choice->count; i++)
        if (add_option(ui, choice, i, chosen))
            clicked = i;
    ui_end(ui);
    if (clicked >= 0 || ui->now.dismissed == menu->id)
        ui->open_menu = 0;
    return clicked;
}

bool ui_drop_down(Ui *ui, UiChoice choice, int *chosen)
{
    UiBox box = {
        .name = choice.name,
        .width = size_or(choice.width, UI_FIT),
        .height = UI_FIXED(UI_CONTROL_HEIGHT),
        .padding = {.left = UI_SPACE_M, .right = UI_SPACE_S},
        .gap = UI_SPACE_XS,
        .justify = UI_ALIGN_SPREAD,
        .surface = UI_SURFACE_CONTROL,
        .clickable = true,
        .disabled =
            choice.count || choice.disabled ? choice.disabled : _("There is nothing to choose."),
    };
    UiNode *node = node_open_row(ui, UI_ROLE_DROP_DOWN, box);
    node->margin_above = node->margin_below = UI_SPACE_S;
    if (node_response(ui, node).clicked)
        ui->open_menu = node->id;
    else if (ui->open_menu == node->id && (box.disabled || !node_shown(ui, node->id)))
        ui->open_menu = 0;

    const char *label = choice.placeholder ? choice.placeholder : "";
    if (*chosen >= 0 && *chosen < choice.count)
        label = choice.labels[*chosen];
    Color ink = box.disabled ? UI_COLOR_DISABLED : UI_COLOR_TEXT;
    node->label = words_add(ui, (UiText){.style = UI_CONTROL, .color = ink}, label)->label;
    ui_icon(ui, UI_ICON_DOWN, ink);
    int clicked = ui->open_menu == node->id ? add_menu(ui, &choice, *chosen) : -1;
    ui_end(ui);
    return choose(chosen, clicked);
}

static void add_check_mark(Ui *ui, bool checked, bool disabled, bool hovered)
{
    UiBox box = {
        .width = UI_FIXED(CHECK_SIZE),
        .height = UI_FIXED(CHECK_SIZE),
        .justify = UI_ALIGN_CENTER,
        .surface = UI_SURFACE_CONTROL,
    };
    if (checked)
        box.surface.fill = box.surface.border = disabled ? UI_COLOR_DISABLED : UI_COLOR_GOLD;
    else if (hovered && !disabled)
        box.surface.border = UI_COLOR_QUIET;
    ui_row_begin(ui, box);
    if (checked)
        ui_icon(ui, UI_ICON_CHECK, UI_COLOR_ON_GOLD);
    ui_end(ui);
}

bool ui_checkbox(Ui *ui, UiCheckbox checkbox, bool *checked)
{
    assert(checkbox.name && "a checkbox is known by its name, not by its label");
    UiBox box = {
        .name = checkbox.name,
        .label = checkbox.label,
        .width = UI_FIT,
        .padding = UI_PAD_XY(0, 2),
        .gap = UI_SPACE_S,
        .clickable = true,
        .disabled = checkbox.disabled,
        .tooltip = checkbox.tooltip,
    };
    UiNode *node = node_open_row(ui, UI_ROLE_CHECKBOX, box);
    UiResponse response = node_response(ui, node);
    *checked ^= response.clicked;
    node->box.selected = *checked;
    node->unlit = true;
    add_check_mark(ui, *checked, checkbox.disabled, response.hovered);
    UiText words = {.color = checkbox.disabled ? UI_COLOR_DISABLED : 0};
    node->label = words_add(ui, words, checkbox.label)->label;
    ui_end(ui);
    return response.clicked;
}
