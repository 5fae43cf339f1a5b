#include "base/whole_number.h"
#include "screens/menus/menus.h"
#include "screens/menus/sheet.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { STANDARD = 1 };

static const char *const size_labels[] = {"Small", "Standard", "Large", "Huge"};
static const int sizes[] = {60, 150, 600, 5000};
static const char *const length_labels[] = {"5 years", "20 years", "50 years", "Endless"};
static const int lengths[] = {60, 240, 600, 0};

static const char *const difficulty_labels[] = {"Gentle", "Fair", "Hard", "Cruel"};
static const Difficulty difficulties[] = {DIFFICULTY_GENTLE, DIFFICULTY_FAIR, DIFFICULTY_HARD,
                                          DIFFICULTY_CRUEL};
static const char *const difficulty_meanings[] = {
    "More crowns, ships and goodwill to begin with, and Houses that are slow to reach for yours",
    "The game as it is tuned", "A poorer start, and bolder Houses",
    "A much poorer start, and Houses that strike at the first weakness. They never see more than "
    "you would"};

static bool read_systems(const SetupForm *form, int *systems, Error *error)
{
    int64_t typed = FEWEST_SYSTEMS;
    bool sound = whole_number_parse("The number of systems", form->systems, FEWEST_SYSTEMS,
                                    MOST_SYSTEMS, &typed, error);
    *systems = sound ? (int)typed : FEWEST_SYSTEMS;
    return sound;
}

static int usual_rivals(int systems)
{
    return setup_rivals(&(Setup){.systems = systems, .rivals = USUAL_RIVALS});
}

SetupForm setup_form_new(const Content *content, int64_t seed)
{
    SetupForm form = {.house = house_form_new(),
                      .length = STANDARD,
                      .difficulty = STANDARD,
                      .rivals = usual_rivals(sizes[STANDARD]),
                      .table = table_form_new(),
                      .place = place_picker_new(content)};
    snprintf(form.seed, sizeof form.seed, "%" PRId64, seed);
    snprintf(form.systems, sizeof form.systems, "%d", sizes[STANDARD]);
    return form;
}

/* The definition with the same key in other content, or 0. */
static int32_t counterpart(const Content *from, const Content *to, DefinitionKind kind, int32_t n)
{
    return n ? content_find(to, kind, content_named(from, kind, n).key) : 0;
}

void setup_form_carry(SetupForm *form, const Content *from, const Content *to)
{
    HouseForm *house = &form->house;
    int32_t tradition = counterpart(from, to, DEF_TRADITION, house->tradition.n);
    house->tradition.n = tradition ? tradition : 1;
    house->emblem.n = tradition ? counterpart(from, to, DEF_EMBLEM, house->emblem.n) : 0;
    for (int i = 0; i < SEAT_LIMIT; i++) {
        TraditionId *chosen = &form->table.chairs[i].tradition;
        chosen->n = counterpart(from, to, DEF_TRADITION, chosen->n);
    }
    EACH_CHOICE(TraitSlot, slot) {
        TraitId *trait = &form->ruler.ruler.trait[slot];
        trait->n = counterpart(from, to, DEF_TRAIT, trait->n);
    }
    SectorAt sector = form->place.sector, usual = place_default(from);
    place_picker_free(&form->place);
    form->place = place_picker_new(to);
    if (memcmp(&sector, &usual, sizeof sector) != 0)
        form->place.sector = sector;
}

bool setup_form_read(const SetupForm *form, const Content *content, Setup *setup, Error *error)
{
    *setup = (Setup){.rivals = form->rivals,
                     .length = lengths[form->length],
                     .difficulty = difficulties[form->difficulty],
                     .emblem = form->house.emblem,
                     .placed = true,
                     .place = form->place.sector};
    return whole_number_parse("The seed", form->seed, 0, INT64_MAX, &setup->seed, error) &&
           read_systems(form, &setup->systems, error) &&
           table_form_read(&form->table, &form->house, setup, error) && setup_check(setup, error) &&
           place_check(content, setup->place, error) &&
           ruler_form_read(&form->ruler, content, &setup->ruler, error);
}

