#include "screens/menus/sensors.h"

#include "cosmos/place.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "screens/parts/orrery.h"

#include <cglm/struct.h>

const char *sensors_planet_name(Arena *arena, const Port *port, int orb)
{
    const ObservedPlanet *observed = port->system.orbs[orb].observed;
    return observed ? observed->name
                    : planetary_orb_name(arena, &port->system, orb, port->name.text);
}

static const char *number(Ui *ui, double value)
{
    return figure_text(ui_arena(ui), fixed_from_double(value), UNIT_NUMBER);
}

/* `message` has an {amount}, and its unit. */
static const char *amount(Ui *ui, const char *message, double value)
{
    return MESSAGE(ui_arena(ui), message, {"amount", number(ui, value)});
}

static void build_star(Ui *ui, const Content *content, const Planetary *system)
{
    const Star *star = &system->star;
    ui_heading(ui, "%s", _("The star"));
    if (star->temperature > 0) {
        ui_value_row(ui, _("Temperature"), UI_PLAIN, "%s",
                     amount(ui, N_("{amount} K"), round(star->temperature)));
        ui_value_row(ui, _("Luminosity"), UI_PLAIN, "%s",
                     amount(ui, N_("{amount} \u00D7 the Sun"), star->luminosity));
    }
    ui_value_row(ui, _("Mass"), UI_PLAIN, "%s",
                 amount(ui, N_("{amount} \u00D7 the Sun"), star->mass));
    ui_value_row(ui, _("Age"), UI_PLAIN, "%s",
                 MESSAGE(ui_arena(ui), "{age} billion years", {"age", number(ui, star->age)}));
    for (int i = 0; i < star->companions; i++)
        companion_row(ui, content, i, system->companions[i].star_class,
                      system->companions[i].spectrum.text);
    for (int i = 0; i < STAR_TRAITS && star->traits[i].n; i++)
        ui_paragraph(ui, UI_CAPTION, UI_GOLD, "%s",
                     MESSAGE(ui_arena(ui), "It {trait}.",
                             {"trait", star_trait_get(content, star->traits[i])->description}));
}

static void build_orb(Ui *ui, const Content *content, const Port *port, int index)
{
    const Orb *orb = &port->system.orbs[index];
    ui_heading(ui, "%s", sensors_planet_name(ui_arena(ui), port, index));
    ui_value_row(ui, _("Orbit"), UI_PLAIN, "%s \u00B7 %s",
                 amount(ui, N_("{amount} AU"), orb->orbit.distance),
                 amount(ui, N_("{amount} days"), round(orb->orbit.period)));
    ui_value_row(ui, _("Size"), UI_PLAIN, "%s \u00B7 %s",
                 amount(ui, N_("{amount} \u00D7 Earth"), orb->radius),
                 amount(ui, NC_("gravity", "{amount} g"), orb->gravity));
    ui_value_row(ui, _("Surface"), UI_PLAIN, "%s \u00B7 %s",
                 amount(ui, N_("{amount} K"), round(orb->surface)),
                 amount(ui, N_("{amount} bar"), orb->pressure));
    ui_value_row(ui, _("Moons"), UI_PLAIN, "%d", orb->moons);
    ui_value_row(ui, _("Native life"), UI_PLAIN, "%s", native_life_name(orb->life));
    if (orb->heat)
        ui_value_row(ui, _("Inner heat"), UI_PLAIN, "%s", inner_heat_name(orb->heat));
    if (orb->moon_trait.n)
        ui_paragraph(ui, UI_CAPTION, UI_GOLD, "%s",
                     moon_trait_get(content, orb->moon_trait)->description);
}

