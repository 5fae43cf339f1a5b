#include "save/snapshot_codec.h"

#include "save/codec.h"
#include "save/save.h"
#include "save/snapshot_check.h"

#include <string.h>

/* The first table, of one row, says whose snapshot the others are. */
#define HEADING "snapshot"

static void put_heading(Packer *packer, const char *name, int64_t number)
{
    packer_column(packer, name, false);
    packer_number(packer, number);
}

Bytes snapshot_encode(Arena *arena, const Snapshot *snapshot)
{
    Packer packer = {0};
    packer_table(&packer, HEADING, 1);
    put_heading(&packer, "format", SAVE_FORMAT);
    put_heading(&packer, "viewer", snapshot->viewer.n);
    put_heading(&packer, "all_knowing", snapshot->all_knowing);
    for (TableId table = 0; table < TABLE_COUNT; table++)
        codec_encode(&packer, &snapshot->state, table,
                     (Slice){0, state_count(&snapshot->state, table)});
    return packer_finish(&packer, arena);
}

/* 0 if it is missing or impossible. */
static int32_t take_heading(const PackedTable *heading, const char *name)
{
    const PackedColumn *found = packed_column(heading, name);
    PackedColumn column = found ? *found : (PackedColumn){0};
    Cell cell = column_take(&column);
    return cell.kind == CELL_NUMBER && cell.number == (int32_t)cell.number ? (int32_t)cell.number
                                                                           : 0;
}

static bool read_rows(DecodedSnapshot *decoded, Arena *arena, Bytes bytes, Error *error)
{
    size_t room = packed_room(bytes.size);
    PackedTables tables;
    if (!packed_read(arena, bytes, &room, &tables) || !tables.count ||
        strcmp(tables.items->name, HEADING) != 0)
        return codec_refuse(error);
    int format = take_heading(tables.items, "format");
    if (format != SAVE_FORMAT)
        return FAIL(error, "it is of format {format}, and this game's is {ours}",
                    with_number("format", format), with_number("ours", SAVE_FORMAT));
    decoded->snapshot.viewer.n = take_heading(tables.items, "viewer");
    decoded->snapshot.all_knowing = take_heading(tables.items, "all_knowing");
    return codec_decode(&decoded->layer.state, tables, &room, error);
}

static bool admit(DecodedSnapshot *decoded, Error *error)
{
    PublicLayer *layer = &decoded->layer;
    Snapshot *snapshot = &decoded->snapshot;
    if (!snapshot_check_rows(&layer->state, snapshot->all_knowing, error))
        return false;
    index_build(&layer->index, &layer->state);
    house_rulesets_renew(&layer->rulesets, &layer->state, (HouseId){1});
    layer->state.rulesets = layer->rulesets.items;
    state_signpost(&layer->state);
    snapshot->state = layer->state;
    return snapshot_check_relations(snapshot, error);
}

bool snapshot_decode(DecodedSnapshot *decoded, Bytes bytes, const Library *library, Error *error)
{
    decoded_snapshot_free(decoded);
    decoded->layer.state = (State){
        .index = &decoded->layer.index, .library = library, .content = library_content(library)};
    Arena arena = {0};
    bool sound = read_rows(decoded, &arena, bytes, error) && admit(decoded, error);
    arena_free(&arena);
    if (sound)
        return true;
    decoded_snapshot_free(decoded);
    return FAIL(error, "the snapshot cannot be read: {cause}", {"cause", error->message});
}

void decoded_snapshot_free(DecodedSnapshot *decoded)
{
    public_layer_free(&decoded->layer);
    *decoded = (DecodedSnapshot){0};
}
