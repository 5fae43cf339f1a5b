/* The real program in a real window, driven by xdotool. Its tests run under an X server. */
#pragma once

#include "support/scratch.h"

#include <sys/types.h>

/* Only a failure waits this long. */
enum { POLL_MILLISECONDS = 50, POLLS = 1200 };

typedef struct Player {
    Scratch *scratch;
    pid_t game, compositor; /* zero unless running */
    float scale;
    const char *widgets; /* as the game last listed them */
} Player;

/* Declares a test whose fixture is a Player with folders of its own. */
#define PLAYER_TEST(test) cmocka_unit_test_setup_teardown(test, player_set_up, player_tear_down)
int player_set_up(void **fixture);
int player_tear_down(void **fixture);

void pause_briefly(void);
pid_t spawn(const char *const words[]);

/* The exit status, or -1 if it was killed or does not end. */
int finish(pid_t child);

#define SPAWN(...) spawn((const char *const[]){__VA_ARGS__, NULL})
#define RUN(...) finish(SPAWN(__VA_ARGS__))
#define XDOTOOL(...) assert_int_equal(RUN("xdotool", __VA_ARGS__), 0)

/* The window is as large as the display, so their coordinates agree. */
void launch(Player *player, const char *scale);

/* Waits until the list of widgets holds these words, and returns where. */
const char *await(Player *player, const char *words);

/* `widget` is the end of a path, and a role. The point is so far down it, as a share. */
void point_at(Player *player, const char *widget, float down);
void click(Player *player, const char *widget);

/* At the first widget that has just these words. */
void point_at_words(Player *player, const char *words, float down);

/* The first such widget that is listed after that one, for where a path repeats. */
void click_under(Player *player, const char *words, const char *widget);

/* Both expect the game to end well. */
void await_exit(Player *player);
void stop(Player *player);
