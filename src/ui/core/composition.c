#include "ui/core/composition.h"

#include "base/unicode.h"
#include "ui/core/keyboard.h"

#include <string.h>

bool composition_is_open(const Ui *ui)
{
    return ui->composition.text.length > 0;
}

/* The offset that is so many characters on from another, or the end. */
static int skip_characters(const char *text, int offset, int characters)
{
    for (; characters > 0 && text[offset]; characters--)
        do
            offset++;
        while ((text[offset] & 0xC0) == 0x80);
    return offset;
}

void composition_follow(Ui *ui, UiEvent event)
{
    Composition *composition = &ui->composition;
    const char *text = ui_wants_text(ui) ? unicode_printable(ui_arena(ui), event.text) : "";
    text_clear(&composition->text);
    text_append(&composition->text, text);
    composition->field = ui->focus.id;
    composition->caret =
        event.caret < 0 ? composition->text.length : skip_characters(text, 0, event.caret);
    composition->clause_end = skip_characters(text, composition->caret, event.clause);
    if (*text)
        text_clear(&composition->kept);
}

static void break_off(Ui *ui)
{
    text_clear(&ui->composition.text);
    ui->now.broke_composition = true;
}

void composition_keep(Ui *ui)
{
    Composition *composition = &ui->composition;
    keyboard_type(ui, text_string(&composition->text));
    text_clear(&composition->kept);
    text_append(&composition->kept, text_string(&composition->text));
    break_off(ui);
}

bool composition_is_echo(Ui *ui, const char *typed)
{
    Text *kept = &ui->composition.kept;
    size_t length = strlen(typed);
    bool is_echo = kept->length && strncmp(typed, text_string(kept), length) == 0;
    /* A long one comes in pieces. */
    const char *rest = arena_string(ui_arena(ui), is_echo ? text_string(kept) + length : "");
    text_clear(kept);
    text_append(kept, rest);
    return is_echo;
}

bool composition_takes_key(Ui *ui)
{
    text_clear(&ui->composition.kept);
    return composition_is_open(ui);
}

void composition_settle(Ui *ui)
{
    if (composition_is_open(ui) && !(ui_wants_text(ui) && ui->focus.id == ui->composition.field))
        break_off(ui);
}

void composition_free(Ui *ui)
{
    text_free(&ui->composition.text);
    text_free(&ui->composition.kept);
}
