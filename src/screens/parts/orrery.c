#include "screens/parts/orrery.h"

#include "scene/labels.h"
#include "screens/shortcuts.h"

enum { KEY_TURN = 40 };

static void steer_by_keys(Ui *ui, OrreryCamera *camera, const Orrery *orrery)
{
    static const struct {
        Shortcut shortcut;
        Point way;
    } turns[] = {{SHORTCUT_LEFT, {KEY_TURN, 0}},
                 {SHORTCUT_RIGHT, {-KEY_TURN, 0}},
                 {SHORTCUT_UP, {0, KEY_TURN}},
                 {SHORTCUT_DOWN, {0, -KEY_TURN}}};
    for (int i = 0; i < COUNT_OF(turns); i++)
        if (shortcut_pressed(ui, turns[i].shortcut))
            orrery_camera_turn(camera, turns[i].way);
    if (shortcut_pressed(ui, SHORTCUT_ZOOM_IN))
        orrery_camera_zoom(camera, orrery, 1);
    if (shortcut_pressed(ui, SHORTCUT_ZOOM_OUT))
        orrery_camera_zoom(camera, orrery, -1);
    int step =
        shortcut_pressed(ui, SHORTCUT_NEXT_BODY) - shortcut_pressed(ui, SHORTCUT_PREVIOUS_BODY);
    if (step && orrery->count)
        orrery_camera_approach(camera, orrery,
                               (camera->focus + step + orrery->count) % orrery->count);
}

int orrery_steer(Ui *ui, UiCanvas canvas, OrreryCamera *camera, const Orrery *orrery)
{
    steer_by_keys(ui, camera, orrery);
    if (canvas.dragging)
        orrery_camera_turn(camera, canvas.drag);
    if (canvas.wheel)
        orrery_camera_zoom(camera, orrery, canvas.wheel);
    if (!canvas.hovered || canvas.dragging)
        return -1;
    OrreryMoment moment = orrery_camera_moment(camera, orrery, canvas.rect);
    int body = orrery_pick(orrery, &moment, canvas.pointer);
    if (body >= 0 && canvas.clicked)
        orrery_camera_approach(camera, orrery, body);
    return body;
}

void orrery_labels(Ui *ui, const Orrery *orrery, const OrreryMoment *moment,
                   const char *const *names, Rect bounds)
{
    Label labels[ORRERY_BODIES];
    int bodies[ORRERY_BODIES], count = 0;
    for (int body = 0; body < orrery->count; body++) {
        Disc disc = orrery_disc(orrery, moment, body);
        if (!names[body] || disc.radius <= 0)
            continue;
        Point size = ui_text_size(ui, UI_CAPTION, names[body]);
        float radius = orrery_is_belt(&orrery->bodies[body]) ? 0 : disc.radius;
        labels[count] = (Label){disc.centre, radius + UI_SPACE_XS, size.x, size.y};
        bodies[count++] = body;
    }
    labels_place(labels, count, bounds, (RectSpan){0});
    for (int i = 0; i < count; i++) {
        if (!labels[i].placed)
            continue;
        ui_row_begin(ui, (UiBox){.anchor = UI_TOP_LEFT,
                                 .floating = true,
                                 .at = {labels[i].rect.x, labels[i].rect.y}});
        ui_label(ui, UI_CAPTION, bodies[i] == moment->hovered ? UI_GOLD : UI_PLAIN, "%s",
                 names[bodies[i]]);
        ui_end(ui);
    }
}

void orrery_footer(Ui *ui, OrreryCamera *camera, const Orrery *orrery, const char *hint)
{
    ui_spacer(ui);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M, .justify = UI_ALIGN_CENTER});
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s", hint);
    if (orrery_camera_has_moved_in(camera, orrery) &&
        shortcut_button(
            ui, SHORTCUT_SHOW_ALL,
            (UiButton){_("Whole system"), .name = "withdraw", .tooltip = _("Draws back")}))
        orrery_camera_withdraw(camera, orrery);
    ui_end(ui);
}
