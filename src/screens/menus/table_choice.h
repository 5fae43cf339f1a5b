/* Who sits at this computer, and what each begins as. */
#pragma once

#include "model/setup.h"
#include "screens/menus/house_choice.h"

/* The first seat's name and tradition are those of the HouseForm. */
typedef struct TableForm {
    int seats;
    struct {
        Estate estate;
        char name[NAME_FIELD_SIZE];
        TraditionId tradition;
    } seat_choices[SEAT_LIMIT];
    bool ironman, open;
} TableForm;

/* One player, on the throne. */
TableForm table_form_new(void);

bool table_form_read(const TableForm *form, const HouseForm *first, Setup *setup, Error *error);

/* Its part of the setup form, and the dialog which that opens. `fault` is what is wrong with the
 * whole setup, or NULL. */
void table_section(Ui *ui, TableForm *form, HouseForm *first, const Content *content,
                   const char *fault);
