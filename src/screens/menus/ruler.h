/* The part of the setup form in which the first seat designs its ruler. */
#pragma once

#include "model/setup.h"
#include "ui/ui.h"

/* A zeroed one leaves the ruler to chance. */
typedef struct RulerForm {
    Ruler ruler; /* but for its name */
    char name[NAME_FIELD_SIZE];
    bool open;
} RulerForm;

bool ruler_form_read(const RulerForm *form, const Content *content, Ruler *ruler, Error *error);

/* A line on the ruler with a button, and the dialog that it opens. */
void ruler_section(Ui *ui, RulerForm *form, const Content *content);
