#include "prose/alerts.h"

#include "prose/court/following.h"
#include "prose/court/intrigue.h"
#include "prose/figure.h"
#include "rules/court/character.h"
#include "rules/court/following.h"
#include "rules/realm/ending.h"

/* A plot that has since been exposed is no longer a danger. */
static bool is_answered(const State *state, const Event *whispers)
{
    EACH(event, event_between(state, whispers->id.n, INT32_MAX))
        if (event->kind == EVENT_PLOT_EXPOSED && SAME(event->house, whispers->house) &&
            SAME(event->cause, whispers->cause))
            return true;
    return false;
}

static const struct {
    int gravity;
    const char *whisper;
} crimes[Crime_COUNT] = {
    [CRIME_SCANDAL] = {1, N_("Someone is hiding a scandal.")},
    [CRIME_GRAFT] = {2, N_("Someone is pocketing taxes.")},
    [CRIME_SKIMMING] = {3, N_("Someone is skimming from a project.")},
    [CRIME_OBSTRUCTION] = {4, N_("Someone is obstructing a project.")},
    [CRIME_MURDER] = {5, N_("Someone is plotting murder.")},
    [CRIME_COUP] = {6, N_("Someone is plotting a coup.")},
    [CRIME_SECESSION] = {7, N_("Someone is plotting secession.")},
};

static void alert_whispers(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    EventSpan all = event_all(state);
    int month = state_game(state)->month;
    int oldest = month - content_for(state, viewer)->intrigue.whisper_months;
    for (int i = all.count - 1; i >= 0 && all.items[i].month > oldest; i--) {
        const Event *event = &all.items[i];
        if (event->kind != EVENT_WHISPERS || !SAME(event->house, viewer) ||
            event->month + event->whispers.months <= month || is_answered(state, event))
            continue;
        Phrase body =
            phrase_join(teller.arena, PHRASE(teller, crimes[event->whispers.crime].whisper), " ",
                        suspects_phrase(teller, event));
        const char *due = figure_date(teller.arena, event->month + event->whispers.months);
        ARRAY_PUSH(alerts, (Alert){_("Whispers of a plot"),
                                   body,
                                   MESSAGE(teller.arena, "they strike in {date}", {"date", due}),
                                   viewer,
                                   {TABLE_HOUSE, viewer.n},
                                   event->id,
                                   URGENCY_RUIN});
    }
}

/* One alert, for the gravest and freshest case against anyone else who is at large. */
static void alert_evidence(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const Evidence *gravest = NULL;
    int count = 0;
    EACH(evidence, evidence_between(state, viewer.n, viewer.n)) {
        const Character *culprit = character_get(state, evidence->character);
        if (culprit->jailer.n || character_is_gone(culprit) ||
            SAME(evidence->character, house_get(state, viewer)->head))
            continue;
        count++;
        if (!gravest || crimes[evidence->crime].gravity > crimes[gravest->crime].gravity ||
            (evidence->crime == gravest->crime && evidence->until > gravest->until))
            gravest = evidence;
    }
    if (!gravest)
        return;

    Phrase others = {0};
    if (count > 1)
        others = PHRASE(teller,
                        PLURAL("Your council holds {count} more case.",
                               "Your council holds {count} more cases."),
                        with_count(count - 1));
    bool fresh = gravest->until + WARNING_MONTHS >=
                 state_game(state)->month + content_for(state, viewer)->intrigue.evidence_months;
    ARRAY_PUSH(alerts,
               (Alert){_("Evidence in hand"),
                       phrase_join(teller.arena, evidence_phrase(teller, gravest), " ", others),
                       _("it goes stale, and they go unpunished"),
                       character_get(state, gravest->character)->house,
                       {TABLE_CHARACTER, gravest->character.n},
                       gravest->cause,
                       fresh ? URGENCY_PROMISE : URGENCY_EVIDENCE});
}

static void alert_ruin(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const House *house = house_get(state, viewer);
    Arena *arena = teller.arena;
    if (!house_heir(state, viewer).n && !house->ending)
        ARRAY_PUSH(
            alerts,
            (Alert){_("No heir"),
                    PHRASE(teller,
                           "{character} has no child. Name one of your kin as heir, or marry.",
                           with_character(teller, "character", house->head)),
                    _("your game ends with your ruler\u2019s life"),
                    viewer,
                    {TABLE_CHARACTER, house->head.n},
                    .urgency = URGENCY_RUIN});
    if (house->landless_months && !house->ending) {
        int grace = content_for(state, viewer)->endings.landless_months;
        int due = state_game(state)->month + grace + 1 - house->landless_months;
        Phrase body = PHRASE(teller, "Your House holds no world.");
        ARRAY_PUSH(alerts, (Alert){_("Landless"),
                                   body,
                                   MESSAGE(arena, "your game ends in {date}",
                                           {"date", figure_date(arena, due)}),
                                   viewer,
                                   {TABLE_HOUSE, viewer.n},
                                   .urgency = URGENCY_RUIN});
    }
}

/* One alert, for the servant with the greatest following among those who want a House for it. */
static void alert_servants(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    CharacterId proudest = {0};
    EACH(id, servants_of_note(teller))
        proudest = !proudest.n && character_entitlement(state, *id) ? *id : proudest;
    if (!proudest.n)
        return;
    const Character *servant = character_get(state, proudest);
    Phrase body = PHRASE(
        teller,
        "{character} has a following of {following}, and wants {planet} as a hereditary fief.",
        with_character(teller, "character", proudest),
        {"following", figure_text(teller.arena, servant->following, UNIT_SHARE)},
        with_planet(teller, "planet", character_fief(state, proudest)));
    ARRAY_PUSH(alerts, (Alert){_("An overmighty servant"),
                               body,
                               _("they grow harder to dismiss, and may secede"),
                               servant->house,
                               {TABLE_CHARACTER, proudest.n},
                               .urgency = URGENCY_COMPLAINT + 1});
}

void alerts_of_court(Teller teller, AlertList *alerts)
{
    alert_ruin(teller, alerts);
    alert_whispers(teller, alerts);
    alert_evidence(teller, alerts);
    alert_servants(teller, alerts);
}
