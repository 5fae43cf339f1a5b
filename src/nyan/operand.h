/* Checking a written value against its member's type. */
#pragma once

#include "nyan/loader.h"

/* Sets the operand of an entry whose writer, type and operator are set, or reports why not. In a
 * lenient file, an entry that names what does not exist is left without that element, or unset. */
void nyan_operand_resolve(Loader *loader, const ValueSyntax *syntax, Entry *entry);
