/* A player's ministers advise, each by their own lights. */
#pragma once

#include "model/snapshot.h"
#include "rules/realm/advice.h"

Consultation council_consult(const Snapshot *snapshot);
