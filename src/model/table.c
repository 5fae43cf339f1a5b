#include "model/table.h"

#include "base/lookup.h"
#include "model/forecast.h"

#include <assert.h>
#include <string.h>

DEFINE_CHOICES(EdictStatus, EDICT_STATUS_CHOICES);
DEFINE_CHOICES(Entry, ENTRY_CHOICES);
DEFINE_CHOICES(DesignationSlot, DESIGNATION_SLOT_CHOICES);
DEFINE_CHOICES(Plot, PLOT_CHOICES);
DEFINE_CHOICES(Task, TASK_CHOICES);
DEFINE_CHOICES(Grounds, GROUNDS_CHOICES);
DEFINE_CHOICES(Tier, TIER_CHOICES);
DEFINE_CHOICES(Scan, SCAN_CHOICES);
DEFINE_CHOICES(Ending, ENDING_CHOICES);
DEFINE_CHOICES(TraitSlot, TRAIT_SLOT_CHOICES);
DEFINE_CHOICES(ProjectStatus, PROJECT_STATUS_CHOICES);
DEFINE_CHOICES(PactKind, PACT_KIND_CHOICES);
DEFINE_CHOICES(TradeTerms, TRADE_TERMS_CHOICES);
DEFINE_CHOICES(Pledge, PLEDGE_CHOICES);
DEFINE_CHOICES(Deck, DECK_CHOICES);
DEFINE_CHOICES(Side, SIDE_CHOICES);
DEFINE_CHOICES(Mission, MISSION_CHOICES);
DEFINE_CHOICES(Duty, DUTY_CHOICES);
DEFINE_CHOICES(BattleKind, BATTLE_KIND_CHOICES);
DEFINE_CHOICES(Edge, EDGE_CHOICES);
DEFINE_CHOICES(Siege, SIEGE_CHOICES);
DEFINE_CHOICES(WarAim, WAR_AIM_CHOICES);
DEFINE_CHOICES(Prize, PRIZE_CHOICES);
DEFINE_CHOICES(Right, RIGHT_CHOICES);
DEFINE_CHOICES(Manner, MANNER_CHOICES);
DEFINE_CHOICES(Want, WANT_CHOICES);
DEFINE_CHOICES(AgendaStep, STEP_CHOICES);
DEFINE_CHOICES(Origin, ORIGIN_CHOICES);
DEFINE_CHOICES(Crime, CRIME_CHOICES);
DEFINE_CHOICES(DeedKind, DEED_KIND_CHOICES);
DEFINE_CHOICES(MotionStatus, MOTION_STATUS_CHOICES);
DEFINE_CHOICES(Vote, VOTE_CHOICES);
DEFINE_CHOICES(Means, MEANS_CHOICES);
DEFINE_CHOICES(AimStatus, AIM_STATUS_CHOICES);
DEFINE_CHOICES(Policy, POLICY_CHOICES);
DEFINE_CHOICES(Stop, STOP_CHOICES);
DEFINE_CHOICES(Merit, MERIT_CHOICES);
DEFINE_CHOICES(Offence, OFFENCE_CHOICES);
DEFINE_CHOICES(ForecastFigure, FORECAST_CHOICES);

#define ID_FIELD_TYPE(Id, table) const FieldType field_type_##Id = {FIELD_ID, .target = (table)};
ID_TYPES(ID_FIELD_TYPE)

