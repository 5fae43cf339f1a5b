#include "screens/play/dialogs.h"

#include "base/unicode.h"
#include "prose/court/character.h"
#include "prose/orders/order.h"
#include "screens/court/dialogs.h"
#include "screens/diet/diet.h"
#include "screens/parts/heading.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/orders.h"
#include "screens/parts/roster.h"
#include "screens/parts/words.h"
#include "screens/play/forecast.h"
#include "screens/play/help.h"
#include "screens/play/jump.h"
#include "screens/play/policies.h"
#include "screens/play/seats.h"
#include "screens/realm/advice.h"
#include "screens/realm/aims.h"
#include "screens/worlds/planet/audience.h"

#include <stdio.h>

static void open_save(Screen *screen)
{
    Desk *desk = screen->desk;
    snprintf(desk->save_title, sizeof desk->save_title, "%s, %s",
             house_get(screen->state, screen->viewer)->name.text,
             figure_date(screen->arena, state_game(screen->state)->month));
    desk->dialog = DIALOG_SAVE;
}

/* Each of these builds a dialog up to its end, and returns whether it is done with. */

static bool build_entry(Ui *ui, const char *label, const char *name)
{
    return ui_button(ui, (UiButton){label, name, .width = UI_GROW});
}

static bool build_menu(Screen *screen)
{
    static const struct {
        const char *label, *name;
        RequestKind request;
        bool in_inspector;
    } entries[] = {{N_("Load game"), "load", REQUEST_OPEN_SAVES},
                   {N_("Look back"), "inspect", REQUEST_INSPECT},
                   {N_("Settings"), "settings", REQUEST_OPEN_SETTINGS, true},
                   {N_("Title screen"), "leave", REQUEST_LEAVE_GAME, true},
                   {N_("Quit"), "quit", REQUEST_QUIT, true}};
    Ui *ui = screen->ui;
    bool playing = !screen->inspection;
    ui_dialog_begin(ui, (UiDialog){"menu", VERBATIM("Fealty"), UI_PANEL_MEDIUM});
    bool done = ui_button(
        ui, (UiButton){_("Resume"), "resume", .kind = UI_BUTTON_PRIMARY, .width = UI_GROW});
    if (playing && seats_are_at_issue(screen) && build_entry(ui, _("Seats"), "seats"))
        desk_ask(screen->desk, DIALOG_SEATS, 0);
    if (playing && build_entry(ui, _("Save game"), "save"))
        open_save(screen);
    for (int i = 0; i < COUNT_OF(entries); i++)
        if ((playing || entries[i].in_inspector) &&
            build_entry(ui, _(entries[i].label), entries[i].name)) {
            screen->request->kind = entries[i].request;
            done = true;
        }
    if (ui_button(ui, (UiButton){shortcut_hint(ui, SHORTCUT_HELP, _("How to play")), "help",
                                 .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        screen->desk->dialog = DIALOG_HELP;
    if (ui_button(ui, (UiButton){shortcut_hint(ui, SHORTCUT_ENCYCLOPEDIA, _("Encyclopedia")),
                                 "encyclopedia", .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        desk_open(screen->desk, (Page){PAGE_ENCYCLOPEDIA});
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 playing ? _("This campaign saves itself after each turn, and when you leave.")
                         : _("Inspecting a game never changes it."));
    return done;
}

static bool build_file_offer(Screen *screen)
{
    Ui *ui = screen->ui;
    bool chosen = ui_button(
        ui, (UiButton){MESSAGE(screen->arena, "Save to {file}", {"file", screen->file}), "write",
                       .kind = UI_BUTTON_PRIMARY, .width = UI_GROW, .hotkey = UI_KEY_ENTER});
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 _("That is the file that this game was opened from."));
    ui_heading(ui, "%s", _("Or under a title"));
    if (chosen)
        screen->request->kind = REQUEST_WRITE_FILE;
    return chosen;
}

static bool build_save(Screen *screen)
{
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    ui_dialog_begin(ui, (UiDialog){"save", _("Save game")});
    bool written = screen->file && build_file_offer(screen);
    UiEdit edit = ui_text_field(ui, (UiTextField){"name", desk->save_title, sizeof desk->save_title,
                                                  _("A title"), .autofocus = !screen->file});
    const char *title = unicode_tidy(screen->arena, desk->save_title);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 _("It replaces any save of this campaign that has the same title."));
    ui_actions_begin(ui);
    bool cancelled = ui_button(ui, (UiButton){_("Cancel"), "cancel"});
    bool saved =
        ui_button(ui, (UiButton){C_("verb", "Save"), "confirm",
                                 .kind = screen->file ? UI_BUTTON_NORMAL : UI_BUTTON_PRIMARY,
                                 .disabled = title[0] ? NULL : _("Give it a title")}) ||
        (edit.submitted && title[0]);
    ui_end(ui);
    if (saved)
        *screen->request = (Request){REQUEST_SAVE, .text = title};
    return written || saved || cancelled;
}

static bool build_why(Screen *screen)
{
    Ui *ui = screen->ui;
    Events chain = event_chain(screen->teller,
                               event_find(screen->state, (EventId){screen->desk->dialog_subject}));
    ui_dialog_begin(ui, (UiDialog){"why", _("Why?"), UI_PANEL_BROAD});
    for (int i = 0; i < chain.count; i++) {
        const Event *event = chain.items[i];
        ui_card_begin(ui, (UiBox){"step", (uint64_t)i});
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s",
                 MESSAGE(screen->arena, i ? N_("Because, in {date}") : N_("In {date}"),
                         {"date", figure_date(screen->arena, event->month)}));
        ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s",
                     markup_phrase(screen, event_phrase(screen->teller, event)));
        ui_end(ui);
    }
    if (chain.count && !IS_KNOWN(chain.items[chain.count - 1]->cause.n))
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", _("What lay behind that is hidden from you."));
    return close_button(ui, _("Close"));
}

static bool build_appoint(Screen *screen)
{
    Ui *ui = screen->ui;
    Order order = ORDER(screen->viewer, appoint, .planet = {screen->desk->dialog_subject});
    ui_dialog_begin(ui,
                    (UiDialog){"appoint",
                               MESSAGE(screen->arena, "A viceroy for {planet}",
                                       with_planet(screen->teller, "planet", order.appoint.planet)),
                               UI_PANEL_PAGE});
    ui_paragraph(ui, UI_BODY, UI_QUIET, "%s",
                 MESSAGE(screen->arena,
                         "Choosing someone costs {price}. A vassal House is pleased by an office, "
                         "and slighted when it loses one.",
                         {"price", price_text(screen->arena, order_price(screen->state, &order))}));
    CharacterId incumbent = planet_get(screen->state, order.appoint.planet)->viceroy;
    if (incumbent.n) {
        const int32_t *skill = character_get(screen->state, incumbent)->skill;
        ui_card_begin(ui, (UiBox){"incumbent"});
        heraldry_heading(
            screen, character_get(screen->state, incumbent)->house,
            character_style(screen->arena, screen->state, incumbent),
            MESSAGE(screen->arena,
                    "In office \u00B7 {sketch} \u00B7 skill {skill} \u00B7 charm {charm}",
                    {"sketch", character_sketch(screen->arena, screen->state, incumbent)},
                    with_number("skill", skill[SKILL_ADMINISTRATION]),
                    with_number("charm", skill[SKILL_CHARM])));
        ui_end(ui);
    }
    order.appoint.character = roster_table(screen, ROSTER_OFFICERS).clicked;
    bool chosen = order.appoint.character.n && !order_objection(screen, &order);
    if (chosen)
        *screen->request = (Request){REQUEST_ORDER, order};
    return close_button(ui, _("Cancel")) || chosen;
}

void play_dialog(Screen *screen)
{
    static bool (*const builders[])(Screen * screen) = {
        [DIALOG_MENU] = build_menu,         [DIALOG_SAVE] = build_save,
        [DIALOG_JUMP] = jump_dialog,        [DIALOG_WHY] = build_why,
        [DIALOG_APPOINT] = build_appoint,   [DIALOG_AUDIENCE] = audience_dialog,
        [DIALOG_MATTER] = matter_dialog,    [DIALOG_ENTRUST] = entrust_dialog,
        [DIALOG_ATTACK] = attack_dialog,    [DIALOG_HELP] = help_dialog,
        [DIALOG_SEATS] = seats_dialog,      [DIALOG_FORECAST] = forecast_dialog,
        [DIALOG_MOTION] = motion_dialog,    [DIALOG_VOTER] = voter_dialog,
        [DIALOG_AIMS] = aims_dialog,        [DIALOG_ADVICE] = advice_dialog,
        [DIALOG_POLICIES] = policies_dialog};
    Desk *desk = screen->desk;
    if (!screen->inspection && shortcut_pressed(screen->ui, SHORTCUT_SAVE))
        open_save(screen);
    if (shortcut_pressed(screen->ui, SHORTCUT_HELP))
        desk->dialog = DIALOG_HELP;
    if (!desk->dialog)
        return;
    bool done = builders[desk->dialog](screen);
    if (ui_dialog_end(screen->ui) || done)
        desk->dialog = desk->dialog == DIALOG_FORECAST ? desk->forecast_over : DIALOG_NONE;
}
