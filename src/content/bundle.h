/* Reads what a set of patches would do, without applying them. Private to this layer. */
#pragma once

#include "content/elements.h"

void read_Bundle(Reader *reader, Source source, Bundle *out);
