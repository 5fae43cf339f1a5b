#include "screens/play/bars.h"

#include "prose/court/character.h"
#include "prose/diet/crown.h"
#include "prose/names.h"
#include "prose/realm/policy.h"
#include "prose/realm/reign.h"
#include "prose/worlds/supply.h"
#include "rules/diet/crown.h"
#include "rules/names.h"
#include "rules/realm/house.h"
#include "screens/parts/causes.h"
#include "screens/parts/goods.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"
#include "screens/play/jump.h"
#include "screens/play/lesson.h"

static const struct {
    PageKind page;
    Shortcut shortcut;
    const char *label, *purpose;
} tabs[] = {
    {PAGE_MAP, SHORTCUT_MAP, N_("Map"), N_("The map and this month\u2019s briefing")},
    {PAGE_WORLDS, SHORTCUT_WORLDS, N_("Worlds"), N_("Every world that you know")},
    {PAGE_HOUSES, SHORTCUT_HOUSES, N_("Houses"), N_("Who is sworn to whom")},
    {PAGE_DIET, SHORTCUT_DIET, N_("Diet"), N_("Motions, laws and the contest for the crown")},
    {PAGE_COURT, SHORTCUT_COURT, N_("Court"), N_("The people who answer to you")},
    {PAGE_PROJECTS, SHORTCUT_PROJECTS, N_("Projects"), N_("Great works, and where to begin one")},
    {PAGE_RESEARCH, SHORTCUT_RESEARCH, N_("Research"), N_("Discoveries, and the ways to them")},
    {PAGE_FORCES, SHORTCUT_FORCES, N_("Forces"), N_("Your ships, their designs and their battles")},
    {PAGE_TREASURY, SHORTCUT_TREASURY, N_("Treasury"), N_("Where the crowns come from and go")},
    {PAGE_GOODS, SHORTCUT_GOODS, N_("Goods"), N_("What you lack, who has it, and at what price")},
    {PAGE_CHRONICLE, SHORTCUT_CHRONICLE, N_("Chronicle"), N_("All that has happened")},
};

/* The page that this one comes under, or else itself. */
static PageKind main_page_of(PageKind page)
{
    switch (page) {
    case PAGE_SYSTEM:
    case PAGE_PLANET:
        return PAGE_WORLDS;
    case PAGE_HOUSE:
    case PAGE_FEALTY:
    case PAGE_OFFER:

    case PAGE_LEAGUE:
        return PAGE_HOUSES;
    case PAGE_COUNCIL:
    case PAGE_CHARACTER:
        return PAGE_COURT;
    case PAGE_PROJECT:
        return PAGE_PROJECTS;
    case PAGE_ENGINEERING:
    case PAGE_BATTLE:
        return PAGE_FORCES;
    case PAGE_CHARTS:
        return PAGE_CHRONICLE;
    case PAGE_MAP:
    case PAGE_WORLDS:
    case PAGE_HOUSES:
    case PAGE_DIET:
    case PAGE_COURT:
    case PAGE_PROJECTS:
    case PAGE_RESEARCH:
    case PAGE_FORCES:
    case PAGE_TREASURY:
    case PAGE_GOODS:
    case PAGE_CHRONICLE:
    case PAGE_ENCYCLOPEDIA:
        break;
    }
    return page;
}

/* In a small window the goods at the right of the bar are their page's only tab. */
static void build_tabs(Screen *screen, Page page)
{
    Ui *ui = screen->ui;
    const char *labels[COUNT_OF(tabs)], *tooltips[COUNT_OF(tabs)];
    PageKind pages[COUNT_OF(tabs)];
    int count = 0, chosen = -1;
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        if (tabs[i].page == PAGE_GOODS && !screen_is_wide(screen))
            continue;
        labels[count] = _(tabs[i].label);
        tooltips[count] = shortcut_hint(ui, tabs[i].shortcut, _(tabs[i].purpose));
        chosen = tabs[i].page == main_page_of(page.kind) ? count : chosen;
        pages[count++] = tabs[i].page;
    }
    if (ui_tabs(ui, (UiChoice){"tabs", labels, count, .tooltips = tooltips, .bare = true}, &chosen))
        desk_open(screen->desk, (Page){pages[chosen]});
    for (int i = 0; i < COUNT_OF(tabs); i++)
        if (shortcut_pressed(ui, tabs[i].shortcut))
            desk_open(screen->desk, (Page){tabs[i].page});
}

