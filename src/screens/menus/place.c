#include "screens/menus/place.h"

#include "base/hash.h"
#include "base/language/message.h"
#include "ui/rect.h"

#include <math.h>

/* In sectors: from the middle of the picture to its edge, and the highest place on offer. */
enum { REACH = 520, HIGHEST = 200, SPECKS = 5000 };

static const char ring[] = "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='20'>"
                           "<g fill='none' transform='translate(10 10)'>"
                           "<circle r='7' stroke='#0d121f' stroke-width='6'/>"
                           "<circle r='7' stroke='#d9b46a' stroke-width='2.6'/></g></svg>";

/* Scatters specks where the generator puts stars. The arms are drawn far brighter than their count
 * of stars warrants, as their young giants make them to the eye. */
static void draw_galaxy(Text *svg, const Content *content)
{
    const Cosmos cosmos = {content};
    Dice dice = dice_begin(0, "picture of the galaxy", 0, 0);
    text_printf(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='%d %d %d %d'>"
        "<radialGradient id='g' gradientUnits='userSpaceOnUse' cx='0' cy='0' r='%d'>"
        "<stop offset='0' stop-color='#fff3d6'/><stop offset='.1' stop-color='#ffd9a0' "
        "stop-opacity='.7'/>"
        "<stop offset='.32' stop-color='#8f8fd8' stop-opacity='.22'/>"
        "<stop offset='1' stop-color='#4a5fb0' stop-opacity='0'/></radialGradient>"
        "<circle r='%d' fill='url(#g)'/>",
        2 * REACH, 2 * REACH, -REACH, -REACH, 2 * REACH, 2 * REACH, REACH, REACH);
    for (int drawn = 0, tries = 0; drawn < SPECKS && tries < 20 * SPECKS; tries++) {
        SectorAt at = {(int32_t)dice_between(&dice, -REACH, REACH)};
        at.y = (int32_t)dice_between(&dice, -REACH, REACH);
        SectorProfile profile = sector_profile(cosmos, at);
        bool in_arm = profile.zone.n == cosmos_galaxy(cosmos)->arm.n;
        if (dice_unit(&dice) > pow(profile.field / 2e4, 0.45) * (in_arm ? 1 : 0.16))
            continue;
        text_printf(svg, "<circle cx='%d' cy='%d' r='%d' fill='%s' fill-opacity='.55'/>", at.x,
                    -at.y, 2 + dice_index(&dice, 3), in_arm ? "#b9d2ff" : "#ffe2b8");
        drawn++;
    }
    text_append(svg, "</svg>");
}

PlacePicker place_picker_new(const Content *content)
{
    PlacePicker picker = {place_default(content)};
    draw_galaxy(&picker.galaxy, content);
    return picker;
}

void place_picker_free(PlacePicker *picker)
{
    text_free(&picker->galaxy);
}

bool place_locator(Ui *ui, const PlacePicker *picker, float side, GalaxyPlace *mark, bool drags)
{
    const float light_years_a_point = 2 * REACH * SECTOR_CELLS / side, edge = side / 2;
    ui_row_begin(ui, (UiBox){.justify = UI_ALIGN_CENTER});
    UiCanvas canvas =
        ui_canvas_begin(ui, (UiBox){"galaxy", .width = UI_FIXED(side), .height = UI_FIXED(side)});
    Point middle = rect_center(canvas.rect);
    bool moved = canvas.clicked || (drags && canvas.dragging);
    if (moved) {
        mark->x = CLAMP(canvas.pointer.x - middle.x, -edge, edge) * light_years_a_point;
        mark->y = CLAMP(middle.y - canvas.pointer.y, -edge, edge) * light_years_a_point;
    }
    ui_picture(ui, (UiPicture){text_string(&picker->galaxy), .height = side});
    /* The mark floats, so that the picture is not drawn anew as it moves. */
    ui_row_begin(ui, (UiBox){.anchor = UI_CENTER,
                             .floating = true,
                             .at = {middle.x + CLAMP(mark->x / light_years_a_point, -edge, edge),
                                    middle.y - CLAMP(mark->y / light_years_a_point, -edge, edge)}});
    ui_picture(ui, (UiPicture){ring, .height = UI_PICTURE_SMALL});
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
    return moved;
}

