#include "screens/play/seats.h"

#include "prose/court/character.h"
#include "prose/realm/reign.h"
#include "rules/realm/ending.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/orders.h"

static bool may_begin_again(const Screen *screen)
{
    const House *house = house_get(screen->state, screen->viewer);
    return ending_result(house->ending) == RESULT_LOST && !house->adopted;
}

bool seats_are_at_issue(const Screen *screen)
{
    return state_game(screen->state)->seats > 1 || may_begin_again(screen);
}

static bool build_seat(Screen *screen, int seat)
{
    Ui *ui = screen->ui;
    HouseId id = state_seat_house(screen->state, seat);
    const House *house = house_get(screen->state, id);
    bool ordered = false, is_own = SAME(id, screen->viewer);
    ui_row_begin(ui, (UiBox){ui_format(ui, VERBATIM("seat %d"), seat), .gap = UI_SPACE_M,
                             .justify = UI_ALIGN_SPREAD});
    heraldry_heading(
        screen, id, MESSAGE(screen->arena, "House {house}", {"house", house->name.text}),
        ui_format(ui, "%s \u00B7 %s \u00B7 %s",
                  MESSAGE(screen->arena, "Seat {seat}", with_number("seat", seat)),
                  house->ending ? ending_title(house->ending) : house_rank_name(screen->state, id),
                  is_own        ? C_("who plays a seat", "you")
                  : house->away ? _("played by the AI")
                                : _("at the table")));
    if (is_own)
        ordered = order_button(
            screen,
            (UiButton){
                _("Leave to the AI"), "leave",
                .tooltip =
                    _("Your turn is skipped from next month, until another player recalls you.")},
            ORDER(id, leave, ));
    else if (house->away)
        ordered = order_button(screen,
                               (UiButton){C_("a player", "Recall"), "recall",
                                          .tooltip = _("Its player moves again from next month.")},
                               ORDER(screen->viewer, recall, .other = id));
    ui_end(ui);
    return ordered;
}

static bool build_succession(Screen *screen)
{
    const State *state = screen->state;
    int most = state_count(state, TABLE_HOUSE), count = 0;
    const char **labels = ARENA_NEW(screen->arena, const char *, most);
    HouseId *houses = ARENA_NEW(screen->arena, HouseId, most);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (!house_get(state, id)->seat && house_get(state, id)->capital.n) {
            houses[count] = id;
            labels[count++] =
                MESSAGE(screen->arena, PLURAL("{house}, {count} world", "{house}, {count} worlds"),
                        {"house", house_get(state, id)->name.text},
                        with_count(house_holdings(state, id).count));
        }
    if (!count)
        return false;
    int32_t *chosen = &screen->desk->dialog_subject;
    *chosen = CLAMP(*chosen, 0, count - 1);
    ui_heading(screen->ui, "%s", _("Begin again"));
    ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                 _("Your ending stands, but from next month you may head another House."));
    ui_row_begin(screen->ui, (UiBox){.gap = UI_SPACE_M});
    ui_drop_down(screen->ui, (UiChoice){"house", labels, count, .width = UI_GROW}, chosen);
    bool ordered = order_button(screen, (UiButton){_("Take this House"), "take"},
                                ORDER(screen->viewer, take, .other = houses[*chosen]));
    ui_end(screen->ui);
    return ordered;
}

bool seats_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    bool done = false;
    ui_dialog_begin(ui, (UiDialog){"seats", _("The table"), UI_PANEL_BROAD});
    for (int seat = 1; seat <= state_game(screen->state)->seats; seat++)
        done |= build_seat(screen, seat);
    if (may_begin_again(screen))
        done |= build_succession(screen);
    ui_actions_begin(ui);
    done |= ui_button(ui, (UiButton){_("Close"), "close"});
    ui_end(ui);
    return done;
}
