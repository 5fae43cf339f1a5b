/* First Reign, played through the window from the title screen, by love and by fear. */
#include "app/sitting.h"
#include "prose/court/matter.h"
#include "rules/realm/pact.h"
#include "rules/scenario/scenario.h"
#include "support/story.h"

/* Of the months in which the player does more than look and answer. */
enum { FAMINE = 0, WHY = 1, PROJECT = 3, AUDIT = 7 };

/* The answer to give to each kind of matter; any other is ignored. */
typedef struct Answering {
    const char *matter;
    int answer;
} Answering;

static const State *state_of(const Sitting *sitting)
{
    return &sitting_snapshot(sitting)->state;
}

static void audit_at_every_size(Script *script)
{
    static const UiFrame windows[] = {{1920, 1080, 1}, {1280, 720, 2}, {1280, 720, 1}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        script_resize(script, windows[i].width, windows[i].height, windows[i].scale);
        script_audit(script);
    }
}

static void do_as_told(Sitting *sitting, int month)
{
    Script *script = sitting->script;
    if (month == FAMINE) {
        script_click(script, "Running: Rest the fields/Cancel");
    } else if (month == WHY) {
        assert_true(script_shows(script, "behind a pillar"));
    } else if (month == PROJECT) {
        script_click(script, "Suggest a team");
        script_click(script, "Commission");
    } else if (month == AUDIT) {
        script_click(script, "Audit/Do it");
    }
}

static void follow_the_lesson(Sitting *sitting, int month, bool obeys)
{
    Script *script = sitting->script;
    assert_contains(script_words(script, "lesson"), "Ottoline");
    audit_at_every_size(script);
    script_click(script, "lesson/follow");
    audit_at_every_size(script);
    if (obeys)
        do_as_told(sitting, month);
    if (script_has(script, "reminder") && !script_has(script, "motion/draft"))
        script_click(script, "reminder");
    else
        script_key(script, UI_KEY_ESCAPE);
}

static void answer_matters(Sitting *sitting, const Answering *replies)
{
    Script *script = sitting->script;
    for (const Answering *reply = replies; reply->matter; reply++) {
        Teller teller = {&sitting->scratch->arena, sitting_snapshot(sitting)};
        MatterSpan waiting = matters_waiting(teller);
        if (!waiting.count ||
            strcmp(matter_kind_get(state_of(sitting)->content, waiting.items->kind)->key,
                   reply->matter) != 0)
            continue;
        script_click(script, "matters/matter/Answer");
        script_click(script, sitting_path(sitting, "answer %d/Choose", reply->answer));
        if (waiting.count == 1 &&
            lesson_due(state_of(sitting), sitting_snapshot(sitting)->viewer)->opens == VENUE_MATTER)
            assert_contains(script_words(script, "lesson/task"), "End the month");
    }
}

static void play_the_year(Sitting *sitting, const Answering *replies, bool obeys)
{
    Script *script = sitting->script;
    script_click(script, FIRST_REIGN);
    for (int month = 0; month < FIRST_REIGN_MONTHS; month++) {
        follow_the_lesson(sitting, month, obeys);
        answer_matters(sitting, replies);
        end_month(script);
    }
    const State *state = state_of(sitting);
    assert_ally_enemy_and_debt(state, sitting_snapshot(sitting)->viewer);
    audit_at_every_size(script);
    const char *farewell = script_words(script, "lesson");
    assert_contains(farewell,
                    character_get(state, story_part(state, "friend").character)->name.text);
    assert_contains(farewell, character_get(state, story_part(state, "foe").character)->name.text);
}

static const Promise *debt_of(const Sitting *sitting)
{
    return promise_find(state_of(sitting), sitting_snapshot(sitting)->viewer,
                        story_house(state_of(sitting), "friend"));
}

static void a_year_of_bargains_makes_the_duke_an_ally(void **fixture)
{
    static const Answering replies[] = {{"grain_ships", 1},
                                        {"one_post", 1},
                                        {"dykes", 1},
                                        {"caught", 1},
                                        {"new_world", 1},
                                        {"raiders", 1},
                                        {"price_of_friendship", 1},
                                        {NULL}};
    Sitting *sitting = *fixture;
    play_the_year(sitting, replies, true);
    const State *state = state_of(sitting);
    assert_int_equal(story_house(state, "friend").n, story_house(state, "duke").n);
    assert_int_equal(planet_get(state, story_part(state, "incumbent").planet)->viceroy.n,
                     story_part(state, "dukes_choice").character.n);
    assert_int_equal(planet_get(state, story_part(state, "new_world").planet)->holder.n,
                     story_house(state, "pauper").n);
    assert_int_equal(debt_of(sitting)->pledge, PLEDGE_CROWNS);
    assert_contains(script_words(sitting->script, "lesson"), "2,000 crowns by");

    /* Advance stops for each lesson of the second year. */
    int lessons = 0;
    while (state_game(state_of(sitting))->month < 2 * FIRST_REIGN_MONTHS) {
        script_click(sitting->script, "date/advance");
        let_lapse(sitting->script);
        if (script_has(sitting->script, "lesson")) {
            follow_the_lesson(sitting, FIRST_REIGN_MONTHS + ++lessons, false);
            sitting_show(sitting, "map");
        }
    }
    assert_int_equal(lessons, 9);
    end_month(sitting->script);
    assert_false(script_has(sitting->script, "lesson"));
    assert_int_equal(client_state(sitting->client), STATE_PLAY);
}

static void a_year_of_decrees_makes_the_duke_an_enemy(void **fixture)
{
    static const Answering replies[] = {{"grain_ships", 3},
                                        {"one_post", 2},
                                        {"caught", 3},
                                        {"new_world", 2},
                                        {"raiders", 2},
                                        {"price_of_friendship", 2},
                                        {NULL}};
    Sitting *sitting = *fixture;
    play_the_year(sitting, replies, false);
    const State *state = state_of(sitting);
    assert_int_equal(story_house(state, "foe").n, story_house(state, "duke").n);
    assert_int_equal(character_get(state, story_part(state, "thief").character)->jailer.n,
                     sitting_snapshot(sitting)->viewer.n);
    assert_int_equal(planet_get(state, story_part(state, "new_world").planet)->holder.n,
                     story_house(state, "rival").n);
    assert_int_equal(debt_of(sitting)->pledge, PLEDGE_OFFICE);
    assert_contains(script_words(sitting->script, "lesson"), "an office by");
}

static void it_is_the_way_in_and_its_adviser_can_be_put_away(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    script_key(script, UI_KEY_ENTER);
    assert_true(script_has(script, "lesson/task"));
    script_click(script, "lesson/fold");
    assert_false(script_has(script, "lesson/task"));
    audit_at_every_size(script);
    script_click(script, "tabs/Treasury");
    assert_contains(script_words(script, "reminder"), "Order a remedy");
    end_month(script);
    assert_true(script_has(script, "lesson/task"));

    client_quit(sitting->client);
    sitting_restart(sitting);
    script_click(sitting->script, "Continue");
    assert_contains(script_words(sitting->script, "lesson"), "Ask why");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(a_year_of_bargains_makes_the_duke_an_ally),
        SITTING_TEST(a_year_of_decrees_makes_the_duke_an_enemy),
        SITTING_TEST(it_is_the_way_in_and_its_adviser_can_be_put_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
