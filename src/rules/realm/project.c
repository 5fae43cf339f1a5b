#include "rules/realm/project.h"

#include "rules/court/character.h"
#include "rules/court/office.h"
#include "rules/realm/claim.h"
#include "rules/realm/gale.h"
#include "rules/realm/research.h"
#include "rules/sight.h"
#include "rules/stat.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/materials.h"
#include "rules/worlds/outcome.h"

Team order_team(const Order *order)
{
    Team team = {0};
    if (order->commission.character.n)
        team.members[team.count++] = order->commission.character;
    EACH_CHOICE(TeamPlace, place)
        if (order->commission.contributor[place].n)
            team.members[team.count++] = order->commission.contributor[place];
    return team;
}

Team project_staff(const State *state, ProjectId id)
{
    Team team = {{project_get(state, id)->administrator}, 1};
    EACH(member, project_team(state, id))
        if (!SAME(*member, team.members[0]) && team.count < COUNT_OF(team.members))
            team.members[team.count++] = *member;
    return team;
}

bool team_has(Team team, CharacterId id)
{
    for (int i = 0; i < team.count; i++)
        if (SAME(team.members[i], id))
            return true;
    return false;
}

int character_adm(const State *state, CharacterId id, bool as_administrator)
{
    const Character *character = character_get(state, id);
    Fixed share =
        as_administrator ? FIXED_ONE : content_for(state, character->house)->court.contributor_adm;
    return (int)fixed_ceiling(share * character->skill[SKILL_ADMINISTRATION]);
}

static int count_houses(const State *state, Team team)
{
    int houses = 0;
    for (int i = 0; i < team.count; i++) {
        bool is_new = true;
        for (int j = 0; j < i; j++)
            is_new &= !SAME(character_get(state, team.members[i])->house,
                            character_get(state, team.members[j])->house);
        houses += is_new;
    }
    return houses;
}

bool characters_feud(const State *state, CharacterId a, CharacterId b)
{
    return SAME(character_get(state, a)->enemy, b) || SAME(character_get(state, b)->enemy, a) ||
           houses_feud(state, character_get(state, a)->house, character_get(state, b)->house);
}

Fixed team_pace(const State *state, HouseId sponsor, Team team, Breakdown *why)
{
    Tally pace = {.why = why};
    for (int i = 0; i < team.count; i++)
        tally_apply(&pace, (Term){TERM_CHARACTER, team.members[i].n,
                                  .amount = FIXED(character_adm(state, team.members[i], i == 0))});
    int houses = MAX(count_houses(state, team), 1);
    Fixed friction = content_for(state, sponsor)->court.friction * (houses - 1);
    tally_apply(&pace, (Term){TERM_FRICTION, .detail = FIXED(houses), .operation = OPERATION_SCALE,
                              .amount = FIXED_ONE - friction});
    for (int i = 0; i < team.count; i++)
        for (int j = 0; j < i; j++)
            if (characters_feud(state, team.members[i], team.members[j]))
                tally_apply(&pace,
                            (Term){TERM_FEUD, team.members[i].n, .operation = OPERATION_SCALE,
                                   .amount = FIXED_ONE - content_for(state, sponsor)->court.feud});
    return tally_end(&pace, FIXED_ONE, AMOUNT_LIMIT);
}

Fixed character_pledge(const State *state, HouseId sponsor, ProjectKindId kind, CharacterId id)
{
    const Content *content = content_for(state, sponsor);
    const Character *character = character_get(state, id);
    if (character_is_gone(character) || !house_commands(state, sponsor, character->house))
        return 0;
    Fixed offered = fixed_mul(character->wealth, content->court.pledge);
    Fixed most = fixed_mul(project_kind_get(content, kind)->crowns, content->court.pledge_limit);
    return MIN(offered, most) / FIXED_ONE * FIXED_ONE;
}

