/* Outcomes: members that their kind of change needs and they lack, or that it does not read. */
#include "cli/mod/audit.h"
#include "content/outcome.h"
#include "nyan/survey.h"

#include <string.h>

/* The list of an object in which an outcome stands. */
typedef struct Listing {
    NyanObject holder;
    const char *list;
    NyanObject outcome;
} Listing;

static const Field *argument_called(Change change, const char *member)
{
    EACH(argument, change_arguments(change))
        if (strcmp(field_key(argument), member) == 0)
            return argument;
    return NULL;
}

/* The others say what the change is and whom it befalls, whatever its kind. */
static bool is_argument_of_any(const char *member)
{
    EACH_CHOICE(Change, change)
        if (argument_called(change, member))
            return true;
    return false;
}

static void audit_member(Audit *audit, Listing listing, Change change, const char *member)
{
    NyanObject outcome = listing.outcome;
    const Field *argument = argument_called(change, member);
    bool is_set = audit_object(audit, outcome, member) || audit_number(audit, outcome, member) != 0;
    Suspects suspects =
        SUSPECTS({outcome, member}, {outcome, "change"}, {listing.holder, listing.list, outcome});
    Placeholder name = {"outcome", audit_name(audit, outcome)};
    if (argument && argument->required && !is_set)
        audit_blame(audit, suspects,
                    MESSAGE_OF("'{outcome}' does nothing, because it has no `{member}`", name,
                               {"member", member}));
    else if (!argument && is_set && is_argument_of_any(member))
        audit_blame(audit, suspects,
                    MESSAGE_OF("'{outcome}' sets `{member}`, which the change \"{change}\" does "
                               "not read",
                               name, {"member", member},
                               {"change", CHOICE_KEY_OF(Change, change)}));
}

static void audit_listed(Audit *audit, Listing listing)
{
    int change = audit_choice(audit, listing.outcome, "change", &choices_Change);
    if (change < 0)
        return;
    EACH(member, nyan_members(audit->view, listing.outcome, audit->arena))
        audit_member(audit, listing, (Change)change, *member);
}

void audit_outcomes(Audit *audit, NyanObject holder)
{
    static const char *const lists[] = {"outcomes", "monthly", "mishaps"};
    for (int i = 0; i < COUNT_OF(lists); i++)
        EACH(outcome, audit_list(audit, holder, lists[i]))
            audit_listed(audit, (Listing){holder, lists[i], *outcome});
}
