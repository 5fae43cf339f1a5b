/* The air, clouds, temperature and seas of an orb. Private to this layer. */
#pragma once

#include "cosmos/orb.h"

/* A step of orb_form(), for an orb that has its size, relief and dryness. */
void climate_form(Orb *orb, const OrbInputs *inputs, Dice *dice);
