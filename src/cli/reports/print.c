#include "cli/reports/print.h"

#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

enum { TERMINAL_WIDTH = 79 };

void print_wrapped(const char *lead, const char *text)
{
    Arena arena = {0};
    int indent = unicode_width(lead), column = indent;
    fputs(lead, stdout);
    while (*text) {
        const char *word = arena_substring(&arena, text, strcspn(text, " "));
        if (column > indent && column + 1 + unicode_width(word) > TERMINAL_WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        column += printf("%s", column > indent ? " " : "") + unicode_width(word);
        fputs(word, stdout);
        text += strlen(word);
        text += strspn(text, " ");
    }
    putchar('\n');
    arena_free(&arena);
}

void print_phrase(Teller teller, const char *lead, Phrase phrase)
{
    print_wrapped(lead, phrase_plain(teller.arena, phrase));
}

void sheet_percent(Sheet *sheet, Fixed share)
{
    sheet_number(sheet, "%.0f%%", fixed_to_double(share) * 100);
}
