#include "cli/shell.h"

#include "base/array.h"
#include "base/memory.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int shell_set_up(void **fixture)
{
    Shell *shell = *fixture = NEW(Shell, 1);
    *shell = (Shell){scratch_new(), .parsed = json_array()};
    scratch_hold_user_data(shell->scratch);
    RUN(shell, 0, "new", "game", "--seed", "7", "--systems", "20");
    return 0;
}

int shell_tear_down(void **fixture)
{
    Shell *shell = *fixture;
    json_decref(shell->parsed);
    scratch_free(shell->scratch);
    free(shell);
    return 0;
}

void shell_become(const Shell *shell, const char *const *words)
{
    const char *arguments[32] = {CLI_PROGRAM};
    for (int i = 0; words[i] && i + 2 < COUNT_OF(arguments); i++)
        arguments[i + 1] = words[i];
    if (chdir(shell->scratch->folder) == 0)
        execv(CLI_PROGRAM, (char *const *)arguments);
    _exit(127);
}

static void become_program(const Shell *shell, const char *const *words)
{
    if (chdir(shell->scratch->folder) == 0 && freopen("streams/in", "r", stdin) &&
        freopen("streams/out", "w", stdout) && freopen("streams/err", "w", stderr))
        shell_become(shell, words);
    _exit(127);
}

const char *shell_run(Shell *shell, int status, const char *const *words)
{
    scratch_write(shell->scratch, "streams/in", shell->input ? shell->input : "");
    shell->input = NULL;
    fflush(NULL);
    pid_t child = fork();
    if (!child)
        become_program(shell, words);
    int end = 0;
    assert_int_equal(waitpid(child, &end, 0), child);
    shell->out = scratch_read(shell->scratch, "streams/out").data;
    shell->err = scratch_read(shell->scratch, "streams/err").data;

    /* A sanitizer exits with 1, as a refusal does. */
    if (!WIFEXITED(end) || WEXITSTATUS(end) != status || strstr(shell->err, "Sanitizer") ||
        strstr(shell->err, "runtime error"))
        fail_msg("%s should exit with %d, but its wait status is %#x: %s", words[0], status, end,
                 shell->err);
    bool failed = status && !shell->differs;
    shell->differs = false;
    if (status)
        assert_true(failed ? shell->err[0] && !shell->out[0] : !shell->err[0]);
    return failed ? shell->err : shell->out;
}

json_t *shell_json(Shell *shell, const char *text)
{
    json_error_t error;
    json_t *value = json_loads(text, 0, &error);
    if (!value)
        fail_msg("%s in: %s", error.text, text);
    json_array_append_new(shell->parsed, value);
    return value;
}

const char *member_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    assert_non_null(text);
    return text ? text : "";
}

double member_number(const json_t *object, const char *key)
{
    const json_t *number = json_object_get(object, key);
    assert_true(json_is_number(number));
    return json_number_value(number);
}

const char *shell_an_order(Shell *shell)
{
    const char *orders = RUN(shell, 0, "orders", "game");
    return arena_substring(&shell->scratch->arena, orders, strcspn(orders, "\n"));
}
