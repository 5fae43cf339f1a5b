#include "screens/play/bars.h"

#include "prose/court/person.h"
#include "prose/reign.h"
#include "rules/orders/naming.h"
#include "rules/realm/house.h"
#include "rules/worlds/industry.h"
#include "screens/parts/causes.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"
#include "screens/play/jump.h"
#include "screens/play/lesson.h"

static void build_navigation(Screen *screen, Page page)
{
    static const char *const labels[] = {"Map",      "Worlds", "Houses",   "Court",    "Projects",
                                         "Research", "Forces", "Treasury", "Chronicle"};
    static const char *const purposes[] = {"The map and this month\u2019s briefing",
                                           "Every world that you know",
                                           "Who is sworn to whom, and how the Diet would vote",
                                           "The people who answer to you",
                                           "Great works, and where to begin one",
                                           "Discoveries, and the ways to them",
                                           "Your ships, their designs and their battles",
                                           "Where the crowns come from and go",
                                           "All that has happened"};
    static const PageKind tab_of[PageKind_COUNT] = {
        [PAGE_SYSTEM] = PAGE_WORLDS,   [PAGE_PLANET] = PAGE_WORLDS,
        [PAGE_HOUSE] = PAGE_HOUSES,    [PAGE_FEALTY] = PAGE_HOUSES,
        [PAGE_OFFER] = PAGE_HOUSES,    [PAGE_COUNCIL] = PAGE_COURT,
        [PAGE_CHARACTER] = PAGE_COURT, [PAGE_PROJECT] = PAGE_PROJECTS,
        [PAGE_DIET] = PAGE_HOUSES,     [PAGE_ENGINEERING] = PAGE_FORCES,
        [PAGE_BATTLE] = PAGE_FORCES,   [PAGE_CHARTS] = PAGE_CHRONICLE};
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    ui_row_begin(ui, (UiBox){0});
    if (shortcut_button(ui, SHORTCUT_BACK,
                        (UiButton){.name = "Back",
                                   .kind = UI_BUTTON_BARE,
                                   .icon = UI_ICON_BACK,
                                   .disabled = desk_can_step(desk, -1)
                                                   ? NULL
                                                   : "There is no page to go back to",
                                   .tooltip = "Back"}))
        desk_step(desk, -1);
    if (shortcut_button(ui, SHORTCUT_FORWARD,
                        (UiButton){.name = "Forward",
                                   .kind = UI_BUTTON_BARE,
                                   .icon = UI_ICON_FORWARD,
                                   .disabled = desk_can_step(desk, 1)
                                                   ? NULL
                                                   : "There is no page to go forward to",
                                   .tooltip = "Forward"}))
        desk_step(desk, 1);
    jump_button(screen);
    ui_end(ui);

    int shown = (int)((int)page.kind < COUNT_OF(labels) ? page.kind : tab_of[page.kind]),
        chosen = page.kind == PAGE_ENCYCLOPEDIA ? -1 : shown;
    const char *tooltips[COUNT_OF(labels)];
    for (int tab = 0; tab < COUNT_OF(labels); tab++)
        tooltips[tab] = shortcut_hint(ui, SHORTCUT_MAP + tab, purposes[tab]);
    bool picked = ui_tabs(
        ui, (UiChoice){"tabs", UI_LABELS(labels), .tooltips = tooltips, .bare = true}, &chosen);
    for (int tab = 0; tab < COUNT_OF(labels); tab++)
        if (shortcut_pressed(ui, SHORTCUT_MAP + tab) || (picked && tab == chosen))
            desk_open(desk, (Page){(PageKind)tab});
}

/* "+548", "−12k": the top bar has no room for more. */
static const char *brief_trend(Screen *screen, Fixed change)
{
    if (llabs(change) < FIXED(screen_is_wide(screen) ? 10000 : 1000))
        return trend_note(screen, change, UNIT_CROWNS);
    return ui_format(screen->ui, "%sk", figure_change(screen->arena, change / 1000, UNIT_CROWNS));
}

