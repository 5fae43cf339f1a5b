/* Offers are sent, wait, and are answered or lapse. */
#pragma once

#include "model/world.h"

/* Lays the offers that have been ordered so far before the Houses that the AI plays, so that their
 * answers come in the same month. Any other offer is laid as the month ends. */
void offers_deliver(World *world);

/* One that is left unanswered is declined, and one that a later has overtaken is withdrawn. */
void offers_lapse(World *world);
