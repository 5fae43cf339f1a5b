#include "sim/realm/project.h"

#include "rules/court/opinion.h"
#include "rules/realm/house.h"
#include "rules/realm/project.h"
#include "sim/court/character.h"
#include "sim/court/intrigue.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/purse.h"
#include "sim/realm/claim.h"
#include "sim/realm/house.h"
#include "sim/worlds/goods.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/outcome.h"

static EventId tell(World *world, Event event, const Project *project, CharacterId character)
{
    event.audience = AUDIENCE_LIEGES;
    event.cause = event.cause.n ? event.cause : project->cause;
    event.house = project->house;
    event.other = character_get(&world->state, character)->house;
    event.planet = project->planet;
    event.character = character;
    return event_tell(world, event);
}

static bool declines(World *world, Project project, CharacterId id)
{
    const State *state = &world->state;
    HouseId house = character_get(state, id)->house;
    Dice dice = world_dice(world, "place on a project", id.n);
    if (!dice_chance(&dice, house_refusal_chance(state, project.house, house)))
        return false;
    project.cause = house_get(state, house)->grievance;
    tell(world, EVENT(project_declined, .project = project.kind), &project, id);
    return true;
}

/* A contributor who declines is left out, and the sponsor makes up any pledge. */
static void enlist(World *world, ProjectId id, const Order *order)
{
    const State *state = &world->state;
    Team team = order_team(order);
    for (int i = 0; i < team.count; i++) {
        if (SAME(character_get(state, team.members[i])->project, id))
            continue;
        Fixed pledge =
            order->kind == ORDER_COMMISSION
                ? character_pledge(state, order->house, order->commission.project, team.members[i])
                : 0;
        if (i > 0 && declines(world, *project_get(state, id), team.members[i])) {
            house_refund(world, order->house, -pledge);
            continue;
        }
        Character *member = character_edit(world, team.members[i]);
        member->wealth -= pledge;
        member->project = id;
        project_tempt(world, id, team.members[i]);
    }
}

/* Without its administrator a project does not begin. */
void commission_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    Project project = {order->commission.project, order->house, order->commission.planet,
                       order->commission.character,
                       .work = project_work(state, order->house, order->commission.project,
                                            order->commission.planet)};
    if (declines(world, project, order->commission.character)) {
        house_refund(world, order->house, order->crowns);
        return;
    }
    project.cause =
        tell(world, EVENT(project_begun, .project = project.kind, .agent = order->agent), &project,
             order->commission.character);
    enlist(world, project_add(world, project), order);
}

/* Those who are taken off it take that as a dismissal. */
static void restaff_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    ProjectId id =
        project_running(state, order->house, order->restaff.project, order->restaff.planet);
    Project *project = project_edit(world, id);
    CharacterId leader = order->restaff.character;
    if (!SAME(character_get(state, leader)->project, id) && declines(world, *project, leader))
        return;
    EventId news = tell(world, EVENT(project_restaffed, .project = project->kind), project, leader);
    EACH(member, project_team(state, id)) {
        if (team_has(order_team(order), *member))
            continue;
        character_edit(world, *member)->project = (ProjectId){0};
        house_remember(world, (Deed){character_get(state, *member)->house, order->house,
                                     DEED_DISMISSED, *member, .cause = news,
                                     .weight = -content_for(state, order->house)->court.honoured});
    }
    project->administrator = leader;
    enlist(world, id, order);
    world_reindex(world);
}

/* Lets go of those who no longer answer to the sponsor, and returns the rest. If the administrator
 * is gone, the first contributor leads. */
static Team muster_team(World *world, ProjectId id)
{
    Project *project = project_edit(world, id);
    Team listed = project_staff(&world->state, id), team = {0};
    for (int i = 0; i < listed.count; i++) {
        Character *member = character_edit(world, listed.members[i]);
        if (!SAME(member->project, id))
            continue;
        if (house_commands(&world->state, project->house, member->house))
            team.members[team.count++] = listed.members[i];
        else
            member->project = (ProjectId){0};
    }
    if (team.count)
        project->administrator = team.members[0];
    return team;
}

static void disband(World *world, ProjectId id, ProjectStatus status)
{
    project_edit(world, id)->status = status;
    EACH(member, project_team(&world->state, id))
        character_edit(world, *member)->project = (ProjectId){0};
}

