#include "base/whole_number.h"
#include "prose/names.h"
#include "screens/menus/menus.h"
#include "screens/menus/sheet.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { STANDARD = 1 };

static const int sizes[] = {60, 150, 600, 5000};
static const int lengths[] = {60, 240, 600, 0}; /* in months; the last has no end */

static const struct {
    Difficulty difficulty;
    const char *meaning;
} difficulties[] = {
    {DIFFICULTY_GENTLE, N_("More crowns, ships and goodwill to begin with, and Houses that are "
                           "slow to reach for yours")},
    {DIFFICULTY_FAIR, N_("The game as it is tuned")},
    {DIFFICULTY_HARD, N_("Bolder Houses, whose sovereigns play their wars out beforehand")},
    {DIFFICULTY_CRUEL, N_("A poorer start, and Houses that look ahead and strike at the first "
                          "weakness. They never see more than you would")},
};

static bool read_systems(const SetupForm *form, int *systems, Error *error)
{
    int64_t typed = FEWEST_SYSTEMS;
    bool sound = whole_number_parse(_("The number of systems"), form->systems, FEWEST_SYSTEMS,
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
        TraditionId *chosen = &form->table.seat_choices[i].tradition;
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
                     .difficulty = difficulties[form->difficulty].difficulty,
                     .emblem = form->house.emblem,
                     .placed = true,
                     .place = form->place.sector};
    return whole_number_parse(_("The seed"), form->seed, 0, INT64_MAX, &setup->seed, error) &&
           read_systems(form, &setup->systems, error) &&
           table_form_read(&form->table, &form->house, setup, error) && setup_check(setup, error) &&
           place_check(content, setup->place, error) &&
           ruler_form_read(&form->ruler, content, &setup->ruler, error);
}

static void build_map(Ui *ui, SetupForm *form)
{
    const char *const labels[COUNT_OF(sizes)] = {C_("map", "Small"), C_("map", "Standard"),
                                                 C_("map", "Large"), C_("map", "Huge")};
    const char *range =
        MESSAGE(ui_arena(ui), "{least} to {most}", with_number("least", FEWEST_SYSTEMS),
                with_number("most", MOST_SYSTEMS));
    Error ignored;
    int before, systems, size = -1;
    read_systems(form, &before, &ignored);
    for (int i = 0; i < COUNT_OF(sizes); i++)
        size = sizes[i] == before ? i : size;
    ui_heading(ui, "%s", _("Map"));
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .align = UI_ALIGN_CENTER});
    if (ui_segments(ui, (UiChoice){"size", UI_LABELS(labels)}, &size))
        snprintf(form->systems, sizeof form->systems, "%d", sizes[size]);
    ui_text_field(ui, (UiTextField){"systems", form->systems, sizeof form->systems, range});
    ui_label(ui, UI_BODY, UI_QUIET, "%s", C_("after their number", "systems"));
    ui_end(ui);
    read_systems(form, &systems, &ignored);
    if (systems != before)
        form->rivals = usual_rivals(systems);
    ui_value_row(ui, _("Rival realms"), UI_PLAIN, "%d", form->rivals);
    ui_slider(ui, (UiSlider){"rivals", 0, systems / SYSTEMS_FOR_A_RIVAL}, &form->rivals);
}

static void build_length(Ui *ui, SetupForm *form)
{
    const char *labels[COUNT_OF(lengths)];
    for (int i = 0; i < COUNT_OF(lengths); i++)
        labels[i] = lengths[i] ? MESSAGE(ui_arena(ui), PLURAL("{count} year", "{count} years"),
                                         with_count(lengths[i] / 12))
                               : _("Endless");
    ui_heading(ui, "%s", _("Length of the reign"));
    ui_segments(ui, (UiChoice){"length", UI_LABELS(labels)}, &form->length);
}

static void build_difficulty(Ui *ui, SetupForm *form)
{
    const char *labels[COUNT_OF(difficulties)], *tooltips[COUNT_OF(difficulties)];
    for (int i = 0; i < COUNT_OF(difficulties); i++) {
        labels[i] = difficulty_name(difficulties[i].difficulty);
        tooltips[i] = _(difficulties[i].meaning);
    }
    ui_heading(ui, "%s", _("Difficulty"));
    ui_segments(ui, (UiChoice){"difficulty", UI_LABELS(labels), .tooltips = tooltips},
                &form->difficulty);
}

static void build_realm(Ui *ui, SetupForm *form)
{
    build_map(ui, form);
    build_length(ui, form);
    ui_row_begin(
        ui, (UiBox){.padding = {.top = UI_SPACE_M}, .gap = UI_SPACE_L, .align = UI_ALIGN_START});
    ui_column_begin(ui, (UiBox){.width = UI_FIT, .gap = UI_SPACE_XS});
    build_difficulty(ui, form);
    ui_end(ui);
    ui_column_begin(ui, (UiBox){.width = UI_GROW, .gap = UI_SPACE_XS});
    ui_heading(ui, "%s", _("Seed"));
    ui_text_field(ui, (UiTextField){"seed", form->seed, sizeof form->seed, _("A whole number")});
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
    menu_sheet_begin(ui, "setup", _("A new reign"), UI_PANEL_BROAD);
    mods_section(ui, mods, request);
    form->house.is_imperial = form->table.seat_choices[0].estate == ESTATE_THRONE;
    house_section(ui, &form->house, library, request);
    ruler_section(ui, &form->ruler, content);
    table_section(ui, &form->table, &form->house, content, sound ? NULL : error.message);
    build_realm(ui, form);
    sound = setup_form_read(form, content, &setup, &error);
    ui_paragraph(ui, UI_CAPTION, sound ? UI_QUIET : UI_BAD, "%s",
                 sound ? _("The same seed and choices give the same stars and people.")
                       : error.message);
    UiButton begin = {
        form->table.seat_choices[0].estate == ESTATE_THRONE ? _("Take the throne") : _("Begin"),
        "begin", .kind = UI_BUTTON_PRIMARY,
        .disabled = sound ? NULL : ui_format(ui, "%s", error.message), .hotkey = UI_KEY_ENTER};
    if (menu_sheet_end(ui, begin, request))
        request->kind = REQUEST_FOUND;
    Cosmos cosmos = {content, cosmos_sky_seed((uint64_t)setup.seed)};
    place_picker(ui, &form->place, cosmos);
    menu_page_end(ui);
    backdrop->kind = BACKDROP_SKY;
    backdrop->sky =
        sky_camera_scenic(cosmos, galaxy_place_of_sector(form->place.sector), ui_window(ui));
}
