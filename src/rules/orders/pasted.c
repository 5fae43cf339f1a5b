#include "rules/orders/pasted.h"

#include "base/array.h"
#include "base/language/message.h"
#include "base/spelling.h"
#include "base/unicode.h"

#include <string.h>
#include <strings.h>

/* What follows the lead and any space, or NULL. */
static const char *after(const char *text, const char *lead)
{
    size_t length = strlen(lead);
    return strncasecmp(text, lead, length) == 0 ? text + length + (text[length] == ' ') : NULL;
}

static const char *after_any_lead(const char *text)
{
    static const char *const leads[] = {">", VERBATIM("Remedy:"), VERBATIM("Try:")};
    for (int i = 0; i < COUNT_OF(leads); i++)
        if (after(text, leads[i]))
            return after(text, leads[i]);
    return after(text + strspn(text, "0123456789 "), "AP>");
}

const char *pasted_line(Arena *arena, const char *line)
{
    line = spelling_unquoted(arena, unicode_tidy(arena, line));
    while (after_any_lead(line))
        line = after_any_lead(line);
    return spelling_unquoted(arena, line);
}
