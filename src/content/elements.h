/* Readers of effects, outcomes and requirements. Private to this layer. */
#pragma once

#include "content/reader.h"
#include "content/research.h"

void read_Outcome(Reader *reader, Source source, Outcome *out);
void read_Requirement(Reader *reader, Source source, Requirement *out);
void read_Effects(Reader *reader, Source source, Effects *out);
void read_Practices(Reader *reader, Source source, Practices *out);

/* Whichever of the three the object is; ELEMENT_NONE if it is none, or is abstract. */
Element read_element(Reader *reader, NyanObject object);
