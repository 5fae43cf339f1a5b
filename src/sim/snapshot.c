#include "sim/snapshot.h"
#include "rules/realm/agenda.h"
#include "rules/realm/seat.h"
#include "rules/war/force.h"
#include "rules/worlds/edict.h"

#include <string.h>

typedef uint32_t __attribute__((may_alias)) Word;

enum { LARGEST_ROW = 2048, ROW_WORDS = LARGEST_ROW / sizeof(Word) };

/* Turns a row into what one level of sight sees of it, a word at a time. */
typedef struct Mask {
    size_t size;
    _Alignas(int64_t) Word keep[ROW_WORDS], fill[ROW_WORDS];
} Mask;

static void mask_build(Mask *mask, TableId table, Sight sight)
{
    const Schema *schema = table_schema(table);
    assert(schema->row_size <= LARGEST_ROW);
    mask->size = schema->row_size;
    memset(mask->keep, 0, mask->size);
    memset(mask->fill, 0, mask->size);
    /* Whoever sees a row sees its kind's arguments. */
    const Field *kind = schema_kind(schema);
    if (kind)
        memset((char *)mask->keep + kind->offset, 0xFF, mask->size - kind->offset);
    EACH(field, schema->fields) {
        if (field->sight <= (int)sight)
            memset((char *)mask->keep + field->offset, 0xFF,
                   field_size(field) * (size_t)field_count(field));
        else
            for (int i = 0; i < field_count(field); i++)
                field_set(field, mask->fill, i, FIXED_UNKNOWN);
    }
}

static void mask_copy(const Mask *mask, void *copies, const void *rows, int count)
{
    size_t words = mask->size / sizeof(Word);
    Word *restrict to = copies;
    const Word *restrict from = rows;
    const Word *keep = mask->keep, *fill = mask->fill;
    for (int row = 0; row < count; row++, to += words, from += words) {
#pragma omp simd
        for (size_t i = 0; i < words; i++)
            to[i] = (from[i] & keep[i]) | fill[i];
    }
}

static void mask_append(const Mask *mask, Table *table, const void *rows, int count)
{
    if (count)
        mask_copy(mask, table_insert(table, mask->size, table->count, count), rows, count);
}

/* The three tables that scans reveal. */
static const TableId scanned_tables[] = {TABLE_BODY, TABLE_PLANET, TABLE_REGION};

static IdRange rows_of_planet(const State *state, TableId table, PlanetId planet)
{
    return table == TABLE_REGION ? planet_regions(state, planet) : (IdRange){planet.n, 1};
}

void public_layer_take(PublicLayer *layer, const World *world)
{
    const State *truth = &world->state;
    int32_t colonies_known = state_count(&layer->state, TABLE_COLONY);
    Mask mask;
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        const Schema *schema = table_schema(table);
        Table *copy = &layer->state.tables[table];
        /* What the public knows of fixed rows only grows. */
        if (schema->sight != SIGHT_PUBLIC || (schema->part == PART_FIXED && copy->count))
            continue;
        copy->count = 0;
        mask_build(&mask, table, SIGHT_PUBLIC);
        mask_append(&mask, copy, truth->tables[table].rows, state_count(truth, table));
    }
    for (int i = 0; i < COUNT_OF(scanned_tables); i++) {
        TableId table = scanned_tables[i];
        mask_build(&mask, table, SIGHT_GEOLOGY);
        int32_t known = table_schema(table)->part == PART_FIXED ? colonies_known : 0;
        EACH_ID(ColonyId, colony,
                ((IdRange){known + 1, state_count(truth, TABLE_COLONY) - known})) {
            IdRange rows = rows_of_planet(truth, table, colony_get(truth, colony)->planet);
            mask_copy(&mask, table_row(&layer->state.tables[table], mask.size, rows.first - 1),
                      state_row(truth, table, mask.size, rows.first), rows.count);
        }
    }
    mask_build(&mask, TABLE_FORCE, SIGHT_GEOLOGY);
    EACH(id, state_forces(truth))
        if (!force_is_hidden(truth, force_get(truth, *id)))
            mask_copy(&mask, table_row(&layer->state.tables[TABLE_FORCE], mask.size, id->n - 1),
                      force_get(truth, *id), 1);
    layer->state.library = truth->library;
    layer->state.content = truth->content;
    house_rulesets_assign(&layer->rulesets, &world->rulesets);
    layer->state.rulesets = layer->rulesets.items;
    layer->state.index = &layer->index;
    index_build(&layer->index, &layer->state);
    state_signpost(&layer->state);
}

