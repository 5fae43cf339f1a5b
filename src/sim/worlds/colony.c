#include "sim/worlds/colony.h"

#include "rules/court/office.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/viceroy.h"
#include "sim/event.h"
#include "sim/worlds/building.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/industry.h"
#include "sim/worlds/people.h"
#include "sim/worlds/viceroy.h"

static void establish(World *world, Occasion occasion, int64_t people)
{
    planet_settle(world, occasion.planet, occasion.house, people);
    CharacterId founder = occasion.character;
    if (founder.n && !character_office_check(&world->state, occasion.house, founder).kind)
        viceroy_install(world, occasion.planet, founder);
    world_reindex(world);
    event_tell(world, (Event){.kind = EVENT_COLONY_FOUNDED,
                              .audience = AUDIENCE_EVERYONE,
                              .cause = occasion.cause,
                              .house = occasion.house,
                              .planet = occasion.planet});
}

void colony_found(World *world, Occasion occasion, int64_t wanted)
{
    const State *state = &world->state;
    PlanetId capital = house_get(state, occasion.house)->capital;
    int64_t at_home = capital.n ? planet_get(state, capital)->population : 0;
    Fixed share = content_for(state, occasion.house)->people.most_settlers;
    int64_t settlers = MIN(wanted, fixed_mul_trunc(at_home, share));
    if (settlers < 1 || planet_get(state, occasion.planet)->holder.n)
        return;
    world_colony(world, capital)->departed += settlers;
    planet_repopulate(world, capital, at_home - settlers, 0);
    establish(world, occasion, settlers);
}

void colony_adopt(World *world, Occasion occasion, int64_t people)
{
    const State *state = &world->state;
    PlanetId id = occasion.planet;
    establish(world, occasion, people);
    while (colony_at(state, id)->safe_population < people &&
           planet_raise_infrastructure(world, id).n)
        continue;
    for (int64_t posts = 0; posts < people;
         posts += content_at(state, id)->economy.posts_per_level) {
        planet_add_industry(world, id);
        planet_steady_output(state, id, world_colony(world, id)->made);
        planet_repopulate(world, id, people, FIXED_ONE);
    }
}

void planet_add_industry(World *world, PlanetId id)
{
    const State *state = &world->state;
    const Planet *planet = planet_get(state, id);
    if (planet->development >= planet->development_cap)
        return;
    Undertaking wanted = viceroy_next_level(state, id);
    DesignationId plan = colony_at(state, id)->designation[DESIGNATION_PRIMARY];
    Profession growing = wanted.task ? wanted.growing : PROFESSION_MERCHANT;
    if (!wanted.task && plan.n) {
        const Fixed *favours = designation_get(content_at(state, id), plan)->favours;
        EACH_CHOICE(Profession, profession)
            growing = favours[profession] > favours[growing] ? profession : growing;
    }
    planet_open_industry(world, id, growing);
}
