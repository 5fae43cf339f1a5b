/* What the declarations of orders and events must keep to, and all that follows from them. */
#include "rules/orders/text.h"
#include "rules/realm/deal.h"
#include "save/diff.h"
#include "save/save.h"
#include "sim/event.h"
#include "support/samples.h"
#include "support/scratch.h"

static void assert_alike_if_namesakes(const Schema *schema, const Field *field, Fields others)
{
    EACH(other, others)
        if (strcmp(field_key(field), field_key(other)) == 0 && field->each == other->each &&
            field->type != other->type)
            fail_msg("%s has two types for %s", schema->name, field_key(field));
}

TEST(arguments_of_one_name_have_one_type_and_no_common_field_has_that_name)
{
    int tables = 0;
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        const Schema *schema = table_schema(table);
        const Field *kind = schema_kind(schema);
        tables += kind != NULL;
        for (int n = 0; kind && n < kind->type->choices->count; n++)
            EACH(argument, kind->arguments(n)) {
                for (int other = 0; other < n; other++)
                    assert_alike_if_namesakes(schema, argument, kind->arguments(other));
                EACH(field, schema->fields)
                    assert_string_not_equal(field_column(argument, 0).text, field_key(field));
            }
    }
    assert_int_equal(tables, 2);
}

static bool pattern_names(Arena *arena, OrderKind kind, const Field *argument)
{
    return strstr(order_pattern(kind), arena_printf(arena, "{%s}", field_key(argument)));
}

TEST(a_pattern_names_only_its_kinds_arguments_and_all_that_are_required)
{
    Arena arena = {0};
    EACH_CHOICE(OrderKind, kind) {
        int unknown = 0;
        for (const char *at = order_pattern(kind); *at; at++)
            unknown += *at == '{';
        EACH(argument, order_arguments(kind)) {
            unknown -= pattern_names(&arena, kind, argument);
            if (argument->required && !pattern_names(&arena, kind, argument))
                fail_msg("\"%s\" lacks {%s}", order_pattern(kind), field_key(argument));
        }
        if (unknown)
            fail_msg("\"%s\" names what its kind lacks", order_pattern(kind));
    }
    arena_free(&arena);
}

static void assert_reads_back(Realm *realm, const Order *order)
{
    static const Naming namings[] = {NAMING_NAMES, NAMING_IDS};
    for (int i = 0; i < COUNT_OF(namings); i++) {
        Order read =
            realm_parse(realm, AUREL, order_write(&realm->arena, realm->state, order, namings[i]));
        assert_same_fields(TABLE_INTENT, order, &read);
    }
}

static void an_order_of_every_kind_is_read_back_as_it_was_written(void **fixture)
{
    Realm *realm = *fixture;
    realm_fill_politics(realm);
    EACH_CHOICE(OrderKind, kind) {
        Order order = sample_order(realm, kind);
        assert_true(order_is_well_formed(&order));
        /* Who lends the ADM is worked out when it is given, and has no text. */
        if (kind == ORDER_ISSUE)
            order = ORDER(AUREL, issue, .edict = order.issue.edict, .planet = order.issue.planet,
                          .designation = order.issue.designation);
        assert_reads_back(realm, &order);
    }
}

static void a_clause_of_every_kind_is_read_back_as_it_was_written(void **fixture)
{
    Realm *realm = *fixture;
    realm_fill_politics(realm);
    EACH_CHOICE(ClauseKind, kind) {
        if (kind == CLAUSE_NONE)
            continue;
        Deal deal = {AUREL, VARGA, {sample_clause(realm, kind), sample_clause(realm, kind)}, 2};
        deal.items[1].asked = true;
        Order order = deal_order(&deal);
        assert_true(order_is_well_formed(&order));
        assert_reads_back(realm, &order);
    }
}

static void add_an_event_of_every_kind(Realm *realm)
{
    realm_fill_politics(realm);
    EACH_CHOICE(EventKind, kind)
        event_tell(realm->world, sample_event(realm, kind));
}

static void an_event_of_every_kind_survives_a_save(void **fixture)
{
    Realm *realm = *fixture;
    add_an_event_of_every_kind(realm);
    Scratch *scratch = scratch_new();
    const char *path = scratch_path(scratch, "game");
    Save save = {realm->library, realm->world}, read;
    Error error;
    journal_keep(&save.journal, realm->world, 0);
    assert_done(save_write(&save, path, FILE_ANY, UNWATCHED, NULL, &error) == WRITE_DONE, error);
    assert_done(save_read(&read, path, BASE_FOLDER, &error), error);

    EventSpan written = event_all(realm->state), kept = event_all(&read.world->state);
    assert_int_equal(kept.count, written.count);
    assert_true(kept.count >= EventKind_COUNT);
    for (int i = 0; i < kept.count; i++)
        assert_same_fields(TABLE_EVENT, &written.items[i], &kept.items[i]);
    save_free(&read);
    journal_free(&save.journal);
    scratch_free(scratch);
}

static void assert_change_is_noticed(Realm *realm, TableId table, int position, const Field *field,
                                     int index)
{
    World *copy = world_copy(realm->world);
    char *row = table_row(&copy->state.tables[table], table_schema(table)->row_size, position);
    if (field->type->kind == FIELD_NAME)
        row[field->offset] ^= 1;
    else
        field_set(field, row, index, !field_get(field, row, index));
    Differences differences = {0};
    diff_table(realm->state, &copy->state, table, &differences);
    assert_int_not_equal(state_hash(&copy->state), state_hash(realm->state));
    /* A row that is known by this field is another row now. */
    bool is_another = diff_field_identifies(table_schema(table), field);
    assert_int_equal(differences.count, is_another ? 2 : 1);
    assert_ptr_equal(differences.items[0].field, is_another ? NULL : field);
    ARRAY_FREE(&differences);
    world_free(copy);
}

static void the_hash_and_a_diff_cover_every_argument(void **fixture)
{
    Realm *realm = *fixture;
    add_an_event_of_every_kind(realm);
    EACH_CHOICE(OrderKind, kind)
        intent_add(realm->world, sample_order(realm, kind));
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        const Schema *schema = table_schema(table);
        for (int32_t n = 1; n <= state_count(realm->state, table); n++)
            EACH(field, row_arguments(schema, state_row(realm->state, table, schema->row_size, n)))
                for (int i = 0; i < field_count(field); i++)
                    assert_change_is_noticed(realm, table, n - 1, field, i);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_of_one_name_have_one_type_and_no_common_field_has_that_name),
        cmocka_unit_test(a_pattern_names_only_its_kinds_arguments_and_all_that_are_required),
        REALM_TEST(an_order_of_every_kind_is_read_back_as_it_was_written),
        REALM_TEST(a_clause_of_every_kind_is_read_back_as_it_was_written),
        REALM_TEST(an_event_of_every_kind_survives_a_save),
        REALM_TEST(the_hash_and_a_diff_cover_every_argument),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
