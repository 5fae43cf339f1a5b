#include "prose/realm/aim.h"

#include "prose/event_wording.h"
#include "prose/figure.h"
#include "prose/stat.h"
#include "prose/template.h"
#include "rules/realm/aim.h"
#include "rules/stat_scope.h"

Phrase aim_title(Teller teller, const Aim *aim, AimKindId kind)
{
    const AimKind *definition = aim_kind_get(teller.snapshot->state.content, kind);
    return aim && aim->status != AIM_RESTING
               ? template_phrase(teller, definition->title, aim->character, aim->planet)
               : phrase_of(teller.arena, definition->name);
}

static Aim as_held(const State *state, const Aim *aim)
{
    return aim->status == AIM_HELD ? *aim : aim_begun(state, *aim);
}

static const char *stat_progress_text(Arena *arena, const AimKind *kind, Fixed progress, Fixed goal)
{
    StatRange range = stat_range(kind->stat);
    if (range.is_whole && range.most == FIXED_ONE)
        return _("Not done yet");
    Unit unit = stat_is_share(kind->stat) ? UNIT_SHARE : UNIT_CROWNS;
    return MESSAGE(arena,
                   kind->falling ? N_("{figure}: {now}, down to {goal}")
                                 : N_("{figure}: {now} of {goal}"),
                   {"figure", stat_name(kind->stat)}, {"now", figure_text(arena, progress, unit)},
                   {"goal", figure_text(arena, goal, unit)});
}

const char *aim_progress_text(Teller teller, const Aim *aim)
{
    static const char *const counts[Gauge_COUNT] = {
        [GAUGE_FEAT] = PLURAL("{done} of {count} done", "{done} of {count} done"),
        [GAUGE_WORLDS] = PLURAL("{done} of {count} world", "{done} of {count} worlds"),
        [GAUGE_TIME] = PLURAL("{done} of {count} month", "{done} of {count} months"),
    };
    const State *state = &teller.snapshot->state;
    const AimKind *kind = aim_kind_of(state, aim);
    Aim held = as_held(state, aim);
    Fixed progress = aim_progress(state, &held), goal = aim_goal(state, &held);
    if (kind->gauge == GAUGE_STAT)
        return stat_progress_text(teller.arena, kind, progress, goal);
    return MESSAGE(teller.arena, counts[kind->gauge], with_number("done", fixed_round(progress)),
                   with_count(fixed_ceiling(goal)));
}

const char *aim_deadline_text(Teller teller, const Aim *aim)
{
    const State *state = &teller.snapshot->state;
    const AimKind *kind = aim_kind_of(state, aim);
    if (aim->status == AIM_HELD && aim_share_done(state, aim) == FIXED_ONE)
        return MESSAGE(teller.arena, "Counts in {date}, if it still holds",
                       {"date", figure_date(teller.arena, aim_ripe_month(state, aim))});
    bool lasts = kind->gauge == GAUGE_TIME || (kind->through_gale && kind->gauge != GAUGE_FEAT);
    return MESSAGE(teller.arena, lasts ? N_("Judged in {date}") : N_("By {date}"),
                   {"date", figure_date(teller.arena, as_held(state, aim).due)});
}

Consequences aim_consequences(Teller teller, const Aim *aim)
{
    const State *state = &teller.snapshot->state;
    const AimKind *kind = aim_kind_of(state, aim);
    Arena *arena = teller.arena;
    Consequences more = outcomes_consequences(teller, kind->outcomes, aim->character, aim->planet);
    Consequence *lines = ARENA_NEW(arena, Consequence, more.count + 2);
    int count = 0;
    lines[count++] =
        (Consequence){MESSAGE(arena, "Standing\u00A0{change}",
                              {"change", figure_change(arena, kind->standing, UNIT_CROWNS)}),
                      MOOD_GOOD};
    EACH(line, more)
        lines[count++] = *line;
    lines[count++] = (Consequence){
        MESSAGE(arena, "{change}\u00A0if you fail",
                {"change", figure_change(arena, -aim_forfeit(state, aim), UNIT_CROWNS)}),
        MOOD_BAD};
    return (Consequences){lines, count};
}

const EventWording aim_adopted_wording = {
    .told = {.plain = N_("{house} adopted an aim: {title}."),
             .by_you = N_("You adopted an aim: {title}.")},
    .at_home = PROMINENCE_MINOR,
};

const EventWording aim_fulfilled_wording = {
    .told = {.plain = N_("{house} fulfilled an aim, and its standing rose by {standing}: {title}."),
             .by_you = N_("You fulfilled an aim, and your standing rose by {standing}: {title}.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .personal = true,
};

const EventWording aim_failed_wording = {
    .told = {.plain = N_("{house} failed in an aim, and its standing fell by {standing}: {title}."),
             .by_you = N_("You failed in an aim, and your standing fell by {standing}: {title}.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .personal = true,
};

const EventWording aim_void_wording = {
    .told = {.plain = N_("Events overtook one of {house}\u2019s aims: {title}."),
             .by_you = N_("Events overtook one of your aims, at no cost to you: {title}.")},
    .at_home = PROMINENCE_ROUTINE,
    .personal = true,
};
