#include "model/clause.h"

#include <stdlib.h>

DEFINE_CHOICES(ClauseSlot, CLAUSE_SLOT_CHOICES);

static Fields clause_arguments(ClauseKind kind)
{
    typedef Clause DescribedRow;
    switch (kind) {
        CLAUSE_KINDS(KIND_ARGUMENTS_CASE, FIELD_DESCRIPTOR, FIELDS_DESCRIPTOR)
    }
    abort();
}

const Field *clause_argument(ClauseKind kind)
{
    Fields arguments = clause_arguments(kind);
    return arguments.count ? arguments.items : NULL;
}

bool clause_is_mutual(ClauseKind kind)
{
    static const struct {
        bool mutual;
    } traits[] = {FOR_KINDS(CLAUSE_KINDS, KIND_TRAITS)};
    return traits[kind].mutual;
}

bool clause_is_well_formed(const Clause *clause)
{
    Clause rest = *clause;
    EACH(field, clause_arguments(clause->kind)) {
        int64_t value = field_get(field, clause, 0);
        if (field->required ? value <= 0 : !field_allows(field, value))
            return false;
        field_set(field, &rest, 0, 0);
    }
    return !rest.crowns && !rest.share && !rest.planet.n && !rest.character.n && !rest.motion.n &&
           !rest.good;
}
