#include "rules/worlds/outcome.h"

#include "rules/realm/research.h"
#include "rules/sight.h"
#include "rules/stat.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/building.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/frontier.h"

bool outcome_takes_designation(const Outcome *outcome)
{
    EACH(field, change_arguments(outcome->change))
        if (field->type == &field_type_DesignationId)
            return !outcome->designation.n;
    return false;
}

int colony_designation_slot(const Colony *colony, DesignationId designation)
{
    EACH_CHOICE(DesignationSlot, slot)
        if (SAME(colony->designation[slot], designation))
            return (int)slot;
    return -1;
}

int planet_free_secondary(const State *state, PlanetId planet)
{
    for (int slot = 1; slot <= planet_secondary_limit(state, planet); slot++)
        if (!colony_at(state, planet)->designation[slot].n)
            return slot;
    return -1;
}

static bool is_uncharted(const State *state, HouseId house, SystemId system)
{
    EACH_ID(PlanetId, planet, system_planets(state, system))
        if (!planet_get(state, planet)->colony.n)
            return planet_sight(state, house, planet) == SIGHT_PUBLIC;
    return false;
}

SystemId house_next_to_chart(const State *state, HouseId house, PlanetId planet)
{
    SystemId origin = body_get(state, planet)->system, nearest = {0};
    if (is_uncharted(state, house, origin))
        return origin;
    Fixed least = FIXED_MAX;
    EACH_ID(SystemId, system, state_ids(state, TABLE_SYSTEM)) {
        if (!SAME(system_get(state, system)->constellation,
                  system_get(state, origin)->constellation))
            continue;
        Fixed distance = system_distance_squared(state, origin, system);
        if (distance < least && is_uncharted(state, house, system)) {
            nearest = system;
            least = distance;
        }
    }
    return nearest;
}

static Refusal designation_check(const State *state, Target target, const Outcome *outcome)
{
    DesignationId id = outcome->designation.n ? outcome->designation : target.designation;
    if (!id.n)
        return (Refusal){REFUSAL_NO_DESIGNATION};
    int slot = colony_designation_slot(colony_at(state, target.planet), id);
    if (outcome->change == CHANGE_REVOCATION)
        return slot < 0 ? (Refusal){REFUSAL_NOT_DESIGNATED} : ALLOWED;
    /* One that an edict or project names itself comes with that. */
    if (!outcome->designation.n && designation_get(content_for(state, target.house), id)->locked)
        return lock_check(state, target.house, (DefinitionRef){DEF_DESIGNATION, id.n});
    if (slot == DESIGNATION_PRIMARY || (slot > 0 && outcome->change == CHANGE_SECONDARY))
        return (Refusal){REFUSAL_ALREADY_SO};
    if (outcome->change == CHANGE_SECONDARY && planet_free_secondary(state, target.planet) < 0)
        return (Refusal){REFUSAL_NO_SECONDARY, FIXED(planet_secondary_limit(state, target.planet))};
    const Requirement *unmet =
        requirements_unmet(state, target.house, target.planet,
                           designation_get(content_at(state, target.planet), id)->requirements);
    return unmet ? (Refusal){REFUSAL_REQUIREMENT, .reason = unmet->otherwise} : ALLOWED;
}

static Refusal refused_if(bool refused, RefusalKind kind)
{
    return refused ? (Refusal){kind} : ALLOWED;
}

static Refusal domain_check(const State *state, Target target, const Outcome *outcome)
{
    const Colony *colony = colony_at(state, target.planet);
    bool own = SAME(planet_get(state, target.planet)->holder, target.house);
    bool over_capital =
        house_commands(state, target.house, planet_get(state, colony->province)->holder);
    switch (outcome->change) {
    case CHANGE_DESIGNATION:
    case CHANGE_SECONDARY:
    case CHANGE_REVOCATION:
        return designation_check(state, target, outcome);
    case CHANGE_STRUCTURE:
        if (outcome->structure.n && colony_has_structure(colony, outcome->structure))
            return (Refusal){REFUSAL_ALREADY_SO};
        return refused_if(colony_structure_count(colony) == Plot_COUNT, REFUSAL_NO_PLOT);
    case CHANGE_PROVINCIAL_CAPITAL:
        if (SAME(colony->province, target.planet))
            return (Refusal){REFUSAL_ALREADY_SO};
        return refused_if(!over_capital, REFUSAL_NOT_PROVINCE);
    case CHANGE_SUBSIDY:
        return refused_if(!over_capital, REFUSAL_NOT_PROVINCE);
    case CHANGE_CAPITAL:
    case CHANGE_ABANDONMENT:
        if (!own)
            return (Refusal){REFUSAL_NOT_HOLDING};
        return refused_if(planet_capital_rank(state, target.planet) == CAPITAL_OF_HOUSE,
                          REFUSAL_IS_CAPITAL);
    case CHANGE_GOODWILL:
    case CHANGE_FOOD:
    case CHANGE_MATERIALS:
    case CHANGE_INFRASTRUCTURE:
    case CHANGE_INDUSTRY:
    case CHANGE_TROOPS:
    case CHANGE_BIO:
    case CHANGE_SCAN:
    case CHANGE_CHART:
    case CHANGE_INTEL:
    case CHANGE_GRANT:
    case CHANGE_ENDOWMENT:
    case CHANGE_REQUISITION:
    case CHANGE_COLONY:
    case CHANGE_EXPEDITION:
    case CHANGE_VICEROY_LOVE:
    case CHANGE_CASUALTIES:
    case CHANGE_DECREE:
    case CHANGE_REPEAL:
    case CHANGE_DIVERSION:
    case CHANGE_RAID:
    case CHANGE_COMMISSION:
        CASES(COURT_CHANGES)
        break;
    }
    return ALLOWED;
}

Refusal outcomes_check(const State *state, Target target, Outcomes outcomes)
{
    bool in_domain = house_commands(state, target.house, planet_get(state, target.planet)->holder);
    EACH(outcome, outcomes) {
        if (outcome->change == CHANGE_CHART &&
            !house_next_to_chart(state, target.house, target.planet).n)
            return (Refusal){REFUSAL_CHARTED};
        const Find *find =
            outcome->change == CHANGE_COLONY ? planet_mystery(state, target.planet) : NULL;
        if (find && (find->people || find->cradle))
            return (Refusal){REFUSAL_EXPEDITION_FIRST};
        Refusal refusal = in_domain ? domain_check(state, target, outcome) : ALLOWED;
        if (refusal.kind)
            return refusal;
    }
    return ALLOWED;
}
