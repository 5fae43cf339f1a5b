#include "screens/menus/house_choice.h"

void house_section(Ui *ui, HouseForm *form, const Content *content)
{
    ui_heading(ui, "Your House");
    ui_text_field(
        ui, (UiTextField){"house", form->name, sizeof form->name, content->founding.imperial_name});
    ui_row_begin(ui, (UiBox){"tradition", .gap = UI_SPACE_S, .wrap = true});
    EACH_DEF(TraditionId, id, content, DEF_TRADITION)
        if (ui_button(ui, (UiButton){tradition_get(content, id)->name, .key = (uint64_t)id.n,
                                     .selected = form->tradition == id.n - 1}))
            form->tradition = id.n - 1;
    ui_end(ui);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 tradition_get(content, (TraditionId){form->tradition + 1})->description);
}