static void build_navigation(Screen *screen)
{
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    ui_row_begin(ui, (UiBox){0});
    if (shortcut_button(ui, SHORTCUT_BACK,
                        (UiButton){.name = "back",
                                   .kind = UI_BUTTON_BARE,
                                   .icon = UI_ICON_BACK,
                                   .disabled = desk_can_step(desk, -1)
                                                   ? NULL
                                                   : _("There is no page to go back to"),
                                   .tooltip = _("Back")}))
        desk_step(desk, -1);
    if (shortcut_button(ui, SHORTCUT_FORWARD,
                        (UiButton){.name = "forward",
                                   .kind = UI_BUTTON_BARE,
                                   .icon = UI_ICON_FORWARD,
                                   .disabled = desk_can_step(desk, 1)
                                                   ? NULL
                                                   : _("There is no page to go forward to"),
                                   .tooltip = _("Forward")}))
        desk_step(desk, 1);
    jump_button(screen);
    ui_end(ui);
}

/* "+548", "−12k": the top bar has no room for more. */
static const char *brief_trend(Screen *screen, Fixed change)
{
    if (llabs(change) < FIXED(screen_is_wide(screen) ? 10000 : 1000))
        return trend_note(screen, change, UNIT_CROWNS);
    /* Translators: a change in thousands, such as "+12k". */
    return MESSAGE(screen->arena, "{thousands}k",
                   {"thousands", figure_change(screen->arena, change / 1000, UNIT_CROWNS)});
}

/* How long a good will last, or where it is short. A small window has room for only a sign of
 * which. */
static void build_good(Screen *screen, Good good)
{
    static const UiIcon signs[PLENTY_COUNT] = {[PLENTY_BOUGHT] = UI_ICON_BACK,
                                               [PLENTY_FALLING] = UI_ICON_DOWN,
                                               [PLENTY_SHORT] = UI_ICON_CROSS};
    Ui *ui = screen->ui;
    const Sufficiency *sufficiency = screen_sufficiency(screen, good);
    UiTone tone = sufficiency_mood(sufficiency) == MOOD_BAD ? UI_BAD : UI_PLAIN;
    bool is_wide = screen_is_wide(screen);
    UiBox box = {CHOICE_KEY_OF(Good, good), .label = good_label(good), .clickable = true,
                 .width =
                     UI_FIT_BETWEEN(0, is_wide ? UI_COLUMN_WIDE : UI_COLUMN_MEDIUM - UI_SPACE_S),
                 .padding = UI_PAD_XY(UI_SPACE_XS, 0)};
    if (ui_column_begin(ui, box).clicked) {
        screen->desk->good = good;
        desk_open(screen->desk, (Page){PAGE_GOODS});
    }
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_XS});
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s", good_label(good));
    if (sufficiency->plenty && is_wide)
        ui_text(
            ui, (UiText){"plenty", UI_CAPTION, tone ? tone : UI_GOLD}, "%s",
            MESSAGE(screen->arena, "{state.lower}", {"state", plenty_name(sufficiency->plenty)}));
    else if (sufficiency->plenty)
        ui_icon(ui, signs[sufficiency->plenty], ui_tone_color(tone ? tone : UI_GOLD));
    ui_end(ui);
    ui_text(ui, (UiText){"value", .tone = tone}, "%s",
            sufficiency_brief(screen->teller, sufficiency));
    ui_end(ui);
    sufficiency_tooltip(screen, sufficiency);
}

static void build_stores(Screen *screen, float gap)
{
    Ui *ui = screen->ui;
    Fixed income = house_income(screen->state, screen->viewer, NULL);
    ui_row_begin(ui, (UiBox){.width = UI_GROW, .gap = gap, .justify = UI_ALIGN_END});
    ui_stat(ui, (UiStat){
                    _("Crowns"),
                    figure_brief(screen->arena, house_get(screen->state, screen->viewer)->treasury),
                    brief_trend(screen, income), .note_tone = ui_tone_of_change(income)});
    causes_tooltip(screen, STAT_INCOME, screen->viewer.n,
                   _("Last month\u2019s crowns, apart from orders. The fuller the treasury, the "
                     "more courtiers it draws."));
    ui_row_begin(ui, (UiBox){"goods", .gap = gap - 2 * UI_SPACE_XS});
    EACH_CHOICE(Good, good)
        build_good(screen, good);
    ui_end(ui);
    ui_end(ui);
}

