#include "ui/script.h"

#include "base/letters.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "support/test.h"
#include "ui/audit.h"
#include "ui/rect.h"

#include <ctype.h>
#include <stdio.h>

enum { SAMPLES_ACROSS = 9, DRAG_STEPS = 4, MOST_TABS = 1000, MOST_PAGES = 500 };

/* Seconds: longer than any tooltip takes to open or close. */
static const double REST = 1;

static float even_width(void *context, Font font, const char *text, int length)
{
    (void)context;
    int characters = 0;
    for (int i = 0; i < length; i++)
        characters += (text[i] & 0xC0) != 0x80;
    return characters * (font.size / 2 + font.tracking);
}

TextMeasure script_even_measure(void)
{
    return (TextMeasure){even_width};
}

Script *script_new(ScriptSetup setup)
{
    if (!setup.measure.width)
        setup.measure = script_even_measure();
    if (setup.frame.width == 0) {
        setup.frame.width = 1280;
        setup.frame.height = 720;
    }
    Script *script = NEW(Script, 1);
    script->setup = setup;
    script->ui = ui_new(setup.measure);
    script_settle(script);
    return script;
}

void script_free(Script *script)
{
    ui_free(script->ui);
    arena_free(&script->strings);
    free(script);
}

void script_settle(Script *script)
{
    do {
        ui_frame_begin(script->ui, script->setup.frame);
        script->setup.build(script->ui, script->setup.context);
        script->drawn = ui_frame_end(script->ui);
        if (ui_copied_text(script->ui))
            script->copied = arena_string(&script->strings, ui_copied_text(script->ui));
    } while (ui_is_stale(script->ui));
}

void script_wait(Script *script, double seconds)
{
    script->setup.frame.time += seconds;
    script_settle(script);
}

void script_resize(Script *script, float width, float height, float scale)
{
    script->setup.frame.width = width;
    script->setup.frame.height = height;
    script->setup.frame.scale = scale;
    script_settle(script);
}

static void deliver(Script *script, UiEvent event)
{
    ui_send(script->ui, event);
    script_settle(script);
}

bool script_draws(const Script *script, const char *svg)
{
    EACH(command, script->drawn)
        if (command->kind == DRAW_PICTURE && strcmp(command->svg, svg) == 0)
            return true;
    return false;
}

const char *script_dump(Script *script)
{
    Text dump = {0};
    ui_dump(script->ui, &dump);
    return text_finish(&dump, &script->strings);
}

/* cmocka cuts long messages short, so the tree is printed apart. */
__attribute__((noreturn)) static void give_up(Script *script, const char *message)
{
    fprintf(stderr, "The screen:\n%s\n%s\n", script_dump(script), message);
    fail();
    abort();
}

static const char *path_of(Script *script, const UiNode *node)
{
    Text path = {0};
    ui_node_path(node, &path);
    return text_finish(&path, &script->strings);
}

bool script_has(Script *script, const char *path)
{
    return ui_find(script->ui, path) != NULL;
}

const UiNode *script_node(const Script *script, UiId id)
{
    EACH(node, ui_nodes(script->ui))
        if ((*node)->id == id)
            return *node;
    return NULL;
}

/* Leaves the table where it was if the path is not in it. */
static void page_through(Script *script, const UiNode *body, const char *path)
{
    UiId id = body->id;
    float start = body->scroll;
    for (int page = 0; body && page < MOST_PAGES; page++) {
        ui_scroll_to(script->ui, body, page * body->rect.height);
        script_settle(script);
        if (script_has(script, path))
            return;
        body = script_node(script, id);
        if (body && body->scroll >= body->scroll_limit)
            break;
    }
    if (body)
        ui_scroll_to(script->ui, body, start);
    script_settle(script);
}

static const UiNode *seek(Script *script, const char *path)
{
    ARRAY(UiId) tables = {0};
    EACH(node, ui_nodes(script->ui))
        if ((*node)->unbuilt_above + (*node)->unbuilt_below > 0)
            ARRAY_PUSH(&tables, (*node)->id);
    for (int i = 0; i < tables.count && !script_has(script, path); i++) {
        const UiNode *body = script_node(script, tables.items[i]);
        if (body)
            page_through(script, body, path);
    }
    ARRAY_FREE(&tables);
    return ui_find(script->ui, path);
}

