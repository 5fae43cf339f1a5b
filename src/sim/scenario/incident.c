#include "sim/scenario/incident.h"

#include "rules/court/character.h"
#include "rules/court/matter.h"
#include "rules/court/opinion.h"
#include "rules/realm/house.h"
#include "rules/scenario/scenario.h"
#include "rules/worlds/industry.h"
#include "sim/court/matter.h"
#include "sim/diet/crown.h"
#include "sim/event.h"
#include "sim/realm/house.h"
#include "sim/realm/research.h"
#include "sim/scenario/casting.h"
#include "sim/worlds/edict.h"
#include "sim/worlds/goods.h"
#include "sim/worlds/outcome.h"
#include "sim/worlds/province.h"
#include "sim/worlds/support.h"
#include "sim/worlds/trouble.h"

/* Its cause is the incident if that was told, and else any grudge of its bringer's. */
static void bring_matter(World *world, Matter matter)
{
    const State *state = &world->state;
    if (!matter.character.n || character_adult_check(state, matter.character).kind ||
        matter_find(state, matter.house, matter.kind))
        return;
    const Deed *grudge = character_grudge(state, matter.character, matter.house);
    if (!matter.cause.n && grudge)
        matter.cause = grudge->cause;
    matter_raise(world, matter);
}

static void bring_about(World *world, HouseId house, const Incident *incident, int number)
{
    EACH(persona, incident->cast)
        persona_cast(world, house, *persona);
    if (!scenario_requirements_hold(&world->state, incident->subject, incident->requirements))
        return;

    Casting subject = casting_of(&world->state, incident->subject);
    EventId news = {0};
    if (incident->told)
        news = event_tell(world, (Event){OF_KIND(incident, .number = number), .house = house,
                                         .planet = subject.planet, .character = subject.character});
    outcomes_apply(world, incident->outcomes,
                   (Occasion){house, subject.planet, subject.character, .strength = FIXED_ONE,
                              .cause = news, .is_incident = true});
    edicts_review(world);
    provinces_draw(world);
    if (incident->matter.n)
        bring_matter(world, (Matter){house, incident->matter, subject.character, subject.planet,
                                     .cause = news});
}

static bool is_over(const Scenario *scenario, int month)
{
    EACH(incident, scenario->incidents)
        if (incident->month >= month)
            return false;
    return true;
}

void scenario_unfold(World *world)
{
    const Scenario *scenario = content_scenario(world->state.content);
    int month = state_game(&world->state)->month;
    if (!scenario || world->imaginer.n || is_over(scenario, month))
        return;
    castings_review(world);
    EACH(incident, scenario->incidents)
        if (incident->month == month)
            bring_about(world, state_seat_house(&world->state, 1), incident,
                        (int)(incident - scenario->incidents.items));
}

static bool has_lost_stores(const Colony *colony)
{
    EACH_CHOICE(Good, good)
        if (colony->windfall[good] < 0)
            return true;
    return false;
}

/* No month has run in which a loss of stores could be felt, so such a world eats once more, and
 * has half made up its mind. */
static void feel_losses(World *world, PlanetId id)
{
    Colony *colony = world_colony(world, id);
    if (!has_lost_stores(colony))
        return;
    planet_output(&world->state, id, colony->made);
    planet_consume(world, id);
    planet_form_opinions(world, id, FIXED_ONE / 2);
}

/* As in any game, loyalty begins where it is heading, and no trend is shown. */
static void settle_down(World *world, HouseId id)
{
    House *house = house_edit(world, id);
    house->support_change = 0;
    if (!house->liege.n)
        return;
    house->loyalty = house->loyalty_mean = house_loyalty_target(&world->state, id, NULL);
    house->stance = STANCE_CONTENT;
    house->stance = house_next_stance(&world->state, id);
}

void scenario_open(World *world)
{
    const State *state = &world->state;
    if (!content_scenario(state->content))
        return;
    scenario_unfold(world);
    EACH(id, state_settled(state))
        feel_losses(world, *id);
    troubles_break_out(world);
    houses_take_stock(world);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        settle_down(world, id);
    diet_count(world);
    rules_renew(world);
}
