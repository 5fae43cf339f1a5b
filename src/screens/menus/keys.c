#include "screens/menus/settings.h"
#include "ui/ui.h"

#include <string.h>

static void build_shortcut(Ui *ui, const Keymap *keymap, Shortcut shortcut, Rebinding *rebinding)
{
    ShortcutInfo info = shortcut_info(shortcut);
    const char *usual = ui_key_name(ui_arena(ui), info.usual_key);
    bool changed = keymap->keys[shortcut] != info.usual_key;
    if (info.heading)
        ui_heading(ui, "%s", info.heading);
    ui_row_begin(ui, (UiBox){.height = UI_FIXED(UI_ROW_HEIGHT), .gap = UI_SPACE_M});
    ui_text(ui, (UiText){.tone = UI_QUIET, .width = UI_GROW}, "%s", info.label);
    if (changed)
        ui_label(ui, UI_CAPTION, UI_GOLD, "%s", MESSAGE(ui_arena(ui), "was {key}", {"key", usual}));
    if (ui_button(ui, (UiButton){ui_key_name(ui_arena(ui), keymap->keys[shortcut]),
                                 CHOICE_KEY_OF(Shortcut, shortcut),
                                 .width = UI_FIT_BETWEEN(UI_COLUMN_WIDE, 0)}))
        *rebinding = (Rebinding){true, shortcut};
    ui_end(ui);
}

static void await_key(Ui *ui, Keymap *keymap, Rebinding *rebinding)
{
    Shortcut shortcut = rebinding->shortcut;
    ui_dialog_begin(ui, (UiDialog){"rebind", shortcut_info(shortcut).label});
    int key = ui_dialog_key(ui);
    bool bound = key && keymap_allows(keymap, shortcut, key, &rebinding->refusal);
    if (bound)
        keymap->keys[shortcut] = key;
    ui_paragraph(
        ui, UI_BODY, UI_PLAIN, "%s",
        MESSAGE(ui_arena(ui),
                "Press the new key, with Ctrl, Alt or Shift if you like. Escape keeps {key}.",
                {"key", ui_key_name(ui_arena(ui), keymap->keys[shortcut])}));
    if (rebinding->refusal.message[0])
        ui_text(ui, (UiText){"refusal", .tone = UI_BAD, .wrap = true}, "%s",
                MESSAGE(ui_arena(ui), "{refusal}. Try another.",
                        {"refusal", rebinding->refusal.message}));
    ui_actions_begin(ui);
    bool cancelled = ui_button(ui, (UiButton){_("Cancel"), "cancel"});
    ui_end(ui);
    rebinding->waiting = !ui_dialog_end(ui) && !cancelled && !bound;
}

void keys_panel(Ui *ui, Keymap *keymap, Rebinding *rebinding)
{
    Keymap usual = keymap_usual();
    bool is_usual = memcmp(keymap, &usual, sizeof usual) == 0;
    ui_panel_begin(ui, (UiBox){"keys", .width = UI_FIXED(UI_PANEL_WIDE), .height = UI_GROW,
                               .padding = UI_PAD(UI_SPACE_XL), .gap = UI_SPACE_M});
    ui_label(ui, UI_TITLE, UI_PLAIN, "%s", C_("keyboard", "Keys"));
    ui_scroll_begin(ui, (UiBox){"list", .height = UI_GROW});
    EACH_CHOICE(Shortcut, shortcut)
        build_shortcut(ui, keymap, shortcut, rebinding);
    ui_end(ui);
    ui_row_begin(ui, (UiBox){.padding = {.top = UI_SPACE_M}, .justify = UI_ALIGN_SPREAD});
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s", _("Click a key to change it."));
    if (ui_button(ui, (UiButton){_("Reset keys"), "reset",
                                 .disabled = is_usual ? _("These are the usual keys") : NULL}))
        *keymap = usual;
    ui_end(ui);
    ui_end(ui);
    if (rebinding->waiting)
        await_key(ui, keymap, rebinding);
}
