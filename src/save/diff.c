#include "save/diff.h"

#include "base/hash.h"
#include "base/memory.h"

#include <string.h>

bool diff_field_identifies(const Schema *schema, const Field *field)
{
    static const char *const telling[] = {"kind", "profession", "good", "month", "arrival"};
    if (!schema->is_list || field_count(field) > 1)
        return false;
    for (int i = 0; i < COUNT_OF(telling); i++)
        if (strcmp(field_key(field), telling[i]) == 0)
            return true;
    return field == schema->fields.items || field->required;
}

/* A value as it compares between games: names and definitions by their text. */
typedef struct Value {
    const char *text;
    int64_t number;
} Value;

static Value value_of(const State *state, const Field *field, const void *row, int index)
{
    if (field->type->kind == FIELD_NAME)
        return (Value){field_name(field, row)->text};
    int64_t number = field_get(field, row, index);
    if (field->type->kind == FIELD_DEFINITION && number > 0)
        return (Value){content_named(state->content, field->type->target, (int32_t)number).key};
    return (Value){"", number};
}

/* A row, by what it is known for. Rows that are known alike pair off in their order. */
typedef struct Tag {
    int32_t key;
    uint64_t identity;
    int32_t n;
} Tag;

static int by_identity(const Tag *a, const Tag *b)
{
    return a->key != b->key ? COMPARE(a->key, b->key) : COMPARE(a->identity, b->identity);
}

static int by_identity_and_position(const void *left, const void *right)
{
    const Tag *a = left, *b = right;
    return by_identity(a, b) ? by_identity(a, b) : COMPARE(a->n, b->n);
}

static Tag tag_row(const State *state, TableId table, int32_t n)
{
    const Schema *schema = table_schema(table);
    const void *row = state_row(state, table, schema->row_size, n);
    Tag tag = {schema->is_list ? *(const int32_t *)row : n, 0, n};
    EACH_FIELD(field, schema, row)
        if (diff_field_identifies(schema, field)) {
            Value value = value_of(state, field, row, 0);
            tag.identity = hash_number(hash_string(tag.identity, value.text), value.number);
        }
    return tag;
}

/* Sorted. The caller frees them. */
static Tag *tag_rows(const State *state, TableId table)
{
    int count = state_count(state, table);
    Tag *tags = NEW(Tag, count);
    for (int32_t n = 1; n <= count; n++)
        tags[n - 1] = tag_row(state, table, n);
    array_sort(tags, count, sizeof *tags, by_identity_and_position);
    return tags;
}

/* For each row of `before`, from 1, its position in `after`, or 0. The caller frees it. */
static int32_t *pair_rows(const State *before, const State *after, TableId table)
{
    int left = state_count(before, table), right = state_count(after, table);
    Tag *old = tag_rows(before, table), *new = tag_rows(after, table);
    int32_t *partners = NEW(int32_t, left + 1);
    for (int i = 0, j = 0; i < left && j < right;) {
        int order = by_identity(&old[i], &new[j]);
        if (!order)
            partners[old[i].n] = new[j].n;
        i += order <= 0;
        j += order >= 0;
    }
    free(old);
    free(new);
    return partners;
}

static void diff_rows(const State *before, const State *after, Difference pair,
                      Differences *differences)
{
    const Schema *schema = table_schema(pair.table);
    const void *old = state_row(before, pair.table, schema->row_size, pair.before);
    const void *new = state_row(after, pair.table, schema->row_size, pair.after);
    /* Rows of different kinds are never paired, so both have these. */
    EACH_FIELD(field, schema, old)
        for (int i = 0; i < field_count(field); i++) {
            Value a = value_of(before, field, old, i), b = value_of(after, field, new, i);
            if (a.number != b.number || strcmp(a.text, b.text) != 0)
                ARRAY_PUSH(differences,
                           (Difference){pair.table, pair.before, pair.after, field, i});
        }
}

void diff_table(const State *before, const State *after, TableId table, Differences *differences)
{
    int32_t *partners = pair_rows(before, after, table);
    bool *paired = NEW(bool, state_count(after, table) + 1);
    for (int32_t n = 1; n <= state_count(before, table); n++) {
        Difference pair = {table, n, partners[n]};
        paired[pair.after] = true;
        if (pair.after)
            diff_rows(before, after, pair, differences);
        else
            ARRAY_PUSH(differences, pair);
    }
    for (int32_t n = 1; n <= state_count(after, table); n++)
        if (!paired[n])
            ARRAY_PUSH(differences, (Difference){table, 0, n});
    free(partners);
    free(paired);
}
