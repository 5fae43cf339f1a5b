/* Hot-seat in the client. */
#include "app/sitting.h"
#include "base/hash.h"
#include "campaign/internal.h"
#include "sim/realm/ending.h"

static void found_table(Sitting *sitting, int seats)
{
    Setup setup = setup_of(1, 30);
    setup.seats = seats;
    sitting_found(sitting, setup);
}

static void open_seats(Script *script)
{
    script_click(script, "Menu");
    script_click(script, "menu/Seats");
    script_audit(script);
}

static void the_table_is_laid_in_setup(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    script_resize(script, 1280, 720, 1);
    script_click(script, "New game");
    script_click(script, "size/Small");
    script_click(script, "Seats and hot-seat");
    script_tab_to(script, "table/seats");
    script_key(script, UI_KEY_END);
    script_audit(script);
    script_click(script, "seat 2/estate/Throne");
    script_click(script, "seat 3/estate/Rival");
    script_click(script, "seat 4/estate/Rival");
    assert_true(script_shows(script, "set at least 2"));
    script_click(script, "seat 4/estate/Vassal");
    script_click(script, "seat 3/name");
    script_type(script, "Corvane");
    script_click(script, "seat 3/tradition");
    script_click(script, "Savants");
    script_click(script, "table/Done");
    script_click(script, "Begin");

    const State *state = &sitting_snapshot(sitting)->state;
    const House *rival = house_get(state, state_seat_house(state, 3));
    assert_true(state_game(state)->seats == SEAT_LIMIT && state_game(state)->ironman);
    assert_int_equal(sitting_house(sitting)->liege.n, state_seat_house(state, 2).n);
    assert_string_equal(rival->name.text, "Corvane");
    assert_string_equal(tradition_get(state->content, rival->tradition)->name, "Savants");
    assert_int_equal(rival->liege.n, 0);
}

static void a_curtain_stands_between_seats_with_desks_of_their_own(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    Setup setup = setup_of(1, 40);
    setup.seats = 2;
    sitting_found(sitting, setup);
    script_click(script, "Take the seat");
    script_click(script, "tabs/Court");
    end_month(script);

    assert_int_equal(client_state(sitting->client), STATE_CURTAIN);
    assert_int_equal(client_backdrop(sitting->client)->kind, BACKDROP_SKY);
    assert_int_equal(client_backdrop(sitting->client)->globe_count, 0);
    assert_false(script_has(script, "Crowns"));
    script_key(script, ' ');
    assert_int_equal(sitting_house(sitting)->seat, 2);
    assert_true(script_has(script, "map/briefing"));
}

static uint64_t hash_frame(Sitting *sitting)
{
    const Backdrop *backdrop = client_backdrop(sitting->client);
    Scenery scenery = client_scenery(sitting->client, false);
    assert_true(backdrop->kind == BACKDROP_SKY && !backdrop->sky.cosmos.content && !scenery.before);
    uint64_t hash = hash_string(0, script_dump(sitting->script));
    EACH(command, sitting->script->drawn) {
        hash = hash_number(hash_bytes(hash, &command->rect, sizeof command->rect), command->color);
        if (command->kind == DRAW_TEXT)
            hash = hash_string(hash, command->text.string);
    }
    return hash;
}

static void the_curtain_is_the_same_whatever_the_last_seat_did(void **fixture)
{
    Sitting *sitting = *fixture;
    uint64_t frames[2];
    for (int busy = 0; busy < 2; busy++) {
        sitting_restart(sitting);
        found_table(sitting, 2);
        script_key(sitting->script, ' ');
        if (busy) {
            script_click(sitting->script, "counsel 1/Do it");
            script_click(sitting->script, "mode/Military");
            sitting_show(sitting, "planet");
        }
        client_scenery(sitting->client, false);
        end_month(sitting->script);
        frames[busy] = hash_frame(sitting);
    }
    assert_int_equal(frames[0], frames[1]);
}

static void end_turn(Script *script)
{
    end_month(script);
    script_click(script, "Take the seat");
}

static void a_player_leaves_and_is_recalled(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    found_table(sitting, 2);
    script_click(script, "Take the seat");
    open_seats(script);
    script_click(script, "seat 1/Leave to the AI");
    for (int turn = 0; turn < 4; turn++) {
        end_turn(script);
        assert_int_equal(sitting_house(sitting)->seat, 2);
    }
    open_seats(script);
    assert_contains(script_find(script, "seat 2/Leave to the AI")->box.disabled, "must stay");
    script_click(script, "seat 1/Recall");
    end_turn(script);
    assert_int_equal(sitting_house(sitting)->seat, 1);
}

static void a_fallen_player_sees_the_ending_once_and_takes_another_house(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    found_table(sitting, 2);
    script_click(script, "Take the seat");
    ending_reach(client_campaign(sitting->client)->save.world, (HouseId){2}, ENDING_DEPOSED,
                 (EventId){0});
    end_turn(script);
    assert_int_equal(client_state(sitting->client), STATE_ENDING);
    script_click(script, "Change seats");
    script_audit(script);
    script_click(script, "Take this House");
    for (int turn = 0; turn < 4; turn++) {
        end_turn(script);
        assert_int_equal(client_state(sitting->client), STATE_PLAY);
        assert_int_equal(sitting_snapshot(sitting)->viewer.n,
                         sitting_house(sitting)->seat == 2 ? 3 : 1);
    }
}

static void a_saves_picture_shows_nothing_that_is_one_seats_own(void **fixture)
{
    Sitting *sitting = *fixture;
    found_table(sitting, 2);
    assert_false(client_wants_thumbnail(sitting->client));
    script_click(sitting->script, "Take the seat");
    assert_true(client_wants_thumbnail(sitting->client));
    script_click(sitting->script, "mode/Survey");
    assert_false(client_wants_thumbnail(sitting->client));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(the_table_is_laid_in_setup),
        SITTING_TEST(a_curtain_stands_between_seats_with_desks_of_their_own),
        SITTING_TEST(the_curtain_is_the_same_whatever_the_last_seat_did),
        SITTING_TEST(a_player_leaves_and_is_recalled),
        SITTING_TEST(a_fallen_player_sees_the_ending_once_and_takes_another_house),
        SITTING_TEST(a_saves_picture_shows_nothing_that_is_one_seats_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
