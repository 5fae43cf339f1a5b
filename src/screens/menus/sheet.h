/* The panel at the left of the title's scene that the menus' forms are on. */
#pragma once

#include "screens/exchange.h"
#include "ui/ui.h"

/* A row in the middle of the window's height, for the panel and any beside it. */
void menu_page_begin(Ui *ui);
void menu_page_end(Ui *ui);

/* Opens a scroll area under the title. */
void menu_sheet_begin(Ui *ui, const char *name, const char *title, float width);

/* Closes it, and adds Back and, if it has a label, the main button. True if that was clicked. */
bool menu_sheet_end(Ui *ui, UiButton main, Request *request);
