#include "cli/reports.h"

#include "ai/counsel.h"
#include "ai/team.h"
#include "base/unicode.h"
#include "cli/sheet.h"
#include "prose/breakdown.h"
#include "prose/briefing.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "prose/order.h"
#include "prose/reign.h"
#include "prose/trouble.h"
#include "rules/orders/naming.h"
#include "rules/orders/text.h"
#include "rules/realm/character.h"
#include "rules/realm/diet.h"
#include "rules/realm/house.h"
#include "rules/realm/project.h"
#include "rules/worlds/edict.h"

#include <stdio.h>
#include <string.h>

enum { TERMINAL_WIDTH = 79, NEWS_SHOWN = 12, ALERTS_SHOWN = 4 };

void print_wrapped(const char *lead, const char *text)
{
    Arena arena = {0};
    int indent = unicode_width(lead), column = indent;
    fputs(lead, stdout);
    while (*text) {
        const char *word = arena_substring(&arena, text, strcspn(text, " "));
        if (column > indent && column + 1 + unicode_width(word) > TERMINAL_WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        column += printf("%s", column > indent ? " " : "") + unicode_width(word);
        fputs(word, stdout);
        text += strlen(word);
        text += strspn(text, " ");
    }
    putchar('\n');
    arena_free(&arena);
}

static void print_phrase(Teller teller, const char *lead, Phrase phrase)
{
    print_wrapped(lead, phrase_plain(teller.arena, phrase));
}

static void sheet_percent(Sheet *sheet, Fixed share)
{
    sheet_number(sheet, "%.0f%%", fixed_to_double(share) * 100);
}

static void report_news(Teller teller)
{
    Events news = events_of_month(teller);
    if (news.count)
        puts("\nNews");
    for (int i = 0; i < MIN(news.count, NEWS_SHOWN); i++) {
        const Event *event = news.items[i];
        const char *text = phrase_plain(teller.arena, event_phrase(teller, event));
        bool explicable = event->cause.n > 0 && event_mood(teller.snapshot, event) == MOOD_BAD;
        print_wrapped("  * ", explicable
                                  ? arena_printf(teller.arena, "%s (why %d)", text, event->id.n)
                                  : text);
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
        print_wrapped("  ! ", arena_printf(arena, "%s. %s If ignored: %s.", alert->title,
                                           phrase_plain(arena, alert->body), alert->if_ignored));
    }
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

void report_worlds(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Sheet sheet = {"world holder millions support unrest free_ADM problem"};
    EACH(id, house_domain(state, teller.snapshot->viewer)) {
        const Planet *planet = planet_get(state, *id);
        sheet_text(&sheet, planet->name.text);
        sheet_text(&sheet, house_get(state, planet->holder)->name.text);
        sheet_number(&sheet, "%.0f", fixed_to_double(millions(planet->population)));
        sheet_percent(&sheet, planet->support);
        sheet_percent(&sheet, planet->unrest);
        sheet_number(&sheet, "%d", planet_adm_free(state, teller.snapshot->viewer, *id));
        sheet_text(&sheet, trouble_report(teller, *id).name);
    }
    sheet_print(&sheet, FORMAT_TEXT);
}

void report_sites(Teller teller)
{
    const State *state = &teller.snapshot->state;
    const int worth_listing = 15;
    Sheet sheet = {"empty_world type class bio"};
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET)) {
        const Planet *planet = planet_get(state, id);
        if (planet->holder.n || planet->bio < worth_listing)
            continue;
        sheet_text(&sheet, planet->name.text);
        sheet_text(&sheet, planet_type_get(state->content, planet->type)->name);
        sheet_text(&sheet, figure_size_class(body_get(state, id)->size_class));
        sheet_number(&sheet, "%d", planet->bio);
    }
    sheet_print(&sheet, FORMAT_TEXT);
    puts("Surveys find more: \"orders\" lists some.");
}

