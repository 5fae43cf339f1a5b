#include "cli/subject.h"

#include "rules/orders/naming.h"

#include <strings.h>

bool subject_find(const State *state, const char *kind, const char *name, Link *subject,
                  Error *error)
{
    static const TableId tables[] = {TABLE_PLANET, TABLE_SYSTEM,    TABLE_CONSTELLATION,
                                     TABLE_HOUSE,  TABLE_CHARACTER, TABLE_PROJECT,
                                     TABLE_FORCE};
    for (int i = 0; i < COUNT_OF(tables); i++)
        if (strcasecmp(kind, table_schema(tables[i])->name) == 0) {
            *subject = (Link){tables[i], row_find(state, tables[i], name, error)};
            return subject->n;
        }
    return FAIL(error,
                /* Translators: the kinds are typed, and stay English. */
                "there is no kind \"{typed}\"; choose planet, system, constellation, house, "
                "character, project or force",
                {"typed", kind});
}