Fixed project_work(const State *state, HouseId sponsor, ProjectKindId id, PlanetId planet)
{
    const Content *content = content_for(state, sponsor);
    const ProjectKind *kind = project_kind_get(content, id);
    int length = state_game(state)->length;
    Fixed by_length = length ? fixed_sqrt(fixed_div(length, STANDARD_LENGTH)) : FIXED_ONE;
    Fixed by_class = FIXED_ONE + kind->class_surcharge * body_get(state, planet)->size_class;
    return fixed_mul(fixed_mul(kind->work, by_class),
                     fixed_min(by_length, content->court.longest_work));
}

static int months_at(Fixed work, Fixed pace)
{
    return (int)CLAMP(fixed_ceiling(fixed_div(work, pace)), 1, MONTH_LIMIT);
}

static Fixed provided_pace(const State *state, const Project *project, Team team, Breakdown *why)
{
    Tally pace = {team_pace(state, project->house, team, why), why};
    Bill bill =
        project_bill(state, project->house, project->kind, fixed_div(pace.value, project->work));
    tally_provision(&pace, state, project->house, &bill);
    return pace.value;
}

int commission_months(const State *state, const Order *order)
{
    ProjectKindId kind = order->commission.project;
    PlanetId planet = order->commission.planet;
    ProjectId id = order->kind == ORDER_RESTAFF ? project_running(state, order->house, kind, planet)
                                                : (ProjectId){0};
    Project project = id.n ? *project_get(state, id)
                           : (Project){.kind = kind,
                                       .house = order->house,
                                       .work = project_work(state, order->house, kind, planet)};
    return months_at(project.work - project.done,
                     provided_pace(state, &project, order_team(order), NULL));
}

Fixed project_pace(const State *state, ProjectId id, Team team, Breakdown *why)
{
    return provided_pace(state, project_get(state, id), team, why);
}

int project_months_left(const State *state, ProjectId id)
{
    const Project *project = project_get(state, id);
    return months_at(project->work - project->done,
                     project_pace(state, id, project_staff(state, id), NULL));
}

bool project_is_expedition(const ProjectKind *kind)
{
    return outcomes_include(kind->outcomes, CHANGE_EXPEDITION);
}

static bool knows_of_find(const State *state, HouseId house, PlanetId planet)
{
    return planet_mystery(state, planet) && planet_sight(state, house, planet) >= SIGHT_ATMOSPHERE;
}

bool project_site_stands(const State *state, HouseId house, ProjectKindId kind, PlanetId planet)
{
    const ProjectKind *project = project_kind_get(content_for(state, house), kind);
    HouseId holder = planet_get(state, planet)->holder;
    if (!project->unsettled)
        return house_commands(state, house, holder);
    if (project_is_expedition(project))
        return knows_of_find(state, house, planet) && house_get(state, house)->capital.n &&
               (!holder.n || house_commands(state, house, holder));
    return !holder.n && house_get(state, house)->capital.n;
}

/* Realms may race each other for a world, but one realm does not do a thing twice. */
static bool is_under_way(const State *state, HouseId house, ProjectKindId kind, PlanetId planet)
{
    EACH(member, house_jurisdiction(state, house_sovereign(state, house)))
        EACH(id, house_projects(state, *member)) {
            const Project *project = project_get(state, *id);
            if (SAME(project->planet, planet) && SAME(project->kind, kind))
                return true;
        }
    return false;
}

Refusal project_site_check(const State *state, HouseId house, ProjectKindId id, PlanetId planet)
{
    const ProjectKind *kind = project_kind_get(content_for(state, house), id);
    if (kind->locked)
        return lock_check(state, house, (DefinitionRef){DEF_PROJECT_KIND, id.n});
    if (!project_site_stands(state, house, id, planet)) {
        if (!kind->unsettled)
            return (Refusal){REFUSAL_OUTSIDE_DOMAIN};
        if (project_is_expedition(kind) && !knows_of_find(state, house, planet))
            return (Refusal){REFUSAL_NO_FIND};
        return (Refusal){planet_get(state, planet)->holder.n ? REFUSAL_SETTLED
                                                             : REFUSAL_NO_CAPITAL};
    }
    const Requirement *unmet = requirements_unmet(state, house, planet, kind->requirements);
    if (unmet)
        return (Refusal){REFUSAL_REQUIREMENT, .reason = unmet->otherwise};
    Refusal refusal = outcomes_check(state, (Target){house, planet}, kind->outcomes);
    if (refusal.kind)
        return refusal;
    if (is_under_way(state, house, id, planet))
        return (Refusal){REFUSAL_ALREADY_RUNNING};
    EACH(intent, house_intents(state, house))
        if (intent->kind == ORDER_COMMISSION && SAME(intent->commission.project, id) &&
            SAME(intent->commission.planet, planet))
            return (Refusal){REFUSAL_ALREADY_ORDERED};
    return ALLOWED;
}

