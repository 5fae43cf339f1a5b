#include "campaign/campaign.h"

#include "base/memory.h"
#include "campaign/internal.h"
#include "campaign/replay.h"
#include "content/load_order.h"
#include "rules/orders/text.h"
#include "rules/realm/attention.h"
#include "rules/realm/project.h"
#include "rules/realm/seat.h"
#include "sim/found.h"
#include "sim/orders/order.h"
#include "sim/snapshot.h"

#include <stdio.h>

Library *campaign_open_library(const char *base, Paths chosen, Error *error)
{
    Arena scratch = {0};
    Manifests order;
    Library *library = load_order_plan(&scratch, base, chosen, &order, error)
                           ? load_order_open(order, error)
                           : NULL;
    arena_free(&scratch);
    return library;
}

Campaign *campaign_of(Save save)
{
    Campaign *campaign = NEW(Campaign, 1);
    campaign->save = save;
    campaign->encodes_snapshots = getenv(ENCODE_SNAPSHOTS_VARIABLE);
    return campaign;
}

static uint64_t rules_of(Campaign *campaign)
{
    if (!campaign->rules)
        campaign->rules = replay_rules(campaign->save.library);
    return campaign->rules;
}

static void keep_keyframe(Campaign *campaign)
{
    journal_keep(&campaign->save.journal, campaign->save.world, rules_of(campaign));
}

/* What is played from here can be replayed from here, even if what led here no longer can. */
static void keep_if_rules_are_new(Campaign *campaign)
{
    const Keyframes *keyframes = &campaign->save.journal.keyframes;
    if (!keyframes->count || keyframes->items[keyframes->count - 1].rules != rules_of(campaign))
        keep_keyframe(campaign);
}

Campaign *campaign_found(Library *library, const Setup *setup, Progress progress)
{
    World *world = world_found(library, setup, progress);
    if (!world) {
        library_free(library);
        return NULL;
    }
    Campaign *campaign = campaign_of((Save){library, world, .identity = identity_new(NOT_FORKED)});
    keep_keyframe(campaign);
    return campaign;
}

Campaign *campaign_load(const char *path, const char *base, Error *error)
{
    Save save;
    return save_read(&save, path, base, error) ? campaign_of(save) : NULL;
}

bool campaign_save(const Campaign *campaign, const char *path, Progress progress, Error *error)
{
    return save_write(&campaign->save, path, FILE_ANY, progress, NULL, error) == WRITE_DONE;
}

bool campaign_save_new(const Campaign *campaign, const char *path, Error *error)
{
    return save_write(&campaign->save, path, FILE_ABSENT, UNWATCHED, NULL, error) == WRITE_DONE;
}

bool campaign_set_thumbnail(Campaign *campaign, Bytes png)
{
    return save_set_thumbnail(&campaign->save, png);
}

static void forget_snapshot(Campaign *campaign)
{
    snapshot_free(&campaign->snapshot);
    public_layer_free(&campaign->layer);
    decoded_snapshot_free(&campaign->decoded);
    campaign->snapshot = (Snapshot){0};
    campaign->layer = (PublicLayer){0};
    campaign->snapshot_is_current = campaign->layer_is_ahead = false;
}

/* Public layers count on what is known only growing, so none may be renewed after a step back in
 * time. The snapshot's is kept until the next is asked for, since it may still be on screen. */
void campaign_replace_world(Campaign *campaign, World *world)
{
    council_free(&campaign->council);
    campaign->council = (Council){.threads = campaign->council.threads};
    campaign->snapshot_is_current = false;
    campaign->layer_is_ahead = true;
    world_free(campaign->save.world);
    campaign->save.world = world;
}

void campaign_free(Campaign *campaign)
{
    if (!campaign)
        return;
    forget_snapshot(campaign);
    council_free(&campaign->council);
    save_free(&campaign->save);
    free(campaign);
}

void campaign_set_threads(Campaign *campaign, int threads)
{
    campaign->council.threads = threads;
}

static void encode_and_decode_snapshot(Campaign *campaign)
{
    Arena arena = {0};
    Error error;
    if (!snapshot_decode(&campaign->decoded, snapshot_encode(&arena, &campaign->snapshot),
                         campaign->save.library, &error)) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    arena_free(&arena);
}

static const Snapshot *snapshot(Campaign *campaign, int seat, bool all_knowing)
{
    const World *world = campaign->save.world;
    HouseId house = seat ? state_seat_house(&world->state, seat) : turn_house(world);
    Snapshot *snapshot = &campaign->snapshot;
    const Snapshot *given = campaign->encodes_snapshots ? &campaign->decoded.snapshot : snapshot;
    if (campaign->snapshot_is_current && SAME(snapshot->viewer, house) &&
        snapshot->all_knowing == all_knowing)
        return given;

    if (campaign->layer_is_ahead)
        forget_snapshot(campaign);
    public_layer_take(&campaign->layer, world);
    if (all_knowing)
        snapshot_take_all_knowing(snapshot, &campaign->layer, world, house);
    else
        snapshot_take(snapshot, &campaign->layer, world, house, SNAPSHOT_WITH_HISTORY);
    if (campaign->encodes_snapshots)
        encode_and_decode_snapshot(campaign);
    campaign->snapshot_is_current = true;
    return given;
}

