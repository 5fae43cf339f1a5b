#include "base/dice.h"
#include "support/realm.h"

TEST(a_search_by_key_agrees_with_a_scan)
{
    Dice dice = dice_begin(1, "keys", 0, 0);
    Table table = {0};
    for (int32_t key = 0; table.count < 150; key += dice_index(&dice, 3) / 2) {
        for (int32_t low = -1; low <= key + 1; low++) {
            int32_t high = low + dice_index(&dice, 30) - 1;
            Slice expected = {0};
            for (int i = 0; i < table.count; i++) {
                int32_t found = *(int32_t *)table_row(&table, sizeof key, i);
                expected.start += found < low;
                expected.count += found >= low && found <= high;
            }
            Slice slice = table_between(&table, sizeof key, low, high);
            assert_memory_equal(&slice, &expected, sizeof slice);
        }
        *(int32_t *)table_insert(&table, sizeof key, table.count, 1) = key;
    }
    assert_int_equal(table_between(&table, sizeof(int32_t), INT32_MIN, INT32_MAX).count, 150);
    table_free(&table);
}

TEST(signposts_change_no_answer_however_stale)
{
    Dice dice = dice_begin(2, "keys", 0, 0);
    Table table = {0};
    const size_t size = sizeof(int32_t);
    for (int step = 0; step < 3000; step++) {
        /* Keys lie close at first, and then too far apart for each to have a post. */
        int spread = step < 1500 ? 60 : 100000;
        int32_t key = dice_index(&dice, spread) - 20,
                high = key + dice_index(&dice, spread / 10) - 1;
        Table plain = {table.rows, table.count};
        Slice expected = table_between(&plain, size, key, high),
              found = table_between(&table, size, key, high);
        assert_memory_equal(&found, &expected, sizeof found);
        if (step % 40 == 39)
            table_remove(&table, size, found);
        else
            *(int32_t *)table_insert(&table, size, found.start, 1) = key;
        if (step % 170 == 5)
            table_signpost(&table, size);
    }
    assert_true(table.signposts.shift > 0);
    assert_int_equal(table_between(&table, size, INT32_MIN, INT32_MAX).count, table.count);
    table_free(&table);
}

/* Returns where the last of them ends. */
static size_t assert_packed(Fields fields, size_t start)
{
    size_t end = start;
    EACH(field, fields) {
        assert_in_range(field->offset, end, end + 4);
        end = field->offset + field_size(field) * (size_t)field_count(field);
    }
    return end;
}

TEST(descriptors_cover_each_row_in_order_with_no_more_gap_than_padding)
{
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        const Schema *schema = table_schema(table);
        const Field *kind = schema_kind(schema);
        size_t common = assert_packed(schema->fields, 0), end = common;
        for (int n = 0; kind && n < kind->type->choices->count; n++) {
            size_t own = assert_packed(kind->arguments(n), common);
            end = MAX(end, own);
        }
        assert_in_range(schema->row_size, end, end + 4);
        if (schema->is_list)
            assert_int_equal(field_size(&schema->fields.items[0]), sizeof(int32_t));
    }
}

/* Flips the lowest bit of a number, a letter of a name, or a definition between the first and none.
 */
static void nudge(const Field *field, void *row, int index)
{
    if (field->type->kind == FIELD_NAME) {
        ((char *)row)[field->offset] ^= 1;
        return;
    }
    int64_t value = field_get(field, row, index);
    field_set(field, row, index, field->type->kind == FIELD_DEFINITION ? !value : value ^ 1);
}

