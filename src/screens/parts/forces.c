#include "screens/parts/forces.h"

#include "prose/war/force.h"
#include "rules/war/drift.h"
#include "rules/war/force.h"
#include "scene/color.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/words.h"

enum { LANES_SHOWN = 12, FORCES_SHOWN = 5, SYSTEMS_OFFERED = 60 };

/* White, so that a tint gives the colour. */
static const char pirate_ship[] =
    "<svg xmlns='http://www.w3.org/2000/svg' width='48' height='24' viewBox='0 0 48 24'>"
    "<path d='M1 15L47 13L36 22H12L9 19H4Z' fill='#fff'/>"
    "<path d='M12 13L15 7L11 1H33L29 4L35 7L30 9L33 12.5Z"
    "M18 4.5L20.5 7L18 9.5L19.5 11L22 8.5L24.5 11L26 9.5L23.5 7L26 4.5L24.5 3L22 5.5L19.5 3Z' "
    "fill='#fff' fill-rule='evenodd'/></svg>";

Voyager force_voyager(const Force *force)
{
    return (Voyager){force->next.n ? force->next : force->system, force->speed};
}

static void build_lane(Screen *screen, SystemId from, SystemId to, Fixed speed)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Lane *lane = lane_joining(screen->state, from, to);
    Fixed pull = drift_factor(screen->state, from, to, lane->length) - FIXED_ONE;
    bool stormy = sea_is_stormy(screen->state, to);
    const char *months =
        ui_decimal(ui, "%.1f", fixed_to_double(lane_months(screen->state, lane, speed)));
    const char *change = ui_format(ui, "%s%%", figure_change(arena, pull, UNIT_SHARE));
    /* Translators: how much the Drift's current speeds or slows a voyage. */
    const char *current = MESSAGE(arena, "current {change}", {"change", change});
    ui_value_row(ui, MESSAGE(arena, "To {system}", with_system(screen->teller, "system", to)),
                 stormy ? UI_BAD : ui_tone_of_change(pull), "%s \u00B7 %s",
                 MESSAGE(arena,
                         stormy ? N_("{months} months, and 1 for a storm") : N_("{months} months"),
                         {"months", months}),
                 current);
}

static void explain_voyage(Screen *screen, Voyager voyager, SystemId to)
{
    Ui *ui = screen->ui;
    Course course = {0};
    course_plot(&course, screen->state, voyager.system, to, voyager.speed);
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s",
             MESSAGE(screen->arena,
                     PLURAL("From {system}, at {count} light year a month",
                            "From {system}, at {count} light years a month"),
                     with_system(screen->teller, "system", voyager.system),
                     with_count(fixed_round(voyager.speed))));
    SystemId last = voyager.system;
    for (int i = 0; i < MIN(course.stops.count, LANES_SHOWN); last = course.stops.items[i++])
        build_lane(screen, last, course.stops.items[i], voyager.speed);
    more_line(screen, course.stops.count - LANES_SHOWN);
    if (course.hazard)
        ui_value_row(ui, _("Hull lost to hazards"), UI_BAD, "%s",
                     figure_text(screen->arena, course.hazard, UNIT_SHARE));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 _("In this month\u2019s weather, which moves on."));
    ARRAY_FREE(&course.stops);
}

void voyage_row(Screen *screen, const char *label, Voyager voyager, SystemId to)
{
    if (!voyager.system.n || SAME(voyager.system, to))
        return;
    ui_value_row(screen->ui, label, UI_PLAIN, "%s",
                 voyage_text(screen->arena, screen->state, voyager.system, to, voyager.speed));
    if (ui_tooltip_begin(screen->ui)) {
        explain_voyage(screen, voyager, to);
        ui_tooltip_end(screen->ui);
    }
}

