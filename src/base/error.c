#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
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

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool error_prefix(Error *error, const char *format, ...)
{
    Error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    size_t used = strlen(error->message), room = sizeof error->message - used;
    snprintf(error->message + used, room, "%.*s", (int)room - 1, cause.message);
    return false;
}
