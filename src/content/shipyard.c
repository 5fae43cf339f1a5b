#include "content/shipyard.h"

#include <string.h>

void read_Letter(Reader *reader, Source source, Letter *out)
{
    String text;
    read_String(reader, source, &text);
    *out = text[0];
    if (strlen(text) != 1 || text[0] == EMPTY_CELL)
        reader_fail(reader, source, "must be one letter or sign, and not a full stop");
}

void read_Grid(Reader *reader, Source source, Grid *out)
{
    String text;
    read_String(reader, source, &text);
    if (!grid_read(text, out))
        reader_fail(reader, source, "must be %d rows of %d letters, with spaces between the rows",
                    DECKS, DECK_LENGTH);
}

static void fail_at(Reader *reader, Root root, const char *member, const char *fault, Letter letter)
{
    reader_fail(reader, (Source){catalogue_object(reader->catalogue, root), member},
                "has \"%c\", which %s", letter, fault);
}

void check_ships(Reader *reader, const Content *content)
{
    if (reader->failed)
        return;
    EACH_DEF(ModuleKindId, id, content, DEF_MODULE_KIND) {
        const ModuleKind *module = module_kind_get(content, id);
        if (content_module(content, module->letter) != module)
            fail_at(reader, (Root){DEF_MODULE_KIND, id.n}, "letter", "another module has too",
                    module->letter);
    }
    EACH_DEF(ShipDesignId, id, content, DEF_SHIP_DESIGN)
        for (int cell = 0; cell < SHIP_CELLS; cell++) {
            Letter letter = ship_design_get(content, id)->grid.cells[cell];
            if (letter != EMPTY_CELL && !content_module(content, letter))
                fail_at(reader, (Root){DEF_SHIP_DESIGN, id.n}, "grid", "is no module's letter",
                        letter);
        }
}
