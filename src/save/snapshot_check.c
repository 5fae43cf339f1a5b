#include "save/snapshot_check.h"

#include "base/unicode.h"
#include "model/setup.h"
#include "rules/invariants.h"
#include "rules/orders/check.h"
#include "rules/realm/deal.h"
#include "rules/realm/research.h"

static bool refuse_row(Error *error, TableId table, int32_t n)
{
    return FAIL(error, "row {row} of {table} is impossible", with_number("row", n),
                {"table", table_schema(table)->name});
}

/* An event may be one that the viewer never heard of. */
static bool is_in_range(const State *state, const Field *field, int64_t value)
{
    return field->type == &field_type_EventId ? value >= field->required
                                              : value_is_in_range(state, field, value);
}

/* A row is seen at one level, so every field that is known has a lower sight than any that is not.
 */
typedef struct Knowledge {
    int highest_known, lowest_unknown;
    bool is_in_range;
} Knowledge;

enum { NOTHING_UNKNOWN = SIGHT_SECRET + 1 };

/* Whoever hears of an event may not have heard of its cause. */
static bool may_be_unheard(TableId table, const Field *field)
{
    return table == TABLE_EVENT && field->offset == offsetof(Event, cause);
}

static Knowledge knowledge_of(const State *state, TableId table, int32_t n)
{
    const Schema *schema = table_schema(table);
    const void *row = state_row(state, table, schema->row_size, n);
    Knowledge knowledge = {(int)schema->sight, NOTHING_UNKNOWN, true};
    EACH_FIELD(field, schema, row) {
        if (field->type->kind == FIELD_NAME) {
            const char *name = field_name(field, row)->text;
            knowledge.is_in_range &= (name[0] || field->optional) && unicode_is_printable(name);
            continue;
        }
        for (int i = 0; i < field_count(field); i++) {
            int64_t value = field_get(field, row, i);
            if (value != FIXED_UNKNOWN) {
                knowledge.highest_known = MAX(knowledge.highest_known, field->sight);
                knowledge.is_in_range &= is_in_range(state, field, value);
            } else if (!may_be_unheard(table, field)) {
                knowledge.lowest_unknown = MIN(knowledge.lowest_unknown, field->sight);
            }
        }
    }
    return knowledge;
}

static bool check_table(const State *state, TableId table, bool all_knowing, Error *error)
{
    const Schema *schema = table_schema(table);
    bool is_sorted = schema->is_list || table == TABLE_BODY || table == TABLE_REGION;
    int32_t previous = INT32_MIN;
    for (int32_t n = 1; n <= state_count(state, table); n++) {
        Knowledge knowledge = knowledge_of(state, table, n);
        int32_t key = *(const int32_t *)state_row(state, table, schema->row_size, n);
        if (!knowledge.is_in_range || knowledge.highest_known >= knowledge.lowest_unknown ||
            (all_knowing ? knowledge.lowest_unknown != NOTHING_UNKNOWN
                         : knowledge.highest_known == SIGHT_SECRET) ||
            (is_sorted && key < previous))
            return refuse_row(error, table, n);
        previous = key;
    }
    return true;
}

static bool has_sound_lineage(const State *state, HouseId id)
{
    const int deepest_fealty = 1000;
    int depth = 0;
    for (HouseId above = id; above.n; above = house_get(state, above)->liege)
        if (depth++ == deepest_fealty)
            return false;
    EACH(finding, house_findings(state, id))
        if (finding_find(state, id, finding->discovery) != finding)
            return false;
    return true;
}

bool snapshot_check_rows(const State *state, bool all_knowing, Error *error)
{
    int systems = state_count(state, TABLE_SYSTEM);
    if (state_count(state, TABLE_GAME) != 1 || systems > MOST_SYSTEMS ||
        state_count(state, TABLE_SEA) != systems ||
        state_count(state, TABLE_BODY) != state_count(state, TABLE_PLANET))
        return FAIL(error, "its tables have the wrong numbers of rows");
    for (TableId table = 0; table < TABLE_COUNT; table++)
        if (!check_table(state, table, all_knowing, error))
            return false;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (!has_sound_lineage(state, id))
            return refuse_row(error, TABLE_HOUSE, id.n);
    return true;
}

