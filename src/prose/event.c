#include "prose/event.h"

#include "prose/arguments.h"
#include "prose/event_wording.h"
#include "prose/orders/order.h"
#include "prose/realm/agenda.h"
#include "prose/template.h"
#include "rules/court/intrigue.h"
#include "rules/court/matter.h"
#include "rules/scenario/scenario.h"

static const EventWording *wording_of(const Event *event)
{
#define WORDING(constant, key, ...) [constant] = &key##_wording,
    static const EventWording *const wordings[] = {FOR_KINDS(EVENT_KINDS, WORDING)};
    return wordings[event->kind];
}

/* A matter has its own words for how it ended, and a scenario for its incidents. NULL for any other
 * event, and for an answer that its matter no longer has. */
static Template story_of(const State *state, const Event *event)
{
    const Incident *incident = event_incident(state, event);
    if (incident)
        return incident->told;
    if (event->kind != EVENT_MATTER_ANSWERED && event->kind != EVENT_MATTER_IGNORED)
        return NULL;
    const MatterKind *kind =
        matter_kind_get(content_for(state, event->house), EVENT_ARGUMENT(event, MatterKindId));
    if (event->kind == EVENT_MATTER_IGNORED)
        return kind->told;
    const Answer *answer = matter_kind_answer(kind, event->matter_answered.answer.text);
    return answer ? answer->told : NULL;
}

static Phrase story_phrase(Teller teller, const Event *event, Template story)
{
    Phrase told = template_phrase(teller, story, event->character, event->planet);
    if (event->kind == EVENT_INCIDENT || SAME(event->house, teller.snapshot->viewer))
        return told;
    return PHRASE(teller, "At {house}\u2019s court: {story}",
                  with_house(teller, "house", event->house), with_phrase(teller, "story", told));
}

/* What there is to say of an event's arguments, where that is more than their names. */
static Placeholder with_particulars(Teller teller, const Event *event)
{
    const Content *content = teller.snapshot->state.content;
    EdictKindId edict = EVENT_ARGUMENT(event, EdictKindId);
    if (edict.n)
        return (Placeholder){"edict", edict_title(teller.arena, content, edict,
                                                  EVENT_ARGUMENT(event, DesignationId))};
    if (event->kind == EVENT_AGENDA)
        return with_phrase(teller, "goal",
                           want_phrase(teller, event->agenda.want, event->other, event->planet));
    if (event->kind == EVENT_AGENDA_LEARNED)
        return with_phrase(teller, "goal",
                           want_phrase(teller, event->agenda_learned.want,
                                       event->agenda_learned.target, event->planet));
    AimKindId aim = EVENT_ARGUMENT(event, AimKindId);
    if (aim.n)
        return with_phrase(teller, "title",
                           template_phrase(teller, aim_kind_get(content, aim)->title,
                                           event->character, event->planet));
    if (event->kind == EVENT_FIND)
        return (Placeholder){"sign", find_get(content, event->find.find)->sign};
    if (event->kind == EVENT_EXPEDITION)
        return (Placeholder){"told", find_get(content, event->expedition.find)->told};
    if (event->kind == EVENT_SALVAGE)
        return (Placeholder){"find", salvage_get(content, event->salvage.salvage)->told};
    return (Placeholder){0};
}

static Sentences sentences_of(const Content *content, const Event *event)
{
    const EventWording *wording = wording_of(event);
    if (wording->look_up)
        return wording->look_up(content, event);
    return wording->choose ? wording->choose(event) : wording->told;
}

Phrase event_phrase(Teller teller, const Event *event)
{
    Template story = story_of(&teller.snapshot->state, event);
    if (story)
        return story_phrase(teller, event, story);

    Sentences sentences = sentences_of(teller.snapshot->state.content, event);
    /* Translators: it begins a sentence, in place of the name of a world's viceroy. */
    Placeholder nobody = {"character", _("Its government")};
    Message message = MESSAGE_OF(
        sentences_pick(teller, sentences, event->house, event->other),
        with_house(teller, "house", event->house), with_house(teller, "other", event->other),
        with_planet(teller, "planet", event->planet),
        event->character.n ? with_character(teller, "character", event->character) : nobody,
        with_particulars(teller, event));
    return phrase_with_arguments(teller, message, event_arguments(event->kind), event);
}

/* Whether the viewer is on the side of `other`, in an event that has two sides. */
static bool is_opposed(const Snapshot *snapshot, const Event *event)
{
    const State *state = &snapshot->state;
    return wording_of(event)->opposed && (SAME(event->other, snapshot->viewer) ||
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
    Mood mood = is_at_home(snapshot, event) ? wording_of(event)->mood : MOOD_PLAIN;
    bool lost_to_pirates = event->kind == EVENT_BATTLE && event->battle.pirates_won;
    return is_opposed(snapshot, event) || lost_to_pirates ? mood_reversed(mood) : mood;
}

Prominence event_prominence(const Snapshot *snapshot, const Event *event)
{
    const EventWording *wording = wording_of(event);
    if (wording->is_news_for_all)
        return wording->at_home;
    if (!is_at_home(snapshot, event))
        return wording->is_news_abroad ? PROMINENCE_ROUTINE : PROMINENCE_MINOR;
    /* What a scenario lays before its first month is there to be found by asking why. */
    if (event->kind == EVENT_INCIDENT && !event->month)
        return PROMINENCE_MINOR;
    if (event->kind == EVENT_SIGN && SAME(event->house, snapshot->viewer))
        return PROMINENCE_MINOR;
    if (event->kind == EVENT_STANCE_WORSE && event->stance_worse.stance <= STANCE_CONTENT)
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
    static const Mood moods[] = {MOOD_BAD, MOOD_GOOD, MOOD_PLAIN};
    const State *state = &teller.snapshot->state;
    EventSpan month = event_all(state);
    while (month.count && month.items->month != state_game(state)->month)
        month = (EventSpan){month.items + 1, month.count - 1};

    const Event **news = ARENA_NEW(teller.arena, const Event *, month.count);
    int count = 0;
    for (Prominence level = PROMINENCE_MAJOR; level > PROMINENCE_MINOR; level--)
        for (int i = 0; i < COUNT_OF(moods); i++)
            EACH(event, month)
                if (event_prominence(teller.snapshot, event) == level &&
                    event_mood(teller.snapshot, event) == moods[i] && !is_overtaken(month, event))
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
        if (SAME(event->planet, planet) && !paperwork && wording_of(event)->at_home >= least)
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
           (SAME(event->other, snapshot->viewer) || crime_is_plot(event->secret.crime));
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
    static const char *const names[Stance_COUNT] = {
        [STANCE_DEVOTED] = NC_("stance", "Devoted"),
        [STANCE_CONTENT] = NC_("stance", "Content"),
        [STANCE_COMPLAINING] = NC_("stance", "Complaining"),
        [STANCE_OBSTRUCTING] = NC_("stance", "Obstructing"),
        [STANCE_IN_LEAGUE] = NC_("stance", "In league"),
    };
    return _(names[stance]);
}

Mood stance_mood(Stance stance)
{
    if (stance == STANCE_CONTENT)
        return MOOD_PLAIN;
    return stance == STANCE_DEVOTED ? MOOD_GOOD : MOOD_BAD;
}
