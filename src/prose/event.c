#include "prose/event.h"

#include "prose/court/matter.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/trouble.h"
#include "prose/wordings.h"
#include "rules/court/intrigue.h"
#include "rules/realm/diet.h"
#include "rules/realm/scenario.h"

static const char *subject_words(Arena *arena, const Content *content, const Event *event)
{
    if (event->edict.n && event->designation.n)
        return arena_printf(arena, "%s: %s", edict_kind_get(content, event->edict)->name,
                            designation_get(content, event->designation)->name);
    if (event->structure.n)
        return structure_get(content, event->structure)->name;
    if (event->edict.n)
        return edict_kind_get(content, event->edict)->name;
    if (event->project.n)
        return project_kind_get(content, event->project)->name;
    if (event->action.n)
        return action_get(content, event->action)->told;
    if (event->mandate.n)
        return mandate_get(content, event->mandate)->name;
    if (event->matter.n)
        return matter_kind_get(content, event->matter)->name;
    if (event->salvage.n)
        return salvage_get(content, event->salvage)->told;
    if (event->discovery.n)
        return words_within(arena, discovery_get(content, event->discovery)->name);
    return event->gale.n ? gale_get(content, event->gale)->name : NULL;
}

static const char *industry_words(Arena *arena, int64_t profession)
{
    return words_within(arena, industry_name((Profession)(llabs(profession) % Profession_COUNT)));
}

static const char *amount_words(Arena *arena, const Event *event)
{
    switch (event_wordings[event->kind].form) {
    case AS_SHARE:
        return figure_text(arena, event->amount, UNIT_SHARE);
    case AS_MONTHS:
        return figure_count(arena, fixed_round(event->amount), "month");
    case AS_PEOPLE:
        return figure_people(arena, event->amount);
    case AS_INDUSTRY:
        return industry_words(arena, fixed_round(event->amount));
    default:
        return figure_text(arena, event->amount, UNIT_NUMBER);
    }
}

/* NULL for an event that is not of the court. */
static const char *court_grade_words(Teller teller, const Event *event)
{
    Arena *arena = teller.arena;
    switch (event->kind) {
    case EVENT_SECRET:
    case EVENT_WHISPERS:
    case EVENT_SECRET_EXPOSED:
    case EVENT_PLOT_EXPOSED:
        return crime_words(event->grade % Crime_COUNT);
    case EVENT_PROMISE:
    case EVENT_PROMISE_KEPT:
    case EVENT_PROMISE_BROKEN:
        return event->grade == PLEDGE_OFFICE
                   ? "an office"
                   : figure_count(arena, fixed_round(event->amount), "crown");
    case EVENT_OFFER:
    case EVENT_OFFER_ACCEPTED:
    case EVENT_OFFER_DECLINED:
    case EVENT_OFFER_FAILED:
        return words_within(arena, clause_name(event->grade % ClauseKind_COUNT));
    case EVENT_PACT_ENDED:
        return words_within(arena, pact_name(event->grade % PactKind_COUNT));
    case EVENT_ULTIMATUM:
        return event->grade == AIM_FREEDOM ? "freedom" : "the throne";
    case EVENT_SUCCESSION:
        return event->second.n ? ", though not all its kin were content" : "";
    case EVENT_ORDER_FAILED:
        return event->planet.n
                   ? arena_printf(arena, " concerning %s",
                                  planet_get(&teller.snapshot->state, event->planet)->name.text)
                   : "";
    default:
        return NULL;
    }
}

