/* Every kind of event, order, clause, refusal and outcome has whole words, whoever reads them. */
#include "base/unicode.h"
#include "prose/breakdown.h"
#include "prose/event.h"
#include "prose/motive.h"
#include "prose/orders/order.h"
#include "prose/orders/refusal.h"
#include "prose/outcome.h"
#include "prose/realm/deal.h"
#include "support/samples.h"

#include <ctype.h>

/* What a text must be */

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Whether the noun after a figure is plural; -1 for one that never changes. */
static int is_plural(const char *text, const char *noun)
{
    static const char *const counted[] = {
        "action point",          "crown", "Force",      "month", "more conduit", "region", "route",
        "secondary designation", "ship",  "light year", "claim", "more month",   "aim",
    };
    for (int i = 0; i < COUNT_OF(counted); i++)
        if (starts_with(noun, counted[i]))
            return noun[strlen(counted[i])] == 's';
    if (!starts_with(noun, "ADM") && !starts_with(noun, "million"))
        fail_msg("\"%s\" counts something that this test does not know", text);
    return -1;
}

/* Whatever is counted is tried with 1 and 2, and no other sample is so small. */
static void assert_nouns_agree(const char *text)
{
    for (const char *at = text; (at = strpbrk(at, "12")); at++)
        if ((at == text || at[-1] == ' ') && at[1] == ' ' &&
            is_plural(text, at + 2) == (*at == '1'))
            fail_msg("\"%s\" has the wrong number", text);
}

static void assert_whole(const char *text)
{
    static const char *const faults[] = {"{",  "}",  "(null)", "_",           "  ",
                                         " .", " ,", "..",     "\u201C\u201D"};
    const char *first = text + (starts_with(text, "\u201C") ? strlen("\u201C") : 0);
    if (!isupper((unsigned char)*first) && !isdigit((unsigned char)*first))
        fail_msg("\"%s\" does not begin with a capital", text);
    for (int i = 0; i < COUNT_OF(faults); i++)
        if (strstr(text, faults[i]))
            fail_msg("\"%s\" has \"%s\" in it", text, faults[i]);
    assert_int_not_equal(text[strlen(text) - 1], ' ');
    assert_nouns_agree(text);
}

/* These stand in for a party that was not given. */
static void assert_definite(const char *text)
{
    static const char *const vague[] = {"a House", "a world", "a star", "the fleet", "someone."};
    for (int i = 0; i < COUNT_OF(vague); i++)
        if (strstr(text, vague[i]))
            fail_msg("\"%s\" says \"%s\"", text, vague[i]);
}

static bool says_you(const char *text)
{
    for (const char *at = text; (at = strpbrk(at, "Yy")); at++)
        if ((at == text || at[-1] == ' ') && starts_with(at + 1, "ou") &&
            !isalpha((unsigned char)at[at[3] == 'r' ? 4 : 3]))
            return true;
    return false;
}

static bool links_to(Phrase phrase, Link link)
{
    EACH(run, phrase)
        if (run->link.table == link.table && run->link.n == link.n)
            return true;
    return false;
}

/* The readers */

/* A realm as Aurel, Varga and Ilesh each know it. Ilesh is party to nothing. */
typedef struct Readers {
    Realm *realm;
    Lookout lookouts[3];
    Teller house, other, neither;
} Readers;

static int readers_set_up(void **fixture)
{
    realm_set_up(fixture);
    Realm *realm = *fixture;
    realm_fill_politics(realm);
    Readers *readers = *fixture = ARENA_NEW(&realm->arena, Readers, 1);
    *readers = (Readers){realm};
    Lookout *lookouts = readers->lookouts;
    readers->house = (Teller){&realm->arena, lookout_take(&lookouts[0], realm->world, AUREL)};
    readers->other = (Teller){&realm->arena, lookout_take(&lookouts[1], realm->world, VARGA)};
    readers->neither = (Teller){&realm->arena, lookout_take(&lookouts[2], realm->world, ILESH)};
    return 0;
}

static int readers_tear_down(void **fixture)
{
    Readers *readers = *fixture;
    for (int i = 0; i < COUNT_OF(readers->lookouts); i++)
        lookout_free(&readers->lookouts[i]);
    return realm_tear_down(&(void *){readers->realm});
}

