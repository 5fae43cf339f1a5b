#include "prose/realm/reign.h"
#include "rules/scenario/scenario.h"
#include "screens/court/matters.h"
#include "screens/pages.h"
#include "screens/parts/cards.h"
#include "screens/parts/causes.h"
#include "screens/parts/goods.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"
#include "screens/play/lesson.h"
#include "screens/play/map_constellations.h"
#include "screens/play/map_modes.h"
#include "screens/play/policies.h"
#include "screens/realm/advice.h"
#include "screens/realm/aims.h"
#include "screens/worlds/goods/panels.h"

enum {
    ALERTS_SHOWN = 2,
    MOST_ALERTS = 30,
    NEWS_SHOWN = 6,
    HEADLINES_SHOWN = 2,
    HOUSES_SHOWN = 6,
    PROJECTS_SHOWN = 4
};

static void build_watches(Screen *screen)
{
    Ui *ui = screen->ui;
    Watches watches = screen->desk->digest.watches;
    if (watches.count)
        ui_heading(ui, "%s", _("Houses to watch"));
    for (int i = 0; i < MIN(watches.count, HOUSES_SHOWN); i++) {
        HouseId id = watches.items[i].house;
        const House *house = house_get(screen->state, id);
        UiResponse row =
            ui_row_begin(ui, (UiBox){"watched", (uint64_t)id.n, .label = house->name.text,
                                     .gap = UI_SPACE_S, .clickable = true});
        portrait(screen, house->head, UI_ROW_COMPACT);
        ui_text(ui, (UiText){.width = UI_GROW}, "%s", house->name.text);
        ui_label(ui, UI_BODY, tone_of_mood(watches.items[i].mood), "%s", watches.items[i].label);
        ui_end(ui);
        if (SAME(house->liege, screen->viewer))
            causes_tooltip(screen, STAT_LOYALTY_TARGET, id.n, stance_outlook(screen->teller, id));
        else if (!house->liege.n)
            causes_tooltip(screen, STAT_VOTES, id.n, NULL);
        if (row.clicked)
            screen_follow(screen, (Link){TABLE_HOUSE, id.n});
    }
    if (watches.count > HOUSES_SHOWN &&
        ui_button(
            ui, (UiButton){_("All Houses"), "all_houses", .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        desk_open(screen->desk, (Page){PAGE_HOUSES});
}

static void build_affairs(Screen *screen)
{
    Ui *ui = screen->ui;
    OrderSpan intents = house_intents(screen->state, screen->viewer);
    ProjectIds projects = house_projects(screen->state, screen->viewer);
    ui_panel_begin(ui, (UiBox){"affairs", .width = UI_FIXED(UI_PANEL_NARROW + UI_SPACE_XL)});
    if (intents.count)
        ui_heading(ui, "%s \u00B7 %d", _("Your orders"), intents.count);
    EACH(intent, intents)
        intent_card(screen, intent);

    aim_cards(screen);
    build_watches(screen);
    ui_heading(ui, "%s", _("Projects in progress"));
    for (int i = 0; i < MIN(projects.count, PROJECTS_SHOWN); i++)
        project_card(screen, projects.items[i]);
    if (!projects.count || projects.count > PROJECTS_SHOWN)
        if (ui_button(ui, (UiButton){projects.count ? _("See them all") : _("None yet. Begin one"),
                                     "all_projects", .kind = UI_BUTTON_LINK, .width = UI_FIT}))
            desk_open(screen->desk, (Page){PAGE_PROJECTS});
    policies_link(screen);
    ui_end(ui);
}

/* The way from an alert about goods to its remedy. */
static void build_supply_link(Screen *screen, Link subject)
{
    const char *label = subject.table == TABLE_MARKET   ? _("See who has it")
                        : subject.table == TABLE_CONVOY ? _("Make the worlds ready")
                        : subject.table == TABLE_PACT   ? _("Renew rights")
                                                        : NULL;
    if (!label || !ui_button(screen->ui,
                             (UiButton){label, "supply", .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        return;
    if (subject.table == TABLE_PACT) {
        draft_trade_rights(screen, (HouseId){subject.n});
        return;
    }
    if (subject.table == TABLE_MARKET)
        screen->desk->good = (Good)subject.n;
    screen->desk->goods_tab = subject.table == TABLE_MARKET ? GOODS_HOUSES : GOODS_GALE;
    desk_open(screen->desk, (Page){PAGE_GOODS});
}

static void build_alert(Screen *screen, const Alert *alert)
{
    Ui *ui = screen->ui;
    ui_card_begin(ui, (UiBox){"alert", (uint64_t)(alert - screen->desk->digest.alerts.items),
                              .label = alert->title});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    heraldry_shield(screen, alert->house, UI_PICTURE_MEDIUM);
    ui_label(ui, UI_NAME, UI_PLAIN, "%s", alert->title);
    ui_end(ui);
    ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s%s", markup_phrase(screen, alert->body),
                 markup_why(screen, alert->cause));
    ui_paragraph(
        ui, UI_CAPTION, UI_QUIET, "%s",
        MESSAGE(screen->arena, "If ignored: {consequence}", {"consequence", alert->if_ignored}));
    if (alert->subject.table == TABLE_FINDING &&
        ui_button(ui,
                  (UiButton){_("Choose a goal"), "goal", .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        desk_open(screen->desk, (Page){PAGE_RESEARCH});
    TableId table = alert->subject.table;
    if ((table == TABLE_STRIFE || table == TABLE_AGENDA || table == TABLE_CLAIM) &&
        ui_button(ui, (UiButton){table == TABLE_CLAIM ? _("Hear the case")
                                                      : _("See who stands against you"),
                                 "league", .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        desk_open(screen->desk, (Page){PAGE_LEAGUE});
    if (table == TABLE_MOTION && ui_button(ui, (UiButton){_("Go to the Diet"), "diet",
                                                          .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        screen_follow(screen, alert->subject);
    build_supply_link(screen, alert->subject);
    if (table == TABLE_BATTLE &&
        ui_button(ui, (UiButton){_("Take command"), "command", .kind = UI_BUTTON_PRIMARY}))
        screen_follow(screen, alert->subject);
    ui_end(ui);
}

/* Returns the other alerts. */
static Alerts build_dangers(Screen *screen)
{
    Alerts alerts = screen->desk->digest.alerts;
    if (alerts.count && alert_is_dire(alerts.items))
        ui_heading(screen->ui, "%s", _("Dangers"));
    for (; alerts.count && alert_is_dire(alerts.items);
         alerts = (Alerts){alerts.items + 1, alerts.count - 1})
        build_alert(screen, alerts.items);
    return alerts;
}

static void build_alerts(Screen *screen, Alerts alerts)
{
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    if (!alerts.count)
        return;
    /* The first month has the goal to show as well. */
    int usual = state_game(screen->state)->month ? ALERTS_SHOWN : 1;
    ui_heading(ui, "%s \u00B7 %d", _("For your attention"), alerts.count);
    for (int i = 0; i < MIN(alerts.count, desk->all_alerts ? MOST_ALERTS : usual); i++)
        build_alert(screen, &alerts.items[i]);
    more_toggle(screen, "more_alerts", MIN(alerts.count, MOST_ALERTS) - usual, &desk->all_alerts);
}

static void build_opening(Screen *screen)
{
    Ui *ui = screen->ui;
    if (state_game(screen->state)->month || lesson_due(screen->state, screen->viewer))
        return;
    ui_heading(ui, "%s", _("Your reign begins"));
    ui_paragraph(ui, UI_CAPTION, UI_PLAIN, "%s", goal_text(screen->teller));
    ui_paragraph(ui, UI_CAPTION, UI_PLAIN, "%s", gale_text());
    ui_paragraph(
        ui, UI_CAPTION, UI_QUIET, "%s",
        MESSAGE(
            screen->arena,
            "Click a star to open its world. Point at any figure for its causes. {key} gives help.",
            {"key", shortcut_key_name(ui, SHORTCUT_HELP)}));
}

/* Whose face goes with it; none if it is nobody's. */
static CharacterId face_of(const Screen *screen, const Event *event)
{
    CharacterId character = EVENT_ARGUMENT(event, CharacterId);
    HouseId house = EVENT_ARGUMENT(event, HouseId);
    return character.n > 0 || house.n <= 0 ? (CharacterId){MAX(character.n, 0)}
                                           : house_get(screen->state, house)->head;
}

static void build_item(Screen *screen, const Event *event, bool may_lead)
{
    const Snapshot *snapshot = screen->teller.snapshot;
    CharacterId face = face_of(screen, event);
    if (!may_lead || !face.n || event_prominence(snapshot, event) != PROMINENCE_MAJOR) {
        event_line(screen, event, UI_CAPTION, false);
        return;
    }
    UiSurface surface = UI_SURFACE_CARD;
    surface.border = event_mood(snapshot, event) == MOOD_BAD ? UI_COLOR_BAD : surface.border;
    ui_row_begin(screen->ui, (UiBox){"event", (uint64_t)event->id.n, .padding = UI_PAD(UI_SPACE_S),
                                     .gap = UI_SPACE_M, .surface = surface});
    portrait_button(screen, face, UI_PICTURE_FACE);
    ui_text(screen->ui, (UiText){.width = UI_GROW, .wrap = true, .markup = true}, "%s",
            markup_event(screen, event));
    ui_end(screen->ui);
}

static void build_news(Screen *screen)
{
    Ui *ui = screen->ui;
    Events news = screen->desk->digest.news;
    if (!state_game(screen->state)->month)
        return;
    ui_column_begin(ui, (UiBox){"news", .gap = UI_SPACE_XS});
    ui_heading(ui, "%s", _("Last month"));
    for (int i = 0; i < MIN(news.count, NEWS_SHOWN); i++)
        build_item(screen, news.items[i], i < HEADLINES_SHOWN);
    if (!news.count)
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s", _("Nothing of note happened."));
    if (news.count > NEWS_SHOWN &&
        ui_button(ui, (UiButton){MESSAGE(screen->arena,
                                         PLURAL("{count} more in the chronicle",
                                                "{count} more in the chronicle"),
                                         with_count(news.count - NEWS_SHOWN)),
                                 "more_news", .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        desk_open(screen->desk, (Page){PAGE_CHRONICLE});
    ui_end(ui);
}

void page_map(Screen *screen)
{
    Ui *ui = screen->ui;
    build_affairs(screen);
    ui_column_begin(ui, (UiBox){"clearing", .width = UI_GROW, .height = UI_GROW,
                                .justify = UI_ALIGN_END, .align = UI_ALIGN_CENTER});
    map_constellation_card(screen);
    lesson_panel(screen);
    ui_end(ui);

    /* The advisers have a panel of their own, so that a long briefing cannot push them from view.
     */
    ui_column_begin(ui, (UiBox){"briefing", .width = UI_FIXED(UI_PANEL_MEDIUM + UI_SPACE_XL),
                                .gap = UI_SPACE_S});
    ui_panel_begin(ui, (UiBox){"matters", (uint64_t)screen->desk->map_mode});
    bool is_crowded = false;
    if (screen->desk->map_mode == MAP_FEALTY) {
        build_opening(screen);
        stop_card(screen);
        Alerts others = build_dangers(screen);
        is_crowded = matter_cards(screen) || others.count < screen->desk->digest.alerts.count;
        build_alerts(screen, others);
        build_news(screen);
    } else {
        map_mode_panel(screen);
    }
    ui_end(ui);
    if (screen->desk->map_mode == MAP_FEALTY)
        advice_panel(screen, is_crowded);
    ui_end(ui);
}
