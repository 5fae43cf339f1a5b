/* Fills a message from the arguments of an order, an event, a clause or an outcome. */
#pragma once

#include "prose/phrase.h"

/* It has its own placeholders, and then one for each argument, by its name. A row or a definition
 * gives its name, and a choice its title, with its key for a form. A number is shown by its unit,
 * and one that counts crowns, months or the like is also {count}. */
Phrase phrase_with_arguments(Teller teller, Message message, Fields arguments, const void *row);
