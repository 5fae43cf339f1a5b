#include "prose/reign.h"
#include "rules/realm/diet.h"
#include "screens/menus/menus.h"
#include "screens/parts/globe.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/words.h"
#include "screens/realm/standing.h"

enum { TURNING_POINTS = 14 };

static void build_verdict(Screen *screen)
{
    static const struct {
        const char *words;
        UiTone tone;
    } verdicts[] = {[RESULT_ONGOING] = {"The game goes on", UI_QUIET},
                    [RESULT_WON] = {"You have won", UI_GOOD},
                    [RESULT_ENDURED] = {"Neither won nor lost", UI_LINK},
                    [RESULT_LOST] = {"You have lost", UI_BAD}};
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const House *house = house_get(screen->state, screen->viewer);
    Result result = ending_result(house->ending);
    int score =
        house->ending ? house->score : house_score(screen->state, screen->viewer, ENDING_NONE);

    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L});
    heraldry_shield(screen, screen->viewer, UI_PICTURE_PORTRAIT);
    ui_column_begin(ui, (UiBox){0});
    ui_text(ui, (UiText){"result", UI_STRONG, verdicts[result].tone}, "%s", verdicts[result].words);
    ui_text(ui, (UiText){"name", UI_BANNER, UI_GOLD}, "%s", ending_title(house->ending));
    ui_end(ui);
    ui_end(ui);
    ui_paragraph(ui, UI_NAME, UI_PLAIN, "%s", phrase_plain(arena, ending_story(screen->teller)));
    ui_row_begin(ui, (UiBox){.padding = UI_PAD_XY(0, UI_SPACE_S),
                             .gap = UI_SPACE_M,
                             .justify = UI_ALIGN_SPREAD});
    ui_stat(ui, (UiStat){"Score", figure_text(arena, FIXED(score), UNIT_NUMBER), .tone = UI_BRIGHT,
                         .large = true});
    ui_tooltip(ui, "A point for each month, each world, and each percent of votes and of support. "
                   "Doubled for enduring, and tripled for winning.");
    ui_stat(ui, (UiStat){"Votes", figure_text(arena, house->votes, UNIT_SHARE), .large = true});
    ui_stat(ui, (UiStat){"Support", figure_text(arena, house->popular_support, UNIT_SHARE),
                         .large = true});
    ui_stat(ui, (UiStat){"Worlds",
                         ui_format(ui, "%d", house_domain(screen->state, screen->viewer).count),
                         .large = true});
    ui_end(ui);
    standing_chart(screen);
}

static bool is_turning_point(const Screen *screen, const Event *event)
{
    bool own = SAME(event->house, screen->viewer) || SAME(event->other, screen->viewer);
    bool petty = event->edict.n || event->kind == EVENT_PROJECT_DECLINED ||
                 event->kind == EVENT_STANCE_WORSE || event->kind == EVENT_ENDING;
    return own && !petty && event_prominence(screen->teller.snapshot, event) == PROMINENCE_MAJOR;
}

/* The latest, in the order in which they happened. */
static void build_turning_points(Screen *screen)
{
    int skipped = -TURNING_POINTS;
    EACH(event, event_all(screen->state))
        skipped += is_turning_point(screen, event);
    ui_heading(screen->ui, "Turning points");
    EACH(event, event_all(screen->state))
        if (is_turning_point(screen, event) && skipped-- <= 0)
            event_line(screen, event, UI_CAPTION, true);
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
    if (ui_button(ui, (UiButton){"Play on", .hotkey = UI_KEY_ESCAPE}))
        screen->request->kind = REQUEST_CLOSE;
    if (ui_button(ui, (UiButton){"Title screen", .kind = UI_BUTTON_PRIMARY}))
        screen->request->kind = REQUEST_LEAVE_GAME;
    ui_end(ui);
    ui_end(ui);

    const House *house = house_get(screen->state, screen->viewer);
    globe_stage(screen, house->capital.n ? house->capital
                                         : character_get(screen->state, house->head)->location);
    ui_panel_begin(ui, (UiBox){"turning points", .width = UI_FIXED(UI_PANEL_MEDIUM)});
    build_turning_points(screen);
    ui_end(ui);
    ui_end(ui);
}
