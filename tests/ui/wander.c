#include "ui/script.h"

#include "base/dice.h"
#include "ui/rect.h"

typedef enum Whim {
    WHIM_CLICK,
    WHIM_HOVER,
    WHIM_DRAG,
    WHIM_WHEEL,
    WHIM_KEY,
    WHIM_TEXT,
    WHIM_STRAY,
    WHIM_COUNT,
} Whim;

static const int64_t WHIM_WEIGHTS[WHIM_COUNT] = {
    [WHIM_CLICK] = 10, [WHIM_HOVER] = 3, [WHIM_DRAG] = 2,  [WHIM_WHEEL] = 2,
    [WHIM_KEY] = 8,    [WHIM_TEXT] = 2,  [WHIM_STRAY] = 1,
};

static Point point_in(Dice *dice, Rect rect)
{
    float x = (float)dice_unit(dice);
    float y = (float)dice_unit(dice);
    return (Point){rect.x + x * rect.width, rect.y + y * rect.height};
}

/* Mostly a point on some widget, and now and then any point in or near the window. */
static Point choose_point(const Script *script, Dice *dice)
{
    Rect chosen = rect_inflate(ui_window(script->ui), UI_SPACE_L);
    if (dice_index(dice, 8) == 0)
        return point_in(dice, chosen);
    const UiNode *modal = ui_top_modal(script->ui);
    int candidates = 0;
    EACH(each, ui_nodes(script->ui)) {
        const UiNode *node = *each;
        Rect visible = ui_node_visible(node);
        bool live = (node->interactive || node->focusable) && !rect_is_empty(visible) &&
                    (!modal || ui_node_is_within(node, modal));
        if (live && dice_index(dice, ++candidates) == 0)
            chosen = visible;
    }
    return point_in(dice, chosen);
}

static int choose_key(Dice *dice)
{
    static const int COMMON[] = {UI_KEY_TAB, UI_KEY_TAB, UI_KEY_ENTER, ' '};
    static const int MODIFIERS[] = {0, 0, 0, 0, UI_SHIFT, UI_CTRL};
    int modifier = MODIFIERS[dice_index(dice, COUNT_OF(MODIFIERS))];
    switch (dice_index(dice, 3)) {
    case 0:
        return modifier | COMMON[dice_index(dice, COUNT_OF(COMMON))];
    case 1:
        return modifier | (int)dice_between(dice, UI_KEY_TAB, UI_KEY_F1);
    default:
        return modifier | (int)dice_between(dice, 'a', 'z');
    }
}

static const char *choose_text(Dice *dice)
{
    static const char *const TEXTS[] = {
        "a",          "e",
        "7",          " ",
        "Éloïse",     "星",
        "%s %n ../",  "{link:1|x}\\",
        "one\r\ntwo", "Wolfeschlegelsteinhausen of the Outer Marches",
        "\xff\xc3",
    };
    return TEXTS[dice_index(dice, COUNT_OF(TEXTS))];
}

static void send_whim(Script *script, Dice *dice)
{
    Ui *ui = script->ui;
    UiEvent event = {UI_EVENT_MOVE, choose_point(script, dice)};
    Whim whim = dice_weighted(dice, WHIM_WEIGHTS, WHIM_COUNT);
    if (whim == WHIM_CLICK || whim == WHIM_DRAG) {
        event.kind = UI_EVENT_PRESS;
        event.button = dice_index(dice, 10) ? UI_MOUSE_LEFT : UI_MOUSE_RIGHT;
        event.clicks = dice_index(dice, 6) ? 1 : 2;
        ui_send(ui, event);
        event.kind = UI_EVENT_RELEASE;
        event.at = whim == WHIM_DRAG ? choose_point(script, dice) : event.at;
    } else if (whim == WHIM_WHEEL) {
        event.kind = UI_EVENT_WHEEL;
        event.wheel = (float)dice_between(dice, -5, 5);
    } else if (whim == WHIM_KEY) {
        event = (UiEvent){UI_EVENT_KEY, .key = choose_key(dice)};
    } else if (whim == WHIM_TEXT) {
        event = (UiEvent){UI_EVENT_TEXT, .text = choose_text(dice)};
    } else if (whim == WHIM_STRAY) {
        event.kind = (UiEventKind)dice_between(dice, UI_EVENT_LEAVE, UI_EVENT_RELEASE);
    }
    ui_send(ui, event);
}

void script_wander(Script *script, uint64_t seed, int steps)
{
    Dice dice = dice_begin(seed, "wandering user", 0, 0);
    for (int step = 0; step < steps; step++) {
        send_whim(script, &dice);
        /* Some events arrive in a rush, and some are followed by a pause. */
        int pace = dice_index(&dice, 4);
        if (pace > 0)
            script_settle(script);
        if (pace > 2)
            script_wait(script, dice_unit(&dice));
    }
    script_settle(script);
}
