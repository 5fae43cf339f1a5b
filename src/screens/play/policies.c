#include "screens/play/policies.h"

#include "prose/realm/policy.h"
#include "rules/realm/attention.h"
#include "rules/realm/policy.h"
#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"

static void build_link(Screen *screen, const char *label)
{
    if (ui_button(screen->ui,
                  (UiButton){label, "policies", .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        desk_ask(screen->desk, DIALOG_POLICIES, 0);
}

void stop_card(Screen *screen)
{
    if (!screen->desk->waited || screen->inspection)
        return;
    UiSurface surface = UI_SURFACE_CARD;
    surface.border = ui_fade(UI_COLOR_GOLD, 0.6F);
    ui_card_begin(screen->ui, (UiBox){"stop", .surface = surface});
    phrase_line(screen, UI_BODY, UI_PLAIN, stop_phrase(screen->teller, screen->desk->waited),
                (EventId){0});
    build_link(screen, _("Choose what stops Advance"));
    ui_end(screen->ui);
}

void policies_link(Screen *screen)
{
    int kept = 0;
    EACH_CHOICE(Policy, policy)
        kept += house_keeps_policy(screen->state, screen->viewer, policy);
    build_link(screen, kept
                           ? MESSAGE(screen->arena,
                                     PLURAL("{count} standing policy", "{count} standing policies"),
                                     with_count(kept))
                           : _("Set standing policies"));
}

/* `ordered` is what has been ordered for it this month, which a second click undoes. */
static void build_switch(Screen *screen, UiCheckbox checkbox, const char *meaning, bool is_on,
                         Order reversal, const Order *ordered)
{
    Ui *ui = screen->ui;
    checkbox.disabled = screen->inspection ? ONLY_LOOKING : NULL;
    ui_column_begin(ui, (UiBox){0});
    if (ui_checkbox(ui, checkbox, &is_on))
        *screen->request = (Request){ordered ? REQUEST_UNDO : REQUEST_ORDER, reversal,
                                     .number = intent_number(screen, ordered)};
    ui_column_begin(ui, (UiBox){.padding = {UI_SPACE_XL}});
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", meaning);
    ui_end(ui);
    ui_end(ui);
}

bool policies_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    HouseId viewer = screen->viewer;
    ui_dialog_begin(
        ui, (UiDialog){"policies", _("While the months pass"), UI_PANEL_PAGE + UI_COLUMN_WIDE});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_XL, .align = UI_ALIGN_START});
    ui_column_begin(ui, (UiBox){"keep", .width = UI_SHARE(1), .gap = UI_SPACE_XS});
    ui_heading(ui, "%s", _("Standing policies"));
    EACH_CHOICE(Policy, policy) {
        bool is_kept = house_keeps_policy(screen->state, viewer, policy);
        build_switch(screen, (UiCheckbox){policy_name(policy), CHOICE_KEY_OF(Policy, policy)},
                     policy_meaning(policy), is_kept, policy_order(viewer, policy, !is_kept),
                     policy_ordered(screen->state, viewer, policy));
    }
    ui_space(ui, UI_SPACE_XS);
    ui_paragraph(ui, UI_CAPTION, UI_PLAIN, "%s", policies_text(screen->teller));
    ui_end(ui);
    ui_column_begin(ui, (UiBox){"stops", .width = UI_SHARE(1), .gap = UI_SPACE_XS});
    ui_heading(ui, "%s", _("Advance stops for"));
    EACH_CHOICE(Stop, stop) {
        bool stops = house_stops_for(screen->state, viewer, stop);
        build_switch(screen, (UiCheckbox){stop_name(stop), CHOICE_KEY_OF(Stop, stop)},
                     stop_meaning(stop), stops, stop_order(viewer, stop, !stops),
                     stop_ordered(screen->state, viewer, stop));
    }
    ui_end(ui);
    ui_end(ui);
    return close_button(ui, _("Close"));
}