static void build_map(Ui *ui, SetupForm *form)
{
    Error ignored;
    int before, systems, size = -1;
    read_systems(form, &before, &ignored);
    for (int i = 0; i < COUNT_OF(sizes); i++)
        size = sizes[i] == before ? i : size;
    ui_heading(ui, "Map");
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .align = UI_ALIGN_CENTER});
    if (ui_segments(ui, (UiChoice){"size", UI_LABELS(size_labels)}, &size))
        snprintf(form->systems, sizeof form->systems, "%d", sizes[size]);
    ui_text_field(ui, (UiTextField){"systems", form->systems, sizeof form->systems, "20 to 20000"});
    ui_label(ui, UI_BODY, UI_QUIET, "systems");
    ui_end(ui);
    read_systems(form, &systems, &ignored);
    if (systems != before)
        form->rivals = usual_rivals(systems);
    ui_value_row(ui, "Rival realms", UI_PLAIN, "%d", form->rivals);
    ui_slider(ui, (UiSlider){"rivals", 0, systems / SYSTEMS_FOR_A_RIVAL}, &form->rivals);
}

static void build_realm(Ui *ui, SetupForm *form)
{
    build_map(ui, form);
    ui_heading(ui, "Length of the reign");
    ui_segments(ui, (UiChoice){"length", UI_LABELS(length_labels)}, &form->length);
    ui_row_begin(
        ui, (UiBox){.padding = {.top = UI_SPACE_M}, .gap = UI_SPACE_L, .align = UI_ALIGN_START});
    ui_column_begin(ui, (UiBox){.width = UI_FIT, .gap = UI_SPACE_XS});
    ui_heading(ui, "Difficulty");
    ui_segments(
        ui, (UiChoice){"difficulty", UI_LABELS(difficulty_labels), .tooltips = difficulty_meanings},
        &form->difficulty);
    ui_end(ui);
    ui_column_begin(ui, (UiBox){.width = UI_GROW, .gap = UI_SPACE_XS});
    ui_heading(ui, "Seed");
    ui_text_field(ui, (UiTextField){"seed", form->seed, sizeof form->seed, "A whole number"});
    ui_end(ui);
    ui_end(ui);
}

void screen_setup(Ui *ui, SetupForm *form, const Library *library, const ModMenu *mods,
                  Backdrop *backdrop, Request *request)
{
    const Content *content = library_content(library);
    Setup setup;
    Error error;
    bool sound = setup_form_read(form, content, &setup, &error);
    menu_page_begin(ui);
    menu_sheet_begin(ui, "setup", "A new reign", UI_PANEL_BROAD);
    mods_section(ui, mods, request);
    form->house.is_imperial = form->table.chairs[0].estate == ESTATE_THRONE;
    house_section(ui, &form->house, library, request);
    ruler_section(ui, &form->ruler, content);
    table_section(ui, &form->table, &form->house, content, sound ? NULL : error.message);
    build_realm(ui, form);
    sound = setup_form_read(form, content, &setup, &error);
    ui_paragraph(ui, UI_CAPTION, sound ? UI_QUIET : UI_BAD, "%s",
                 sound ? "The same seed and choices give the same stars and people."
                       : error.message);
    UiButton begin = {form->table.chairs[0].estate == ESTATE_THRONE ? "Take the throne" : "Begin",
                      .kind = UI_BUTTON_PRIMARY,
                      .disabled = sound ? NULL : ui_format(ui, "%s", error.message),
                      .hotkey = UI_KEY_ENTER};
    if (menu_sheet_end(ui, begin, request))
        request->kind = REQUEST_FOUND;
    Cosmos cosmos = {content, cosmos_sky_seed((uint64_t)setup.seed)};
    place_picker(ui, &form->place, cosmos);
    menu_page_end(ui);
    backdrop->kind = BACKDROP_SKY;
    backdrop->sky =
        sky_view_scenic(cosmos, galaxy_place_of_sector(form->place.sector), ui_window(ui));
}
