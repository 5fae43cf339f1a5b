#include "rules/worlds/venture.h"

#include "rules/diet/seats.h"
#include "rules/realm/project.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/ranking.h"

/* Millions; the same integer as the head count. */
static Fixed settlers_of(const ProjectKind *kind)
{
    Fixed settlers = 0;
    EACH(outcome, kind->outcomes)
        settlers += outcome->change == CHANGE_COLONY ? outcome->amount : 0;
    return settlers;
}

static bool brings_rigs(const Content *content, const ProjectKind *kind)
{
    EACH(outcome, kind->outcomes)
        if (outcome->change == CHANGE_STRUCTURE && outcome->structure.n &&
            structure_get(content, outcome->structure)->effects.stats & stat_bit(STAT_MINING))
            return true;
    return false;
}

/* Crews with rigs bring in the whole of a lode, and nothing besides. */
static Fixed income_by(const State *state, const Content *content, const ProjectKind *kind,
                       PlanetId planet)
{
    if (!brings_rigs(content, kind))
        return planet_prospects(state, planet, NULL);
    Fixed income = 0;
    EACH_CHOICE(Good, good)
        income += lode_income(state, planet, good);
    return income;
}

Venture planet_venture(const State *state, HouseId house, PlanetId planet)
{
    const Content *content = content_for(state, house);
    Venture venture = {0};
    EACH_UNLOCKED(ProjectKindId, id, content, DEF_PROJECT_KIND) {
        const ProjectKind *kind = project_kind_get(content, id);
        Fixed income = settlers_of(kind) ? income_by(state, content, kind, planet) : -1;
        if (income > (venture.project.n ? venture.income : -1))
            venture = (Venture){id, kind->crowns, income, .is_mine = brings_rigs(content, kind)};
    }
    if (!venture.project.n)
        return venture;
    venture.years = fixed_div(venture.cost, 12 * venture.income);
    int64_t franchise =
        settlers_of(project_kind_get(content, venture.project)) + content->diet.world_seat;
    Electorate all = diet_electorate(state);
    all.franchise += franchise;
    venture.seats = votes_of_franchise(all, franchise) * diet_seats(state);
    return venture;
}

PlanetIds house_mysteries(Arena *arena, const State *state, HouseId house)
{
    PlanetId capital = house_get(state, house)->capital;
    Placings placings = {0};
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET))
        if (planet_mystery(state, id))
            ARRAY_PUSH(&placings,
                       (Placing){id, capital.n ? planet_distance(state, capital, id) : 0});
    return placings_finish(arena, &placings);
}

bool house_is_exploring(const State *state, HouseId house, PlanetId planet)
{
    const Content *content = content_for(state, house);
    EACH(id, house_projects(state, house)) {
        const Project *project = project_get(state, *id);
        if (SAME(project->planet, planet) &&
            project_is_expedition(project_kind_get(content, project->kind)))
            return true;
    }
    EACH(intent, house_intents(state, house))
        if (intent->kind == ORDER_COMMISSION && SAME(intent->commission.planet, planet) &&
            project_is_expedition(project_kind_get(content, intent->commission.project)))
            return true;
    return false;
}
