#include "model/state.h"

#include "base/hash.h"
#include "model/index.h"

static IdRange children_of(const State *state, int32_t parent, const Offsets *before, TableId table)
{
    if (parent >= 1 && parent < before->count)
        return (IdRange){before->items[parent - 1] + 1,
                         before->items[parent] - before->items[parent - 1]};
    /* The cosmos is still being charted, and has no index yet. */
    Slice rows =
        table_between(&state->tables[table], table_schema(table)->row_size, parent, parent);
    return (IdRange){rows.start + 1, rows.count};
}

IdRange system_planets(const State *state, SystemId system)
{
    return children_of(state, system.n, &state->index->planets_before, TABLE_BODY);
}

LaneSpan system_lanes(const State *state, SystemId system)
{
    return lane_between(state, system.n, system.n);
}

IdRange planet_regions(const State *state, PlanetId planet)
{
    return children_of(state, planet.n, &state->index->regions_before, TABLE_REGION);
}

DistrictSpan planet_districts(const State *state, PlanetId planet)
{
    IdRange regions = planet_regions(state, planet);
    return district_between(state, regions.first, regions.first + regions.count - 1);
}

PopSpan planet_pops(const State *state, PlanetId planet)
{
    IdRange regions = planet_regions(state, planet);
    return pop_between(state, regions.first, regions.first + regions.count - 1);
}

ConvoySpan planet_convoys_due(const State *state, PlanetId planet)
{
    return convoy_between(state, planet.n, planet.n);
}

const Province *planet_province(const State *state, PlanetId planet)
{
    PlanetId capital = colony_at(state, planet)->province;
    return province_between(state, capital.n, capital.n).items;
}

EdictSpan planet_edicts(const State *state, PlanetId planet)
{
    return edict_between(state, planet.n, planet.n);
}

OrderSpan house_intents(const State *state, HouseId house)
{
    return intent_between(state, house.n, house.n);
}

DeedSpan house_deeds(const State *state, HouseId house)
{
    return deed_between(state, house.n, house.n);
}

FindingSpan house_findings(const State *state, HouseId house)
{
    return finding_between(state, house.n, house.n);
}

SurveySpan house_surveys(const State *state, HouseId house)
{
    return survey_between(state, house.n, house.n);
}

const Defiance *house_defiance(const State *state, HouseId house, MotionId motion)
{
    EACH(defiance, defiance_between(state, house.n, house.n))
        if (SAME(defiance->motion, motion))
            return defiance;
    return NULL;
}

const Event *event_find(const State *state, EventId id)
{
    return event_between(state, id.n, id.n).items;
}

/* A bit for each seat whose player is at the table, from the lowest. */
static unsigned seats_present(const State *state)
{
    unsigned present = 0;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (house_is_played(house_get(state, id)))
            present |= 1U << (house_get(state, id)->seat - 1);
    return present;
}

int state_players(const State *state)
{
    return __builtin_popcount(seats_present(state));
}

int seat_to_move(unsigned present, int month, int turn)
{
    assert(present);
    for (int before = (month + turn) % __builtin_popcount(present); before; before--)
        present &= present - 1;
    return __builtin_ctz(present) + 1;
}

int state_seat_to_move(const State *state)
{
    return seat_to_move(seats_present(state), state_game(state)->month, state_game(state)->turn);
}

HouseId state_seat_house(const State *state, int seat)
{
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (house_get(state, id)->seat == seat)
            return id;
    return (HouseId){0};
}

void state_signpost(State *state)
{
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        const Schema *schema = table_schema(id);
        if (schema->is_list && schema->part != PART_HISTORY)
            table_signpost(&state->tables[id], schema->row_size);
    }
}

/* Definitions count by key, so that the hash does not depend on the order of content files. */
static uint64_t hash_value(uint64_t hash, const State *state, const Field *field, const void *row,
                           int index)
{
    if (field->type->kind == FIELD_NAME)
        return hash_string(hash, field_name(field, row)->text);
    int64_t value = field_get(field, row, index);
    if (field->type->kind == FIELD_DEFINITION && value > 0)
        return hash_string(hash,
                           content_named(state->content, field->type->target, (int32_t)value).key);
    return hash_number(hash, value);
}

uint64_t state_hash(const State *state)
{
    uint64_t hash = 0;
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        const Schema *schema = table_schema(table);
        hash = hash_number(hash, state_count(state, table));
        for (int32_t n = 1; n <= state_count(state, table); n++) {
            const void *row = state_row(state, table, schema->row_size, n);
            EACH_FIELD(field, schema, row)
                for (int i = 0; i < field_count(field); i++)
                    hash = hash_value(hash, state, field, row, i);
        }
    }
    return hash;
}
