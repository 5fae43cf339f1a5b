#include "screens/realm/aims.h"

#include "prose/realm/aim.h"
#include "rules/realm/aim.h"
#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"

static AimSpan own_aims(const Screen *screen)
{
    return aim_between(screen->state, screen->viewer.n, screen->viewer.n);
}

/* Opens a card with what it is, and how far it has come. */
static void aim_begin(Screen *screen, const Aim *aim, UiStyle style)
{
    Ui *ui = screen->ui;
    ui_card_begin(ui, (UiBox){"aim", (uint64_t)aim->kind.n,
                              .label = aim_kind_of(screen->state, aim)->name, .hoverable = true});
    phrase_line(screen, style, UI_PLAIN, aim_title(screen->teller, aim, aim->kind), (EventId){0});
    if (aim->status == AIM_HELD)
        ui_meter(ui, (float)fixed_to_double(aim_share_done(screen->state, aim)), UI_GOLD);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 LABELS(screen->arena, aim_progress_text(screen->teller, aim),
                        aim_deadline_text(screen->teller, aim)));
}

static void build_terms(Screen *screen, const Aim *aim)
{
    ui_paragraph(screen->ui, UI_BODY, UI_QUIET, "%s", aim_kind_of(screen->state, aim)->description);
    ui_rich_text(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                 markup_consequences(screen, aim_consequences(screen->teller, aim)));
}

void aim_cards(Screen *screen)
{
    Ui *ui = screen->ui;
    int held = house_aim_count(screen->state, screen->viewer, AIM_HELD),
        offered = house_aim_count(screen->state, screen->viewer, AIM_OFFERED);
    if (!held && !offered)
        return;
    ui_heading(ui, "%s", _("Your aims"));
    EACH(aim, own_aims(screen)) {
        if (aim->status != AIM_HELD)
            continue;
        aim_begin(screen, aim, UI_BODY);
        ui_end(ui);
        if (ui_tooltip_begin(ui)) {
            build_terms(screen, aim);
            ui_tooltip_end(ui);
        }
    }
    bool has_room = offered && held < content_for(screen->state, screen->viewer)->aims.most;
    if (ui_button(
            ui, (UiButton){has_room ? MESSAGE(screen->arena,
                                              PLURAL("{count} is on offer", "Choose among {count}"),
                                              with_count(offered))
                                    : _("Review them"),
                           "aims", .kind = held ? UI_BUTTON_LINK : UI_BUTTON_NORMAL,
                           .icon = held ? UI_ICON_NONE : UI_ICON_FORWARD, .width = UI_FIT}))
        desk_ask(screen->desk, DIALOG_AIMS, 0);
}

static void build_list(Screen *screen, AimStatus status, const char *heading, const char *if_none)
{
    Ui *ui = screen->ui;
    ui_column_begin(
        ui, (UiBox){CHOICE_KEY_OF(AimStatus, status), .width = UI_SHARE(1), .gap = UI_SPACE_S});
    ui_heading(ui, "%s", heading);
    EACH(aim, own_aims(screen)) {
        if (aim->status != status)
            continue;
        Order order = status == AIM_HELD ? ORDER(screen->viewer, forsake, .aim = aim->kind)
                                         : ORDER(screen->viewer, adopt, .aim = aim->kind);
        aim_begin(screen, aim, UI_STRONG);
        ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M, .align = UI_ALIGN_END});
        ui_column_begin(ui, (UiBox){.width = UI_GROW, .gap = UI_SPACE_XS});
        build_terms(screen, aim);
        ui_end(ui);
        if (order_check(screen->state, &order).kind == REFUSAL_ALREADY_ORDERED)
            ui_label(ui, UI_CAPTION, UI_GOLD, "%s", _("Ordered"));
        else
            explained_order_button(
                screen, (UiButton){status == AIM_HELD ? _("Give up") : _("Adopt"), "order"}, order);
        ui_end(ui);
        ui_end(ui);
    }
    if (!house_aim_count(screen->state, screen->viewer, status))
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", if_none);
    ui_end(ui);
}

bool aims_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    ui_dialog_begin(ui, (UiDialog){"aims", _("Aims"), UI_PANEL_PAGE + UI_PANEL_NARROW});
    ui_paragraph(
        ui, UI_BODY, UI_QUIET, "%s",
        MESSAGE(
            screen->arena,
            PLURAL("You may hold {count}. It pays in standing, which draws votes in the Diet.",
                   "You may hold {count}. They pay in standing, which draws votes in the Diet."),
            with_count(content_for(screen->state, screen->viewer)->aims.most)));
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_XL, .align = UI_ALIGN_START});
    build_list(screen, AIM_OFFERED, _("On offer"), _("None now. They come as the world changes."));
    build_list(screen, AIM_HELD, C_("of aims", "Held"), _("None yet."));
    ui_end(ui);
    return close_button(ui, _("Close"));
}
