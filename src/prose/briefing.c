#include "prose/briefing.h"

#include "prose/event.h"
#include "prose/figure.h"
#include "prose/trouble.h"
#include "rules/realm/diet.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/worlds/trouble.h"

typedef ARRAY(Alert) AlertList;

/* A world's urgency is its trouble's rank, so these are on the same scale. */
enum { URGENCY_COMPLAINT = TROUBLE_DISAFFECTION, URGENCY_GALE = TROUBLE_RIOTS, URGENCY_RUIN = 100 };

static void alert_vassals(Teller teller, AlertList *alerts)
{
    static const char *const consequences[Stance_COUNT] = {
        [STANCE_COMPLAINING] = "it may refuse edicts, then withhold tribute",
        [STANCE_OBSTRUCTING] = "it joins a league against you",
        [STANCE_IN_LEAGUE] = "an ultimatum, once the league is strong enough",
    };
    const State *state = &teller.snapshot->state;
    EACH(id, house_vassals(state, teller.snapshot->viewer)) {
        const House *vassal = house_get(state, *id);
        if (vassal->stance < STANCE_COMPLAINING)
            continue;
        Blanks blanks = {.house = *id,
                         .character = vassal->head,
                         .words = {key_words(teller.arena, CHOICE_KEY_OF(Stance, vassal->stance)),
                                   figure_text(teller.arena, vassal->loyalty, UNIT_SHARE),
                                   figure_text(teller.arena, vassal->power, UNIT_CROWNS)}};
        ARRAY_PUSH(
            alerts,
            (Alert){"A discontented House",
                    phrase_fill(teller, "{house} is {0}, with loyalty {1} and Power {2}.", blanks),
                    consequences[vassal->stance],
                    *id,
                    {TABLE_HOUSE, id->n},
                    vassal->grievance,
                    URGENCY_COMPLAINT + 2 * (int)(vassal->stance - STANCE_COMPLAINING)});
    }
}

static void alert_ruin(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const House *house = house_get(state, viewer);
    Arena *arena = teller.arena;
    League league = house_league_against(state, viewer);
    if (house->ultimatum.n && league.leader.n) {
        Fixed odds = contest_odds(league.strength, house_muster(state, viewer, NULL));
        Blanks blanks = {.house = league.leader, .words = {figure_text(arena, odds, UNIT_SHARE)}};
        ARRAY_PUSH(
            alerts,
            (Alert){"An ultimatum",
                    phrase_fill(teller,
                                "{house} leads a league whose chance of "
                                "overthrowing you is {0}. Win some of its members back.",
                                blanks),
                    arena_printf(arena, "revolt in %s", figure_date(arena, house->revolt_due)),
                    league.leader,
                    {TABLE_HOUSE, league.leader.n},
                    house->ultimatum,
                    URGENCY_RUIN});
    }
    if (house->landless_months && !house->ending) {
        int due = state_game(state)->month + LANDLESS_GRACE + 1 - house->landless_months;
        Phrase body = phrase_fill(teller, "Your House holds no world.", (Blanks){0});
        ARRAY_PUSH(alerts,
                   (Alert){"Landless",
                           body,
                           arena_printf(arena, "your game ends in %s", figure_date(arena, due)),
                           viewer,
                           {TABLE_HOUSE, viewer.n},
                           .urgency = URGENCY_RUIN});
    }
}

static void alert_gale(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    if (!season.gale.n || season.start <= month || house_get(state, viewer)->liege.n ||
        season.start > month + state->content->court.gale_warning)
        return;
    Fixed host = gale_host(state, season.gale, viewer), muster = house_muster(state, viewer, NULL);
    Blanks blanks = {.words = {figure_date(teller.arena, season.start),
                               figure_text(teller.arena, host, UNIT_CROWNS),
                               figure_text(teller.arena, muster, UNIT_CROWNS)}};
    ARRAY_PUSH(alerts, (Alert){gale_get(state->content, season.gale)->name,
                               phrase_fill(teller,
                                           "In {0} a pirate host of {1} meets your muster of {2}. "
                                           "Loyal vassals and militia add to it.",
                                           blanks),
                               arena_printf(teller.arena, "the chance that worlds are sacked is %s",
                                            figure_text(teller.arena, contest_odds(host, muster),
                                                        UNIT_SHARE)),
                               viewer,
                               {TABLE_HOUSE, viewer.n},
                               .urgency = URGENCY_GALE});
}

/* One alert for each kind of trouble, about the largest world that has it. */
static void alert_worlds(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    PlanetId largest[Trouble_COUNT] = {0};
    int counts[Trouble_COUNT] = {0};
    EACH(id, house_domain(state, teller.snapshot->viewer)) {
        Trouble trouble = planet_trouble(state, *id);
        if (!counts[trouble]++ ||
            planet_get(state, *id)->population > planet_get(state, largest[trouble])->population)
            largest[trouble] = *id;
    }
    for (Trouble trouble = TROUBLE_NEGLECT; (int)trouble < Trouble_COUNT; trouble++) {
        if (!counts[trouble])
            continue;
        PlanetId id = largest[trouble];
        TroubleReport report = trouble_report(teller, id, trouble);
        Blanks blanks = {.planet = id,
                         .words = {phrase_plain(teller.arena, report.cause),
                                   figure_count(teller.arena, counts[trouble], "world")}};
        const char *template = counts[trouble] > 1
                                   ? "{planet}: {0} It is the largest of {1} in this trouble."
                                   : "{planet}: {0}";
        ARRAY_PUSH(alerts, (Alert){key_title(teller.arena, trouble_name(trouble)),
                                   phrase_fill(teller, template, blanks),
                                   report.if_ignored,
                                   planet_get(state, id)->holder,
                                   {TABLE_PLANET, id.n},
                                   report.event,
                                   (int)trouble});
    }
}

static int by_urgency(const void *left, const void *right)
{
    const Alert *a = left, *b = right;
    if (a->urgency != b->urgency)
        return COMPARE(b->urgency, a->urgency);
    return a->subject.table != b->subject.table ? COMPARE(b->subject.table, a->subject.table)
                                                : COMPARE(a->subject.n, b->subject.n);
}

Alerts briefing_alerts(Teller teller)
{
    AlertList list = {0};
    alert_ruin(teller, &list);
    alert_gale(teller, &list);
    alert_vassals(teller, &list);
    alert_worlds(teller, &list);
    ARRAY_SORT(&list, by_urgency);
    Alerts alerts = {arena_copy(teller.arena, list.items, sizeof(Alert) * (size_t)list.count),
                     list.count};
    ARRAY_FREE(&list);
    return alerts;
}
