/* A save's tables of keyframes. Their bytes are carried, and never unpacked. Private to this layer.
 */
#pragma once

#include "save/database.h"
#include "save/keyframes.h"

void keyframe_tables_write(Database *database, const Keyframes *keyframes);

/* Fills an empty list, for a journal of so many entries. */
void keyframe_tables_read(Database *database, Keyframes *keyframes, int entries);
