#include "app/failure.h"

#include "base/unicode.h"
#include "base/wrap.h"

#include <SDL.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { COLUMNS = 80 };

/* A desktop that was started from a console passes it on to its programs, but not as their own. */
static bool is_at_terminal(void)
{
    return tcgetpgrp(STDERR_FILENO) != -1 || tcgetpgrp(STDIN_FILENO) != -1;
}

/* A message box breaks no lines of its own accord. */
static const char *wrapped(Arena *arena, const char *message)
{
    Text text = {0};
    char *rest = unicode_printable(arena, message);
    for (const char *line; (line = strtok_r(rest, "\n", &rest));)
        wrap_paragraph(&text, "", line, COLUMNS);
    return text_finish(&text, arena);
}

/* Nothing tells a script from a desktop. So the box has a process of its own, which lets go of the
 * standard streams, and a script has its output and exit status without waiting for a click. */
void failure_show(const Error *error)
{
    if (is_at_terminal() || fork() != 0)
        return;
    int nowhere = open("/dev/null", O_RDWR);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(nowhere, stream);
    /* In the plain C locale, a box stops at the first letter that is not ASCII. */
    SDL_setenv("LC_ALL", "C.UTF-8", true);
    Arena arena = {0};
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, _("Fealty cannot go on"),
                             wrapped(&arena, error->message), NULL);
    _exit(EXIT_SUCCESS);
}
