/* Where the first seat names its House, and chooses its tradition and emblem. */
#pragma once

#include "content/library.h"
#include "model/setup.h"
#include "screens/exchange.h"
#include "ui/ui.h"

typedef struct HouseForm {
    char name[NAME_FIELD_SIZE];
    TraditionId tradition;
    EmblemId emblem;   /* none for the usual one */
    bool is_imperial;  /* or else its name and arms are dealt, unless chosen */
    GlobeCamera globe; /* that shows off the tradition's lights */
} HouseForm;

/* With the usual name and the first tradition. */
HouseForm house_form_new(void);

/* Its part of the setup form, which opens the screen below. */
void house_section(Ui *ui, HouseForm *form, const Library *library, Request *request);

void screen_traditions(Ui *ui, HouseForm *form, const Library *library, Backdrop *backdrop,
                       Request *request);
