#include "screens/parts/roster.h"

#include "base/hash.h"
#include "prose/court/character.h"
#include "rules/court/character.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/names.h"
#include "rules/realm/project.h"
#include "rules/worlds/frontier.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/words.h"

typedef enum Fact {
    FACT_NAME,
    FACT_DUTY,
    FACT_NATURE,
    FACT_AGE,
    FACT_ADMINISTRATION,
    FACT_CHARM,
    FACT_ADM,
    FACT_PLEDGE,
    FACT_CHANCE,
    FACT_OPINION,
} Fact;

static const UiColumn fact_columns[] = {
    [FACT_NAME] = {N_("Name")},
    [FACT_DUTY] = {N_("Duty")},
    [FACT_NATURE] = {NC_("of a person", "Nature")},
    [FACT_AGE] = {N_("Age"), UI_COLUMN_NARROW, true},
    [FACT_ADMINISTRATION] =
        {N_("Skill"), UI_COLUMN_NARROW, true,
         .tooltip = N_("Administration, from 1 to 10. It gives ADM to a world or a project.")},
    [FACT_CHARM] = {N_("Charm"), UI_COLUMN_MEDIUM, true,
                    .tooltip = N_("From 1 to 10. A charming viceroy wins support.")},
    [FACT_ADM] = {N_("ADM"), UI_COLUMN_NARROW, true,
                  .tooltip =
                      N_("What this person would bring each month, in the next empty place.")},
    [FACT_PLEDGE] = {N_("Crowns"), UI_COLUMN_MEDIUM, true,
                     .tooltip = N_("What this person would put toward the cost.")},
    [FACT_CHANCE] = {N_("Chance"), UI_COLUMN_MEDIUM, true,
                     .tooltip =
                         N_("That the expedition would succeed with this person to lead it.")},
    [FACT_OPINION] = {N_("Toward you"), UI_COLUMN_WIDE, true,
                      .tooltip = N_("The resentful work slowly, obstruct and plot.")},
};

enum { FACT_LIMIT = 8 };

static const struct {
    Fact facts[FACT_LIMIT];
    int count, sort_column;
} layouts[] = {
    [ROSTER_COURT] = {{FACT_NAME, FACT_DUTY, FACT_NATURE, FACT_AGE, FACT_ADMINISTRATION, FACT_CHARM,
                       FACT_OPINION},
                      7},
    [ROSTER_OFFICERS] = {{FACT_NAME, FACT_NATURE, FACT_ADMINISTRATION, FACT_CHARM, FACT_OPINION},
                         5,
                         3},
    [ROSTER_CANDIDATES] = {{FACT_NAME, FACT_ADMINISTRATION, FACT_ADM, FACT_PLEDGE, FACT_OPINION},
                           5,
                           2},
    [ROSTER_EXPLORERS] = {{FACT_NAME, FACT_CHANCE, FACT_ADM, FACT_PLEDGE, FACT_OPINION}, 5, 2},
};

static bool is_for_project(RosterUse use)
{
    return use == ROSTER_CANDIDATES || use == ROSTER_EXPLORERS;
}

typedef struct Roster {
    Screen *screen;
    RosterUse use;
    ARRAY(CharacterId) people;
} Roster;

static UiCellValue fact_of(Screen *screen, CharacterId id, Fact fact)
{
    const State *state = screen->state;
    const Character *character = character_get(state, id);

    switch (fact) {
    case FACT_NAME:
        return (UiCellValue){.text = row_name(screen->arena, state, TABLE_CHARACTER, id.n),
                             .title = character_title(state, id)};
    case FACT_DUTY:
        return (UiCellValue){.text =
                                 phrase_plain(screen->arena, character_duty(screen->teller, id))};
    case FACT_NATURE:
        return (UiCellValue){.text = character_sketch(screen->arena, state, id)};
    case FACT_AGE:
        return (UiCellValue){character_age(state, id)};
    case FACT_ADMINISTRATION:
        return (UiCellValue){character->skill[SKILL_ADMINISTRATION]};
    case FACT_CHARM:
        return (UiCellValue){character->skill[SKILL_CHARM]};
    case FACT_ADM:
        return (UiCellValue){character_adm(state, id, !screen->desk->draft.commission.character.n)};
    case FACT_PLEDGE:
        return (UiCellValue){fixed_round(
            character_pledge(state, screen->viewer, screen->desk->draft.commission.project, id))};
    case FACT_CHANCE: {
        Fixed chance = expedition_chance(state, screen->desk->draft.commission.planet, id, NULL);
        return (UiCellValue){chance, figure_text(screen->arena, chance, UNIT_SHARE)};
    }
    case FACT_OPINION:
        break;
    }
    Fixed opinion = character_opinion(state, id, screen->viewer, NULL);
    return (UiCellValue){opinion, SAME(house_get(state, screen->viewer)->head, id)
                                      ? _("Yourself")
                                      : opinion_name(opinion)};
}

static UiCellValue cell_value(const void *context, int row, int column)
{
    const Roster *roster = context;
    return fact_of(roster->screen, roster->people.items[row], layouts[roster->use].facts[column]);
}

static UiCargo row_cargo(const void *context, int row)
{
    const Roster *roster = context;
    return (UiCargo){CARGO_CHARACTER, (uint64_t)roster->people.items[row].n,
                     cell_value(context, row, 0).text};
}

