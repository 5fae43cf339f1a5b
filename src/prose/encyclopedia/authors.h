/* The writer of each volume. `n` is the number of a definition, or one more than a stat. Private to
 * the encyclopedia. */
#pragma once

#include "prose/encyclopedia/scribe.h"

/* ideas.c */
void write_concept(Scribe *scribe, int32_t n);
void write_stat(Scribe *scribe, int32_t n);

/* government.c */
void write_edict(Scribe *scribe, int32_t n);
void write_project(Scribe *scribe, int32_t n);
void write_designation(Scribe *scribe, int32_t n);
void write_structure(Scribe *scribe, int32_t n);

/* houses.c */
void write_action(Scribe *scribe, int32_t n);
void write_mandate(Scribe *scribe, int32_t n);
void write_trait(Scribe *scribe, int32_t n);
void write_discovery(Scribe *scribe, int32_t n);
void write_tradition(Scribe *scribe, int32_t n);

/* seafaring.c */
void write_ship(Scribe *scribe, int32_t n);
void write_module(Scribe *scribe, int32_t n);
void write_gale(Scribe *scribe, int32_t n);

/* nature.c */
void write_planet_type(Scribe *scribe, int32_t n);
void write_terrain(Scribe *scribe, int32_t n);
void write_star_class(Scribe *scribe, int32_t n);
void write_star_trait(Scribe *scribe, int32_t n);
