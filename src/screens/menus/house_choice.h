/* The part of the setup form in which the first seat names its House and chooses its tradition. */
#pragma once

#include "model/setup.h"
#include "ui/ui.h"

/* A zeroed one has the usual name and the first tradition. */
typedef struct HouseForm {
    char name[HOUSE_NAME_LIMIT + 1];
    int tradition; /* counted from 0 */
} HouseForm;

void house_section(Ui *ui, HouseForm *form, const Content *content);
