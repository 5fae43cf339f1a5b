#include "sim/realm/research.h"

#include "rules/realm/research.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/parallel.h"
#include "sim/realm/house.h"
#include "sim/war/force.h"

/* Sets its scholars to the next step toward their goal, which they drop if there is none. */
static void direct_study(World *world, HouseId id)
{
    ResearchPaths paths;
    research_paths_draw(&paths, &world->state, id);
    House *house = house_edit(world, id);
    house->study = research_paths_first_step(&paths, house->goal);
    house->goal.n = house->study.n ? house->goal.n : 0;
}

static void research_resolve(World *world, const Order *order)
{
    house_edit(world, order->house)->goal = order->research.discovery;
    direct_study(world, order->house);
}

void house_gain_science(World *world, HouseId id, Fixed science)
{
    const Fixed most = FIXED(1000000000);
    House *house = house_edit(world, id);
    house->learning = CLAMP(house->learning + science, 0, most);
    house->insight = CLAMP(house->insight + science, 0, most);
}

static void upset(World *world, const Event *news, HouseId other)
{
    if (!other.n || !discovery_upsets(&world->state, news->house, news->discovery.discovery, other))
        return;
    EventId cause = event_tell(
        world, (Event){OF_KIND(discovery_resented, .discovery = news->discovery.discovery),
                       .cause = news->id, .house = other, .other = news->house});
    house_remember(world,
                   (Deed){other, news->house, DEED_DISCOVERY,
                          .discovery = news->discovery.discovery, .cause = cause,
                          .weight = content_for(&world->state, news->house)->research.offence});
}

static void discover(World *world, HouseId id, DiscoveryId discovery)
{
    const State *state = &world->state;
    Event news = {OF_KIND(discovery, .discovery = discovery), .audience = AUDIENCE_LIEGES,
                  .house = id};
    news.id = event_tell(world, news);
    finding_add(world, (Finding){id, discovery, state_game(state)->month});
    upset(world, &news, house_get(state, id)->liege);
    EACH(vassal, house_vassals(state, id))
        upset(world, &news, *vassal);
}

static bool is_open(const State *state, HouseId id, DiscoveryId study)
{
    return study.n && !content_is_locked(content_for(state, id), DEF_DISCOVERY, study.n) &&
           !finding_find(state, id, study);
}

void rules_renew(World *world)
{
    HouseRulesets before = {0};
    house_rulesets_assign(&before, &world->rulesets);
    world_renew_rulesets(world);
    forces_follow_rules(world, &before);
    house_rulesets_free(&before);
}

void research_advance(World *world)
{
    const State *state = &world->state;
    int houses = state_count(state, TABLE_HOUSE);
    EACH_AT_ONCE(i, houses, world)
        house_gain_science(world, (HouseId){i + 1}, house_research(state, (HouseId){i + 1}, NULL));
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        House *house = house_edit(world, id);
        Fixed cost = is_open(state, id, house->study)
                         ? discovery_cost(state, id, house->study, NULL)
                         : FIXED_MAX;
        if (cost <= house->insight) {
            house->insight -= cost;
            discover(world, id, house->study);
        }
    }
    rules_renew(world);
    EACH_AT_ONCE(i, houses, world) {
        HouseId id = {i + 1};
        if (house_get(state, id)->goal.n && !is_open(state, id, house_get(state, id)->study))
            direct_study(world, id);
    }
}

const OrderResolver research_resolver = {.round = ROUND_COURT, .resolve = research_resolve};
