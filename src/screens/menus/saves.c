#include "screens/menus/menus.h"
#include "screens/menus/sheet.h"

void screen_saves(Ui *ui, SaveCards saves, Request *request)
{
    menu_page_begin(ui);
    menu_sheet_begin(ui, "saves", "Load game");
    EACH(save, saves) {
        UiResponse card = ui_card_begin(
            ui, (UiBox){save->title, (uint64_t)(save - saves.items), .clickable = true,
                        .disabled = save->damaged ? save->detail : NULL});
        ui_label(ui, UI_NAME, UI_PLAIN, "%s", save->title);
        ui_label(ui, UI_CAPTION, save->damaged ? UI_BAD : UI_QUIET, "%s",
                 save->damaged ? "Cannot be loaded. Point at it to see why." : save->detail);
        ui_end(ui);
        if (card.clicked)
            *request = (Request){REQUEST_LOAD, .text = save->path};
    }
    if (!saves.count)
        ui_paragraph(ui, UI_BODY, UI_QUIET,
                     "There are no saves yet. The game saves itself when a month ends.");
    menu_sheet_end(ui, (UiButton){0}, request);
    menu_page_end(ui);
}
