#include "prose/figure.h"
#include "screens/menus/menus.h"

static bool menu_button(Ui *ui, UiButton button)
{
    button.large = true;
    button.width = UI_GROW;
    return ui_button(ui, button);
}

/* The first is the way in for one who has no game to go on with. */
static void build_scenarios(Ui *ui, Manifests scenarios, bool is_newcomer, Request *request)
{
    const int most = 3;
    for (int i = 0; i < MIN(scenarios.count, most); i++) {
        const Manifest *scenario = &scenarios.items[i];
        bool leads = is_newcomer && !i;
        if (menu_button(ui, (UiButton){scenario->name, scenario->key,
                                       .kind = leads ? UI_BUTTON_PRIMARY : UI_BUTTON_NORMAL,
                                       .tooltip = leads || !scenario->description[0]
                                                      ? NULL
                                                      : scenario->description,
                                       .hotkey = leads ? UI_KEY_ENTER : 0}))
            *request = (Request){REQUEST_BEGIN_SCENARIO, .text = scenario->folder};
        if (leads)
            ui_text(ui,
                    (UiText){.style = UI_CAPTION,
                             .tone = UI_QUIET,
                             .align = UI_ALIGN_CENTER,
                             .wrap = true,
                             .width = UI_GROW},
                    "%s", scenario->description);
    }
}

void screen_title(Ui *ui, Manifests scenarios, const SaveCard *latest, bool has_saves,
                  Request *request)
{
    ui_column_begin(ui,
                    (UiBox){"title", .width = UI_GROW, .height = UI_GROW,
                            .padding = UI_PAD_XY(UI_COLUMN_WIDE, UI_SPACE_XL), .gap = UI_SPACE_XL,
                            .justify = UI_ALIGN_CENTER, .align = UI_ALIGN_START});
    ui_column_begin(ui, (UiBox){.width = UI_FIXED(UI_PANEL_MEDIUM), .gap = UI_SPACE_S});
    ui_label(ui, UI_BANNER, UI_GOLD, VERBATIM("Fealty"));
    /* In a low window, the menu needs the room. */
    if (ui_window(ui).height >= UI_PANEL_BROAD)
        ui_paragraph(ui, UI_NAME, UI_PLAIN, "%s",
                     _("You can act only through people, and whoever you use grows strong enough "
                       "to threaten you."));
    ui_end(ui);

    ui_panel_begin(ui, (UiBox){"menu", .width = UI_FIXED(UI_PANEL_MEDIUM), .gap = UI_SPACE_S});
    if (latest) {
        if (menu_button(ui, (UiButton){_("Continue"), "continue", .kind = UI_BUTTON_PRIMARY,
                                       .hotkey = UI_KEY_ENTER}))
            *request = (Request){REQUEST_LOAD, .text = latest->path};
        ui_text(ui, (UiText){.style = UI_CAPTION, .tone = UI_QUIET, .align = UI_ALIGN_CENTER}, "%s",
                latest->detail);
    }
    build_scenarios(ui, scenarios, !latest, request);
    bool leads = !latest && !scenarios.count;
    if (menu_button(ui, (UiButton){_("New game"), "new",
                                   .kind = leads ? UI_BUTTON_PRIMARY : UI_BUTTON_NORMAL,
                                   .hotkey = leads ? UI_KEY_ENTER : 0}))
        request->kind = REQUEST_OPEN_SETUP;
    if (menu_button(ui, (UiButton){_("Load game"), "load",
                                   .disabled = has_saves ? NULL : _("There are no saves yet")}))
        request->kind = REQUEST_OPEN_SAVES;
    if (menu_button(ui,
                    (UiButton){_("Atlas"), "atlas", .tooltip = _("Fly anywhere in the galaxy")}))
        request->kind = REQUEST_OPEN_ATLAS;
    if (menu_button(ui, (UiButton){_("Settings"), "settings"}))
        request->kind = REQUEST_OPEN_SETTINGS;
    if (menu_button(ui, (UiButton){_("Quit"), "quit"}))
        request->kind = REQUEST_QUIT;
    ui_end(ui);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s",
             MESSAGE(ui_arena(ui), "Version {version}", {"version", FEALTY_VERSION}));
    ui_end(ui);
}

void screen_curtain(Ui *ui, int seat, const char *house, int month, const char *file,
                    Request *request)
{
    Arena *arena = ui_arena(ui);
    ui_column_begin(ui, (UiBox){"curtain", .width = UI_GROW, .height = UI_GROW,
                                .padding = UI_PAD(UI_SPACE_XL), .gap = UI_SPACE_L,
                                .justify = UI_ALIGN_CENTER, .align = UI_ALIGN_CENTER});
    ui_label(ui, UI_BODY, UI_QUIET, "%s",
             MESSAGE(arena, "{date} \u00B7 seat {seat}", {"date", figure_date(arena, month)},
                     with_number("seat", seat)));
    ui_label(ui, UI_BANNER, UI_PLAIN, "%s", MESSAGE(arena, "House {house}", {"house", house}));
    ui_label(ui, UI_BODY, UI_QUIET, "%s", _("Everyone else, look away."));
    if (ui_button(ui, (UiButton){_("Take the seat"), "take", .kind = UI_BUTTON_PRIMARY,
                                 .large = true, .hotkey = ' ', .tooltip = ui_key_name(arena, ' ')}))
        request->kind = REQUEST_CLOSE;

    /* One who has ended a turn can stop here, without seeing the next seat's. */
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    if (file &&
        shortcut_button(ui, SHORTCUT_SAVE,
                        (UiButton){MESSAGE(arena, "Save to {file}", {"file", file}), "write"}))
        request->kind = REQUEST_WRITE_FILE;
    if (ui_button(ui, (UiButton){_("Title screen"), "leave"}))
        request->kind = REQUEST_LEAVE_GAME;
    ui_end(ui);
    ui_end(ui);
}
