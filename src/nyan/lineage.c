#include "nyan/lineage.h"

#include "base/memory.h"

/* Each parent's lineage and the parents themselves, less what has been taken from them. */
typedef struct Lists {
    ObjectList items[NYAN_ANCESTOR_LIMIT + 1];
    int count;
} Lists;

Merger nyan_merger_new(const NyanView *view)
{
    return (Merger){view, NEW(int, view->database->object_count + 1)};
}

void nyan_merger_free(Merger *merger)
{
    free(merger->tails);
}

static void count_tails(Merger *merger, const Lists *lists, int change)
{
    for (int i = 0; i < lists->count; i++)
        for (int at = 1; at < lists->items[i].count; at++)
            merger->tails[lists->items[i].items[at]] += change;
}

/* The first head that is in no tail; failing that, any head; 0 once the lists are empty. */
static NyanObject next_head(const Merger *merger, const Lists *lists)
{
    NyanObject head = 0;
    for (int i = 0; i < lists->count; i++) {
        if (!lists->items[i].count)
            continue;
        head = lists->items[i].items[0];
        if (!merger->tails[head])
            break;
    }
    return head;
}

static void take_head(Merger *merger, Lists *lists, NyanObject head)
{
    for (int i = 0; i < lists->count; i++) {
        ObjectList *list = &lists->items[i];
        if (!list->count || list->items[0] != head)
            continue;
        list->items++;
        if (--list->count)
            merger->tails[list->items[0]]--;
    }
}

static bool too_many(const char *name, Error *error)
{
    return FAIL(error, "'{object}' has more ancestors than the limit of {limit}", {"object", name},
                with_number("limit", NYAN_ANCESTOR_LIMIT));
}

bool nyan_linearise(Merger *merger, NyanObject object, ObjectList parents, Arena *arena,
                    ObjectList *lineage, Error *error)
{
    const NyanDatabase *database = merger->view->database;
    const char *name = nyan_object_name(database, object);
    if (parents.count > NYAN_ANCESTOR_LIMIT)
        return too_many(name, error);
    Lists lists;
    lists.count = 0;
    EACH(parent, parents)
        lists.items[lists.count++] = nyan_shape(merger->view, *parent)->lineage;
    lists.items[lists.count++] = parents;

    NyanObject order[NYAN_ANCESTOR_LIMIT + 1], head;
    int count = 0;
    order[count++] = object;
    count_tails(merger, &lists, 1);
    while ((head = next_head(merger, &lists)) && !merger->tails[head] && count < COUNT_OF(order)) {
        order[count++] = head;
        take_head(merger, &lists, head);
    }
    count_tails(merger, &lists, -1);

    if (head && count == COUNT_OF(order))
        return too_many(name, error);
    if (head)
        return FAIL(error,
                    "the ancestors of '{object}' have no consistent order: its parents disagree on "
                    "where '{ancestor}' goes",
                    {"object", name}, {"ancestor", nyan_object_name(database, head)});
    *lineage = (ObjectList){arena_copy(arena, order, sizeof *order * (size_t)count), count};
    return true;
}
