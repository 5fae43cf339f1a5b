#include "prose/lesson.h"

#include "prose/court/matter.h"
#include "prose/event.h"
#include "rules/orders/naming.h"
#include "rules/realm/project.h"
#include "rules/realm/scenario.h"

/* Of a world's recent bad news, that which has most behind it. */
static EventId worst_news(Teller teller, PlanetId planet)
{
    const int recent = 12;
    EventId worst = {0};
    int longest = 0;
    EACH(event, events_of_planet(teller, planet, PROMINENCE_ROUTINE, recent)) {
        int length = event_chain(teller, *event).count;
        if (event_mood(teller.snapshot, *event) == MOOD_BAD && length >= longest) {
            worst = (*event)->id;
            longest = length;
        }
    }
    return worst;
}

/* A project that cannot be begun gives way to those that are under way. */
static Venue venue_of(Teller teller, const Lesson *lesson, Casting subject)
{
    bool may_begin = lesson->project.n && subject.planet.n &&
                     !project_site_check(&teller.snapshot->state, teller.snapshot->viewer,
                                         lesson->project, subject.planet)
                          .kind;
    return lesson->opens == VENUE_PROJECT && !may_begin ? VENUE_PROJECTS : lesson->opens;
}

static Link subject_at(Teller teller, Venue venue, Casting subject)
{
    switch (venue) {
    case VENUE_PLANET:
    case VENUE_PROJECT:
        return (Link){TABLE_PLANET, subject.planet.n};
    case VENUE_WHY:
        return (Link){TABLE_EVENT, subject.planet.n ? worst_news(teller, subject.planet).n : 0};
    case VENUE_CHARACTER:
        return (Link){TABLE_CHARACTER, subject.character.n};
    case VENUE_HOUSE:
        return (Link){TABLE_HOUSE,
                      subject.character.n
                          ? character_get(&teller.snapshot->state, subject.character)->house.n
                          : 0};
    default:
        return (Link){0};
    }
}

static const char *direction_to(Teller teller, const Teaching *teaching)
{
    static const char *const fixed[Venue_COUNT] = {
        [VENUE_WHY] = "Ask why",
        [VENUE_PROJECT] = "Choose a team",
        [VENUE_MATTER] = "Hear the matter",
        [VENUE_PROJECTS] = "See the projects",
        [VENUE_COUNCIL] = "See the council",
        [VENUE_FORCES] = "See the Forces",
        [VENUE_TREASURY] = "See the treasury",
        [VENUE_DIET] = "See the Diet",
    };
    Link subject = teaching->subject;
    if (teaching->venue <= VENUE_PROJECT ? !subject.n
                                         : teaching->venue == VENUE_MATTER && !teaching->matter.n)
        return NULL;
    if (fixed[teaching->venue])
        return fixed[teaching->venue];
    return arena_printf(teller.arena, "%s %s",
                        teaching->venue == VENUE_HOUSE ? "See House" : "Go to",
                        row_name(teller.arena, &teller.snapshot->state, subject.table, subject.n));
}

static const char *byline_of(Teller teller, CharacterId adviser)
{
    const State *state = &teller.snapshot->state;
    if (!adviser.n)
        return "Your council";
    const Character *character = character_get(state, adviser);
    const char *form = character_is_gone(character) ? "From papers left by %s"
                       : character->jailer.n        ? "%s, from prison"
                                                    : "%s, your adviser";
    return arena_printf(teller.arena, form,
                        row_name(teller.arena, state, TABLE_CHARACTER, adviser.n));
}

Teaching teaching_of_month(Teller teller)
{
    const State *state = &teller.snapshot->state;
    const Lesson *lesson = lesson_due(state, teller.snapshot->viewer);
    if (!lesson)
        return (Teaching){0};
    Casting subject = casting_of(state, lesson->subject);
    Matter blanks = {.character = subject.character, subject.planet};
    CharacterId adviser = casting_of(state, content_scenario(state->content)->adviser).character;
    Teaching teaching = {lesson,
                         adviser,
                         byline_of(teller, adviser),
                         matter_phrase(teller, &blanks, lesson->text),
                         matter_phrase(teller, &blanks, lesson->task),
                         venue_of(teller, lesson, subject)};
    teaching.subject = subject_at(teller, teaching.venue, subject);
    MatterSpan waiting = matters_waiting(teller);
    if (teaching.venue == VENUE_MATTER && waiting.count)
        teaching.matter = waiting.items->kind;
    else if (teaching.venue == VENUE_MATTER)
        teaching.task =
            phrase_fill(teller, "That is settled. End the month when you are ready.", (Blanks){0});
    teaching.direction = direction_to(teller, &teaching);
    return teaching;
}
