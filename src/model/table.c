#include "model/table.h"

#include "model/forecast.h"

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
DEFINE_CHOICES(Skill, SKILL_CHOICES);
DEFINE_CHOICES(TraitSlot, TRAIT_SLOT_CHOICES);
DEFINE_CHOICES(ProjectStatus, PROJECT_STATUS_CHOICES);
DEFINE_CHOICES(PactKind, PACT_KIND_CHOICES);
DEFINE_CHOICES(Pledge, PLEDGE_CHOICES);
DEFINE_CHOICES(Deck, DECK_CHOICES);
DEFINE_CHOICES(Stage, STAGE_CHOICES);
DEFINE_CHOICES(Side, SIDE_CHOICES);
DEFINE_CHOICES(Mission, MISSION_CHOICES);
DEFINE_CHOICES(Duty, DUTY_CHOICES);
DEFINE_CHOICES(BattleKind, BATTLE_KIND_CHOICES);
DEFINE_CHOICES(Edge, EDGE_CHOICES);
DEFINE_CHOICES(Siege, SIEGE_CHOICES);
DEFINE_CHOICES(Aim, AIM_CHOICES);
DEFINE_CHOICES(ClauseSlot, CLAUSE_SLOT_CHOICES);
DEFINE_CHOICES(Crime, CRIME_CHOICES);
DEFINE_CHOICES(DeedKind, DEED_KIND_CHOICES);
DEFINE_CHOICES(OrderKind, ORDER_KIND_CHOICES);
DEFINE_CHOICES(TeamSeat, TEAM_SEAT_CHOICES);
DEFINE_CHOICES(EventKind, EVENT_KIND_CHOICES);
DEFINE_CHOICES(Augury, AUGURY_CHOICES);
DEFINE_CHOICES(Audience, AUDIENCE_CHOICES);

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

static int32_t key_at(const Table *table, size_t row_size, int position)
{
    return *(const int32_t *)table_row(table, row_size, position);
}

/* The position of the first row among these whose key is above `key`. The loop has no branch that
 * depends on a key, which a processor could only guess at. */
static int first_above(const Table *table, size_t row_size, Slice among, int64_t key)
{
    if (!among.count)
        return among.start;
    while (among.count > 1) {
        int half = among.count / 2;
        among.start += key_at(table, row_size, among.start + half - 1) <= key ? half : 0;
        among.count -= half;
    }
    return among.start + (key_at(table, row_size, among.start) <= key);
}

Slice table_between(const Table *table, size_t row_size, int32_t low, int32_t high)
{
    int start = first_above(table, row_size, (Slice){0, table->count}, (int64_t)low - 1);
    /* Most runs are short, so the end is sought near the start first. */
    int left = table->count - start, reach = 4;
    while (reach < left && key_at(table, row_size, start + reach) <= high)
        reach *= 4;
    return (Slice){start,
                   first_above(table, row_size, (Slice){start, MIN(reach, left)}, high) - start};
}

void *table_insert(Table *table, size_t row_size, int position, int count)
{
    assert(position >= 0 && position <= table->count);
    table->rows = array_reserve(table->rows, &table->capacity, table->count + count, row_size);
    void *gap = table_row(table, row_size, position);
    memmove(table_row(table, row_size, position + count), gap,
            (size_t)(table->count - position) * row_size);
    table->count += count;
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
    *table = (Table){0};
}