static void build_good(Screen *screen, Good good)
{
    Fixed stock = 0, made = 0, used = 0, spoiled = 0, change = 0;
    int short_worlds = 0;
    EACH(id, house_domain(screen->state, screen->viewer)) {
        const Colony *colony = colony_at(screen->state, *id);
        stock += colony->stock[good];
        made += colony->made[good];
        used += colony->used[good];
        spoiled += colony->spoiled[good];
        change += colony_stock_change(colony, good);
        short_worlds += colony->shortage[good] > 0;
    }
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const char *name = key_title(arena, CHOICE_KEY_OF(Good, good));
    ui_stat(ui, (UiStat){name, figure_brief(arena, stock), brief_trend(screen, change),
                         .note_tone = ui_tone_of_change(change)});
    if (!ui_tooltip_begin(ui))
        return;
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s%s in your domain last month", name,
             good >= GOOD_BASIC ? " materials" : "");
    ui_value_row(ui, "Made", UI_GOOD, "%s", figure_change(arena, made, UNIT_NUMBER));
    ui_value_row(ui, "Used", UI_BAD, "%s", figure_change(arena, -used, UNIT_NUMBER));
    ui_value_row(ui, "Lost from full stores", UI_BAD, "%s",
                 figure_change(arena, -spoiled, UNIT_NUMBER));
    ui_value_row(ui, "Worlds that went short", short_worlds ? UI_BAD : UI_PLAIN, "%d",
                 short_worlds);
    ui_divider(ui);
    ui_paragraph(
        ui, UI_CAPTION, UI_QUIET,
        "Each world keeps its own stores. Convoys share the surplus, unless a Gale blows.");
    ui_tooltip_end(ui);
}

void top_bar(Screen *screen, Page page)
{
    Ui *ui = screen->ui;
    Fixed income = house_income(screen->state, screen->viewer, NULL);
    ui_bar_begin(ui, (UiBox){"top", .gap = screen_is_wide(screen) ? UI_SPACE_L : UI_SPACE_M});
    if (ui_button(ui, (UiButton){"Menu", .tooltip = "Save, load or leave (Escape)",
                                 .hotkey = UI_KEY_ESCAPE}))
        screen->desk->dialog = DIALOG_MENU;
    build_navigation(screen, page);
    ui_spacer(ui);
    ui_stat(ui, (UiStat){
                    "Crowns",
                    figure_brief(screen->arena, house_get(screen->state, screen->viewer)->treasury),
                    brief_trend(screen, income), .note_tone = ui_tone_of_change(income)});
    causes_tooltip(screen, STAT_INCOME, screen->viewer.n,
                   "Last month\u2019s crowns, apart from orders. The fuller the treasury, the more "
                   "courtiers it draws.");
    EACH_CHOICE(Good, good)
        build_good(screen, good);
    ui_end(ui);
}

/* In a small window the three strips at the foot draw in, so as to stand in one row. */
static UiResponse foot_strip_begin(Screen *screen, UiBox box)
{
    if (!screen_is_wide(screen)) {
        box.padding = UI_PAD(UI_SPACE_M);
        box.gap = UI_SPACE_L;
    }
    return ui_strip_begin(screen->ui, box);
}

static void build_ruler(Screen *screen)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const State *state = screen->state;
    const House *house = house_get(state, screen->viewer);
    const Character *head = character_get(state, house->head);
    int spent = 0;
    EACH(intent, house_intents(state, screen->viewer))
        spent += intent->points;
    bool has_room = screen_is_wide(screen) || house->points + spent <= 6;

    foot_strip_begin(screen, (UiBox){"ruler"});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    portrait_button(screen, house->head, UI_PICTURE_LARGE);
    ui_column_begin(ui, (UiBox){.width = UI_FIT_BETWEEN(UI_COLUMN_MEDIUM, UI_PANEL_NARROW)});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s %s", character_title(state, house->head), head->name.text);
    if (head->location.n)
        ui_text(ui, (UiText){.style = UI_CAPTION, .tone = UI_QUIET, .markup = true}, "%s %s",
                head->arrival > state_game(state)->month ? "bound for" : "at",
                markup_row(screen, TABLE_PLANET, head->location.n));
    else if (character_force(state, house->head).n)
        ui_text(ui, (UiText){.style = UI_CAPTION, .tone = UI_QUIET, .markup = true}, "with the %s",
                markup_row(screen, TABLE_FORCE, character_force(state, house->head).n));
    ui_end(ui);
    ui_end(ui);

    ui_stat(ui, (UiStat){"Action points", ui_format(ui, "%d", house->points), .tone = UI_BRIGHT,
                         .large = true, .pips = house->points,
                         .pip_count = has_room ? MIN(house->points + spent, 8) : 0});
    causes_tooltip(
        screen, STAT_ACTION_POINTS, screen->viewer.n,
        ui_format(
            ui, "Gained each month. Up to %d are carried over. Each diamond on a button costs one.",
            content_for(state, screen->viewer)->court.carried_points));
    ui_stat(ui, (UiStat){"Power", figure_text(arena, house->power, UNIT_CROWNS), .large = true});
    causes_tooltip(screen, STAT_POWER, screen->viewer.n,
                   "Power votes in the Diet, and keeps vassals in awe. Forces do the fighting.");
    ui_stat(ui, (UiStat){"Support", figure_text(arena, house->popular_support, UNIT_SHARE),
                         trend_note(screen, house->support_change, UNIT_SHARE),
                         .note_tone = ui_tone_of_change(house->support_change), .large = true});
    causes_tooltip(screen, STAT_POPULAR_SUPPORT, screen->viewer.n,
                   "Each House\u2019s worlds count by their people. A world\u2019s own page gives "
                   "its causes.");
    HouseId sovereign = house_sovereign(state, screen->viewer);
    ui_stat(ui,
            (UiStat){"Votes", figure_text(arena, house_get(state, sovereign)->votes, UNIT_SHARE),
                     .large = true});
    causes_tooltip(
        screen, STAT_VOTES, sovereign.n,
        ui_format(ui, "Your realm\u2019s share of the Diet. It takes %s to confirm a dynasty.",
                  figure_text(arena, state->content->court.majority, UNIT_SHARE)));
    ui_end(ui);
}

