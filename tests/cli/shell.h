/* Runs the real fealty-cli in a scratch folder. */
#pragma once

#include "support/scratch.h"

#include <jansson.h>

typedef struct Shell {
    Scratch *scratch;
    const char *input;     /* for the next run only */
    bool differs;          /* likewise: a status of 1 is then its answer, and no failure */
    const char *out, *err; /* of the latest run */
    json_t *parsed;        /* keeps all that shell_json() has returned */
} Shell;

/* Declares a test whose fixture is a Shell, with a new game of 20 systems saved as "game". */
#define SHELL_TEST(test) cmocka_unit_test_setup_teardown(test, shell_set_up, shell_tear_down)
int shell_set_up(void **fixture);
int shell_tear_down(void **fixture);

/* Fails unless the program exits with `status`. Returns its output, or its errors if that is not 0.
 * The words end with NULL. */
const char *shell_run(Shell *shell, int status, const char *const *words);
#define RUN(shell, status, ...) shell_run((shell), (status), (const char *[]){__VA_ARGS__, NULL})

/* Turns a child process, whose streams are ready, into the program. */
void shell_become(const Shell *shell, const char *const *words);

json_t *shell_json(Shell *shell, const char *text);
#define RUN_JSON(shell, ...) shell_json((shell), RUN((shell), 0, __VA_ARGS__, "--json"))

/* A member that must be there, and of that type. */
const char *member_text(const json_t *object, const char *key);
double member_number(const json_t *object, const char *key);

/* The first order that `orders` lists for "game". */
const char *shell_an_order(Shell *shell);
