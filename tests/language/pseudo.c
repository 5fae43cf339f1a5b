#include "language/pseudo.h"

#include "base/language/catalog.h"
#include "base/letters.h"
#include "base/spelling.h"
#include "prose/court/matter.h"
#include "rules/war/siege.h"

#include <ctype.h>

void pseudo_install(Scratch *scratch)
{
    Bytes catalog;
    Error error;
    assert_done(file_read(&scratch->arena, PSEUDO_CATALOG, CATALOG_FILE_LIMIT, &catalog, &error),
                error);
    scratch_write_bytes(scratch, "data/fealty/po/" PSEUDO_CODE ".po", catalog);
}

bool has_much_to_say(const Snapshot *snapshot)
{
    const State *state = &snapshot->state;
    Arena arena = {0};
    bool has_matter = matters_waiting((Teller){&arena, snapshot}).count;
    arena_free(&arena);
    return has_matter && house_siege(state, snapshot->viewer) && state_count(state, TABLE_BATTLE) &&
           state_count(state, TABLE_PROJECT) && house_vassals(state, snapshot->viewer).count;
}

/* With no accents, and no letter twice in a row. An o with a tail stands for q, so they are one. */
static const char *skeleton(Arena *arena, const char *text)
{
    char *bones = spelling_plain(arena, text), *end = bones;
    for (char *q = bones; (q = strchr(q, 'q'));)
        *q = 'o';
    for (const char *at = bones; *at; at++)
        if (end == bones || *at != end[-1] || !isalpha((unsigned char)*at))
            *end++ = *at;
    *end = '\0';
    return bones;
}

bool pseudo_means(const char *text, const char *english)
{
    Arena arena = {0};
    bool means = strcmp(skeleton(&arena, text), skeleton(&arena, english)) == 0;
    arena_free(&arena);
    return means;
}

/* The next run of plain letters, in capitals, or NULL. It moves `text` past that. */
static const char *take_word(Arena *arena, const char **text)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const char *start = *text + strcspn(*text, letters);
    size_t length = strspn(start, letters);
    *text = start + length;
    return length ? letters_capitals(arena, arena_substring(arena, start, length)) : NULL;
}

void allow_words(Allowed *allowed, const char *text)
{
    for (const char *word; (word = take_word(&allowed->arena, &text));)
        lookup_add(&allowed->words, word, true);
}

void allow_names(Allowed *allowed, const State *state)
{
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        const Schema *schema = table_schema(table);
        for (int position = 0; position < state_count(state, table); position++) {
            const void *row = table_row(&state->tables[table], schema->row_size, position);
            EACH(field, schema->fields)
                if (field->type->kind == FIELD_NAME)
                    allow_words(allowed, field_name(field, row)->text);
        }
    }
}

void allowed_free(Allowed *allowed)
{
    lookup_free(&allowed->words);
    arena_free(&allowed->arena);
}

const char *escaped_word(Allowed *allowed, const char *text)
{
    const char *word = take_word(&allowed->arena, &text);
    while (word && lookup_get(&allowed->words, word, false))
        word = take_word(&allowed->arena, &text);
    return word;
}
