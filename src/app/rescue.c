#include "app/rescue.h"

#include "app/internal.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static const char client_key[] = "client";

void rescue_game(Client *client, Error *error)
{
    client_set_patience(client, (int)ERRAND_FOR_EVER);
    client_quit(client);
    Error cause = *error;
    if (client_campaign(client) && client->session.unsaved)
        error_set(error, "%s\nThe game was not saved: %.*s", cause.message,
                  (int)strcspn(client->notice.message, "\n"), client->notice.message);
    else if (client_campaign(client))
        error_set(error, "%s\nThe game has been saved.", cause.message);
}

/* Xlib meets the loss of a window or a display by calling exit(), from within SDL or OpenGL. */
static void rescue_at_exit(void)
{
    SDL_Window *window = SDL_GL_GetCurrentWindow();
    if (!window)
        return;
    Error error = {"The window was lost."};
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
