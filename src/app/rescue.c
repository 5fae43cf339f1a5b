#include "app/rescue.h"

#include "app/internal.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static const char client_key[] = "client";

void rescue_game(Client *client, Error *error)
{
    client_set_patience(client, (int)WORKER_FOR_EVER);
    client_quit(client);
    Arena arena = {0};
    const char *notice = client->notice.message;
    if (client_campaign(client) && client->session.unsaved)
        FAIL(error, "{cause}\nThe game was not saved: {reason}", {"cause", error->message},
             {"reason", arena_substring(&arena, notice, strcspn(notice, "\n"))});
    else if (client_campaign(client))
        FAIL(error, "{cause}\nThe game has been saved.", {"cause", error->message});
    arena_free(&arena);
}

/* Xlib meets the loss of a window or a display by calling exit(), from within SDL or OpenGL. */
static void rescue_at_exit(void)
{
    SDL_Window *window = SDL_GL_GetCurrentWindow();
    if (!window)
        return;
    Error error;
    FAIL(&error, "The window was lost.");
    rescue_game(SDL_GetWindowData(window, client_key), &error);
    fprintf(stderr, "%s\n", error.message);
}

static void hang_up(int number)
{
    (void)number;
    raise(SIGTERM);
}

void rescue_arm(SDL_Window *window, Client *client)
{
    SDL_SetWindowData(window, client_key, client);
    atexit(rescue_at_exit);
    /* Whatever read the game's output may have gone first. */
    signal(SIGPIPE, SIG_IGN);
    /* Under nohup it is ignored, and stays so. */
    struct sigaction inherited;
    if (sigaction(SIGHUP, NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = hang_up, .sa_flags = SA_RESTART}, NULL);
}
