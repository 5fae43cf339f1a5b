/* The part of the atlas's left panel that says where it is, and asks where to go. */
#pragma once

#include "scene/coordinates.h"
#include "scene/voyage.h"
#include "ui/ui.h"

/* A zeroed one asks for light years from the core. */
typedef struct DestinationForm {
    bool is_local;
    char coordinates[48];
    LocalCoordinates local;
    Error trouble; /* with what was last tried; empty if there was none */
} DestinationForm;

void destination_form(Ui *ui, DestinationForm *form, Voyage *voyage);
