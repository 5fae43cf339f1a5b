#include "base/language/po.h"

#include "base/text.h"
#include "base/unicode.h"

#include <string.h>

typedef struct PoReader {
    Arena *arena;
    const char *at;
    int line;
    bool fuzzy;        /* a comment has said so of the entry that comes next */
    const char *fault; /* a message */
    int fault_line;
} PoReader;

static bool refuse(PoReader *reader, const char *fault)
{
    if (!reader->fault) {
        reader->fault = fault;
        reader->fault_line = reader->line;
    }
    return false;
}

static void skip_space(PoReader *reader)
{
    for (; *reader->at && strchr(" \t\r\n", *reader->at); reader->at++)
        reader->line += *reader->at == '\n';
}

static void skip_comments(PoReader *reader)
{
    for (skip_space(reader); *reader->at == '#'; skip_space(reader)) {
        const char *comment = arena_substring(reader->arena, reader->at, strcspn(reader->at, "\n"));
        if (comment[1] == ',' || comment[1] == '~')
            reader->fuzzy = comment[1] == ',' && (reader->fuzzy || strstr(comment, "fuzzy"));
        reader->at += strlen(comment);
    }
}

static bool read_quoted(PoReader *reader, Text *text)
{
    static const char escapes[] = "nt\"\\", meanings[] = "\n\t\"\\";
    for (reader->at++; *reader->at != '"'; reader->at += 2) {
        const char *plain =
            arena_substring(reader->arena, reader->at, strcspn(reader->at, "\"\\\r\n"));
        if (!unicode_is_printable(plain))
            return refuse(reader, N_("this is not printable text; save the file as UTF-8"));
        text_append(text, plain);
        reader->at += strlen(plain);
        if (*reader->at == '"')
            break;
        if (*reader->at != '\\')
            return refuse(reader, N_("a text lacks its closing quote"));
        const char *escape = reader->at[1] ? strchr(escapes, reader->at[1]) : NULL;
        if (!escape)
            return refuse(reader, N_("a backslash may stand only before n, t, \" or another"));
        text_append_bytes(text, &meanings[escape - escapes], 1);
    }
    reader->at++;
    return true;
}

/* The text after a keyword, which may go on over several lines; NULL if that is not what comes. */
static const char *read_text(PoReader *reader, const char *keyword)
{
    skip_comments(reader);
    size_t length = strlen(keyword);
    if (reader->fault || strncmp(reader->at, keyword, length) != 0 ||
        reader->at[length + strspn(reader->at + length, " \t")] != '"')
        return NULL;
    reader->at += length;
    Text text = {0};
    for (skip_space(reader); *reader->at == '"' && read_quoted(reader, &text);)
        skip_space(reader);
    return text_finish(&text, reader->arena);
}

static bool read_entry(PoReader *reader, PoEntry *entry)
{
    *entry = (PoEntry){.fuzzy = reader->fuzzy, .line = reader->line};
    reader->fuzzy = false;
    entry->context = read_text(reader, "msgctxt");
    entry->id = read_text(reader, "msgid");
    if (!entry->id)
        return refuse(reader, N_("msgid and a quoted text belong here"));
    entry->plural_id = read_text(reader, "msgid_plural");
    for (int form = 0; form < (entry->plural_id ? PLURAL_FORM_LIMIT : 1); form++) {
        entry->forms[form] = read_text(
            reader, entry->plural_id ? arena_printf(reader->arena, "msgstr[%d]", form) : "msgstr");
        if (!entry->forms[form])
            break;
        entry->form_count++;
    }
    if (!entry->form_count)
        return refuse(reader, entry->plural_id ? N_("msgstr[0] and a quoted text belong here")
                                               : N_("msgstr and a quoted text belong here"));
    return !reader->fault;
}

bool po_read(Arena *arena, Bytes bytes, PoEntries *entries, int *line, Error *error)
{
    static const char byte_order_mark[] = "\uFEFF";
    const char *text = arena_substring(arena, bytes.data, bytes.size);
    PoReader reader = {arena, text, .line = 1};
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0)
        reader.at += strlen(byte_order_mark);
    if (strlen(text) != bytes.size)
        refuse(&reader, N_("this is not printable text; save the file as UTF-8"));

    ARRAY(PoEntry) found = {0};
    PoEntry entry;
    for (skip_comments(&reader); *reader.at && read_entry(&reader, &entry); skip_comments(&reader))
        ARRAY_PUSH(&found, entry);
    *entries = ARRAY_KEEP(PoEntries, arena, &found);
    ARRAY_FREE(&found);
    *line = reader.fault_line;
    return !reader.fault || FAIL(error, reader.fault);
}
