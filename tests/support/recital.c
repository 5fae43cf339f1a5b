#include "support/recital.h"

#include "ai/council.h"
#include "ai/counsel.h"
#include "base/hash.h"
#include "base/unicode.h"
#include "prose/breakdown.h"
#include "prose/briefing.h"
#include "prose/court/character.h"
#include "prose/court/intrigue.h"
#include "prose/court/matter.h"
#include "prose/diet/crown.h"
#include "prose/diet/motion.h"
#include "prose/effect.h"
#include "prose/event.h"
#include "prose/motive.h"
#include "prose/orders/order.h"
#include "prose/orders/refusal.h"
#include "prose/realm/advice.h"
#include "prose/realm/aim.h"
#include "prose/realm/bond.h"
#include "prose/realm/deal.h"
#include "prose/realm/policy.h"
#include "prose/realm/reign.h"
#include "prose/realm/strife.h"
#include "prose/realm/watch.h"
#include "prose/war/battle.h"
#include "prose/war/force.h"
#include "prose/worlds/astrography.h"
#include "prose/worlds/edict.h"
#include "prose/worlds/options.h"
#include "prose/worlds/saying.h"
#include "prose/worlds/trouble.h"
#include "prose/worlds/viceroy.h"
#include "rules/court/intrigue.h"
#include "rules/court/matter.h"
#include "rules/diet/motion.h"
#include "rules/orders/text.h"
#include "rules/realm/project.h"
#include "rules/worlds/trouble.h"
#include "support/test.h"

static uint64_t words_so_far;

static void check_text(const char *text)
{
    words_so_far = hash_string(words_so_far, text);
    /* The last three are how an unknown value would start, if it were printed as a number. */
    static const char *const faults[] = {"{", "(null)", "147483648", "2,147,48", "9,223,37"};
    assert_true(text[0] && unicode_is_printable(text));
    for (int i = 0; i < COUNT_OF(faults); i++)
        if (strstr(text, faults[i]))
            fail_msg("\"%s\" has \"%s\" in it", text, faults[i]);
}

static void check_phrase(Teller teller, Phrase phrase)
{
    check_text(phrase_plain(teller.arena, phrase));
    EACH(run, phrase)
        assert_in_range(run->link.n, 0, state_count(&teller.snapshot->state, run->link.table));
}

/* Shares no code with the tally, but for the arithmetic of fixed point. */
static Fixed apply(Fixed value, const Term *term)
{
    switch (term->operation) {
    case OPERATION_ADD:
        return fixed_add(value, term->amount);
    case OPERATION_SCALE:
        return fixed_mul(value, term->amount);
    case OPERATION_MIN:
        return MIN(value, term->amount);
    default:
        return MAX(value, term->amount);
    }
}

static void recite_stat(Teller teller, Stat stat, int32_t subject)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->all_knowing ? (HouseId){0} : teller.snapshot->viewer;
    Breakdown why = {0};
    Fixed value =
        stat_is_of_character(stat)
            ? character_stat(state, teller.snapshot->viewer, (CharacterId){subject}, stat, &why)
        : stat_is_of_house(stat) ? house_stat(state, viewer, (HouseId){subject}, stat, &why)
                                 : planet_stat(state, viewer, (PlanetId){subject}, stat, &why);
    Fixed total = 0;
    EACH(term, why) {
        total = apply(total, term);
        check_phrase(teller, term_label(teller, term));
        check_text(term_amount(teller.arena, term, stat_unit(stat), term == why.items));
        assert_in_range(term_mood(term, stat_mood(stat)), MOOD_PLAIN, MOOD_BAD);
    }
    if (why.count ? total != value || !IS_KNOWN(total) : IS_KNOWN(value))
        fail_msg("the %d terms of %s of %d give %lld, not %lld", why.count, stat_name(stat),
                 subject, (long long)total, (long long)value);
    ARRAY_FREE(&why);
}

static void recite_order(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    check_phrase(teller, order_phrase(teller, order));
    check_text(order_write(teller.arena, state, order, NAMING_NAMES));
    check_text(price_text(teller.arena, order_price(state, order)));
    if (order->kind == ORDER_ISSUE)
        check_text(issue_terms_text(teller, order));
    EACH(consequence, order_consequences(teller, order))
        check_text(consequence->text);
    Refusal refusal = order_check(state, order);
    if (refusal.kind)
        check_phrase(teller, refusal_phrase(teller, order, refusal));
}

