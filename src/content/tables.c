#include "content/tables.h"

#include "content/ranges.h"

static Source limited_item(Source container, int index)
{
    container.value = container.value.items[index];
    return container;
}

void read_Interval(Reader *reader, Source source, Interval *out)
{
    int count = reader_length(reader, (Source){source.object, source.member, source.value, 1, 2});
    if (!count)
        return;
    read_double(reader, limited_item(source, 0), &out->low);
    read_double(reader, limited_item(source, count - 1), &out->high);
    if (out->low > out->high)
        READER_FAIL(reader, source,
                    N_("{member} runs from {first} down to {second}; put the lower first"),
                    with_real(reader->arena, "first", out->low),
                    with_real(reader->arena, "second", out->high));
}

static int compare_knots(const void *a, const void *b)
{
    return COMPARE(((const Knot *)a)->subclass, ((const Knot *)b)->subclass);
}

void read_Knots(Reader *reader, Source source, Knots *out)
{
    if (!reader_expect(reader, source, NYAN_DICT))
        return;
    int count = source.value.count;
    if (!count)
        READER_FAIL(reader, source, N_("{member} needs a figure for at least one subclass"));
    Knot *knots = ARENA_NEW(reader->arena, Knot, count);
    for (int i = 0; i < count; i++) {
        Source subclass = reader_item(source, 2 * i);
        subclass.max = LAST_SUBCLASS;
        read_int32_t(reader, subclass, &knots[i].subclass);
        read_double(reader, limited_item(source, 2 * i + 1), &knots[i].value);
    }
    array_sort(knots, count, sizeof *knots, compare_knots);
    *out = (Knots){knots, count};
}

void read_odds(Reader *reader, Source source, DefinitionKind kind, Odds *out)
{
    if (!reader_expect(reader, source, NYAN_DICT))
        return;
    Weighted *entries = ARENA_NEW(reader->arena, Weighted, source.value.count);
    for (int i = 0; i < source.value.count; i++) {
        entries[i].n = reader_definition(reader, reader_item(source, 2 * i), kind);
        read_Fixed(reader, limited_item(source, 2 * i + 1), &entries[i].weight);
    }
    *out = (Odds){entries, source.value.count};
}
