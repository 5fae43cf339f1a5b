/* Everything that a House might usefully do this month. Private to this layer. */
#pragma once

#include "ai/gatherer.h"

/* Appends the options that are worth more than they cost, in no order. They may yet be refused,
 * and a project has no team. Unless it is `delegated`, a large domain is looked at in turns. */
void options_gather(Gatherer *gatherer);
