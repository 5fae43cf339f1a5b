#include "screens/menus/cockpit.h"

#include "prose/figure.h"
#include "scene/coordinates.h"
#include "screens/parts/orrery.h"
#include "screens/shortcuts.h"

#include <math.h>

static const char *speed_text(Arena *arena, double speed)
{
    if (speed == 0)
        return _("At rest");
    bool is_slow = fabs(speed) < 0.1;
    const char *ahead = is_slow ? N_("{amount} AU a second") : N_("{amount} light years a second");
    const char *astern =
        is_slow ? N_("{amount} AU a second, astern") : N_("{amount} light years a second, astern");
    double amount = is_slow ? round(fabs(speed) * AU_IN_CELL) : fabs(speed);
    return MESSAGE(arena, speed > 0 ? ahead : astern,
                   {"amount", figure_text(arena, fixed_from_double(amount), UNIT_NUMBER)});
}

static void build_throttle(Ui *ui, Helm *helm)
{
    ui_strip_begin(ui, (UiBox){"throttle", .gap = UI_SPACE_S});
    ui_text(ui, (UiText){"speed", .width = UI_FIT_BETWEEN(UI_COLUMN_BROAD, 0)}, "%s",
            speed_text(ui_arena(ui), helm_speed(helm)));
    if (ui_button(ui, (UiButton){_("Slower"), "slower",
                                 .tooltip = shortcut_key_name(ui, SHORTCUT_ZOOM_OUT)}))
        helm_open_throttle(helm, -1);
    if (ui_button(ui, (UiButton){C_("verb", "Stop"), "stop", .hotkey = ' ',
                                 .tooltip = ui_key_name(ui_arena(ui), ' ')}))
        helm->throttle = 0;
    if (ui_button(ui, (UiButton){_("Faster"), "faster",
                                 .tooltip = shortcut_key_name(ui, SHORTCUT_ZOOM_IN)}))
        helm_open_throttle(helm, 1);
    ui_end(ui);
}

void cockpit_build(Ui *ui, UiCanvas canvas, Voyage *voyage)
{
    Helm *helm = &voyage->helm;
    Steering steering = steering_of(ui, canvas);
    if (steering.turn.x || steering.turn.y)
        helm_turn(helm, steering.turn, voyage_moment(voyage).moment.eye.focal);
    helm_open_throttle(helm, steering.notches);

    ui_spacer(ui);
    ui_column_begin(ui, (UiBox){"cockpit", .gap = UI_SPACE_XS, .align = UI_ALIGN_CENTER});
    build_throttle(ui, helm);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s",
             _("Drag or use the arrows to steer. The wheel sets the speed."));
    ui_end(ui);
}

void cockpit_switch(Ui *ui, Voyage *voyage)
{
    if (!shortcut_button(ui, SHORTCUT_FREE_FLIGHT,
                         (UiButton){_("Fly freely"), "free_flight", .selected = voyage->is_free,
                                    .width = UI_GROW,
                                    .tooltip = voyage->is_free
                                                   ? _("Ends free flight at the nearest star")
                                                   : _("Takes the helm")}))
        return;
    if (voyage->is_free)
        voyage_fly_near(voyage, voyage_moment(voyage).sky.place);
    else
        voyage_take_helm(voyage);
}
