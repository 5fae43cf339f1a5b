#include "prose/briefing.h"

#include "prose/alerts.h"
#include "prose/figure.h"
#include "prose/worlds/trouble.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/realm/pact.h"
#include "rules/realm/research.h"
#include "rules/war/battle.h"
#include "rules/war/combat.h"
#include "rules/war/force.h"
#include "rules/war/muster.h"
#include "rules/worlds/people.h"

static void alert_battle(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    BattleId id = house_battle(state, viewer);
    if (!id.n || battle_get(state, id)->over)
        return;
    const Battle *battle = battle_get(state, id);
    Phrase body = PHRASE(teller, "You are with the {force} at {system}, and may fight it yourself.",
                         with_force(teller, "force", battle->flagship),
                         with_system(teller, "system", battle->system));
    ARRAY_PUSH(alerts, (Alert){_("Battle is joined"),
                               body,
                               _("your captains fight it by the plan"),
                               viewer,
                               {TABLE_BATTLE, id.n},
                               battle->cause,
                               URGENCY_RUIN + 1});
}

static const char *sack_text(Arena *arena, Fixed chance)
{
    if (chance < PERCENT(1))
        return _("your muster should still beat it, as things stand");
    return MESSAGE(arena, "it has a chance of {chance} to win, and sack your worlds",
                   {"chance", figure_text(arena, chance, UNIT_SHARE)});
}

/* Before a Gale, and after one that found the vassal short. */
static void alert_levy(Teller teller, AlertList *alerts, int due)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    bool found_short = pact_find(state, house_get(state, viewer)->liege, viewer, PACT_SHORTFALL);
    if ((!due && !found_short) || !vassal_is_short(state, viewer))
        return;
    Fixed owed = FIXED(fixed_ceiling(vassal_strength_owed(state, viewer)));
    Phrase body = PHRASE(
        teller,
        "Your oath has you keep a strength of {owed}, and you have {kept}. Order ships, or bargain "
        "for a lighter levy.",
        {"owed", figure_text(teller.arena, owed, UNIT_CROWNS)},
        {"kept", figure_text(teller.arena, house_strength_kept(state, viewer), UNIT_CROWNS)});
    ARRAY_PUSH(alerts,
               (Alert){_("Too few ships"),
                       body,
                       found_short
                           ? _("your liege may revoke your worlds, one by one")
                           : MESSAGE(teller.arena,
                                     "from {date}, your liege has cause to revoke your worlds",
                                     {"date", figure_date(teller.arena, due)}),
                       viewer,
                       {TABLE_HOUSE, viewer.n},
                       .urgency = found_short ? URGENCY_RUIN : URGENCY_GALE});
}

static void alert_gale(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    bool is_near = season.gale.n && season.start > month &&
                   season.start <= month + state->content->court.gale_warning;
    bool is_vassal = house_get(state, viewer)->liege.n;
    if (is_vassal)
        alert_levy(teller, alerts, is_near ? season.start : 0);
    if (is_vassal || !is_near)
        return;
    Fixed host = gale_host(state, season.gale, viewer), muster = house_muster(state, viewer, NULL);
    Phrase body = PHRASE(teller,
                         "In {date} a pirate host of {host} meets your muster of {muster}. Ships, "
                         "loyal vassals and guns at your capital add to it.",
                         {"date", figure_date(teller.arena, season.start)},
                         {"host", figure_text(teller.arena, host, UNIT_CROWNS)},
                         {"muster", figure_text(teller.arena, muster, UNIT_CROWNS)});
    ARRAY_PUSH(alerts, (Alert){gale_get(state->content, season.gale)->name,
                               body,
                               sack_text(teller.arena, strength_odds(host, muster)),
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
        if (!house_minds(state, teller.snapshot->viewer, *id))
            continue;
        Trouble trouble = planet_trouble(state, *id);
        if (!counts[trouble]++ ||
            planet_get(state, *id)->population > planet_get(state, largest[trouble])->population)
            largest[trouble] = *id;
    }
    EACH_CHOICE(Trouble, trouble) {
        if (trouble == TROUBLE_NONE || !counts[trouble])
            continue;
        PlanetId id = largest[trouble];
        TroubleReport report = trouble_report(teller, id, trouble);
        const char *others =
            counts[trouble] == 1
                ? NULL
                : MESSAGE(teller.arena,
                          PLURAL("It is the largest of {count} world in this trouble.",
                                 "It is the largest of {count} worlds in this trouble."),
                          with_count(counts[trouble]));
        Phrase body = PHRASE(
            teller, "{planet}: {report}", with_planet(teller, "planet", id),
            {"report", SENTENCES(teller.arena, phrase_plain(teller.arena, report.cause), others)});
        ARRAY_PUSH(alerts, (Alert){trouble_title(trouble),
                                   body,
                                   report.if_ignored,
                                   planet_get(state, id)->holder,
                                   {TABLE_PLANET, id.n},
                                   report.event,
                                   (int)trouble});
    }
}

/* Science keeps, so nothing is lost until there is enough for a discovery. */
static void alert_scholars(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    Fixed insight = house_get(state, viewer)->insight;
    bool enough = false;
    EACH_UNLOCKED(DiscoveryId, id, content_for(state, viewer), DEF_DISCOVERY)
        enough = enough || (!finding_find(state, viewer, id) &&
                            discovery_cost(state, viewer, id, NULL) <= insight);
    if (!enough || house_goal(state, viewer).n)
        return;
    Phrase body =
        PHRASE(teller,
               "Your scholars have no goal, and {science} science in hand: enough for a discovery.",
               {"science", figure_text(teller.arena, insight, UNIT_CROWNS)});
    ARRAY_PUSH(alerts, (Alert){_("Idle scholars"),
                               body,
                               _("the science keeps, but nothing is discovered"),
                               viewer,
                               {TABLE_FINDING},
                               .urgency = URGENCY_SCHOLARS});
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
    alerts_of_court(teller, &list);
    alerts_of_houses(teller, &list);
    alerts_of_diet(teller, &list);
    alerts_of_novas(teller, &list);
    alerts_of_supply(teller, &list);
    alert_battle(teller, &list);
    alert_gale(teller, &list);
    alert_worlds(teller, &list);
    alert_scholars(teller, &list);
    ARRAY_SORT(&list, by_urgency);
    Alerts alerts = {arena_copy(teller.arena, list.items, sizeof(Alert) * (size_t)list.count),
                     list.count};
    ARRAY_FREE(&list);
    return alerts;
}

bool alert_is_dire(const Alert *alert)
{
    return alert->urgency >= URGENCY_RUIN;
}
