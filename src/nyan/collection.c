#include "nyan/collection.h"

#include "base/hash.h"
#include "base/memory.h"

#include <assert.h>
#include <string.h>

/* A hash set of borrowed elements, with room for a number known beforehand. */
typedef struct Index {
    const NyanValue **slots;
    size_t mask;
} Index;

static bool is_text(const NyanValue *value)
{
    return value->kind == NYAN_TEXT || value->kind == NYAN_FILE;
}

/* Equal for equal values of one kind, other than text. */
static int64_t bits_of(const NyanValue *value)
{
    switch (value->kind) {
    case NYAN_BOOL:
        return value->truth;
    case NYAN_OBJECT:
        return value->object;
    case NYAN_FLOAT:
        return value->real == 0 ? 0 : value->integer; /* zero has two signs */
    case NYAN_INT:
        return value->integer;
    case NYAN_NONE:
    case NYAN_TEXT:
    case NYAN_FILE:
    case NYAN_SET:
    case NYAN_ORDERED_SET:
    case NYAN_DICT:
        break;
    }
    return 0;
}

static bool equal(const NyanValue *a, const NyanValue *b)
{
    if (a->kind != b->kind)
        return false;
    return is_text(a) ? strcmp(a->text, b->text) == 0 : bits_of(a) == bits_of(b);
}

static Index index_new(int count)
{
    size_t size = 2;
    while (size < (size_t)count * 2)
        size *= 2;
    return (Index){NEW(const NyanValue *, size), size - 1};
}

/* The slot that holds the element, or the free one where it belongs. */
static const NyanValue **index_slot(Index index, const NyanValue *element)
{
    size_t at = is_text(element) ? hash_string(0, element->text) : hash_number(0, bits_of(element));
    while (index.slots[at & index.mask] && !equal(index.slots[at & index.mask], element))
        at++;
    return &index.slots[at & index.mask];
}

static void reverse(NyanValue *items, int count)
{
    for (int low = 0, high = count - 1; low < high; low++, high--) {
        NyanValue held = items[low];
        items[low] = items[high];
        items[high] = held;
    }
}

size_t nyan_collection_stride(NyanKind kind)
{
    return kind == NYAN_DICT ? 2 : 1;
}

NyanValue nyan_collection_of(NyanKind kind, NyanValue *items, int count)
{
    if (count < 2)
        return (NyanValue){kind, count, .items = items};
    size_t stride = nyan_collection_stride(kind);
    if (kind == NYAN_ORDERED_SET)
        reverse(items, count);
    Index seen = index_new(count);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const NyanValue **slot = index_slot(seen, &items[i * stride]);
        if (!*slot)
            *slot = memmove(&items[kept++ * stride], &items[i * stride], stride * sizeof *items);
    }
    free(seen.slots);
    if (kind == NYAN_ORDERED_SET)
        reverse(items, kept);
    return (NyanValue){kind, kept, .items = items};
}

static NyanValue unite(NyanValue left, NyanValue right, Arena *arena)
{
    size_t stride = nyan_collection_stride(left.kind);
    size_t right_stride = nyan_collection_stride(right.kind);
    assert(stride <= right_stride);
    NyanValue *items = ARENA_NEW(arena, NyanValue, (left.count + right.count) * stride);
    memcpy(items, left.items, left.count * stride * sizeof *items);
    for (int i = 0; i < right.count; i++)
        memcpy(&items[(left.count + i) * stride], &right.items[i * right_stride],
               stride * sizeof *items);
    return nyan_collection_of(left.kind, items, left.count + right.count);
}

/* Keeps the elements that are `shared` with the right, or else those that are not. */
static NyanValue sift(NyanValue left, NyanValue right, bool shared, Arena *arena)
{
    Index index = index_new(right.count);
    for (int i = 0; i < right.count; i++) {
        const NyanValue *element = &right.items[i * nyan_collection_stride(right.kind)];
        *index_slot(index, element) = element;
    }
    bool by_pair = shared && left.kind == NYAN_DICT && right.kind == NYAN_DICT;
    size_t stride = nyan_collection_stride(left.kind);
    NyanValue *items = ARENA_NEW(arena, NyanValue, left.count * stride);
    int kept = 0;
    for (int i = 0; i < left.count; i++) {
        const NyanValue *element = &left.items[i * stride], *match = *index_slot(index, element);
        if (shared == (match && (!by_pair || equal(element + 1, match + 1))))
            memcpy(&items[kept++ * stride], element, stride * sizeof *items);
    }
    free(index.slots);
    return (NyanValue){left.kind, kept, .items = items};
}

NyanValue nyan_collection_combine(NyanValue left, Operator operation, NyanValue right, Arena *arena)
{
    if (operation == OPERATOR_ADD || operation == OPERATOR_UNION)
        return unite(left, right, arena);
    return sift(left, right, operation == OPERATOR_INTERSECT, arena);
}
