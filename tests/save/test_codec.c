/* Packed tables, and snapshots that are encoded as those. */
#include "save/codec.h"
#include "save/save.h"
#include "save/snapshot_codec.h"
#include "support/recital.h"
#include "support/samples.h"

static PackedTables unpack(Arena *arena, Packer *packer)
{
    Bytes packed = packer_finish(packer, arena);
    size_t room = packed_room(packed.size);
    PackedTables tables = {0};
    assert_true(packed_read(arena, packed, &room, &tables));
    return tables;
}

TEST(any_number_follows_any_other_and_is_not_taken_for_none_or_unknown)
{
    static const int64_t edges[] = {0, 1, -1, 62, 63, -63, 8000, INT64_MAX, INT64_MIN, -INT64_MAX};
    Arena arena = {0};
    Packer packer = {0};
    packer_table(&packer, "pairs", 4 * COUNT_OF(edges) * COUNT_OF(edges));
    packer_column(&packer, "number", false);
    for (int i = 0; i < COUNT_OF(edges) * COUNT_OF(edges); i++) {
        packer_number(&packer, edges[i / COUNT_OF(edges)]);
        packer_none(&packer);
        packer_unknown(&packer);
        packer_number(&packer, edges[i % COUNT_OF(edges)]);
    }
    PackedColumn column = *packed_column(unpack(&arena, &packer).items, "number");
    for (int i = 0; i < COUNT_OF(edges) * COUNT_OF(edges); i++) {
        assert_int_equal(column_take(&column).number, edges[i / COUNT_OF(edges)]);
        assert_int_equal(column_take(&column).kind, CELL_NONE);
        assert_int_equal(column_take(&column).kind, CELL_UNKNOWN);
        assert_int_equal(column_take(&column).number, edges[i % COUNT_OF(edges)]);
    }
    assert_false(column.is_garbled);
    column_take(&column);
    assert_true(column.is_garbled);
    arena_free(&arena);
}

static void put_number(Packer *packer, const char *column, int64_t number)
{
    packer_column(packer, column, false);
    packer_number(packer, number);
}

static void put_word(Packer *packer, const char *column, const char *word)
{
    packer_column(packer, column, true);
    packer_word(packer, word);
}

/* Into the realm's own tables. */
static bool decode(Realm *realm, Packer *packer, size_t room, Error *error)
{
    return codec_decode(&realm->world->state, unpack(&realm->arena, packer), &room, error);
}

static void rows_of_another_layout_are_read_by_their_names(void **fixture)
{
    Realm *realm = *fixture;
    Packer packer = {0};
    packer_table(&packer, "abolished", 1);
    put_number(&packer, "amount", 1);
    packer_table(&packer, "convoy", 1);
    put_number(&packer, "amount", 7);
    put_word(&packer, "abolished", "long ago");
    put_word(&packer, "good", "food");
    put_number(&packer, "planet", 2);
    packer_table(&packer, "finding", 1);
    put_word(&packer, "discovery", "cart");
    Error error;
    assert_done(decode(realm, &packer, SIZE_MAX, &error), error);
    const Convoy *convoy = convoy_all(realm->state).items;
    assert_true(convoy->amount == 7 && convoy->good == GOOD_FOOD && convoy->planet.n == 2 &&
                !convoy->arrival);
    assert_int_equal(finding_all(realm->state).items->discovery.n,
                     realm_definition(realm, DEF_DISCOVERY, "cart"));
}

static void a_value_that_does_not_fit_its_field_is_refused(void **fixture)
{
    static const struct {
        const char *table, *column, *word;
        int64_t number;
        const char *cause;
    } faults[] = {
        {"convoy", "good", "spice", .cause = "needs \"spice\""},
        {"finding", "discovery", "fire", .cause = "needs \"fire\""},
        {"convoy", "amount", "much", .cause = "garbled"},
        {"convoy", "good", .number = 1, "garbled"},
        {"convoy", "arrival", .number = INT64_C(1) << 32, "garbled"},
    };
    Error error;
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Packer packer = {0};
        packer_table(&packer, faults[i].table, 1);
        if (faults[i].word)
            put_word(&packer, faults[i].column, faults[i].word);
        else
            put_number(&packer, faults[i].column, faults[i].number);
        assert_refused(decode(*fixture, &packer, SIZE_MAX, &error), error, faults[i].cause);
    }
}