typedef struct Taker {
    Snapshot *snapshot;
    const State *truth;
    HouseId viewer;
    bool all_have_ended;
    TableId table;
    Mask mask;
} Taker;

/* What follows is of this table, seen this well. */
static void look_at(Taker *taker, TableId table, Sight sight)
{
    taker->table = table;
    mask_build(&taker->mask, table, sight);
}

static void reveal_rows(Taker *taker, IdRange rows)
{
    Overlay *overlay = &taker->snapshot->overlays[taker->table];
    int needed = state_count(taker->truth, taker->table) + 1;
    if (overlay->slots.count < needed) {
        ARRAY_RESERVE(&overlay->slots, needed);
        while (overlay->slots.count < needed)
            overlay->slots.items[overlay->slots.count++] = 0;
    }
    for (int i = 0; i < rows.count; i++) {
        overlay->slots.items[rows.first + i] = overlay->copies.count + i + 1;
        ARRAY_PUSH(&overlay->ids, rows.first + i);
    }
    mask_append(&taker->mask, &overlay->copies,
                state_row(taker->truth, taker->table, taker->mask.size, rows.first), rows.count);
}

static void reveal_row(Taker *taker, int32_t n)
{
    reveal_rows(taker, (IdRange){n, 1});
}

static void reveal_listed(Taker *taker, const void *rows, int count)
{
    mask_append(&taker->mask, &taker->snapshot->overlays[taker->table].copies, rows, count);
}

#define REVEAL_SPAN(taker, span)                        \
    do {                                                \
        __typeof__(span) rows = (span);                 \
        reveal_listed((taker), rows.items, rows.count); \
    } while (0)

static int by_id(const void *a, const void *b)
{
    return COMPARE(*(const int32_t *)a, *(const int32_t *)b);
}

static void reveal_jurisdiction(Taker *taker)
{
    const State *truth = taker->truth;
    HouseIds houses = house_jurisdiction(truth, taker->viewer);
    look_at(taker, TABLE_HOUSE, SIGHT_OWNER);
    reveal_row(taker, taker->viewer.n);
    look_at(taker, TABLE_HOUSE, SIGHT_LIEGE);
    for (int i = 1; i < houses.count; i++)
        reveal_row(taker, houses.items[i].n);

    look_at(taker, TABLE_CHARACTER, SIGHT_LIEGE);
    EACH(house, houses)
        EACH(member, house_members(truth, *house))
            reveal_row(taker, member->n);
    look_at(taker, TABLE_FORCE, SIGHT_LIEGE);
    EACH(house, houses)
        EACH(force, house_forces(truth, *house))
            reveal_row(taker, force->n);
    look_at(taker, TABLE_PROJECT, SIGHT_LIEGE);
    EACH(house, houses)
        EACH(project, house_projects(truth, *house))
            reveal_row(taker, project->n);
}

static void reveal_own_affairs(Taker *taker)
{
    const State *truth = taker->truth;
    const TableId lists[] = {TABLE_SURVEY,  TABLE_INTENT, TABLE_EVIDENCE,  TABLE_SUSPICION,
                             TABLE_DOSSIER, TABLE_MATTER, TABLE_BLUEPRINT, TABLE_AIM};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const Table *table = &truth->tables[lists[i]];
        size_t size = table_schema(lists[i])->row_size;
        Slice own = table_between(table, size, taker->viewer.n, taker->viewer.n);
        if (own.count) {
            look_at(taker, lists[i], SIGHT_OWNER);
            reveal_listed(taker, table_row(table, size, own.start), own.count);
        }
    }
    look_at(taker, TABLE_SECRET, SIGHT_OWNER);
    EACH(secret, secret_between(truth, taker->viewer.n, taker->viewer.n))
        if (secret->ordered)
            reveal_listed(taker, secret, 1);
}

