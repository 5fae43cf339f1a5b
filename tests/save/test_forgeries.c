/* Anybody can write a save with a right checksum. It must be refused, or else be safe to play. */
#include "base/dice.h"
#include "rules/invariants.h"
#include "save/save.h"
#include "sim/event.h"
#include "support/recital.h"
#include "support/samples.h"
#include "support/scratch.h"

static void assert_forgery_refused(Realm *realm, World *forged, const char *cause)
{
    Scratch *scratch = scratch_new();
    const char *path = scratch_path(scratch, "forged");
    Save save = {realm->library, forged}, read;
    Error error;
    journal_keep(&save.journal, realm->world, 0);
    assert_done(save_write(&save, path, FILE_ANY, UNWATCHED, NULL, &error) == WRITE_DONE, error);
    assert_refused(save_read(&read, path, BASE_FOLDER, &error), error, cause);
    assert_null(read.world);
    journal_free(&save.journal);
    scratch_free(scratch);
    world_free(forged);
}

#define ASSERT_FORGERY_REFUSED(edit, cause)             \
    do {                                                \
        World *forged = world_copy(realm->world);       \
        edit;                                           \
        assert_forgery_refused(realm, forged, (cause)); \
    } while (0)

static void a_broken_invariant_is_named(void **fixture)
{
    Realm *realm = *fixture;
    ASSERT_FORGERY_REFUSED(house_edit(forged, AUREL)->liege = VARGA, "run in a circle");
    ASSERT_FORGERY_REFUSED(house_edit(forged, AUREL)->treasury = -1, "impossible treasury");
    ASSERT_FORGERY_REFUSED(house_edit(forged, AUREL)->head.n = 999, "impossible head");
    ASSERT_FORGERY_REFUSED(house_edit(forged, AUREL)->head.n = 6, "no living Head");
    ASSERT_FORGERY_REFUSED(house_edit(forged, AUREL)->capital = FIEF, "its capital");
    ASSERT_FORGERY_REFUSED(house_edit(forged, AUREL)->seat = 0, "seat 1 has no House");
    ASSERT_FORGERY_REFUSED(house_edit(forged, AUREL)->name = name_from("\033[2J"), "name");
    ASSERT_FORGERY_REFUSED(planet_edit(forged, WILD)->holder = AUREL, "no colony");
    ASSERT_FORGERY_REFUSED(planet_edit(forged, HOME)->population++, "do not add up");
    ASSERT_FORGERY_REFUSED(world_colony(forged, HOME)->riots.n = 5, "impossible riots");
    ASSERT_FORGERY_REFUSED(world_colony(forged, HOME)->adm_held = 1, "ADM held");
    ASSERT_FORGERY_REFUSED(world_colony(forged, HOME)->hub = WILD, "no hub");
    ASSERT_FORGERY_REFUSED(world_colony(forged, HOME)->province = MARCH, "no province");
    ASSERT_FORGERY_REFUSED(intent_add(forged, order_blank(AUREL, ORDER_TRAVEL)),
                           "impossible planet");
    ASSERT_FORGERY_REFUSED(intent_add(forged, ORDER(AUREL, offer, .other = VARGA)),
                           "half an order");
    ASSERT_FORGERY_REFUSED(finding_add(forged, *finding_add(forged, (Finding){AUREL, {1}})),
                           "a discovery twice");
}

/* Within the field's own limits, so that only the relations between rows can refuse it. */
static int64_t forged_value(Dice *dice, const State *state, const Field *field)
{
    const FieldType *type = field->type;
    switch (type->kind) {
    case FIELD_CHOICE:
        return dice_index(dice, type->choices->count);
    case FIELD_DEFINITION:
        return dice_index(dice, content_count(state->content, type->target) + 1);
    case FIELD_ID:
        return dice_index(dice, 3) ? 1 + dice_index(dice, MAX(state_count(state, type->target), 1))
                                   : 0;
    default:
        return dice_index(dice, 2) ? field->min : field->max;
    }
}

/* A field that has several columns is forged whole, with its first. */
static bool is_forgeable(const Column *column)
{
    return !column->index && column->field->type->kind != FIELD_NAME;
}

/* Changes the field of a column, in one row or in all that have it. */
static void forge(World *world, Dice *dice, TableId table, const Column *column)
{
    Table *rows = &world->state.tables[table];
    bool everywhere = dice_index(dice, 2) || column->kind;
    int chosen = dice_index(dice, rows->count);
    for (int n = 0; n < rows->count; n++) {
        void *row = table_row(rows, table_schema(table)->row_size, n);
        const Field *field = everywhere || n == chosen ? column_field(column, row) : NULL;
        for (int i = 0; field && i < field_count(field); i++)
            field_set(field, row, i, forged_value(dice, &world->state, field));
    }
    /* As in a world that is loaded, nothing has been derived from the fixed rows yet. */
    index_free(&world->index);
    world->index = (Index){0};
}

static bool plays_if_admitted(World *world)
{
    Error error;
    if (!world_admit(world, &error))
        return false;
    world_renew_rulesets(world);
    Lookout lookout = {0};
    Council council = {.threads = 1};
    recite(lookout_take(&lookout, world, AUREL));
    for (int month = 0; month < 2 && world_game(world)->month < MONTH_LIMIT; month++) {
        turn_end(world, &council, MOVER_AI);
    }
    recite(lookout_take(&lookout, world, AUREL));
    council_free(&council);
    lookout_free(&lookout);
    return true;
}

static void any_world_that_is_admitted_can_be_played_and_told(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "commission settle on Wild led by Cal Aurel with Cal Varga");
    realm_order(realm, AUREL, "issue feast on Fief");
    realm_order(realm, AUREL, "issue scout on Wild");
    realm_order(realm, AUREL, "insult Ada Varga");
    realm_colony(realm, MARCH)->stock[GOOD_ENERGY] = 0;
    realm_wait(realm, 1);
    realm_fill_politics(realm);
    realm_order(realm, AUREL, "commission green on Home led by Dee Aurel");
    realm_order(realm, AUREL, "cancel feast on Fief");
    realm_order(realm, AUREL, "flatter Ada Ilesh");
    realm_order(realm, AUREL, "travel to Fief");
    EACH_CHOICE(EventKind, kind)
        event_tell(realm->world, sample_event(realm, kind));

    int admitted = 0;
    Dice dice = dice_begin(1, "forgeries", 0, 0);
    for (TableId table = 0; table < TABLE_COUNT; table++)
        EACH(column, table_columns(&realm->arena, table))
            for (int trial = 0; trial < 8 && is_forgeable(column); trial++) {
                World *world = world_copy(realm->world);
                /* A world that is loaded has no index yet, and a copy's would outlast the forgery.
                 */
                index_free(&world->index);
                forge(world, &dice, table, column);
                admitted += plays_if_admitted(world);
                world_free(world);
            }
    assert_true(admitted > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_broken_invariant_is_named),
        REALM_TEST(any_world_that_is_admitted_can_be_played_and_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
