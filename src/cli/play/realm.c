#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "prose/briefing.h"
#include "prose/court/character.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "prose/highlights.h"
#include "prose/orders/order.h"
#include "prose/realm/reign.h"
#include "prose/worlds/edict.h"
#include "rules/diet/standing.h"
#include "rules/names.h"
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
        printf("\n%s\n", _("News"));
    for (int i = 0; i < MIN(news.count, NEWS_SHOWN); i++) {
        const Event *event = news.items[i];
        print_caused(teller, "  * ", event_phrase(teller, event),
                     event_if_explicable(&teller.snapshot->state, event->id));
    }
    if (news.count > NEWS_SHOWN)
        printf("  %s\n", MESSAGE(teller.arena,
                                 PLURAL("and {count} more: see \"{command}\"",
                                        "and {count} more: see \"{command}\""),
                                 with_count(news.count - NEWS_SHOWN), {"command", "chronicle"}));
}

void report_briefing(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    HouseId viewer = teller.snapshot->viewer;
    const House *house = house_get(state, viewer);
    printf("\n== %s \u00B7 %s \u00B7 %s\n", figure_date(arena, state_game(state)->month),
           character_style(arena, state, house->head), calendar_outlook(teller));
    puts(MESSAGE(
        arena,
        house->liege.n
            ? N_("Action points {points} \u00B7 Crowns {crowns} ({income}) \u00B7 Power {power} "
                 "\u00B7 Standing {standing} \u00B7 Seats {seats}")
            : N_("Action points {points} \u00B7 Crowns {crowns} ({income}) \u00B7 Power {power} "
                 "\u00B7 Support {support} \u00B7 Standing {standing} \u00B7 Votes {votes}"),
        {"standing", figure_text(arena, house_standing(state, viewer, NULL), UNIT_CROWNS)},
        with_number("seats", house->diet_seats), with_number("points", house->points),
        {"crowns", figure_text(arena, house->treasury, UNIT_CROWNS)},
        {"income", figure_change(arena, house_income(state, viewer, NULL), UNIT_CROWNS)},
        {"power", figure_text(arena, house->power, UNIT_CROWNS)},
        {"support", figure_text(arena, house->popular_support, UNIT_SHARE)},
        {"votes", figure_text(arena, house->votes, UNIT_SHARE)}));
    report_news(teller);

    Alerts alerts = briefing_alerts(teller);
    if (alerts.count)
        printf("\n%s\n", _("For your attention"));
    for (int i = 0; i < MIN(alerts.count, ALERTS_SHOWN); i++) {
        const Alert *alert = &alerts.items[i];
        const char *text =
            SENTENCES(arena, with_full_stop(arena, alert->title), phrase_plain(arena, alert->body),
                      MESSAGE(arena, "If ignored: {outcome}.", {"outcome", alert->if_ignored}));
        print_wrapped("  ! ", with_cause(teller, text, alert->cause));
    }
    report_held_aims(teller);
    report_waiting(teller);
    report_lesson(teller);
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
            sheet_text(&sheet,
                       house->liege.n ? stance_label(teller, *id) : C_("House", "Sovereign"));
        }
    sheet_print(&sheet, FORMAT_TEXT);
}

void report_works(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    int listed = 0;
    EACH(id, house_projects(state, viewer)) {
        listed += printf(
            "  %s\n",
            MESSAGE(teller.arena,
                    PLURAL("{project}: {count} month left", "{project}: {count} months left"),
                    {"project", row_name(teller.arena, state, TABLE_PROJECT, id->n)},
                    with_count(project_months_left(state, *id))));
        EACH(member, project_team(state, *id))
            printf("      %s\n", row_name(teller.arena, state, TABLE_CHARACTER, member->n));
        if (project_get(state, *id)->shortfall)
            printf(
                "      %s\n",
                MESSAGE(teller.arena,
                        "It is {amount} ADM short: someone on it has been skimming or obstructing.",
                        {"amount", figure_text(teller.arena, project_get(state, *id)->shortfall,
                                               UNIT_NUMBER)}));
    }
    EACH(edict, edict_all(state))
        if (SAME(edict->house, viewer))
            listed += printf("  %s\n",
                             MESSAGE(teller.arena, "{edict} on {planet}: {status}",
                                     {"edict", edict_kind_get(state->content, edict->kind)->name},
                                     with_planet(teller, "planet", edict->planet),
                                     {"status", edict_status_text(teller, edict)}));
    OrderSpan intents = house_intents(state, viewer);
    EACH(intent, intents)
        listed += printf(
            "  %s\n", MESSAGE(teller.arena, "Order {number}: {order}",
                              with_number("number", intent - intents.items + 1),
                              {"order", phrase_plain(teller.arena, order_phrase(teller, intent))}));
    if (!listed)
        puts(MESSAGE(teller.arena, "Nothing of yours is under way. Try \"{command}\".",
                     {"command", "advice"}));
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
    static const char *const results[] = {
        [RESULT_ONGOING] = N_("{ending}: you play on, with a score of {score}"),
        [RESULT_WON] = N_("{ending}: you won, with a score of {score}"),
        [RESULT_ENDURED] = N_("{ending}: you endured, with a score of {score}"),
        [RESULT_LOST] = N_("{ending}: you lost, with a score of {score}"),
    };
    printf("\n*** %s ***\n",
           MESSAGE(teller.arena, results[ending_result(house->ending)],
                   {"ending", ending_title(house->ending)}, with_number("score", house->score)));
    print_caused(teller, "", ending_story(teller), ending_cause(teller));
    report_history(teller, _("Turning points"), events_turning_points(teller, 0, NEWS_SHOWN));
    report_history(teller, _("What was hidden from you"), events_hidden(teller, NEWS_SHOWN));
    if (!game_has_ended_for_all(&teller.snapshot->state))
        print_wrapped("", withheld_text());
    puts(_("You may play on."));
}
