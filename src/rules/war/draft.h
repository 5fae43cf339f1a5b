/* The changes that a designer can make to a layout. Each leaves one that suits its design still
 * suiting it, and does nothing where it does not apply. */
#pragma once

#include "rules/war/layout.h"

/* To the next mark that the module takes, for a `step` of 1, or the one before, for -1. */
void draft_turn_mark(const Content *content, Layout *layout, int route, int cell, int step);

/* Turns an empty cell through each kind of conduit that is to spare, and back to empty. */
void draft_turn_conduit(const Content *content, ShipDesignId design, Layout *layout, int cell);

/* Marks go with their modules. */
void draft_swap(Layout *layout, int first, int second);
