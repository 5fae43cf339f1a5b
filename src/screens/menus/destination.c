#include "screens/menus/destination.h"

#include "cosmos/place.h"

#include <math.h>

static const char *part_name(LocalPart part)
{
    static const char *const names[LOCAL_PARTS] = {[LOCAL_SECTOR] = N_("Sector"),
                                                   [LOCAL_CELL] = NC_("of space", "Cell"),
                                                   [LOCAL_OFFSET] = N_("Offset in AU")};
    return _(names[part]);
}

static void build_position(Ui *ui, bool is_local, GalaxyPlace here)
{
    if (is_local) {
        LocalCoordinates local = coordinates_local(here);
        ui_label(ui, UI_BODY, UI_QUIET, "%s", _("Position"));
        ui_text(ui, (UiText){"position", UI_CAPTION, .wrap = true}, "%s \u00B7 %s \u00B7 %s",
                local.parts[LOCAL_SECTOR], local.parts[LOCAL_CELL], local.parts[LOCAL_OFFSET]);
        ui_tooltip(ui, "%s",
                   _("Where you are: the sector, the cell within it, and the offset within that."));
        return;
    }
    ui_value_row(ui, _("Position"), UI_PLAIN, "%.0f, %.0f, %.0f", floor(here.x), floor(here.y),
                 floor(here.z));
    ui_tooltip(
        ui, "%s",
        _("Light years from the core. The last is the height above the galaxy\u2019s plane."));
}

static UiEdit build_local_fields(Ui *ui, LocalCoordinates *local)
{
    static const char *const fields[LOCAL_PARTS] = {"sector", "cell", "offset"};
    UiEdit any = {0};
    for (LocalPart part = 0; part < LOCAL_PARTS; part++) {
        ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
        ui_text(
            ui,
            (UiText){.style = UI_CAPTION, .tone = UI_QUIET, .width = UI_FIXED(UI_COLUMN_MEDIUM)},
            "%s", part_name(part));
        UiEdit edit = ui_text_field(
            ui, (UiTextField){fields[part], local->parts[part], sizeof local->parts[part]});
        ui_end(ui);
        any.changed |= edit.changed;
        any.submitted |= edit.submitted;
    }
    return any;
}

static void fly(DestinationForm *form, Voyage *voyage)
{
    GalaxyPlace place;
    if (form->is_local && coordinates_parse_local(&form->local, &place, &form->trouble))
        voyage_fly_to_place(voyage, place);
    else if (!form->is_local && coordinates_parse(form->coordinates, &place, &form->trouble))
        voyage_fly_near(voyage, place);
}

static void build_coordinates(Ui *ui, DestinationForm *form, Voyage *voyage, GalaxyPlace here)
{
    UiEdit edit = form->is_local ? build_local_fields(ui, &form->local)
                                 : ui_text_field(ui, (UiTextField){"coordinates", form->coordinates,
                                                                   sizeof form->coordinates,
                                                                   _("x, y, z in light years")});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD});
    bool switched = ui_toggle(
        ui,
        (UiButton){_("Local coordinates"), "local",
                   .tooltip = _("Fly to an exact place, by its sector, cell and offset.")},
        &form->is_local);
    bool asked = ui_button(ui, (UiButton){_("Fly"), "fly"}) || edit.submitted;
    ui_end(ui);
    if (switched)
        form->local = coordinates_local(here);
    if (edit.changed || asked || switched)
        form->trouble.message[0] = '\0';
    if (asked)
        fly(form, voyage);
    if (form->trouble.message[0])
        ui_text(ui, (UiText){"trouble", UI_CAPTION, UI_BAD, .wrap = true}, "%s",
                form->trouble.message);
}

typedef struct PlaceOfNote {
    const char *name;
    GalaxyPlace place;
} PlaceOfNote;

typedef ARRAY(PlaceOfNote) PlacesOfNote;

static void list_places(PlacesOfNote *places, Cosmos cosmos)
{
    const Content *content = cosmos.content;
    EACH_DEF(ObservedSystemId, id, content, DEF_OBSERVED_SYSTEM)
        ARRAY_PUSH(places, (PlaceOfNote){observed_system_get(content, id)->name,
                                         galaxy_place_of(cosmos, observed_location(cosmos, id))});
    EACH_DEF(NeighbourhoodId, id, content, DEF_NEIGHBOURHOOD)
        ARRAY_PUSH(places,
                   (PlaceOfNote){neighbourhood_get(content, id)->name,
                                 galaxy_place_of_sector(place_of_neighbourhood(content, id))});
    ARRAY_PUSH(places, (PlaceOfNote){_("The heart of the galaxy"), {0, 0, 0}});
    ARRAY_PUSH(places, (PlaceOfNote){_("The galaxy from without"), {42000, -30000, 88000}});
}

static void build_sights(Ui *ui, Voyage *voyage)
{
    PlacesOfNote places = {0};
    list_places(&places, voyage->cosmos);
    const char **names = ARENA_NEW(ui_arena(ui), const char *, places.count);
    for (int i = 0; i < places.count; i++)
        names[i] = places.items[i].name;
    int chosen = -1;
    if (ui_drop_down(ui,
                     (UiChoice){"sights", names, places.count, .placeholder = _("A place of note"),
                                .width = UI_GROW},
                     &chosen))
        voyage_fly_near(voyage, places.items[chosen].place);
    ARRAY_FREE(&places);
}

void destination_form(Ui *ui, DestinationForm *form, Voyage *voyage)
{
    GalaxyPlace here = voyage_moment(voyage).sky.place;
    build_position(ui, form->is_local, here);
    ui_heading(ui, "%s", _("Fly to"));
    build_coordinates(ui, form, voyage, here);
    build_sights(ui, voyage);
}
