#include "prose/motive.h"
#include "prose/orders/order.h"
#include "prose/realm/reign.h"
#include "rules/scenario/scenario.h"
#include "screens/court/matters.h"
#include "screens/pages.h"
#include "screens/parts/cards.h"
#include "screens/parts/causes.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/play/lesson.h"
#include "screens/play/map_modes.h"

enum {
    ALERTS_SHOWN = 2,
    MOST_ALERTS = 30,
    NEWS_SHOWN = 6,
    COUNSEL_SHOWN = 3,
    VASSALS_SHOWN = 14,
    PROJECTS_SHOWN = 4
};

static void build_vassals(Screen *screen)
{
    Ui *ui = screen->ui;
    HouseIds vassals = house_vassals(screen->state, screen->viewer);
    HouseId liege = house_get(screen->state, screen->viewer)->liege;
    if (liege.n) {
        ui_heading(ui, "%s", _("Your liege"));
        ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s",
                     MARKUP(screen, "{house}", with_house(screen->teller, "house", liege)));
    }
    if (vassals.count)
        ui_heading(ui, "%s", _("Your vassals"));
    for (int i = 0; i < MIN(vassals.count, VASSALS_SHOWN); i++) {
        HouseId id = vassals.items[i];
        const House *house = house_get(screen->state, id);
        UiResponse row =
            ui_row_begin(ui, (UiBox){"vassal", (uint64_t)id.n, .label = house->name.text,
                                     .gap = UI_SPACE_S, .clickable = true});
        heraldry_shield(screen, id, UI_PICTURE_SMALL);
        ui_text(ui, (UiText){.width = UI_GROW}, "%s", house->name.text);
        ui_label(ui, UI_BODY, tone_of_mood(stance_mood(house->stance)), "%s",
                 stance_label(screen->teller, id));
        ui_end(ui);
        causes_tooltip(screen, STAT_LOYALTY_TARGET, id.n, stance_outlook(screen->teller, id));
        if (row.clicked)
            screen_follow(screen, (Link){TABLE_HOUSE, id.n});
    }
    if (vassals.count > VASSALS_SHOWN &&
        ui_button(ui, (UiButton){MESSAGE(screen->arena,
                                         PLURAL("All {count} vassal", "All {count} vassals"),
                                         with_count(vassals.count)),
                                 "all_vassals", .kind = UI_BUTTON_LINK, .width = UI_FIT}))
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

    ui_heading(ui, "%s", _("Projects in progress"));
    for (int i = 0; i < MIN(projects.count, PROJECTS_SHOWN); i++)
        project_card(screen, projects.items[i]);
    if (!projects.count || projects.count > PROJECTS_SHOWN)
        if (ui_button(ui, (UiButton){projects.count ? _("See them all") : _("None yet. Begin one"),
                                     "all_projects", .kind = UI_BUTTON_LINK, .width = UI_FIT}))
            desk_open(screen->desk, (Page){PAGE_PROJECTS});
    build_vassals(screen);
    ui_end(ui);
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
    if (alert->subject.table == TABLE_BATTLE &&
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
    int more = MIN(alerts.count, MOST_ALERTS) - usual;
    if (more > 0 &&
        ui_button(ui, (UiButton){desk->all_alerts
                                     ? _("Show fewer")
                                     : MESSAGE(screen->arena,
                                               PLURAL("Show {count} more", "Show {count} more"),
                                               with_count(more)),
                                 "more_alerts", .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        desk->all_alerts = !desk->all_alerts;
}

static void build_counsel(Screen *screen)
{
    Ui *ui = screen->ui;
    const CounselList *counsel = &screen->desk->digest.counsel;
    ui_panel_begin(ui, (UiBox){"advisers"});
    ui_heading(ui, "%s", _("Your advisers suggest"));
    int room = ui_window(ui).height > UI_PANEL_PAGE ? COUNSEL_SHOWN : COUNSEL_SHOWN - 1;
    for (int i = 0; i < MIN(counsel->count, room); i++) {
        const Counsel *item = &counsel->items[i];
        Fixed crowns = order_price(screen->state, &item->order).crowns;
        ui_row_begin(ui, (UiBox){ui_format(ui, VERBATIM("counsel %d"), i + 1),
                                 .padding = UI_PAD_XY(0, UI_SPACE_HAIR), .gap = UI_SPACE_M});
        ui_column_begin(ui, (UiBox){.width = UI_GROW});
        ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s",
                     markup_phrase(screen, order_phrase(screen->teller, &item->order)));
        ui_paragraph(
            ui, UI_CAPTION, UI_QUIET, "%s%s%s",
            phrase_plain(screen->arena, motive_phrase(screen->teller, &item->order, item->motive)),
            crowns ? " " : "",
            crowns ? MESSAGE(screen->arena, PLURAL("Costs {count} crown.", "Costs {count} crowns."),
                             with_count(fixed_round(crowns)))
                   : "");
        ui_end(ui);
        order_button(screen, (UiButton){_("Do it"), "follow"}, item->order);
        ui_end(ui);
    }
    if (!counsel->count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     house_get(screen->state, screen->viewer)->points
                         ? _("Saving what you have. End the month when you are ready.")
                         : _("Your action points are spent. End the month when you are ready."));
    ui_end(ui);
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

static void build_news(Screen *screen)
{
    Ui *ui = screen->ui;
    Events news = screen->desk->digest.news;
    if (!state_game(screen->state)->month)
        return;
    ui_column_begin(ui, (UiBox){"news", .gap = UI_SPACE_XS});
    ui_heading(ui, "%s", _("Last month"));
    for (int i = 0; i < MIN(news.count, NEWS_SHOWN); i++)
        event_line(screen, news.items[i], UI_CAPTION, false);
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
    lesson_panel(screen);
    ui_end(ui);

    /* The advisers have a panel of their own, so that a long briefing cannot push them from view.
     */
    ui_column_begin(ui, (UiBox){"briefing", .width = UI_FIXED(UI_PANEL_MEDIUM + UI_SPACE_XL),
                                .gap = UI_SPACE_S});
    ui_panel_begin(ui, (UiBox){"matters", (uint64_t)screen->desk->map_mode});
    if (screen->desk->map_mode == MAP_FEALTY) {
        build_opening(screen);
        Alerts others = build_dangers(screen);
        matter_cards(screen);
        build_alerts(screen, others);
        build_news(screen);
    } else {
        map_mode_panel(screen);
    }
    ui_end(ui);
    if (screen->desk->map_mode == MAP_FEALTY)
        build_counsel(screen);
    ui_end(ui);
}