static void the_hash_covers_every_field(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "commission green on Home led by Cal Aurel");
    realm_order(realm, AUREL, "issue feast on Home");
    realm_order(realm, AUREL, "issue scout on Wild");
    realm_order(realm, AUREL, "flatter Ada Varga");
    realm_colony(realm, MARCH)->stock[GOOD_ENERGY] = 0;
    realm_wait(realm, 1);
    realm_fill_politics(realm);
    realm_order(realm, AUREL, "travel to Fief");

    uint64_t hash = state_hash(realm->state);
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        assert_true(state_count(realm->state, table));
        EACH(field, table_schema(table)->fields)
            for (int i = 0; i < field_count(field); i++) {
                World *copy = world_copy(realm->world);
                assert_int_equal(state_hash(&copy->state), hash);
                nudge(field, copy->state.tables[table].rows, i);
                assert_int_not_equal(state_hash(&copy->state), hash);
                world_free(copy);
            }
    }
}

#define assert_ids(span, ...)                                         \
    do {                                                              \
        const int32_t expected[] = {__VA_ARGS__};                     \
        assert_int_equal((span).count, COUNT_OF(expected));           \
        assert_memory_equal((span).items, expected, sizeof expected); \
    } while (0)

static void the_index_reads_oaths_and_holdings_backward(void **fixture)
{
    Realm *realm = *fixture;
    const State *state = realm->state;
    house_edit(realm->world, OKORO)->liege = VARGA;
    realm_character(realm, "Cal Varga")->alive = FLAG_NO;
    world_reindex(realm->world);

    assert_ids(state_sovereigns(state), 1);
    assert_ids(house_vassals(state, AUREL), 2, 4);
    assert_ids(house_jurisdiction(state, AUREL), 1, 2, 3, 4);
    assert_ids(house_holdings(state, AUREL), 1, 2);
    assert_ids(house_domain(state, VARGA), 3, 6);
    assert_ids(house_members(state, VARGA), 6, 7, 9);
    assert_int_equal(house_domain(state, ILESH).count, 0);
    assert_int_equal(house_sovereign(state, OKORO).n, AUREL.n);
    assert_true(house_commands(state, AUREL, OKORO) && house_commands(state, VARGA, VARGA));
    assert_false(house_commands(state, VARGA, AUREL) || house_commands(state, VARGA, ILESH));
    assert_false(house_commands(state, AUREL, (HouseId){0}));
    assert_int_equal(character_post(state, realm_who(realm, "Eve Aurel")).n, MARCH.n);
    assert_int_equal(planet_regions(state, ABROAD).first, 11);
    assert_int_equal(planet_pops(state, WILD).count, 0);
}

TEST(a_setup_out_of_range_is_refused_with_the_range)
{
    static const struct {
        Setup setup;
        const char *cause;
    } faults[] = {
        {{-1, 150, 3, 1, 240}, "negative"},       {{1, 19, 1, 1, 240}, "from 20 to 20000"},
        {{1, 150, 16, 1, 240}, "0 to 15 rivals"}, {{1, 150, 3, 9, 240}, "from 1 to 8 seats"},
        {{1, 150, 3, 1, 35}, "or 0 for endless"},
    };
    Error error;
    for (int i = 0; i < COUNT_OF(faults); i++)
        assert_refused(setup_check(&faults[i].setup, &error), error, faults[i].cause);

    Setup setup = setup_standard(1);
    assert_done(setup_check(&setup, &error), error);
    assert_int_equal(setup_rivals(&setup), 3);
    assert_done(seat_choice_name_house(&setup.seat_choices[0], " Ærø \t& Sons\n", &error), error);
    assert_refused(seat_choice_name_house(&setup.seat_choices[0], "Bell\a", &error), error,
                   "printable");
    assert_refused(seat_choice_name_house(&setup.seat_choices[0],
                                          "星星星星星星星星星星星星星星星星星", &error),
                   error, "48 bytes");
    assert_string_equal(setup.seat_choices[0].house.text, "Ærø & Sons");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_by_key_agrees_with_a_scan),
        cmocka_unit_test(signposts_change_no_answer_however_stale),
        cmocka_unit_test(descriptors_cover_each_row_in_order_with_no_more_gap_than_padding),
        REALM_TEST(the_hash_covers_every_field),
        REALM_TEST(the_index_reads_oaths_and_holdings_backward),
        cmocka_unit_test(a_setup_out_of_range_is_refused_with_the_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