static void recite_affairs(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    Troubles troubles = planet_troubles(state, id);
    EACH_CHOICE(Trouble, trouble) {
        if (trouble && !troubles_include(troubles, trouble))
            continue;
        TroubleReport report = trouble_report(teller, id, trouble);
        check_phrase(teller, report.cause);
        assert_int_equal(!report.if_ignored, trouble == TROUBLE_NONE);
        check_text(viceroy_doing(teller, id, trouble));
    }
    EACH(remedy, trouble_remedies(teller, id, planet_trouble(state, id)))
        check_phrase(teller, order_phrase(teller, remedy));
    check_text(viceroy_temper(teller, id));
    if (planet_get(state, id)->viceroy.n)
        check_text(viceroy_greeting(teller, id));
}

static void recite_planet(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    check_text(planet_description(teller.arena, teller.snapshot, id));
    for (Stat stat = 0; !stat_is_of_house(stat); stat++)
        recite_stat(teller, stat, id.n);

    /* Each month takes each planet through other definitions and people. */
    int turn = id.n + state_game(state)->month;
    CharacterId character = {1 + turn % state_count(state, TABLE_CHARACTER)};
    EdictKindId edict = {1 + turn % content_count(state->content, DEF_EDICT_KIND)};
    ProjectKindId project = {1 + turn % content_count(state->content, DEF_PROJECT_KIND)};
    recite_order(teller, &ORDER(viewer, issue, .edict = edict, .planet = id));
    recite_order(teller, &ORDER(viewer, commission, .project = project, .planet = id,
                                .character = character));

    Phrase risk = issue_risk_phrase(teller, id);
    if (risk.count)
        check_phrase(teller, risk);
    if (planet_get(state, id)->holder.n)
        EACH(saying, planet_sayings(teller, id))
            check_text(saying->words);
    if (teller_sees_affairs(teller, id))
        recite_affairs(teller, id);
}

static void recite_people(Teller teller)
{
    const State *state = &teller.snapshot->state;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        check_text(house_rank_name(state, id));
        check_text(stance_name(house_get(state, id)->stance));
        check_text(stance_outlook(teller, id));
        for (Stat stat = STAT_POWER; stat_is_of_house(stat); stat++)
            recite_stat(teller, stat, id.n);
        check_text(oath_text(teller.arena, house_get(state, id)));
    }
    EACH_ID(CharacterId, id, state_ids(state, TABLE_CHARACTER)) {
        check_text(character_style(teller.arena, state, id));
        check_text(character_sketch(teller.arena, state, id));
        check_phrase(teller, character_duty(teller, id));
        /* Each month takes another eighth of them in depth. */
        if ((id.n + state_game(state)->month) % 8)
            continue;
        for (Stat stat = STAT_OPINION; (int)stat < Stat_COUNT; stat++)
            recite_stat(teller, stat, id.n);
        EACH(tie, character_ties(teller, id))
            assert_in_range(tie->character.n, 1, state_count(state, TABLE_CHARACTER));
        EACH(option, character_options(teller, id))
            recite_order(teller, option);
    }
}

static void recite_matter(Teller teller, const Matter *matter)
{
    const MatterKind *kind =
        matter_kind_get(content_for(&teller.snapshot->state, matter->house), matter->kind);
    check_phrase(teller, matter_phrase(teller, matter, kind->text));
    check_phrase(teller, matter_warning(teller, matter));
    EACH(consequence, matter_consequences(teller, matter))
        check_text(consequence->text);
    EACH(answer, kind->answers) {
        Order order = matter_answer(matter, answer);
        recite_order(teller, &order);
    }
}

static void recite_politics(Teller teller)
{
    const State *state = &teller.snapshot->state;
    EACH(matter, matters_waiting(teller))
        recite_matter(teller, matter);
    EACH(offer, offer_all(state)) {
        Deal deal = offer_deal(offer);
        check_phrase(teller, deal_phrase(teller, &deal));
    }
    EACH(pact, pact_all(state))
        check_phrase(teller, pact_phrase(teller, pact));
    EACH(promise, promise_all(state))
        check_phrase(teller, promise_phrase(teller, promise));
    EACH(strife, strife_all(state))
        check_phrase(teller, strife_phrase(teller, strife));
    EACH(evidence, evidence_all(state))
        check_phrase(teller, evidence_phrase(teller, evidence));
    const Secret *plot = house_own_plot(state, teller.snapshot->viewer);
    if (plot)
        check_phrase(teller, plot_phrase(teller, plot));
}