static const char *say_missing(Script *script, const char *path)
{
    const char *slash = strrchr(path, '/');
    Suggestion suggestion = {.typed = slash ? slash + 1 : path};
    EACH(node, ui_nodes(script->ui))
        if (ui_node_step(*node))
            suggestion_consider(&suggestion, ui_node_step(*node));
    if (!suggestion.best)
        return arena_printf(&script->strings, "There is no \"%s\".", path);
    return arena_printf(&script->strings, "There is no \"%s\". Did you mean \"%s\"?", path,
                        path_of(script, ui_find(script->ui, suggestion.best)));
}

const UiNode *script_find(Script *script, const char *path)
{
    const UiNode *node = seek(script, path);
    if (!node)
        give_up(script, say_missing(script, path));
    return node;
}

const char *script_words(Script *script, const char *path)
{
    Text words = {0};
    ui_node_words(script_find(script, path), &words);
    return text_finish(&words, &script->strings);
}

bool script_shows(Script *script, const char *words)
{
    EACH(node, ui_nodes(script->ui))
        if ((*node)->label && strstr((*node)->label, words))
            return true;
    return false;
}

static bool meets(const Script *script, const UiNode *node, Point point)
{
    if (node->interactive)
        return ui_target_at(script->ui, point) == node;
    const UiNode *met = ui_node_at(script->ui, point);
    if (node->has_tooltip && met == node)
        return true;
    if (!met)
        return !ui_top_modal(script->ui);
    return ui_node_is_within(node, met) || ui_node_is_within(met, node);
}

/* Tries the centre, then a grid, for a child may have the centre to itself. */
static bool find_point(const Script *script, const UiNode *node, Point *point)
{
    Rect rect = ui_node_visible(node);
    *point = rect_center(rect);
    for (int i = 0; !rect_is_empty(rect) && i < SAMPLES_ACROSS * SAMPLES_ACROSS; i++) {
        if (meets(script, node, *point))
            return true;
        int column = i % SAMPLES_ACROSS, row = i / SAMPLES_ACROSS;
        *point = (Point){rect.x + rect.width * (column + 0.5F) / SAMPLES_ACROSS,
                         rect.y + rect.height * (row + 0.5F) / SAMPLES_ACROSS};
    }
    return false;
}

static const char *say_hidden(Script *script, const UiNode *node)
{
    Rect visible = ui_node_visible(node);
    const UiNode *cover = ui_node_at(script->ui, rect_center(visible));
    cover = cover ? cover : ui_top_modal(script->ui);
    if (rect_is_empty(visible) || !cover)
        return arena_printf(&script->strings, "\"%s\" is out of sight.", path_of(script, node));
    return arena_printf(&script->strings, "\"%s\" is covered by \"%s\".", path_of(script, node),
                        path_of(script, cover));
}

const char *script_try_reach(Script *script, const char *path, Point *point)
{
    const UiNode *node = seek(script, path);
    if (!node)
        return say_missing(script, path);
    ui_scroll_into_view(script->ui, node);
    script_settle(script);
    node = ui_find(script->ui, path);
    if (node && !find_point(script, node, point)) {
        /* Perhaps only a tooltip is in the way. */
        script_rest_at(script, (Point){-1, -1});
        node = ui_find(script->ui, path);
    }
    if (!node)
        return say_missing(script, path);
    return find_point(script, node, point) ? NULL : say_hidden(script, node);
}

Point script_reach(Script *script, const char *path)
{
    Point point = {0};
    const char *trouble = script_try_reach(script, path, &point);
    if (trouble)
        give_up(script, trouble);
    return point;
}

static Point reach_clickable(Script *script, const char *path)
{
    Point point = script_reach(script, path);
    const UiNode *target = ui_target_at(script->ui, point);
    if (!target)
        give_up(script, arena_printf(&script->strings, "\"%s\" takes no clicks.", path));
    if (target->box.disabled)
        give_up(script, arena_printf(&script->strings, "\"%s\" is disabled: %s", path,
                                     target->box.disabled));
    return point;
}

