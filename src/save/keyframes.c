#include "save/keyframes.h"

#include "base/hash.h"
#include "base/memory.h"
#include "rules/diet/apportion.h"
#include "rules/invariants.h"
#include "save/codec.h"
#include "save/old_keyframe.h"
#include "save/save.h"

#include <math.h>
#include <string.h>

Piece *piece_new(Bytes bytes)
{
    Piece *piece = memory_new(1, sizeof *piece + bytes.size);
    piece->size = bytes.size;
    if (bytes.size)
        memcpy(piece->bytes, bytes.data, bytes.size);
    return piece;
}

Piece *piece_share(Piece *piece)
{
    atomic_fetch_add(&piece->other_owners, 1);
    return piece;
}

static void keyframe_free(Keyframe *keyframe)
{
    EACH(piece, keyframe->pieces)
        if (*piece && atomic_fetch_sub(&(*piece)->other_owners, 1) == 0)
            free(*piece);
    ARRAY_FREE(&keyframe->pieces);
}

static size_t keyframe_size(const Keyframe *keyframe)
{
    size_t size = 0;
    EACH(piece, keyframe->pieces)
        size += (*piece)->size;
    return size;
}

/* The field by which a table is divided into years; NULL if it is kept whole. */
static const Field *date_of(TableId table)
{
    const Schema *schema = table_schema(table);
    if (schema->part == PART_HISTORY)
        EACH(field, schema->fields)
            if (strcmp(field_key(field), "month") == 0)
                return field;
    return NULL;
}

int piece_limit(void)
{
    int dated = 0;
    for (TableId table = 0; table < TABLE_COUNT; table++)
        dated += date_of(table) != NULL;
    return 2 + dated * (MONTH_LIMIT / 12 + 1);
}

typedef struct TableRows {
    TableId table;
    Slice rows;
} TableRows;

typedef SPAN(TableRows) Selection;

static uint64_t hash_rows(const State *state, Selection selection)
{
    uint64_t hash = 0;
    EACH(part, selection) {
        size_t size = table_schema(part->table)->row_size;
        hash = hash_number(hash, part->rows.count);
        if (part->rows.count)
            hash = hash_bytes(hash, table_row(&state->tables[part->table], size, part->rows.start),
                              size * (size_t)part->rows.count);
    }
    return hash;
}

/* A keyframe in the making. */
typedef struct Maker {
    const State *state;
    const Keyframes *earlier;
    Keyframe keyframe;
    RowHashes sources;
} Maker;

static Piece *pack_piece(const State *state, Selection selection, Piece *before)
{
    Arena arena = {0};
    Packer packer = {0};
    EACH(part, selection)
        codec_encode(&packer, state, part->table, part->rows);
    Bytes bytes = selection.count ? packer_finish(&packer, &arena) : (Bytes){""};
    bool is_same =
        before && before->size == bytes.size && memcmp(before->bytes, bytes.data, bytes.size) == 0;
    Piece *piece = is_same ? piece_share(before) : piece_new(bytes);
    arena_free(&arena);
    return piece;
}

static void add_piece(Maker *maker, Selection selection)
{
    const Keyframes *earlier = maker->earlier;
    const Keyframe *latest = earlier->count ? &earlier->items[earlier->count - 1] : NULL;
    int position = maker->keyframe.pieces.count;
    Piece *before =
        latest && position < latest->pieces.count ? latest->pieces.items[position] : NULL;
    uint64_t source = hash_rows(maker->state, selection);
    bool is_unchanged =
        before && position < earlier->sources.count && earlier->sources.items[position] == source;
    ARRAY_PUSH(&maker->keyframe.pieces,
               is_unchanged ? piece_share(before) : pack_piece(maker->state, selection, before));
    ARRAY_PUSH(&maker->sources, source);
}

/* The live piece also describes the dated tables, for a migration needs them even with no rows. */
static void add_whole_tables(Maker *maker, bool fixed)
{
    TableRows parts[TABLE_COUNT];
    int count = 0;
    for (TableId table = 0; table < TABLE_COUNT; table++)
        if ((table_schema(table)->part == PART_FIXED) == fixed)
            parts[count++] =
                (TableRows){table, {0, date_of(table) ? 0 : state_count(maker->state, table)}};
    add_piece(maker, (Selection){parts, count});
}

/* The rows from `start` that are of no later month. */
static Slice rows_until(const State *state, TableId table, int start, int64_t month)
{
    const Field *date = date_of(table);
    const Table *rows = &state->tables[table];
    size_t size = table_schema(table)->row_size;
    int end = start;
    while (end < rows->count && field_get(date, table_row(rows, size, end), 0) <= month)
        end++;
    return (Slice){start, end - start};
}

/* A year ends with its January, so that a keyframe made then has only whole ones. */
static void add_years(Maker *maker)
{
    int starts[TABLE_COUNT] = {0}, last = (maker->keyframe.month + 11) / 12;
    for (int64_t year = 0; year <= last; year++)
        for (TableId table = 0; table < TABLE_COUNT; table++) {
            if (!date_of(table))
                continue;
            Slice rows =
                rows_until(maker->state, table, starts[table], year < last ? 12 * year : INT64_MAX);
            starts[table] += rows.count;
            add_piece(maker, (Selection){&(TableRows){table, rows}, rows.count > 0});
        }
}

