/* The court, played through the window: matters, mandates, offers, attacks and the ruler. */
#include "app/sitting.h"
#include "base/hash.h"
#include "prose/court/matter.h"
#include "prose/figure.h"

#include "rules/court/office.h"
#include "rules/names.h"

#include "rules/realm/deal.h"
#include "rules/realm/pact.h"

#include "rules/realm/strife.h"
#include "screens/parts/portrait.h"

static const State *state_of(const Sitting *sitting)
{
    return &sitting_snapshot(sitting)->state;
}

static HouseId viewer_of(const Sitting *sitting)
{
    return sitting_snapshot(sitting)->viewer;
}

static OrderSpan intents(const Sitting *sitting)
{
    return house_intents(state_of(sitting), viewer_of(sitting));
}

static MatterSpan waiting(Sitting *sitting)
{
    return matters_waiting((Teller){&sitting->scratch->arena, sitting_snapshot(sitting)});
}

static void open_house(Sitting *sitting, HouseId id)
{
    sitting_show(sitting, "fealty");
    script_click(sitting->script,
                 sitting_path(sitting, "realms/%s", house_get(state_of(sitting), id)->name.text));
}

static void add_clause(Sitting *sitting, const char *side, const char *clause)
{
    script_click(sitting->script, sitting_path(sitting, "%s/add", side));
    script_click(sitting->script, clause);
}

static void a_matter_is_heard_answered_and_told_of(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(7, 60));
    for (int month = 0; month < 12 && !waiting(sitting).count; month++)
        end_month(script);
    assert_int_not_equal(waiting(sitting).count, 0);

    Matter matter = waiting(sitting).items[0];
    int before = waiting(sitting).count, answer = 1;
    script_click(script, "matters/matter/Answer");
    script_audit(script);
    assert_contains(script_words(script, "hearing"),
                    character_get(state_of(sitting), matter.character)->name.text);
    assert_contains(script_words(script, "hearing/ignored"),
                    figure_date(&sitting->scratch->arena, matter.due));
    while (script_find(script, sitting_path(sitting, "answer %d/Choose", answer))->box.disabled)
        answer++;
    script_click(script, sitting_path(sitting, "answer %d/Choose", answer));
    assert_int_equal(waiting(sitting).count, before - 1);

    end_month(script);
    const Event *told = event_latest(state_of(sitting), EVENT_MATTER_ANSWERED);
    assert_int_equal(told->matter_answered.matter.n, matter.kind.n);
    const MatterKind *kind = matter_kind_get(state_of(sitting)->content, matter.kind);
    assert_string_equal(told->matter_answered.answer.text, kind->answers.items[answer - 1].word);
}

static void a_minister_is_entrusted_from_the_council(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(7, 60));
    CharacterId chosen = {0};
    EACH(id, house_members(state_of(sitting), viewer_of(sitting)))
        if (!character_office_check(state_of(sitting), viewer_of(sitting), *id).kind)
            chosen = *id;
    const char *name =
        row_name(&sitting->scratch->arena, state_of(sitting), TABLE_CHARACTER, chosen.n);

    sitting_show(sitting, "council");
    script_click(script, "Explore/Entrust");
    script_click(script, sitting_path(sitting, "people/%s", name));
    assert_non_null(script_find(script, "Explore/Entrust")->box.disabled);
    end_month(script);
    assert_contains(script_words(script, "ministers/Explore"), name);
}

static void an_offer_is_answered_as_its_verdict_foretold(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_found(sitting, setup_of(7, 60));
    HouseId vassal = house_vassals(state_of(sitting), viewer_of(sitting)).items[0];
    open_house(sitting, vassal);
    script_click(script, "Make an offer");
    assert_non_null(script_find(script, "verdict/Send")->box.disabled);

    add_clause(sitting, "ask", "A holding");
    assert_contains(script_words(script, "verdict/answer"), "would refuse");
    assert_contains(script_words(script, "verdict"), "Gives a holding");
    add_clause(sitting, "give", "Crowns");
    add_clause(sitting, "ask", "Tribute");
    script_audit(script);
    script_click(script, "Tribute/remove");
    script_click(script, "A holding/remove");
    add_clause(sitting, "give", "Trade rights");
    assert_contains(script_words(script, "verdict/answer"), "would accept");

    script_click(script, "verdict/Send");
    assert_int_equal(order_deal(intents(sitting).items).count, 2);
    end_month(script);
    assert_non_null(pact_find(state_of(sitting), vassal, viewer_of(sitting), PACT_TRADE));
}

static void end_turn(Sitting *sitting)
{
    end_month(sitting->script);
    if (client_state(sitting->client) == STATE_CURTAIN)
        script_click(sitting->script, "Take the seat");
}

