#include "ai/counsel.h"
#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "prose/briefing.h"
#include "prose/court/person.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "prose/highlights.h"
#include "prose/order.h"
#include "prose/reign.h"
#include "rules/orders/naming.h"
#include "rules/orders/text.h"
#include "rules/realm/ending.h"
#include "rules/realm/house.h"
#include "rules/realm/project.h"
#include "rules/realm/seat.h"

#include <stdio.h>

enum { NEWS_SHOWN = 12, ALERTS_SHOWN = 4 };

static void report_news(Teller teller)
{
    Events news = events_of_month(teller);
    if (news.count)
        puts("\nNews");
    for (int i = 0; i < MIN(news.count, NEWS_SHOWN); i++) {
        const Event *event = news.items[i];
        print_caused(teller, "  * ", event_phrase(teller, event),
                     event_if_explicable(&teller.snapshot->state, event->id));
    }
    if (news.count > NEWS_SHOWN)
        printf("  and %d more: see \"chronicle\"\n", news.count - NEWS_SHOWN);
}

void report_briefing(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    HouseId viewer = teller.snapshot->viewer;
    const House *house = house_get(state, viewer);
    printf("\n== %s \u00B7 %s \u00B7 %s\n", figure_date(arena, state_game(state)->month),
           character_style(arena, state, house->head), calendar_outlook(teller));
    printf("Action points %d \u00B7 Crowns %s (%s) \u00B7 Power %s \u00B7 Support %s \u00B7 Votes "
           "%s\n",
           house->points, figure_text(arena, house->treasury, UNIT_CROWNS),
           figure_change(arena, house_income(state, viewer, NULL), UNIT_CROWNS),
           figure_text(arena, house->power, UNIT_CROWNS),
           figure_text(arena, house->popular_support, UNIT_SHARE),
           figure_text(arena, house->votes, UNIT_SHARE));
    report_news(teller);

    Alerts alerts = briefing_alerts(teller);
    if (alerts.count)
        puts("\nFor your attention");
    for (int i = 0; i < MIN(alerts.count, ALERTS_SHOWN); i++) {
        const Alert *alert = &alerts.items[i];
        const char *text = arena_printf(arena, "%s. %s If ignored: %s.", alert->title,
                                        phrase_plain(arena, alert->body), alert->if_ignored);
        print_caused(teller, "  ! ", (Phrase){&(Run){text}, 1}, alert->cause);
    }
    report_waiting(teller);
    report_lesson(teller);
}

void report_advice(Teller teller)
{
    const State *state = &teller.snapshot->state;
    CounselList counsel = {0};
    counsel_take(teller.snapshot, &counsel);
    EACH(item, counsel) {
        printf("  %s\n", order_write(teller.arena, state, &item->order, NAMING_NAMES));
        print_wrapped("      ",
                      arena_printf(teller.arena, "%s Costs %s.",
                                   phrase_plain(teller.arena,
                                                motive_phrase(teller, &item->order, item->motive)),
                                   price_text(teller.arena, order_price(state, &item->order))));
    }
    if (!counsel.count)
        puts("Your advisers would save what you have, and end the month.");
    ARRAY_FREE(&counsel);
}

void report_houses(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Sheet sheet = {.headings = COLUMNS(_("House"), C_("of a House", "Head"), _("Liege"),
                                       _("Worlds"), _("Power"), _("Loyalty"), _("Stance"))};
    EACH(sovereign, state_sovereigns(state))
        EACH(id, house_jurisdiction(state, *sovereign)) {
            const House *house = house_get(state, *id);
            sheet_text(&sheet, house->name.text);
            sheet_text(&sheet, row_name(teller.arena, state, TABLE_CHARACTER, house->head.n));
            sheet_text(&sheet, house->liege.n ? house_get(state, house->liege)->name.text : "");
            sheet_number(&sheet, "%d", house_holdings(state, *id).count);
            sheet_number(&sheet, "%.0f", fixed_to_double(house->power));
            sheet_number(&sheet, "%s",
                         house->liege.n ? figure_text(teller.arena, house->loyalty, UNIT_SHARE)
                                        : "");
            sheet_text(&sheet, house->liege.n ? stance_name(house->stance) : "Sovereign");
        }
    sheet_print(&sheet, FORMAT_TEXT);
}

void report_works(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    int listed = 0;
    EACH(id, house_projects(state, viewer)) {
        listed += printf("  %s: %s left\n", row_name(teller.arena, state, TABLE_PROJECT, id->n),
                         figure_count(teller.arena, project_months_left(state, *id), "month"));
        EACH(member, project_team(state, *id))
            printf("      %s\n", row_name(teller.arena, state, TABLE_CHARACTER, member->n));
        if (project_get(state, *id)->shortfall)
            printf("      It is %s ADM short: someone on it has been skimming or obstructing.\n",
                   figure_text(teller.arena, project_get(state, *id)->shortfall, UNIT_NUMBER));
    }
    EACH(edict, edict_all(state))
        if (SAME(edict->house, viewer))
            listed += printf("  %s on %s: %s\n", edict_kind_get(state->content, edict->kind)->name,
                             planet_get(state, edict->planet)->name.text,
                             edict_status_text(teller, edict));
    EACH(intent, house_intents(state, viewer))
        listed +=
            printf("  Ordered: %s\n", phrase_plain(teller.arena, order_phrase(teller, intent)));
    if (!listed)
        puts("Nothing of yours is under way. Try \"advice\".");
}

void report_diet(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Sheet sheet = {.headings = COLUMNS(_("Sovereign"), _("Votes"))};
    EACH(id, state_sovereigns(state)) {
        sheet_text(&sheet, character_style(teller.arena, state, house_get(state, *id)->head));
        sheet_percent(&sheet, house_get(state, *id)->votes);
    }
    sheet_print(&sheet, FORMAT_TEXT);
    print_wrapped("", goal_text(teller));
}

static void report_history(Teller teller, const char *heading, Events events)
{
    if (events.count)
        printf("\n%s\n", heading);
    EACH(event, events)
        print_wrapped(
            "  * ", arena_printf(teller.arena, "%s: %s", figure_date(teller.arena, (*event)->month),
                                 phrase_plain(teller.arena, event_phrase(teller, *event))));
}

void report_ending(Teller teller)
{
    const House *house = house_get(&teller.snapshot->state, teller.snapshot->viewer);
    printf("\n*** %s: you %s, with a score of %d ***\n", ending_title(house->ending),
           result_key(ending_result(house->ending)), house->score);
    print_caused(teller, "", ending_story(teller), ending_cause(teller));
    report_history(teller, "Turning points", events_turning_points(teller, 0, NEWS_SHOWN));
    report_history(teller, "What was hidden from you", events_hidden(teller, NEWS_SHOWN));
    if (!game_has_ended_for_all(&teller.snapshot->state))
        print_wrapped("", withheld_text());
    puts("You may play on.");
}
