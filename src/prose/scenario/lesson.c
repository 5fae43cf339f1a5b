#include "prose/scenario/lesson.h"

#include "prose/court/matter.h"
#include "prose/event.h"
#include "rules/realm/project.h"
#include "rules/scenario/scenario.h"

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
    case VENUE_OFFER:
        return (Link){TABLE_HOUSE,
                      subject.character.n
                          ? character_get(&teller.snapshot->state, subject.character)->house.n
                          : 0};
    case VENUE_MATTER:
    case VENUE_PROJECTS:
    case VENUE_COUNCIL:
    case VENUE_FORCES:
    case VENUE_TREASURY:
    case VENUE_DIET:
    case VENUE_RESEARCH:
    case VENUE_MOTION:
    case VENUE_AIMS:
    case VENUE_POLICIES:
        break;
    }
    return (Link){0};
}

static const char *direction_to(Teller teller, const ToldLesson *told)
{
    Arena *arena = teller.arena;
    int32_t n = told->subject.n;
    switch (told->venue) {
    case VENUE_PLANET:
        return n ? MESSAGE(arena, "Go to {planet}", with_planet(teller, "planet", (PlanetId){n}))
                 : NULL;
    case VENUE_CHARACTER:
        return n ? MESSAGE(arena, "Go to {character}",
                           with_character(teller, "character", (CharacterId){n}))
                 : NULL;
    case VENUE_HOUSE:
        return n ? MESSAGE(arena, "See {house}", with_house(teller, "house", (HouseId){n})) : NULL;
    case VENUE_WHY:
        return n ? _("Ask why") : NULL;
    case VENUE_PROJECT:
        return n ? _("Choose a team") : NULL;
    case VENUE_MATTER:
        return told->matter.n ? _("Hear the matter") : NULL;
    case VENUE_PROJECTS:
        return _("See the projects");
    case VENUE_COUNCIL:
        return _("See the council");
    case VENUE_FORCES:
        return _("See the Forces");
    case VENUE_TREASURY:
        return _("See the treasury");
    case VENUE_DIET:
        return _("See the Diet");
    case VENUE_OFFER:
        return n ? _("Make an offer") : NULL;
    case VENUE_RESEARCH:
        return _("See the discoveries");
    case VENUE_MOTION:
        return _("See what could be moved");
    case VENUE_AIMS:
        return _("See the aims");
    case VENUE_POLICIES:
        return _("See the policies");
    }
    return NULL;
}

static const char *byline_of(Teller teller, CharacterId adviser)
{
    if (!adviser.n)
        return _("Your council");
    const Character *character = character_get(&teller.snapshot->state, adviser);
    const char *byline = character_is_gone(character) ? N_("From papers left by {character}")
                         : character->jailer.n        ? N_("{character}, from prison")
                                                      : N_("{character}, your adviser");
    return MESSAGE(teller.arena, byline, with_character(teller, "character", adviser));
}

ToldLesson told_of_month(Teller teller)
{
    const State *state = &teller.snapshot->state;
    const Lesson *lesson = lesson_due(state, teller.snapshot->viewer);
    if (!lesson)
        return (ToldLesson){0};
    Casting subject = casting_of(state, lesson->subject);
    Matter blanks = {.character = subject.character, subject.planet};
    CharacterId adviser = casting_of(state, content_scenario(state->content)->adviser).character;
    ToldLesson told = {lesson,
                       adviser,
                       byline_of(teller, adviser),
                       matter_phrase(teller, &blanks, lesson->text),
                       matter_phrase(teller, &blanks, lesson->task),
                       venue_of(teller, lesson, subject)};
    told.subject = subject_at(teller, told.venue, subject);
    MatterSpan waiting = matters_waiting(teller);
    if (told.venue == VENUE_MATTER && waiting.count)
        told.matter = waiting.items->kind;
    else if (told.venue == VENUE_MATTER)
        told.task = PHRASE(teller, "That is settled. End the month when you are ready.");
    told.direction = direction_to(teller, &told);
    return told;
}
