#include "content/shipyard.h"

#include <string.h>

void read_Letter(Reader *reader, Source source, Letter *out)
{
    String text;
    read_String(reader, source, &text);
    *out = text[0];
    if (strlen(text) != 1 || text[0] == EMPTY_CELL)
        READER_FAIL(reader, source, N_("{member} must be one letter or sign, and not a full stop"));
}

void read_Grid(Reader *reader, Source source, Grid *out)
{
    String text;
    read_String(reader, source, &text);
    if (!grid_read(text, out))
        READER_FAIL(
            reader, source,
            N_("{member} must be {rows} rows of {letters} letters, with spaces between the rows"),
            with_number("rows", DECKS), with_number("letters", DECK_LENGTH));
}

static void fail_at(Reader *reader, Root root, const char *member, const char *fault, Letter letter)
{
    Source source = {catalogue_object(reader->catalogue, root), member};
    READER_FAIL(reader, source, fault, {"letter", (char[]){letter, 0}});
}

void check_ships(Reader *reader, const Content *content)
{
    if (reader->failed)
        return;
    EACH_DEF(ModuleKindId, id, content, DEF_MODULE_KIND) {
        const ModuleKind *module = module_kind_get(content, id);
        if (content_module(content, module->letter) != module)
            fail_at(reader, (Root){DEF_MODULE_KIND, id.n}, "letter",
                    N_("{member} has \"{letter}\", which another module has too"), module->letter);
    }
    EACH_DEF(ShipDesignId, id, content, DEF_SHIP_DESIGN)
        for (int cell = 0; cell < SHIP_CELLS; cell++) {
            Letter letter = ship_design_get(content, id)->grid.cells[cell];
            if (letter != EMPTY_CELL && !content_module(content, letter))
                fail_at(reader, (Root){DEF_SHIP_DESIGN, id.n}, "grid",
                        N_("{member} has \"{letter}\", which is no module's letter"), letter);
        }
}
