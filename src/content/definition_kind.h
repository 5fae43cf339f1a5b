/* How nyan knows each kind of definition. */
#pragma once

#include "content/kinds.h"
#include "nyan/nyan.h"

/* The object that its definitions descend from, such as "base.kinds.EdictKind"; and the last part
 * of that. */
const char *definition_kind_object(DefinitionKind kind);
const char *definition_kind_name(DefinitionKind kind);

/* The kind that an object descends from, or DEF_COUNT. */
DefinitionKind definition_kind_of_object(const NyanView *view, NyanObject object);