static void few_bytes_cannot_fill_memory_with_rows(void **fixture)
{
    Realm *realm = *fixture;
    const int rows = 100000;
    Packer packer = {0};
    packer_table(&packer, "snapshot", 1);
    put_number(&packer, "format", SAVE_FORMAT);
    packer_table(&packer, "colony", rows);
    packer_column(&packer, "planet", false);
    for (int i = 0; i < rows; i++)
        packer_none(&packer);
    DecodedSnapshot decoded = {0};
    Error error;
    assert_refused(
        snapshot_decode(&decoded, packer_finish(&packer, &realm->arena), realm->library, &error),
        error, "far too large");
}

static void assert_same_rows(const State *a, const State *b, TableId table)
{
    const Schema *schema = table_schema(table);
    assert_int_equal(state_count(a, table), state_count(b, table));
    for (int32_t n = 1; n <= state_count(a, table); n++)
        assert_same_fields(table, state_row(a, table, schema->row_size, n),
                           state_row(b, table, schema->row_size, n));
}

#define assert_same_ids(function, ...)                                                        \
    do {                                                                                      \
        __typeof__(function(a, __VA_ARGS__)) left = function(a, __VA_ARGS__),                 \
                                             right = function(b, __VA_ARGS__);                \
        assert_int_equal(left.count, right.count);                                            \
        assert_memory_equal(left.items, right.items, sizeof *left.items *(size_t)left.count); \
    } while (0)

static void assert_same_index_and_rulesets(const State *a, const State *b)
{
    EACH_ID(HouseId, house, state_ids(a, TABLE_HOUSE)) {
        assert_ptr_equal(content_for(a, house), content_for(b, house));
        assert_same_ids(house_vassals, house);
        assert_same_ids(house_jurisdiction, house);
        assert_same_ids(house_holdings, house);
        assert_same_ids(house_domain, house);
        assert_same_ids(house_members, house);
        assert_same_ids(house_officers, house);
        assert_same_ids(house_projects, house);
        assert_same_ids(house_forces, house);
    }
    assert_same_ids(house_forces, (HouseId){0});
    EACH_ID(ProjectId, project, state_ids(a, TABLE_PROJECT))
        assert_same_ids(project_team, project);
    EACH_ID(CharacterId, id, state_ids(a, TABLE_CHARACTER))
        assert_true(SAME(character_post(a, id), character_post(b, id)) &&
                    SAME(character_force(a, id), character_force(b, id)));
    EACH_ID(SystemId, id, state_ids(a, TABLE_SYSTEM))
        assert_int_equal(system_planets(a, id).first, system_planets(b, id).first);
    EACH_ID(PlanetId, id, state_ids(a, TABLE_PLANET))
        assert_int_equal(planet_regions(a, id).first, planet_regions(b, id).first);
}

static void assert_survives(const Snapshot *snapshot)
{
    Arena arena = {0};
    DecodedSnapshot decoded = {0};
    Error error;
    assert_done(snapshot_decode(&decoded, snapshot_encode(&arena, snapshot),
                                snapshot->state.library, &error),
                error);
    arena_free(&arena);
    assert_int_equal(decoded.snapshot.viewer.n, snapshot->viewer.n);
    assert_int_equal(decoded.snapshot.all_knowing, snapshot->all_knowing);
    for (TableId table = 0; table < TABLE_COUNT; table++)
        assert_same_rows(&snapshot->state, &decoded.snapshot.state, table);
    assert_same_index_and_rulesets(&snapshot->state, &decoded.snapshot.state);
    assert_int_equal(recite(&decoded.snapshot), recite(snapshot));
    decoded_snapshot_free(&decoded);
}

