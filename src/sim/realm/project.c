#include "sim/realm/project.h"

#include "rules/realm/house.h"
#include "rules/realm/project.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/realm/character.h"
#include "sim/realm/house.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/outcome.h"

static EventId tell(World *world, EventKind kind, const Project *project, CharacterId character)
{
    return event_tell(world, (Event){.kind = kind,
                                     .audience = AUDIENCE_LIEGES,
                                     .cause = project->cause,
                                     .house = project->house,
                                     .other = character_get(&world->state, character)->house,
                                     .planet = project->planet,
                                     .character = character,
                                     .project = project->kind});
}

static bool declines(World *world, Project project, CharacterId id)
{
    const State *state = &world->state;
    HouseId house = character_get(state, id)->house;
    Dice dice = world_dice(world, "place on a project", id.n);
    if (!dice_chance(&dice, house_refusal_chance(state, project.house, house)))
        return false;
    project.cause = house_get(state, house)->grievance;
    tell(world, EVENT_PROJECT_DECLINED, &project, id);
    return true;
}

/* Without its administrator a project does not begin. Without a contributor it does, and the
 * sponsor makes up the missing pledge. */
void commission_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    Project project = {order->project, order->house, order->planet, order->character,
                       .work = project_work(state, order->house, order->project, order->planet)};
    if (declines(world, project, order->character)) {
        house_refund(world, order->house, order->crowns);
        return;
    }
    project.cause = tell(world, EVENT_PROJECT_BEGUN, &project, order->character);
    ProjectId id = project_add(world, project);

    Team team = order_team(order);
    for (int i = 0; i < team.count; i++) {
        Fixed pledge = character_pledge(state, order->house, order->project, team.members[i]);
        if (i > 0 && declines(world, project, team.members[i])) {
            house_refund(world, order->house, -pledge);
            continue;
        }
        Character *member = character_edit(world, team.members[i]);
        member->wealth -= pledge;
        member->project = id;
    }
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
    EventId news = tell(world, EVENT_PROJECT_COMPLETED, project, project->administrator);

    for (int i = 0; i < team.count; i++) {
        int divisor = i ? 2 : 1;
        HouseId house = character_get(state, team.members[i])->house;
        character_gain_prestige(world, team.members[i], kind->prestige / divisor);
        if (SAME(house_get(state, house)->liege, project->house))
            house_remember(world, (Deed){house, DEED_HONOURED, .cause = news,
                                         .weight = content->court.honoured / divisor});
    }
    disband(world, id, PROJECT_COMPLETED);
    planet_tend(world, project->planet, project->house);
    outcomes_apply(world, kind->outcomes,
                   (Occasion){project->house, project->planet, project->administrator,
                              .strength = FIXED_ONE, .cause = news});
}

/* What was not yet spent of an abandoned project comes back at half its worth. */
static void abandon(World *world, ProjectId id)
{
    const Project *project = project_get(&world->state, id);
    Fixed cost =
        project_kind_get(content_for(&world->state, project->house), project->kind)->crowns;
    house_refund(world, project->house,
                 fixed_muldiv(cost / 2, project->work - project->done, project->work));
    tell(world, EVENT_PROJECT_ABANDONED, project, project->administrator);
    disband(world, id, PROJECT_ABANDONED);
}

static void advance(World *world, ProjectId id)
{
    const State *state = &world->state;
    Project *project = project_edit(world, id);
    Team team = muster_team(world, id);
    if (!team.count ||
        !project_site_stands(state, project->house, project->kind, project->planet)) {
        abandon(world, id);
        return;
    }
    project->done =
        MIN(project->done + team_pace(state, project->house, team, NULL), project->work);
    if (project->done == project->work)
        complete(world, id, team);
}

void projects_advance(World *world)
{
    EACH_ID(HouseId, house, state_ids(&world->state, TABLE_HOUSE))
        EACH(project, house_projects(&world->state, house))
            advance(world, *project);
    world_reindex(world);
}
