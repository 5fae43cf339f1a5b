#include "prose/realm/agenda.h"

#include "prose/figure.h"
#include "rules/realm/agenda.h"
#include "rules/realm/claim.h"
#include "rules/realm/strife.h"
#include "rules/war/muster.h"

#include <string.h>

enum { SIGN_MONTHS = 24 };

/* A sign tells whom a plan is against, and not what it is for. */
static Agenda guess(Teller teller, HouseId house)
{
    Agenda guessed = agenda_guessed(&teller.snapshot->state, house);
    const Event *sign = house_latest_sign(teller, house);
    bool at_war = strife_of(&teller.snapshot->state, house, (HouseId){0});
    return sign && !at_war && !SAME(sign->other, guessed.target)
               ? (Agenda){house, .target = sign->other}
               : guessed;
}

Intentions house_intentions(Teller teller, HouseId house)
{
    const State *state = &teller.snapshot->state;
    const Agenda *agenda = agenda_of(state, house);
    if (agenda)
        return (Intentions){*agenda, true};
    if (house_is_played(house_get(state, house)) ||
        !house_knows_agenda(state, teller.snapshot->viewer, house))
        return (Intentions){guess(teller, house)};
    return (Intentions){{house}, true};
}

static bool is_near(const State *state, HouseId viewer, HouseId id)
{
    const House *house = house_get(state, id);
    HouseId liege = house_get(state, viewer)->liege;
    if (!house->liege.n)
        return house->capital.n &&
               planet_is_in_reach(state, id, house->capital, house_get(state, viewer)->capital);
    return SAME(house->liege, viewer) || SAME(house->liege, liege) || SAME(id, liege);
}

Watchlist houses_watched(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    HouseIds houses = state_houses(state);
    Intentions *list = ARENA_NEW(teller.arena, Intentions, houses.count);
    int count = 0, hostile = 0;
    EACH(id, houses) {
        if (SAME(*id, viewer) || !(is_near(state, viewer, *id) || agenda_of(state, *id) ||
                                   claim_against(state, *id, viewer)))
            continue;
        Intentions intentions = house_intentions(teller, *id);
        if (intentions.agenda.want == WANT_NOTHING && !intentions.agenda.target.n)
            continue;
        int place = SAME(intentions.agenda.target, viewer) ? hostile++ : count;
        memmove(&list[place + 1], &list[place], sizeof *list * (size_t)(count++ - place));
        list[place] = intentions;
    }
    return (Watchlist){list, count};
}

Phrase want_phrase(Teller teller, Want want, HouseId target, PlanetId planet)
{
    static const struct {
        const char *plain, *yours;
    } wants[Want_COUNT] = {
        /* Translators: this, and each that follows, is what a House "wants", or "is after". */
        [WANT_NOTHING] = {N_("nothing of any other House, for now")},
        [WANT_WORLD] = {N_("{house}\u2019s {planet}"), N_("your {planet}")},
        [WANT_PROVINCE] = {N_("{house}\u2019s province of {planet}"),
                           N_("your province of {planet}")},
        [WANT_OATH] = {N_("{house}\u2019s oath"), N_("your oath")},
        [WANT_THRONE] = {N_("{house}\u2019s throne"), N_("your throne")},
        [WANT_FREEDOM] = {N_("freedom from {house}"), N_("freedom from you")},
        [WANT_OFFICE] = {N_("the viceroyalty of {planet}")},
        [WANT_RUIN] = {N_("the ruin of {house}"), N_("your ruin")},
        [WANT_VOTES] = {N_("the votes of the Diet")},
    };
    const char *yours = wants[want].yours;
    return PHRASE(teller, yours && teller_is(teller, target) ? yours : wants[want].plain,
                  with_house(teller, "house", target), with_planet(teller, "planet", planet));
}

Phrase intentions_phrase(Teller teller, const Intentions *intentions)
{
    static const char *const steps[AgendaStep_COUNT] = {
        [STEP_PREPARE] = N_("Wants {goal}, and has been laying the ground since {date}."),
        [STEP_ARM] = N_("Wants {goal}, and has been arming since {date}."),
        [STEP_COURT] = N_("Wants {goal}, and has been courting friends since {date}."),
        [STEP_WAIT] = N_("Wants {goal}, and has been waiting for its moment since {date}."),
        [STEP_STRIKE] = N_("Wants {goal}, and made its move in {date}."),
    };
    const Agenda *agenda = &intentions->agenda;
    if (agenda->want == WANT_NOTHING && agenda->target.n)
        return PHRASE(teller,
                      teller_is(teller, agenda->target)
                          ? N_("Is thought to have designs on you.")
                          : N_("Is thought to have designs on {house}."),
                      with_house(teller, "house", agenda->target));
    if (!intentions->is_known && agenda->want == WANT_NOTHING)
        return PHRASE(teller, "Nobody knows what it wants.");
    const char *known = agenda->want == WANT_NOTHING ? N_("Wants {goal}.") : steps[agenda->step];
    return PHRASE(teller, intentions->is_known ? known : N_("Is thought to want {goal}."),
                  with_phrase(teller, "goal",
                              want_phrase(teller, agenda->want, agenda->target, agenda->planet)),
                  {"date", figure_date(teller.arena, agenda->stepped)});
}

const Event *house_latest_sign(Teller teller, HouseId house)
{
    const State *state = &teller.snapshot->state;
    EventSpan all = event_all(state);
    const Agenda *known = agenda_of(state, house);
    int oldest = MAX(state_game(state)->month - SIGN_MONTHS, known ? known->since : 0);
    if (!known && house_knows_agenda(state, teller.snapshot->viewer, house))
        return NULL;
    for (int i = all.count - 1; i >= 0 && all.items[i].month > oldest; i--)
        if (all.items[i].kind == EVENT_SIGN && SAME(all.items[i].house, house))
            return &all.items[i];
    return NULL;
}
