/* Several people at one table: who begins as what, who moves, and who may come and go. */
#include "campaign/internal.h"
#include "rules/diet/crown.h"
#include "rules/orders/text.h"
#include "rules/realm/seat.h"
#include "sim/court/intrigue.h"
#include "sim/realm/ending.h"
#include "sim/war/force.h"
#include "support/games.h"
#include "support/recital.h"

static Campaign *found(Setup setup)
{
    Error error;
    assert_done(setup_check(&setup, &error), error);
    return campaign_found(library_with(NULL), &setup, UNWATCHED);
}

static Campaign *table_for(int seats)
{
    Setup setup = setup_of(1, 30);
    setup.seats = seats;
    return found(setup);
}

static const State *truth(const Campaign *campaign)
{
    return &campaign->save.world->state;
}

static const House *house_of(const Campaign *campaign, int seat)
{
    return house_get(truth(campaign), state_seat_house(truth(campaign), seat));
}

static RefusalKind try_order(Campaign *campaign, const char *text)
{
    Order order;
    Error error;
    assert_done(
        order_parse(truth(campaign), campaign_snapshot(campaign, 0)->viewer, text, &order, &error),
        error);
    return campaign_order(campaign, order).kind;
}

static void give(Campaign *campaign, int seat, const char *text)
{
    while (campaign_info(campaign).seat != seat)
        campaign_end_turn(campaign);
    assert_int_equal(try_order(campaign, text), REFUSAL_NONE);
}

/* Plays out the month, and returns the seats that moved as digits. */
static int end_month(Campaign *campaign)
{
    int seats = 0;
    for (int month = campaign_info(campaign).month; campaign_info(campaign).month == month;) {
        seats = 10 * seats + campaign_info(campaign).seat;
        campaign_end_turn(campaign);
    }
    assert_sound(campaign->save.world);
    return seats;
}

TEST(each_seat_begins_as_it_chose)
{
    Setup setup = setup_of(3, 40);
    setup.seats = SEAT_LIMIT;
    setup.rivals = 2;
    setup.seat_choices[0] = (SeatChoice){ESTATE_RIVAL, name_from("Corvane"), {2}};
    setup.seat_choices[1] = (SeatChoice){ESTATE_VASSAL, name_from("aurel"), {2}};
    setup.seat_choices[4].estate = ESTATE_THRONE;
    setup.seat_choices[7].estate = ESTATE_RIVAL;
    setup.emblem.n = 3;
    Campaign *campaign = found(setup);
    assert_int_equal(state_seat_house(truth(campaign), 5).n, 1);
    assert_string_not_equal(house_of(campaign, 5)->name.text, "Aurel");
    assert_string_equal(house_of(campaign, 1)->name.text, "Corvane");
    assert_int_equal(house_of(campaign, 1)->emblem.n, 3);
    for (int seat = 1; seat <= SEAT_LIMIT; seat++) {
        const House *house = house_of(campaign, seat);
        assert_int_equal(house->liege.n, seat == 1 || seat == 5 || seat == 8 ? 0 : 1);
        assert_int_equal(house->tradition.n == 2, seat <= 2);
        assert_true(house->capital.n);
    }
    assert_int_equal(end_month(campaign), 12345678);
    campaign_free(campaign);
}

TEST(seats_that_clash_are_refused)
{
    Error error;
    Setup setup = setup_of(1, 30);
    setup.seats = 2;
    setup.seat_choices[0].estate = setup.seat_choices[1].estate = ESTATE_THRONE;
    assert_refused(setup_check(&setup, &error), error, "only one seat");
    setup.seat_choices[0].estate = setup.seat_choices[1].estate = ESTATE_RIVAL;
    assert_refused(setup_check(&setup, &error), error, "at least 2");
    setup.rivals = 2;
    setup.seat_choices[0].house = name_from("Ærø");
    setup.seat_choices[1].house = name_from("ærØ");
    assert_refused(setup_check(&setup, &error), error, "different names");
}

TEST(a_seat_passes_to_the_ai_and_back)
{
    Campaign *campaign = table_for(3);
    assert_int_equal(try_order(campaign, "recall #2"), REFUSAL_NOT_AWAY);
    give(campaign, 2, "leave the table");
    recite(campaign_snapshot(campaign, 0));
    assert_int_equal(end_month(campaign), 23);
    assert_int_equal(end_month(campaign), 31);
    for (int month = 0; month < 6; month++)
        end_month(campaign);

    /* The idle seats have found nothing to study, and the AI has. */
    assert_true(house_of(campaign, 2)->goal.n && !house_of(campaign, 3)->goal.n);
    give(campaign, 1, "recall #2");
    recite(campaign_snapshot(campaign, 0));
    end_month(campaign);
    assert_int_equal(end_month(campaign), 123);

    int months;
    Error error;
    assert_done(campaign_verify(campaign, UNWATCHED, &months, &error), error);
    campaign_free(campaign);
}

TEST(somebody_always_stays)
{
    Campaign *campaign = table_for(2);
    give(campaign, 1, "leave the table");
    give(campaign, 2, "leave the table");
    end_month(campaign);
    assert_int_equal(state_players(truth(campaign)), 1);
    assert_int_equal(try_order(campaign, "leave the table"), REFUSAL_LAST_PLAYER);
    campaign_free(campaign);
}

static void fall(Campaign *campaign, int seat)
{
    ending_reach(campaign->save.world, state_seat_house(truth(campaign), seat), ENDING_DEPOSED,
                 (EventId){0});
    campaign->snapshot_is_current = false;
}

