/* Fills in the texts that content gives to matters, incidents and lessons. */
#pragma once

#include "prose/phrase.h"

/* {house} is the character's. Each sentence begins with a capital, whatever is put there. */
Phrase template_phrase(Teller teller, Template template, CharacterId character, PlanetId planet);
