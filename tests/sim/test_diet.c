/* The Diet: motions, how votes are won, what is decided, and the contest for the crown. */
#include "campaign/forecast.h"
#include "prose/diet/crown.h"
#include "prose/effect.h"
#include "rules/diet/chamber.h"
#include "rules/diet/estimate.h"
#include "rules/diet/motion.h"
#include "rules/diet/standing.h"
#include "rules/diet/sway.h"
#include "rules/realm/gale.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "sim/diet/crown.h"
#include "sim/diet/standing.h"
#include "sim/orders/order.h"
#include "support/realm.h"

static MotionId put(Realm *realm, HouseId house, const char *text)
{
    return realm_act(realm, house, text, EVENT_MOVED).moved.motion;
}

static void wait_for_the_sitting(Realm *realm)
{
    realm_wait(realm, diet_next_sitting(realm->state) - state_game(realm->state)->month);
}

static Voter voter_of(const Realm *realm, MotionId id, HouseId house)
{
    return motion_voter(realm->state, motion_get(realm->state, id), id, house);
}

/* Has every House vote one way, whatever it thinks, and returns what became of the motion. */
static MotionStatus decide(Realm *realm, MotionId id, Vote vote)
{
    EACH_ID(HouseId, house, state_ids(realm->state, TABLE_HOUSE))
        ballot_add(realm->world, (Ballot){house, id, vote});
    wait_for_the_sitting(realm);
    return motion_get(realm->state, id)->status;
}

static Fixed store_months(const Realm *realm, HouseId house)
{
    return content_for(realm->state, house)->economy.store_months;
}

static Fixed merit_of(const Realm *realm, HouseId house, Merit merit)
{
    return house_get(realm->state, house)->merit[merit];
}

static void worlds_and_power_carry_the_seats(void **fixture)
{
    Realm *realm = *fixture;
    diet_count(realm->world);
    int seats = 0;
    EACH_ID(HouseId, id, state_ids(realm->state, TABLE_HOUSE))
        seats += house_get(realm->state, id)->diet_seats;
    assert_int_equal(seats, 200);
    /* A third of the Power, and a quarter of the worlds and people. */
    assert_fixed(house_get(realm->state, OKORO)->voice, 40.0 / 240 + 1.0 / 8);

    /* A world with nobody on it still counts for 60 million. */
    planet_edit(realm->world, ABROAD)->population = 0;
    diet_count(realm->world);
    assert_int_equal(house_get(realm->state, OKORO)->voice,
                     fixed_from_double(40.0 / 240) + fixed_from_double(60.0 / 540 / 2));
}

static void a_motion_needs_notice_and_its_mover_a_turn(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(realm_refusal(realm, AUREL, "move to repeal tithe"), REFUSAL_NO_SUCH_LAW);
    MotionId id = put(realm, VARGA, "move to enact tithe");
    assert_int_equal(motion_get(realm->state, id)->month, 12);
    assert_int_equal(realm_refusal(realm, AUREL, "move to enact tithe"), REFUSAL_MOVED_ALREADY);
    assert_int_equal(realm_refusal(realm, VARGA, "move to enact curfew"), REFUSAL_HEARD_LATELY);
    realm_wait(realm, 6);
    assert_int_equal(realm_refusal(realm, AUREL, "move to enact curfew"), REFUSAL_NONE);
    realm_wait(realm, 1);
    assert_int_equal(realm_refusal(realm, AUREL, "move to enact curfew"), REFUSAL_BUSINESS_CLOSED);

    assert_int_equal(decide(realm, id, VOTE_NAY), MOTION_FAILED);
    assert_fixed(merit_of(realm, VARGA, MERIT_MOTIONS), -3);
    assert_int_equal(realm_refusal(realm, AUREL, "move to enact tithe"), REFUSAL_QUESTION_SETTLED);
}

static void each_house_votes_by_its_own_stake(void **fixture)
{
    Realm *realm = *fixture;
    MotionId id = put(realm, ILESH, "move to enact tithe");
    const Motion *motion = motion_get(realm->state, id);
    assert_fixed(motion_interest(realm->state, motion, VARGA, NULL), 0.4);
    assert_fixed(motion_interest(realm->state, motion, OKORO, NULL), 0.4 - 0.8);
    assert_int_equal(motion_interest(realm->state, motion, ILESH, NULL), 0);
    assert_int_equal(voter_of(realm, id, VARGA).vote, VOTE_AYE);
    assert_int_equal(voter_of(realm, id, OKORO).vote, VOTE_NAY);

    /* The count that is shown in the last month is the one that is taken. */
    realm_wait(realm, 10);
    Count count = motion_count(realm->state, motion_get(realm->state, id), id, NULL);
    assert_int_equal(count.ayes + count.noes, count.seats);
    realm_wait(realm, 1);
    assert_int_equal(motion_get(realm->state, id)->status, MOTION_FAILED);
    assert_in_range(motion_get(realm->state, id)->ayes, count.ayes - 2, count.ayes + 2);
}