#define READERS_TEST(test) cmocka_unit_test_setup_teardown(test, readers_set_up, readers_tear_down)

static const char *plain(const Readers *readers, Phrase phrase)
{
    return phrase_plain(&readers->realm->arena, phrase);
}

/* Compares what a party is told with what everyone else is. */
static void assert_told_to_party(Teller party, Phrase told, Phrase general)
{
    const char *text = phrase_plain(party.arena, told);
    Link own = {TABLE_HOUSE, party.snapshot->viewer.n};
    assert_whole(text);
    assert_int_equal(text[strlen(text) - 1], '.');
    if (links_to(told, own))
        fail_msg("\"%s\" names the House of its reader", text);
    if (says_you(text) != links_to(general, own))
        fail_msg("\"%s\" is no way to tell House %d that \"%s\"", text, own.n,
                 phrase_plain(party.arena, general));
    EACH(run, general)
        if (run->link.n && !links_to((Phrase){run, 1}, own) && !links_to(told, run->link))
            fail_msg("\"%s\" leaves out %s", text, run->text);
}

/* Of rows and definitions, the required ones must be named. */
static void assert_names_arguments(Teller teller, Phrase phrase, Fields arguments, const void *row)
{
    const char *text = unicode_fold(teller.arena, phrase_plain(teller.arena, phrase));
    EACH(field, arguments) {
        if (!field->required)
            continue;
        int target = field->type->target;
        int32_t n = (int32_t)field_get(field, row, 0);
        if (field->type->kind == FIELD_ID && !links_to(phrase, (Link){target, n}))
            fail_msg("\"%s\" leaves out its %s", text, field_key(field));
        if (field->type->kind == FIELD_DEFINITION)
            assert_contains(
                text, unicode_fold(teller.arena,
                                   content_named(teller.snapshot->state.content, target, n).name));
    }
}

/* Events */

static bool is_counted(const Field *field)
{
    return field->unit && strcmp(field->unit, "%") != 0 && strcmp(field->unit, "people") != 0;
}

static void set_count(const Field *field, void *row, int count)
{
    field_set(field, row, 0, field->type->kind == FIELD_FIXED ? FIXED(count) : count);
}

static void assert_event_told(const Readers *readers, const Event *event)
{
    Phrase general = event_phrase(readers->neither, event);
    assert_told_to_party(readers->neither, general, general);
    assert_definite(plain(readers, general));
    assert_told_to_party(readers->other, event_phrase(readers->other, event), general);

    /* A matter's own story needs no word of whose court it was, for the House that held it. */
    Phrase own = event_phrase(readers->house, event);
    if (event->kind == EVENT_MATTER_ANSWERED || event->kind == EVENT_MATTER_IGNORED)
        assert_string_equal(plain(readers, general),
                            arena_printf(readers->house.arena, "At House Aurel\u2019s court: %s",
                                         plain(readers, own)));
    else
        assert_told_to_party(readers->house, own, general);
}

/* With each value of one argument that could call for other words. */
static void assert_variants_told(const Readers *readers, Event event, const Field *argument)
{
    const FieldType *type = argument->type;
    for (int value = 0; type->kind == FIELD_CHOICE && value < type->choices->count; value++) {
        field_set(argument, &event, 0, value);
        assert_event_told(readers, &event);
    }
    for (int count = 0; is_counted(argument) && count <= 2; count++) {
        set_count(argument, &event, count);
        assert_event_told(readers, &event);
    }
    if (type->kind == FIELD_ID && !argument->required) {
        field_set(argument, &event, 0, 0);
        assert_event_told(readers, &event);
    }
}

static void every_kind_of_event_is_a_whole_sentence_for_each_reader(void **fixture)
{
    const Readers *readers = *fixture;
    EACH_CHOICE(EventKind, kind) {
        Event event = sample_event(readers->realm, kind);
        EACH(argument, event_arguments(kind))
            assert_variants_told(readers, event, argument);
        assert_event_told(readers, &event);
    }
}

