/* Readers of ships' grids, and the check that their letters are modules. Private to this layer. */
#pragma once

#include "content/content.h"
#include "content/reader.h"

void read_Letter(Reader *reader, Source source, Letter *out);
void read_Grid(Reader *reader, Source source, Grid *out);

/* Call it once the modules and designs are frozen. */
void check_ships(Reader *reader, const Content *content);
