/* A temporary folder, and memory that lasts as long as it does. */
#pragma once

#include "base/file.h"
#include "support/test.h"

typedef struct Scratch {
    const char *folder;
    Arena arena;
} Scratch;

Scratch *scratch_new(void);

/* Removes the folder with all that is in it. */
void scratch_free(Scratch *scratch);

/* Declares a test whose fixture is a Scratch of its own. */
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_set_up, scratch_tear_down)
int scratch_set_up(void **fixture);
int scratch_tear_down(void **fixture);

/* Makes "data" in it the user's data folder, so that mods are installed in SCRATCH_MODS. */
void scratch_hold_user_data(Scratch *scratch);
#define SCRATCH_MODS "data/fealty/mods"

const char *scratch_path(Scratch *scratch, const char *name);

/* These create any folders in `name`, and return the file's path. */
const char *scratch_write(Scratch *scratch, const char *name, const char *text);
const char *scratch_write_bytes(Scratch *scratch, const char *name, Bytes bytes);

Bytes scratch_read(Scratch *scratch, const char *name);

/* The names in the folder, hidden ones too, sorted and with spaces between. */
const char *scratch_listing(Scratch *scratch);

void assert_file_holds(Scratch *scratch, const char *name, Bytes bytes);

/* Makes a file read-only. A superuser, and all that it starts, heeds that from now on too. */
void write_protect(const char *path);

/* Until it is called again with 0, a write that takes a file past this size fails. */
void scratch_limit_file_size(size_t bytes);
