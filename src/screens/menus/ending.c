#include "rules/realm/ending.h"
#include "prose/highlights.h"
#include "prose/realm/reign.h"
#include "rules/realm/seat.h"
#include "screens/menus/menus.h"
#include "screens/parts/globe.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"
#include "screens/play/seats.h"
#include "screens/realm/fortunes.h"

enum { TURNING_POINTS = 10, SECRETS_SHOWN = 100 };

static void build_verdict(Screen *screen)
{
    static const struct {
        const char *words;
        UiTone tone;
    } verdicts[] = {[RESULT_ONGOING] = {N_("The game goes on"), UI_QUIET},
                    [RESULT_WON] = {N_("You have won"), UI_GOOD},
                    [RESULT_ENDURED] = {N_("Neither won nor lost"), UI_LINK},
                    [RESULT_LOST] = {N_("You have lost"), UI_BAD}};
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const House *house = house_get(screen->state, screen->viewer);
    Result result = ending_result(house->ending);
    int score =
        house->ending ? house->score : house_score(screen->state, screen->viewer, ENDING_NONE);

    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L});
    portrait(screen, house->head, UI_PICTURE_PORTRAIT);
    ui_column_begin(ui, (UiBox){0});
    ui_text(ui, (UiText){"result", UI_STRONG, verdicts[result].tone}, "%s",
            _(verdicts[result].words));
    ui_text(ui, (UiText){"name", UI_BANNER, UI_GOLD}, "%s", ending_title(house->ending));
    ui_end(ui);
    ui_end(ui);
    ui_rich_text(ui, UI_NAME, UI_PLAIN, "%s%s",
                 ui_escape(ui, phrase_plain(arena, ending_story(screen->teller))),
                 markup_why(screen, ending_cause(screen->teller)));
    ui_row_begin(ui, (UiBox){.padding = UI_PAD_XY(0, UI_SPACE_S),
                             .gap = UI_SPACE_M,
                             .justify = UI_ALIGN_SPREAD});
    ui_stat(ui, (UiStat){_("Score"), figure_text(arena, FIXED(score), UNIT_NUMBER),
                         .tone = UI_BRIGHT, .large = true});
    ui_tooltip(ui, "%s",
               _("A point for each month, each world, and each percent of votes and of support. "
                 "Doubled for enduring, and tripled for winning."));
    ui_stat(ui, (UiStat){_("Votes"), figure_text(arena, house->votes, UNIT_SHARE), .large = true});
    ui_stat(ui, (UiStat){_("Support"), figure_text(arena, house->popular_support, UNIT_SHARE),
                         .large = true});
    ui_stat(ui, (UiStat){_("Worlds"),
                         ui_format(ui, "%d", house_domain(screen->state, screen->viewer).count),
                         .large = true});
    ui_end(ui);
    standing_chart(screen);
}

static void build_history(Screen *screen)
{
    Ui *ui = screen->ui;
    Events hidden = events_hidden(screen->teller, SECRETS_SHOWN);
    ui_heading(ui, "%s", _("Turning points"));
    EACH(event, events_turning_points(screen->teller, 0, TURNING_POINTS))
        event_line(screen, *event, UI_CAPTION, true);
    if (!house_get(screen->state, screen->viewer)->ending)
        return;

    ui_column_begin(ui, (UiBox){"hidden", .padding = {.top = UI_SPACE_M}, .gap = UI_SPACE_XS});
    ui_heading(ui, "%s", _("What was hidden from you"));
    EACH(event, hidden)
        event_line(screen, *event, UI_CAPTION, true);
    if (!game_has_ended_for_all(screen->state))
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", withheld_text());
    else if (!hidden.count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", _("No plot or theft escaped you."));
    ui_end(ui);
}

void screen_ending(Screen *screen)
{
    Ui *ui = screen->ui;
    uint64_t link;
    if (ui_link_followed(ui, &link)) {
        screen_follow(screen, link_unpack(link));
        screen->request->kind = REQUEST_CLOSE;
    }
    ui_row_begin(ui, (UiBox){"ending", .width = UI_GROW, .height = UI_GROW,
                             .padding = UI_PAD(UI_SPACE_XL), .gap = UI_SPACE_L});
    ui_panel_begin(ui, (UiBox){"verdict", .width = UI_FIXED(UI_PANEL_BROAD),
                               .padding = UI_PAD(UI_SPACE_XL), .gap = UI_SPACE_S});
    build_verdict(screen);
    ui_actions_begin(ui);
    if (ui_button(ui, (UiButton){_("Play on"), "resume", .hotkey = UI_KEY_ESCAPE}))
        screen->request->kind = REQUEST_CLOSE;
    if (seats_are_at_issue(screen) &&
        ui_button(
            ui, (UiButton){_("Change seats"), "seats",
                           .tooltip = _("Leave the table, or after a loss take another House")})) {
        desk_ask(screen->desk, DIALOG_SEATS, 0);
        screen->request->kind = REQUEST_CLOSE;
    }
    if (ui_button(ui, (UiButton){_("Title screen"), "leave",
                                 .kind = game_is_over(screen->state) ? UI_BUTTON_PRIMARY
                                                                     : UI_BUTTON_NORMAL}))
        screen->request->kind = REQUEST_LEAVE_GAME;
    ui_end(ui);
    ui_end(ui);

    const House *house = house_get(screen->state, screen->viewer);
    globe_stage(screen, house->capital.n ? house->capital
                                         : character_get(screen->state, house->head)->location);
    ui_panel_begin(ui, (UiBox){"turning points", .width = UI_FIXED(UI_PANEL_WIDE)});
    ui_heading(ui, "%s", _("Your Power"));
    power_chart(screen);
    build_history(screen);
    ui_end(ui);
    ui_end(ui);
}
