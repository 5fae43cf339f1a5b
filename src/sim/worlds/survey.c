#include "sim/worlds/survey.h"

#include "rules/sight.h"
#include "rules/worlds/frontier.h"
#include "sim/event.h"
#include "sim/war/pirate.h"
#include "sim/worlds/expedition.h"
#include "sim/worlds/outcome.h"

static Survey *survey_open(World *world, HouseId house, SystemId system)
{
    const Survey *known = house_survey(&world->state, house, system);
    return known ? survey_edit(world, known) : survey_add(world, (Survey){house, system});
}

void house_learn(World *world, HouseId house, SystemId system, Scan scan)
{
    Survey *survey = survey_open(world, house, system);
    bool is_new = survey->scan == SCAN_SEEN;
    survey->scan = MAX(survey->scan, scan);
    if (is_new)
        system_uncover(world, system, house);
}

/* Only the first to survey a system finds what lies there. */
static void search(World *world, HouseId house, SystemId system, EventId cause)
{
    const State *state = &world->state;
    const Content *content = content_for(state, house);
    haven_reveal(world, system, house, cause);
    if (sea_get(state, system)->searched)
        return;
    sea_edit(world, system)->searched = FLAG_YES;
    Dice dice = dice_begin((uint64_t)state_game(state)->seed, "salvage", 0, system.n);
    EACH_DEF(SalvageId, id, content, DEF_SALVAGE) {
        const Salvage *salvage = salvage_get(content, id);
        if (!dice_chance(&dice, fixed_mul(salvage->chance, content->drift.salvage)))
            continue;
        EventId news = event_tell(world, (Event){OF_KIND(salvage, .system = system, .salvage = id),
                                                 .cause = cause, .house = house});
        outcomes_apply(world, salvage->outcomes,
                       (Occasion){house, .strength = FIXED_ONE, .cause = news});
        return;
    }
}

void house_scan(World *world, HouseId house, SystemId system, Scan scan, EventId cause)
{
    const State *state = &world->state;
    Scan before = survey_open(world, house, system)->scan;
    if (scan <= before)
        return;
    house_learn(world, house, system, scan);

    PlanetId best = {0};
    EACH_ID(PlanetId, id, system_planets(state, system)) {
        const Planet *planet = planet_get(state, id);
        NativeLife life = body_get(state, id)->life;
        if (planet->colony.n)
            continue;
        if (!best.n || planet->bio > planet_get(state, best)->bio)
            best = id;
        if (before == SCAN_SEEN && planet_mystery(state, id))
            event_tell(world, (Event){OF_KIND(find, .find = planet->find), .cause = cause,
                                      .house = house, .planet = id});
        else if (before == SCAN_SEEN && life > LIFE_MICROBES)
            event_tell(world, (Event){OF_KIND(life_found, .life = life), .cause = cause,
                                      .house = house, .planet = id});
    }
    if (best.n)
        event_tell(world,
                   (Event){OF_KIND(surveyed, .scan = scan, .bio = planet_get(state, best)->bio),
                           .cause = cause, .house = house, .planet = best});
    search(world, house, system, cause);
}

void house_place_agents(World *world, HouseId house, SystemId system, int months)
{
    Survey *survey = survey_open(world, house, system);
    survey->intel_until = MAX(survey->intel_until, state_game(&world->state)->month + months);
}

void agents_watch_capitals(World *world)
{
    const int term = 3;
    const State *state = &world->state;
    if (state_game(state)->month % term)
        return;
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE)) {
        if (!content_for(state, house)->intrigue.eyes_abroad)
            continue;
        EACH(rival, state_sovereigns(state)) {
            PlanetId capital = house_get(state, *rival)->capital;
            if (capital.n && !house_commands(state, *rival, house))
                house_place_agents(world, house, body_get(state, capital)->system, term);
        }
    }
}
