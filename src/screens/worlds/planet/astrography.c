#include "prose/worlds/astrography.h"
#include "prose/names.h"
#include "prose/stat.h"
#include "prose/worlds/nova.h"
#include "rules/worlds/industry.h"
#include "scene/color.h"
#include "screens/parts/articles.h"
#include "screens/parts/heading.h"
#include "screens/parts/words.h"
#include "screens/worlds/planet/panels.h"

enum { STORY_LENGTH = 2 };

static void build_rating(Ui *ui, const char *label, int rating, UiTone tone, const char *help)
{
    ui_value_row(ui, label, UI_PLAIN, "%d", rating);
    ui_tooltip(ui, "%s", help);
    ui_meter(ui, (float)rating / 100, tone);
}

static const char *moons_text(Arena *arena, const Body *body)
{
    if (body->is_moon)
        return C_("it is one", "a moon");
    return body->moons
               ? MESSAGE(arena, PLURAL("{count} moon", "{count} moons"), with_count(body->moons))
               : _("no moon");
}

static void build_moon_trait(Screen *screen, MoonTraitId id)
{
    const MoonTrait *trait = moon_trait_get(screen->state->content, id);
    ui_text(screen->ui, (UiText){"moon_trait", UI_CAPTION, .wrap = true, .markup = true},
            "%s \u00B7 %s", markup_definition(screen, DEF_MOON_TRAIT, id.n),
            ui_escape(screen->ui, effects_text(screen->arena, trait->effects)));
}

static void build_figures(Screen *screen, PlanetId id, Scan scan)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Body *body = body_get(screen->state, id);
    ui_heading(ui, "%s", _("Astrography"));
    if (scan >= SCAN_ATMOSPHERE) {
        build_rating(ui, _("Bio rating"), planet_get(screen->state, id)->bio, UI_GOOD,
                     stat_meaning(STAT_BIO));
        ui_value_row(ui, _("Surface"), UI_PLAIN, "%s",
                     MESSAGE(arena, "{kelvins} K \u00B7 {pressure} bar",
                             with_number("kelvins", body->surface),
                             {"pressure", figure_text(arena, body->pressure, UNIT_NUMBER)}));
    }
    ui_value_row(ui, _("Size"), UI_PLAIN, "%s",
                 MESSAGE(arena, "{radius} \u00D7 Earth \u00B7 {gravity} g",
                         {"radius", figure_text(arena, body->radius, UNIT_NUMBER)},
                         {"gravity", figure_text(arena, body->gravity, UNIT_NUMBER)}));
    ui_value_row(ui, _("Orbit"), UI_PLAIN, "%s \u00B7 %s",
                 MESSAGE(arena, "{distance} AU",
                         {"distance", figure_text(arena, body->distance, UNIT_NUMBER)}),
                 moons_text(arena, body));
    if (scan >= SCAN_ATMOSPHERE && body->moon_trait.n)
        build_moon_trait(screen, body->moon_trait);
    if (scan >= SCAN_ATMOSPHERE && body->heat)
        ui_value_row(ui, _("Inner heat"), UI_PLAIN, "%s", inner_heat_name(body->heat));
    if (scan >= SCAN_ATMOSPHERE)
        ui_value_row(ui, _("Axial tilt"), UI_PLAIN, "%s",
                     body->locked ? MESSAGE(arena, "{degrees}\u00B0 \u00B7 tidally locked",
                                            with_number("degrees", body->tilt))
                                  : ui_format(ui, "%d\u00B0", body->tilt));
    if (scan >= SCAN_ATMOSPHERE && body->life)
        ui_value_row(ui, _("Native life"), UI_PLAIN, "%s", native_life_name(body->life));
    if (scan < SCAN_GEOLOGY)
        return;
    ui_value_row(ui, _("Tectonics"), UI_PLAIN, "%s",
                 MESSAGE(arena, "{tectonics} \u00B7 industry \u00D7 {factor}",
                         {"tectonics", tectonics_name(body->tectonics)},
                         {"factor", figure_text(arena, body->industry, UNIT_NUMBER)}));
    ui_tooltip(ui, "%s %s", stat_meaning(STAT_TECTONICS),
               _("The industrial multiplier scales what its mines and factories make."));
}

