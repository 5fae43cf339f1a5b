#include "cosmos/place.h"
#include "prose/effect.h"
#include "prose/worlds/astrography.h"
#include "prose/worlds/nova.h"
#include "scene/known_globe.h"
#include "scene/known_orrery.h"
#include "screens/pages.h"
#include "screens/parts/articles.h"
#include "screens/parts/cards.h"
#include "screens/parts/heading.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/orders.h"
#include "screens/parts/orrery.h"
#include "screens/parts/words.h"

#include <math.h>

static void build_trait(Screen *screen, StarTraitId id)
{
    if (!id.n)
        return;
    const Content *content = screen->state->content;
    const StarTrait *trait = star_trait_get(content, id);
    ui_value_row(screen->ui, trait->name, UI_GOLD, "%s",
                 effects_text(screen->arena, trait->effects));
    definition_tooltip(screen, DEF_STAR_TRAIT, id.n);
}

static void build_nova(Screen *screen, SystemId id)
{
    const char *outlook = nova_outlook(screen->arena, screen->state, id);
    if (outlook)
        ui_paragraph(screen->ui, UI_BODY, sea_get(screen->state, id)->nova.n ? UI_BAD : UI_QUIET,
                     "%s", outlook);
}

static const char *suns_text(Arena *arena, Fixed suns)
{
    return MESSAGE(arena, "{amount} \u00D7 the Sun",
                   {"amount", figure_text(arena, suns, UNIT_NUMBER)});
}

static void build_star(Screen *screen, SystemId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const State *state = screen->state;
    const System *system = system_get(state, id);
    const Constellation *constellation = constellation_get(state, system->constellation);
    page_title(screen, markup_row(screen, TABLE_CONSTELLATION, system->constellation.n),
               system->name.text,
               ui_format(ui, "%s \u00B7 %s",
                         markup_definition(screen, DEF_STAR_CLASS, system->star_class.n),
                         ui_escape(ui, system->spectrum.text)));
    ui_paragraph(ui, UI_CAPTION, UI_PLAIN, "%s",
                 star_description(arena, screen->teller.snapshot, id));

    ui_heading(ui, "%s", _("The star"));
    if (system->temperature) {
        ui_value_row(
            ui, _("Temperature"), UI_PLAIN, "%s",
            MESSAGE(arena, "{kelvins} K",
                    {"kelvins", figure_text(arena, FIXED(system->temperature), UNIT_NUMBER)}));
        ui_value_row(ui, _("Luminosity"), UI_PLAIN, "%s", suns_text(arena, system->luminosity));
    }
    ui_value_row(ui, _("Mass"), UI_PLAIN, "%s", suns_text(arena, system->mass));
    ui_value_row(ui, C_("of a star", "Age"), UI_PLAIN, "%s",
                 MESSAGE(arena, "{billions} billion years",
                         {"billions", figure_text(arena, system->age, UNIT_NUMBER)}));
    if (system->companions)
        companion_row(ui, state->content, 0, system->companion_class,
                      system->companion_spectrum.text);
    if (system->companions > 1)
        companion_row(ui, state->content, 1, system->second_companion_class,
                      system->second_companion_spectrum.text);
    Fixed metals = fixed_from_double(pow(10, fixed_to_double(system->metallicity)));
    ui_value_row(ui, _("Metals"), UI_PLAIN, "%s",
                 MESSAGE(arena, "{share} of the Sun\u2019s",
                         {"share", figure_text(arena, metals, UNIT_SHARE)}));
    ui_tooltip(ui, "%s", _("The more metals a star has, the richer its planets\u2019 ores."));
    build_trait(screen, system->trait);
    build_trait(screen, system->second_trait);
    build_nova(screen, id);
    ui_heading(ui, "%s", constellation->name.text);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 constellation_description(arena, state, system->constellation));
}

static void build_surveys(Screen *screen, SystemId id)
{
    const State *state = screen->state;
    PlanetId target = {0};
    EACH_ID(PlanetId, planet, system_planets(state, id))
        if (!planet_get(state, planet)->holder.n &&
            (!target.n ||
             body_get(state, planet)->size_class < body_get(state, target)->size_class))
            target = planet;
    if (!target.n)
        return;
    ui_heading(screen->ui, "%s", _("Surveys"));
    EACH(intent, house_intents(state, screen->viewer)) {
        PlanetId planet = ORDER_ARGUMENT(intent, PlanetId);
        if (ORDER_ARGUMENT(intent, EdictKindId).n && !planet_get(state, planet)->holder.n &&
            SAME(body_get(state, planet)->system, id))
            intent_card(screen, intent);
    }
    const Content *content = content_for(state, screen->viewer);
    EACH_UNLOCKED(EdictKindId, kind, content, DEF_EDICT_KIND)
        if (edict_kind_get(content, kind)->reach == REACH_WILDS)
            offer_edict(screen, kind, target);
}

