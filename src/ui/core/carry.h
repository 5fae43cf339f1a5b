/* The cargo in hand, whether it is dragged or was picked up by a click or key. */
#pragma once

#include "ui/core/context.h"

void carry_pick_up(Ui *ui, const UiNode *source);
void carry_let_go(Ui *ui);

/* Clicks a widget, or nothing, which also picks up, puts down or lets go of cargo. */
void carry_activate(Ui *ui, const UiNode *target);

/* Drops dragged cargo on the nearest target around `over`, or else lets it go. */
void carry_end_drag(Ui *ui, const UiNode *over);

/* Builds the label that follows the pointer, and lets go of cargo that has nowhere to go. */
void carry_finish_frame(Ui *ui);
