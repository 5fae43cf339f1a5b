#include "prose/astrography.h"
#include "prose/stat.h"
#include "scene/color.h"
#include "screens/parts/articles.h"
#include "screens/parts/heading.h"
#include "screens/parts/words.h"
#include "screens/planet/panels.h"

enum { STORY_LENGTH = 2 };

static void build_rating(Ui *ui, const char *label, int rating, UiTone tone, const char *help)
{
    ui_value_row(ui, label, UI_PLAIN, "%d", rating);
    ui_tooltip(ui, "%s", help);
    ui_meter(ui, (float)rating / 100, tone);
}

static void build_figures(Screen *screen, PlanetId id, Scan scan)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Body *body = body_get(screen->state, id);
    ui_heading(ui, "Astrography");
    if (scan >= SCAN_ATMOSPHERE) {
        build_rating(ui, "Bio rating", planet_get(screen->state, id)->bio, UI_GOOD,
                     stat_meaning(STAT_BIO));
        ui_value_row(ui, "Surface", UI_PLAIN, "%d K \u00B7 %s bar", body->surface,
                     figure_text(arena, body->pressure, UNIT_NUMBER));
    }
    ui_value_row(ui, "Size", UI_PLAIN, "%s \u00D7 Earth \u00B7 %s g",
                 figure_text(arena, body->radius, UNIT_NUMBER),
                 figure_text(arena, body->gravity, UNIT_NUMBER));
    ui_value_row(ui, "Orbit", UI_PLAIN, "%s AU \u00B7 %s",
                 figure_text(arena, body->distance, UNIT_NUMBER),
                 body->is_moon ? "a moon"
                 : body->moons ? figure_count(arena, body->moons, "moon")
                               : "no moon");
    if (scan >= SCAN_ATMOSPHERE)
        ui_value_row(ui, "Axial tilt", UI_PLAIN, "%d\u00B0%s", body->tilt,
                     body->locked ? " \u00B7 tidally locked" : "");
    if (scan >= SCAN_ATMOSPHERE && body->life)
        ui_value_row(ui, "Native life", UI_PLAIN, "%s",
                     key_title(arena, CHOICE_KEY_OF(NativeLife, body->life)));
    if (scan < SCAN_GEOLOGY)
        return;
    ui_value_row(ui, "Tectonics", UI_PLAIN, "%s \u00B7 industry \u00D7 %s",
                 key_title(arena, CHOICE_KEY_OF(Tectonics, body->tectonics)),
                 figure_text(arena, body->industry, UNIT_NUMBER));
    ui_tooltip(ui, "%s The industrial multiplier scales what its mines and factories make.",
               stat_meaning(STAT_TECTONICS));
}

static void build_resources(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    ui_heading(ui, "Resources");
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    for (Good good = GOOD_ENERGY; good <= GOOD_RARE; good++) {
        int richness = body_get(screen->state, id)->richness[good];
        const char *name = key_title(screen->arena, CHOICE_KEY_OF(Good, good));
        ui_column_begin(ui, (UiBox){name, .width = UI_SHARE(1), .gap = UI_SPACE_XS,
                                    .tooltip = "From 0 to 100. An ordinary world has 50."});
        ui_stat(ui, (UiStat){name, ui_format(ui, "%d", richness)});
        ui_meter(ui, (float)richness / 100, UI_LINK);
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
    ui_heading(ui, "%d regions", regions.count);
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
    const char *province =
        constellation_get(state, system_get(state, body->system)->constellation)->name.text;
    const char *kind = ui_format(ui, "%s \u00B7 class %s",
                                 markup_definition(screen, DEF_PLANET_TYPE, planet->type.n),
                                 figure_size_class(body->size_class));
    if (planet->holder.n && colony_at(state, id)->designation[DESIGNATION_PRIMARY].n)
        kind =
            ui_format(ui, "%s \u00B7 %s", kind,
                      markup_definition(screen, DEF_DESIGNATION,
                                        colony_at(state, id)->designation[DESIGNATION_PRIMARY].n));

    ui_panel_begin(ui, (UiBox){"astrography", .width = UI_FIXED(UI_PANEL_MEDIUM)});
    page_title(screen,
               ui_format(ui, "%s \u203A %s", ui_escape(ui, province),
                         markup_row(screen, TABLE_SYSTEM, body->system.n)),
               planet->name.text, kind);
    ui_paragraph(ui, UI_CAPTION, UI_PLAIN, "%s",
                 planet_description(screen->arena, screen->teller.snapshot, id));
    build_figures(screen, id, scan);
    if (scan == SCAN_GEOLOGY)
        build_resources(screen, id);
    if (scan >= SCAN_ATMOSPHERE)
        build_regions(screen, id);
    ui_heading(ui, "Its story");
    if (!planet_story(screen, id, PROMINENCE_MAJOR, STORY_LENGTH) &&
        !planet_story(screen, id, PROMINENCE_MINOR, STORY_LENGTH))
        ui_label(ui, UI_CAPTION, UI_QUIET, "Nothing that you know of has happened here.");
    ui_end(ui);
}
