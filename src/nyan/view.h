/* A view keeps only the shapes that patches changed, in memory that its copies share. */
#pragma once

#include "nyan/database.h"

typedef struct Layer Layer;
typedef struct Page Page;

/* With only `database` set, it shows the objects as they were loaded. */
struct NyanView {
    const NyanDatabase *database;
    Page **pages; /* NULL until the first change; each may be NULL */
    Layer *layer;
};

const Shape *nyan_shape(const NyanView *view, NyanObject object);

/* Memory that lasts as long as this view and its later copies. */
Arena *nyan_view_arena(NyanView *view);

/* The shape must lie in the view's arena or the database, and never change afterwards. */
void nyan_view_set(NyanView *view, NyanObject object, const Shape *shape);
