#include "base/wrap.h"

#include "base/unicode.h"

#include <string.h>

void wrap_paragraph(Text *out, const char *lead, const char *words, int columns)
{
    Arena arena = {0};
    int indent = unicode_width(lead), column = indent;
    text_append(out, lead);
    while (*words) {
        const char *word = arena_substring(&arena, words, strcspn(words, " "));
        if (column > indent && column + 1 + unicode_width(word) > columns) {
            text_printf(out, "\n%*s", indent, "");
            column = indent;
        }
        text_printf(out, "%s%s", column > indent ? " " : "", word);
        column += (column > indent) + unicode_width(word);
        words += strlen(word);
        words += strspn(words, " ");
    }
    text_append(out, "\n");
    arena_free(&arena);
}