static void a_law_binds_all_who_do_not_defy_it_until_it_is_repealed(void **fixture)
{
    Realm *realm = *fixture;
    Fixed before = store_months(realm, OKORO);
    assert_int_equal(decide(realm, put(realm, VARGA, "move to enact tithe"), VOTE_AYE),
                     MOTION_PASSED);
    assert_fixed(store_months(realm, OKORO) - before, 3);
    /* Nobody was against it, so it earns its mover nothing. */
    assert_int_equal(merit_of(realm, VARGA, MERIT_MOTIONS), 0);

    realm_act(realm, OKORO, "defy the diet on Tithe Act", EVENT_DIET_DEFIED);
    assert_int_equal(store_months(realm, OKORO), before);
    assert_fixed(store_months(realm, AUREL) - before, 3);
    assert_true(merit_of(realm, OKORO, MERIT_DEFIANCE) <= -FIXED(10));
    assert_int_equal(house_offence(realm->state, OKORO), OFFENCE_DEFIANCE);
    realm_act(realm, OKORO, "obey the diet on Tithe Act", EVENT_DIET_OBEYED);
    assert_fixed(store_months(realm, OKORO) - before, 3);

    realm_wait(realm, 22);
    assert_int_equal(decide(realm, put(realm, AUREL, "move to repeal tithe"), VOTE_AYE),
                     MOTION_PASSED);
    assert_int_equal(store_months(realm, OKORO), before);
}

static void a_mover_earns_standing_by_opposition_but_not_by_its_own(void **fixture)
{
    Realm *realm = *fixture;
    MotionId honest = put(realm, AUREL, "move to enact tithe"),
             sly = put(realm, OKORO, "move to enact curfew");
    EACH_ID(HouseId, house, state_ids(realm->state, TABLE_HOUSE))
        ballot_add(realm->world, (Ballot){house, honest, SAME(house, OKORO) ? VOTE_NAY : VOTE_AYE});
    EACH_ID(HouseId, house, state_ids(realm->state, TABLE_HOUSE))
        ballot_add(realm->world, (Ballot){house, sly, SAME(house, OKORO) ? VOTE_NAY : VOTE_AYE});
    wait_for_the_sitting(realm);
    assert_int_equal(motion_get(realm->state, sly)->status, MOTION_PASSED);
    assert_true(merit_of(realm, AUREL, MERIT_MOTIONS) > FIXED(5));
    assert_int_equal(merit_of(realm, OKORO, MERIT_MOTIONS), 0);
}

static void a_forecast_shows_a_law_as_if_it_had_passed(void **fixture)
{
    Realm *realm = *fixture;
    static Forecast forecast;
    house_edit(realm->world, VARGA)->tribute = PERCENT(60);
    /* One that the House might move, and then the same as another has moved it. */
    Order order = realm_parse(realm, AUREL, "move to enact crown_dues");
    for (int i = 0; i < 2; i++) {
        if (i)
            order = ORDER(AUREL, vote, .vote = VOTE_AYE,
                          .motion = put(realm, OKORO, "move to enact crown_dues"));
        assert_true(forecast_make(&forecast, realm_snapshot(realm, AUREL), order, 6, UNWATCHED));
        assert_true(forecast.is_of_motion);
        assert_true(forecast.with[FORECAST_VASSALS][6] > forecast.without[FORECAST_VASSALS][6]);
    }
}

static Fixed swayed_by(Realm *realm, const char *text)
{
    Order order = realm_parse(realm, AUREL, text);
    realm_act(realm, AUREL, text, EVENT_URGED);
    EACH(sway, sway_between(realm->state, order.urge.other.n, order.urge.other.n))
        if (sway->means == order.urge.means)
            return sway->amount;
    return 0;
}

