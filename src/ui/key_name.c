#include "ui/key_name.h"

#include "base/language/message.h"
#include "base/text.h"
#include "ui/input.h"

#include <ctype.h>
#include <string.h>

typedef struct NamedKey {
    int key;
    const char *name;
} NamedKey;

static const NamedKey MODIFIERS[] = {
    {UI_CTRL, NC_("key", "Ctrl")}, {UI_ALT, NC_("key", "Alt")}, {UI_SHIFT, NC_("key", "Shift")}};

/* A key is shown by the first of its names. Marks that are easily overlooked are spelt out. */
static const NamedKey NAMES[] = {
    {UI_KEY_TAB, NC_("key", "Tab")},
    {UI_KEY_ENTER, NC_("key", "Enter")},
    {UI_KEY_ENTER, VERBATIM("Return")},
    {UI_KEY_ESCAPE, NC_("key", "Escape")},
    {UI_KEY_ESCAPE, VERBATIM("Esc")},
    {UI_KEY_BACKSPACE, NC_("key", "Backspace")},
    {UI_KEY_DELETE, NC_("key", "Delete")},
    {UI_KEY_DELETE, VERBATIM("Del")},
    {UI_KEY_LEFT, NC_("key", "Left")},
    {UI_KEY_RIGHT, NC_("key", "Right")},
    {UI_KEY_UP, NC_("key", "Up")},
    {UI_KEY_DOWN, NC_("key", "Down")},
    {UI_KEY_HOME, NC_("key", "Home")},
    {UI_KEY_END, NC_("key", "End")},
    {UI_KEY_PAGE_UP, NC_("key", "Page Up")},
    {UI_KEY_PAGE_DOWN, NC_("key", "Page Down")},
    {' ', NC_("key", "Space")},
    {'+', NC_("key", "Plus")},
    {'+', "="},
    {'-', NC_("key", "Minus")},
    {',', NC_("key", "Comma")},
    {'.', NC_("key", "Period")},
    {'#', NC_("key", "Hash")},
    {UI_KEY_F1, "F1"},
    {UI_KEY_F1 + 1, "F2"},
    {UI_KEY_F1 + 2, "F3"},
    {UI_KEY_F1 + 3, "F4"},
    {UI_KEY_F1 + 4, "F5"},
    {UI_KEY_F1 + 5, "F6"},
    {UI_KEY_F1 + 6, "F7"},
    {UI_KEY_F1 + 7, "F8"},
    {UI_KEY_F1 + 8, "F9"},
    {UI_KEY_F1 + 9, "F10"},
    {UI_KEY_F1 + 10, "F11"},
    {UI_KEY_F1 + 11, "F12"},
};

static const char *in_english(const char *name)
{
    const char *context_end = strstr(name, MESSAGE_CONTEXT_END);
    return context_end ? context_end + 1 : name;
}

static const char *name_key(Arena *arena, int key, const char *(*say)(const char *name))
{
    Text name = {0};
    int bare = key & ~UI_MODIFIERS, known = 0;
    for (int i = 0; i < COUNT_OF(MODIFIERS); i++)
        if (key & MODIFIERS[i].key)
            text_printf(&name, "%s+", say(MODIFIERS[i].name));
    while (known < COUNT_OF(NAMES) && NAMES[known].key != bare)
        known++;
    if (known < COUNT_OF(NAMES))
        text_append(&name, say(NAMES[known].name));
    else
        text_printf(&name, "%c", toupper(bare));
    return text_finish(&name, arena);
}

const char *ui_key_name(Arena *arena, int key)
{
    return name_key(arena, key, message_translate);
}

const char *ui_key_spelling(Arena *arena, int key)
{
    return name_key(arena, key, in_english);
}

static const char *past_spaces(const char *text)
{
    return text + strspn(text, " ");
}

/* What follows the word and any spaces, if the text begins with it; or NULL. */
static const char *past_word(const char *text, const char *word)
{
    for (; *word; word = past_spaces(word + 1), text = past_spaces(text + 1))
        if (tolower((unsigned char)*text) != tolower(*word))
            return NULL;
    return text;
}

static int bare_key_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const char *rest = past_word(name, in_english(NAMES[i].name));
        if (rest && !*rest)
            return NAMES[i].key;
    }
    return name[0] > ' ' && name[0] <= '~' && !*past_spaces(name + 1) ? tolower(name[0]) : 0;
}

/* Moves the name past a modifier and the sign that joins it on. 0 if it begins with none. */
static int take_modifier(const char **name)
{
    for (int i = 0; i < COUNT_OF(MODIFIERS); i++) {
        const char *rest = past_word(*name, in_english(MODIFIERS[i].name));
        if (rest && (*rest == '+' || *rest == '-')) {
            *name = past_spaces(rest + 1);
            return MODIFIERS[i].key;
        }
    }
    return 0;
}

int ui_key_named(const char *name)
{
    int modifiers = 0;
    name = past_spaces(name);
    for (int modifier; (modifier = take_modifier(&name));)
        modifiers |= modifier;
    int bare = bare_key_named(name);
    return bare ? bare | modifiers : 0;
}
