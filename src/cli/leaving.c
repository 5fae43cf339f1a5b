#include "cli/leaving.h"

#include "base/array.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

static const int signals[] = {SIGINT, SIGHUP, SIGTERM};

/* Having a handler is what makes a signal interrupt the wait. */
static void interrupt(int number)
{
    (void)number;
}

void leaving_defer(void)
{
    sigset_t deferred;
    sigemptyset(&deferred);
    for (int i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction inherited;
        sigaction(signals[i], NULL, &inherited);
        if (inherited.sa_handler == SIG_IGN) /* as under nohup */
            continue;
        sigaddset(&deferred, signals[i]);
        sigprocmask(SIG_BLOCK, &deferred, NULL);
        sigaction(signals[i], &(struct sigaction){.sa_handler = interrupt}, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
}

bool leaving_is_asked(void)
{
    sigset_t pending;
    sigpending(&pending);
    for (int i = 0; i < COUNT_OF(signals); i++)
        if (sigismember(&pending, signals[i]))
            return true;
    return false;
}

bool leaving_await_input(void)
{
    sigset_t none;
    sigemptyset(&none);
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    return pselect(STDIN_FILENO + 1, &input, NULL, NULL, NULL, &none) >= 0 || errno != EINTR;
}
