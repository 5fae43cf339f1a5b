/* Why bad input was refused, in words for the person who gave it. Our own bugs assert instead. */
#pragma once

#include "base/language/message.h"

typedef struct Error {
    char message[2048]; /* names the cause and, where there is one, the remedy */
} Error;

/* Sets it to a message, in which its own earlier one may be a placeholder. It gives false, so that
 * `return FAIL(error, "there is no {name}", {"name", typed})` ends a function that failed. */
#define FAIL(error, ...) error_say((error), MESSAGE_OF(__VA_ARGS__))
bool error_say(Error *error, Message message);

/* Sets it to the system's words for `errno`, and gives false. */
bool error_from_errno(Error *error);