const Snapshot *campaign_snapshot(Campaign *campaign, int seat)
{
    return snapshot(campaign, seat, false);
}

const Snapshot *campaign_snapshot_all(Campaign *campaign, int seat)
{
    return snapshot(campaign, seat, true);
}

static void record(Campaign *campaign, const char *text)
{
    const World *world = campaign->save.world;
    keep_if_rules_are_new(campaign);
    journal_record(&campaign->save.journal, state_game(&world->state)->month, turn_house(world),
                   text);
    campaign->snapshot_is_current = false;
}

Refusal campaign_order(Campaign *campaign, Order order)
{
    World *world = campaign->save.world;
    order.house = turn_house(world);
    order.agent = (CharacterId){0};
    Refusal refusal = order_check(&world->state, &order);
    if (refusal.kind)
        return refusal;

    /* The journal's text has no gaps in a team, and the intent must match its replay. */
    if (order.kind == ORDER_COMMISSION) {
        Team team = order_team(&order);
        EACH_CHOICE(TeamPlace, place)
            order.commission.contributor[place] = team.members[1 + place];
    }
    assert(order_is_well_formed(&order));
    Arena arena = {0};
    record(campaign, order_write(&arena, &world->state, &order, NAMING_IDS));
    arena_free(&arena);
    order_apply(world, order);
    return ALLOWED;
}

bool campaign_undo(Campaign *campaign, int n, Error *error)
{
    Save *save = &campaign->save;
    HouseId house = turn_house(save->world);
    int given = house_intents(&save->world->state, house).count, place = (n ? n : given) - 1;
    switch (order_undo(save->world, house, place)) {
    case UNDO_NO_ORDER:
        return given ? FAIL(error,
                            PLURAL("you have given only {count} order this month",
                                   "you have given only {count} orders this month"),
                            with_count(given))
                     : FAIL(error, "you have given no order this month");
    case UNDO_FINAL:
        return FAIL(error, "a round that has been fought cannot be undone");
    case UNDO_NEEDED:
        return FAIL(error, "a later order needs that one; undo the later one first");
    case UNDO_DONE:
        break;
    }
    journal_strike(&save->journal, given - place);
    keep_if_rules_are_new(campaign);
    campaign->snapshot_is_current = false;
    return true;
}

static bool pass_turn(Campaign *campaign, Mover mover)
{
    World *world = campaign->save.world;
    if (state_game(&world->state)->month >= MONTH_LIMIT)
        return false;
    record(campaign, mover == MOVER_AI ? JOURNAL_AI_TURN : END_TURN_TEXT);
    turn_end(world, &campaign->council, mover);
    const Game *game = state_game(&world->state);
    campaign->consents = game->turn ? campaign->consents : 0;
    if (!game->turn && game->month % 12 == 0)
        keep_keyframe(campaign);
    return true;
}

bool campaign_end_turn(Campaign *campaign)
{
    return pass_turn(campaign, MOVER_PLAYER);
}

static bool is_anyone_needed(const State *state)
{
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (house_is_played(house_get(state, id)) && house_need(state, id).is_needed)
            return true;
    return false;
}

bool campaign_advance(Campaign *campaign, Progress progress)
{
    const State *state = &campaign->save.world->state;
    int start = state_game(state)->month;
    bool agreed = ++campaign->consents == state_players(state),
         passed = pass_turn(campaign, MOVER_PLAYER);
    for (bool going = passed && agreed; going;) {
        int months = state_game(state)->month - start;
        going = (state_game(state)->turn || (months < LONGEST_ADVANCE && !is_anyone_needed(state) &&
                                             progress_report(progress, months, LONGEST_ADVANCE))) &&
                pass_turn(campaign, MOVER_PLAYER);
    }
    return passed;
}

bool campaign_delegate_turn(Campaign *campaign)
{
    return pass_turn(campaign, MOVER_AI);
}

CampaignInfo campaign_info(const Campaign *campaign)
{
    const State *state = &campaign->save.world->state;
    const Game *game = state_game(state);
    const Mods *mods = library_mods(campaign->save.library);
    return (CampaignInfo){
        .format = campaign->save.format ? campaign->save.format : SAVE_FORMAT,
        .identity = campaign->save.identity.campaign,
        .seed = game->seed,
        .month = game->month,
        .seat = state_seat_to_move(state),
        .seats = game->seats,
        .ending = house_get(state, turn_house(campaign->save.world))->ending,
        .is_sealed = game_is_sealed(state),
        .mods = {mods->names.items + 1, mods->names.count - 1},
    };
}

uint64_t campaign_hash(const Campaign *campaign)
{
    return state_hash(&campaign->save.world->state);
}
