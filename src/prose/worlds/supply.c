#include "prose/worlds/supply.h"

#include "prose/figure.h"
#include "prose/names.h"
#include "rules/realm/commerce.h"
#include "rules/realm/gale.h"
#include "rules/worlds/trade.h"

/* Months. Stores that last under the first are a worry, and from the second they go by years. */
enum { WORRYING_MONTHS = 6, MANY_MONTHS = 24 };

const char *good_amount_text(Arena *arena, Good good, Fixed amount)
{
    static const char *const wordings[Good_COUNT] = {
        [GOOD_FOOD] = PLURAL("{count} food", "{count} food"),
        [GOOD_ENERGY] = PLURAL("{count} energy", "{count} energy"),
        [GOOD_BASIC] = PLURAL("{count} basic materials", "{count} basic materials"),
        [GOOD_HEAVY] = PLURAL("{count} heavy materials", "{count} heavy materials"),
        [GOOD_RARE] = PLURAL("{count} rare materials", "{count} rare materials"),
    };
    return MESSAGE(arena, wordings[good], with_figure(arena, amount, UNIT_NUMBER));
}

const char *goods_text(Arena *arena, const Fixed amounts[Good_COUNT])
{
    const char *items[Good_COUNT];
    int count = 0;
    EACH_CHOICE(Good, good)
        if (amounts[good])
            items[count++] = good_amount_text(arena, good, amounts[good]);
    return words_and(arena, items, count);
}

const char *plenty_name(Plenty plenty)
{
    static const char *const names[PLENTY_COUNT] = {
        [PLENTY_STEADY] = NC_("of a good", "Steady"),
        [PLENTY_BOUGHT] = NC_("of a good", "Imported"),
        [PLENTY_FALLING] = NC_("of a good", "Falling"),
        [PLENTY_SHORT] = NC_("of a good", "Short"),
    };
    return _(names[plenty]);
}

Mood sufficiency_mood(const Sufficiency *sufficiency)
{
    if (sufficiency->plenty == PLENTY_STEADY)
        return MOOD_GOOD;
    bool runs_low =
        sufficiency->plenty == PLENTY_FALLING && sufficiency->months < FIXED(WORRYING_MONTHS);
    return runs_low || sufficiency->plenty == PLENTY_SHORT ? MOOD_BAD : MOOD_PLAIN;
}

static const char *span_text(Arena *arena, Fixed months)
{
    const int most_years = 20;
    int64_t whole = months / FIXED_ONE;
    if (whole < MANY_MONTHS)
        return whole ? figure_months(arena, whole) : C_("how long stores last", "days");
    return whole / 12 > most_years
               ? C_("how long stores last", "decades")
               : MESSAGE(arena, PLURAL("{count} year", "{count} years"), with_count(whole / 12));
}

const char *sufficiency_brief(Teller teller, const Sufficiency *sufficiency)
{
    if (sufficiency->plenty == PLENTY_SHORT)
        return planet_get(&teller.snapshot->state, sufficiency->supply.worst)->name.text;
    return sufficiency->plenty == PLENTY_STEADY ? plenty_name(PLENTY_STEADY)
                                                : span_text(teller.arena, sufficiency->months);
}

static Phrase shortage_phrase(Teller teller, const Sufficiency *sufficiency)
{
    const Supply *supply = &sufficiency->supply;
    Fixed share = colony_at(&teller.snapshot->state, supply->worst)->shortage[sufficiency->good];
    Placeholder planet = with_planet(teller, "planet", supply->worst),
                lack = {"share", figure_text(teller.arena, MAX(share, PERCENT(1)), UNIT_SHARE)};
    if (supply->short_worlds == 1)
        return PHRASE(teller, "{planet} went without {share} of what it needs.", planet, lack);
    return PHRASE(
        teller,
        PLURAL("{count} world went short. {planet} went without {share} of what it needs.",
               "{count} worlds went short. {planet} went without {share} of what it needs."),
        with_count(supply->short_worlds), planet, lack);
}

