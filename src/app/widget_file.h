/* The list of the widgets on screen that --widgets keeps for scripts. */
#pragma once

#include "base/error.h"
#include "ui/ui.h"

/* Fails if the file holds anything but such a list, as a save that was named by mistake does. */
bool widget_file_check(const char *path, Error *error);

/* Writes it if it has changed. `written` is a hash of what was last written, or zero. */
bool widget_file_update(const char *path, const Ui *ui, uint64_t *written, Error *error);