/* The offers and writs to which it is a party, and the plans that it has found out. */
static void reveal_dealings(Taker *taker)
{
    const State *truth = taker->truth;
    HouseId viewer = taker->viewer;
    EACH(offer, offer_all(truth))
        if (SAME(offer->house, viewer) || SAME(offer->proposer, viewer)) {
            look_at(taker, TABLE_OFFER, SIGHT_OWNER);
            reveal_listed(taker, offer, 1);
        }
    EACH(writ, writ_all(truth))
        if (SAME(writ->house, viewer) || SAME(writ->issuer, viewer)) {
            look_at(taker, TABLE_WRIT, SIGHT_OWNER);
            reveal_listed(taker, writ, 1);
        }
    ARRAY(HouseId) known = {0};
    ARRAY_PUSH(&known, viewer);
    EACH(dossier, dossier_between(truth, viewer.n, viewer.n))
        if (!SAME(dossier->target, viewer) && house_knows_agenda(truth, viewer, dossier->target))
            ARRAY_PUSH(&known, dossier->target);
    ARRAY_SORT(&known, by_id);
    look_at(taker, TABLE_AGENDA, SIGHT_OWNER);
    EACH(house, known)
        REVEAL_SPAN(taker, agenda_between(truth, house->n, house->n));
    ARRAY_FREE(&known);
}

/* The worlds of its domain, and those on which it has agents. */
static void reveal_worlds(Taker *taker, SnapshotDepth depth)
{
    const State *truth = taker->truth;
    ARRAY(PlanetId) known = {0};
    EACH(planet, house_domain(truth, taker->viewer))
        ARRAY_PUSH(&known, *planet);
    EACH(survey, house_surveys(truth, taker->viewer))
        if (survey->intel_until > state_game(truth)->month)
            EACH_ID(PlanetId, planet, system_planets(truth, survey->system))
                if (planet_reach(truth, taker->viewer, planet) == REACH_ABROAD)
                    ARRAY_PUSH(&known, planet);
    ARRAY_SORT(&known, by_id);

    look_at(taker, TABLE_COLONY, SIGHT_LIEGE);
    EACH(planet, known)
        reveal_row(taker, planet_get(truth, *planet)->colony.n);
    look_at(taker, TABLE_EDICT, SIGHT_LIEGE);
    EACH(planet, known)
        REVEAL_SPAN(taker, planet_edicts(truth, *planet));
    look_at(taker, TABLE_PROVINCE, SIGHT_LIEGE);
    EACH(planet, known)
        REVEAL_SPAN(taker, province_between(truth, planet->n, planet->n));
    look_at(taker, TABLE_CONVOY, SIGHT_LIEGE);
    EACH(planet, known)
        REVEAL_SPAN(taker, planet_convoys_due(truth, *planet));
    if (depth == SNAPSHOT_WITH_HISTORY) {
        look_at(taker, TABLE_POP, SIGHT_LIEGE);
        EACH(planet, known)
            REVEAL_SPAN(taker, planet_pops(truth, *planet));
    }
    ARRAY_FREE(&known);
}

static bool is_watched(const Taker *taker, PlanetId planet)
{
    const Overlay *colonies = &taker->snapshot->overlays[TABLE_COLONY];
    return colonies->ids.count && colonies->slots.items[planet_get(taker->truth, planet)->colony.n];
}

static void reveal_surveyed(Taker *taker, TableId table, Scan scan)
{
    const State *truth = taker->truth;
    look_at(taker, table, scan_sight(scan));
    EACH(survey, house_surveys(truth, taker->viewer))
        if (survey->scan == scan)
            EACH_ID(PlanetId, planet, system_planets(truth, survey->system))
                if (!planet_get(truth, planet)->colony.n)
                    reveal_rows(taker, rows_of_planet(truth, table, planet));
}

static bool is_another_seats(const Taker *taker, HouseId house)
{
    return house.n && !SAME(house, taker->viewer) && house_get(taker->truth, house)->seat;
}

/* A seat that has had its ending may play on or take another House, and so learns nothing yet that
 * another seat did, or that was done to one. */
