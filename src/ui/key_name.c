#include "ui/key_name.h"

#include "base/text.h"
#include "ui/input.h"

#include <ctype.h>
#include <string.h>

typedef struct NamedKey {
    int key;
    const char *name;
} NamedKey;

static const NamedKey MODIFIERS[] = {{UI_CTRL, "Ctrl"}, {UI_ALT, "Alt"}, {UI_SHIFT, "Shift"}};

/* A key is shown by the first of its names. Marks that are easily overlooked are spelt out. */
static const NamedKey NAMES[] = {
    {UI_KEY_TAB, "Tab"},
    {UI_KEY_ENTER, "Enter"},
    {UI_KEY_ENTER, "Return"},
    {UI_KEY_ESCAPE, "Escape"},
    {UI_KEY_ESCAPE, "Esc"},
    {UI_KEY_BACKSPACE, "Backspace"},
    {UI_KEY_DELETE, "Delete"},
    {UI_KEY_DELETE, "Del"},
    {UI_KEY_LEFT, "Left"},
    {UI_KEY_RIGHT, "Right"},
    {UI_KEY_UP, "Up"},
    {UI_KEY_DOWN, "Down"},
    {UI_KEY_HOME, "Home"},
    {UI_KEY_END, "End"},
    {UI_KEY_PAGE_UP, "Page Up"},
    {UI_KEY_PAGE_DOWN, "Page Down"},
    {' ', "Space"},
    {'+', "Plus"},
    {'+', "="},
    {'-', "Minus"},
    {',', "Comma"},
    {'.', "Period"},
    {'#', "Hash"},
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

const char *ui_key_name(Arena *arena, int key)
{
    Text name = {0};
    int bare = key & ~UI_MODIFIERS, known = 0;
    for (int i = 0; i < COUNT_OF(MODIFIERS); i++)
        if (key & MODIFIERS[i].key)
            text_printf(&name, "%s+", MODIFIERS[i].name);
    while (known < COUNT_OF(NAMES) && NAMES[known].key != bare)
        known++;
    if (known < COUNT_OF(NAMES))
        text_append(&name, NAMES[known].name);
    else
        text_printf(&name, "%c", toupper(bare));
    return text_finish(&name, arena);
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
        const char *rest = past_word(name, NAMES[i].name);
        if (rest && !*rest)
            return NAMES[i].key;
    }
    return name[0] > ' ' && name[0] <= '~' && !*past_spaces(name + 1) ? tolower(name[0]) : 0;
}

/* Moves the name past a modifier and the sign that joins it on. 0 if it begins with none. */
static int take_modifier(const char **name)
{
    for (int i = 0; i < COUNT_OF(MODIFIERS); i++) {
        const char *rest = past_word(*name, MODIFIERS[i].name);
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
