#include "screens/parts/orrery.h"

#include "scene/labels.h"
#include "screens/shortcuts.h"

enum { KEY_TURN = 40 };

Steering steering_of(Ui *ui, UiCanvas canvas)
{
    int right = shortcut_pressed(ui, SHORTCUT_LEFT) - shortcut_pressed(ui, SHORTCUT_RIGHT);
    int down = shortcut_pressed(ui, SHORTCUT_UP) - shortcut_pressed(ui, SHORTCUT_DOWN);
    int nearer = shortcut_pressed(ui, SHORTCUT_ZOOM_IN) - shortcut_pressed(ui, SHORTCUT_ZOOM_OUT);
    Point drag = canvas.dragging ? canvas.drag : (Point){0};
    return (Steering){{drag.x + (float)(KEY_TURN * right), drag.y + (float)(KEY_TURN * down)},
                      canvas.wheel + (float)nearer};
}

void companion_row(Ui *ui, const Content *content, int number, StarClassId star_class,
                   const char *spectrum)
{
    const char *label = number ? _("Second companion") : _("Companion");
    if (star_class.n)
        ui_value_row(ui, label, UI_PLAIN, "%s \u00B7 %s", star_class_get(content, star_class)->name,
                     spectrum);
    else
        ui_value_row(ui, label, UI_QUIET, "%s", C_("star", "Unclassified"));
}

static void step_by_keys(Ui *ui, OrreryCamera *camera, const Orrery *orrery)
{
    int step =
        shortcut_pressed(ui, SHORTCUT_NEXT_BODY) - shortcut_pressed(ui, SHORTCUT_PREVIOUS_BODY);
    if (step && orrery->count)
        orrery_camera_approach(camera, orrery,
                               (camera->focus + step + orrery->count) % orrery->count);
}

int orrery_steer(Ui *ui, UiCanvas canvas, OrreryCamera *camera, const Orrery *orrery)
{
    Steering steering = steering_of(ui, canvas);
    if (steering.turn.x || steering.turn.y)
        orrery_camera_turn(camera, steering.turn);
    if (steering.notches)
        orrery_camera_zoom(camera, orrery, steering.notches);
    step_by_keys(ui, camera, orrery);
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
    const char *texts[ORRERY_BODIES];
    int bodies[ORRERY_BODIES], count = 0;
    for (int body = 0; body < orrery->count; body++) {
        Disc disc = orrery_disc(orrery, moment, body);
        texts[count] = names[body] ? names[body] : orrery->bodies[body].spectrum.text;
        if (!texts[count][0] || disc.radius <= 0)
            continue;
        Point size = ui_text_size(ui, UI_CAPTION, texts[count]);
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
        ui_label(ui, UI_CAPTION, bodies[i] == moment->hovered ? UI_GOLD : UI_PLAIN, "%s", texts[i]);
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
