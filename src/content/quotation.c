#include "content/quotation.h"

#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { PATH_LENGTH = 96 };

/* Both pointers are NULL for a member that is no number. */
typedef struct Member {
    const char *name;
    const Fixed *fixed;
    const int32_t *whole;
    const Choices *keys; /* of a dict */
} Member;

#define IF_TYPE(Type, pointer) _Generic((pointer), const Type * : (pointer), default : NULL)
#define NUMBER_AT(pointer) IF_TYPE(Fixed, pointer), IF_TYPE(int32_t, pointer)
#define MEMBER_ROW(Type, name, ...) {#name, NUMBER_AT(&set->name)},
#define MEMBERS_ROW(Type, name, Choice, ...) {#name, NUMBER_AT(&set->name[0]), &choices_##Choice},

/* What follows `part` and a full stop, or the empty end of the path; NULL if it starts otherwise.
 */
static const char *path_after(const char *path, const char *part)
{
    size_t length = strlen(part);
    if (strncmp(path, part, length) != 0)
        return NULL;
    return path[length] == '.' ? path + length + 1 : path[length] ? NULL : path + length;
}

static bool members_find(const Member *members, int count, const char *path, Fixed *value)
{
    for (const Member *member = members; member < members + count; member++) {
        const char *key = path_after(path, member->name);
        if (!key || (!member->fixed && !member->whole))
            continue;
        int index = member->keys ? choices_find(member->keys, key) : key[0] ? -1 : 0;
        if (index >= 0)
            *value = member->fixed ? member->fixed[index] : FIXED(member->whole[index]);
        return index >= 0;
    }
    return false;
}

static bool figure_find(const Content *content, const char *path, Fixed *value)
{
#define FIND_IN_SET(Type, name, LIST)                                                    \
    if (path_after(path, #name)) {                                                       \
        const Type *set = &content->name;                                                \
        const Member members[] = {LIST(MEMBER_ROW, MEMBERS_ROW)};                        \
        return members_find(members, COUNT_OF(members), path_after(path, #name), value); \
    }
    FIGURE_SETS(FIND_IN_SET)
    return false;
}

/* The renames know "ai_war.margin" as "base.figures.ai_war.AiWar.margin". */
static const char *full_name(Arena *arena, const char *path)
{
    int length = (int)strcspn(path, ".");
    Text name = {0};
    text_printf(&name, "base.figures.%.*s.", length, path);
    for (int i = 0; i < length; i++)
        if (path[i] != '_')
            text_printf(&name, "%c",
                        !i || path[i - 1] == '_' ? toupper((unsigned char)path[i]) : path[i]);
    text_append(&name, path + length);
    return text_finish(&name, arena);
}

static bool figure_find_renamed(const Content *content, const char *path, Fixed *value)
{
    Arena scratch = {0};
    const char *present = nyan_renamed(content->renames, full_name(&scratch, path), &scratch);
    char set[PATH_LENGTH], member[PATH_LENGTH];
    bool found = sscanf(present, "base.figures.%95[^.].%*[^.].%95s", set, member) == 2 &&
                 figure_find(content, arena_printf(&scratch, "%s.%s", set, member), value);
    arena_free(&scratch);
    return found;
}

Quotation quotation_read(const Content *content, const char *text)
{
    assert(text[0] == '{');
    int length = (int)strcspn(text + 1, "%}");
    Quotation quotation = {.is_share = text[1 + length] == '%'};
    int close = 1 + length + quotation.is_share;
    char path[PATH_LENGTH];
    if (text[close] == '}' && snprintf(path, sizeof path, "%.*s", length, text + 1) == length &&
        (figure_find(content, path, &quotation.value) ||
         figure_find_renamed(content, path, &quotation.value)))
        quotation.length = close + 1;
    return quotation;
}
