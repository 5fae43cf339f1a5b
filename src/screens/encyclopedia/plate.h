/* The picture beside an article. */
#pragma once

#include "screens/screen.h"

bool article_has_plate(ArticleId id);

/* Takes the spare room of the open row for a specimen planet or star, or a ship's diagram. */
void article_plate(Screen *screen, ArticleId id);