static void recite_war(Teller teller)
{
    const State *state = &teller.snapshot->state;
    EACH(id, state_forces(state)) {
        check_text(force_makeup(teller.arena, state, force_get(state, *id)));
        check_phrase(teller, force_doing(teller, *id));
    }
    EACH_ID(BattleId, id, state_ids(state, TABLE_BATTLE)) {
        check_text(battle_title(teller.arena, state, battle_get(state, id)));
        check_phrase(teller, battle_verdict(teller, id));
    }
    EACH_ID(SystemId, id, state_ids(state, TABLE_SYSTEM))
        check_text(sea_text(teller.arena, state, id));
}

static void recite_month(Teller teller)
{
    const State *state = &teller.snapshot->state;
    EACH(event, event_all(state))
        if (event->month + 12 >= state_game(state)->month) {
            check_phrase(teller, event_phrase(teller, event));
            assert_in_range(event_mood(teller.snapshot, event), MOOD_PLAIN, MOOD_BAD);
            assert_ptr_equal(event_chain(teller, event).items[0], event);
        }
    EACH(news, events_of_month(teller))
        assert_true(event_prominence(teller.snapshot, *news) > PROMINENCE_MINOR);
    EACH(alert, briefing_alerts(teller)) {
        check_text(alert->title);
        check_phrase(teller, alert->body);
        check_text(alert->if_ignored);
    }
    check_text(calendar_outlook(teller));
    check_text(goal_text(teller));
    check_text(ending_title(house_get(state, teller.snapshot->viewer)->ending));
    check_phrase(teller, ending_story(teller));
}

static void recite_works(Teller teller)
{
    const State *state = &teller.snapshot->state;
    EACH(edict, edict_all(state))
        check_text(edict_status_text(teller, edict));
    EACH(project, house_projects(state, teller.snapshot->viewer))
        assert_in_range(project_months_left(state, *project), 1, MONTH_LIMIT);
    EACH(intent, house_intents(state, teller.snapshot->viewer))
        recite_order(teller, intent);

    Consultation said = council_consult(teller.snapshot);
    if (said.peril.kind)
        check_phrase(teller, peril_phrase(teller, &said.peril));
    EACH(advice, said) {
        recite_order(teller, &advice->order);
        check_phrase(teller, motive_phrase(teller, &advice->order, advice->motive));
        if (advice->minister.n) {
            check_text(advice_speech(teller, advice));
            check_text(minister_text(teller, advice->minister));
        }
    }
    EACH(aim, aim_all(state)) {
        check_phrase(teller, aim_title(teller, aim, aim->kind));
        if (aim->status != AIM_RESTING)
            check_text(aim_progress_text(teller, aim));
    }
    EACH(watch, houses_to_watch(teller))
        check_text(watch->label);
    check_phrase(teller, stop_phrase(teller, 1));
}

static void recite_diet(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Motions sittings[] = {diet_business(state), diet_decisions(state)};
    for (int i = 0; i < COUNT_OF(sittings); i++)
        EACH(id, sittings[i]) {
            const Motion *motion = motion_get(state, *id);
            Chamber chamber = motion_chamber(teller.arena, state, *id);
            check_text(motion_title(teller, motion));
            check_phrase(teller, motion_purpose(teller, motion));
            check_text(count_text(teller, motion, chamber.count));
            EACH(voter, chamber.voters)
                check_phrase(teller, voter_reason(teller, motion, *id, voter));
        }
    Road road = crown_road(state, teller.snapshot->viewer);
    EACH(step, road) {
        check_phrase(teller, road_step_phrase(teller, step));
        check_text(road_step_advice(teller.arena, step));
    }
    ARRAY_FREE(&road);
    EACH(way, vassal_ways(teller))
        check_phrase(teller, way->state);
    EACH(doubter, crown_doubters(teller.arena, state, teller.snapshot->viewer))
        check_phrase(teller, doubter_phrase(teller, doubter));
}

uint64_t recite(const Snapshot *snapshot)
{
    words_so_far = 0;
    Arena arena = {0};
    Teller teller = {&arena, snapshot};
    EACH_ID(SystemId, id, state_ids(&snapshot->state, TABLE_SYSTEM))
        check_text(star_description(&arena, snapshot, id));
    EACH_ID(PlanetId, id, state_ids(&snapshot->state, TABLE_PLANET)) {
        recite_planet(teller, id);
        arena_reset(&arena);
    }
    recite_people(teller);
    recite_politics(teller);
    recite_diet(teller);
    recite_war(teller);
    recite_month(teller);
    recite_works(teller);
    arena_free(&arena);
    return words_so_far;
}
