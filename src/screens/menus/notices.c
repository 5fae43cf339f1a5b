#include "screens/menus/notices.h"

#include "base/language/message.h"

void screen_remark(Ui *ui, const char *words)
{
    ui_row_begin(ui, (UiBox){"remark", .padding = UI_PAD_XY(UI_SPACE_L, UI_SPACE_S),
                             .anchor = UI_TOP, .floating = true,
                             .at = {ui_window(ui).width / 2, UI_BAR_HEIGHT + UI_SPACE_L},
                             .surface = UI_SURFACE_POPUP});
    ui_label(ui, UI_BODY, UI_PLAIN, "%s", words);
    ui_end(ui);
}

bool screen_notice(Ui *ui, const char *title, const char *message)
{
    ui_dialog_begin(ui, (UiDialog){"notice", title, UI_PANEL_BROAD});
    ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s", message);
    ui_actions_begin(ui);
    bool closed = ui_button(
        ui, (UiButton){_("Close"), "close", .kind = UI_BUTTON_PRIMARY, .hotkey = UI_KEY_ENTER});
    ui_end(ui);
    return ui_dialog_end(ui) || closed;
}

Reply screen_question(Ui *ui, const Question *question)
{
    Reply reply = REPLY_NONE;
    ui_dialog_begin(ui, (UiDialog){"question", question->title, UI_PANEL_BROAD});
    ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s", question->text);
    ui_actions_begin(ui);
    if (ui_button(ui, (UiButton){question->cancel, "cancel"}))
        reply = REPLY_CANCEL;
    if (question->no && ui_button(ui, (UiButton){question->no, "no"}))
        reply = REPLY_NO;
    if (ui_button(ui, (UiButton){question->yes, "yes",
                                 .kind = question->is_grave ? UI_BUTTON_NORMAL : UI_BUTTON_PRIMARY,
                                 .hotkey = question->is_grave ? 0 : UI_KEY_ENTER}))
        reply = REPLY_YES;
    ui_end(ui);
    return ui_dialog_end(ui) ? REPLY_CANCEL : reply;
}

bool screen_labour(Ui *ui, Labour labour)
{
    ui_dialog_begin(ui, (UiDialog){"labour", labour.heading});
    bool stopped = false;
    if (labour.stop)
        ui_meter(ui, labour.share, UI_GOLD);
    ui_row_begin(ui, (UiBox){.width = UI_GROW, .align = UI_ALIGN_CENTER});
    ui_text(ui, (UiText){"spent", UI_CAPTION, UI_QUIET, .width = UI_GROW}, "%s",
            MESSAGE(ui_arena(ui), "{seconds} s so far",
                    {"seconds", ui_decimal(ui, "%.1f", (double)labour.seconds)}));
    if (labour.stop)
        stopped =
            ui_button(ui, (UiButton){labour.stop, "stop", .hotkey = UI_KEY_ESCAPE,
                                     .disabled = labour.is_stopping ? _("It is stopping") : NULL});
    ui_end(ui);
    ui_dialog_end(ui);
    return stopped;
}