Phrase sufficiency_phrase(Teller teller, const Sufficiency *sufficiency)
{
    Arena *arena = teller.arena;
    const Supply *supply = &sufficiency->supply;
    Placeholder made = {"share",
                        figure_text(arena, fixed_div(supply->made, supply->needed + supply->drawn),
                                    UNIT_SHARE)},
                span = {"time", span_text(arena, sufficiency->months)};
    switch (sufficiency->plenty) {
    case PLENTY_BOUGHT:
        return PHRASE(teller,
                      "Your domain makes {share} of what it uses, and imports the rest. If convoys "
                      "stopped, its stores would last {time}.",
                      made, span);
    case PLENTY_FALLING:
        return PHRASE(teller,
                      "Your domain makes {share} of what it uses, and no convoy is coming from "
                      "outside. Its stores will last {time}.",
                      made, span);
    case PLENTY_SHORT:
        return phrase_join(
            arena, shortage_phrase(teller, sufficiency), " ",
            sufficiency->balance < 0
                ? PHRASE(teller, "Your domain makes {share} of what it uses.", made)
                : PHRASE(teller, "Your domain makes enough, but too little of it gets there."));
    case PLENTY_STEADY:
    case PLENTY_COUNT:
        break;
    }
    return PHRASE(teller, "Your domain makes all that it uses, and {amount} a month besides.",
                  {"amount", figure_text(arena, sufficiency->balance, UNIT_NUMBER)});
}

Phrase outsider_phrase(Teller teller, Good good, Producers producers)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const Producer *producer = foremost_outsider(state, viewer, producers);
    if (!producer)
        return PHRASE(teller, "No other House within reach has any to spare.");
    HouseId holder = planet_get(state, producer->planet)->holder;
    const char *message =
        good_barrier(state, holder, viewer, good).by.n
            ? N_("{house} has {amount} a month to spare on {planet}, but none of it may be sold "
                 "to you.")
        : !hubs_trade(state, viewer, holder)
            ? N_("{house} has {amount} a month to spare on {planet}, but you have no trade rights "
                 "with its realm.")
            : N_("{house} has {amount} a month to spare on {planet}, but its own realm and dearer "
                 "hubs are served first. A lode of your own would be surer.");
    return PHRASE(teller, message, with_house(teller, "house", holder),
                  {"amount", good_amount_text(teller.arena, good, producer->spare)},
                  with_planet(teller, "planet", producer->planet));
}

const char *producer_text(Teller teller, const Producer *producer, Good good)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    if (!planet_get(state, producer->planet)->holder.n)
        return MESSAGE(arena, "An unclaimed lode, of richness {richness}",
                       with_number("richness", body_get(state, producer->planet)->richness[good]));
    const char *spare = producer->spare
                            ? MESSAGE(arena, "{amount} a month to spare",
                                      {"amount", figure_text(arena, producer->spare, UNIT_NUMBER)})
                            : _("Nothing to spare");
    return LABELS(arena, producer->has_lode ? _("A lode") : NULL, spare);
}

const char *price_level_text(Teller teller, PlanetId hub, Good good)
{
    const State *state = &teller.snapshot->state;
    Fixed usual = content_at(state, hub)->economy.prices[good],
          excess = fixed_div(planet_price(state, hub, good) - usual, usual);
    return llabs(excess) < PERCENT(1)
               ? C_("price", "usual")
               : figure_percent_change(teller.arena, excess / PERCENT(1) * PERCENT(1));
}