/* Where the tabs leave no room for the stores, those take a second line. */
void top_bar(Screen *screen, Page page)
{
    Ui *ui = screen->ui;
    float gap = screen_is_wide(screen) ? UI_SPACE_L : UI_SPACE_M;
    ui_bar_begin(ui, (UiBox){"top", .gap = gap, .wrap = true});
    if (ui_button(ui,
                  (UiButton){_("Menu"), "open_menu", .tooltip = _("Save, load or leave (Escape)"),
                             .hotkey = UI_KEY_ESCAPE}))
        screen->desk->dialog = DIALOG_MENU;
    build_navigation(screen);
    build_tabs(screen, page);
    build_stores(screen, gap);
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

/* Markup; or NULL. */
static const char *whereabouts_of(Screen *screen, CharacterId id)
{
    const Character *character = character_get(screen->state, id);
    ForceId force = character_force(screen->state, id);
    if (character->location.n)
        return MARKUP(screen,
                      character->arrival > state_game(screen->state)->month
                          ? N_("bound for {planet}")
                          : N_("at {planet}"),
                      with_planet(screen->teller, "planet", character->location));
    return force.n ? MARKUP(screen, "with the {force}", with_force(screen->teller, "force", force))
                   : NULL;
}

/* A sovereign's are its realm's votes. A vassal has only seats of its own. */
static void build_votes(Screen *screen)
{
    Arena *arena = screen->arena;
    const House *house = house_get(screen->state, screen->viewer);
    if (house->liege.n) {
        ui_stat(screen->ui,
                (UiStat){C_("in the Diet", "Seats"), ui_format(screen->ui, "%d", house->diet_seats),
                         .large = true});
        causes_tooltip(screen, STAT_STANDING, screen->viewer.n, own_seats_text(screen->teller));
        return;
    }
    ui_stat(screen->ui,
            (UiStat){_("Votes"), figure_text(arena, house->votes, UNIT_SHARE), .large = true});
    causes_tooltip(
        screen, STAT_VOTES, screen->viewer.n,
        MESSAGE(arena,
                "Your realm\u2019s share of the Diet. It takes {share} to confirm a dynasty.",
                {"share", figure_text(arena, diet_majority(screen->state), UNIT_SHARE)}));
}

static void build_ruler(Screen *screen)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const State *state = screen->state;
    const House *house = house_get(state, screen->viewer);
    int spent = 0;
    EACH(intent, house_intents(state, screen->viewer))
        spent += intent->points;
    bool has_room = screen_is_wide(screen) || house->points + spent <= 6;

    foot_strip_begin(screen, (UiBox){"ruler"});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    portrait_button(screen, house->head, UI_PICTURE_LARGE);
    ui_column_begin(ui, (UiBox){.width = UI_FIT_BETWEEN(UI_COLUMN_MEDIUM, UI_PANEL_NARROW)});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s", title_and_name(screen, house->head));
    const char *whereabouts = whereabouts_of(screen, house->head);
    if (whereabouts)
        ui_text(ui, (UiText){.style = UI_CAPTION, .tone = UI_QUIET, .wrap = true, .markup = true},
                "%s", whereabouts);
    ui_end(ui);
    ui_end(ui);

    ui_stat(ui, (UiStat){_("Action points"), ui_format(ui, "%d", house->points), .tone = UI_BRIGHT,
                         .large = true, .pips = house->points,
                         .pip_count = has_room ? MIN(house->points + spent, 8) : 0});
    causes_tooltip(screen, STAT_ACTION_POINTS, screen->viewer.n,
                   MESSAGE(arena,
                           PLURAL("Gained each month. Up to {count} is carried over. Each diamond "
                                  "on a button costs one.",
                                  "Gained each month. Up to {count} are carried over. Each diamond "
                                  "on a button costs one."),
                           with_count(content_for(state, screen->viewer)->court.carried_points)));
    ui_stat(ui, (UiStat){_("Power"), figure_text(arena, house->power, UNIT_CROWNS), .large = true});
    causes_tooltip(screen, STAT_POWER, screen->viewer.n,
                   _("Power votes in the Diet, and keeps vassals in awe. Forces do the fighting."));
    ui_stat(ui, (UiStat){_("Support"), figure_text(arena, house->popular_support, UNIT_SHARE),
                         trend_note(screen, house->support_change, UNIT_SHARE),
                         .note_tone = ui_tone_of_change(house->support_change), .large = true});
    causes_tooltip(screen, STAT_POPULAR_SUPPORT, screen->viewer.n,
                   _("Each House\u2019s worlds count by their people. A world\u2019s own page "
                     "gives its causes."));
    if (screen_is_wide(screen)) {
        ui_stat(ui, (UiStat){stat_name(STAT_STANDING),
                             stat_text(screen, STAT_STANDING, screen->viewer.n), .large = true});
        causes_tooltip(screen, STAT_STANDING, screen->viewer.n, NULL);
    }
    build_votes(screen);
    ui_end(ui);
}

