#include "base/error.h"

#include <errno.h>

#include <stdio.h>
#include <string.h>

bool error_say(Error *error, Message message)
{
    Arena arena = {0};
    snprintf(error->message, sizeof error->message, "%s", message_format(&arena, message));
    arena_free(&arena);
    return false;
}

bool error_from_errno(Error *error)
{
    snprintf(error->message, sizeof error->message, "%s", strerror(errno));
    return false;
}
