#include "screens/menus/menus.h"
#include "screens/menus/sheet.h"

static void build_thumbnail(Ui *ui, const SaveCard *save)
{
    const float aspect = 16.0F / 9;
    ui_row_begin(ui, (UiBox){"thumbnail", .width = UI_FIXED(UI_PICTURE_PORTRAIT * aspect),
                             .height = UI_FIXED(UI_PICTURE_PORTRAIT), .justify = UI_ALIGN_CENTER,
                             .surface = {.border = UI_COLOR_LINE}});
    if (save->thumbnail.pixels)
        ui_collage(ui, (UiCollage){{{.bitmap = save->thumbnail}}, aspect}, UI_PICTURE_PORTRAIT);
    else
        ui_label(ui, UI_CAPTION, UI_QUIET, "No picture");
    ui_end(ui);
}

static void build_card(Ui *ui, const SaveCard *save, int place, bool in_play, Request *request)
{
    const char *fault = save->damaged ? save->detail : NULL;
    ui_row_begin(ui, (UiBox){.key = (uint64_t)place, .gap = UI_SPACE_S});
    UiBox card = {save->title,       (uint64_t)place,
                  .width = UI_GROW,  .padding = UI_PAD(UI_SPACE_S),
                  .gap = UI_SPACE_M, .surface = UI_SURFACE_CARD,
                  .clickable = true, .disabled = fault};
    if (ui_row_begin(ui, card).clicked)
        *request = (Request){REQUEST_LOAD, .text = save->path};
    build_thumbnail(ui, save);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s", save->title);
    ui_label(ui, UI_BODY, fault ? UI_BAD : UI_PLAIN, "%s",
             fault ? "Cannot be loaded. Point at it to see why." : save->detail);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s", save->written);
    ui_end(ui);
    ui_end(ui);
    if (ui_button(
            ui, (UiButton){"Inspect", ui_format(ui, "Inspect %s", save->title), (uint64_t)place,
                           .disabled = fault,
                           .tooltip = "Looks through this game and its past, and changes nothing"}))
        *request = (Request){REQUEST_INSPECT, .text = save->path};
    if (in_play &&
        ui_button(ui,
                  (UiButton){"Compare", ui_format(ui, "Compare %s", save->title), (uint64_t)place,
                             .disabled = fault,
                             .tooltip = "Sets its history beside that of the game in progress"}))
        *request = (Request){REQUEST_COMPARE, .text = save->path};
    ui_end(ui);
}

void screen_saves(Ui *ui, SaveCards saves, bool in_play, Request *request)
{
    menu_page_begin(ui);
    menu_sheet_begin(ui, "saves", "Load game", UI_PANEL_PAGE);
    EACH(save, saves)
        build_card(ui, save, (int)(save - saves.items), in_play, request);
    if (!saves.count)
        ui_paragraph(ui, UI_BODY, UI_QUIET,
                     "There are no saves yet. The game saves itself when a month ends.");
    menu_sheet_end(ui, (UiButton){0}, request);
    menu_page_end(ui);
}