static bool is_told_to_posterity(const Taker *taker, const Event *event)
{
    const House *viewer = house_get(taker->truth, taker->viewer);
    return viewer->ending && event->month <= viewer->ended &&
           (taker->all_have_ended ||
            !(is_another_seats(taker, event->house) || is_another_seats(taker, event->other) ||
              (event->planet.n &&
               is_another_seats(taker, planet_get(taker->truth, event->planet)->holder))));
}

static bool is_heard(const Taker *taker, const Event *event)
{
    const State *truth = taker->truth;
    HouseId viewer = taker->viewer;
    if (event->audience == AUDIENCE_POSTERITY)
        return is_told_to_posterity(taker, event);
    if (event->audience == AUDIENCE_LIEGES)
        return house_commands(truth, viewer, event->house) ||
               house_commands(truth, viewer, event->other);
    return event->audience == AUDIENCE_EVERYONE || SAME(event->house, viewer) ||
           SAME(event->other, viewer);
}

static void reveal_history(Taker *taker)
{
    const State *truth = taker->truth;
    taker->all_have_ended = game_has_ended_for_all(truth);
    look_at(taker, TABLE_EVENT, SIGHT_OWNER);
    EACH(event, event_all(truth)) {
        if (!is_heard(taker, event))
            continue;
        Event heard = *event;
        if (heard.cause.n && !is_heard(taker, event_find(truth, heard.cause)))
            heard.cause.n = UNKNOWN;
        reveal_listed(taker, &heard, 1);
    }
    look_at(taker, TABLE_CENSUS, SIGHT_LIEGE);
    EACH(census, census_all(truth))
        if (is_watched(taker, census->planet))
            reveal_listed(taker, census, 1);
    Mask others;
    mask_build(&others, TABLE_STANDING, SIGHT_ATMOSPHERE);
    look_at(taker, TABLE_STANDING, SIGHT_OWNER);
    EACH(standing, standing_all(truth))
        mask_append(SAME(standing->house, taker->viewer) ? &taker->mask : &others,
                    &taker->snapshot->overlays[TABLE_STANDING].copies, standing, 1);
}

static void snapshot_clear(Snapshot *snapshot, const PublicLayer *layer, HouseId viewer)
{
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        Overlay *overlay = &snapshot->overlays[table];
        EACH(id, overlay->ids)
            overlay->slots.items[*id] = 0;
        overlay->ids.count = overlay->copies.count = 0;
    }
    snapshot->state = layer->state;
    snapshot->viewer = viewer;
    snapshot->all_knowing = false;
}

void snapshot_take(Snapshot *snapshot, const PublicLayer *layer, const World *world, HouseId viewer,
                   SnapshotDepth depth)
{
    snapshot_clear(snapshot, layer, viewer);
    Taker taker = {snapshot, &world->state, viewer};
    reveal_jurisdiction(&taker);
    reveal_worlds(&taker, depth);
    for (int i = 0; i < COUNT_OF(scanned_tables); i++) {
        if (scanned_tables[i] == TABLE_REGION && depth == SNAPSHOT_PRESENT)
            continue;
        reveal_surveyed(&taker, scanned_tables[i], SCAN_ATMOSPHERE);
        reveal_surveyed(&taker, scanned_tables[i], SCAN_GEOLOGY);
    }
    reveal_own_affairs(&taker);
    reveal_dealings(&taker);
    if (depth == SNAPSHOT_WITH_HISTORY)
        reveal_history(&taker);

    snapshot->state.overlays = snapshot->overlays;
    for (TableId table = 0; table < TABLE_COUNT; table++)
        if (table_schema(table)->sight != SIGHT_PUBLIC)
            snapshot->state.tables[table] = snapshot->overlays[table].copies;
}

void snapshot_take_all_knowing(Snapshot *snapshot, const PublicLayer *layer, const World *world,
                               HouseId viewer)
{
    snapshot_clear(snapshot, layer, viewer);
    snapshot->all_knowing = true;
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        Table *copies = &snapshot->overlays[table].copies;
        table_assign(copies, &world->state.tables[table], table_schema(table)->row_size);
        snapshot->state.tables[table] = *copies;
    }
}
