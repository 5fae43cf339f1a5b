#include "rules/realm/house.h"
#include "prose/reign.h"
#include "screens/pages.h"
#include "screens/parts/causes.h"
#include "screens/parts/globe.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/words.h"
#include "screens/realm/actions.h"

/* A longer list is for the Worlds and Court pages. */
enum { LISTED = 24 };

static void build_standing(Screen *screen, HouseId id)
{
    static const char *const meanings[Stance_COUNT] = {
        "It pays, obeys, and brings all its Power to its liege\u2019s side.",
        "It pays and obeys, and brings most of its Power to its liege\u2019s side.",
        "It sometimes refuses edicts and projects, and holds back much of its Power.",
        "It withholds tribute, refuses most requests, and fights for nobody.",
        "It has banded with others against its liege, and waits until they are strong enough.",
    };
    Ui *ui = screen->ui;
    const House *house = house_get(screen->state, id);
    UiTone tone = tone_of_mood(stance_mood(house->stance));
    ui_heading(ui, "Loyalty");
    ui_value_row(ui, stance_name(house->stance), tone == UI_QUIET ? UI_PLAIN : tone, "%s",
                 figure_text(screen->arena, house->loyalty, UNIT_SHARE));
    ui_meter(ui, (float)fixed_to_double(house->loyalty), tone == UI_QUIET ? UI_LINK : tone);
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s%s", meanings[house->stance],
                 markup_why(screen, house->grievance));
    if (house_commands(screen->state, screen->viewer, id)) {
        ui_card_begin(ui, (UiBox){"causes"});
        causes_list(screen, STAT_LOYALTY_TARGET, id.n);
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", stance_outlook(screen->teller, id));
        ui_end(ui);
    }
}

static void build_overview(Screen *screen, HouseId id)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    const House *house = house_get(state, id);
    const Tradition *tradition = tradition_get(state->content, house->tradition);
    ui_panel_begin(ui, (UiBox){"overview", .width = UI_FIXED(UI_PANEL_WIDE)});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L});
    heraldry_shield(screen, id, UI_PICTURE_PORTRAIT);
    page_title(
        screen, house_rank_name(state, id), ui_format(ui, "House %s", house->name.text),
        markup_fill(screen,
                    house->liege.n ? "Led by {character}, sworn to {house}" : "Led by {character}",
                    (Blanks){house->liege, .character = house->head}));
    ui_end(ui);
    ui_value_row(ui, "Tradition", UI_PLAIN, "%s", tradition->name);
    ui_tooltip(ui, "%s", tradition->description);
    causes_value_row(screen, STAT_POWER, id.n, "");
    if (!house->liege.n) {
        causes_value_row(screen, STAT_POPULAR_SUPPORT, id.n, "");
        causes_value_row(screen, STAT_VOTES, id.n, "");
        causes_value_row(screen, STAT_MUSTER, id.n, "");
    } else if (house_commands(state, screen->viewer, id)) {
        ui_value_row(ui, "Tribute", house_withholds_tribute(state, id) ? UI_BAD : UI_PLAIN,
                     "%s crowns a month%s",
                     figure_text(screen->arena, house_tribute(state, id), UNIT_CROWNS),
                     house_withholds_tribute(state, id) ? ", withheld" : "");
    }
    causes_value_row(screen, STAT_INCOME, id.n, "crowns a month");
    if (house->liege.n)
        build_standing(screen, id);
    ui_end(ui);
}

static void build_link_row(Screen *screen, TableId table, int32_t n, const char *note)
{
    ui_row_begin(screen->ui, (UiBox){"row", link_pack((Link){table, n}), .gap = UI_SPACE_M,
                                     .justify = UI_ALIGN_SPREAD});
    ui_text(screen->ui, (UiText){.markup = true}, "%s", markup_row(screen, table, n));
    ui_label(screen->ui, UI_CAPTION, UI_QUIET, "%s", note);
    ui_end(screen->ui);
}

static void build_lists(Screen *screen, HouseId id)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    PlanetIds holdings = house_holdings(state, id);
    CharacterIds members = house_members(state, id);
    ui_panel_begin(ui, (UiBox){"lists", .width = UI_FIXED(UI_PANEL_WIDE)});
    character_actions(screen, house_get(state, id)->head);
    ui_heading(ui, "Holdings \u00B7 %d", holdings.count);
    for (int i = 0; i < MIN(holdings.count, LISTED); i++) {
        const Planet *planet = planet_get(state, holdings.items[i]);
        build_link_row(screen, TABLE_PLANET, holdings.items[i].n,
                       ui_format(ui, "%s \u00B7 support %s",
                                 figure_people(screen->arena, planet->population),
                                 figure_text(screen->arena, planet->support, UNIT_SHARE)));
    }
    if (!holdings.count)
        ui_label(ui, UI_CAPTION, UI_QUIET, "It holds no world, and lives by offices and projects.");
    ui_heading(ui, "Members \u00B7 %d", members.count);
    for (int i = 0; i < MIN(members.count, LISTED); i++)
        build_link_row(
            screen, TABLE_CHARACTER, members.items[i].n,
            phrase_plain(screen->arena, character_duty(screen->teller, members.items[i])));
    if (MAX(holdings.count, members.count) > LISTED)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "The Worlds and Court pages have the rest.");
    ui_end(ui);
}

void page_house(Screen *screen, HouseId id)
{
    build_overview(screen, id);
    build_lists(screen, id);
    globe_stage(screen, house_get(screen->state, id)->capital);
}
