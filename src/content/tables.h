/* Readers of the intervals and small tables that describe the cosmos. Private to this layer.
 * A source's limits apply to each number in it. */
#pragma once

#include "content/cosmos.h"
#include "content/reader.h"

void read_Interval(Reader *reader, Source source, Interval *out);
void read_Knots(Reader *reader, Source source, Knots *out);
void read_odds(Reader *reader, Source source, DefinitionKind kind, Odds *out);

#define DEFINE_ODDS_READER(Type, kind)                                \
    static void read_##Type(Reader *reader, Source source, Type *out) \
    {                                                                 \
        read_odds(reader, source, (kind), out);                       \
    }
