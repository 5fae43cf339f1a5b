#include "ui/drag.h"

#include "ui/core/words.h"

enum { SLOT_HEIGHT = 56 };

UiCargo ui_carried(const Ui *ui)
{
    return ui->carry.cargo;
}

UiResponse ui_drop_slot(Ui *ui, const char *name, int accepts, const char *format, ...)
{
    const char *words;
    FORMAT_INTO(words, ui, format);
    UiBox box = {
        .name = name,
        .width = UI_GROW,
        .height = UI_FIT_BETWEEN(SLOT_HEIGHT, 0),
        .justify = UI_ALIGN_CENTER,
        .surface = UI_SURFACE_CARD,
        .accepts = accepts,
    };
    box.surface.border = ui_fade(UI_COLOR_QUIET, 0.6F);
    box.surface.dashed = true;
    UiResponse response = ui_card_begin(ui, box);
    words_add(ui, (UiText){.tone = UI_QUIET, .align = UI_ALIGN_CENTER, .wrap = true}, words);
    ui_end(ui);
    return response;
}
