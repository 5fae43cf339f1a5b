/* Readers of texts with placeholders in them. Private to this layer. */
#pragma once

#include "content/concept.h"
#include "content/reader.h"
#include "content/scenario.h"

void read_Template(Reader *reader, Source source, Template *out);
void read_Remark(Reader *reader, Source source, Remark *out);
void read_Paragraph(Reader *reader, Source source, Paragraph *out);