/* The first of two seats offers the second an alliance, and the second clicks its answer. */
static bool allied_after(Sitting *sitting, const char *answer)
{
    Script *script = sitting->script;
    Setup setup = setup_of(7, 60);
    setup.seats = 2;
    sitting_found(sitting, setup);
    script_click(script, "Take the seat");
    HouseId first = viewer_of(sitting), second = state_seat_house(state_of(sitting), 2);
    open_house(sitting, second);
    script_click(script, "Make an offer");
    add_clause(sitting, "give", "An alliance");
    assert_contains(script_words(script, "verdict"), "in person");
    script_click(script, "verdict/Send");
    end_turn(sitting);
    end_turn(sitting);

    assert_int_equal(viewer_of(sitting).n, second.n);
    const char *card =
        sitting_path(sitting, "matters/%s", house_get(state_of(sitting), first)->name.text);
    assert_contains(script_words(script, card), "will be allies");
    script_audit(script);
    script_click(script, sitting_path(sitting, "%s/%s", card, answer));
    assert_int_equal(house_intents(state_of(sitting), second).count, 1);
    end_turn(sitting);
    end_turn(sitting);
    return pact_find(state_of(sitting), first, second, PACT_ALLIANCE);
}

static void an_offer_between_players_waits_in_the_briefing(void **fixture)
{
    assert_true(allied_after(*fixture, "Accept"));
}

static void an_offer_can_be_declined(void **fixture)
{
    assert_false(allied_after(*fixture, "Decline"));
}

/* A foreign world that could be attacked now. */
static Order an_attack(const Sitting *sitting)
{
    EACH(id, state_settled(state_of(sitting))) {
        Order order = ORDER(viewer_of(sitting), attack, .planet = *id);
        if (house_holdings(state_of(sitting), planet_get(state_of(sitting), *id)->holder)
                    .items[0]
                    .n == id->n &&
            !order_check(state_of(sitting), &order).kind)
            return order;
    }
    fail_msg("no world can be attacked");
    return order_blank(viewer_of(sitting), ORDER_ATTACK);
}

static void an_attack_shows_its_odds_first_and_then_stands_in_the_briefing(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    Setup setup = setup_of(7, 60);
    setup.rivals = 2;
    sitting_found(sitting, setup);
    for (int month = 0; month < PEACEFUL_MONTHS; month++)
        end_month(script);
    Order order = an_attack(sitting);
    Strife strife = attack_strife(state_of(sitting), &order);
    const char *odds =
        figure_text(&sitting->scratch->arena, strife_odds(state_of(sitting), &strife), UNIT_SHARE);

    open_house(sitting, strife.foe);
    script_click(script, "lists/row/Attack");
    script_audit(script);
    assert_string_equal(script_words(script, "Your chance today/value"), odds);
    script_click(script, "attack/Attack");
    assert_int_equal(intents(sitting).items[0].attack.planet.n, order.attack.planet.n);
    end_month(script);
    script_key(script, '1');
    assert_contains(script_words(script, "Your war"), "you will fight");
}

static void a_ruler_is_designed_within_the_budget(void **fixture)
{
    Sitting *sitting = *fixture;
    Script *script = sitting->script;
    sitting_show(sitting, "setup");
    script_click(script, "size/Small");
    script_click(script, "Design the ruler");
    script_click(script, "ruler/name");
    script_type(script, "Ysolde {bad|");
    script_click(script, "sex/Woman");
    script_tab_to(script, "ruler/charm");
    script_key(script, UI_KEY_END);
    assert_contains(script_find(script, "ruler/Done")->box.disabled, "points");
    script_tab_to(script, "ruler/command");
    script_key(script, UI_KEY_HOME);
    script_click(script, "ruler/Done");
    script_click(script, "Take the throne");

    const Character *head = character_get(state_of(sitting), sitting_house(sitting)->head);
    assert_int_equal(head->skill[SKILL_CHARM], HIGHEST_SKILL);
    assert_int_equal(head->skill[SKILL_COMMAND], 1);
    script_click(script, "ruler/portrait");
    assert_string_equal(script_words(script, "person/title/name"), "Ysolde {bad|");
    assert_contains(script_words(script, "person/title"), "Empress");
}

/* Of its drawings alone, whatever their tints. */
static uint64_t collage_hash(UiCollage collage)
{
    uint64_t hash = 0;
    for (int i = 0; i < UI_CUTOUT_LIMIT; i++)
        if (collage.cutouts[i].svg)
            hash = hash_string(hash, collage.cutouts[i].svg);
    return hash;
}

static void portraits_differ_and_stay_the_same(void **fixture)
{
    Sitting *sitting = *fixture;
    Arena *arena = &sitting->scratch->arena;
    sitting_found(sitting, setup_of(7, 60));
    CharacterId head = sitting_house(sitting)->head;
    uint64_t ruler = collage_hash(portrait_collage(arena, state_of(sitting), head));
    EACH_ID(CharacterId, id, state_ids(state_of(sitting), TABLE_CHARACTER))
        assert_int_equal(collage_hash(portrait_collage(arena, state_of(sitting), id)) == ruler,
                         SAME(id, head));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITTING_TEST(a_matter_is_heard_answered_and_told_of),
        SITTING_TEST(a_minister_is_entrusted_from_the_council),
        SITTING_TEST(an_offer_is_answered_as_its_verdict_foretold),
        SITTING_TEST(an_offer_between_players_waits_in_the_briefing),
        SITTING_TEST(an_offer_can_be_declined),
        SITTING_TEST(an_attack_shows_its_odds_first_and_then_stands_in_the_briefing),
        SITTING_TEST(a_ruler_is_designed_within_the_budget),
        SITTING_TEST(portraits_differ_and_stay_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