static void build_planets(Ui *ui, Voyage *voyage, int *hovered)
{
    const Port *port = &voyage->port;
    ui_heading(ui, "%s",
               MESSAGE(ui_arena(ui), PLURAL("{count} planet", "{count} planets"),
                       with_count(port->system.count)));
    for (int i = 0; i < port->system.count; i++) {
        const Orb *orb = &port->system.orbs[i];
        UiResponse row =
            ui_row_begin(ui, (UiBox){ui_format(ui, VERBATIM("planet %d"), i + 1),
                                     .padding = UI_PAD(UI_SPACE_XS), .gap = UI_SPACE_S,
                                     .clickable = true, .selected = voyage->camera.focus == i + 1});
        ui_label(ui, UI_BODY, UI_PLAIN, "%s",
                 orb->observed ? orb->observed->name
                               : planet_type_get(voyage->cosmos.content, orb->type)->name);
        ui_spacer(ui);
        ui_label(ui, UI_CAPTION, orb->bio >= LIVEABLE_BIO ? UI_GOOD : UI_QUIET, "%s \u00B7 %s",
                 amount(ui, N_("{amount} AU"), orb->orbit.distance),
                 MESSAGE(ui_arena(ui), "bio {rating}", with_number("rating", orb->bio)));
        ui_end(ui);
        if (row.hovered)
            *hovered = i + 1;
        if (row.clicked)
            orrery_camera_approach(&voyage->camera, &port->orrery, i + 1);
    }
}

static void build_bearing(Ui *ui, Voyage *voyage)
{
    float distance = glms_vec3_norm(galaxy_place_offset(voyage->helm.place, voyage->port.place));
    ui_value_row(ui, _("Nearest star"), UI_PLAIN, "%s",
                 amount(ui, N_("{amount} light years"), distance));
    if (ui_button(ui, (UiButton){_("Visit it"), "visit_nearest", .width = UI_GROW}))
        voyage_fly_to_star(voyage, voyage->port.system.location);
}

static void build_system(Ui *ui, Voyage *voyage, int *hovered)
{
    const Port *port = &voyage->port;
    const Star *star = &port->system.star;
    const Content *content = voyage->cosmos.content;
    ui_text(ui, (UiText){"name", UI_TITLE}, "%s", port->name.text);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s \u00B7 %s",
             star_class_get(content, star->star_class)->name, star->spectrum.text);
    if (voyage_is_steered(voyage))
        build_bearing(ui, voyage);
    if (voyage_is_flying(voyage) || voyage->is_free)
        return;
    build_planets(ui, voyage, hovered);
    int focus = voyage->camera.focus;
    if (focus >= 1 && focus <= port->system.count)
        build_orb(ui, content, port, focus - 1);
    else
        build_star(ui, content, &port->system);
}

void sensors_panel(Ui *ui, Voyage *voyage, int *hovered, Request *request)
{
    const Content *content = voyage->cosmos.content;
    SectorAt sector = galaxy_place_sector(voyage->port.place);
    ui_panel_begin(ui, (UiBox){"sensors", .width = UI_FIXED(UI_PANEL_MEDIUM)});
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s",
             MESSAGE(ui_arena(ui), "{zone} \u00B7 sector {x}, {y}, {z}",
                     {"zone", zone_get(content, sector_profile(voyage->cosmos, sector).zone)->name},
                     with_number("x", sector.x), with_number("y", sector.y),
                     with_number("z", sector.z)));
    if (voyage->port.has_star) {
        build_system(ui, voyage, hovered);
    } else if (!voyage->is_free || voyage_is_steered(voyage)) {
        ui_text(ui, (UiText){"name", UI_TITLE}, "%s", _("Empty space"));
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s",
                     MESSAGE(ui_arena(ui),
                             PLURAL("There is no star within {count} light year.",
                                    "There is no star within {count} light years."),
                             with_count(VOYAGE_SEARCH)));
    }
    Error error;
    bool is_crowded_enough = place_check(content, sector, &error);
    ui_space(ui, UI_SPACE_M);
    if (ui_button(ui, (UiButton){_("Found a realm here"), "found", .kind = UI_BUTTON_PRIMARY,
                                 .width = UI_GROW,
                                 .tooltip = _("Sets up a game among the stars about this sector."),
                                 .disabled = is_crowded_enough
                                                 ? NULL
                                                 : _("Too few stars lie here to make a realm.")}))
        request->kind = REQUEST_OPEN_SETUP;
    ui_end(ui);
}