static const char *grade_words(Arena *arena, const Event *event)
{
    static const char *const worse[] = {"cooled toward", "cooled toward", "began to complain of",
                                        "began to obstruct, and withhold tribute from",
                                        "joined a league against"};
    static const char *const better[] = {"grew devoted to", "made peace with", "resumed tribute to",
                                         "left the league against", "warmed toward"};
    static const char *const endings[Ending_COUNT] = {
        [ENDING_NONE] = "unfinished",
        [ENDING_ACCLAIMED] = "the founding of a dynasty",
        [ENDING_KINGMAKER] = "the making of a king",
        [ENDING_FREE] = "the winning of freedom",
        [ENDING_DOMINION] = "the uniting of humanity",
        [ENDING_ENDURED] = "one that endured",
        [ENDING_DEPOSED] = "one that was overthrown",
        [ENDING_EXTINCT] = "the end of a line",
        [ENDING_LANDLESS] = "one that lost everything",
    };
    switch (event->kind) {
    case EVENT_STANCE_WORSE:
        return worse[event->grade % Stance_COUNT];
    case EVENT_STANCE_BETTER:
        return better[event->grade % Stance_COUNT];
    case EVENT_BOMBARDMENT:
    case EVENT_INVASION:
        return event->grade ? figure_count(arena, event->grade, "region") : "no region";
    case EVENT_DIET:
        return event->grade ? ", confirming the dynasty" : "";
    case EVENT_ENDING:
        return endings[event->grade % Ending_COUNT];
    case EVENT_VICEROY_EDICT:
        return event->grade % Trouble_COUNT
                   ? arena_printf(arena, "against %s", trouble_name(event->grade % Trouble_COUNT))
                   : "unasked";
    case EVENT_SURVEYED:
        return event->grade >= SCAN_GEOLOGY ? "geologists" : "surveyors";
    case EVENT_LIFE_FOUND:
        return arena_printf(arena, "native %s",
                            event->grade % NativeLife_COUNT
                                ? CHOICE_KEY_OF(NativeLife, event->grade % NativeLife_COUNT)
                                : "life");
    case EVENT_INDUSTRY_GREW:
    case EVENT_INDUSTRY_CONVERTED:
        return industry_words(arena, event->grade);
    case EVENT_TAXES_SET:
        return event->grade ? "raised" : "lowered";
    case EVENT_CONVOY_SEIZED:
        return good_words(event->grade % Good_COUNT);
    default:
        return infrastructure_words(arena, event->grade % Infrastructure_COUNT);
    }
}

static const char *template_of(const Event *event)
{
    if (event->kind == EVENT_ACTION && event->second.n)
        return "In {house's} name, {second} {0} {character}.";
    if (event->kind == EVENT_STANDING_ORDER && (event->edict.n || event->project.n))
        return "In {house's} name, {character} ordered \u201C{0}\u201D for {planet}.";
    if (event->kind == EVENT_BATTLE && !event->other.n)
        return event->grade ? "Pirates beat {house} at {where}."
                            : "{house} beat the pirates at {where}.";
    if (event->kind == EVENT_PIRACY && event->amount < FIXED_ONE)
        return "The {force} fell on {planet}.";
    if (event->kind == EVENT_SECRET && event->project.n)
        return "In secret, {character} began {2}: {other's} \u201C{0}\u201D on {planet}.";
    if (event->kind == EVENT_SECRET && !event->other.n)
        return "{character} hushed up {2}.";
    return event_wordings[event->kind].template;
}

/* A matter has its own words for how it ended. */
static Phrase settlement_phrase(Teller teller, const Event *event)
{
    const MatterKind *kind =
        matter_kind_get(content_for(&teller.snapshot->state, event->house), event->matter);
    Matter matter = {event->house, event->matter, event->character, event->planet};
    int answer = MIN(event->grade, kind->answers.count);
    Phrase story =
        matter_phrase(teller, &matter, answer ? kind->answers.items[answer - 1].told : kind->told);
    return SAME(event->house, teller.snapshot->viewer)
               ? story
               : phrase_join(teller.arena,
                             phrase_fill(teller, "At {house's} court", (Blanks){event->house}),
                             ": ", story);
}

Phrase event_phrase(Teller teller, const Event *event)
{
    if (event->matter.n &&
        (event->kind == EVENT_MATTER_ANSWERED || event->kind == EVENT_MATTER_IGNORED))
        return settlement_phrase(teller, event);
    const Incident *incident = event_incident(&teller.snapshot->state, event);
    if (incident)
        return matter_phrase(teller, &(Matter){.character = event->character, event->planet},
                             incident->told);
    const char *grade = court_grade_words(teller, event);
    Blanks blanks = {event->house,
                     event->other,
                     event->planet,
                     event->character,
                     {subject_words(teller.arena, teller.snapshot->state.content, event),
                      amount_words(teller.arena, event),
                      grade ? grade : grade_words(teller.arena, event)},
                     event->second,
                     event->system,
                     event->force};
    return phrase_fill(teller, template_of(event), blanks);
}

/* Whether the viewer is on the side of `other`, in an event that has two sides. */
static bool is_opposed(const Snapshot *snapshot, const Event *event)
{
    const State *state = &snapshot->state;
    return event_wordings[event->kind].opposed &&
           (SAME(event->other, snapshot->viewer) ||
            (house_commands(state, snapshot->viewer, event->other) &&
             !house_commands(state, snapshot->viewer, event->house)));
}

static bool is_at_home(const Snapshot *snapshot, const Event *event)
{
    return !event->house.n || SAME(event->other, snapshot->viewer) || is_opposed(snapshot, event) ||
           house_commands(&snapshot->state, snapshot->viewer, event->house);
}

Mood event_mood(const Snapshot *snapshot, const Event *event)
{
    Mood mood = is_at_home(snapshot, event) ? event_wordings[event->kind].mood : MOOD_PLAIN;
    bool lost_to_pirates = event->kind == EVENT_BATTLE && event->grade;
    return is_opposed(snapshot, event) || lost_to_pirates ? mood_reversed(mood) : mood;
}

