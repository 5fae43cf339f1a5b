/* Follows what an input method is composing in the text field that has the focus. */
#pragma once

#include "ui/core/context.h"

bool composition_is_open(const Ui *ui);
void composition_follow(Ui *ui, UiEvent event);

/* Types it as it stands, for the user has turned to something else. */
void composition_keep(Ui *ui);

/* Whether typed text is only the input method giving up what has been kept already. */
bool composition_is_echo(Ui *ui, const char *typed);

/* Call for each key. Returns whether it is the input method's, and so nobody else's. */
bool composition_takes_key(Ui *ui);

/* Drops it if its field has lost the focus. */
void composition_settle(Ui *ui);

void composition_free(Ui *ui);
