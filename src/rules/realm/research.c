#include "rules/realm/research.h"

#include "rules/court/character.h"
#include "rules/realm/gale.h"
#include "rules/worlds/industry.h"

const Finding *finding_find(const State *state, HouseId house, DiscoveryId discovery)
{
    EACH(finding, house_findings(state, house))
        if (SAME(finding->discovery, discovery))
            return finding;
    return NULL;
}

Fixed house_research(const State *state, HouseId id, Breakdown *why)
{
    Tally science =
        tally_begin(why, TERM_COURT_SCHOLARS, content_for(state, id)->research.court_science);
    PlanetIds holdings = house_holdings(state, id);
    Fixed of_worlds = 0;
    EACH(planet, holdings)
        of_worlds = fixed_add(of_worlds, planet_science(state, *planet, NULL));
    tally_add(&science, TERM_SCHOLARS, of_worlds);
    tally_house_effects(&science, state, id, STAT_RESEARCH);
    return tally_end(&science, 0, AMOUNT_LIMIT);
}

/* Its liege, an ally or a vassal that has made the discovery already; or none. */
static HouseId discovery_teacher(const State *state, HouseId house, DiscoveryId id)
{
    HouseId liege = house_get(state, house)->liege;
    if (liege.n && finding_find(state, liege, id))
        return liege;
    EACH(pact, pact_between(state, house.n, house.n))
        if (pact->kind == PACT_ALLIANCE && finding_find(state, pact->other, id))
            return pact->other;
    EACH(vassal, house_vassals(state, house))
        if (finding_find(state, *vassal, id))
            return *vassal;
    return (HouseId){0};
}

static void tally_growth(Tally *tally, TermKind kind, int count, Fixed each)
{
    tally_apply(tally, (Term){kind, .detail = FIXED(count), .operation = OPERATION_SCALE,
                              .amount = FIXED_ONE + each * count});
}

/* Once the House has made so many more discoveries. */
static Fixed cost_after(const State *state, HouseId house, DiscoveryId id, int more, Breakdown *why)
{
    const Content *content = content_for(state, house);
    const Research *research = &content->research;
    int length = state_game(state)->length;
    Tally cost = tally_begin(why, TERM_BASE, discovery_get(content, id)->cost);
    tally_growth(&cost, TERM_BREADTH, house_holdings(state, house).count,
                 research->cost_per_holding);
    tally_growth(&cost, TERM_DEPTH, house_findings(state, house).count + more,
                 research->cost_per_discovery);
    if (length)
        tally_scale(&cost, TERM_LENGTH,
                    MIN(fixed_div(length, STANDARD_LENGTH), research->longest_cost));
    HouseId teacher = discovery_teacher(state, house, id);
    if (teacher.n)
        tally_apply(&cost, (Term){TERM_BORROWED, teacher.n, .operation = OPERATION_SCALE,
                                  .amount = FIXED_ONE - research->borrowing});
    return tally_end(&cost, FIXED_ONE, FIXED(1000000000));
}

Fixed discovery_cost(const State *state, HouseId house, DiscoveryId id, Breakdown *why)
{
    return cost_after(state, house, id, 0, why);
}

bool discovery_upsets(const State *state, HouseId house, DiscoveryId id, HouseId other)
{
    const House *theirs = house_get(state, other);
    if (!SAME(theirs->liege, house) && !SAME(house_get(state, house)->liege, other))
        return false;
    const Discovery *discovery = discovery_get(content_for(state, house), id);
    bool upset = false;
    EACH(trait, discovery->offends)
        upset |= character_has_trait(state, theirs->head, *trait);
    EACH(tradition, discovery->slights)
        upset |= SAME(*tradition, theirs->tradition);
    return upset && !finding_find(state, other, id);
}

bool discovery_unlocks(const Content *content, DiscoveryId id, DefinitionRef definition)
{
    EACH(alteration, discovery_get(content, id)->patches)
        if (alteration_unlocks(alteration, definition.kind) &&
            alteration->subject.n == definition.n)
            return true;
    return false;
}