#define SCHEMA_CASE(Row, name, NAME, ...)                                                   \
    case TABLE_##NAME: {                                                                    \
        typedef Row DescribedRow;                                                           \
        static const Field fields[] = {NAME##_FIELDS(FIELD_DESCRIPTOR, FIELDS_DESCRIPTOR)}; \
        static const Schema schema = {                                                      \
            #name, sizeof(Row), {fields, COUNT_OF(fields)}, __VA_ARGS__};                   \
        return &schema;                                                                     \
    }
#define REGISTER_SCHEMA(Row, name, NAME, part, Id) SCHEMA_CASE(Row, name, NAME, part)
#define LIST_SCHEMA(Row, name, NAME, part, sight) SCHEMA_CASE(Row, name, NAME, part, true, sight)

const Schema *table_schema(TableId table)
{
    switch (table) {
        REGISTERS(REGISTER_SCHEMA)
        LISTS(LIST_SCHEMA)
    case TABLE_COUNT:
        break;
    }
    abort();
}

typedef ARRAY(Column) ColumnList;

static void add_columns(ColumnList *columns, Column column)
{
    for (; column.index < field_count(column.field); column.index++) {
        column.name = field_column(column.field, column.index);
        ARRAY_PUSH(columns, column);
    }
}

/* Gives each argument of each kind its columns, unless an earlier kind has one of that name. */
static void add_argument_columns(Arena *arena, ColumnList *columns, const Field *kind)
{
    int kinds = kind->type->choices->count;
    Lookup positions = {0};
    ARRAY(const Field **) namesakes = {0}; /* each by kind */
    for (int32_t n = 0; n < kinds; n++)
        EACH(field, kind->arguments(n)) {
            const char *name =
                field->each ? arena_string(arena, field_column(field, 0).text) : field_key(field);
            int32_t position = lookup_get(&positions, name, namesakes.count);
            if (position == namesakes.count) {
                lookup_add(&positions, name, position);
                ARRAY_PUSH(&namesakes, ARENA_NEW(arena, const Field *, kinds));
                add_columns(
                    columns,
                    (Column){.field = field, .kind = kind, .of_kind = namesakes.items[position]});
            }
            assert(position >= 0 && position < namesakes.count);
            namesakes.items[position][n] = field;
        }
    ARRAY_FREE(&namesakes);
    lookup_free(&positions);
}

Columns table_columns(Arena *arena, TableId table)
{
    const Schema *schema = table_schema(table);
    ColumnList list = {0};
    EACH(field, schema->fields)
        add_columns(&list, (Column){.field = field});
    if (schema_kind(schema))
        add_argument_columns(arena, &list, schema_kind(schema));
    Columns columns = ARRAY_KEEP(Columns, arena, &list);
    ARRAY_FREE(&list);
    return columns;
}

static int32_t key_of(const char *row)
{
    return *(const int32_t *)(const void *)row;
}

/* How many of one or more rows have a key below `key`. The loop has no branch that depends on a
 * key, which a processor could only guess at. */
static size_t count_below(const char *rows, size_t row_size, size_t count, int64_t key)
{
    size_t below = 0;
    for (size_t half = count / 2; half; count -= half, half = count / 2)
        below = key_of(rows + (below + half) * row_size) < key ? below + half : below;
    return below + (key_of(rows + below * row_size) < key);
}

/* The same, found by ever longer strides from a guess. */
static size_t count_below_near(const Table *table, size_t row_size, int64_t key, size_t guess)
{
    const char *rows = table->rows;
    size_t count = (size_t)table->count, low = MIN(guess, count), high = low;
    for (size_t stride = 1; low && key_of(rows + (low - 1) * row_size) >= key; stride *= 2) {
        high = low - 1;
        low -= MIN(stride, low);
    }
    for (size_t stride = 1; high < count && key_of(rows + high * row_size) < key; stride *= 2) {
        low = high + 1;
        high = MIN(high + stride, count);
    }
    return low < high ? low + count_below(rows + low * row_size, row_size, high - low, key) : low;
}

Slice table_search(const Table *table, size_t row_size, int32_t low, int32_t high)
{
    const Signposts *signposts = &table->signposts;
    if (!table->count)
        return (Slice){0};
    int64_t beyond = (int64_t)high + 1;
    size_t start, guess;
    if (signposts->starts.count) {
        size_t post = (size_t)signposted(signposts, low);
        start = count_below_near(table, row_size, low, post);
        guess = start + MAX((size_t)signposted(signposts, beyond), post) - post;
    } else {
        start = guess = count_below(table->rows, row_size, (size_t)table->count, low);
    }
    size_t end = count_below_near(table, row_size, beyond, guess);
    return (Slice){(int)start, end > start ? (int)(end - start) : 0};
}

void table_signpost(Table *table, size_t row_size)
{
    const int64_t most_per_row = 32, spare = 4096;
    Signposts *signposts = &table->signposts;
    if (table_is_signposted(table))
        return;
    signposts->starts.count = 0;
    signposts->fresh = table->count;
    if (!table->count)
        return;
    int64_t first = key_of(table->rows),
            span = key_of(table_row(table, row_size, table->count - 1)) - first;
    int shift = 0;
    while (span >> shift > most_per_row * table->count + spare)
        shift++;
    ARRAY_RESERVE(&signposts->starts, (int)(span >> shift) + 2);
    int32_t *starts = signposts->starts.items;
    int64_t posts = 0;
    for (int row = 0; row < table->count; row++)
        for (int64_t post = (key_of(table_row(table, row_size, row)) - first) >> shift;
             posts <= post;)
            starts[posts++] = row;
    starts[posts++] = table->count;
    signposts->starts.count = (int)posts;
    signposts->first = (int32_t)first;
    signposts->shift = shift;
}

void *table_insert(Table *table, size_t row_size, int position, int count)
{
    assert(position >= 0 && position <= table->count);
    table->rows = array_reserve(table->rows, &table->capacity, table->count + count, row_size);
    void *gap = table_row(table, row_size, position);
    memmove(table_row(table, row_size, position + count), gap,
            (size_t)(table->count - position) * row_size);
    table->count += count;
    table->signposts.fresh = false;
    return gap;
}

void table_remove(Table *table, size_t row_size, Slice slice)
{
    int end = slice.start + slice.count;
    assert(slice.start >= 0 && end <= table->count);
    if (slice.count)
        memmove(table_row(table, row_size, slice.start), table_row(table, row_size, end),
                (size_t)(table->count - end) * row_size);
    table->count -= slice.count;
}

void table_assign(Table *table, const Table *source, size_t row_size)
{
    table->count = 0;
    if (source->count)
        memcpy(table_insert(table, row_size, 0, source->count), source->rows,
               (size_t)source->count * row_size);
}

void table_free(Table *table)
{
    free(table->rows);
    ARRAY_FREE(&table->signposts.starts);
    *table = (Table){0};
}