static void a_house_is_argued_with_obliged_blackmailed_and_threatened(void **fixture)
{
    Realm *realm = *fixture;
    MotionId id = put(realm, VARGA, "move to enact tithe");
    const char *argument = "urge Okoro to vote aye on Tithe Act",
               *favour = "urge Okoro to vote aye on Tithe Act by favour",
               *secret = "urge Okoro to vote aye on Tithe Act by secret",
               *threat = "urge Okoro to vote aye on Tithe Act by threat";
    assert_int_equal(realm_refusal(realm, AUREL, favour), REFUSAL_NO_FAVOUR);
    assert_int_equal(realm_refusal(realm, AUREL, secret), REFUSAL_NO_HOLD);
    assert_int_equal(realm_refusal(realm, AUREL, threat), REFUSAL_NOT_FEARED);

    assert_in_range(swayed_by(realm, argument), PERCENT(9), PERCENT(12));
    assert_int_equal(realm_refusal(realm, AUREL, argument), REFUSAL_URGED);

    deed_add(realm->world, (Deed){OKORO, AUREL, DEED_UPHELD, .weight = PERCENT(10)});
    assert_fixed(swayed_by(realm, favour), 0.3);
    assert_null(favour_owed(realm->state, OKORO, AUREL));

    evidence_add(realm->world, (Evidence){AUREL, realm_who(realm, "Cal Okoro"), CRIME_SCANDAL, 60});
    assert_fixed(swayed_by(realm, secret), 0.7);
    assert_null(evidence_against(realm->state, AUREL, OKORO));
    assert_true(realm_remembered(realm, OKORO, AUREL, DEED_COERCED) < 0);
    assert_int_equal(voter_of(realm, id, OKORO).vote, VOTE_AYE);

    house_edit(realm->world, AUREL)->fear = PERCENT(50);
    realm_fleet(realm, AUREL, 10);
    assert_true(swayed_by(realm, threat) > PERCENT(40));
}

static void a_vote_is_bought_or_traded_and_the_surest_way_is_offered_first(void **fixture)
{
    Realm *realm = *fixture;
    MotionId tithe = put(realm, VARGA, "move to enact tithe"),
             curfew = put(realm, OKORO, "move to enact curfew");
    Fixed bare = realm_verdict(realm, AUREL, "offer Okoro: ask aye Tithe Act");
    assert_true(bare < 0);
    assert_true(realm_verdict(realm, AUREL, "offer Okoro: ask aye Tithe Act; give aye Curfew Act") >
                bare);

    Voter voter = voter_of(realm, tithe, OKORO);
    OrderSpan ways = voter_approaches(&realm->arena, &realm_snapshot(realm, AUREL)->state, AUREL,
                                      tithe, &voter, VOTE_AYE);
    assert_int_equal(ways.count, 2);
    assert_int_equal(ways.items[0].kind, ORDER_OFFER);
    assert_int_equal(ways.items[1].urge.means, MEANS_ARGUMENT);
    order_apply(realm->world, ways.items[0]);
    realm_await(realm, EVENT_OFFER_ACCEPTED, 2);
    assert_int_equal(ballot_find(realm->state, OKORO, tithe)->buyer.n, AUREL.n);
    assert_int_equal(voter_of(realm, tithe, OKORO).vote, VOTE_AYE);
    assert_null(ballot_find(realm->state, OKORO, curfew));
    assert_int_equal(realm_refusal(realm, VARGA, "urge Okoro to vote nay on Tithe Act"),
                     REFUSAL_VOTE_PROMISED);
}

static void a_vote_that_is_sold_and_not_cast_is_a_broken_word(void **fixture)
{
    Realm *realm = *fixture;
    MotionId id = put(realm, OKORO, "move to enact curfew");
    ballot_add(realm->world, (Ballot){AUREL, id, VOTE_AYE, OKORO, VOTE_AYE, FIXED(300)});
    Fixed reputation = house_get(realm->state, AUREL)->reputation;
    Order order = realm_parse(realm, AUREL, "vote nay on Curfew Act");
    assert_contains(
        order_consequences((Teller){&realm->arena, realm_snapshot(realm, AUREL)}, &order)
            .items[0]
            .text,
        "Breaks your word to House Okoro");
    order_apply(realm->world, order);
    wait_for_the_sitting(realm);
    assert_true(house_get(realm->state, AUREL)->reputation < reputation);
    assert_int_equal(house_offence(realm->state, AUREL), OFFENCE_FAITHLESSNESS);
}

