#include "cli/mod/audit.h"

#include "rules/stat_scope.h"

#include <math.h>
#include <string.h>

/* Reading */

bool audit_is_a(const Audit *audit, NyanObject object, const char *ancestor)
{
    return object && nyan_descends(audit->view, object, nyan_find(audit->database, ancestor));
}

NyanValue audit_value(const Audit *audit, NyanObject object, const char *member)
{
    NyanValue value;
    Error none;
    return object && nyan_get(audit->view, object, member, audit->arena, &value, &none)
               ? value
               : (NyanValue){NYAN_NONE};
}

double audit_number(const Audit *audit, NyanObject object, const char *member)
{
    NyanValue value = audit_value(audit, object, member);
    return value.kind == NYAN_FLOAT  ? value.real
           : value.kind == NYAN_INT  ? (double)value.integer
           : value.kind == NYAN_BOOL ? value.truth
                                     : 0;
}

NyanObject audit_object(const Audit *audit, NyanObject object, const char *member)
{
    NyanValue value = audit_value(audit, object, member);
    return value.kind == NYAN_OBJECT ? value.object : 0;
}

int audit_choice(const Audit *audit, NyanObject object, const char *member, const Choices *choices)
{
    NyanValue value = audit_value(audit, object, member);
    if (value.kind == NYAN_OBJECT)
        value = audit_value(audit, value.object, "key");
    return value.kind == NYAN_TEXT ? choices_find(choices, value.text) : -1;
}

static NyanObjects objects_in(Arena *arena, NyanValue set)
{
    bool is_set = set.kind == NYAN_SET || set.kind == NYAN_ORDERED_SET;
    int count = is_set && set.count && set.items[0].kind == NYAN_OBJECT ? set.count : 0;
    NyanObject *objects = ARENA_NEW(arena, NyanObject, count);
    for (int i = 0; i < count; i++)
        objects[i] = set.items[i].object;
    return (NyanObjects){objects, count};
}

NyanObjects audit_list(const Audit *audit, NyanObject object, const char *member)
{
    return objects_in(audit->arena, audit_value(audit, object, member));
}

const char *audit_name(const Audit *audit, NyanObject object)
{
    return strrchr(nyan_object_name(audit->database, object), '.') + 1;
}

/* Warning */

void audit_warn(Audit *audit, NyanPlace place, const char *message)
{
    print_warning(place, message);
    audit->warnings++;
}

bool audit_is_own(const Audit *audit, NyanObject object)
{
    return strcmp(mod_of_object(audit->arena, audit->database, object), audit->key) == 0;
}

static bool lists(const Audit *audit, NyanValue operand, NyanObject element)
{
    EACH(listed, objects_in(audit->arena, operand))
        if (*listed == element)
            return true;
    return false;
}

/* The last of the mod's lines that went into the member; or NULL. */
static const NyanPlace *own_line(const Audit *audit, Suspect suspect)
{
    const NyanPlace *line = NULL;
    EACH(origin, nyan_origins(audit->view, suspect.object, suspect.member, audit->arena))
        if (audit_is_own(audit, origin->object) &&
            (!suspect.element || lists(audit, origin->operand, suspect.element)))
            line = &origin->place;
    return line;
}

void audit_blame(Audit *audit, Suspects suspects, Message message)
{
    const NyanPlace *line = NULL;
    for (int i = 0; i < suspects.count && !line; i++)
        line = own_line(audit, suspects.items[i]);
    if (!line || !lookup_add(&audit->blamed,
                             arena_printf(audit->lasting, "%s:%d", line->file, line->line), 0))
        return;
    audit_warn(audit, *line, message_format(audit->arena, message));
}

Placeholder audit_figure(const Audit *audit, const char *name, double number)
{
    return (Placeholder){name, arena_printf(audit->arena, "%g", number)};
}

double audit_greatest_share(Stat stat)
{
    return CLAMP(fixed_to_double(stat_range(stat).most), 1, 10);
}

void audit_share(Audit *audit, NyanObject object, const char *member, double greatest)
{
    double share = audit_number(audit, object, member);
    if (isfinite(share) && fabs(share) > greatest)
        audit_blame(audit, SUSPECTS({object, member}),
                    MESSAGE_OF("'{object}' has `{member} = {share}`, which is {percent}%; a share "
                               "is a fraction, so for {share}% write {fraction}",
                               {"object", audit_name(audit, object)}, {"member", member},
                               audit_figure(audit, "share", share),
                               audit_figure(audit, "percent", 100 * share),
                               audit_figure(audit, "fraction", share / 100)));
}
