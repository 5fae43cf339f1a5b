/* Orders and their prices, in words. */
#pragma once

#include "prose/phrase.h"
#include "rules/orders/check.h"

/* Its name, with the designation that it names if there is one. */
const char *edict_title(Arena *arena, const Content *content, EdictKindId kind,
                        DesignationId designation);

/* "Hold a festival on Galen IV". */
Phrase order_phrase(Teller teller, const Order *order);

/* "1 action point and 240 crowns"; "nothing". */
const char *price_text(Arena *arena, Price price);
