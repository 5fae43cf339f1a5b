#include "prose/alerts.h"

#include "prose/diet/motion.h"
#include "prose/figure.h"
#include "rules/diet/chamber.h"
#include "rules/diet/motion.h"

/* The months before a sitting in which a motion that is in doubt calls for attention. */
enum { LAST_MONTHS = 3 };

static void alert_award(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    MotionId id = house_award_against(state, teller.snapshot->viewer);
    if (!id.n || house_defiance(state, teller.snapshot->viewer, id))
        return;
    const Motion *motion = motion_get(state, id);
    Phrase body = PHRASE(teller, "The Diet has awarded {planet} to {house}. You may defy it.",
                         with_planet(teller, "planet", motion->planet),
                         with_house(teller, "house", motion->mover));
    ARRAY_PUSH(alerts, (Alert){_("A world awarded"),
                               body,
                               MESSAGE(teller.arena, "you give it up in {date}",
                                       {"date", figure_date(teller.arena, award_due(state, id))}),
                               motion->mover,
                               {TABLE_MOTION, id.n},
                               motion->cause,
                               URGENCY_GALE});
}

/* Of one that is aimed at the viewer or, as the sitting nears, one that it has a side in and that
 * may go the other way. */
static void alert_motion(Teller teller, AlertList *alerts, MotionId id)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const Motion *motion = motion_get(state, id);
    bool is_aimed = SAME(motion->subject, viewer) && !SAME(motion->mover, viewer);
    if (!is_aimed && motion->month - state_game(state)->month > LAST_MONTHS)
        return;
    Count count = motion_count(state, motion, id, NULL);
    bool is_in_doubt = count.ayes < count_quorum(count) && !count_is_lost(count);
    if (!is_aimed && !(is_in_doubt && house_side(state, viewer, id)))
        return;
    Phrase body = PHRASE(teller, "{mover}. It is {count}, and the Diet {votes}.",
                         with_phrase(teller, "mover", motion_mover_phrase(teller, motion)),
                         {"count", count_text(teller, motion, count)},
                         {"votes", sitting_outlook(teller, motion->month)});
    ARRAY_PUSH(alerts,
               (Alert){motion_title(teller, motion),
                       body,
                       _("the undecided make up their minds on the day"),
                       motion->mover,
                       {TABLE_MOTION, id.n},
                       motion->cause,
                       is_aimed && !count_is_lost(count) ? URGENCY_GALE : URGENCY_COMPLAINT});
}

void alerts_of_diet(Teller teller, AlertList *alerts)
{
    Motions business = diet_business(&teller.snapshot->state);
    alert_award(teller, alerts);
    EACH(id, business)
        alert_motion(teller, alerts, *id);
}
