/* Why bad input was refused, in words for the person who gave it. Our own bugs assert instead. */
#pragma once

#include <stdbool.h>

typedef struct Error {
    char message[2048]; /* names the cause and, where there is one, the remedy */
} Error;

/* Both return false, so that `return error_set(...)` ends a function that failed. */
__attribute__((format(printf, 2, 3))) bool error_set(Error *error, const char *format, ...);

/* Puts context in front of the message that is already there. */
__attribute__((format(printf, 2, 3))) bool error_prefix(Error *error, const char *format, ...);