static void build_lanes(Screen *screen, SystemId id)
{
    LaneSpan lanes = system_lanes(screen->state, id);
    const char **names = ARENA_NEW(screen->arena, const char *, lanes.count);
    for (int i = 0; i < lanes.count; i++)
        names[i] = markup_row(screen, TABLE_SYSTEM, lanes.items[i].end.n);
    ui_heading(screen->ui, "%s", _("Lanes"));
    ui_rich_text(screen->ui, UI_BODY, UI_PLAIN, "%s", words_and(screen->arena, names, lanes.count));
}

static void build_planet(Screen *screen, PlanetId id, int body_index)
{
    Ui *ui = screen->ui;
    const Planet *planet = planet_get(screen->state, id);
    UiResponse row = ui_row_begin(
        ui, (UiBox){"planet", (uint64_t)id.n, .label = planet->name.text,
                    .padding = UI_PAD(UI_SPACE_XS), .gap = UI_SPACE_S, .clickable = true,
                    .selected = screen->desk->orrery_camera.focus == body_index});
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s", planet->name.text);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s \u00B7 %s",
             planet_type_get(screen->state->content, planet->type)->name,
             MESSAGE(screen->arena, "{distance} AU",
                     {"distance", figure_text(screen->arena, body_get(screen->state, id)->distance,
                                              UNIT_NUMBER)}));
    ui_label(ui, UI_CAPTION, planet->bio >= LIVEABLE_BIO ? UI_GOOD : UI_QUIET, "%s",
             IS_KNOWN(planet->bio)
                 ? MESSAGE(screen->arena, "Bio rating {rating}", with_number("rating", planet->bio))
                 : _("Unsurveyed"));
    ui_end(ui);
    if (planet->holder.n)
        heraldry_shield(screen, planet->holder, UI_PICTURE_MEDIUM);
    ui_end(ui);
    if (row.hovered || row.focused)
        screen->backdrop->orrery_moment.hovered = body_index;
    if (row.clicked)
        screen_follow(screen, (Link){TABLE_PLANET, id.n});
}

static void build_orrery(Screen *screen, SystemId id)
{
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    Backdrop *backdrop = screen->backdrop;
    OrreryCamera *camera = &desk->orrery_camera;
    IdRange planets = system_planets(screen->state, id);
    backdrop->sky = known_sky(screen->state, id, ui_window(ui));
    known_orrery(&desk->orrery, screen->teller.snapshot, id);
    if (!SAME(desk->orrery_system, id))
        *camera = orrery_camera_new(&desk->orrery, turn_forward(backdrop->sky.eye.turn),
                                    known_day(screen->teller.snapshot));
    desk->orrery_system = id;

    UiCanvas canvas = ui_canvas_begin(ui, (UiBox){"orrery"});
    int focus = camera->focus, body = orrery_steer(ui, canvas, camera, &desk->orrery);
    if (canvas.clicked && body == focus && body >= 1 && body <= planets.count)
        screen_follow(screen, (Link){TABLE_PLANET, planets.first + body - 1});
    backdrop->kind = BACKDROP_ORRERY;
    backdrop->system = id.n;
    backdrop->orrery = &desk->orrery;
    backdrop->orrery_moment = orrery_camera_moment(camera, &desk->orrery, canvas.rect);
    backdrop->orrery_moment.hovered = MAX(body, 0);
    backdrop->sky.eye = backdrop->orrery_moment.eye;

    const char *names[ORRERY_BODIES] = {0};
    for (int i = 0; i < MIN(planets.count, ORRERY_PLANETS); i++)
        names[i + 1] = planet_get(screen->state, (PlanetId){planets.first + i})->name.text;
    canvas.rect.height -= UI_ROW_HEIGHT;
    if (!backdrop->is_arriving)
        orrery_labels(ui, &desk->orrery, &backdrop->orrery_moment, names, canvas.rect);
    orrery_footer(ui, camera, &desk->orrery,
                  _("Drag to turn. Click a world to move in, and again to open it."));
    ui_end(ui);
}

void page_system(Screen *screen, SystemId id)
{
    Ui *ui = screen->ui;
    ui_panel_begin(ui, (UiBox){"star", .width = UI_FIXED(UI_PANEL_MEDIUM)});
    build_star(screen, id);
    build_surveys(screen, id);
    build_lanes(screen, id);
    ui_end(ui);

    build_orrery(screen, id);

    IdRange planets = system_planets(screen->state, id);
    ui_panel_begin(ui, (UiBox){"planets", .width = UI_FIXED(UI_PANEL_NARROW), .gap = UI_SPACE_XS});
    ui_heading(ui, "%s",
               MESSAGE(screen->arena, PLURAL("{count} planet", "{count} planets"),
                       with_count(planets.count)));
    EACH_ID(PlanetId, planet, planets)
        build_planet(screen, planet, planet.n - planets.first + 1);
    if (!planets.count)
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s",
                     _("No planet formed here. Follow a lane to another star."));
    ui_end(ui);
}
