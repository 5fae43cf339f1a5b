/* The terminal game loses nothing, however it is ended and whoever else has the save. */
#include "base/text.h"
#include "cli/shell.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

/* `fealty-cli play game`, at the other end of two pipes. Its errors go with its output. */
typedef struct Terminal {
    pid_t game;
    FILE *keys, *screen;
} Terminal;

static void await(Terminal *terminal, const char *words)
{
    char line[1024];
    while (fgets(line, sizeof line, terminal->screen))
        if (strstr(line, words))
            return;
    fail_msg("the game never said \"%s\"", words);
}

static Terminal sit_down(Shell *shell)
{
    int in[2], out[2];
    assert_int_equal(pipe(in) | pipe(out), 0);
    fflush(NULL);
    pid_t game = fork();
    if (!game) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        dup2(out[1], STDERR_FILENO);
        close(in[1]);
        close(out[0]);
        signal(SIGINT, SIG_DFL);
        signal(SIGHUP, SIG_DFL);
        shell_become(shell, (const char *[]){"play", "game", NULL});
    }
    close(in[0]);
    close(out[1]);
    Terminal terminal = {game, fdopen(in[1], "w"), fdopen(out[0], "r")};
    await(&terminal, "Type \"advice\"");
    return terminal;
}

static void type(Terminal *terminal, const char *text)
{
    fputs(text, terminal->keys);
    fflush(terminal->keys);
}

/* Waits for its end, with the keyboard still there, and returns its exit status. */
static int get_up(Terminal *terminal)
{
    int end = 0;
    assert_int_equal(waitpid(terminal->game, &end, 0), terminal->game);
    fclose(terminal->keys);
    if (terminal->screen)
        fclose(terminal->screen);
    return WIFEXITED(end) ? WEXITSTATUS(end) : -1;
}

static int orders_in(Shell *shell, const char *save)
{
    return (int)member_number(
        json_array_get(RUN_JSON(shell, "query", save, "SELECT count(*) n FROM orders"), 0), "n");
}

static int month_of(Shell *shell, const char *save)
{
    return (int)member_number(RUN_JSON(shell, "info", save), "month");
}

static void a_signal_saves_the_orders_given_and_drops_a_half_typed_line(void **fixture)
{
    static const int signals[] = {SIGINT, SIGHUP, SIGTERM};
    Shell *shell = *fixture;
    for (int i = 0; i < COUNT_OF(signals); i++) {
        const char *order = shell_an_order(shell);
        Terminal terminal = sit_down(shell);
        type(&terminal, arena_printf(&shell->scratch->arena, "%s\nend", order));
        await(&terminal, "Ordered.");
        kill(terminal.game, signals[i]);
        assert_int_equal(get_up(&terminal), 0);
        assert_int_equal(orders_in(shell, "game"), 2 * i + 1);
        RUN(shell, 0, "order", "game", "end");
    }
}

static void an_output_that_nobody_reads_loses_no_order(void **fixture)
{
    Shell *shell = *fixture;
    const char *order = shell_an_order(shell);
    Terminal terminal = sit_down(shell);
    fclose(terminal.screen);
    terminal.screen = NULL;
    type(&terminal, arena_printf(&shell->scratch->arena, "%s\nhelp\nquit\n", order));
    assert_int_equal(get_up(&terminal), 1);
    assert_int_equal(orders_in(shell, "game"), 1);
}

static void a_stale_terminal_says_where_it_goes_on(void **fixture)
{
    Shell *shell = *fixture;
    Terminal terminal = sit_down(shell);
    RUN(shell, 0, "run", "game", "--months", "6");
    type(&terminal, "end\nend\nquit\n");
    await(&terminal, "saved as game (2) instead");
    await(&terminal, "This game is in game (2) now.");
    assert_int_equal(get_up(&terminal), 1);
    assert_int_equal(month_of(shell, "game"), 6);
    assert_int_equal(month_of(shell, "game (2)"), 2);
}

static void no_command_writes_a_protected_save_and_play_keeps_its_game_elsewhere(void **fixture)
{
    Shell *shell = *fixture;
    Scratch *scratch = shell->scratch;
    Bytes before = scratch_read(scratch, "game");
    write_protect(scratch_path(scratch, "game"));
    assert_contains(RUN(shell, 1, "run", "game", "--months", "1"), "write-protected");
    assert_contains(RUN(shell, 1, "order", "game", "end"), "write-protected");
    assert_contains(RUN(shell, 1, "new", "game", "--force"), "write-protected");
    assert_contains(RUN(shell, 1, "rewind", "game", "--month", "0", "--out", "game", "--force"),
                    "write-protected");

    Terminal terminal = sit_down(shell);
    type(&terminal, "end\n");
    await(&terminal, "000001-autosave.fealty instead");
    kill(terminal.game, SIGTERM);
    assert_int_equal(get_up(&terminal), 1);
    assert_file_holds(scratch, "game", before);
    const char *kept =
        arena_printf(&scratch->arena, "data/fealty/saves/Aurel %s/000001-autosave.fealty",
                     member_text(RUN_JSON(shell, "info", "game"), "campaign"));
    assert_int_equal(month_of(shell, kept), 1);
}

static void a_report_never_replaces_its_own_save(void **fixture)
{
    Shell *shell = *fixture;
    assert_contains(RUN(shell, 1, "report", "game", "--out", "./game", "--force"), "save itself");
    assert_int_equal(month_of(shell, "game"), 0);
}

static void a_campaign_keeps_its_identity_and_a_twin_or_a_fork_has_another(void **fixture)
{
    Shell *shell = *fixture;
    json_t *first = RUN_JSON(shell, "info", "game");
    RUN(shell, 0, "new", "twin", "--seed", "7", "--systems", "20");
    RUN(shell, 0, "run", "game", "--months", "1");
    RUN(shell, 0, "rewind", "game", "--month", "0", "--out", "fork");
    assert_string_equal(member_text(RUN_JSON(shell, "info", "game"), "campaign"),
                        member_text(first, "campaign"));
    static const char *const others[] = {"twin", "fork"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        json_t *other = RUN_JSON(shell, "info", others[i]);
        assert_string_equal(member_text(other, "hash"), member_text(first, "hash"));
        assert_string_not_equal(member_text(other, "campaign"), member_text(first, "campaign"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_signal_saves_the_orders_given_and_drops_a_half_typed_line),
        SHELL_TEST(an_output_that_nobody_reads_loses_no_order),
        SHELL_TEST(a_stale_terminal_says_where_it_goes_on),
        SHELL_TEST(no_command_writes_a_protected_save_and_play_keeps_its_game_elsewhere),
        SHELL_TEST(a_report_never_replaces_its_own_save),
        SHELL_TEST(a_campaign_keeps_its_identity_and_a_twin_or_a_fork_has_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
