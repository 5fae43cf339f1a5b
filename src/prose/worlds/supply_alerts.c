/* Alerts of goods and of the frontier. A trouble that may stand for years is told while it is new,
 * and then only now and again. */
#include "prose/alerts.h"

#include "prose/figure.h"
#include "prose/names.h"
#include "prose/worlds/frontier.h"
#include "prose/worlds/supply.h"
#include "rules/realm/gale.h"
#include "rules/realm/partner.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/trade.h"

/* In months: how long news is fresh, and the time between reminders. */
enum { FRESH_MONTHS = 3, DEARTH_REMINDER = 6, FIND_REMINDER = 12 };

static void alert_unready(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    Exposures exposures = gale_is_expected(state)
                              ? house_exposures(teller.arena, state, teller.snapshot->viewer)
                              : (Exposures){0};
    if (!exposures.count)
        return;
    const Exposure *worst = exposures.items;
    const char *others =
        exposures.count == 1
            ? NULL
            : MESSAGE(teller.arena,
                      PLURAL("{count} more world is unready.", "{count} more worlds are unready."),
                      with_count(exposures.count - 1));
    Phrase body =
        PHRASE(teller, "{planet}: {report}", with_planet(teller, "planet", worst->planet),
               {"report", SENTENCES(teller.arena, exposure_text(teller.arena, worst), others)});
    bool starves = worst->good == GOOD_FOOD;
    ARRAY_PUSH(alerts, (Alert){_("Unready for the Gale"),
                               body,
                               starves ? _("famine, once the stores run out")
                                       : _("regions decay, once the stores run out"),
                               planet_get(state, worst->planet)->holder,
                               {TABLE_CONVOY},
                               .urgency = starves ? URGENCY_GALE : URGENCY_SUPPLY});
}

/* The event by which a world of the domain lately began to go without a good; or none. */
static EventId fresh_dearth(const State *state, HouseId house, Good good)
{
    EACH(id, house_domain(state, house)) {
        const Colony *colony = colony_at(state, *id);
        const Event *event = event_find(state, good == GOOD_FOOD ? colony->famine : colony->dearth);
        if (!event || event->month + FRESH_MONTHS < state_game(state)->month)
            continue;
        if (good == GOOD_FOOD || (event->kind == EVENT_DEARTH && event->dearth.good == good))
            return event->id;
    }
    return (EventId){0};
}

static const char *const wants[Good_COUNT] = {
    [GOOD_FOOD] = N_("people starve, and riot"),
    [GOOD_ENERGY] = N_("all output falls"),
    [GOOD_BASIC] = N_("cities decay, and building slows"),
    [GOOD_HEAVY] = N_("cities decay, and ships and great works slow"),
    [GOOD_RARE] = N_("science, ships and great works slow"),
};

/* One alert, for the first good that the domain cannot mend by itself. */
static void alert_dearth(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    EACH_CHOICE(Good, good) {
        Sufficiency sufficiency = house_sufficiency(state, viewer, good);
        if (sufficiency.plenty != PLENTY_SHORT || sufficiency.balance >= 0)
            continue;
        EventId cause = fresh_dearth(state, viewer, good);
        if (!cause.n && state_game(state)->month % DEARTH_REMINDER)
            continue;
        Producers producers = good_producers(teller.arena, state, viewer, good);
        const Producer *outsider = foremost_outsider(state, viewer, producers);
        ARRAY_PUSH(
            alerts,
            (Alert){MESSAGE(teller.arena, "Short of {good.lower}", {"good", good_name(good)}),
                    phrase_join(teller.arena, sufficiency_phrase(teller, &sufficiency), " ",
                                outsider_phrase(teller, good, producers)),
                    _(wants[good]),
                    outsider ? planet_get(state, outsider->planet)->holder : viewer,
                    {TABLE_MARKET, (int32_t)good},
                    cause,
                    URGENCY_SUPPLY});
        return;
    }
}

/* Once when they can first be renewed, and again in their last months. */
static void alert_rights(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    EACH(pact, pact_between(state, viewer.n, viewer.n)) {
        int left = pact->until - state_game(state)->month;
        if (pact->kind != PACT_TRADE ||
            (left > FRESH_MONTHS && left != state->content->commerce.renewal_months))
            continue;
        Partner partner = house_partner(state, viewer, pact->other);
        Good good;
        if (!trade_opened(state, viewer, pact->other).own ||
            !partner_chief_good(state, &partner, &good))
            continue;
        Phrase body =
            PHRASE(teller,
                   "Your trade rights with {house} end in {date}. It can spare {goods} a month, "
                   "which you lack.",
                   with_house(teller, "house", pact->other),
                   {"date", figure_date(teller.arena, pact->until)},
                   {"goods", goods_text(teller.arena, partner.dependence.bought)});
        ARRAY_PUSH(alerts, (Alert){_("Trade rights run out"),
                                   body,
                                   MESSAGE(teller.arena, "its convoys of {good.lower} stop",
                                           {"good", good_name(good)}),
                                   pact->other,
                                   {TABLE_PACT, pact->other.n},
                                   pact->cause,
                                   URGENCY_SUPPLY});
    }
}

/* The world of the viewer's latest find that is still fresh, and waits; or none. */
static PlanetId fresh_find(const State *state, HouseId viewer)
{
    EventSpan all = event_all(state);
    int oldest = state_game(state)->month - FRESH_MONTHS;
    for (int i = all.count - 1; i >= 0 && all.items[i].month >= oldest; i--) {
        const Event *event = &all.items[i];
        if (event->kind == EVENT_FIND && SAME(event->house, viewer) && event->planet.n &&
            planet_mystery(state, event->planet) &&
            !house_is_exploring(state, viewer, event->planet))
            return event->planet;
    }
    return (PlanetId){0};
}

static void alert_find(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    PlanetId planet = fresh_find(state, viewer);
    if (state_game(state)->month % FIND_REMINDER == 0)
        EACH(id, house_mysteries(teller.arena, state, viewer))
            if (!planet.n && !house_is_exploring(state, viewer, *id))
                planet = *id;
    if (!planet.n)
        return;
    Phrase body = PHRASE(
        teller, "At {planet}, your surveyors report {sign}. An expedition could explore it.",
        with_planet(teller, "planet", planet), {"sign", planet_mystery(state, planet)->sign});
    ARRAY_PUSH(alerts, (Alert){_("A find waits"),
                               phrase_join(teller.arena, body, " ", race_phrase(teller, planet)),
                               _("another House may get there first"),
                               viewer,
                               {TABLE_PLANET, planet.n},
                               .urgency = URGENCY_FIND});
}

void alerts_of_supply(Teller teller, AlertList *alerts)
{
    alert_unready(teller, alerts);
    alert_dearth(teller, alerts);
    alert_rights(teller, alerts);
    alert_find(teller, alerts);
}
