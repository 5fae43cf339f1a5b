#include "prose/options.h"

#include "base/text.h"
#include "prose/trouble.h"
#include "rules/realm/project.h"
#include "rules/stat.h"
#include "rules/worlds/building.h"
#include "rules/worlds/edict.h"

Refusal option_check(const State *state, const Order *option)
{
    return option->kind == ORDER_COMMISSION
               ? project_site_check(state, option->house, option->project, option->planet)
               : order_check_unpriced(state, option);
}

static Order edict_option(const State *state, HouseId house, EdictKindId kind, PlanetId planet)
{
    const Content *content = content_for(state, house);
    Order option = {house, ORDER_ISSUE, planet, .edict = kind};
    if (!edict_takes_designation(edict_kind_get(content, kind)))
        return option;
    EACH_UNLOCKED(DesignationId, designation, content, DEF_DESIGNATION) {
        Order named = option;
        named.designation = designation;
        RefusalKind refusal = option_check(state, &named).kind;
        if (!refusal || refusal == REFUSAL_ADM)
            return named;
    }
    option.designation.n = MIN(content_count(content, DEF_DESIGNATION), 1);
    return option;
}

static bool is_pointless(const Order *option, RefusalKind refusal)
{
    return refusal == REFUSAL_ALREADY_RUNNING || refusal == REFUSAL_ALREADY_ORDERED ||
           (refusal == REFUSAL_ALREADY_SO && !option->designation.n);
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
            ARRAY_PUSH(&suitable, (Order){viewer, ORDER_COMMISSION, planet, .project = kind});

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
    if (option->designation.n)
        EACH(outcome, edict_kind_get(content, option->edict)->outcomes)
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
        Troubles answered = option->edict.n ? edict_kind_get(content, option->edict)->remedies
                                            : project_kind_get(content, option->project)->remedies;
        if (!troubles_include(answered, trouble))
            continue;
        Order remedy = *option;
        if (revokes(content, option))
            remedy.designation = trouble_culprit(state, planet, trouble);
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
    Text text = {0};
    EACH_UNLOCKED(StructureId, id, content, DEF_STRUCTURE) {
        const Structure *structure = structure_get(content, id);
        if (troubles_include(structure->remedies, trouble) &&
            !colony_has_structure(colony_at(state, planet), id) &&
            !requirements_unmet(state, teller.snapshot->viewer, planet, structure->requirements))
            text_printf(&text, "%s%s", text.length ? " or " : "", structure->name);
    }
    return text_finish(&text, teller.arena);
}
