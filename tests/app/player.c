#include "app/player.h"

#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

void pause_briefly(void)
{
    nanosleep(&(struct timespec){.tv_nsec = POLL_MILLISECONDS * 1000000L}, NULL);
}

pid_t spawn(const char *const words[])
{
    pid_t child = fork();
    if (!child) {
        /* As a desktop starts it: away from any terminal, and with no signal ignored. */
        setsid();
        signal(SIGINT, SIG_DFL);
        signal(SIGHUP, SIG_DFL);
        execvp(words[0], (char *const *)words);
        _exit(127);
    }
    assert_true(child > 0);
    return child;
}

int finish(pid_t child)
{
    int status;
    for (int poll = 0; poll < POLLS; poll++, pause_briefly())
        if (waitpid(child, &status, WNOHANG) == child)
            return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    kill(child, SIGKILL);
    return -1;
}

int player_set_up(void **fixture)
{
    Scratch *scratch = scratch_new();
    Player *player = *fixture = ARENA_NEW(&scratch->arena, Player, 1);
    player->scratch = scratch;
    return setenv("XDG_DATA_HOME", scratch->folder, 1) ||
           setenv("XDG_CONFIG_HOME", scratch->folder, 1) ||
           setenv("XDG_RUNTIME_DIR", scratch->folder, 1) || unsetenv("WAYLAND_DISPLAY");
}

int player_tear_down(void **fixture)
{
    Player *player = *fixture;
    if (player->game)
        kill(player->game, SIGKILL);
    if (player->compositor)
        kill(player->compositor, SIGKILL);
    scratch_free(player->scratch);
    return 0;
}

void launch(Player *player, const char *scale)
{
    const char *list = scratch_path(player->scratch, "widgets");
    unlink(list);
    player->scale = strtof(scale, NULL);
    player->game = spawn((const char *const[]){FEALTY_PROGRAM, "--size", "1280x720", "--scale",
                                               scale, "--widgets", list, NULL});
}

const char *await(Player *player, const char *words)
{
    for (int poll = 0; poll < POLLS; poll++, pause_briefly()) {
        if (!file_exists(scratch_path(player->scratch, "widgets")))
            continue;
        player->widgets = scratch_read(player->scratch, "widgets").data;
        if (strstr(player->widgets, words))
            return strstr(player->widgets, words);
    }
    fail_msg("\"%s\" never appeared among:\n%s", words, player->widgets);
    return "";
}

/* `at` is the space before a widget's place in the list. */
static void point_at_place(Player *player, char *at, float down)
{
    Arena *arena = &player->scratch->arena;
    float figures[4]; /* x,y WxH */
    for (int i = 0; i < COUNT_OF(figures); i++)
        figures[i] = strtof(at + 1, &at);
    XDOTOOL("mousemove", arena_printf(arena, "%.0f", (figures[0] + figures[2] / 2) * player->scale),
            arena_printf(arena, "%.0f", (figures[1] + figures[3] * down) * player->scale));
}

void point_at(Player *player, const char *widget, float down)
{
    const char *found = await(player, arena_printf(&player->scratch->arena, "%s ", widget));
    point_at_place(player, (char *)found + strlen(widget), down);
}

void point_at_words(Player *player, const char *words, float down)
{
    char *at = (char *)await(player, arena_printf(&player->scratch->arena, " \"%s\"", words));
    for (int spaces = 0; spaces < 2;)
        spaces += *--at == ' ';
    point_at_place(player, at, down);
}

void click(Player *player, const char *widget)
{
    point_at(player, widget, 0.5F);
    XDOTOOL("click", "1");
}

void click_under(Player *player, const char *words, const char *widget)
{
    const char *found =
        strstr(await(player, arena_printf(&player->scratch->arena, " \"%s\"", words)), widget);
    assert_non_null(found);
    point_at_place(player, (char *)found + strlen(widget), 0.5F);
    XDOTOOL("click", "1");
}

void await_exit(Player *player)
{
    assert_int_equal(finish(player->game), 0);
    player->game = 0;
}

void stop(Player *player)
{
    kill(player->game, SIGTERM);
    await_exit(player);
}
