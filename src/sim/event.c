#include "sim/event.h"

#include "base/memory.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/trouble.h"

enum { CENSUS_MONTHS = 24, ROUTINE_MONTHS = 60 };

EventId event_tell(World *world, Event event)
{
    Game *game = world_game(world);
    event.id.n = ++game->events_told;
    event.month = game->month;
    return event_add(world, event)->id;
}

EventId planet_tell(World *world, PlanetId id, Event event)
{
    event.audience = AUDIENCE_LIEGES;
    event.house = planet_get(&world->state, id)->holder;
    event.planet = id;
    return event_tell(world, event);
}

Dice world_dice(const World *world, const char *purpose, int64_t entity)
{
    const Game *game = state_game(&world->state);
    return dice_begin((uint64_t)game->seed, purpose, game->month, entity);
}

typedef struct Memory {
    const Event *first;
    bool *kept; /* by position in the chronicle */
} Memory;

static void remember(Memory *memory, const State *state, int64_t id)
{
    const Event *event = id ? event_find(state, (EventId){(int32_t)id}) : NULL;
    if (event)
        memory->kept[event - memory->first] = true;
}

static void remember_what_rows_cite(Memory *memory, const State *state, TableId table)
{
    const Schema *schema = table_schema(table);
    EACH(field, schema->fields)
        if (field->type == &field_type_EventId)
            for (int32_t n = 1; n <= state_count(state, table); n++)
                remember(memory, state,
                         field_get(field, state_row(state, table, schema->row_size, n), 0));
}

static bool is_remembered(const void *event, const void *context)
{
    const Memory *memory = context;
    return memory->kept[(const Event *)event - memory->first];
}

static bool is_seated(const State *state, HouseId house)
{
    return house.n && house_get(state, house)->seat;
}

/* A year is sifted of other Houses' routine once it is a year old, of the seats' own at five, and
 * again whenever its age has doubled. Between those it does not change, so keyframes share it. */
static bool is_sifted(const State *state, const Event *event)
{
    const int routine_years = ROUTINE_MONTHS / 12;
    int age = (state_game(state)->month - event->month) / 12, spans = age / routine_years;
    if (age == 1)
        return !is_seated(state, event->house) && !is_seated(state, event->other);
    return spans && age % routine_years == 0 && !(spans & (spans - 1));
}

/* An event stays while it is recent, notable, cited by a row, or the cause of one that stays. */
static void thin_chronicle(World *world)
{
    const State *state = &world->state;
    table_signpost(&world->state.tables[TABLE_EVENT], sizeof(Event));
    EventSpan events = event_all(state);
    Memory memory = {events.items, NEW(bool, events.count)};
    for (TableId table = 0; table < TABLE_COUNT; table++)
        if (table_schema(table)->part == PART_LIVE)
            remember_what_rows_cite(&memory, state, table);
    for (int i = events.count - 1; i >= 0; i--) {
        const Event *event = &events.items[i];
        memory.kept[i] |= !event_traits(event->kind).routine || !is_sifted(state, event);
        if (memory.kept[i])
            remember(&memory, state, event->cause.n);
    }
    world_filter(world, TABLE_EVENT, is_remembered, &memory);
    free(memory.kept);
}

/* A seat's battles can be replayed for ever. */
static bool is_recent_bout(const void *row, const void *context)
{
    const State *state = context;
    const Battle *battle = battle_get(state, ((const Bout *)row)->battle);
    EACH_CHOICE(Side, side)
        if (battle->house[side].n && house_get(state, battle->house[side])->seat)
            return true;
    return battle->month > state_game(state)->month - ROUTINE_MONTHS;
}

static void record_worlds(World *world, int month)
{
    Table *table = &world->state.tables[TABLE_CENSUS];
    table_remove(table, sizeof(Census),
                 table_between(table, sizeof(Census), INT32_MIN, month - CENSUS_MONTHS));
    PlanetIds settled = state_settled(&world->state);
    Census *census = table_insert(table, sizeof(Census), table->count, settled.count);
    EACH(id, settled) {
        const Planet *planet = planet_get(&world->state, *id);
        const Colony *colony = colony_at(&world->state, *id);
        Fixed food = colony_food_stocked(colony);
        Fixed surplus = CLAMP(colony_surplus(colony), -TREASURY_LIMIT, TREASURY_LIMIT);
        *census++ = (Census){month, *id,    planet->population, planet->support, colony->unrest,
                             food,  surplus};
    }
}

void history_record(World *world)
{
    const State *state = &world->state;
    int month = state_game(state)->month;
    record_worlds(world, month);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        const House *house = house_get(state, id);
        if (house->seat || (house->capital.n && month % 12 == 0))
            standing_add(world, (Standing){month, id, house->power, house->popular_support,
                                           house->votes, house->treasury});
    }
    if (month % 12 == 0) {
        thin_chronicle(world);
        world_filter(world, TABLE_BOUT, is_recent_bout, state);
    }
}
