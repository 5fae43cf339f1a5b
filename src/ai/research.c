#include "ai/research.h"

#include "rules/realm/house.h"
#include "rules/realm/research.h"
#include "rules/worlds/people.h"

enum { WORLDS_SAMPLED = 4 };

typedef struct Scholar {
    const Gatherer *gatherer;
    Outlook worlds[WORLDS_SAMPLED];
    int sampled;
    Fixed each_stands_for;        /* holdings */
    Fixed pressure[Motive_COUNT]; /* from 0 to 1, for the most pressing */
    Fixed science_price;          /* what a discovery of any kind is taken to repay, in crowns */
} Scholar;

static Scholar scholar_of(const Gatherer *gatherer)
{
    const Concerns *concerns = &gatherer->concerns;
    PlanetIds holdings = house_holdings(gatherer->state, concerns->house);
    Scholar scholar = {gatherer, .sampled = MIN(holdings.count, WORLDS_SAMPLED)};
    for (int i = 0; i < scholar.sampled; i++)
        scholar.worlds[i] =
            outlook_of(concerns, holdings.items[i * holdings.count / scholar.sampled]);
    scholar.each_stands_for = fixed_div(holdings.count, scholar.sampled);
    const AiPlanning *policy = &gatherer->concerns.content->ai_planning;
    scholar.science_price = policy->science_price;
    EACH(planet, holdings)
        scholar.science_price +=
            fixed_mul_trunc(millions(planet_get(gatherer->state, *planet)->population),
                            policy->science_price_per_million);

    Fixed greatest = 0;
    EACH(option, *gatherer->options) {
        scholar.pressure[option->motive] = MAX(scholar.pressure[option->motive], option->worth);
        greatest = MAX(greatest, option->worth);
    }
    EACH_CHOICE(Motive, motive)
        scholar.pressure[motive] = fixed_div(scholar.pressure[motive], greatest);
    return scholar;
}

/* What one world would gain. Something unlocked is used only where it pays, and then not always. */
static Worth gain_at(const Outlook *outlook, const Content *content, const Alteration *alteration)
{
    Worth worth = {0};
    int horizon = outlook->concerns->horizon;
    DefinitionRef subject = alteration->subject;
    if (alteration->kind == ALTERATION_GAIN && !subject.n &&
        alteration->element.kind == ELEMENT_EFFECT)
        appraise_effects(&worth, outlook, (Effects){&alteration->element.effect, 1}, horizon);
    if (alteration->kind != ALTERATION_UNLOCK)
        return worth;
    if (subject.kind == DEF_EDICT_KIND) {
        const EdictKind *kind = edict_kind_get(content, (EdictKindId){subject.n});
        appraise_effects(&worth, outlook, kind->effects, kind->duration);
        appraise_outcomes(&worth, outlook, kind->outcomes, 1, (DesignationId){0});
        appraise_cost(&worth, outlook->concerns, kind->crowns);
    } else if (subject.kind == DEF_PROJECT_KIND) {
        const ProjectKind *kind = project_kind_get(content, (ProjectKindId){subject.n});
        appraise_outcomes(&worth, outlook, kind->outcomes, 1, (DesignationId){0});
        appraise_cost(&worth, outlook->concerns, kind->crowns);
    } else if (subject.kind == DEF_STRUCTURE) {
        appraise_effects(&worth, outlook, structure_get(content, (StructureId){subject.n})->effects,
                         horizon / content->ai_planning.structure_divisor);
    }
    return worth.total > 0 ? worth : (Worth){0};
}

static Worth discovery_worth(const Scholar *scholar, DiscoveryId id)
{
    const Gatherer *gatherer = scholar->gatherer;
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    const Discovery *discovery = discovery_get(gatherer->concerns.content, id);
    Fixed leaning =
        FIXED_ONE + tradition_get(gatherer->concerns.content, house_get(state, house)->tradition)
                        ->leanings[discovery->branch];

    /* Changes to the rules' figures cannot be appraised, so its price and motives speak for them.
     */
    Motive chief = MOTIVE_AMBITION;
    Fixed pressure = -1;
    EACH_CHOICE(Motive, motive)
        if (discovery->motives >> motive & 1 && scholar->pressure[motive] > pressure) {
            chief = motive;
            pressure = scholar->pressure[motive];
        }
    Worth worth = {0};
    worth_gain(&worth, chief, fixed_mul(discovery->cost, scholar->science_price),
               fixed_mul(leaning, FIXED_ONE + MAX(pressure, 0)));

    Fixed users = fixed_mul_trunc(scholar->each_stands_for,
                                  gatherer->concerns.content->ai_planning.discovery_use);
    EACH(alteration, discovery->patches)
        for (int i = 0; i < scholar->sampled && !alteration->relay; i++) {
            Worth gain = gain_at(&scholar->worlds[i], gatherer->concerns.content, alteration);
            if (gain.total)
                worth_gain(&worth, worth_motive(&gain), gain.total, users);
        }
    EACH(vassal, house_vassals(state, house))
        if (discovery_upsets(state, house, id, *vassal))
            worth_gain(&worth, MOTIVE_LOYALTY, gatherer->concerns.content->research.offence,
                       loyalty_worth(&gatherer->concerns, *vassal));
    return worth;
}

/* The goal is the one whose whole path repays the most for its science. */
void gather_research(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    int count = content_count(gatherer->concerns.content, DEF_DISCOVERY);
    if (house_goal(state, house).n || house_findings(state, house).count == count)
        return;
    ResearchPaths paths;
    research_paths_draw(&paths, state, house);
    Scholar scholar = scholar_of(gatherer);
    Fixed worths[DISCOVERY_LIMIT + 1] = {0};
    EACH_DEF(DiscoveryId, id, gatherer->concerns.content, DEF_DISCOVERY)
        if (research_paths_first_step(&paths, id).n)
            worths[id.n] = discovery_worth(&scholar, id).total;

    DiscoveryId goal = {0};
    Fixed best = 0;
    EACH_DEF(DiscoveryId, id, gatherer->concerns.content, DEF_DISCOVERY) {
        Fixed path = 0;
        for (DiscoveryId step = id; step.n; step = paths.approaches[step.n].before)
            path = fixed_add(path, worths[step.n]);
        Fixed yield = fixed_div(path, paths.approaches[id.n].total);
        if (yield > best) {
            goal = id;
            best = yield;
        }
    }
    if (goal.n)
        gatherer_offer(gatherer, ORDER(house, research, .discovery = goal),
                       discovery_worth(&scholar, goal));
}
