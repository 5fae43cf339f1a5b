#include "prose/briefing.h"

#include "prose/court/deal.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/trouble.h"
#include "rules/realm/character.h"
#include "rules/realm/ending.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "rules/realm/research.h"
#include "rules/war/battle.h"
#include "rules/war/combat.h"
#include "rules/war/muster.h"
#include "rules/worlds/trouble.h"

typedef ARRAY(Alert) AlertList;

/* A world's urgency is its trouble's rank, so these are on the same scale. */
enum {
    URGENCY_EVIDENCE = TROUBLE_DECAY,
    URGENCY_PROMISE = TROUBLE_EMBARGO,
    URGENCY_COMPLAINT = TROUBLE_DISAFFECTION,
    URGENCY_SCHOLARS = TROUBLE_CROWDING,
    URGENCY_GALE = TROUBLE_RIOTS,
    URGENCY_RUIN = 100
};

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

static void alert_strife(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    EACH(strife, strife_all(state)) {
        bool own = SAME(strife->house, viewer);
        if (!own && !house_commands(state, viewer, strife->foe))
            continue;
        HouseId opponent = own ? strife->foe : strife->house;
        const char *title = strife->aim == AIM_CONQUEST ? "An attack" : "An ultimatum";
        title = strife->war.n ? "War" : title;
        const char *outcome = strife->war.n ? "your commanders fight on"
                              : own         ? "your ships sail as planned"
                                            : arena_printf(teller.arena, "%s in %s",
                                                   strife->aim == AIM_CONQUEST ? "war" : "revolt",
                                                           figure_date(teller.arena, strife->due));
        ARRAY_PUSH(alerts, (Alert){own ? "Your war" : title,
                                   strife_phrase(teller, strife),
                                   outcome,
                                   opponent,
                                   {TABLE_HOUSE, opponent.n},
                                   strife->cause,
                                   own || SAME(strife->foe, viewer) ? URGENCY_RUIN : URGENCY_GALE});
    }
}

static void alert_battle(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    BattleId id = house_battle(state, viewer);
    if (!id.n || battle_get(state, id)->over)
        return;
    const Battle *battle = battle_get(state, id);
    Blanks blanks = {.system = battle->system, .force = battle->flagship};
    ARRAY_PUSH(
        alerts,
        (Alert){"Battle is joined",
                phrase_fill(teller,
                            "You are with the {force} at {where}, and may fight it yourself.",
                            blanks),
                "your captains fight it by the plan",
                viewer,
                {TABLE_BATTLE, id.n},
                battle->cause,
                URGENCY_RUIN + 1});
}

static void alert_promises(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    EACH(promise, promise_between(state, viewer.n, viewer.n)) {
        bool covered = promise->pledge == PLEDGE_CROWNS &&
                       house_get(state, viewer)->treasury >= promise->crowns;
        if (promise->due <= state_game(state)->month + 2 * WARNING_MONTHS)
            ARRAY_PUSH(alerts, (Alert){"A promise falls due",
                                       promise_phrase(teller, promise),
                                       covered ? "your treasury pays it on the day"
                                               : "it is broken, and every vassal hears of it",
                                       promise->other,
                                       {TABLE_HOUSE, promise->other.n},
                                       promise->cause,
                                       covered ? URGENCY_EVIDENCE : URGENCY_PROMISE});
    }
}

/* A plot that has since been exposed is no longer a danger. */
static bool is_answered(const State *state, const Event *whispers)
{
    EACH(event, event_between(state, whispers->id.n, INT32_MAX))
        if (event->kind == EVENT_PLOT_EXPOSED && SAME(event->house, whispers->house) &&
            event->grade == whispers->grade)
            return true;
    return false;
}

