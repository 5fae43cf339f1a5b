/* Assertions that the toolkit's own tests share. */
#pragma once

#include "support/test.h"
#include "ui/rect.h"
#include "ui/script.h"

#define assert_near(value, expected) assert_float_equal(value, expected, 0.01)

#define assert_rect(script, path, left, top, across, down) \
    do {                                                   \
        Rect found = script_find(script, path)->rect;      \
        assert_near(found.x, left);                        \
        assert_near(found.y, top);                         \
        assert_near(found.width, across);                  \
        assert_near(found.height, down);                   \
    } while (0)

#define assert_focus(script, path) \
    assert_ptr_equal(ui_focused((script)->ui), script_find(script, path))

#define assert_words(script, path, words) assert_string_equal(script_words(script, path), words)

/* An invisible box of a fixed size. */
static inline void add_block(Ui *ui, const char *name, float width, float height)
{
    ui_row_begin(ui, (UiBox){.name = name, .width = UI_FIXED(width), .height = UI_FIXED(height)});
    ui_end(ui);
}

static inline void add_box(Ui *ui, UiBox box)
{
    ui_row_begin(ui, box);
    ui_end(ui);
}

/* The command that draws exactly this text, or NULL. */
static inline const DrawCommand *drawn_text(const Script *script, const char *string)
{
    EACH(command, script->drawn)
        if (command->kind == DRAW_TEXT && strcmp(command->text.string, string) == 0)
            return command;
    return NULL;
}

static inline int count_drawn(const Script *script, DrawKind kind)
{
    int count = 0;
    EACH(command, script->drawn)
        count += command->kind == kind;
    return count;
}
