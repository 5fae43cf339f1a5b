/* C3 linearisation: the order in which an object's ancestors are consulted. */
#pragma once

#include "nyan/view.h"

/* Working memory for any number of merges. */
typedef struct Merger {
    const NyanView *view;
    int *tails; /* by object: in how many lists it stands behind the head; zero between merges */
} Merger;

Merger nyan_merger_new(const NyanView *view);
void nyan_merger_free(Merger *merger);

/* Needs the parents' lineages, none of which may hold the object. The error has no place. */
bool nyan_linearise(Merger *merger, NyanObject object, ObjectList parents, Arena *arena,
                    ObjectList *lineage, Error *error);
