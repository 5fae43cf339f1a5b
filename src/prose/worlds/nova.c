#include "prose/worlds/nova.h"

#include "prose/alerts.h"
#include "prose/figure.h"
#include "rules/worlds/nova.h"

const char *nova_outlook(Arena *arena, const State *state, SystemId id)
{
    const Sea *sea = sea_get(state, id);
    switch (nova_phase(state, id)) {
    case NOVA_STARVED:
        return _("With no companion to feed it, the nova will not erupt again.");
    case NOVA_QUIET:
        return _("The nova is quiet. It will stir before it next erupts.");
    case NOVA_STIRRING:
        return MESSAGE(arena, "The nova is stirring, and will erupt in {date}.",
                       {"date", figure_date(arena, sea->eruption)});
    case NOVA_SHELL:
        return MESSAGE(
            arena, "The nova has erupted. Until {date}, a passing ship loses {share} of its hull.",
            {"date", figure_date(arena, nova_clears(state, id))},
            {"share", figure_text(arena, sea->hazard, UNIT_SHARE)});
    case NOVA_NONE:
        break;
    }
    return NULL;
}

void alerts_of_novas(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    EACH(id, house_domain(state, teller.snapshot->viewer)) {
        SystemId system = body_get(state, *id)->system;
        if (nova_phase(state, system) != NOVA_STIRRING)
            continue;
        const Planet *planet = planet_get(state, *id);
        const Sea *sea = sea_get(state, system);
        Phrase body =
            PHRASE(teller,
                   "{system} will erupt over {planet} in {date}. A stronger defence would soften "
                   "the blow.",
                   with_system(teller, "system", system), with_planet(teller, "planet", *id),
                   {"date", figure_date(arena, sea->eruption)});
        int64_t dead = fixed_mul(planet->population, nova_deaths(state, *id));
        const char *if_ignored = MESSAGE(arena, "about {people} die, and regions may be damaged",
                                         {"people", figure_people(arena, dead)});
        ARRAY_PUSH(alerts, (Alert){_("A nova stirs"),
                                   body,
                                   if_ignored,
                                   planet->holder,
                                   {TABLE_PLANET, id->n},
                                   sea->nova,
                                   URGENCY_NOVA});
    }
}
