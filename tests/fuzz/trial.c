#include "fuzz/trial.h"

#include "campaign/internal.h"
#include "campaign/timeline.h"
#include "prose/briefing.h"
#include "prose/event.h"
#include "rules/orders/legal.h"
#include "rules/orders/text.h"
#include "support/realm.h"

#include <assert.h>
#include <string.h>

uint64_t input_take(Input *input, int bytes)
{
    uint64_t number = 0;
    for (int i = 0; i < bytes && input->size; i++, input->size--)
        number |= (uint64_t)*input->data++ << 8 * i;
    return number;
}

Bytes input_take_bytes(Input *input)
{
    size_t wanted = input_take(input, 1);
    Bytes bytes = {(const char *)input->data, MIN(wanted, input->size)};
    *input = (Input){input->data + bytes.size, input->size - bytes.size};
    return bytes;
}

int64_t input_take_number(Input *input, int64_t least, int64_t most)
{
    uint64_t manner = input_take(input, 1) % 8, span = (uint64_t)most - (uint64_t)least;
    if (manner < 2)
        return manner ? most : least;
    if (manner < 6) {
        int64_t small = (int64_t)input_take(input, 1) * (manner == 5 ? FIXED_ONE : 1);
        return CLAMP(small, least, most);
    }
    uint64_t any = input_take(input, 8);
    return (int64_t)((uint64_t)least + (span == UINT64_MAX ? any : any % (span + 1)));
}

/* Within the field's own limits, so that only the relations between rows can refuse it. */
static int64_t take_value(Input *input, const State *state, const Field *field)
{
    const FieldType *type = field->type;
    if (type->kind == FIELD_CHOICE)
        return (int64_t)(input_take(input, 1) % (uint64_t)type->choices->count);
    if (type->kind == FIELD_DEFINITION)
        return (int64_t)input_take(input, 1) % (content_count(state->content, type->target) + 1);
    if (type->kind == FIELD_ID)
        return (int64_t)input_take(input, 2) % (state_count(state, type->target) + 1);
    if (field->min || field->max)
        return input_take_number(input, field->min, field->max);
    int64_t widest = field_size(field) == sizeof(int64_t) ? INT64_MAX : INT32_MAX;
    return input_take_number(input, -widest, widest);
}

/* What another kind left there could be anything. */
static void clear_arguments(const Schema *schema, char *row)
{
    EACH(field, row_arguments(schema, row))
        memset(row + field->offset, 0, field_size(field) * (size_t)field_count(field));
}

/* Sets a field of the first row, in each of the rows that have it. */
static void take_values(Input *input, State *state, TableId id, Slice rows)
{
    const Schema *schema = table_schema(id);
    const Table *table = &state->tables[id];
    Fields arguments = row_arguments(schema, table_row(table, schema->row_size, rows.start));
    int common = schema->fields.count, n = (int)(input_take(input, 1) % (common + arguments.count));
    const Field *field = n < common ? &schema->fields.items[n] : &arguments.items[n - common];
    assert(field);
    int index = (int)(input_take(input, 1) % field_count(field));
    if (field->type->kind == FIELD_NAME)
        return;
    int64_t value = field->sight && input_take(input, 1) % 8 == 7 ? FIXED_UNKNOWN
                                                                  : take_value(input, state, field);
    for (int i = 0; i < rows.count; i++) {
        char *row = table_row(table, schema->row_size, rows.start + i);
        if (n < common || row_arguments(schema, row).items == arguments.items)
            field_set(field, row, index, value);
        if (field == schema_kind(schema))
            clear_arguments(schema, row);
    }
}