TEST(a_decoded_snapshot_has_the_same_rows_index_views_and_words)
{
    Campaign *campaign = campaign_played(2, 0);
    for (int month = 0; month <= 90; month += 30) {
        while (campaign_info(campaign).month < month)
            campaign_delegate_turn(campaign);
        assert_survives(campaign_snapshot(campaign, 1));
        assert_survives(campaign_snapshot(campaign, 2));
    }
    assert_survives(campaign_snapshot_all(campaign, 2));
    campaign_free(campaign);
}

static void so_has_one_with_a_row_in_every_table(void **fixture)
{
    Realm *realm = *fixture;
    realm_fill_politics(realm);
    realm_order(realm, AUREL, "issue feast on Fief");
    EACH_ID(HouseId, house, state_ids(realm->state, TABLE_HOUSE))
        assert_survives(realm_snapshot(realm, house));
}

static void secrets_change_no_byte_of_an_encoded_snapshot(void **fixture)
{
    Realm *realm = *fixture;
    Bytes before = snapshot_encode(&realm->arena, realm_snapshot(realm, AUREL));
    world_game(realm->world)->seed++;
    house_edit(realm->world, OKORO)->treasury += FIXED(77);
    house_edit(realm->world, OKORO)->goal.n = realm_definition(realm, DEF_DISCOVERY, "cart");
    realm_colony(realm, ABROAD)->troops += FIXED_ONE;
    planet_edit(realm->world, WILD)->bio++;
    realm_order(realm, OKORO, "issue feast on Abroad");
    Bytes after = snapshot_encode(&realm->arena, realm_snapshot(realm, AUREL));
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size);
}

static void a_snapshot_that_no_game_gives_is_refused(void **fixture)
{
    static const struct {
        TableId table;
        int32_t row;
        const char *column;
        int64_t value;
    } forgeries[] = {
        {TABLE_GAME, 1, "seed", 5},                  /* a secret */
        {TABLE_PLANET, 1, "holder", FIXED_UNKNOWN},  /* is public */
        {TABLE_HOUSE, 1, "treasury", FIXED_UNKNOWN}, /* the viewer's own */
        {TABLE_HOUSE, 3, "points", 1},               /* without the rest of a rival's affairs */
        {TABLE_POP, 1, "size", FIXED_UNKNOWN},       /* is known to all who know the row */
        {TABLE_PLANET, 1, "viceroy", 999},
        {TABLE_PLANET, 1, "support", FIXED(2)},
        {TABLE_HOUSE, 1, "liege", 2}, /* a circle */
        {TABLE_LANE, 1, "origin", 4}, /* out of order */
    };
    Realm *realm = *fixture;
    Bytes sound = snapshot_encode(&realm->arena, realm_snapshot(realm, AUREL));
    DecodedSnapshot decoded = {0};
    Error error;
    for (int i = 0; i < COUNT_OF(forgeries); i++) {
        assert_done(snapshot_decode(&decoded, sound, realm->library, &error), error);
        const Schema *schema = table_schema(forgeries[i].table);
        void *row = table_row(&decoded.layer.state.tables[forgeries[i].table], schema->row_size,
                              forgeries[i].row - 1);
        EACH(field, schema->fields)
            if (strcmp(field_key(field), forgeries[i].column) == 0)
                field_set(field, row, 0, forgeries[i].value);
        Bytes forged = snapshot_encode(&realm->arena, &decoded.snapshot);
        assert_refused(snapshot_decode(&decoded, forged, realm->library, &error), error,
                       "is impossible");
    }
    assert_refused(
        snapshot_decode(&decoded, (Bytes){sound.data, sound.size - 1}, realm->library, &error),
        error, "garbled");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_follows_any_other_and_is_not_taken_for_none_or_unknown),
        REALM_TEST(rows_of_another_layout_are_read_by_their_names),
        REALM_TEST(a_value_that_does_not_fit_its_field_is_refused),
        REALM_TEST(few_bytes_cannot_fill_memory_with_rows),
        cmocka_unit_test(a_decoded_snapshot_has_the_same_rows_index_views_and_words),
        REALM_TEST(so_has_one_with_a_row_in_every_table),
        REALM_TEST(secrets_change_no_byte_of_an_encoded_snapshot),
        REALM_TEST(a_snapshot_that_no_game_gives_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
