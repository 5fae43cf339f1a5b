/* How damage to a save is noticed. Private to this layer and its tests.
 *
 * The seal has two hashes. The checksum is of every value in the game's own tables: it does not
 * depend on what they mean, so it is checked before a migration, and it survives other programs
 * that add views or compact the file. The stamp is of the file's bytes, and is far quicker to
 * check: while it holds, so does the checksum. Neither is a signature, and anybody can forge both.
 */
#pragma once

#include "save/database.h"

/* Adds the seal, as the last thing to be written, and finishes the database. */
void seal_apply(Database *database);

/* Makes the stamp in `file` right for the bytes that are there. */
void seal_stamp(Database *database);

/* What the seal claims, which tells one state of a game from another. */
int64_t seal_checksum(Database *database);

/* Whether the bytes are those that the game wrote. */
bool seal_is_stamped(Database *database);

void seal_check(Database *database);
