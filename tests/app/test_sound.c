/* Which music and which cues the client asks for. */
#include "app/internal.h"
#include "app/sitting.h"
#include "campaign/internal.h"
#include "sim/event.h"
#include "sim/realm/ending.h"

static const HouseId throne = {1};

static Theme theme(const Sitting *sitting)
{
    return client_programme(sitting->client).theme;
}

/* The true world, to be changed before the client next looks. */
static World *tampered(const Sitting *sitting)
{
    Campaign *campaign = client_campaign(sitting->client);
    campaign->snapshot_is_current = false;
    sitting->client->session.revision++;
    return campaign->save.world;
}

static Cue cue_after(const Sitting *sitting, const char *click)
{
    client_take_cue(sitting->client);
    script_click(sitting->script, click);
    let_lapse(sitting->script);
    Cue cue = client_take_cue(sitting->client);
    assert_int_equal(client_take_cue(sitting->client), CUE_NONE);
    return cue;
}

static void the_music_follows_the_realm(void **fixture)
{
    Sitting *sitting = *fixture;
    assert_int_equal(theme(sitting), THEME_TITLE);
    sitting_found(sitting, setup_of(1, 40));
    assert_int_equal(theme(sitting), THEME_CALM);
    sitting_show(sitting, "settings");
    assert_int_equal(theme(sitting), THEME_CALM);

    HouseId vassal = house_vassals(&sitting_snapshot(sitting)->state, throne).items[0];
    house_edit(tampered(sitting), throne)->popular_support = PERCENT(20);
    assert_int_equal(theme(sitting), THEME_UNREST);
    house_edit(tampered(sitting), throne)->popular_support = PERCENT(60);
    house_edit(tampered(sitting), vassal)->stance = STANCE_IN_LEAGUE;
    assert_int_equal(theme(sitting), THEME_UNREST);
    world_game(tampered(sitting))->gale = (EventId){1};
    assert_int_equal(theme(sitting), THEME_GALE);
    strife_add(tampered(sitting), (Strife){vassal, throne, .war = {1}});
    assert_int_equal(theme(sitting), THEME_WAR);
    sitting_show(sitting, "title");
    assert_int_equal(theme(sitting), THEME_TITLE);
}

static void orders_and_months_have_cues_and_looking_has_none(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(1, 40));
    assert_int_equal(client_take_cue(sitting->client), CUE_NONE);
    assert_int_equal(cue_after(sitting, "mode/Trade"), CUE_NONE);
    script_click(sitting->script, "mode/Fealty");
    assert_int_equal(cue_after(sitting, "counsel 1/Do it"), CUE_ORDER);
    assert_int_equal(cue_after(sitting, "Undo"), CUE_UNDO);

    script_key(sitting->script, UI_KEY_F1 + 4);
    int heard[CUE_COUNT] = {0};
    for (int month = 0; month < 12; month++)
        heard[cue_after(sitting, "End month")]++;
    assert_true(heard[CUE_MONTH] && heard[CUE_MATTER]);
    assert_int_equal(heard[CUE_MONTH] + heard[CUE_MATTER] + heard[CUE_BAD_NEWS], 12);
    script_key(sitting->script, UI_KEY_F1 + 8);
    assert_int_equal(campaign_info(client_campaign(sitting->client)).month, 0);
    assert_int_equal(client_take_cue(sitting->client), CUE_NONE);
}

/* Has a seat's capital starve, as the month's news. */
static void tell_of_famine(const Sitting *sitting)
{
    HouseId viewer = sitting_snapshot(sitting)->viewer;
    PlanetId capital = sitting_house(sitting)->capital;
    World *world = tampered(sitting);
    event_tell(world, (Event){.kind = EVENT_FAMINE, .house = viewer, .planet = capital});
}

static void grave_news_is_heard(void **fixture)
{
    Sitting *sitting = *fixture;
    sitting_found(sitting, setup_of(1, 20));
    client_take_cue(sitting->client);
    end_month(sitting->script);
    tell_of_famine(sitting);
    assert_int_equal(client_take_cue(sitting->client), CUE_BAD_NEWS);
}

static void an_ending_is_heard_for_what_it_is(void **fixture)
{
    static const struct {
        Ending ending;
        Theme theme;
        Cue cue;
    } endings[] = {{ENDING_ACCLAIMED, THEME_VICTORY, CUE_VICTORY},
                   {ENDING_DEPOSED, THEME_DEFEAT, CUE_BAD_NEWS}};
    Sitting *sitting = *fixture;
    for (int i = 0; i < COUNT_OF(endings); i++) {
        sitting_found(sitting, setup_of(1, 20));
        ending_reach(tampered(sitting), throne, endings[i].ending, (EventId){0});
        assert_int_equal(cue_after(sitting, "End month"), endings[i].cue);
        assert_int_equal(theme(sitting), endings[i].theme);
    }
}

static void the_room_hears_no_seats_secrets(void **fixture)
{
    Sitting *sitting = *fixture;
    Setup setup = setup_of(1, 30);
    setup.seats = 2;
    sitting_found(sitting, setup);
    world_game(tampered(sitting))->gale = (EventId){1};
    assert_int_equal(theme(sitting), THEME_CURTAIN);
    world_game(tampered(sitting))->gale = (EventId){0};
    for (int turn = 0; turn < 4; turn++) {
        assert_int_equal(cue_after(sitting, "Take the seat"), CUE_NONE);
        Theme before = theme(sitting);
        tell_of_famine(sitting);
        assert_int_equal(theme(sitting), before);
        end_month(sitting->script);
        tell_of_famine(sitting);
        assert_int_equal(client_take_cue(sitting->client), CUE_CURTAIN);
        assert_int_equal(theme(sitting), THEME_CURTAIN);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(the_music_follows_the_realm),
        SITTING_TEST(orders_and_months_have_cues_and_looking_has_none),
        SITTING_TEST(grave_news_is_heard),
        SITTING_TEST(an_ending_is_heard_for_what_it_is),
        SITTING_TEST(the_room_hears_no_seats_secrets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
