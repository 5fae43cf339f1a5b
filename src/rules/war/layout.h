/* Where a ship's modules stand and what its routes mark: as it is worked on, stored and written. */
#pragma once

#include "base/error.h"
#include "model/state.h"

typedef enum Mark { MARK_NORMAL, MARK_DESTINATION, MARK_SOURCE, MARK_DISABLED, MARK_COUNT } Mark;

/* Cells run along each deck in turn, from the top left. */
typedef struct Layout {
    Grid grid;
    uint8_t marks[ROUTE_LIMIT + 1][SHIP_CELLS]; /* by route; those of route 0 are all normal */
} Layout;

/* For any row with LAYOUT_FIELDS. */
#define LAYOUT_OF(row) layout_unpack((row)->cells, (row)->marks)
#define LAYOUT_STORE(row, layout) layout_pack((layout), (row)->cells, (row)->marks)
Layout layout_unpack(const int64_t cells[DECKS], const int64_t marks[DECKS]);
void layout_pack(const Layout *layout, int64_t cells[DECKS], int64_t marks[DECKS]);

Layout stock_layout(const Content *content, ShipDesignId id);

/* A House's blueprint for a design, with this month's orders; or else the stock layout. */
Layout house_layout(const State *state, HouseId house, ShipDesignId design);

bool layouts_are_equal(const Layout *a, const Layout *b);
bool grids_are_equal(const Grid *a, const Grid *b);

/* Beyond route 0, as its engineering rooms allow. */
int layout_routes(const Content *content, const Layout *layout);

/* A reactor or a conduit takes no mark, and a capacitor is never a destination. */
bool module_takes_mark(const ModuleKind *module, Mark mark);

/* The conduit that carries least, of which there are spares. */
const ModuleKind *plainest_conduit(const Content *content);

/* How many more of a module the design has than the layout uses. */
int layout_spare(const Content *content, ShipDesignId design, const Layout *layout, Letter letter);

/* Whether it has just the design's modules, no more conduits than it may, and only marks that they
 * take in routes that it has. */
bool layout_suits(const Content *content, ShipDesignId design, const Layout *layout);

/* The grid as nyan has it, then each route after a semicolon, in the same shape: + for a
 * destination, - for a source, x for disabled and a full stop for normal. */
const char *layout_write(Arena *arena, const Layout *layout);
bool layout_read(Arena *arena, const char *text, Layout *layout, Error *error);