void modes_bar(Screen *screen)
{
    static const char *const labels[] = {"Fealty", "Support", "Trade",
                                         "Drift",  "Survey",  "Military"};
    static const char *const tooltips[] = {
        "Who holds each system",
        "How far each system\u2019s people support their sovereign",
        "Hubs, convoys, and the worlds that depend on them",
        "Currents, clouds and storms, and how long a voyage takes",
        "Which systems you have surveyed and prospected",
        "Forces, pirates, wars and sieges"};
    foot_strip_begin(screen, (UiBox){"modes"});
    if (ui_segments(screen->ui, (UiChoice){"mode", UI_LABELS(labels), .tooltips = tooltips},
                    &screen->desk->map_mode))
        screen->desk->chosen = (PlanetId){0};
    ui_end(screen->ui);
}

/* Away from the map, the month's first piece of news, which leads back to the rest. */
static void build_headline(Screen *screen)
{
    Ui *ui = screen->ui;
    Events news = screen->desk->digest.news;
    if (!news.count || !state_game(screen->state)->month)
        return;
    UiResponse response =
        foot_strip_begin(screen, (UiBox){"headline", .width = {UI_SIZE_SHARE, 1, 0, UI_PANEL_BROAD},
                                         .clickable = true});
    ui_column_begin(ui, (UiBox){0});
    ui_label(ui, UI_CAPTION, UI_GOLD, "Last month%s",
             news.count > 1 ? ui_format(ui, " \u00B7 and %d more", news.count - 1) : "");
    ui_label(ui, UI_BODY, UI_PLAIN, "%s",
             phrase_plain(screen->arena, event_phrase(screen->teller, news.items[0])));
    ui_end(ui);
    ui_end(ui);
    if (response.clicked)
        desk_open(screen->desk, (Page){PAGE_MAP});
}

static void build_date(Screen *screen)
{
    Ui *ui = screen->ui;
    const Game *game = state_game(screen->state);
    bool last = game->turn + 1 == state_players(screen->state);
    foot_strip_begin(screen, (UiBox){"date"});
    ui_column_begin(ui, (UiBox){0});
    ui_text(ui, (UiText){"month", UI_NAME}, "%s", figure_date(screen->arena, game->month));
    ui_label(ui, UI_CAPTION, game->gale.n ? UI_BAD : UI_QUIET, "%s",
             calendar_outlook(screen->teller));
    ui_end(ui);
    ui_column_begin(ui, (UiBox){.width = UI_FIT, .align = UI_ALIGN_CENTER});
    if (shortcut_button(ui, SHORTCUT_END_MONTH,
                        (UiButton){last ? "End month" : "End turn", "End month",
                                   .kind = UI_BUTTON_PRIMARY,
                                   .tooltip = "Carries out your orders"}))
        screen->request->kind = REQUEST_END_TURN;
    if (shortcut_button(
            ui, SHORTCUT_ADVANCE,
            (UiButton){"Advance \u00BB", "Advance", .kind = UI_BUTTON_LINK,
                       .tooltip =
                           state_players(screen->state) > 1
                               ? "Advance until someone is needed, if every player chooses to"
                               : "Advance until you are needed, for at most a year"}))
        screen->request->kind = REQUEST_ADVANCE;
    ui_end(ui);
    ui_end(ui);
}

void bottom_bars(Screen *screen, Page page)
{
    ui_row_begin(screen->ui, (UiBox){"bottom", .gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD});
    build_ruler(screen);
    if (page.kind == PAGE_MAP)
        modes_bar(screen);
    else if (!lesson_strip(screen))
        build_headline(screen);
    build_date(screen);
    ui_end(screen->ui);
    if (shortcut_pressed(screen->ui, SHORTCUT_UNDO))
        screen->request->kind = REQUEST_UNDO;
    if (shortcut_pressed(screen->ui, SHORTCUT_QUICKSAVE))
        screen->request->kind = REQUEST_QUICKSAVE;
    if (shortcut_pressed(screen->ui, SHORTCUT_QUICKLOAD))
        screen->request->kind = REQUEST_QUICKLOAD;
}
