/* The orders that a House could give now. */
#pragma once

#include "model/snapshot.h"

/* Appends legal orders. Where there are very many of a kind, it takes an even spread. */
void orders_legal(const Snapshot *snapshot, OrderList *orders);