static void build_resources(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    ui_heading(ui, "%s", _("Resources"));
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    EACH_CHOICE(Good, good) {
        if (good == GOOD_FOOD)
            continue;
        int richness = body_get(screen->state, id)->richness[good];
        const char *label = good_label(good);
        ui_column_begin(
            ui, (UiBox){CHOICE_KEY_OF(Good, good), .width = UI_SHARE(1), .gap = UI_SPACE_XS,
                        .tooltip = _("From 0 to 100. An ordinary world has 50."), .label = label});
        bool is_lode = planet_has_lode(screen->state, id, good);
        ui_stat(ui,
                (UiStat){label, ui_format(ui, "%d", richness),
                         is_lode ? C_("beside a richness", "lode") : NULL, .note_tone = UI_GOLD});
        ui_meter(ui, (float)richness / 100, is_lode ? UI_GOLD : UI_LINK);
        ui_end(ui);
    }
    ui_end(ui);
}

static int by_amount(const void *left, const void *right)
{
    const UiPortion *a = left, *b = right;
    return a->amount != b->amount ? COMPARE(b->amount, a->amount) : COMPARE(a->color, b->color);
}

static void build_regions(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Content *content = screen->state->content;
    IdRange regions = planet_regions(screen->state, id);
    UiPortion portions[REGION_LIMIT];
    int count = 0;
    EACH_DEF(TerrainId, terrain, content, DEF_TERRAIN) {
        int tally = 0;
        EACH_ID(RegionId, region, regions)
            tally += SAME(region_get(screen->state, region)->terrain, terrain);
        if (tally)
            portions[count++] =
                (UiPortion){terrain_get(content, terrain)->name, (float)tally,
                            color_from_rgb(terrain_get(content, terrain)->look.color, 1)};
    }
    array_sort(portions, count, sizeof *portions, by_amount);

    for (int i = 0; i < count; i++)
        portions[i].label = ui_format(ui, "%s %.0f%%", portions[i].label,
                                      100 * portions[i].amount / (float)regions.count);
    ui_heading(ui, "%s",
               MESSAGE(screen->arena, PLURAL("{count} region", "{count} regions"),
                       with_count(regions.count)));
    if (region_map(screen, id, UI_PICTURE_HERO))
        screen->desk->planet_tab = TAB_REGIONS;
    ui_legend(ui, "terrains", portions, count);
}

void astrography_panel(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    const Planet *planet = planet_get(state, id);
    const Body *body = body_get(state, id);
    Scan scan = snapshot_scan(screen->teller.snapshot, id);
    ConstellationId constellation = system_get(state, body->system)->constellation;
    const char *kind =
        MARKUP(screen, "{type} \u00B7 class {size}",
               with_markup("type", markup_definition(screen, DEF_PLANET_TYPE, planet->type.n)),
               {"size", figure_size_class(body->size_class)});
    if (planet->holder.n && colony_at(state, id)->designation[DESIGNATION_PRIMARY].n)
        kind =
            ui_format(ui, "%s \u00B7 %s", kind,
                      markup_definition(screen, DEF_DESIGNATION,
                                        colony_at(state, id)->designation[DESIGNATION_PRIMARY].n));

    ui_panel_begin(ui, (UiBox){"astrography", .width = UI_FIXED(UI_PANEL_MEDIUM)});
    page_title(screen,
               ui_format(ui, "%s \u203A %s",
                         markup_row(screen, TABLE_CONSTELLATION, constellation.n),
                         markup_row(screen, TABLE_SYSTEM, body->system.n)),
               planet->name.text, kind);
    ui_paragraph(ui, UI_CAPTION, UI_PLAIN, "%s",
                 planet_description(screen->arena, screen->teller.snapshot, id));
    if (sea_get(state, body->system)->nova.n)
        ui_paragraph(ui, UI_CAPTION, UI_BAD, "%s",
                     nova_outlook(screen->arena, state, body->system));
    if (planet->holder.n)
        find_card(screen, id);
    build_figures(screen, id, scan);
    if (scan == SCAN_GEOLOGY)
        build_resources(screen, id);
    if (scan >= SCAN_ATMOSPHERE)
        build_regions(screen, id);
    ui_heading(ui, "%s", _("Its story"));
    if (!planet_story(screen, id, PROMINENCE_MAJOR, STORY_LENGTH) &&
        !planet_story(screen, id, PROMINENCE_MINOR, STORY_LENGTH))
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s", _("Nothing that you know of has happened here."));
    ui_end(ui);
}