static bool *free_filter(Desk *desk, RosterUse use)
{
    return is_for_project(use) ? &desk->free_candidates : &desk->free_courtiers;
}

static bool is_listed(Screen *screen, RosterUse use, CharacterId id)
{
    if (is_for_project(use)) {
        Team team = order_team(&screen->desk->draft);
        for (int i = 0; i < team.count; i++)
            if (SAME(team.members[i], id) ||
                (screen->desk->no_feuds && characters_feud(screen->state, team.members[i], id)))
                return false;
        HouseId only = screen->desk->only_house;
        if (only.n && !SAME(character_get(screen->state, id)->house, only))
            return false;
        if (character_service_check(screen->state, screen->viewer, id).kind)
            return false;
    }
    bool must_be_free = use == ROSTER_OFFICERS || *free_filter(screen->desk, use);
    return !must_be_free || !character_office_check(screen->state, screen->viewer, id).kind;
}

static void build_row(Screen *screen, UiTable *table, RosterUse use, CharacterId id)
{
    HouseId house = character_get(screen->state, id)->house;
    heraldry_cell(screen, table, house, fact_of(screen, id, FACT_NAME).text);
    for (int column = 1; column < layouts[use].count; column++) {
        Fact fact = layouts[use].facts[column];
        UiCellValue value = fact_of(screen, id, fact);
        if (value.text)
            ui_table_text(table,
                          fact == FACT_OPINION  ? tone_of_mood(opinion_mood(value.number))
                          : fact == FACT_CHANCE ? UI_PLAIN
                                                : UI_QUIET,
                          "%s", value.text);
        else
            ui_table_text(table, UI_PLAIN, "%s",
                          figure_text(screen->arena, FIXED(value.number), UNIT_CROWNS));
    }
}

static void build_house_filter(Screen *screen)
{
    HouseIds houses = house_jurisdiction(screen->state, screen->viewer);
    const char **labels = ARENA_NEW(screen->arena, const char *, 1 + houses.count);
    int chosen = 0;
    labels[0] = _("Any House");
    for (int i = 0; i < houses.count; i++) {
        labels[1 + i] = house_get(screen->state, houses.items[i])->name.text;
        chosen = SAME(houses.items[i], screen->desk->only_house) ? 1 + i : chosen;
    }
    ui_drop_down(screen->ui,
                 (UiChoice){"house", labels, 1 + houses.count,
                            .width = UI_FIXED(UI_COLUMN_WIDE + UI_SPACE_M)},
                 &chosen);
    screen->desk->only_house = chosen ? houses.items[chosen - 1] : (HouseId){0};
}

static void build_filters(Screen *screen, RosterUse use)
{
    Desk *desk = screen->desk;
    ui_row_begin(screen->ui, (UiBox){.gap = UI_SPACE_S});
    ui_text_field(screen->ui,
                  (UiTextField){"search", desk->search, sizeof desk->search, _("Search")});
    if (is_for_project(use))
        build_house_filter(screen);
    if (use != ROSTER_OFFICERS)
        ui_toggle(screen->ui,
                  (UiButton){C_("of duties", "Free"), .name = "free",
                             .tooltip = _("Only those with no other duty, who could lead.")},
                  free_filter(desk, use));
    if (is_for_project(use))
        ui_toggle(screen->ui,
                  (UiButton){_("No feuds"), .name = "no_feuds",
                             .tooltip = _("Only those who feud with nobody on the team.")},
                  &desk->no_feuds);
    ui_end(screen->ui);
}

RosterChoice roster_table(Screen *screen, RosterUse use)
{
    build_filters(screen, use);
    Roster roster = {screen, use};
    EACH(house, house_jurisdiction(screen->state, screen->viewer))
        EACH(id, house_members(screen->state, *house))
            if (is_listed(screen, use, *id))
                ARRAY_PUSH(&roster.people, *id);

    UiColumn columns[FACT_LIMIT];
    for (int i = 0; i < layouts[use].count; i++)
        columns[i] = column_translated(fact_columns[layouts[use].facts[i]]);
    /* The court's table gives its spare room to each person's nature. */
    if (use == ROSTER_COURT)
        columns[0].width = columns[1].width = UI_COLUMN_BROAD + UI_SPACE_XL;
    UiTable *table = ui_table_begin(
        screen->ui,
        (UiTableOptions){
            "people", columns, layouts[use].count, roster.people.count, cell_value,
            .cargo = is_for_project(use) ? row_cargo : NULL, .context = &roster,
            .filter = screen->desk->search,
            .revision =
                hash_bytes(hash_number(screen->desk->digest.revision +
                                           (uint64_t)screen->desk->draft.commission.project.n,
                                       screen->desk->draft.commission.planet.n),
                           roster.people.items, sizeof(CharacterId) * (size_t)roster.people.count),
            .sort_column = layouts[use].sort_column,
            .empty = _("Nobody fits. Clear the search, or wait for a project to end.")});
    for (int row; ui_table_next_row(table, &row) && roster.people.items;)
        build_row(screen, table, use, roster.people.items[row]);
    UiTableResult result = ui_table_end(table);

    RosterChoice choice = {0};
    if (roster.people.items && result.clicked >= 0)
        choice.clicked = roster.people.items[result.clicked];
    if (roster.people.items && result.double_clicked >= 0)
        choice.double_clicked = roster.people.items[result.double_clicked];
    ARRAY_FREE(&roster.people);
    return choice;
}
