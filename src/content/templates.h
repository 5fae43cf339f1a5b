/* Readers of texts with blanks in them. Private to this layer. */
#pragma once

#include "content/reader.h"
#include "content/scenario.h"

void read_Template(Reader *reader, Source source, Template *out);
void read_Remark(Reader *reader, Source source, Remark *out);
