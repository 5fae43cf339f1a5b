/* What is to be had of empty worlds: colonies, mines, surveys and finds. Private to this layer. */
#pragma once

#include "ai/appraisal.h"

void appraise_in_wilds(Worth *worth, const Outlook *outlook, Outcome outcome, int times);

/* For what it would bring the House, as a leader of ordinary gifts is likely to. */
void appraise_expedition(Worth *worth, const Outlook *outlook);