static void events_are_told_in_these_very_words(void **fixture)
{
    const Readers *readers = *fixture;
    const Teller house = readers->house, other = readers->other, neither = readers->neither;
    const ForceId fleet = house_forces(readers->realm->state, AUREL).items[0];
    const struct {
        Teller teller;
        Event event;
        const char *words;
    } cases[] = {
        {neither, EVENT(conquest, ), "House Aurel took Fief from House Varga."},
        {house, EVENT(conquest, ), "You took Fief from House Varga."},
        {other, EVENT(conquest, ), "House Aurel took Fief from you."},
        {other, EVENT(attack, .months = 1), "House Aurel declared war on you for Fief."},
        {house, EVENT(attack, .aim = AIM_OATH),
         "You declared war to make House Varga your vassal."},
        {other, EVENT(ultimatum, .aim = AIM_TERMS, .months = 1),
         "House Aurel gave you 1 month to lighten its terms, or face a revolt."},

        {other, EVENT(reparations, .crowns = FIXED(1200)),
         "You paid House Aurel 1,200 crowns for the peace."},
        {house, EVENT(promise_broken, .pledge = PLEDGE_OFFICE),
         "You broke a promise of an office to House Varga."},
        {other, EVENT(offer_accepted, .clause = CLAUSE_ALLIANCE),
         "You accepted House Aurel\u2019s offer concerning an alliance."},
        {other, EVENT(pact_ended, .pact = PACT_BACKING), "Your backing of House Aurel ran out."},
        {other, EVENT(secret, .crime = CRIME_COUP),
         "In secret, Cal Okoro began plotting a coup against you."},
        {house, EVENT(famine, .shortage = PERCENT(40)),
         "Famine broke out on Fief, which lacks 40% of its food."},
        {house, EVENT(raid, .dead = 2500000),
         "Pirates sacked Fief, emptied its stores and killed 2.5 million."},
        {house, EVENT(ships_launched, .force = fleet, .ships = 1),
         "The yards brought the First Fleet of Aurel up to 1 ship."},
        {house, EVENT(battle, .system = {2}, .battle = {1}, .pirates_won = FLAG_YES),
         "Pirates beat you at Border."},
        {house, sample_event(readers->realm, EVENT_MATTER_ANSWERED), "Cal Okoro was paid."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Event event = cases[i].event;
        event.house = AUREL;
        event.other = VARGA;
        event.planet = FIEF;
        event.character = realm_who(readers->realm, "Cal Okoro");
        assert_string_equal(plain(readers, event_phrase(cases[i].teller, &event)), cases[i].words);
    }
}

/* The rest */

static void every_kind_of_order_has_a_title_that_names_its_arguments(void **fixture)
{
    const Readers *readers = *fixture;
    EACH_CHOICE(OrderKind, kind) {
        Order order = sample_order(readers->realm, kind);
        Phrase title = order_phrase(readers->house, &order);
        assert_whole(plain(readers, title));
        assert_definite(plain(readers, title));
        assert_names_arguments(readers->house, title, order_arguments(kind), &order);
    }
    Order order = realm_parse(readers->realm, AUREL, "station First Fleet of Aurel at Border");
    assert_string_equal(plain(readers, order_phrase(readers->house, &order)),
                        "Station the First Fleet of Aurel at Border");
}

static void assert_clause_told(const Readers *readers, Clause clause)
{
    Deal deal = {AUREL, VARGA, {clause}, 1};
    Phrase general = deal_phrase(readers->neither, &deal);
    const Field *argument = clause_argument(clause.kind);
    assert_told_to_party(readers->neither, general, general);
    assert_names_arguments(readers->neither, general, (Fields){argument, argument != NULL},
                           &clause);
    assert_told_to_party(readers->house, deal_phrase(readers->house, &deal), general);
    assert_told_to_party(readers->other, deal_phrase(readers->other, &deal), general);
}

static void every_kind_of_clause_is_a_whole_sentence_for_each_reader(void **fixture)
{
    const Readers *readers = *fixture;
    EACH_CHOICE(ClauseKind, kind)
        for (int count = 1; count <= 2; count++) {
            Clause clause = sample_clause(readers->realm, kind);
            if (CLAUSE_TAKES(kind, crowns))
                clause.crowns = FIXED(count);
            assert_clause_told(readers, clause);
            clause.asked = true;
            assert_clause_told(readers, clause);
        }
    Order order = realm_parse(readers->realm, AUREL, "offer Varga: give crowns 1; ask votes");
    Deal deal = order_deal(&order);
    assert_string_equal(plain(readers, deal_phrase(readers->other, &deal)),
                        "House Aurel will pay 1 crown. You will vote for House Aurel in the Diet.");
}

static void every_refusal_gives_a_whole_reason_of_its_own(void **fixture)
{
    const Readers *readers = *fixture;
    Order order = sample_order(readers->realm, ORDER_APPOINT);
    const char *reasons[REFUSAL_COUNT];
    for (RefusalKind kind = REFUSAL_NONE + 1; kind < REFUSAL_COUNT; kind++) {
        for (int count = 1; count <= 2; count++) {
            Refusal refusal = {kind, FIXED(count), .planet = FIEF,
                               .character = order.appoint.character, .reason = "it rains"};
            reasons[kind] = plain(readers, refusal_phrase(readers->house, &order, refusal));
            assert_whole(reasons[kind]);
        }
        for (RefusalKind other = REFUSAL_NONE + 1; other < kind; other++)
            assert_string_not_equal(reasons[kind], reasons[other]);
    }
    assert_string_equal(reasons[REFUSAL_POINTS], "Needs 2 action points; you have 0");
    assert_string_equal(reasons[REFUSAL_NOT_HOLDING], "Only the holder of Fief can do that");
}

static const char *outcome_words(const Readers *readers, const Outcome *outcome, CharacterId whom)
{
    return outcomes_consequences(readers->house, (Outcomes){outcome, 1}, whom, HOME).items[0].text;
}

static void every_kind_of_outcome_says_what_it_does(void **fixture)
{
    const Readers *readers = *fixture;
    CharacterId ada = realm_who(readers->realm, "Ada Varga");
    EACH_CHOICE(Change, change)
        for (int count = 1; count <= 2; count++) {
            Outcome outcome = {.change = change};
            arguments_fill(readers->realm->state, change_arguments(change), &outcome);
            EACH(argument, change_arguments(change))
                if (is_counted(argument))
                    set_count(argument, &outcome, count);
            const char *words = outcome_consequence(readers->house, &outcome, ada).text;
            assert_whole(words);
            assert_names_arguments(readers->house, phrase_of(readers->house.arena, words),
                                   change_arguments(change), &outcome);
            assert_whole(outcome_words(readers, &outcome, ada));
            assert_whole(outcome_words(readers, &outcome, (CharacterId){0}));
            assert_whole(outcome_words(readers, &(Outcome){.change = change}, ada));
        }
    assert_string_equal(
        outcome_words(readers, &(Outcome){.change = CHANGE_PROMISE_CROWNS, .amount = FIXED(1)},
                      ada),
        "You promise House Varga 1 crown");
    assert_string_equal(
        outcome_words(readers, &(Outcome){.change = CHANGE_OPINION, .amount = PERCENT(-10)}, ada),
        "Ada\u2019s loyalty\u00A0\u221210");
}

static void every_stat_term_deed_and_motive_has_words(void **fixture)
{
    const Readers *readers = *fixture;
    Teller teller = readers->house;
    Order order = sample_order(readers->realm, ORDER_APPOINT);
    EACH_CHOICE(Stat, stat) {
        assert_whole(stat_name(stat));
        assert_contains(stat_meaning(stat), ".");
    }
    EACH_CHOICE(TermKind, kind)
        assert_true(term_label(teller, &(Term){kind, .subject = 1}).count);
    EACH_CHOICE(DeedKind, kind)
        assert_string_not_equal(
            plain(readers, term_label(teller, &(Term){TERM_DEED, (int32_t)kind})), "Something");
    EACH_CHOICE(Motive, motive)
        assert_true(motive_phrase(teller, &order, motive).count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        READERS_TEST(every_kind_of_event_is_a_whole_sentence_for_each_reader),
        READERS_TEST(events_are_told_in_these_very_words),
        READERS_TEST(every_kind_of_order_has_a_title_that_names_its_arguments),
        READERS_TEST(every_kind_of_clause_is_a_whole_sentence_for_each_reader),
        READERS_TEST(every_refusal_gives_a_whole_reason_of_its_own),
        READERS_TEST(every_kind_of_outcome_says_what_it_does),
        READERS_TEST(every_stat_term_deed_and_motive_has_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
