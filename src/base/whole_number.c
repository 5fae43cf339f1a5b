#include "base/whole_number.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

bool whole_number_parse(const char *what, const char *text, int64_t least, int64_t most,
                        int64_t *number, Error *error)
{
    char *end;
    errno = 0;
    intmax_t value = strtoimax(text, &end, 10);
    if (end == text || end[strspn(end, " \t\r")] || errno || value < least || value > most)
        return error_set(error,
                         "%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%.60s\"",
                         what, least, most, text);
    *number = value;
    return true;
}
