/* The writer of each volume. `n` is the number of a definition, or one more than a stat. Private to
 * the encyclopedia. */
#pragma once

#include "prose/encyclopedia/writer.h"

/* ideas.c */
void write_concept(ArticleWriter *writer, int32_t n);
void write_stat(ArticleWriter *writer, int32_t n);

/* government.c */
void write_edict(ArticleWriter *writer, int32_t n);
void write_project(ArticleWriter *writer, int32_t n);
void write_designation(ArticleWriter *writer, int32_t n);
void write_structure(ArticleWriter *writer, int32_t n);

/* houses.c */
void write_action(ArticleWriter *writer, int32_t n);
void write_mandate(ArticleWriter *writer, int32_t n);
void write_trait(ArticleWriter *writer, int32_t n);
void write_discovery(ArticleWriter *writer, int32_t n);
void write_tradition(ArticleWriter *writer, int32_t n);
void write_law(ArticleWriter *writer, int32_t n);
void write_aim(ArticleWriter *writer, int32_t n);

/* seafaring.c */
void write_ship(ArticleWriter *writer, int32_t n);
void write_module(ArticleWriter *writer, int32_t n);
void write_gale(ArticleWriter *writer, int32_t n);

/* nature.c */
void write_planet_type(ArticleWriter *writer, int32_t n);
void write_terrain(ArticleWriter *writer, int32_t n);
void write_star_class(ArticleWriter *writer, int32_t n);
void write_star_trait(ArticleWriter *writer, int32_t n);
void write_moon_trait(ArticleWriter *writer, int32_t n);
void write_find(ArticleWriter *writer, int32_t n);
