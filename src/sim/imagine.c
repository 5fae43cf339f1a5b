#include "sim/imagine.h"

#include "base/hash.h"
#include "rules/worlds/industry.h"
#include "sim/worlds/industry.h"
#include "sim/worlds/people.h"
#include "sim/worlds/province.h"

#include <string.h>

/* Months of its needs that a foreign world is taken to have in store. */
enum { AMPLE_MONTHS = 120 };

static int64_t neutral_value(const Field *field)
{
    return field->required ? 1 : CLAMP(0, field->min, field->max);
}

/* A row may cite an event that the viewer was never told of. */
static bool is_hidden(const State *known, const Field *field, const void *row, int index)
{
    bool cites = field->type == &field_type_EventId;
    if (!field->sight && !cites)
        return false;
    int64_t value = field_get(field, row, index);
    return value == FIXED_UNKNOWN ||
           (cites && value && !event_find(known, (EventId){(int32_t)value}));
}

static void copy_table(World *world, const State *known, TableId id)
{
    const Schema *schema = table_schema(id);
    Table *table = &world->state.tables[id];
    table_assign(table, &known->tables[id], schema->row_size);
    for (int i = 0; i < table->count; i++) {
        void *row = table_row(table, schema->row_size, i);
        if (!schema->is_list)
            memcpy(row, state_row(known, id, schema->row_size, i + 1), schema->row_size);
        EACH(field, schema->fields)
            for (int k = 0; k < field_count(field); k++)
                if (is_hidden(known, field, row, k))
                    field_set(field, row, k, neutral_value(field));
    }
}

static void imagine_forces(World *world, const State *known)
{
    EACH_ID(ForceId, id, state_ids(known, TABLE_FORCE)) {
        Force *force = force_edit(world, id);
        if (IS_KNOWN(force_get(known, id)->station.n))
            continue;
        force->station = force->system;
        force->mission = force->house.n ? MISSION_GUARD : MISSION_PROWL;
        if (!force->house.n && !IS_KNOWN(force_get(known, id)->system.n))
            force->ships = 0;
        else if (force->house.n && !IS_KNOWN(force_get(known, id)->system.n) &&
                 house_get(known, force->house)->capital.n)
            force->system = force->station =
                body_get(known, house_get(known, force->house)->capital)->system;
    }
}

static void imagine_houses(World *world, const State *known)
{
    EACH_ID(HouseId, id, state_ids(known, TABLE_HOUSE))
        if (!IS_KNOWN(house_get(known, id)->treasury))
            house_edit(world, id)->treasury =
                MIN(MAX(house_get(known, id)->coffers, known->content->bargaining.least_coffers) *
                        3 / 2,
                    TREASURY_LIMIT);
    EACH_ID(ProjectId, id, state_ids(known, TABLE_PROJECT))
        if (project_get(known, id)->status == PROJECT_RUNNING &&
            !IS_KNOWN(project_get(known, id)->done))
            project_edit(world, id)->status = PROJECT_ABANDONED;
    EACH_ID(CharacterId, id, state_ids(known, TABLE_CHARACTER)) {
        Character *character = character_edit(world, id);
        if (character->project.n &&
            project_get(&world->state, character->project)->status != PROJECT_RUNNING)
            character->project = (ProjectId){0};
    }
}

static void imagine_people(World *world, PlanetId id)
{
    const State *state = &world->state;
    Planet seen = *planet_get(state, id);
    EACH(district, planet_districts(state, id))
        EACH_CHOICE(Profession, profession)
            pop_add(world, (Pop){district->region, profession, .support = seen.support});
    Colony *colony = world_colony(world, id);
    planet_survey_ground(world, id);
    colony->tended = state_game(state)->month;
    planet_repopulate(world, id, seen.population, FIXED_ONE);
    EACH_CHOICE(Good, good)
        colony->stock[good] =
            MIN(fixed_mul(colony->needed[good], content_at(state, id)->economy.reserve_months) +
                    MAX(colony->made[good] - colony->needed[good], 0) * AMPLE_MONTHS,
                AMOUNT_LIMIT);
    *planet_edit(world, id) = seen;
}

/* Anybody knows the capitals of provinces, though not their accounts. */
static void imagine_provinces(World *world, const State *known)
{
    EACH(id, state_settled(known))
        if (SAME(colony_at(known, *id)->province, *id) &&
            !province_between(known, id->n, id->n).count)
            province_add(world, (Province){*id});
}

/* Only the edicts that it knows of hold any. */
static void recount_adm(World *world)
{
    const State *state = &world->state;
    EACH_ID(ColonyId, id, state_ids(state, TABLE_COLONY))
        colony_edit(world, id)->adm_held = 0;
    EACH(edict, edict_all(state)) {
        edict_edit(world, edict)->serial = ++world_game(world)->edicts_issued;
        EACH_CHOICE(Tier, tier)
            if (edict->lent[tier])
                world_colony(world, edict->lender[tier])->adm_held += edict->lent[tier];
    }
}

World *world_imagine(const Snapshot *snapshot)
{
    const State *known = &snapshot->state;
    World *world = world_new(known->library);
    for (TableId table = 0; table < TABLE_COUNT; table++)
        copy_table(world, known, table);
    world->imaginer = snapshot->viewer;

    Game *game = world_game(world);
    EventSpan events = event_all(known);
    game->seed = (int64_t)(hash_number((uint64_t)game->sky_seed, game->month) >> 1);
    game->events_told = events.count ? events.items[events.count - 1].id.n : 0;
    imagine_forces(world, known);
    imagine_houses(world, known);
    world_reindex(world);
    EACH(id, state_settled(known))
        if (!planet_pops(known, *id).count)
            imagine_people(world, *id);
    recount_adm(world);
    imagine_provinces(world, known);
    provinces_draw(world);
    return world;
}