Prominence event_prominence(const Snapshot *snapshot, const Event *event)
{
    const Wording *wording = &event_wordings[event->kind];
    if (!is_at_home(snapshot, event))
        return wording->is_news_abroad ? PROMINENCE_ROUTINE : PROMINENCE_MINOR;
    /* What a scenario lays before its first month is there to be found by asking why. */
    if (event->kind == EVENT_INCIDENT && !event->month)
        return PROMINENCE_MINOR;
    if (event->kind == EVENT_STANCE_WORSE && event->grade <= STANCE_CONTENT)
        return PROMINENCE_ROUTINE;
    bool party = SAME(event->house, snapshot->viewer) || SAME(event->other, snapshot->viewer);
    if (wording->personal && !party)
        return PROMINENCE_MINOR;
    /* A vassal's own business is not a turning point of its liege's reign. */
    bool own = party || event_mood(snapshot, event) == MOOD_BAD || !event->house.n;
    return own ? wording->at_home : MIN(wording->at_home, PROMINENCE_ROUTINE);
}

/* An edict that took effect as soon as it was issued is told of once. */
static bool is_overtaken(EventSpan later, const Event *event)
{
    EACH(next, later)
        if (event->kind == EVENT_EDICT_ISSUED && SAME(next->cause, event->id))
            return true;
    return false;
}

Events events_of_month(Teller teller)
{
    const State *state = &teller.snapshot->state;
    EventSpan month = event_all(state);
    while (month.count && month.items->month != state_game(state)->month)
        month = (EventSpan){month.items + 1, month.count - 1};

    const Event **news = ARENA_NEW(teller.arena, const Event *, month.count);
    int count = 0;
    for (Prominence level = PROMINENCE_MAJOR; level > PROMINENCE_MINOR; level--)
        for (int mood = MOOD_BAD; mood >= MOOD_PLAIN; mood--)
            EACH(event, month)
                if (event_prominence(teller.snapshot, event) == level &&
                    (int)event_mood(teller.snapshot, event) == mood && !is_overtaken(month, event))
                    news[count++] = event;
    return (Events){news, count};
}

Events events_of_planet(Teller teller, PlanetId planet, Prominence least, int most)
{
    EventSpan all = event_all(&teller.snapshot->state);
    const Event **story = ARENA_NEW(teller.arena, const Event *, most);
    int count = 0;
    for (int i = all.count - 1; i >= 0 && count < most; i--) {
        const Event *event = &all.items[i];
        bool paperwork = event->kind == EVENT_EDICT_ISSUED || event->kind == EVENT_EDICT_LAPSED;
        if (SAME(event->planet, planet) && !paperwork &&
            event_wordings[event->kind].at_home >= least)
            story[count++] = event;
    }
    return (Events){story, count};
}

Events event_chain(Teller teller, const Event *event)
{
    ARRAY(const Event *) chain = {0};
    for (; event; event = event_find(&teller.snapshot->state, event->cause))
        ARRAY_PUSH(&chain, event);
    Events events = {
        arena_copy(teller.arena, chain.items, sizeof *chain.items * (size_t)chain.count),
        chain.count};
    ARRAY_FREE(&chain);
    return events;
}

bool event_has_cause(const State *state, const Event *event)
{
    return !IS_KNOWN(event->cause.n) || event_find(state, event->cause);
}

EventId event_if_explicable(const State *state, EventId id)
{
    const Event *event = event_find(state, id);
    return event && event_has_cause(state, event) ? id : (EventId){0};
}

static bool was_hidden(const Snapshot *snapshot, const Event *event)
{
    return event->kind == EVENT_SECRET && event->audience == AUDIENCE_POSTERITY &&
           (SAME(event->other, snapshot->viewer) || crime_is_plot(event->grade % Crime_COUNT));
}

Events events_hidden(Teller teller, int most)
{
    EventSpan all = event_all(&teller.snapshot->state);
    const Event **events = ARENA_NEW(teller.arena, const Event *, most);
    int first = most;
    for (int i = all.count - 1; i >= 0 && first > 0; i--)
        if (was_hidden(teller.snapshot, &all.items[i]))
            events[--first] = &all.items[i];
    return (Events){events + first, most - first};
}

const char *stance_name(Stance stance)
{
    static const char *const names[] = {"Devoted", "Content", "Complaining", "Obstructing",
                                        "In league"};
    return names[stance];
}

Mood stance_mood(Stance stance)
{
    if (stance == STANCE_CONTENT)
        return MOOD_PLAIN;
    return stance == STANCE_DEVOTED ? MOOD_GOOD : MOOD_BAD;
}