void report_houses(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Sheet sheet = {"house head liege worlds power loyalty stance"};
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

void report_court(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Sheet sheet = {"free_for_office age administration charm crowns nature"};
    EACH(house, house_jurisdiction(state, teller.snapshot->viewer))
        EACH(id, house_members(state, *house)) {
            const Character *character = character_get(state, *id);
            if (character_office_check(state, teller.snapshot->viewer, *id).kind)
                continue;
            sheet_text(&sheet, row_name(teller.arena, state, TABLE_CHARACTER, id->n));
            sheet_number(&sheet, "%d", character_age(state, *id));
            sheet_number(&sheet, "%d", character->skill[SKILL_ADMINISTRATION]);
            sheet_number(&sheet, "%d", character->skill[SKILL_CHARM]);
            sheet_number(&sheet, "%.0f", fixed_to_double(character->wealth));
            sheet_text(&sheet, character_sketch(teller.arena, state, *id));
        }
    sheet_print(&sheet, FORMAT_TEXT);
}

void report_works(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    int listed = 0;
    EACH(id, house_projects(state, viewer))
        listed += printf("  %s: %s left\n", row_name(teller.arena, state, TABLE_PROJECT, id->n),
                         figure_count(teller.arena, project_months_left(state, *id), "month"));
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
    Sheet sheet = {"sovereign votes"};
    EACH(id, state_sovereigns(state)) {
        sheet_text(&sheet, character_style(teller.arena, state, house_get(state, *id)->head));
        sheet_percent(&sheet, house_get(state, *id)->votes);
    }
    sheet_print(&sheet, FORMAT_TEXT);
    print_wrapped("", goal_text(teller));
}

void report_ending(Teller teller)
{
    const House *house = house_get(&teller.snapshot->state, teller.snapshot->viewer);
    printf("\n*** %s: you %s, with a score of %d ***\n", ending_title(house->ending),
           result_key(ending_result(house->ending)), house->score);
    print_phrase(teller, "", ending_story(teller));
    puts("You may play on.");
}

/* Leaves out what could never be ordered for a planet in this state. */
static void report_option(Teller teller, const Order *order, const char *terms, const char *effects)
{
    Refusal refusal = order_check(&teller.snapshot->state, order);
    if (refusal.kind == REFUSAL_OUTSIDE_DOMAIN || refusal.kind == REFUSAL_SETTLED)
        return;
    printf("  %s\n", order_write(teller.arena, &teller.snapshot->state, order, NAMING_NAMES));
    if (refusal.kind)
        print_phrase(teller, "      Not now: ", refusal_phrase(teller, order, refusal));
    else
        print_wrapped("      ", arena_printf(teller.arena, "%s. %s", effects, terms));
}

static void report_options(Teller teller, PlanetId planet)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    HouseId viewer = teller.snapshot->viewer;
    const Content *content = content_for(state, viewer);
    EACH_DEF(EdictKindId, id, content, DEF_EDICT_KIND) {
        const EdictKind *kind = edict_kind_get(content, id);
        Order order = {viewer, ORDER_ISSUE, planet, .edict = id};
        if (!kind->anywhere || !planet_get(state, planet)->holder.n)
            report_option(teller, &order,
                          arena_printf(arena, "%s \u00B7 %s",
                                       figure_count(arena, kind->points, "point"),
                                       issue_terms_text(teller, &order)),
                          effects_summary(arena, content, kind->effects, kind->outcomes));
    }
    EACH_DEF(ProjectKindId, id, content, DEF_PROJECT_KIND) {
        Order order = {viewer, ORDER_COMMISSION, planet, .project = id};
        if (team_suggest(teller.snapshot, &order))
            report_option(
                teller, &order,
                arena_printf(arena, "%s \u00B7 takes %s",
                             price_text(arena, order_price(state, &order)),
                             figure_count(arena, commission_months(state, &order), "month")),
                effects_summary(arena, content, (Effects){0},
                                project_kind_get(content, id)->outcomes));
    }
}

bool report_planet(Teller teller, const char *name, Error *error)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    PlanetId id = {row_find(state, TABLE_PLANET, name, error)};
    if (!id.n)
        return false;
    const Planet *planet = planet_get(state, id);
    printf("%s \u00B7 %s \u00B7 class %s \u00B7 bio rating %s\n", planet->name.text,
           planet_type_get(state->content, planet->type)->name,
           figure_size_class(body_get(state, id)->size_class),
           IS_KNOWN(planet->bio) ? arena_printf(arena, "%d", planet->bio) : "unknown");
    if (planet->holder.n)
        print_phrase(
            teller, "",
            phrase_fill(teller,
                        "Held by {house}, and governed by {character}. Of its {0} people, {1} "
                        "support their sovereign.",
                        (Blanks){planet->holder, .character = planet->viceroy,
                                 .words = {figure_people(arena, planet->population),
                                           figure_text(arena, planet->support, UNIT_SHARE)}}));
    if (house_commands(state, teller.snapshot->viewer, planet->holder)) {
        TroubleReport report = trouble_report(teller, id);
        print_wrapped("", arena_printf(arena, "Main problem: %s. %s %d of its %d ADM are free. %s",
                                       report.name, report.response,
                                       planet_adm_free(state, teller.snapshot->viewer, id),
                                       planet_adm_total(state, id),
                                       phrase_plain(arena, issue_risk_phrase(teller, id))));
    }
    report_options(teller, id);
    return true;
}