static bool is_seen(const State *state, TableId table, int32_t n, Sight sight)
{
    return knowledge_of(state, table, n).lowest_unknown > (int)sight;
}

static bool is_sound_planet(const Snapshot *snapshot, PlanetId id)
{
    const State *state = &snapshot->state;
    const Planet *planet = planet_get(state, id);
    int regions = planet_regions(state, id).count, districts = planet_districts(state, id).count,
        pops = planet_pops(state, id).count;
    if (regions < 1 || regions > REGION_LIMIT || districts > regions ||
        !planet->holder.n != !districts || (pops && pops != districts * Profession_COUNT))
        return false;
    if (!planet->colony.n)
        return !planet->holder.n && !planet->viceroy.n;
    return SAME(colony_at(state, id)->planet, id) &&
           is_seen(state, TABLE_PLANET, id.n, SIGHT_GEOLOGY) &&
           is_seen(state, TABLE_BODY, id.n, SIGHT_GEOLOGY) &&
           (!house_commands(state, snapshot->viewer, planet->holder) ||
            is_seen(state, TABLE_COLONY, planet->colony.n, SIGHT_LIEGE));
}

static bool is_sound_house(const Snapshot *snapshot, HouseId id)
{
    const State *state = &snapshot->state;
    const House *house = house_get(state, id);
    if (!SAME(character_get(state, house->head)->house, id) ||
        (house->capital.n ? !SAME(planet_get(state, house->capital)->holder, id)
                          : house_holdings(state, id).count))
        return false;
    if (!house_commands(state, snapshot->viewer, id))
        return true;
    bool is_known =
        is_seen(state, TABLE_HOUSE, id.n, SAME(id, snapshot->viewer) ? SIGHT_OWNER : SIGHT_LIEGE);
    EACH(member, house_members(state, id))
        is_known &= is_seen(state, TABLE_CHARACTER, member->n, SIGHT_LIEGE);
    EACH(force, house_forces(state, id))
        is_known &= is_seen(state, TABLE_FORCE, force->n, SIGHT_LIEGE);
    EACH(project, house_projects(state, id))
        is_known &= is_seen(state, TABLE_PROJECT, project->n, SIGHT_LIEGE);
    return is_known;
}

static bool check_seats(const Snapshot *snapshot, Error *error)
{
    const State *state = &snapshot->state;
    bool is_sound = snapshot->viewer.n >= 1 &&
                    snapshot->viewer.n <= state_count(state, TABLE_HOUSE) &&
                    state_game(state)->turn < state_players(state);
    for (int seat = 1; seat <= state_game(state)->seats; seat++)
        is_sound &= state_seat_house(state, seat).n != 0;
    return is_sound || FAIL(error, "its viewer or one of its seats has no House");
}

static bool check_lists(const State *state, Error *error)
{
    OrderSpan intents = intent_all(state);
    for (int i = 0; i < intents.count; i++)
        if (!order_is_well_formed(&intents.items[i]))
            return refuse_row(error, TABLE_INTENT, i + 1);
    OfferSpan offers = offer_all(state);
    for (int i = 0; i < offers.count; i++) {
        Deal deal = offer_deal(&offers.items[i]);
        if (!deal_is_well_formed(&deal))
            return refuse_row(error, TABLE_OFFER, i + 1);
    }
    EventSpan events = event_all(state);
    for (int i = 0; i < events.count; i++) {
        const Event *event = &events.items[i];
        if (event->cause.n >= event->id.n || (i && SAME(event[-1].id, event->id)))
            return refuse_row(error, TABLE_EVENT, i + 1);
    }
    return true;
}

bool snapshot_check_relations(const Snapshot *snapshot, Error *error)
{
    const State *state = &snapshot->state;
    if (!check_seats(snapshot, error))
        return false;
    EACH_ID(ColonyId, id, state_ids(state, TABLE_COLONY))
        if (!SAME(planet_get(state, colony_get(state, id)->planet)->colony, id))
            return refuse_row(error, TABLE_COLONY, id.n);
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET))
        if (!is_sound_planet(snapshot, id))
            return refuse_row(error, TABLE_PLANET, id.n);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (!is_sound_house(snapshot, id))
            return refuse_row(error, TABLE_HOUSE, id.n);
    return check_lists(state, error);
}
