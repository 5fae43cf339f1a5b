#include "nyan/view.h"

#include "base/memory.h"

#include <stdatomic.h>
#include <string.h>

enum { SHAPES_PER_PAGE = 64 };

/* A view writes to its layer only while nothing else uses it; otherwise it lays another on top.
 * The count is atomic because copying a view is a read, which threads may do at once. */
struct Layer {
    atomic_int users;
    Layer *below;
    Arena arena;
};

struct Chunk {
    const Layer *home;
    const Shape *shapes[SHAPES_PER_PAGE]; /* NULL where the database's still holds */
};

static int chunk_count(const NyanView *view)
{
    return view->database->object_count / SHAPES_PER_PAGE + 1;
}

NyanView *nyan_view_new(const NyanDatabase *database)
{
    NyanView *view = NEW(NyanView, 1);
    view->database = database;
    return view;
}

NyanView *nyan_view_copy(const NyanView *view)
{
    NyanView *copy = nyan_view_new(view->database);
    if (view->layer) {
        copy->layer = view->layer;
        copy->layer->users++;
        copy->chunks = NEW(Chunk *, chunk_count(view));
        memcpy(copy->chunks, view->chunks, sizeof(Chunk *) * (size_t)chunk_count(view));
    }
    return copy;
}

void nyan_view_free(NyanView *view)
{
    if (!view)
        return;
    for (Layer *layer = view->layer, *below; layer && --layer->users == 0; layer = below) {
        below = layer->below;
        arena_free(&layer->arena);
        free(layer);
    }
    free(view->chunks);
    free(view);
}

const Shape *nyan_changed_shape(const NyanView *view, NyanObject object)
{
    const Chunk *chunk = view->chunks[object / SHAPES_PER_PAGE];
    return chunk ? chunk->shapes[object % SHAPES_PER_PAGE] : NULL;
}

Arena *nyan_view_arena(NyanView *view)
{
    if (!view->chunks)
        view->chunks = NEW(Chunk *, chunk_count(view));
    if (!view->layer || view->layer->users > 1) {
        Layer *top = NEW(Layer, 1);
        atomic_init(&top->users, 1);
        top->below = view->layer;
        view->layer = top;
    }
    return &view->layer->arena;
}

void nyan_view_set(NyanView *view, NyanObject object, const Shape *shape)
{
    Arena *arena = nyan_view_arena(view);
    Chunk **chunk = &view->chunks[object / SHAPES_PER_PAGE];
    if (!*chunk || (*chunk)->home != view->layer) {
        *chunk = *chunk ? arena_copy(arena, *chunk, sizeof(Chunk)) : ARENA_NEW(arena, Chunk, 1);
        (*chunk)->home = view->layer;
    }
    (*chunk)->shapes[object % SHAPES_PER_PAGE] = shape;
}

bool nyan_descends(const NyanView *view, NyanObject object, NyanObject ancestor)
{
    return ancestor == nyan_root(view->database) ||
           nyan_list_has(nyan_shape(view, object)->lineage, ancestor);
}
