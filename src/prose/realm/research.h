/* Discoveries and traditions in words. */
#pragma once

#include "prose/effect.h"

/* What a discovery does in this ruleset, apart from leading to others. */
Consequences discovery_consequences(Arena *arena, const Content *content, DiscoveryId id);

/* What a House of a tradition starts with, what its `civ_setup` does, and what its `team_setup`
 * does for it and its allies. */
Consequences tradition_consequences(Arena *arena, const Content *content, TraditionId id);

/* Its `team_setup` alone. */
Consequences tradition_team_consequences(Arena *arena, const Content *content, TraditionId id);

const char *branch_name(Branch branch);

/* When the viewer will have that science, as the value of a label: "in 14 months", "next month",
 * "never, at this rate". */
const char *research_eta(Teller teller, Fixed science);

/* The Houses that would resent the viewer's making it, and why; empty if there is none. */
Phrase discovery_resentment(Teller teller, DiscoveryId id);

/* "Proud · Wants office · Stewards": the traits and traditions that resent it. It may be empty. */
const char *discovery_opponents(Arena *arena, const Content *content, DiscoveryId id);

/* What its scholars are doing. */
const char *research_status(Teller teller);

/* Their names, in the order in which the House made them. It may be empty. */
const char *house_discoveries_text(Teller teller, HouseId house);
