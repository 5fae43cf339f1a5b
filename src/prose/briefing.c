#include "prose/briefing.h"

#include "prose/event.h"
#include "prose/figure.h"
#include "prose/realm/deal.h"
#include "prose/worlds/trouble.h"
#include "rules/court/character.h"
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
    static const struct {
        const char *body, *if_ignored;
        int urgency;
    } discontents[Stance_COUNT] = {
        [STANCE_COMPLAINING] =
            {N_("{house} is complaining, with loyalty {loyalty} and Power {power}."),
             N_("it may refuse edicts, then withhold tribute"), URGENCY_COMPLAINT},
        [STANCE_OBSTRUCTING] =
            {N_("{house} is obstructing, with loyalty {loyalty} and Power {power}."),
             N_("it joins a league against you"), URGENCY_COMPLAINT + 2},
        [STANCE_IN_LEAGUE] = {N_("{house} is in league, with loyalty {loyalty} and Power {power}."),
                              N_("an ultimatum, once the league is strong enough"),
                              URGENCY_COMPLAINT + 4},
    };
    const State *state = &teller.snapshot->state;
    EACH(id, house_vassals(state, teller.snapshot->viewer)) {
        const House *vassal = house_get(state, *id);
        if (vassal->stance < STANCE_COMPLAINING)
            continue;
        Phrase body =
            PHRASE(teller, discontents[vassal->stance].body, with_house(teller, "house", *id),
                   {"loyalty", figure_text(teller.arena, vassal->loyalty, UNIT_SHARE)},
                   {"power", figure_text(teller.arena, vassal->power, UNIT_CROWNS)});
        ARRAY_PUSH(alerts, (Alert){_("A discontented House"),
                                   body,
                                   _(discontents[vassal->stance].if_ignored),
                                   *id,
                                   {TABLE_HOUSE, id->n},
                                   vassal->grievance,
                                   discontents[vassal->stance].urgency});
    }
}

static const char *strife_title(const Strife *strife, bool own)
{
    if (own)
        return _("Your war");
    if (strife->war.n)
        return _("War");
    return strife->aim == AIM_CONQUEST ? _("An attack") : _("An ultimatum");
}

static const char *strife_if_ignored(Arena *arena, const Strife *strife, bool own)
{
    if (strife->war.n)
        return _("your commanders fight on");
    if (own)
        return _("your ships sail as planned");
    return MESSAGE(arena,
                   strife->aim == AIM_CONQUEST ? N_("war in {date}") : N_("revolt in {date}"),
                   {"date", figure_date(arena, strife->due)});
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
        ARRAY_PUSH(alerts, (Alert){strife_title(strife, own),
                                   strife_phrase(teller, strife),
                                   strife_if_ignored(teller.arena, strife, own),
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

static void alert_promises(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    EACH(promise, promise_between(state, viewer.n, viewer.n)) {
        bool covered = promise->pledge == PLEDGE_CROWNS &&
                       house_get(state, viewer)->treasury >= promise->crowns;
        if (promise->due <= state_game(state)->month + 2 * WARNING_MONTHS)
            ARRAY_PUSH(alerts, (Alert){_("A promise falls due"),
                                       promise_phrase(teller, promise),
                                       covered ? _("your treasury pays it on the day")
                                               : _("it is broken, and every vassal hears of it"),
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
            event->plot_exposed.crime == whispers->whispers.crime)
            return true;
    return false;
}

static const struct {
    int gravity;
    const char *whisper;
} crimes[Crime_COUNT] = {
    [CRIME_SCANDAL] = {1, N_("Someone is hiding a scandal.")},
    [CRIME_GRAFT] = {2, N_("Someone is pocketing taxes.")},
    [CRIME_SKIMMING] = {3, N_("Someone is skimming from a project.")},
    [CRIME_OBSTRUCTION] = {4, N_("Someone is obstructing a project.")},
    [CRIME_MURDER] = {5, N_("Someone is plotting murder.")},
    [CRIME_COUP] = {6, N_("Someone is plotting a coup.")},
    [CRIME_SECESSION] = {7, N_("Someone is plotting secession.")},
};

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
        const char *body = SENTENCES(teller.arena, _(crimes[event->whispers.crime].whisper),
                                     _("Look into those who love you least."));
        const char *due = figure_date(teller.arena, event->month + event->whispers.months);
        ARRAY_PUSH(alerts, (Alert){_("Whispers of a plot"),
                                   phrase_of(teller.arena, body),
                                   MESSAGE(teller.arena, "they strike in {date}", {"date", due}),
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
        if (!gravest || crimes[evidence->crime].gravity > crimes[gravest->crime].gravity ||
            (evidence->crime == gravest->crime && evidence->until > gravest->until))
            gravest = evidence;
    }
    if (!gravest)
        return;

    Phrase others = {0};
    if (count > 1)
        others = PHRASE(teller,
                        PLURAL("Your council holds {count} more case.",
                               "Your council holds {count} more cases."),
                        with_count(count - 1));
    bool fresh = gravest->until + WARNING_MONTHS >=
                 state_game(state)->month + content_for(state, viewer)->intrigue.evidence_months;
    ARRAY_PUSH(alerts,
               (Alert){_("Evidence in hand"),
                       phrase_join(teller.arena, evidence_phrase(teller, gravest), " ", others),
                       _("it goes stale, and they go unpunished"),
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
            (Alert){_("No heir"),
                    PHRASE(teller,
                           "{character} has no child. Name one of your kin as heir, or marry.",
                           with_character(teller, "character", house->head)),
                    _("your game ends with your ruler\u2019s life"),
                    viewer,
                    {TABLE_CHARACTER, house->head.n},
                    .urgency = URGENCY_RUIN});
    if (house->landless_months && !house->ending) {
        int grace = content_for(state, viewer)->endings.landless_months;
        int due = state_game(state)->month + grace + 1 - house->landless_months;
        Phrase body = PHRASE(teller, "Your House holds no world.");
        ARRAY_PUSH(alerts, (Alert){_("Landless"),
                                   body,
                                   MESSAGE(arena, "your game ends in {date}",
                                           {"date", figure_date(arena, due)}),
                                   viewer,
                                   {TABLE_HOUSE, viewer.n},
                                   .urgency = URGENCY_RUIN});
    }
}

static const char *sack_text(Arena *arena, Fixed chance)
{
    if (chance < PERCENT(1))
        return _("your muster should still beat it, as things stand");
    return MESSAGE(arena, "it has a chance of {chance} to win, and sack your worlds",
                   {"chance", figure_text(arena, chance, UNIT_SHARE)});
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
