#include "ai/upkeep.h"

#include "ai/team.h"
#include "rules/court/intrigue.h"
#include "rules/realm/credit.h"
#include "rules/realm/project.h"

static bool is_troubled(const State *state, HouseId house, Team team)
{
    for (int i = 0; i < team.count; i++)
        for (int j = 0; j <= i; j++)
            if (i == j ? evidence_find(state, house, team.members[i]) != NULL
                       : characters_feud(state, team.members[i], team.members[j]))
                return true;
    return false;
}

/* A team with a feud or a known thief in it is replaced by a faster, and a House in default takes
 * back what it can of its crowns. */
static void review_project(Gatherer *gatherer, ProjectId id)
{
    const State *state = gatherer->state;
    const Project *project = project_get(state, id);
    HouseId house = project->house;
    if (house_is_in_default(state, house))
        gatherer_offer_for(gatherer,
                           ORDER(house, halt, .project = project->kind, .planet = project->planet),
                           MOTIVE_MONEY, project_refund(state, id));
    Team team = project_staff(state, id);
    Order order = ORDER(house, restaff, .project = project->kind, .planet = project->planet);
    if (!is_troubled(state, house, team) || !team_suggest(state, &order))
        return;
    Fixed gain = fixed_div(team_pace(state, house, order_team(&order), NULL),
                           team_pace(state, house, team, NULL));
    if (gain >= gatherer->concerns.content->ai_planning.restaff_gain)
        gatherer_offer_for(gatherer, order, MOTIVE_SUPPLY,
                           fixed_mul(project_refund(state, id), gain - FIXED_ONE));
}

/* An edict of its own that has come to do more harm than good is cancelled. */
static void review_edicts(Gatherer *gatherer, PlanetId planet)
{
    const Concerns *concerns = &gatherer->concerns;
    EACH(edict, planet_edicts(gatherer->state, planet)) {
        const EdictKind *kind = edict_kind_get(concerns->content, edict->kind);
        if (edict->status != EDICT_IN_FORCE || edict->by_viceroy || !SAME(edict->planet, planet) ||
            !SAME(edict->house, concerns->house) || kind->monthly.count)
            continue;
        Outlook outlook = outlook_of(concerns, planet);
        Worth worth = {0};
        appraise_effects(&worth, &outlook, kind->effects, (int)fixed_round(edict->left));
        gatherer_offer_for(gatherer,
                           ORDER(concerns->house, cancel, .edict = edict->kind, .planet = planet),
                           MOTIVE_SUPPORT, -worth.total - kind->crowns);
    }
}

void gather_upkeep(Gatherer *gatherer)
{
    const Concerns *concerns = &gatherer->concerns;
    PlanetIds holdings = house_holdings(gatherer->state, concerns->house);
    EACH(id, house_projects(gatherer->state, concerns->house))
        if (concerns_turn_to(concerns, id->n))
            review_project(gatherer, *id);
    if (holdings.count && concerns_turn_to(concerns, 0))
        review_edicts(gatherer, holdings.items[concerns_pick(concerns, holdings.count)]);
}