void keyframes_add(Keyframes *keyframes, const World *world, int next, uint64_t rules)
{
    const State *state = &world->state;
    Maker maker = {state, keyframes, {state_game(state)->month, next, SAVE_FORMAT, rules}};
    add_whole_tables(&maker, true);
    add_whole_tables(&maker, false);
    add_years(&maker);

    keyframes_cut(keyframes, next - 1);
    ARRAY_PUSH(keyframes, maker.keyframe);
    ARRAY_FREE(&keyframes->sources);
    keyframes->sources = maker.sources;
    keyframes_thin(keyframes, MAX(KEYFRAME_BUDGET,
                                  KEYFRAME_BUDGET_IN_WORLDS * keyframe_size(&maker.keyframe)));
}

/* The gap that dropping one would leave, against its age. */
static double worth_of(const Keyframes *keyframes, int i)
{
    const Keyframe *items = keyframes->items;
    int age = items[keyframes->count - 1].month - items[i].month;
    return age <= 12 ? INFINITY : (double)(items[i + 1].month - items[i - 1].month) / age;
}

static void drop(Keyframes *keyframes, int i)
{
    Keyframe *items = keyframes->items;
    if (items[i - 1].rules != items[i].rules)
        items[i - 1].rules = MIXED_RULES;
    keyframe_free(&items[i]);
    memmove(&items[i], &items[i + 1], (size_t)(--keyframes->count - i) * sizeof *items);
}

void keyframes_thin(Keyframes *keyframes, size_t budget)
{
    while (keyframes->count > 2) {
        int least = 1;
        for (int i = 2; i < keyframes->count - 1; i++)
            if (worth_of(keyframes, i) < worth_of(keyframes, least))
                least = i;
        if (keyframes->count <= KEYFRAME_LIMIT &&
            (isinf(worth_of(keyframes, least)) || keyframes_size(keyframes) <= budget))
            return;
        drop(keyframes, least);
    }
}

void keyframes_cut(Keyframes *keyframes, int entries)
{
    while (keyframes->count && keyframes->items[keyframes->count - 1].next > entries) {
        keyframe_free(&keyframes->items[--keyframes->count]);
        keyframes->sources.count = 0;
    }
}

Keyframes keyframes_copy(const Keyframes *keyframes)
{
    Keyframes copies = {0};
    EACH(keyframe, *keyframes) {
        Keyframe copy = {keyframe->month, keyframe->next, keyframe->format, keyframe->rules};
        EACH(piece, keyframe->pieces)
            ARRAY_PUSH(&copy.pieces, piece_share(*piece));
        ARRAY_PUSH(&copies, copy);
    }
    return copies;
}

void keyframes_free(Keyframes *keyframes)
{
    EACH(keyframe, *keyframes)
        keyframe_free(keyframe);
    ARRAY_FREE(&keyframes->sources);
    ARRAY_FREE(keyframes);
}

bool keyframes_piece_is_new(const Keyframes *keyframes, int keyframe, int position)
{
    const Keyframe *own = &keyframes->items[keyframe];
    return !keyframe || position >= own[-1].pieces.count ||
           own[-1].pieces.items[position] != own->pieces.items[position];
}

size_t keyframes_size(const Keyframes *keyframes)
{
    size_t size = 0;
    for (int i = 0; i < keyframes->count; i++)
        for (int position = 0; position < keyframes->items[i].pieces.count; position++)
            if (keyframes_piece_is_new(keyframes, i, position))
                size += keyframes->items[i].pieces.items[position]->size;
    return size;
}

static bool decode_pieces(World *world, const Keyframe *keyframe, size_t room, Error *error)
{
    Arena arena = {0};
    bool sound = true;
    EACH(piece, keyframe->pieces) {
        PackedTables tables;
        arena_reset(&arena);
        if (sound && (*piece)->size)
            sound = packed_read(&arena, piece_bytes(*piece), &room, &tables)
                        ? codec_decode(&world->state, tables, &room, error)
                        : codec_refuse(error);
    }
    arena_free(&arena);
    return sound;
}

World *keyframe_world(const Keyframe *keyframe, const Library *library, Error *error)
{
    World *world = world_new(library);
    size_t room = packed_room(keyframe_size(keyframe));
    bool is_read = keyframe->format == SAVE_FORMAT
                       ? decode_pieces(world, keyframe, room, error)
                       : old_keyframe_read(world, keyframe, room, error);
    if (is_read && world_admit(world, error)) {
        if (keyframe->format == 1)
            diet_apportion(world);
        return world;
    }
    world_free(world);
    FAIL(error, "the keyframe of month {month} cannot be read: {cause}",
         with_number("month", keyframe->month), {"cause", error->message});
    return NULL;
}
