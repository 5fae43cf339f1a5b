#include "screens/menus/saves.h"

#include "screens/menus/sheet.h"

static void build_thumbnail(Ui *ui, const SaveCard *card)
{
    const float aspect = 16.0F / 9;
    ui_row_begin(ui, (UiBox){"thumbnail", .width = UI_FIXED(UI_PICTURE_PORTRAIT * aspect),
                             .height = UI_FIXED(UI_PICTURE_PORTRAIT), .justify = UI_ALIGN_CENTER,
                             .surface = {.border = UI_COLOR_LINE}});
    if (card->thumbnail.pixels)
        ui_collage(ui, (UiCollage){{{.bitmap = card->thumbnail}}, aspect}, UI_PICTURE_PORTRAIT);
    else
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s", _("No picture"));
    ui_end(ui);
}

/* True when it is clicked. */
static bool build_card(Ui *ui, const SaveCard *card, int place, bool selected)
{
    UiBox box = {"card",
                 (uint64_t)place,
                 .label = card->title,
                 .width = UI_GROW,
                 .padding = UI_PAD(UI_SPACE_S),
                 .gap = UI_SPACE_M,
                 .surface = UI_SURFACE_CARD,
                 .clickable = true,
                 .selected = selected,
                 .disabled = card->unloadable};
    box.surface.border = selected ? UI_COLOR_GOLD : box.surface.border;
    bool clicked = ui_row_begin(ui, box).clicked;
    build_thumbnail(ui, card);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_NAME, card->unloadable ? UI_QUIET : UI_PLAIN, "%s", card->title);
    ui_label(ui, UI_BODY, card->is_damaged ? UI_BAD : UI_PLAIN, "%s", card->detail);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s", card->note);
    ui_end(ui);
    ui_end(ui);
    return clicked;
}

static void build_save(Ui *ui, const SaveCard *save, int place, bool in_play, Request *request)
{
    RequestKind asked = REQUEST_NONE;
    ui_row_begin(ui, (UiBox){"save", (uint64_t)place, .label = save->title, .gap = UI_SPACE_S});
    if (build_card(ui, save, place, false))
        asked = REQUEST_LOAD;
    ui_column_begin(ui, (UiBox){.gap = UI_SPACE_XS});
    if (ui_button(ui, (UiButton){_("Inspect"), "inspect", .disabled = save->unloadable,
                                 .tooltip = _(
                                     "Looks through this game and its past, and changes nothing")}))
        asked = REQUEST_INSPECT;
    if (in_play &&
        ui_button(ui,
                  (UiButton){_("Compare"), "compare", .disabled = save->unloadable,
                             .tooltip = _("Sets its history beside that of the game in progress")}))
        asked = REQUEST_COMPARE;
    ui_end(ui);
    if (ui_button(ui, (UiButton){.name = "delete",
                                 .kind = UI_BUTTON_BARE,
                                 .icon = UI_ICON_CROSS,
                                 .disabled = save->undeletable,
                                 .tooltip = _("Deletes this save")}))
        asked = REQUEST_DELETE_SAVE;
    ui_end(ui);
    if (asked)
        *request = (Request){asked, .text = save->path};
}

static void build_campaign(Ui *ui, const SaveMenu *menu, bool in_play, Request *request)
{
    const SaveCard *campaign = &menu->campaigns.items[menu->chosen];
    ui_panel_begin(ui,
                   (UiBox){"saves", .width = UI_GROW_BETWEEN(0, UI_PANEL_PAGE), .height = UI_GROW,
                           .padding = UI_PAD(UI_SPACE_XL), .gap = UI_SPACE_M});
    ui_column_begin(ui, (UiBox){0});
    ui_label(ui, UI_TITLE, UI_PLAIN, "%s", campaign->title);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", menu->caption);
    ui_end(ui);
    ui_scroll_begin(ui,
                    (UiBox){"list", (uint64_t)menu->chosen, .height = UI_GROW, .gap = UI_SPACE_XS});
    EACH(save, menu->saves)
        build_save(ui, save, (int)(save - menu->saves.items), in_play, request);
    ui_end(ui);
    ui_actions_begin(ui);
    if (ui_button(ui, (UiButton){_("Delete campaign"), "delete_campaign",
                                 .disabled = campaign->undeletable}))
        *request = (Request){REQUEST_DELETE_CAMPAIGN, .text = campaign->path};
    ui_end(ui);
    ui_end(ui);
}

void screen_saves(Ui *ui, const SaveMenu *menu, bool in_play, Request *request)
{
    menu_page_begin(ui);
    menu_sheet_begin(ui, "campaigns", _("Load game"), UI_PANEL_WIDE);
    for (int i = 0; i < menu->campaigns.count; i++)
        if (build_card(ui, &menu->campaigns.items[i], i, i == menu->chosen))
            *request = (Request){REQUEST_CHOOSE_CAMPAIGN, .text = menu->campaigns.items[i].path};
    if (!menu->campaigns.count)
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s",
                     _("There are no saves yet. A campaign saves itself when a turn ends."));
    menu_sheet_end(ui, (UiButton){0}, request);
    if (menu->campaigns.count)
        build_campaign(ui, menu, in_play, request);
    menu_page_end(ui);
}