TEST(the_first_the_middle_the_last_or_every_seat_can_fall)
{
    for (int fallen = 1; fallen < 8; fallen++) {
        Campaign *campaign = table_for(3);
        for (int seat = 1; seat <= 3; seat++)
            if (fallen >> (seat - 1) & 1) {
                fall(campaign, seat);
                give(campaign, seat, "leave the table");
            }
        end_month(campaign);
        for (int month = 0; month < 3; month++)
            for (int moved = end_month(campaign); moved; moved /= 10)
                assert_true(fallen == 7 || !(fallen >> (moved % 10 - 1) & 1));
        assert_int_equal(game_is_over(truth(campaign)), fallen == 7);
        assert_int_equal(event_count(truth(campaign), EVENT_ENDING), __builtin_popcount(fallen));
        campaign_free(campaign);
    }
}

TEST(a_fallen_seat_takes_another_house_once_and_its_ending_stands)
{
    Campaign *campaign = table_for(2);
    assert_int_equal(try_order(campaign, "take #3"), REFUSAL_NOT_FALLEN);
    fall(campaign, 1);
    assert_int_equal(try_order(campaign, "take #2"), REFUSAL_SEATED);
    give(campaign, 1, "take #3");
    recite(campaign_snapshot(campaign, 0));
    end_month(campaign);
    campaign_end_turn(campaign);
    assert_int_equal(campaign_snapshot(campaign, 0)->viewer.n, 3);
    assert_int_equal(campaign_info(campaign).ending, ENDING_DEPOSED);
    assert_int_equal(try_order(campaign, "take #4"), REFUSAL_NOT_FALLEN);
    campaign_free(campaign);
}

/* A secret that begins now, which nobody is told of. */
static void hatch(Campaign *campaign, HouseId by, HouseId against, PlanetId on)
{
    World *world = campaign->save.world;
    secret_begin(world, (Secret){.character = house_get(&world->state, by)->head,
                                 .crime = CRIME_MURDER,
                                 .victim = against,
                                 .planet = on});
}

static int secrets_known(Campaign *campaign, int seat)
{
    campaign->snapshot_is_current = false;
    return event_count(&campaign_snapshot(campaign, seat)->state, EVENT_SECRET);
}

TEST(an_ending_reveals_nothing_of_another_seat_until_all_have_ended)
{
    const HouseId first = {1}, second = {2}, third = {3}, nobodys = {4}, another = {5};
    Setup setup = setup_of(1, 60);
    setup.seats = 3;
    setup.ironman = true;
    Campaign *campaign = found(setup);
    hatch(campaign, second, third, (PlanetId){0});
    hatch(campaign, second, first, (PlanetId){0});
    hatch(campaign, nobodys, third, (PlanetId){0});
    hatch(campaign, nobodys, another, house_of(campaign, 2)->capital);
    hatch(campaign, nobodys, first, (PlanetId){0});
    assert_int_equal(secrets_known(campaign, 1), 0);
    fall(campaign, 1);
    assert_int_equal(secrets_known(campaign, 1), 1);

    /* One who has left the table may be recalled, and one who has ended may play on. */
    house_edit(campaign->save.world, third)->away = FLAG_YES;
    fall(campaign, 2);
    assert_int_equal(secrets_known(campaign, 1), 1);
    assert_true(campaign_info(campaign).is_sealed);
    fall(campaign, 3);
    assert_int_equal(secrets_known(campaign, 1), 5);
    assert_false(campaign_info(campaign).is_sealed);
    campaign_free(campaign);
}

TEST(an_offer_between_players_waits_for_the_other_and_no_third_sees_it)
{
    Campaign *campaign = table_for(3);
    give(campaign, 1, "offer #2: give crowns 10; ask tribute 60%");
    end_month(campaign);
    assert_int_equal(offer_all(&campaign_snapshot(campaign, 3)->state).count, 0);
    assert_int_equal(
        offer_between(&campaign_snapshot(campaign, 2)->state, 2, 2).items[0].proposer.n, 1);
    give(campaign, 2, "accept #1");
    end_month(campaign);
    assert_int_equal(house_of(campaign, 2)->tribute, PERCENT(60));
    campaign_free(campaign);
}

TEST(the_throne_passes_from_one_player_to_another)
{
    Campaign *campaign = table_for(2);
    World *world = campaign->save.world;
    world_game(world)->month = PEACEFUL_MONTHS;
    house_gain_ships(world, (HouseId){2}, 400);
    house_edit(world, (HouseId){2})->treasury = FIXED(100000);
    give(campaign, 2, "claim #1");
    for (int month = 0; month < 24 && !house_of(campaign, 1)->ending; month++)
        end_month(campaign);
    assert_int_equal(house_of(campaign, 1)->ending, ENDING_DEPOSED);
    assert_int_equal(house_of(campaign, 1)->liege.n, 2);
    assert_false(house_of(campaign, 2)->liege.n || house_of(campaign, 2)->ending);
    int moved = end_month(campaign);
    assert_true(moved == 12 || moved == 21);
    campaign_free(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_seat_begins_as_it_chose),
        cmocka_unit_test(seats_that_clash_are_refused),
        cmocka_unit_test(a_seat_passes_to_the_ai_and_back),
        cmocka_unit_test(somebody_always_stays),
        cmocka_unit_test(the_first_the_middle_the_last_or_every_seat_can_fall),
        cmocka_unit_test(a_fallen_seat_takes_another_house_once_and_its_ending_stands),
        cmocka_unit_test(an_ending_reveals_nothing_of_another_seat_until_all_have_ended),
        cmocka_unit_test(an_offer_between_players_waits_for_the_other_and_no_third_sees_it),
        cmocka_unit_test(the_throne_passes_from_one_player_to_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
