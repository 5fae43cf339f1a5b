/* Trade rights, tariffs, embargoes and charters. Private to this layer. */
#pragma once

#include "ai/gatherer.h"

void gather_commerce(Gatherer *gatherer);
