#include "ui/checks.h"

typedef struct Person {
    const char *name;
    int skill;
} Person;

static const Person PEOPLE[] = {{"mira", 5}, {"Teo III", 7}, {"Ansel", 5}, {"Éloïse", 9}};

/* Rows after the first few are nameless, and as skilled as their number. */
typedef struct Roster {
    int count, selected, clicked, opened, least_skill;
    const char *filter;
    uint64_t revision, seated;
    int *values_asked;
    bool hidden;
} Roster;

static UiCellValue value_of(const void *context, int row, int column)
{
    const Roster *roster = context;
    Person person = row < COUNT_OF(PEOPLE) ? PEOPLE[row] : (Person){NULL, row};
    if (roster->values_asked)
        ++*roster->values_asked;
    return column ? (UiCellValue){person.skill} : (UiCellValue){.text = person.name};
}

static bool is_skilled(const void *context, int row)
{
    return value_of(context, row, 1).number >= ((const Roster *)context)->least_skill;
}

static UiCargo cargo_of(const void *context, int row)
{
    (void)context;
    return (UiCargo){1, (uint64_t)row};
}

static void build_roster(Ui *ui, void *context)
{
    static const UiColumn COLUMNS[] = {{"Name"}, {"Skill", UI_COLUMN_NARROW, .figures = true}};
    Roster *roster = context;
    if (roster->hidden)
        return;
    ui_panel_begin(ui, (UiBox){"panel", .width = UI_FIXED(400)});
    UiTable *table = ui_table_begin(ui, (UiTableOptions){
                                            "people",
                                            UI_COLUMNS(COLUMNS),
                                            .row_count = roster->count,
                                            .value = value_of,
                                            .keep = is_skilled,
                                            .cargo = cargo_of,
                                            .context = roster,
                                            .filter = roster->filter,
                                            .revision = roster->revision,
                                            .selected = &roster->selected,
                                            .empty = "Nobody.",
                                        });
    for (int row; ui_table_next_row(table, &row);) {
        ui_table_text(table, UI_PLAIN, "#%d", row);
        ui_table_text(table, UI_PLAIN, "%d", (int)value_of(roster, row, 1).number);
        ui_table_end_row(table);
        ui_tooltip(ui, "Row %d", row);
    }
    UiTableResult result = ui_table_end(table);
    roster->clicked = result.clicked >= 0 ? result.clicked : roster->clicked;
    roster->opened = result.double_clicked >= 0 ? result.double_clicked : roster->opened;
    ui_end(ui);
    roster->seated += ui_drop_slot(ui, "slot", 1, "Empty").dropped.value;
}

TEST(headers_sort_stably_both_ways_and_are_remembered)
{
    Roster roster = {.count = 3};
    Script *script = script_new((ScriptSetup){build_roster, &roster});
    assert_words(script, "people", "Name Skill #0 5 #1 7 #2 5");
    script_click(script, "header/Name");
    assert_words(script, "people", "Name Skill #2 5 #0 5 #1 7");
    script_click(script, "header/Skill");
    assert_words(script, "people", "Name Skill #1 7 #0 5 #2 5");
    script_click(script, "header/Skill");
    roster.hidden = true;
    script_settle(script);
    roster.hidden = false;
    script_settle(script);
    assert_words(script, "people", "Name Skill #0 5 #2 5 #1 7");
    assert_near(rect_right(drawn_text(script, "7")->rect), 378);
    script_audit(script);
    script_free(script);
}

TEST(filters_ignore_case_and_an_empty_table_says_so)
{
    Roster roster = {.count = 4, .filter = " éLO"};
    Script *script = script_new((ScriptSetup){build_roster, &roster});
    assert_words(script, "people", "Name Skill #3 9");
    roster = (Roster){.count = 4, .filter = "e", .least_skill = 6};
    script_settle(script);
    assert_words(script, "people", "Name Skill #1 7 #3 9");
    roster.filter = "zz";
    script_settle(script);
    assert_words(script, "people/empty", "Nobody.");
    script_audit(script);
    script_free(script);
}

TEST(accents_neither_move_a_name_nor_hide_it)
{
    Roster roster = {.count = 4};
    Script *script = script_new((ScriptSetup){build_roster, &roster});
    script_click(script, "header/Name");
    assert_words(script, "people", "Name Skill #2 5 #3 9 #0 5 #1 7");
    roster.filter = "\"eloise\"";
    script_settle(script);
    assert_words(script, "people", "Name Skill #3 9");
    roster.filter = "teo 3";
    script_settle(script);
    assert_words(script, "people", "Name Skill #1 7");
    script_free(script);
}

TEST(rows_are_clicked_dragged_and_explained)
{
    Roster roster = {.count = 100};
    Script *script = script_new((ScriptSetup){build_roster, &roster});
    script_click(script, "people/Teo III");
    assert_true(roster.clicked == 1 && roster.selected == 1 && roster.opened == 0);
    script_double_click(script, "people/90");
    assert_int_equal(roster.opened, 90);
    script_drag(script, "people/Ansel", "slot");
    assert_int_equal(roster.seated, 2);
    assert_int_equal(roster.selected, 90);
    script_hover(script, "Teo III/Skill");
    assert_words(script, "Teo III/tooltip", "Row 1");
    script_free(script);
}

TEST(the_keyboard_enters_at_one_row_and_reaches_all)
{
    Roster roster = {.count = 1000};
    Script *script = script_new((ScriptSetup){build_roster, &roster});
    script_tab_to(script, "mira");
    for (int i = 0; i < 30; i++)
        script_key(script, UI_KEY_DOWN);
    assert_focus(script, "people/30");
    assert_near(ui_node_visible(script_find(script, "people/30")).height, UI_ROW_HEIGHT);
    script_key(script, UI_KEY_END);
    script_key(script, UI_KEY_UP);
    assert_int_equal(roster.selected, 998);
    script_key(script, UI_KEY_ENTER);
    assert_int_equal(roster.clicked, 998);
    script_key(script, UI_KEY_TAB);
    script_key(script, UI_KEY_TAB);
    assert_focus(script, "slot");
    script_free(script);
}

TEST(a_huge_table_builds_only_what_is_in_view)
{
    int asked = 0;
    Roster roster = {.count = 100000, .revision = 1, .values_asked = &asked};
    Script *script = script_new((ScriptSetup){build_roster, &roster, .frame.scale = 1.5F});
    script_click(script, "header/Skill");
    assert_true(script_has(script, "people/99999"));
    assert_false(script_has(script, "panel/scrollbar"));

    asked = 0;
    script_wheel(script, "people", -1e6F);
    assert_true(script_has(script, "people/4"));
    assert_in_range(asked, 1, 300);
    assert_in_range(ui_nodes(script->ui).count, 50, 150);
    assert_near(script_find(script, "header/Skill")->rect.x,
                script_find(script, "people/4/Skill")->rect.x);
    script_audit(script);

    roster.least_skill = 99999;
    roster.revision++;
    script_settle(script);
    assert_words(script, "people", "Name Skill #99999 99999");
    script_free(script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headers_sort_stably_both_ways_and_are_remembered),
        cmocka_unit_test(filters_ignore_case_and_an_empty_table_says_so),
        cmocka_unit_test(accents_neither_move_a_name_nor_hide_it),
        cmocka_unit_test(rows_are_clicked_dragged_and_explained),
        cmocka_unit_test(the_keyboard_enters_at_one_row_and_reaches_all),
        cmocka_unit_test(a_huge_table_builds_only_what_is_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
