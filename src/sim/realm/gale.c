#include "sim/realm/gale.h"

#include "rules/realm/gale.h"
#include "rules/realm/house.h"
#include "sim/event.h"
#include "sim/worlds/hazard.h"
#include "sim/worlds/opinion.h"

static EventId tell(World *world, EventKind kind, GaleId gale, EventId cause, int months)
{
    return event_tell(world, (Event){.kind = kind,
                                     .audience = AUDIENCE_EVERYONE,
                                     .cause = cause,
                                     .gale = gale,
                                     .amount = FIXED(months)});
}

/* If the host wins, each world is as likely to be raided as the host was to win. */
static void meet_host(World *world, HouseId sovereign, GaleId gale)
{
    const State *state = &world->state;
    Fixed odds =
        contest_odds(gale_host(state, gale, sovereign), house_muster(state, sovereign, NULL));
    Dice dice = world_dice(world, "pirate host", sovereign.n);
    bool overrun = dice_chance(&dice, odds);
    EventId news =
        event_tell(world, (Event){.kind = overrun ? EVENT_HOST_UNCHECKED : EVENT_HOST_REPELLED,
                                  .audience = AUDIENCE_EVERYONE,
                                  .cause = state_game(state)->gale,
                                  .house = sovereign,
                                  .gale = gale,
                                  .amount = FIXED_ONE - odds});
    EACH(planet, house_domain(state, sovereign)) {
        Dice target = world_dice(world, "raid", planet->n);
        if (!overrun)
            planet_gain_goodwill(world, *planet, content_at(state, *planet)->court.victory_goodwill,
                                 news);
        else if (dice_chance(&target, odds))
            planet_raid(world, *planet, news);
    }
}

void gales_blow(World *world)
{
    const State *state = &world->state;
    Game *game = world_game(world);
    GaleSeason last_month = gale_season(state, game->month - 1);
    if (game->gale.n && last_month.end <= game->month) {
        tell(world, EVENT_GALE_ENDED, last_month.gale, game->gale, 0);
        game->gale = (EventId){0};
    }

    GaleSeason season = gale_season(state, game->month);
    if (!season.gale.n || game->gale.n)
        return;
    int wait = season.start - game->month, notice = state->content->court.gale_warning;
    bool newly_next = game->month == 1 || season.start != last_month.start;
    if (wait <= 0) {
        game->gale = tell(world, EVENT_GALE, season.gale, (EventId){0}, season.end - game->month);
        EACH(sovereign, state_sovereigns(state))
            meet_host(world, *sovereign, season.gale);
    } else if (wait == notice || (wait < notice && newly_next)) {
        tell(world, EVENT_GALE_WARNING, season.gale, (EventId){0}, wait);
    }
}
