#include "prose/realm/watch.h"

#include "prose/event.h"
#include "prose/figure.h"
#include "prose/realm/reign.h"
#include "rules/diet/crown.h"
#include "rules/realm/strife.h"

enum { RIVALS_WATCHED = 2 };

/* A vassal's is its stance, so these are on the same scale. */
enum { RANK_RIVAL = STANCE_OBSTRUCTING, RANK_FOE = Stance_COUNT, RANK_LIEGE };

typedef ARRAY(Watch) WatchList;

/* The first that is said of a House stands. */
static void watch(WatchList *list, Watch watched)
{
    EACH(other, *list)
        if (SAME(other->house, watched.house))
            return;
    ARRAY_PUSH(list, watched);
}

static const char *foe_label(const State *state, const Strife *strife, bool is_own)
{
    if (!strife->war.n)
        return is_own ? _("To be attacked") : _("Threatens you");
    return !is_own && strife_is_revolt(state, strife) ? _("In revolt") : _("At war");
}

static void watch_rivals(Teller teller, WatchList *list)
{
    const State *state = &teller.snapshot->state;
    HouseId leaders[RIVALS_WATCHED + 1];
    for (int i = 0, count = diet_leaders(state, leaders, COUNT_OF(leaders)), named = 0;
         i < count && named < RIVALS_WATCHED; i++) {
        Fixed votes = house_get(state, leaders[i])->votes;
        if (teller_is(teller, leaders[i]) || !house_is_candidate(state, leaders[i]))
            continue;
        named++;
        watch(list, (Watch){leaders[i],
                            MESSAGE(teller.arena, "{share} of votes",
                                    {"share", figure_text(teller.arena, votes, UNIT_SHARE)}),
                            votes > house_get(state, teller.snapshot->viewer)->votes ? MOOD_BAD
                                                                                     : MOOD_PLAIN,
                            RANK_RIVAL});
    }
}

static int highest_first(const void *left, const void *right)
{
    const Watch *a = left, *b = right;
    return a->rank != b->rank ? COMPARE(b->rank, a->rank) : COMPARE(a->house.n, b->house.n);
}

Watches houses_to_watch(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer, liege = house_get(state, viewer)->liege;
    WatchList list = {0};
    EACH(strife, strife_all(state)) {
        bool is_own = SAME(strife->house, viewer);
        if (is_own || SAME(strife->foe, viewer))
            watch(&list, (Watch){is_own ? strife->foe : strife->house,
                                 foe_label(state, strife, is_own), MOOD_BAD, RANK_FOE});
    }
    if (liege.n)
        watch(&list, (Watch){liege, _("Your liege"), MOOD_PLAIN, RANK_LIEGE});
    watch_rivals(teller, &list);
    EACH(id, house_vassals(state, viewer)) {
        Stance stance = house_get(state, *id)->stance;
        watch(&list, (Watch){*id, stance_label(teller, *id), stance_mood(stance), (int)stance});
    }
    ARRAY_SORT(&list, highest_first);
    Watches watches = {arena_copy(teller.arena, list.items, sizeof(Watch) * (size_t)list.count),
                       list.count};
    ARRAY_FREE(&list);
    return watches;
}
