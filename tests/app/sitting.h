/* The whole client under the script driver, with real fonts and a scratch folder for saves. */
#pragma once

#include "app/client.h"
#include "render/fonts.h"
#include "support/games.h"
#include "support/scratch.h"
#include "ui/script.h"

typedef struct Sitting {
    Scratch *scratch;
    Fonts *fonts;
    Client *client;
    Script *script;
} Sitting;

/* Declares a test whose fixture is a Sitting at the title screen. */
#define SITTING_TEST(test) cmocka_unit_test_setup_teardown(test, sitting_set_up, sitting_tear_down)
int sitting_set_up(void **fixture);
int sitting_tear_down(void **fixture);

/* Starts the client again, as a player who has quit would. */
void sitting_restart(Sitting *sitting);

void sitting_found(Sitting *sitting, Setup setup);

/* These load a game in which the AI has played every seat: for so many months, or as
 * campaign_played_until() does. */
void sitting_load_played(Sitting *sitting, Setup setup, int months);
void sitting_play_until(Sitting *sitting, Setup setup, bool (*will_do)(const Snapshot *snapshot));

void sitting_show(Sitting *sitting, const char *screen);

/* Passes the name of each screen in turn. The game must be one that those two loaded. */
void sitting_visit_screens(Sitting *sitting, void (*visit)(Sitting *sitting, const char *screen));

/* Clicks the button, and lets any matter lapse. */
void end_month(Script *script);

/* Passes the warning that a matter will lapse, if it has been given. */
void let_lapse(Script *script);

/* What the seat to move knows, and its House. They last until the next action. */
const Snapshot *sitting_snapshot(const Sitting *sitting);
const House *sitting_house(const Sitting *sitting);

/* A path with names put into it. It lasts as long as the sitting. */
__attribute__((format(printf, 2, 3))) const char *sitting_path(Sitting *sitting, const char *format,
                                                               ...);