static void complete(World *world, ProjectId id, Team team)
{
    const State *state = &world->state;
    const Project *project = project_get(state, id);
    const Content *content = content_for(state, project->house);
    const ProjectKind *kind = project_kind_get(content, project->kind);
    EventId news = tell(world, EVENT(project_completed, .project = project->kind), project,
                        project->administrator);

    for (int i = 0; i < team.count; i++) {
        Fixed credit = i ? content->court.contributor_credit : FIXED_ONE;
        HouseId house = character_get(state, team.members[i])->house;
        character_gain_prestige(world, team.members[i], fixed_mul_trunc(kind->prestige, credit));
        Fixed pride = fixed_mul(content->court.honoured,
                                character_craving(state, team.members[i], BOON_HONOUR));
        pride = fixed_mul(pride, content->court.administrator_honour);
        house_remember(world, (Deed){house, project->house, DEED_HONOURED, team.members[i],
                                     .cause = news, .weight = fixed_mul_trunc(pride, credit)});
    }
    disband(world, id, PROJECT_COMPLETED);
    planet_tend(world, project->planet, project->house);
    outcomes_apply(world, kind->outcomes,
                   (Occasion){project->house, project->planet, project->administrator,
                              .strength = FIXED_ONE, .cause = news});
}

/* Some of what was not yet spent of an abandoned project comes back. */
static EventId abandon(World *world, ProjectId id, EventId cause)
{
    const Project *project = project_get(&world->state, id);
    house_refund(world, project->house, project_refund(&world->state, id));
    disband(world, id, PROJECT_ABANDONED);
    return tell(world,
                (Event){OF_KIND(project_abandoned, .project = project->kind), .cause = cause},
                project, project->administrator);
}

/* A House that is beaten to a world by another realm, with its work well begun, has a claim there.
 */
static void dispute_site(World *world, const Project *project, EventId cause)
{
    const State *state = &world->state;
    const Content *content = content_for(state, project->house);
    HouseId holder = planet_get(state, project->planet)->holder;
    const ProjectKind *kind = project_kind_get(content, project->kind);
    FindId find = planet_get(state, project->planet)->find;
    bool seeks_land =
        project_is_expedition(kind) ? find.n && find_get(content, find)->people : kind->unsettled;
    if (seeks_land && holder.n &&
        !house_commands(state, house_sovereign(state, project->house), holder) &&
        project->done >= fixed_mul(project->work, content->frontier.staked))
        claim_lay(world,
                  (Claim){project->house, holder, RIGHT_WORLD, project->planet, .cause = cause},
                  false);
}

/* If another House has just settled or explored the site. */
static EventId tell_forestalled(World *world, const Project *project)
{
    EventSpan events = event_all(&world->state);
    int last_month = state_game(&world->state)->month - 1;
    for (int i = events.count - 1; i >= 0 && events.items[i].month >= last_month; i--) {
        const Event *first = &events.items[i];
        if ((first->kind == EVENT_COLONY_FOUNDED || first->kind == EVENT_EXPEDITION) &&
            SAME(first->planet, project->planet) && !SAME(first->house, project->house))
            return event_tell(world, (Event){.kind = EVENT_FORESTALLED,
                                             .cause = first->id,
                                             .house = project->house,
                                             .other = first->house,
                                             .planet = project->planet});
    }
    return (EventId){0};
}

static void halt_resolve(World *world, const Order *order)
{
    abandon(world,
            project_running(&world->state, order->house, order->halt.project, order->halt.planet),
            (EventId){0});
    world_reindex(world);
}

static void advance(World *world, ProjectId id)
{
    const State *state = &world->state;
    Project *project = project_edit(world, id);
    Team team = muster_team(world, id);
    if (!team.count ||
        !project_site_stands(state, project->house, project->kind, project->planet)) {
        dispute_site(world, project, abandon(world, id, tell_forestalled(world, project)));
        return;
    }
    Fixed pace = project_pace(state, id, team, NULL), lost = project_leak(world, id, pace);
    Bill bill = project_bill(state, project->house, project->kind, fixed_div(pace, project->work));
    house_draw(world, project->house, &bill);
    project->shortfall = MIN(project->shortfall + lost, AMOUNT_LIMIT);
    project->done = MIN(project->done + pace - lost, project->work);
    if (project->done == project->work)
        complete(world, id, team);
}

void projects_advance(World *world)
{
    /* Outcomes may rebuild the index, so the list is copied. */
    ARRAY(ProjectId) running = {0};
    EACH_ID(HouseId, house, state_ids(&world->state, TABLE_HOUSE))
        EACH(project, house_projects(&world->state, house))
            ARRAY_PUSH(&running, *project);
    EACH(project, running)
        advance(world, *project);
    ARRAY_FREE(&running);
    world_reindex(world);
}

const OrderResolver commission_resolver = {.round = ROUND_WORKS, .resolve = commission_resolve};
const OrderResolver restaff_resolver = {.round = ROUND_COURT, .resolve = restaff_resolve};
const OrderResolver halt_resolver = {.round = ROUND_COURT, .resolve = halt_resolve};
