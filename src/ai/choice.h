/* Choosing among the options that have been gathered. Private to this layer. */
#pragma once

#include "ai/gatherer.h"
#include "rules/orders/check.h"
#include "rules/worlds/adm.h"

typedef ARRAY(Loan) Loans;

/* Orders chosen so far, at the front of the options, and what is left to pay for more. */
typedef struct Choice {
    const Snapshot *snapshot;
    const AiPlanning *policy;
    CounselList *options;
    int chosen;
    Price left;
    Fixed savings; /* that only the plan, or a danger, may spend */
    Loans promised;
} Choice;

/* It empties `counsel`, and gathers into it. */
Gatherer gatherer_of(const Snapshot *snapshot, Temper temper, CounselList *counsel);

/* Gathers the options, and sorts them best first. */
Choice choice_begin(const Snapshot *snapshot, Gatherer *gatherer);

/* Whether it could use up the ADM or the people of one of those, or give the same thing twice. */
bool clashes_with_any(const State *state, const Order *order, const Counsel *chosen, int count);

/* Whether an option could be ordered with what is left. A project is given its team. */
bool choice_allows(Choice *choice, Counsel *option);

/* Takes the option at `place` if it can be done, and saves for a project that soon could be. */
bool choice_try(Choice *choice, int place, Counsel option);

/* Leaves only what has been chosen; or first takes the best that it can pay for. */
void choice_end(Choice *choice);
void choice_take_best(Choice *choice);