static void an_offender_is_censured_and_then_outlawed(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(realm_refusal(realm, AUREL, "move to censure Okoro"), REFUSAL_NO_OFFENCE);
    house_offend(realm->world, OKORO, OFFENCE_BOMBARDMENT, (EventId){0});
    assert_int_equal(realm_refusal(realm, AUREL, "move to outlaw Okoro"), REFUSAL_NOT_CENSURED);
    assert_int_equal(decide(realm, put(realm, AUREL, "move to censure Okoro"), VOTE_AYE),
                     MOTION_PASSED);
    assert_fixed(merit_of(realm, OKORO, MERIT_CENSURE), -15);
    /* One offence is punished once. */
    assert_int_equal(realm_refusal(realm, VARGA, "move to outlaw Okoro"), REFUSAL_NOT_CENSURED);

    house_offend(realm->world, OKORO, OFFENCE_PLOTTING, (EventId){0});
    Strife war = {AUREL, OKORO, AIM_CONQUEST, ABROAD};
    assert_false(strife_has_grounds(realm->state, &war));
    decide(realm, put(realm, VARGA, "move to outlaw Okoro"), VOTE_AYE);
    realm_wait(realm, 1);
    assert_int_equal(house_get(realm->state, OKORO)->diet_seats, 0);
    assert_true(strife_has_grounds(realm->state, &war));
    assert_int_equal(realm_refusal(realm, OKORO, "move to enact tithe"), REFUSAL_OUTLAW);
}

static void award_march_to_okoro(Realm *realm)
{
    world_game(realm->world)->month = 24;
    claim_add(realm->world, (Claim){OKORO, AUREL, RIGHT_WORLD, MARCH});
    decide(realm, put(realm, OKORO, "move to confirm claim to March"), VOTE_AYE);
    assert_true(house_award_against(realm->state, AUREL).n);
}

static void an_awarded_world_is_given_up_after_some_months_of_grace(void **fixture)
{
    Realm *realm = *fixture;
    award_march_to_okoro(realm);
    realm_wait(realm, 3);
    assert_int_equal(planet_get(realm->state, MARCH)->holder.n, AUREL.n);
    realm_wait(realm, 1);
    assert_int_equal(planet_get(realm->state, MARCH)->holder.n, OKORO.n);
}

static void an_award_that_is_defied_is_cause_for_war(void **fixture)
{
    Realm *realm = *fixture;
    award_march_to_okoro(realm);
    realm_order(realm, AUREL, "defy the diet on Award of March");
    realm_wait(realm, 6);
    assert_int_equal(planet_get(realm->state, MARCH)->holder.n, AUREL.n);
    assert_non_null(pact_find(realm->state, OKORO, AUREL, PACT_AFFRONT));
    assert_true(merit_of(realm, AUREL, MERIT_DEFIANCE) < -FIXED(10));
}

static void a_warden_draws_the_host_on_itself(void **fixture)
{
    Realm *realm = *fixture;
    assert_int_equal(realm_refusal(realm, AUREL, "move to name warden Varga"),
                     REFUSAL_UNFIT_WARDEN);
    decide(realm, put(realm, AUREL, "move to name warden Okoro"), VOTE_AYE);
    GaleId gale = gale_season(realm->state, 12).gale;
    Fixed theirs = gale_host(realm->state, gale, OKORO),
          ours = gale_host(realm->state, gale, AUREL);
    world_game(realm->world)->warden = (HouseId){0};
    assert_int_equal(theirs, fixed_mul(gale_host(realm->state, gale, OKORO), PERCENT(125)));
    assert_int_equal(ours, fixed_mul(gale_host(realm->state, gale, AUREL), PERCENT(75)));
}

static void a_pledge_counts_by_the_credit_of_the_promise_behind_it(void **fixture)
{
    Realm *realm = *fixture;
    pact_add(realm->world, (Pact){OKORO, AUREL, PACT_VOTES, 60});
    Fixed paid = house_votes(realm->state, AUREL, NULL);
    promise_add(realm->world, (Promise){AUREL, OKORO, PLEDGE_CROWNS, 60, .crowns = FIXED(100)});
    Fixed promised = house_votes(realm->state, AUREL, NULL);
    house_edit(realm->world, AUREL)->reputation = PERCENT(20);
    assert_true(promised <= paid);
    assert_true(house_votes(realm->state, AUREL, NULL) < promised - PERCENT(5));
}

static void a_close_contest_is_in_doubt_until_the_day(void **fixture)
{
    Realm *realm = *fixture;
    EACH(planet, state_settled(realm->state))
        planet_edit(realm->world, *planet)->support_mean = PERCENT(60);
    House *okoro = house_edit(realm->world, OKORO);
    diet_count(realm->world);
    assert_int_equal(crown_chance(realm->state, AUREL), 0);

    okoro->suitor = AUREL;
    okoro->leaning = PERCENT(50);
    diet_count(realm->world);
    assert_in_range(crown_chance(realm->state, AUREL), PERCENT(30), PERCENT(70));
    Doubters doubters = crown_doubters(&realm->arena, realm->state, AUREL);
    assert_int_equal(doubters.count, 1);
    assert_int_equal(doubters.items[0].house.n, OKORO.n);
}

