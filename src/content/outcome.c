#include "content/outcome.h"

#include <stdlib.h>

DEFINE_KINDS(Change, CHANGE_KINDS);

ChangeTraits change_traits(Change change)
{
    static const ChangeTraits traits[] = {FOR_KINDS(CHANGE_KINDS, KIND_TRAITS)};
    return traits[change];
}

Fields change_arguments(Change change)
{
    typedef Outcome DescribedRow;
    switch (change) {
        CHANGE_KINDS(KIND_ARGUMENTS_CASE, FIELD_DESCRIPTOR, FIELDS_DESCRIPTOR)
    }
    abort();
}

const char *change_unit(Change change)
{
    EACH(field, change_arguments(change))
        if (field->offset == offsetof(Outcome, amount))
            return field->unit;
    return NULL;
}

bool outcome_is_whole(const Outcome *outcome)
{
    EACH(field, change_arguments(outcome->change))
        if (field->required && !field_get(field, outcome, 0))
            return false;
    return true;
}