static Price commission_price(const State *state, const Order *order)
{
    const ProjectKind *kind =
        project_kind_get(content_for(state, order->house), order->commission.project);
    Team team = order_team(order);
    Price price = {kind->points, FIXED(fixed_round(kind->crowns))};
    for (int i = 0; i < team.count; i++)
        price.crowns -=
            character_pledge(state, order->house, order->commission.project, team.members[i]);
    price.crowns = MAX(price.crowns, 0);
    return price;
}

/* Those who are on the project `current` already may stay. */
static Refusal team_check(const State *state, const Order *order, ProjectId current)
{
    if (!order->commission.character.n)
        return (Refusal){REFUSAL_NO_ADMINISTRATOR};
    Team team = order_team(order);
    Refusal refusal = ALLOWED;
    for (int i = 0; i < team.count && !refusal.kind; i++) {
        CharacterId id = team.members[i];
        if (!current.n || !SAME(character_get(state, id)->project, current))
            refusal =
                (i ? character_service_check : character_office_check)(state, order->house, id);
        else if (!i && !SAME(project_get(state, current)->administrator, id))
            refusal = character_duty_check(state, id);
        for (int j = 0; j < i; j++)
            if (SAME(id, team.members[j]))
                refusal = (Refusal){REFUSAL_CALLED_ALREADY, .character = id};
    }
    return refusal;
}

static Refusal commission_check(const State *state, const Order *order)
{
    Refusal refusal = project_site_check(state, order->house, order->commission.project,
                                         order->commission.planet);
    return refusal.kind ? refusal : team_check(state, order, (ProjectId){0});
}

ProjectId project_running(const State *state, HouseId house, ProjectKindId kind, PlanetId planet)
{
    EACH(id, house_projects(state, house)) {
        const Project *project = project_get(state, *id);
        if (project->status == PROJECT_RUNNING && SAME(project->kind, kind) &&
            SAME(project->planet, planet))
            return *id;
    }
    return (ProjectId){0};
}

Fixed project_refund(const State *state, ProjectId id)
{
    const Project *project = project_get(state, id);
    const Content *content = content_for(state, project->house);
    Fixed most =
        fixed_mul_trunc(project_kind_get(content, project->kind)->crowns, content->court.refund);
    return fixed_muldiv(most, project->work - project->done, project->work);
}

static Price change_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->court.restaff_points};
}

/* A project is halted or restaffed once in a month. */
static Refusal change_check(const State *state, const Order *order)
{
    ProjectKindId kind = ORDER_ARGUMENT(order, ProjectKindId);
    PlanetId planet = ORDER_ARGUMENT(order, PlanetId);
    ProjectId id = project_running(state, order->house, kind, planet);
    if (!id.n)
        return (Refusal){REFUSAL_NO_PROJECT};
    EACH(intent, house_intents(state, order->house))
        if ((intent->kind == ORDER_HALT || intent->kind == ORDER_RESTAFF) &&
            SAME(ORDER_ARGUMENT(intent, ProjectKindId), kind) &&
            SAME(ORDER_ARGUMENT(intent, PlanetId), planet))
            return (Refusal){REFUSAL_ALREADY_ORDERED};
    return order->kind == ORDER_RESTAFF ? team_check(state, order, id) : ALLOWED;
}

const OrderRule commission_rule = {.price = commission_price, .check = commission_check};
const OrderRule restaff_rule = {.price = change_price, .check = change_check};
const OrderRule halt_rule = {.price = change_price, .check = change_check};
