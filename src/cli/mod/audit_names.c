/* Names that the rows of a game have no room for. */
#include "cli/mod/audit.h"

#include <string.h>

static void audit_name_text(Audit *audit, NyanObject object, const char *member, NyanValue value)
{
    const size_t room = sizeof(Name) - 1;
    if (value.kind == NYAN_TEXT && strlen(value.text) > room)
        audit_blame(
            audit, SUSPECTS({object, member}),
            MESSAGE_OF("the name \"{name}\" will be cut to \"{cut}\"; shorten it to {limit} bytes",
                       {"name", value.text}, {"cut", name_from(value.text).text},
                       with_number("limit", (int64_t)room)));
}

void audit_names(Audit *audit, NyanObject object)
{
    static const struct {
        const char *ancestor, *member;
    } places[] = {
        {"base.figures.founding.Founding", "imperial_name"},
        {"base.figures.founding.Founding", "house_names"},
        {"base.figures.founding.Founding", "women"},
        {"base.figures.founding.Founding", "men"},
        {"base.kinds.Tradition", "women"},
        {"base.kinds.Tradition", "men"},
        {"base.figures.piracy.Piracy", "names"},
        {"base.cosmos.kinds.Tongue", "names"},
        {"base.cosmos.kinds.Lore", "name"},
        {"base.cosmos.kinds.Galaxy", "home_name"},
        {"base.scenarios.Persona", "name"},
    };
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (!audit_is_a(audit, object, places[i].ancestor))
            continue;
        NyanValue value = audit_value(audit, object, places[i].member);
        audit_name_text(audit, object, places[i].member, value);
        for (int item = 0; value.kind == NYAN_ORDERED_SET && item < value.count; item++)
            audit_name_text(audit, object, places[i].member, value.items[item]);
    }
}