void modes_bar(Screen *screen)
{
    const char *const labels[MAP_MODE_COUNT] = {
        [MAP_FEALTY] = C_("map mode", "Fealty"), [MAP_SUPPORT] = _("Support"),
        [MAP_TRADE] = C_("map mode", "Trade"),   [MAP_DRIFT] = _("Drift"),
        [MAP_SURVEY] = C_("map mode", "Survey"), [MAP_MILITARY] = C_("map mode", "Military"),
    };
    const char *const tooltips[MAP_MODE_COUNT] = {
        [MAP_FEALTY] = _("Who holds each system"),
        [MAP_SUPPORT] = _("How far each system\u2019s people support their sovereign"),
        [MAP_TRADE] = _("Hubs, convoys, and the worlds that depend on them"),
        [MAP_DRIFT] = _("Currents, clouds and storms, and how long a voyage takes"),
        [MAP_SURVEY] = _("Which systems you have surveyed and prospected"),
        [MAP_MILITARY] = _("Forces, pirates, wars and sieges")};
    foot_strip_begin(screen, (UiBox){"modes"});
    if (ui_segments(screen->ui, (UiChoice){"mode", UI_LABELS(labels), .tooltips = tooltips},
                    &screen->desk->map_mode))
        screen->desk->chosen = (PlanetId){0};
    ui_end(screen->ui);
}

/* Away from the map, why Advance stopped or else the month's first piece of news, which leads back
 * to the rest. */
static void build_headline(Screen *screen)
{
    Ui *ui = screen->ui;
    Events news = screen->desk->digest.news;
    int waited = screen->desk->waited;
    if (!waited && (!news.count || !state_game(screen->state)->month))
        return;
    UiResponse response =
        foot_strip_begin(screen, (UiBox){"headline", .width = {UI_SIZE_SHARE, 1, 0, UI_PANEL_BROAD},
                                         .clickable = true});
    ui_column_begin(ui, (UiBox){0});
    ui_label(ui, UI_CAPTION, UI_GOLD, "%s",
             waited           ? C_("let months pass", "Advance")
             : news.count > 1 ? MESSAGE(screen->arena,
                                        PLURAL("Last month \u00B7 this and {count} more",
                                               "Last month \u00B7 this and {count} more"),
                                        with_count(news.count - 1))
                              : _("Last month"));
    ui_label(ui, UI_BODY, UI_PLAIN, "%s",
             phrase_plain(screen->arena, waited ? stop_phrase(screen->teller, waited)
                                                : event_phrase(screen->teller, news.items[0])));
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
                        (UiButton){last ? _("End month") : _("End turn"), "end",
                                   .kind = UI_BUTTON_PRIMARY,
                                   .tooltip = _("Carries out your orders")}))
        screen->request->kind = REQUEST_END_TURN;
    if (shortcut_button(
            ui, SHORTCUT_ADVANCE,
            (UiButton){ui_format(ui, "%s \u00BB", C_("let months pass", "Advance")), "advance",
                       .kind = UI_BUTTON_LINK,
                       .tooltip =
                           state_players(screen->state) > 1
                               ? _("Advance until someone is needed, if every player chooses to")
                               : _("Advance until you are needed, for at most a year")}))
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
