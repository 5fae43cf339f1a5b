#include "prose/diet/motion.h"
#include "rules/diet/motion.h"
#include "screens/diet/diet.h"
#include "screens/pages.h"
#include "screens/parts/cards.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"

const Debate *screen_debate(Screen *screen, MotionId id)
{
    Desk *desk = screen->desk;
    return digest_debate(&desk->digest.diet, desk_teller(desk, screen->teller.snapshot), id);
}

const Race *screen_race(Screen *screen)
{
    Desk *desk = screen->desk;
    return digest_race(&desk->digest.diet, desk_teller(desk, screen->teller.snapshot));
}

static bool is_among(Motions motions, int32_t n)
{
    while (motions.count && motions.items[motions.count - 1].n != n)
        motions.count--;
    return motions.count;
}

MotionId shown_motion(const Screen *screen)
{
    int32_t subject = desk_page(screen->desk).subject;
    Motions business = diet_business(screen->state), decided = diet_decisions(screen->state);
    if (subject == VOTE_FOR_THE_CROWN)
        return (MotionId){0};
    if (is_among(business, subject) || is_among(decided, subject))
        return (MotionId){subject};
    if (business.count)
        return business.items[0];
    bool has_just_sat = decided.count && motion_get(screen->state, decided.items[0])->month ==
                                             state_game(screen->state)->month;
    return has_just_sat ? decided.items[0] : (MotionId){0};
}

static void build_motion(Screen *screen, MotionId id, bool is_shown)
{
    Ui *ui = screen->ui;
    Teller teller = screen->teller;
    const Motion *motion = motion_get(screen->state, id);
    const char *title = motion_title(teller, motion);
    UiSurface surface = UI_SURFACE_CARD;
    surface.border = is_shown ? UI_COLOR_GOLD : surface.border;
    if (ui_card_begin(ui, (UiBox){"motion", (uint64_t)id.n, .label = title,
                                  .padding = UI_PAD_XY(UI_SPACE_M, UI_SPACE_S),
                                  .gap = UI_SPACE_HAIR, .surface = surface, .clickable = !is_shown})
            .clicked)
        desk_open(screen->desk, (Page){PAGE_DIET, id.n});
    ui_paragraph(ui, UI_STRONG, is_shown ? UI_GOLD : UI_PLAIN, "%s", title);
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s \u00B7 %s",
                 markup_phrase(screen, motion_mover_phrase(teller, motion)),
                 count_text(teller, motion, screen_debate(screen, id)->chamber.count));
    if (is_shown) {
        Consequences stakes = motion_stakes(teller, motion);
        phrase_line(screen, UI_CAPTION, UI_PLAIN, motion_purpose(teller, motion), (EventId){0});
        ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s",
                     markup_consequences(screen, motion_consequences(teller, motion)));
        if (stakes.count)
            ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s",
                         MARKUP(screen, "Your House: {stakes}",
                                with_markup("stakes", markup_consequences(screen, stakes))));
    }
    if (is_shown && motion->status == MOTION_TABLED)
        forecast_button(screen, UI_BUTTON_LINK,
                        ORDER(screen->viewer, vote, .vote = VOTE_AYE, .motion = id));
    ui_end(ui);
}

static void build_business(Screen *screen, MotionId shown)
{
    Ui *ui = screen->ui;
    Motions business = diet_business(screen->state), decided = diet_decisions(screen->state);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD, .wrap = true});
    ui_label(ui, UI_HEADING, UI_PLAIN, "%s", _("Order of business"));
    if (ui_button(ui,
                  (UiButton){_("Put a motion"), "put",
                             .tooltip = _("Every law and charge that could be moved, and how the "
                                          "count would stand")}))
        desk_ask(screen->desk, DIALOG_MOTION, 0);
    ui_end(ui);
    EACH(id, business)
        build_motion(screen, *id, SAME(*id, shown));
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (order_moves(intent))
            intent_card(screen, intent);
    if (!business.count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("Nothing has been moved for the next sitting."));
    if (decided.count && (!business.count || is_among(decided, shown.n))) {
        ui_heading(ui, "%s", _("The last sitting"));
        EACH(id, decided)
            build_motion(screen, *id, SAME(*id, shown));
    }
}

static void build_floor(Screen *screen, MotionId shown)
{
    Ui *ui = screen->ui;
    int month =
        shown.n ? motion_get(screen->state, shown)->month : diet_next_sitting(screen->state);
    ui_column_begin(ui,
                    (UiBox){"floor", .width = UI_SHARE(1), .height = UI_GROW, .gap = UI_SPACE_M});
    ui_row_begin(
        ui, (UiBox){.gap = UI_SPACE_M, .justify = UI_ALIGN_CENTER, .align = UI_ALIGN_BASELINE});
    ui_text(ui, (UiText){"name", UI_TITLE}, "%s",
            shown.n ? sitting_title(screen->arena, month) : _("The crown"));
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s",
             shown.n ? sitting_outlook(screen->teller, month) : _("if it were decided today"));
    ui_end(ui);
    if (shown.n)
        debate_chamber(screen, shown);
    else
        race_chamber(screen);
    ui_panel_begin(ui, (UiBox){"lobby"});
    if (shown.n)
        debate_lobby(screen, shown);
    else
        race_lobby(screen);
    ui_end(ui);
    ui_end(ui);
}

void page_diet(Screen *screen)
{
    Ui *ui = screen->ui;
    MotionId shown = shown_motion(screen);
    UiSize width = UI_FIXED(UI_PANEL_MEDIUM);
    ui_panel_begin(ui, (UiBox){"business", .width = width});
    build_business(screen, shown);
    if (shown.n)
        debate_sides(screen, shown);
    else
        race_course(screen);
    ui_end(ui);

    build_floor(screen, shown);

    ui_panel_begin(ui, (UiBox){"race", .width = width});
    race_standings(screen);
    laws_in_force(screen);
    ui_end(ui);
}
