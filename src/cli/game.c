#include "cli/game.h"

#include "base/text.h"
#include "base/unicode.h"
#include "campaign/save_file.h"
#include "cli/mod/patched.h"
#include "prose/figure.h"
#include "prose/orders/order.h"
#include "prose/orders/refusal.h"
#include "rules/orders/pasted.h"
#include "rules/orders/text.h"
#include "rules/realm/deal.h"

#include <strings.h>

const char *call_base_folder(Call *call)
{
    return file_installed_path(&call->arena, "assets/base");
}

Library *call_open_library(Call *call)
{
    Library *library =
        campaign_open_library(call_base_folder(call), call_texts(call, "mod"), &call->error);
    if (library) {
        print_left_out(library_mods(library));
        print_notices(library);
    }
    return library;
}

static bool read_count(Call *call, const char *option, int least, int most, int *count)
{
    int64_t number = *count;
    bool read = call_number(call, option, least, most, &number);
    *count = (int)number;
    return read;
}

bool call_choice(Call *call, const char *option, const Choices *choices, int *chosen)
{
    const char *typed = call_text(call, option);
    int found =
        typed ? choices_find(choices, unicode_fold(&call->arena, unicode_tidy(&call->arena, typed)))
              : 0;
    *chosen = typed && found >= 0 ? found : *chosen;
    if (found >= 0)
        return true;
    Text all = {0};
    for (int i = 0; i < choices->count; i++)
        text_printf(&all, "%s%s", i ? ", " : "", choices->keys[i]);
    return FAIL(&call->error, "--{option} is one of {choices}; not \"{typed}\"", {"option", option},
                {"choices", text_finish(&all, &call->arena)}, {"typed", typed});
}

bool call_setup(Call *call, Setup *setup)
{
    int difficulty = (int)setup->difficulty;
    if (!call_choice(call, "difficulty", &choices_Difficulty, &difficulty))
        return false;
    setup->difficulty = (Difficulty)difficulty;
    const char *name = call_text(call, "name");
    return call_number(call, "seed", 0, INT64_MAX, &setup->seed) &&
           read_count(call, "systems", FEWEST_SYSTEMS, MOST_SYSTEMS, &setup->systems) &&
           read_count(call, "rivals", 0, setup->systems / SYSTEMS_FOR_A_RIVAL, &setup->rivals) &&
           read_count(call, "seats", 1, SEAT_LIMIT, &setup->seats) &&
           read_count(call, "length", 0, LONGEST_LENGTH, &setup->length) &&
           (!name || seat_choice_name_house(&setup->seat_choices[0], name, &call->error)) &&
           setup_check(setup, &call->error);
}

Campaign *call_load(Call *call, const char *path)
{
    Campaign *campaign = campaign_load(path, call_base_folder(call), &call->error);
    if (campaign && campaign_info(campaign).mods.count)
        print_notices(campaign_snapshot(campaign, 0)->state.library);
    return campaign;
}

Status call_with_campaign(Call *call, Status (*use)(Call *call, Campaign *campaign))
{
    Campaign *campaign = call_load(call, call->operands.items[0]);
    Status status = campaign ? use(call, campaign) : STATUS_REFUSED;
    campaign_free(campaign);
    return status;
}

Status call_with_snapshot(Call *call, Status (*use)(Call *call, Teller teller))
{
    Campaign *campaign = call_load(call, call->operands.items[0]);
    if (!campaign)
        return STATUS_REFUSED;
    Status status = STATUS_MISUSED;
    int seat = 0;
    if (read_count(call, "seat", 1, campaign_info(campaign).seats, &seat))
        status = use(call, (Teller){&call->arena, call_has(call, "all")
                                                      ? campaign_snapshot_all(campaign, seat)
                                                      : campaign_snapshot(campaign, seat)});
    campaign_free(campaign);
    return status;
}

bool call_may_write(Call *call, const char *path)
{
    if (file_exists(path) && !call_has(call, "force"))
        return FAIL(&call->error,
                    "{path} exists already; choose another name, or overwrite it with --force",
                    {"path", path});
    return file_check_writable(path, &call->error);
}

bool call_save_as(Call *call, const Campaign *campaign, const char *path)
{
    return call_has(call, "force") ? campaign_save(campaign, path, UNWATCHED, &call->error)
                                   : campaign_save_new(campaign, path, &call->error);
}

Status call_save(Call *call, Campaign *campaign)
{
    SaveFile file = save_file_of(campaign, call->operands.items[0]);
    Written written = save_file_write(&file, campaign, UNWATCHED, &call->error);
    save_file_free(&file);
    return written == WRITE_DONE ? STATUS_DONE : STATUS_REFUSED;
}

const char *call_join(Call *call, int first, int end)
{
    Text text = {0};
    for (int i = first; i < end; i++)
        text_printf(&text, "%s%s", i > first ? " " : "", call->operands.items[i]);
    return text_finish(&text, &call->arena);
}

bool read_legal_order(Teller teller, const char *text, Order *order, Error *error)
{
    const State *state = &teller.snapshot->state;
    if (!order_parse(state, teller.snapshot->viewer, text, order, error))
        return false;
    Refusal refusal = order_check(state, order);
    return !refusal.kind ||
           FAIL(error, "{cause}",
                {"cause", phrase_plain(teller.arena, refusal_phrase(teller, order, refusal))});
}

static bool end_turn(Campaign *campaign, Arena *arena, const char **reply, Error *error)
{
    if (!campaign_end_turn(campaign))
        return FAIL(error, "the calendar has run out");
    CampaignInfo info = campaign_info(campaign);
    const char *date = figure_date(arena, info.month);
    *reply = info.seats > 1 ? MESSAGE(arena, "It is {date}, and seat {seat}'s turn.",
                                      {"date", date}, with_number("seat", info.seat))
                            : MESSAGE(arena, "It is {date}.", {"date", date});
    return true;
}

bool obey_text(Campaign *campaign, const char *text, Arena *arena, const char **reply, Error *error)
{
    if (strcasecmp(pasted_line(arena, text), END_TURN_TEXT) == 0)
        return end_turn(campaign, arena, reply, error);

    Teller teller = {arena, campaign_snapshot(campaign, 0)};
    const State *state = &teller.snapshot->state;
    Order order;
    if (!read_legal_order(teller, text, &order, error))
        return false;

    const char *what = phrase_plain(arena, order_phrase(teller, &order));
    Placeholder price = {"price", price_text(arena, order_price(state, &order))};
    /* An offer is told in sentences, and any other order by a title. */
    *reply = order_proposes(&order)
                 ? MESSAGE(arena, "Ordered. {offer} It costs {price}.", {"offer", what}, price)
                 : MESSAGE(arena, "Ordered. {order}, for {price}.", {"order", what}, price);
    campaign_order(campaign, order);
    return true;
}