static void alert_whispers(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    EventSpan all = event_all(state);
    int month = state_game(state)->month;
    for (int i = all.count - 1; i >= 0 && all.items[i].month >= month - WARNING_MONTHS; i--) {
        const Event *event = &all.items[i];
        if (event->kind != EVENT_WHISPERS || !SAME(event->house, viewer) ||
            is_answered(state, event))
            continue;
        Phrase body = phrase_fill(teller, "Someone is {0}. Look into those who love you least.",
                                  (Blanks){.words = {crime_words(event->grade % Crime_COUNT)}});
        ARRAY_PUSH(alerts, (Alert){"Whispers of a plot",
                                   body,
                                   arena_printf(
                                       teller.arena, "they strike in %s",
                                       figure_date(teller.arena,
                                                   event->month + (int)fixed_round(event->amount))),
                                   viewer,
                                   {TABLE_HOUSE, viewer.n},
                                   event->id,
                                   URGENCY_RUIN});
    }
}

/* One alert, for the gravest and freshest case against anyone else who is at large. */
static void alert_evidence(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const Evidence *gravest = NULL;
    int count = 0;
    EACH(evidence, evidence_between(state, viewer.n, viewer.n)) {
        const Character *culprit = character_get(state, evidence->character);
        if (culprit->jailer.n || character_is_gone(culprit) ||
            SAME(evidence->character, house_get(state, viewer)->head))
            continue;
        count++;
        if (!gravest || evidence->crime > gravest->crime ||
            (evidence->crime == gravest->crime && evidence->until > gravest->until))
            gravest = evidence;
    }
    if (!gravest)
        return;

    Phrase others =
        phrase_fill(teller, count > 1 ? "Your council holds {0}." : "",
                    (Blanks){.words = {figure_count(teller.arena, count - 1, "more case")}});
    bool fresh = gravest->until + WARNING_MONTHS >=
                 state_game(state)->month + content_for(state, viewer)->intrigue.evidence_months;
    ARRAY_PUSH(alerts,
               (Alert){"Evidence in hand",
                       phrase_join(teller.arena, evidence_phrase(teller, gravest), " ", others),
                       "it goes stale, and they go unpunished",
                       character_get(state, gravest->character)->house,
                       {TABLE_CHARACTER, gravest->character.n},
                       gravest->cause,
                       fresh ? URGENCY_PROMISE : URGENCY_EVIDENCE});
}

static void alert_ruin(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const House *house = house_get(state, viewer);
    Arena *arena = teller.arena;
    if (!house_heir(state, viewer).n && !house->ending)
        ARRAY_PUSH(
            alerts,
            (Alert){"No heir",
                    phrase_fill(teller,
                                "{character} has no child. Name one of your kin as heir, or marry.",
                                (Blanks){.character = house->head}),
                    "your game ends with your ruler\u2019s life",
                    viewer,
                    {TABLE_CHARACTER, house->head.n},
                    .urgency = URGENCY_RUIN});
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

static const char *sack_text(Arena *arena, Fixed chance)
{
    if (chance < PERCENT(1))
        return "your muster should still beat it, as things stand";
    return arena_printf(arena, "it has a chance of %s to win, and sack your worlds",
                        figure_text(arena, chance, UNIT_SHARE));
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
    ARRAY_PUSH(alerts,
               (Alert){gale_get(state->content, season.gale)->name,
                       phrase_fill(teller,
                                   "In {0} a pirate host of {1} meets your muster of {2}. "
                                   "Ships, loyal vassals and guns at your capital add to it.",
                                   blanks),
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
    Phrase body = phrase_fill(
        teller, "Your scholars have no goal, and {0} science in hand: enough for a discovery.",
        (Blanks){.words = {figure_text(teller.arena, insight, UNIT_CROWNS)}});
    ARRAY_PUSH(alerts, (Alert){"Idle scholars",
                               body,
                               "the science keeps, but nothing is discovered",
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
    alert_ruin(teller, &list);
    alert_strife(teller, &list);
    alert_battle(teller, &list);
    alert_whispers(teller, &list);
    alert_promises(teller, &list);
    alert_evidence(teller, &list);
    alert_gale(teller, &list);
    alert_vassals(teller, &list);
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