static void the_road_lists_the_missing_votes_and_an_order_says_what_it_would_bring(void **fixture)
{
    Realm *realm = *fixture;
    realm_wait(realm, 1);
    const State *known = &realm_snapshot(realm, AUREL)->state;
    Road road = crown_road(known, AUREL);
    unsigned kinds = 0;
    EACH(step, road) {
        assert_true(step->votes > 0 && (step == road.items || step->votes <= step[-1].votes));
        kinds |= 1U << step->kind;
    }
    assert_true(kinds >> ROAD_SUPPORT & 1 && kinds >> ROAD_LOYALTY & 1);
    ARRAY_FREE(&road);

    Poll poll = poll_take(known, AUREL);
    Order kind = realm_parse(realm, AUREL, "flatter Ada Varga"),
          rude = realm_parse(realm, AUREL, "insult Ada Varga");
    assert_true(order_votes(&poll, &kind) > 0);
    assert_true(order_votes(&poll, &rude) < 0);
}

static void a_vassal_has_ways_of_its_own_and_no_road(void **fixture)
{
    Realm *realm = *fixture;
    realm_seat(realm, VARGA);
    house_edit(realm->world, VARGA)->began_sworn = FLAG_YES;
    realm_wait(realm, 1);
    Teller teller = {&realm->arena, realm_snapshot(realm, VARGA)};
    assert_int_equal(crown_road(&teller.snapshot->state, VARGA).count, 0);
    Ways ways = vassal_ways(teller);
    assert_int_equal(ways.count, 3);
    assert_string_equal(ways.items[0].title, "Make a king");
    assert_contains(
        own_seats_text(teller),
        arena_printf(&realm->arena, "%d seats", house_get(realm->state, VARGA)->diet_seats));
}

TEST(the_ai_moves_sways_and_buys_and_the_base_game_has_laws_with_two_sides)
{
    Library *library = library_with(NULL);
    World *world = world_of(library, 3, 150);
    const State *state = &world->state;
    assert_true(content_count(state->content, DEF_LAW) >= 24);
    EACH_DEF(LawId, id, state->content, DEF_LAW) {
        int winners = 0, losers = 0;
        EACH(stake, law_get(state->content, id)->stakes)
            ++*(stake->leaning > 0 ? &winners : &losers);
        assert_true(winners && losers && law_get(state->content, id)->patches.count);
    }
    int bought = 0;
    for (int year = 0; year < 16; year++) {
        world_play(world, 12);
        assert_in_range(diet_decisions(state).count, 1, 3);
        EACH(ballot, ballot_all(state))
            bought += ballot->buyer.n > 0;
    }
    assert_true(event_count(state, EVENT_MOTION_PASSED) && event_count(state, EVENT_MOTION_FAILED));
    assert_true(event_count(state, EVENT_URGED) && bought);
    world_free(world);
    library_free(library);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(worlds_and_power_carry_the_seats),
        REALM_TEST(a_motion_needs_notice_and_its_mover_a_turn),
        REALM_TEST(each_house_votes_by_its_own_stake),
        REALM_TEST(a_law_binds_all_who_do_not_defy_it_until_it_is_repealed),
        REALM_TEST(a_mover_earns_standing_by_opposition_but_not_by_its_own),
        REALM_TEST(a_forecast_shows_a_law_as_if_it_had_passed),
        REALM_TEST(a_house_is_argued_with_obliged_blackmailed_and_threatened),
        REALM_TEST(a_vote_is_bought_or_traded_and_the_surest_way_is_offered_first),
        REALM_TEST(a_vote_that_is_sold_and_not_cast_is_a_broken_word),
        REALM_TEST(an_offender_is_censured_and_then_outlawed),
        REALM_TEST(an_awarded_world_is_given_up_after_some_months_of_grace),
        REALM_TEST(an_award_that_is_defied_is_cause_for_war),
        REALM_TEST(a_warden_draws_the_host_on_itself),
        REALM_TEST(a_pledge_counts_by_the_credit_of_the_promise_behind_it),
        REALM_TEST(a_close_contest_is_in_doubt_until_the_day),
        REALM_TEST(the_road_lists_the_missing_votes_and_an_order_says_what_it_would_bring),
        REALM_TEST(a_vassal_has_ways_of_its_own_and_no_road),
        cmocka_unit_test(the_ai_moves_sways_and_buys_and_the_base_game_has_laws_with_two_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
