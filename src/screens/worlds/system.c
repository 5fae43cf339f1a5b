#include "prose/astrography.h"
#include "prose/effect.h"
#include "scene/color.h"
#include "screens/pages.h"
#include "screens/parts/cards.h"
#include "screens/parts/globe.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"

#include <math.h>

enum { PLANETS_IN_A_ROW = 4 };

static void build_star_picture(Screen *screen, const System *system)
{
    unsigned rgb = color_of_star((float)MAX(system->temperature, 1000)) >> 8;
    const char *svg = ui_format(
        screen->ui,
        "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100' viewBox='0 0 100 100'>"
        "<radialGradient id='g' gradientUnits='userSpaceOnUse' cx='50' cy='50' r='50'>"
        "<stop offset='0' stop-color='%s'/><stop offset='.36' stop-color='%s'/><stop offset='.46' "
        "stop-color='#%06x'/>"
        "<stop offset='.54' stop-color='#%06x' stop-opacity='.4'/><stop offset='1' "
        "stop-color='#%06x' stop-opacity='0'/>"
        "</radialGradient><circle cx='50' cy='50' r='50' fill='url(#g)'/></svg>",
        system->temperature ? "#fff" : "#000", system->temperature ? "#fffaf0" : "#000", rgb, rgb,
        rgb);
    ui_picture(screen->ui, (UiPicture){svg, .height = UI_PICTURE_PORTRAIT});
}

static void build_trait(Screen *screen, StarTraitId id)
{
    if (!id.n)
        return;
    const Content *content = screen->state->content;
    const StarTrait *trait = star_trait_get(content, id);
    ui_value_row(screen->ui, trait->name, UI_GOLD, "%s",
                 effects_text(screen->arena, trait->effects));
    ui_tooltip(screen->ui, "It %s.", trait->description);
}

static void build_star(Screen *screen, SystemId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const State *state = screen->state;
    const System *system = system_get(state, id);
    const Constellation *constellation = constellation_get(state, system->constellation);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    page_title(screen, ui_escape(ui, constellation->name.text), system->name.text,
               ui_escape(ui, ui_format(ui, "%s \u00B7 %s",
                                       star_class_get(state->content, system->star_class)->name,
                                       system->spectrum.text)));
    build_star_picture(screen, system);
    ui_end(ui);
    ui_paragraph(ui, UI_CAPTION, UI_PLAIN, "%s",
                 star_description(arena, screen->teller.snapshot, id));

    ui_heading(ui, "The star");
    if (system->temperature) {
        ui_value_row(ui, "Temperature", UI_PLAIN, "%s K",
                     figure_text(arena, FIXED(system->temperature), UNIT_NUMBER));
        ui_value_row(ui, "Luminosity", UI_PLAIN, "%s Suns",
                     figure_text(arena, system->luminosity, UNIT_NUMBER));
    }
    ui_value_row(ui, "Mass", UI_PLAIN, "%s Suns", figure_text(arena, system->mass, UNIT_NUMBER));
    ui_value_row(ui, "Age", UI_PLAIN, "%s billion years",
                 figure_text(arena, system->age, UNIT_NUMBER));
    ui_value_row(ui, "Companions", UI_PLAIN, "%d", system->companions);
    ui_value_row(ui, "Metals", UI_PLAIN, "%s of the Sun\u2019s",
                 figure_text(arena,
                             fixed_from_double(pow(10, fixed_to_double(system->metallicity))),
                             UNIT_SHARE));
    ui_tooltip(ui, "The more metals a star has, the richer its planets\u2019 ores.");
    build_trait(screen, system->trait);
    build_trait(screen, system->second_trait);
    if (constellation->lore.n) {
        ui_heading(ui, "%s", constellation->name.text);
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     lore_get(state->content, constellation->lore)->story);
    }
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
    ui_heading(screen->ui, "Surveys");
    EACH(intent, house_intents(state, screen->viewer))
        if (intent->edict.n && !planet_get(state, intent->planet)->holder.n &&
            SAME(body_get(state, intent->planet)->system, id))
            intent_card(screen, intent);
    EACH_DEF(EdictKindId, kind, state->content, DEF_EDICT_KIND)
        if (edict_kind_get(state->content, kind)->reach == REACH_WILDS)
            offer_edict(screen, kind, target);
}

static void build_lanes(Screen *screen, SystemId id)
{
    Text names = {0};
    EACH(lane, system_lanes(screen->state, id))
        text_printf(&names, "%s%s", names.length ? ", " : "",
                    markup_row(screen, TABLE_SYSTEM, lane->end.n));
    ui_heading(screen->ui, "Lanes");
    ui_rich_text(screen->ui, UI_BODY, UI_PLAIN, "%s", text_finish(&names, screen->arena));
}

static void build_planet(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Planet *planet = planet_get(screen->state, id);
    const Body *body = body_get(screen->state, id);
    /* By the root of the radius, or the giants would leave the rest as specks. */
    float fullness = CLAMP(0.42F + 0.17F * sqrtf((float)fixed_to_double(body->radius)), 0.5F, 1);
    ui_column_begin(
        ui, (UiBox){planet->name.text, .width = UI_SHARE(1), .height = UI_GROW, .gap = UI_SPACE_S});
    globe_thumbnail(screen, id, (UiBox){"globe"}, body->radius ? fullness : 1);
    if (ui_strip_begin(ui, (UiBox){"open", .padding = UI_PAD_XY(UI_SPACE_M, UI_SPACE_S),
                                   .gap = UI_SPACE_S, .clickable = true})
            .clicked)
        screen_follow(screen, (Link){TABLE_PLANET, id.n});
    if (planet->holder.n)
        heraldry_shield(screen, planet->holder, UI_PICTURE_MEDIUM);
    ui_column_begin(ui, (UiBox){0});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s", planet->name.text);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s \u00B7 %s AU",
             planet_type_get(screen->state->content, planet->type)->name,
             figure_text(screen->arena, body->distance, UNIT_NUMBER));
    ui_label(ui, UI_CAPTION, planet->bio >= 40 ? UI_GOOD : UI_QUIET, "%s",
             IS_KNOWN(planet->bio) ? ui_format(ui, "Bio rating %d", planet->bio) : "Unsurveyed");
    ui_end(ui);
    ui_end(ui);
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

    IdRange planets = system_planets(screen->state, id);
    int count = MIN(planets.count, BACKDROP_GLOBES),
        rows = (count + PLANETS_IN_A_ROW - 1) / PLANETS_IN_A_ROW;
    int across = rows ? MAX((count + rows - 1) / rows, PLANETS_IN_A_ROW - 1) : 0;
    ui_column_begin(ui, (UiBox){"planets", .width = UI_GROW, .height = UI_GROW, .gap = UI_SPACE_L,
                                .justify = UI_ALIGN_CENTER});
    for (int row = 0; row < rows; row++) {
        ui_row_begin(ui, (UiBox){.height = UI_GROW_BETWEEN(0, UI_PANEL_WIDE), .gap = UI_SPACE_L});
        for (int i = row * across; i < (row + 1) * across; i++) {
            if (i < count) {
                build_planet(screen, (PlanetId){planets.first + i});
            } else {
                ui_column_begin(ui, (UiBox){.width = UI_SHARE(1)});
                ui_end(ui);
            }
        }
        ui_end(ui);
    }
    if (!count)
        ui_text(ui, (UiText){.tone = UI_QUIET, .align = UI_ALIGN_CENTER},
                "No planet formed here. Follow a lane to another star.");
    ui_end(ui);
}
