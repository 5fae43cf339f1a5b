/* A view keeps only the shapes that patches changed, in memory that its copies share. */
#pragma once

#include "nyan/database.h"

#include <assert.h>

typedef struct Layer Layer;
typedef struct Chunk Chunk;

/* With only `database` set, it shows the objects as they were loaded. */
struct NyanView {
    const NyanDatabase *database;
    Chunk **chunks; /* NULL until the first change; each may be NULL */
    Layer *layer;
};

/* For a view that has pages. NULL where the database's shape still holds. */
const Shape *nyan_changed_shape(const NyanView *view, NyanObject object);

static inline const Shape *nyan_shape(const NyanView *view, NyanObject object)
{
    assert(object >= 1 && object <= view->database->object_count);
    const Shape *changed = view->chunks ? nyan_changed_shape(view, object) : NULL;
    return changed ? changed : &view->database->objects[object].shape;
}

/* Memory that lasts as long as this view and its later copies. */
Arena *nyan_view_arena(NyanView *view);

/* The shape must lie in the view's arena or the database, and never change afterwards. */
void nyan_view_set(NyanView *view, NyanObject object, const Shape *shape);
