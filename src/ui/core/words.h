/* Text nodes, for the widgets that hold words. */
#pragma once

#include "ui/core/context.h"
#include "ui/text.h"

UiNode *words_add(Ui *ui, UiText options, const char *string);

/* The words on a control, which give way only if they are very long. They are its label too. */
void words_add_to_control(Ui *ui, UiText options, const char *string);