Refusal lock_check(const State *state, HouseId house, DefinitionRef definition)
{
    const Content *content = content_for(state, house);
    if (!content_is_locked(content, definition.kind, definition.n))
        return ALLOWED;
    EACH_DEF(DiscoveryId, id, content, DEF_DISCOVERY)
        if (discovery_unlocks(content, id, definition))
            return (Refusal){REFUSAL_UNDISCOVERED, .reason = discovery_get(content, id)->name};
    return (Refusal){REFUSAL_LOCKED};
}

/* Dijkstra's method, over the unlocks that the discoveries' own patches make. */
void research_paths_draw(ResearchPaths *paths, const State *state, HouseId house)
{
    const Content *content = content_for(state, house);
    Approach *approaches = paths->approaches;
    bool settled[DISCOVERY_LIMIT + 1] = {0};
    approaches[0] = (Approach){.total = FIXED_MAX};
    EACH_DEF(DiscoveryId, id, content, DEF_DISCOVERY)
        approaches[id.n] = approaches[0];
    EACH(finding, house_findings(state, house)) {
        approaches[finding->discovery.n] = (Approach){.found = true};
        settled[finding->discovery.n] = true;
    }
    EACH_UNLOCKED(DiscoveryId, id, content, DEF_DISCOVERY)
        if (!settled[id.n])
            approaches[id.n].total = discovery_cost(state, house, id, NULL);

    for (;;) {
        DiscoveryId nearest = {0};
        EACH_DEF(DiscoveryId, id, content, DEF_DISCOVERY)
            if (!settled[id.n] && approaches[id.n].total < approaches[nearest.n].total)
                nearest = id;
        if (!nearest.n)
            return;
        settled[nearest.n] = true;
        int steps = approaches[nearest.n].steps + 1;
        EACH(alteration, discovery_get(content, nearest)->patches) {
            DiscoveryId next = {alteration->subject.n};
            if (!alteration_unlocks(alteration, DEF_DISCOVERY) || settled[next.n])
                continue;
            Fixed total = approaches[nearest.n].total + cost_after(state, house, next, steps, NULL);
            if (total < approaches[next.n].total)
                approaches[next.n] = (Approach){.total = total, .before = nearest, .steps = steps};
        }
    }
}

DiscoveryId research_paths_first_step(const ResearchPaths *paths, DiscoveryId goal)
{
    const Approach *approaches = paths->approaches;
    if (approaches[goal.n].found || approaches[goal.n].total == FIXED_MAX)
        return (DiscoveryId){0};
    while (approaches[goal.n].before.n)
        goal = approaches[goal.n].before;
    return goal;
}

DiscoveryId house_goal(const State *state, HouseId house)
{
    DiscoveryId goal = house_get(state, house)->goal;
    EACH(intent, house_intents(state, house))
        if (intent->kind == ORDER_RESEARCH)
            goal = intent->research.discovery;
    return goal;
}

int house_months_to_afford(const State *state, HouseId house, Fixed science)
{
    Fixed lacking = science - house_get(state, house)->insight,
          rate = house_research(state, house, NULL);
    if (lacking <= rate)
        return 1;
    Fixed months = fixed_div(lacking, rate);
    return rate && months <= FIXED(MONTH_LIMIT) ? (int)fixed_ceiling(months) : -1;
}

static Price research_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->research.points};
}

static Refusal research_check(const State *state, const Order *order)
{
    if (finding_find(state, order->house, order->research.discovery))
        return (Refusal){REFUSAL_DISCOVERED};
    if (SAME(house_goal(state, order->house), order->research.discovery))
        return (Refusal){REFUSAL_ALREADY_GOAL};
    if (!content_is_locked(content_for(state, order->house), DEF_DISCOVERY,
                           order->research.discovery.n))
        return ALLOWED;
    ResearchPaths paths;
    research_paths_draw(&paths, state, order->house);
    return research_paths_first_step(&paths, order->research.discovery).n
               ? ALLOWED
               : (Refusal){REFUSAL_LOCKED};
}

const OrderRule research_rule = {.price = research_price, .check = research_check};
