/* What it is worth to move a seat of government, or to give up a world. Private to this layer. */
#pragma once

#include "ai/appraisal.h"

void appraise_provincial_capital(Worth *worth, const Outlook *outlook);
void appraise_capital(Worth *worth, const Outlook *outlook);
void appraise_abandonment(Worth *worth, const Outlook *outlook);