static void build_presets(Ui *ui, PlacePicker *picker, const Content *content)
{
    int count = content_count(content, DEF_NEIGHBOURHOOD), chosen = -1;
    const char **names = ARENA_NEW(ui_arena(ui), const char *, count);
    EACH_DEF(NeighbourhoodId, id, content, DEF_NEIGHBOURHOOD) {
        SectorAt at = place_of_neighbourhood(content, id);
        names[id.n - 1] = neighbourhood_get(content, id)->name;
        if (at.x == picker->sector.x && at.y == picker->sector.y && at.z == picker->sector.z)
            chosen = id.n - 1;
    }
    const char *own =
        MESSAGE(ui_arena(ui), "Sector {x}, {y}, {z}", with_number("x", picker->sector.x),
                with_number("y", picker->sector.y), with_number("z", picker->sector.z));
    if (ui_drop_down(
            ui, (UiChoice){"neighbourhood", names, count, .placeholder = own, .width = UI_GROW},
            &chosen))
        picker->sector = place_of_neighbourhood(content, (NeighbourhoodId){chosen + 1});
}

static void build_distance(Ui *ui, const char *label, int64_t light_years)
{
    ui_value_row(ui, label, UI_PLAIN, "%s",
                 MESSAGE(ui_arena(ui), PLURAL("{count} light year", "{count} light years"),
                         with_count(light_years)));
}

static void build_summary(Ui *ui, const PlaceSummary *summary, const Content *content)
{
    Arena *arena = ui_arena(ui);
    const Zone *zone = zone_get(content, summary->zone);
    ui_rich_text(ui, UI_BODY, UI_QUIET, "%s %s",
                 ui_toned(ui, UI_GOLD, ui_format(ui, "%s.", zone->name)),
                 ui_escape(ui, zone->description));
    build_distance(ui, _("From the core"), summary->from_core);
    ui_value_row(
        ui, _("Stars\u2019 age"), UI_PLAIN, "%s",
        MESSAGE(arena, "{age} billion years", {"age", ui_decimal(ui, "%.1f", summary->age)}));
    ui_value_row(ui, _("Metals"), UI_PLAIN, "%s",
                 MESSAGE(arena, "{share} of the Sun\u2019s",
                         {"share", ui_format(ui, "%.0f%%", 100 * pow(10, summary->metallicity))}));
    ui_tooltip(ui, "%s",
               _("With fewer metals there are fewer planets, and their ores are poorer."));
    ui_value_row(ui, _("Planets to a star"), UI_PLAIN, "%s",
                 ui_decimal(ui, "%.1f", summary->planets));
}

void place_picker(Ui *ui, PlacePicker *picker, Cosmos cosmos)
{
    ui_panel_begin(ui, (UiBox){"place", .width = UI_FIXED(UI_PANEL_WIDE), .height = UI_GROW,
                               .padding = UI_PAD(UI_SPACE_XL)});
    ui_heading(ui, "%s", _("Where \u00B7 click the galaxy, or choose"));
    GalaxyPlace mark = galaxy_place_of_sector(picker->sector);
    if (place_locator(ui, picker, UI_PANEL_MEDIUM, &mark, true))
        picker->sector = galaxy_place_sector(mark);
    build_presets(ui, picker, cosmos.content);
    int height = picker->sector.z;
    build_distance(ui, _("Above the plane"), (int64_t)height * SECTOR_CELLS);
    if (ui_slider(ui, (UiSlider){"height", 0, HIGHEST, 5}, &height))
        picker->sector.z = height;

    uint64_t subject =
        hash_bytes((uint64_t)cosmos.sky_seed, &picker->sector, sizeof picker->sector);
    if (subject != picker->summarised)
        picker->summary = place_summary(cosmos, picker->sector);
    picker->summarised = subject;
    Error error;
    if (place_check(cosmos.content, picker->sector, &error))
        build_summary(ui, &picker->summary, cosmos.content);
    else
        ui_paragraph(
            ui, UI_BODY, UI_BAD, "%s",
            _("Too few stars lie here to make a realm. Choose somewhere nearer the disc."));
    ui_end(ui);
}
