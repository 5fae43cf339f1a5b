/* The events that wait for a frame. */
#pragma once

#include "ui/core/context.h"

/* Resolves the next run of moves, or else the next single event. */
void queue_take(Ui *ui);

bool queue_is_empty(const Ui *ui);
void queue_free(Ui *ui);
