#include "rules/scenario/scenario.h"

#include "rules/stat.h"

Casting casting_of(const State *state, PersonaId persona)
{
    EACH(casting, casting_all(state))
        if (SAME(casting->persona, persona))
            return *casting;
    return (Casting){0};
}

Parties outcome_parties(const State *state, const Outcome *outcome, Parties parties)
{
    CharacterId actor = outcome->by.n ? casting_of(state, outcome->by).character : (CharacterId){0};
    if (actor.n)
        parties.house = character_get(state, actor)->house;
    if (outcome->whom.n)
        parties.character = casting_of(state, outcome->whom).character;
    if (outcome->at.n)
        parties.planet = casting_of(state, outcome->at).planet;
    return parties;
}

bool scenario_requirements_hold(const State *state, PersonaId subject, Requirements requirements)
{
    Casting casting = casting_of(state, subject);
    return !requirements_unmet_by(state, state_seat_house(state, 1), casting.planet,
                                  casting.character, requirements);
}

bool scenario_keeps_quiet(const State *state, HouseId house)
{
    const Scenario *scenario = content_scenario(state->content);
    return scenario && house_get(state, house)->seat == 1 &&
           state_game(state)->month < scenario->quiet;
}

const Incident *event_incident(const State *state, const Event *event)
{
    const Scenario *scenario = content_scenario(state->content);
    if (event->kind != EVENT_INCIDENT || !scenario ||
        event->incident.number >= scenario->incidents.count)
        return NULL;
    const Incident *incident = &scenario->incidents.items[event->incident.number];
    return incident->told ? incident : NULL;
}

const Lesson *lesson_due(const State *state, HouseId house)
{
    const Scenario *scenario = content_scenario(state->content);
    if (!scenario || house_get(state, house)->seat != 1)
        return NULL;
    EACH(lesson, scenario->lessons)
        if (lesson->month == state_game(state)->month &&
            scenario_requirements_hold(state, lesson->subject, lesson->requirements))
            return lesson;
    return NULL;
}