bool system_picker(Screen *screen, SystemId *pick)
{
    SystemId systems[SYSTEMS_OFFERED + 1];
    const char *labels[SYSTEMS_OFFERED + 1];
    int count = 0, chosen = -1;
    EACH(planet, house_domain(screen->state, screen->viewer)) {
        SystemId system = body_get(screen->state, *planet)->system;
        int at = 0;
        while (at < count && !SAME(systems[at], system))
            at++;
        if (at == count && count < SYSTEMS_OFFERED) {
            chosen = SAME(system, *pick) ? count : chosen;
            systems[count++] = system;
        }
    }
    if (chosen < 0 && pick->n) {
        chosen = count;
        systems[count++] = *pick;
    }
    for (int i = 0; i < count; i++)
        labels[i] = system_get(screen->state, systems[i])->name.text;
    bool changed = ui_drop_down(
        screen->ui,
        (UiChoice){"system", labels, count, .placeholder = _("Choose, or click a star"),
                   .disabled = count ? NULL : _("You hold no world"), .width = UI_GROW},
        &chosen);
    if (changed)
        *pick = systems[chosen];
    return changed;
}

Color force_color(const State *state, HouseId house)
{
    return house.n ? color_mix(heraldry_arms(state, house).color, UI_COLOR_BRIGHT, 0.2F)
                   : UI_COLOR_BAD;
}

UiCollage force_picture(const State *state, HouseId house)
{
    return house.n ? heraldry_ship(heraldry_arms(state, house))
                   : (UiCollage){{{pirate_ship}}, 2, UI_COLOR_BAD};
}

void force_strength_tooltip(Screen *screen, const Force *force)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    if (!ui_tooltip_begin(ui))
        return;
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s",
             MESSAGE(arena, "Strength {strength}",
                     {"strength", figure_text(arena, force_strength(force), UNIT_CROWNS)}));
    ui_value_row(ui, _("Ships"), UI_PLAIN, "%d", force->ships);
    ui_value_row(ui, _("Each, by its design and plan"), UI_PLAIN, "\u00D7 %s",
                 figure_text(arena, force->might, UNIT_NUMBER));
    if (force->damage)
        ui_value_row(ui, _("Damage"), UI_BAD, "\u00D7 %s",
                     figure_text(arena, FIXED_ONE - force->damage, UNIT_NUMBER));
    ui_tooltip_end(ui);
}

void force_line(Screen *screen, ForceId id, bool with_doing)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    const Force *force = force_get(state, id);
    ui_row_begin(ui, (UiBox){"force", (uint64_t)id.n, .padding = UI_PAD_XY(0, UI_SPACE_HAIR),
                             .gap = UI_SPACE_S});
    ui_collage(ui, force_picture(state, force->house), UI_PICTURE_SMALL);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_text(ui, (UiText){.markup = true}, "%s", markup_row(screen, TABLE_FORCE, id.n));
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s %s",
                 ui_escape(ui, as_sentence(screen, force_makeup(screen->arena, state, force))),
                 with_doing       ? markup_phrase(screen, force_doing(screen->teller, id))
                 : force->house.n ? markup_row(screen, TABLE_HOUSE, force->house.n)
                                  : _("Pirates"));
    ui_end(ui);
    ui_text(ui, (UiText){"strength"}, "%s",
            figure_text(screen->arena, force_strength(force), UNIT_CROWNS));
    force_strength_tooltip(screen, force);
    ui_end(ui);
}

int force_lines_at(Screen *screen, SystemId system)
{
    int count = 0;
    EACH(id, state_forces(screen->state))
        if (force_lies_at(force_get(screen->state, *id), system) && count++ < FORCES_SHOWN)
            force_line(screen, *id, false);
    more_line(screen, count - FORCES_SHOWN);
    return count;
}

bool strife_touches_realm(const Screen *screen, const Strife *strife)
{
    HouseId sovereign = house_sovereign(screen->state, screen->viewer);
    return house_commands(screen->state, sovereign, strife->house) ||
           house_commands(screen->state, sovereign, strife->foe);
}

void odds_row(Screen *screen, const char *label, Fixed odds, const char *help)
{
    UiTone tone = odds >= PERCENT(50) ? UI_GOOD : UI_BAD;
    ui_value_row(screen->ui, label, tone, "%s", figure_text(screen->arena, odds, UNIT_SHARE));
    ui_tooltip(screen->ui, "%s", help);
    ui_meter(screen->ui, share_fraction(odds, FIXED_ONE), tone);
}
