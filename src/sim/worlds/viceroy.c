#include "sim/worlds/viceroy.h"

#include "rules/worlds/edict.h"
#include "rules/worlds/trouble.h"
#include "rules/worlds/viceroy.h"
#include "sim/event.h"
#include "sim/parallel.h"
#include "sim/purse.h"
#include "sim/worlds/building.h"
#include "sim/worlds/edict.h"
#include "sim/worlds/industry.h"

void viceroy_install(World *world, PlanetId id, CharacterId viceroy)
{
    Planet *planet = planet_edit(world, id);
    planet->viceroy = viceroy;
    world_colony(world, id)->viceroy_support = planet->support;
}

void viceroy_choose_task(World *world, PlanetId id)
{
    Colony *colony = world_colony(world, id);
    if (colony->task && colony->grounds == GROUNDS_NEED)
        return;
    Undertaking next =
        colony->task ? viceroy_next_level(&world->state, id) : viceroy_next_task(&world->state, id);
    if (!next.task || (colony->task && next.grounds != GROUNDS_NEED))
        return;
    colony->task = next.task;
    colony->grounds = next.grounds;
    colony->growing = next.growing;
    colony->shrinking = next.shrinking;
    colony->building = next.structure;
}

static void set_taxes(World *world, PlanetId id)
{
    const Planet *planet = planet_get(&world->state, id);
    Colony *colony = world_colony(world, id);
    TaxChange change = viceroy_tax_change(&world->state, id);
    if (!change.income && !change.corporate)
        return;
    Fixed *rate = change.corporate ? &colony->corporate_tax : &colony->income_tax;
    *rate = CLAMP(*rate + change.income + change.corporate, 0, FIXED_ONE);
    event_tell(world,
               (Event){OF_KIND(taxes_set,
                               .raised = change.income + change.corporate > 0 ? FLAG_YES : FLAG_NO,
                               .rate = *rate, .corporate = change.corporate ? FLAG_YES : FLAG_NO),
                       .house = planet->holder, .planet = id, .character = planet->viceroy});
}

/* The worst of a world's troubles that an edict is for; none if it is only the viceroy's whim. */
static Trouble trouble_answered(const State *state, PlanetId id, const EdictKind *kind)
{
    Troubles answered = kind->routine ? kind->remedies & planet_troubles(state, id) : 0;
    return answered ? (Trouble)(31 - __builtin_clz(answered)) : TROUBLE_NONE;
}

static void start_edict(World *world, PlanetId id)
{
    const State *state = &world->state;
    const Planet *planet = planet_get(state, id);
    const Content *content = content_at(state, id);
    Order order =
        ORDER(planet->holder, issue, .edict = viceroy_next_edict(state, id), .planet = id);
    if (!order.issue.edict.n)
        return;
    Trouble trouble = trouble_answered(state, id, edict_kind_get(content, order.issue.edict));
    Colony *colony = world_colony(world, id);
    if (!trouble)
        colony->whim_due = state_game(state)->month + content->government.whim_months;
    purse_book(planet_purse(world, id), ENTRY_ORDERS, -order_price(state, &order).crowns);

    Edict edict = edict_draft(state, &order);
    edict.by_viceroy = FLAG_YES;
    edict.cause = event_tell(
        world,
        (Event){OF_KIND(viceroy_edict, .edict = order.issue.edict, .trouble = trouble),
                .cause = trouble == TROUBLE_HUNGER                               ? colony->famine
                         : trouble == TROUBLE_RIOTS || trouble == TROUBLE_RISING ? colony->riots
                                                                                 : (EventId){0},
                .house = planet->holder, .planet = id, .character = planet->viceroy});
    edict_begin(world, edict);
}

static bool is_up_for_review(const State *state, PlanetId id)
{
    const Colony *colony = colony_at(state, id);
    return (state_game(state)->month + id.n) % content_at(state, id)->government.review_months ==
               0 ||
           planet_is_low_on_food(state, id) || colony->shortage[GOOD_FOOD] || colony->riots.n;
}

static void plan_works(World *world, PlanetId id)
{
    const Planet *planet = planet_get(&world->state, id);
    if (planet->development > planet->development_cap)
        planet_close_industry(world, id, viceroy_spare_level(&world->state, id));
    if ((state_game(&world->state)->month + id.n) % 12 <
        content_at(&world->state, id)->government.review_months)
        planet_survey_ground(world, id);
    viceroy_choose_task(world, id);
}

void viceroys_govern(World *world)
{
    const State *state = &world->state;
    PlanetIds living = world_living(world);
    EACH_AT_ONCE(i, living.count, world)
        if (is_up_for_review(state, living.items[i]))
            plan_works(world, living.items[i]);
    EACH(id, living) {
        if ((state_game(state)->month + id->n) % content_at(state, *id)->finance.tax_months == 0)
            set_taxes(world, *id);
        if (is_up_for_review(state, *id))
            start_edict(world, *id);
    }
}
