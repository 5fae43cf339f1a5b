/* The toolkit's life and its frames. A client sends events, then builds until nothing is stale:
 *
 *     do {
 *         ui_frame_begin(ui, (UiFrame){.width = 1600, .height = 900, .scale = 1, .time = now});
 *         build_screen(ui);
 *         list = ui_frame_end(ui);
 *     } while (ui_is_stale(ui));
 *
 * A frame takes at most one click or key, and only once the effect of the last has been laid out.
 */
#pragma once

#include "base/arena.h"
#include "ui/draw.h"

typedef struct Ui Ui;

typedef struct UiFrame {
    float width, height; /* of the window, in points */
    float scale;         /* device pixels to a point; zero means 1 */
    double time;         /* seconds since any fixed moment */

    /* Optional. Builds the contents of a link's tooltip; a link that gets none shows none. */
    void (*explain_link)(Ui *ui, uint64_t link, void *context);
    void *context;

    float density; /* the part of the scale that is the desktop's own; zero means 1 */
} UiFrame;

Ui *ui_new(TextMeasure measure);
void ui_free(Ui *ui);

/* Opens the root, a column that fills the window. */
void ui_frame_begin(Ui *ui, UiFrame frame);

/* Lays out and paints. The list is valid until the next frame begins. */
DrawList ui_frame_end(Ui *ui);

/* Whether to build again before drawing: events wait, or one has just changed something. It turns
 * false after a few frames for each event, whatever the screen does. */
bool ui_is_stale(const Ui *ui);

/* False when nothing will change until the next event, so that the client may sleep. */
bool ui_needs_frame(const Ui *ui);

/* Marks the frame being built as stale, for a change that no event caused. */
void ui_refresh(Ui *ui);

/* The window, as given to the latest frame. */
Rect ui_window(const Ui *ui);

/* The part of the scale that is not the desktop's. */
float ui_enlargement(const Ui *ui);

/* For this frame and those after it. */
void ui_set_palette(Ui *ui, Palette palette);

/* Memory that lasts for the frame being built. Widgets copy the strings that they are given. */
Arena *ui_arena(Ui *ui);
__attribute__((format(printf, 2, 3))) const char *ui_format(Ui *ui, const char *format, ...);
/* The same for one number, with the language's decimal point. */
__attribute__((format(printf, 2, 3))) const char *ui_decimal(Ui *ui, const char *format, ...);