void trial_edit_rows(Input *input, State *state)
{
    TableId id = (TableId)(input_take(input, 1) % TABLE_COUNT);
    Table *table = &state->tables[id];
    size_t size = table_schema(id)->row_size;
    uint64_t kind = input_take(input, 1) % 8;
    if (!table->count) {
        memset(table_insert(table, size, 0, 1), 0, size);
        return;
    }
    int position = (int)(input_take(input, 2) % table->count);
    if (kind == 0) {
        table_remove(table, size,
                     (Slice){table_schema(id)->is_list ? position : table->count - 1, 1});
    } else if (kind == 1) {
        void *twin =
            table_insert(table, size, table_schema(id)->is_list ? position + 1 : table->count, 1);
        memcpy(twin, table_row(table, size, position), size);
    } else {
        take_values(input, state, id, kind == 2 ? (Slice){0, table->count} : (Slice){position, 1});
    }
}

static Save build_realm(void)
{
    void *fixture;
    realm_set_up(&fixture);
    Realm *realm = fixture;
    realm_fleet(realm, AUREL, 10);
    realm_fleet(realm, OKORO, 10);
    realm_order(realm, AUREL, "commission settle on Wild led by Cal Aurel with Cal Varga");
    realm_order(realm, AUREL, "issue feast on Fief");
    realm_wait(realm, 1);
    realm_fill_politics(realm);
    Save save = {library_share(realm->library), world_copy(realm->world)};
    realm_tear_down(&fixture);
    return save;
}

/* Played on until a Gale has brought battles. */
static Save generate(void)
{
    Library *library = library_with(NULL);
    Setup setup = setup_of(1, 20);
    setup.seats = 2;
    setup.length = 60;
    Campaign *campaign = campaign_found(library, &setup, UNWATCHED);
    while (campaign_info(campaign).month < 45)
        campaign_delegate_turn(campaign);
    Save save = save_copy(&campaign->save);
    campaign_free(campaign);
    return save;
}

/* With a journal of one month, and an order waiting. */
static Save prepare(Save save)
{
    keyframes_cut(&save.journal.keyframes, -1);
    Campaign *campaign = campaign_of(save);
    for (int month = campaign_info(campaign).month; campaign_info(campaign).month == month;)
        campaign_end_turn(campaign);
    OrderList orders = {0};
    orders_legal(campaign_snapshot(campaign, 0), &orders);
    if (orders.count)
        campaign_order(campaign, orders.items[0]);
    ARRAY_FREE(&orders);
    Save prepared = save_copy(&campaign->save);
    campaign_free(campaign);
    return prepared;
}

int trial_choose_game(Input *input)
{
    return input_take(input, 1) % 4 == 3;
}

const Save *trial_game(int which)
{
    static Save games[TRIAL_GAME_COUNT];
    if (!games[which].world)
        games[which] = prepare(which ? generate() : build_realm());
    return &games[which];
}

void trial_tell(const Snapshot *snapshot)
{
    Arena arena = {0};
    Teller teller = {&arena, snapshot};
    EACH(event, event_all(&snapshot->state))
        event_phrase(teller, event);
    briefing_alerts(teller);
    EACH(intent, house_intents(&snapshot->state, snapshot->viewer))
        order_write(&arena, &snapshot->state, intent, NAMING_NAMES);
    arena_free(&arena);
}

static void replay(const Campaign *campaign)
{
    Error error;
    Timeline *timeline = timeline_open(campaign, TIMELINE_MEMORY, &error);
    if (!timeline)
        return;
    int first = timeline_first_month(timeline);
    if (timeline_seek(timeline, first + 1, UNWATCHED, &error) == SEEK_ARRIVED)
        timeline_snapshot(timeline, timeline_info(timeline).seats);
    timeline_free(timeline);
}

void trial_play(Save save)
{
    Campaign *campaign = campaign_of(save);
    campaign_set_threads(campaign, 1);
    trial_tell(campaign_snapshot(campaign, 0));
    bool has_past = campaign->save.journal.keyframes.count;
    campaign_undo(campaign, LATEST_ORDER, &(Error){0});
    if (has_past)
        replay(campaign);
    for (int last = campaign_info(campaign).month + 2; campaign_info(campaign).month < last;)
        if (!campaign_delegate_turn(campaign))
            break;
    trial_tell(campaign_snapshot_all(campaign, 0));
    campaign_free(campaign);
}
