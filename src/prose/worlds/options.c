#include "prose/worlds/options.h"

#include "prose/figure.h"
#include "prose/worlds/trouble.h"
#include "rules/realm/project.h"
#include "rules/stat.h"
#include "rules/worlds/building.h"
#include "rules/worlds/edict.h"

Refusal option_check(const State *state, const Order *option)
{
    return option->kind == ORDER_COMMISSION
               ? project_site_check(state, option->house, option->commission.project,
                                    option->commission.planet)
               : order_check_unpriced(state, option);
}

static Order edict_option(const State *state, HouseId house, EdictKindId kind, PlanetId planet)
{
    const Content *content = content_for(state, house);
    Order option = ORDER(house, issue, .edict = kind, .planet = planet);
    if (!edict_takes_designation(edict_kind_get(content, kind)))
        return option;
    EACH_UNLOCKED(DesignationId, designation, content, DEF_DESIGNATION) {
        Order named = option;
        named.issue.designation = designation;
        RefusalKind refusal = option_check(state, &named).kind;
        if (!refusal || refusal == REFUSAL_ADM)
            return named;
    }
    option.issue.designation.n = MIN(content_count(content, DEF_DESIGNATION), 1);
    return option;
}

static bool is_pointless(const Order *option, RefusalKind refusal)
{
    return refusal == REFUSAL_ALREADY_RUNNING || refusal == REFUSAL_ALREADY_ORDERED ||
           (refusal == REFUSAL_ALREADY_SO && !ORDER_ARGUMENT(option, DesignationId).n);
}

Options planet_options(Teller teller, PlanetId planet)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const Content *content = content_for(state, viewer);
    Reach reach = planet_reach(state, viewer, planet);
    OrderList suitable = {0};
    EACH_UNLOCKED(EdictKindId, kind, content, DEF_EDICT_KIND)
        if (edict_kind_get(content, kind)->reach == reach)
            ARRAY_PUSH(&suitable, edict_option(state, viewer, kind, planet));
    EACH_UNLOCKED(ProjectKindId, kind, content, DEF_PROJECT_KIND)
        if (reach == (project_kind_get(content, kind)->unsettled ? REACH_WILDS : REACH_DOMAIN))
            ARRAY_PUSH(&suitable, ORDER(viewer, commission, .project = kind, .planet = planet));

    Order *options = ARENA_NEW(teller.arena, Order, suitable.count);
    int count = 0;
    for (int refused = 0; refused <= 1; refused++)
        EACH(option, suitable) {
            RefusalKind refusal = option_check(state, option).kind;
            if ((refusal != REFUSAL_NONE) == refused && !is_pointless(option, refusal))
                options[count++] = *option;
        }
    ARRAY_FREE(&suitable);
    return (Options){options, count};
}

static bool revokes(const Content *content, const Order *option)
{
    if (ORDER_ARGUMENT(option, DesignationId).n)
        EACH(outcome, edict_kind_get(content, option->issue.edict)->outcomes)
            if (outcome->change == CHANGE_REVOCATION)
                return true;
    return false;
}

Options trouble_remedies(Teller teller, PlanetId planet, Trouble trouble)
{
    const State *state = &teller.snapshot->state;
    const Content *content = content_for(state, teller.snapshot->viewer);
    Options options = planet_options(teller, planet);
    Order *remedies = ARENA_NEW(teller.arena, Order, options.count);
    int count = 0;
    EACH(option, options) {
        Troubles answered = option->kind == ORDER_ISSUE
                                ? edict_kind_get(content, option->issue.edict)->remedies
                                : project_kind_get(content, option->commission.project)->remedies;
        if (!troubles_include(answered, trouble))
            continue;
        Order remedy = *option;
        if (revokes(content, option))
            remedy.issue.designation = trouble_culprit(state, planet, trouble);
        RefusalKind refusal = option_check(state, &remedy).kind;
        if (!refusal || refusal == REFUSAL_ADM)
            remedies[count++] = remedy;
    }
    return (Options){remedies, count};
}

const char *trouble_structures(Teller teller, PlanetId planet, Trouble trouble)
{
    const State *state = &teller.snapshot->state;
    const Content *content = content_at(state, planet);
    const char **names =
        ARENA_NEW(teller.arena, const char *, content_count(content, DEF_STRUCTURE));
    int count = 0;
    EACH_UNLOCKED(StructureId, id, content, DEF_STRUCTURE) {
        const Structure *structure = structure_get(content, id);
        if (troubles_include(structure->remedies, trouble) &&
            !colony_has_structure(colony_at(state, planet), id) &&
            !requirements_unmet(state, teller.snapshot->viewer, planet, structure->requirements))
            names[count++] = structure->name;
    }
    return words_or(teller.arena, names, count);
}
