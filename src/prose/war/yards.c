#include "prose/war/yards.h"

#include "prose/figure.h"
#include "prose/names.h"
#include "prose/worlds/supply.h"
#include "rules/worlds/materials.h"

/* NULL if the yards have all that they need. */
static const char *want_text(Arena *arena, const Breakdown *why)
{
    EACH(term, *why)
        if (term->kind == TERM_WANT_OF && term->amount < FIXED_ONE)
            return MESSAGE(arena,
                           "For want of {good.lower}, the yards work at {share} of their pace.",
                           {"good", good_name((Good)term->subject)},
                           {"share", figure_text(arena, term->amount, UNIT_SHARE)});
    return NULL;
}

const char *launches_text(Teller teller, ForceId id)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    const Force *force = force_get(state, id);
    const Content *content = content_for(state, force->house);
    Fixed price = ship_design_get(content, force->design)->cost, batch = price * content->war.batch;
    Breakdown why = {0};
    Fixed pace = force_launches(state, id, &why),
          work = force->ordered ? price * force->ordered - force->launching : batch;
    Placeholder time = {"time", figure_months(arena, MAX(fixed_ceiling(fixed_div(work, pace)), 1))};
    const char *when = !pace ? _("Your yards are at a standstill.")
                       : force->ordered
                           ? MESSAGE(arena,
                                     PLURAL("The {count} ship on order will take {time}.",
                                            "The {count} ships on order will take {time}."),
                                     with_count(force->ordered), time)
                           : MESSAGE(arena,
                                     PLURAL("{count} more ship would take {time}.",
                                            "{count} more ships would take {time}."),
                                     with_count(content->war.batch), time);
    const char *goods = goods_text(arena, ships_bill(state, force->house, price).of);
    const char *text = SENTENCES(
        arena, when, goods[0] ? MESSAGE(arena, "Each ship takes {goods}.", {"goods", goods}) : NULL,
        want_text(arena, &why));
    ARRAY_FREE(&why);
    return text;
}
