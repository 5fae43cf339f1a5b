#include "save/journal.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "rules/invariants.h"
#include "rules/orders/text.h"
#include "save/save.h"

#include <string.h>
#include <zstd.h>

/* A packed world is each table's row count and then its values, a column at a time, which
 * compresses well. Only the same build reads it: the fingerprint covers the row types. */

static size_t width(const Field *field)
{
    return field_size(field) * (size_t)field_count(field);
}

static void pack(Text *packed, const World *world)
{
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        const Schema *schema = table_schema(id);
        const Table *table = &world->state.tables[id];
        text_append_bytes(packed, (const char *)&table->count, sizeof table->count);
        EACH(field, schema->fields)
            for (int i = 0; i < table->count; i++)
                text_append_bytes(
                    packed, (const char *)table_row(table, schema->row_size, i) + field->offset,
                    width(field));
    }
}

static bool take(Bytes *packed, void *into, size_t size)
{
    if (size > packed->size)
        return false;
    memcpy(into, packed->data, size);
    *packed = (Bytes){packed->data + size, packed->size - size};
    return true;
}

static bool unpack(World *world, Bytes packed)
{
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        const Schema *schema = table_schema(id);
        Table *table = &world->state.tables[id];
        int count;
        if (!take(&packed, &count, sizeof count) || count < 0 ||
            (size_t)count > 2 * packed.size / schema->row_size)
            return false;
        if (count)
            memset(table_insert(table, schema->row_size, 0, count), 0,
                   (size_t)count * schema->row_size);
        EACH(field, schema->fields)
            for (int i = 0; i < count; i++)
                if (!take(&packed, (char *)table_row(table, schema->row_size, i) + field->offset,
                          width(field)))
                    return false;
    }
    return !packed.size;
}

void journal_restart(Journal *journal, const World *world, uint64_t fingerprint)
{
    Text packed = {0};
    pack(&packed, world);
    size_t bound = ZSTD_compressBound((size_t)packed.length);
    char *compressed = NEW(char, bound);
    size_t size = ZSTD_compress(compressed, bound, packed.bytes, (size_t)packed.length, 3);
    assert(!ZSTD_isError(size));

    journal->origin = (Bytes){arena_copy(&journal->arena, compressed, size), size};
    journal->first = journal->entries.count;
    journal->fingerprint = fingerprint;
    free(compressed);
    text_free(&packed);
}

void journal_record(Journal *journal, int32_t month, HouseId house, const char *text)
{
    ARRAY_PUSH(&journal->entries,
               (JournalEntry){month, house, arena_string(&journal->arena, text)});
}

Journal journal_copy(const Journal *journal, int count)
{
    assert(count >= journal->first && count <= journal->entries.count);
    Journal copy = {.first = journal->first, .fingerprint = journal->fingerprint};
    copy.origin = (Bytes){arena_copy(&copy.arena, journal->origin.data, journal->origin.size),
                          journal->origin.size};
    for (const JournalEntry *entry = journal->entries.items; count-- > 0; entry++)
        journal_record(&copy, entry->month, entry->house, entry->text);
    return copy;
}

size_t journal_origin_size(const Journal *journal)
{
    unsigned long long size = ZSTD_getFrameContentSize(journal->origin.data, journal->origin.size);
    return size > SAVE_SIZE_LIMIT ? SIZE_MAX : (size_t)size;
}

static bool restore(World *world, const Journal *journal)
{
    Bytes origin = journal->origin;
    size_t size = journal_origin_size(journal);
    if (size == SIZE_MAX)
        return false;
    char *packed = NEW(char, size);
    bool restored = ZSTD_decompress(packed, size, origin.data, origin.size) == size &&
                    unpack(world, (Bytes){packed, size});
    free(packed);
    return restored;
}

World *journal_origin(const Journal *journal, const Library *library, Error *error)
{
    World *world = world_new(library);
    if (!restore(world, journal))
        error_set(error, "it cannot be unpacked");
    else if (world_admit(world, error))
        return world;
    error_prefix(error, "the journal's first state is damaged: ");
    world_free(world);
    return NULL;
}

Trail journal_trail(Arena *arena, const Journal *journal)
{
    uint64_t *turns = ARENA_NEW(arena, uint64_t, journal->entries.count);
    int count = 0;
    uint64_t digest = 0;
    EACH(entry, journal->entries) {
        digest = hash_string(digest, entry->text);
        if (strcmp(entry->text, END_TURN_TEXT) == 0 || strcmp(entry->text, JOURNAL_AI_TURN) == 0)
            turns[count++] = digest;
    }
    return (Trail){turns, count};
}

uint64_t journal_digest(const Journal *journal)
{
    uint64_t digest = 0;
    EACH(entry, journal->entries)
        digest = hash_string(digest, entry->text);
    return digest;
}

bool trail_leads_to(Trail earlier, Trail later)
{
    int last = earlier.count - 1;
    return last < 0 || (last < later.count && earlier.items[last] == later.items[last]);
}

void journal_free(Journal *journal)
{
    ARRAY_FREE(&journal->entries);
    arena_free(&journal->arena);
}