static void click(Script *script, Point point, UiMouseButton button, int clicks)
{
    ui_send(script->ui, (UiEvent){UI_EVENT_PRESS, point, button, clicks});
    deliver(script, (UiEvent){UI_EVENT_RELEASE, point, button});
}

void script_click(Script *script, const char *path)
{
    click(script, reach_clickable(script, path), UI_MOUSE_LEFT, 1);
}

void script_double_click(Script *script, const char *path)
{
    Point point = reach_clickable(script, path);
    click(script, point, UI_MOUSE_LEFT, 1);
    click(script, point, UI_MOUSE_LEFT, 2);
}

void script_right_click(Script *script, const char *path)
{
    click(script, reach_clickable(script, path), UI_MOUSE_RIGHT, 1);
}

void script_click_at(Script *script, Point point)
{
    click(script, point, UI_MOUSE_LEFT, 1);
}

void script_move_to(Script *script, Point point)
{
    deliver(script, (UiEvent){UI_EVENT_MOVE, point});
}

void script_rest_at(Script *script, Point point)
{
    script_move_to(script, point);
    script_wait(script, REST);
}

void script_hover(Script *script, const char *path)
{
    script_rest_at(script, script_reach(script, path));
}

static void glide(Script *script, Point from, Point to)
{
    for (int step = 1; step <= DRAG_STEPS; step++)
        script_move_to(script, (Point){from.x + (to.x - from.x) * step / DRAG_STEPS,
                                       from.y + (to.y - from.y) * step / DRAG_STEPS});
}

void script_drag(Script *script, const char *from, const char *to)
{
    /* The target is sought only once the drag is under way, as it may not exist before. */
    Point start = reach_clickable(script, from), lifted = {start.x + UI_SPACE_S, start.y};
    deliver(script, (UiEvent){UI_EVENT_PRESS, start, .clicks = 1});
    script_move_to(script, lifted);
    Point end = script_reach(script, to);
    glide(script, lifted, end);
    deliver(script, (UiEvent){UI_EVENT_RELEASE, end});
}

void script_drag_between(Script *script, Point from, Point to)
{
    deliver(script, (UiEvent){UI_EVENT_PRESS, from, .clicks = 1});
    glide(script, from, to);
    deliver(script, (UiEvent){UI_EVENT_RELEASE, to});
}

void script_wheel(Script *script, const char *path, float notches)
{
    deliver(script, (UiEvent){UI_EVENT_WHEEL, script_reach(script, path), .wheel = notches});
}

void script_key(Script *script, int key)
{
    deliver(script, (UiEvent){UI_EVENT_KEY, .key = key});
}

void script_type(Script *script, const char *text)
{
    for (int at = 0, next; text[at]; at = next) {
        next = letters_next(text, at);
        unsigned char first = (unsigned char)text[at];
        if (first < 0x80)
            script_key(script, tolower(first) | (isupper(first) ? UI_SHIFT : 0));
        script_paste(script, arena_substring(&script->strings, text + at, (size_t)(next - at)));
    }
}

void script_paste(Script *script, const char *text)
{
    deliver(script, (UiEvent){UI_EVENT_TEXT, .text = text});
}

void script_tab_to(Script *script, const char *path)
{
    for (int i = 0; i < MOST_TABS; i++) {
        script_key(script, UI_KEY_TAB);
        const UiNode *focused = ui_focused(script->ui);
        if (focused && focused == ui_find(script->ui, path))
            return;
    }
    give_up(script, script_has(script, path)
                        ? arena_printf(&script->strings, "Tab never reaches \"%s\".", path)
                        : say_missing(script, path));
}

void script_audit(Script *script)
{
    Text report = {0};
    UiFrame frame = script->setup.frame;
    text_printf(&report, "Faults in the layout at %gx%g:\n", frame.width, frame.height);
    if (audit_layout(script->ui, &report))
        give_up(script, text_finish(&report, &script->strings));
    text_free(&report);
}
