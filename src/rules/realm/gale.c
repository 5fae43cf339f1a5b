#include "rules/realm/gale.h"

#include "rules/realm/house.h"

static int calendar_length(const State *state)
{
    int length = state_game(state)->length;
    return length ? length : STANDARD_LENGTH;
}

/* Within one calendar, which starts at month 0. */
static GaleSeason first_unfinished(const State *state, int month)
{
    int length = calendar_length(state);
    GaleSeason first = {0};
    EACH_DEF(GaleId, id, state->content, DEF_GALE) {
        const Gale *gale = gale_get(state->content, id);
        int start = (int)fixed_mul(length, gale->falls_at);
        int end = start + CLAMP(length / 12, 1, gale->months);
        if (end > month && (!first.gale.n || start < first.start))
            first = (GaleSeason){id, start, end};
    }
    return first;
}

GaleSeason gale_season(const State *state, int month)
{
    if (state_game(state)->length)
        return first_unfinished(state, month);

    int offset = month - month % STANDARD_LENGTH;
    GaleSeason season = first_unfinished(state, month - offset);
    if (!season.gale.n) {
        season = first_unfinished(state, 0);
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
    for (GaleSeason season = first_unfinished(state, 0); season.gale.n; season = first_unfinished(state, end))
        end = season.end;
    return end;
}

Fixed gale_host(const State *state, GaleId gale, HouseId sovereign)
{
    return fixed_mul(house_realm_power(state, sovereign), gale_get(state->content, gale)->host);
}