Phrase chokepoint_phrase(Teller teller, const Chokepoint *point)
{
    const State *state = &teller.snapshot->state;
    Choke choke = point->choke;
    Placeholder share = {"share", figure_text(teller.arena, choke.share, UNIT_SHARE)},
                house = with_house(teller, "house", choke.by),
                planet = with_planet(teller, "planet", choke.planet);
    bool is_ours = teller_is(teller, choke.by);
    switch (choke.obstacle) {
    case OBSTACLE_STORM:
        return PHRASE(teller, "A storm lets only {share} of convoys by.", share);
    case OBSTACLE_BLOCKADE:
        return PHRASE(teller,
                      is_ours
                          ? N_("You blockade {planet}, and only {share} of convoys get by.")
                          : N_("{house} blockades {planet}, and only {share} of convoys get by."),
                      house, planet, share);
    case OBSTACLE_CLOSURE:
        return PHRASE(
            teller,
            is_ours ? N_("You have closed the way at {planet}, and only {share} of convoys get by.")
                    : N_("{house} has closed the way at {planet}, and only {share} of convoys get "
                         "by."),
            house, planet, share);
    case OBSTACLE_NONE:
        break;
    }
    return PHRASE(teller,
                  SAME(colony_at(state, point->gate)->hub, point->gate)
                      ? N_("{house} takes a toll at its hub on {planet}, and could close the way.")
                      : N_("{house} holds {planet}, and could close the way."),
                  with_house(teller, "house", planet_get(state, point->gate)->holder),
                  with_planet(teller, "planet", point->gate));
}

const char *chokepoint_load_text(Arena *arena, const Chokepoint *point)
{
    return LABELS(arena,
                  MESSAGE(arena, PLURAL("Supplies {count} world", "Supplies {count} worlds"),
                          with_count(point->worlds)),
                  point->worth >= FIXED_ONE
                      ? MESSAGE(arena, "{crowns} of cargo on the way",
                                {"crowns", figure_crowns(arena, point->worth)})
                      : NULL);
}

Phrase hold_up_phrase(Teller teller, PlanetId planet)
{
    const Colony *colony = colony_at(&teller.snapshot->state, planet);
    return PHRASE(teller, "Only {share} of its convoys get past {system}.",
                  {"share", figure_text(teller.arena, colony->passage, UNIT_SHARE)},
                  with_system(teller, "system", colony->choke));
}

const char *readiness_summary(Teller teller, Exposures exposures)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    if (!season.gale.n)
        return _("The Gales are over.");
    Placeholder gale = {"gale", gale_get(state->content, season.gale)->name};
    const char *when = season.start <= month
                           ? MESSAGE(arena, "The {gale} blows until {date}.", gale,
                                     {"date", figure_date(arena, season.end)})
                           : MESSAGE(arena, "The {gale} comes in {date}, and blows for {months}.",
                                     gale, {"date", figure_date(arena, season.start)},
                                     {"months", figure_months(arena, season.end - season.start)});
    if (!exposures.count)
        return SENTENCES(arena, when, _("Every world has the stores to see it through."));
    return SENTENCES(
        arena, when,
        MESSAGE(arena,
                PLURAL("On its present stores, {count} world would not see it through.",
                       "On their present stores, {count} worlds would not see it through."),
                with_count(exposures.count)),
        gale_is_expected(state) ? NULL : _("Viceroys will lay in more once it is announced."));
}

const char *exposure_text(Arena *arena, const Exposure *exposure)
{
    Fixed gap = exposure_gap(exposure);
    if (!gap)
        return _("Its stores would see it through.");
    Placeholder months = with_figure(arena, gap, UNIT_NUMBER);
    if (exposure->good == GOOD_FOOD)
        return MESSAGE(arena,
                       PLURAL("It lacks {count} month of food, and would starve.",
                              "It lacks {count} months of food, and would starve."),
                       months);
    return MESSAGE(arena,
                   PLURAL("It lacks {count} month of {good.lower}, and would decay.",
                          "It lacks {count} months of {good.lower}, and would decay."),
                   months, {"good", good_name(exposure->good)});
}

Options exposure_remedies(Teller teller, const Exposure *exposure)
{
    const State *state = &teller.snapshot->state;
    Options options = planet_options(teller, exposure->planet);
    Order *remedies = ARENA_NEW(teller.arena, Order, options.count);
    int count = 0;
    EACH(option, options) {
        if (!order_provides(state, option, exposure->good))
            continue;
        RefusalKind refusal = option_check(state, option).kind;
        if (!refusal || refusal == REFUSAL_ADM)
            remedies[count++] = *option;
    }
    return (Options){remedies, count};
}
