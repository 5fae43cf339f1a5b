#include "rules/realm/gale.h"

#include "rules/diet/crown.h"

static int calendar_length(const State *state)
{
    int length = state_game(state)->length;
    return length ? length : STANDARD_LENGTH;
}

static bool is_last(const State *state, GaleId id)
{
    EACH_DEF(GaleId, other, state->content, DEF_GALE)
        if (gale_get(state->content, other)->falls_at > gale_get(state->content, id)->falls_at)
            return false;
    return true;
}

/* Within one calendar, which starts at month 0. The last Gale may have been `called`. */
static GaleSeason first_within(const State *state, int month, int called)
{
    int length = calendar_length(state);
    GaleSeason first = {0};
    EACH_DEF(GaleId, id, state->content, DEF_GALE) {
        const Gale *gale = gale_get(state->content, id);
        int start = called && is_last(state, id) ? called : (int)fixed_mul(length, gale->falls_at);
        int end = start + CLAMP(length / state->content->court.gale_divisor, 1, gale->months);
        if (end > month && (!first.gale.n || start < first.start))
            first = (GaleSeason){id, start, end};
    }
    return first;
}

static GaleSeason first_unfinished(const State *state, int month)
{
    return first_within(state, month, state_game(state)->last_gale_called);
}

GaleSeason gale_season(const State *state, int month)
{
    if (state_game(state)->length)
        return first_unfinished(state, month);

    int offset = month - month % STANDARD_LENGTH;
    GaleSeason season =
        offset ? first_within(state, month - offset, 0) : first_unfinished(state, month);
    if (!season.gale.n) {
        season = first_within(state, 0, 0);
        offset += STANDARD_LENGTH;
    }
    return (GaleSeason){season.gale, season.start + offset, season.end + offset};
}

GaleId gale_blowing(const State *state)
{
    const Game *game = state_game(state);
    return game->gale.n ? gale_season(state, game->month).gale : (GaleId){0};
}

bool gale_any_passed(const State *state)
{
    return first_unfinished(state, 0).end <= state_game(state)->month;
}

bool gale_all_passed(const State *state)
{
    return !first_unfinished(state, state_game(state)->month).gale.n;
}

int gale_calendar_end(const State *state)
{
    int end = 0;
    for (GaleSeason season = first_unfinished(state, 0); season.gale.n;
         season = first_unfinished(state, end))
        end = season.end;
    return end;
}

int game_portion(const State *state, Fixed share)
{
    int length = state_game(state)->length;
    return (int)fixed_round(share * (length ? MIN(length, STANDARD_LENGTH) : STANDARD_LENGTH));
}

static Price call_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->piracy.calling_points};
}

static Refusal call_check(const State *state, const Order *order)
{
    const Game *game = state_game(state);
    const House *house = house_get(state, order->house);
    GaleSeason next = first_unfinished(state, game->month);
    const Piracy *piracy = &content_for(state, order->house)->piracy;
    if (next.gale.n && !is_last(state, next.gale))
        return (Refusal){REFUSAL_GALES_BEFORE};
    if (game->last_gale_called || next.start <= game->month + 1 + piracy->calling_months)
        return (Refusal){REFUSAL_GALE_AT_HAND};
    if (house->liege.n || house->votes < piracy->calling_votes)
        return (Refusal){REFUSAL_FEW_VOTES, piracy->calling_votes * 100};
    HouseId rival = diet_leader(state, order->house);
    Fixed lead = content_for(state, order->house)->diet.calling_lead;
    if (rival.n && house->votes < house_get(state, rival)->votes + lead)
        return (Refusal){REFUSAL_CLOSE_RACE, lead * 100};
    if (house_has_ordered(state, order->house, ORDER_CALL))
        return (Refusal){REFUSAL_ALREADY_ORDERED};
    return ALLOWED;
}

const OrderRule call_rule = {.price = call_price, .check = call_check};
