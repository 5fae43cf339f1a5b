#include "prose/event.h"

#include "prose/court/matter.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/trouble.h"
#include "rules/court/intrigue.h"
#include "rules/realm/diet.h"

/* {0} is the edict, project, structure, action, mandate, matter, discovery or Gale; {1} the amount;
 * {2} the grade. */
typedef enum AmountForm { AS_NUMBER, AS_SHARE, AS_MONTHS, AS_PEOPLE, AS_INDUSTRY } AmountForm;

typedef struct Wording {
    const char *template;
    Prominence at_home; /* when it concerns the viewer's House or those under it */
    Mood mood;          /* for `house`, and those above it */
    AmountForm form;
    bool is_news_abroad;
    bool opposed;  /* its mood is the reverse for `other` */
    bool personal; /* minor, unless the viewer is one of the two Houses */
} Wording;

#define MINOR PROMINENCE_MINOR
#define ROUTINE PROMINENCE_ROUTINE
#define MAJOR PROMINENCE_MAJOR

static const Wording wordings[EventKind_COUNT] = {
    [EVENT_ACCESSION] = {"{character} took the throne on {planet}.", MAJOR, .is_news_abroad = true},
    [EVENT_EDICT_ISSUED] = {"{house} decreed \u201C{0}\u201D for {planet}.", ROUTINE},
    [EVENT_VICEROY_EDICT] = {"{character} began \u201C{0}\u201D on {planet}, {2}.", ROUTINE},
    [EVENT_EDICT_REFUSED] = {"{other} refused to allow \u201C{0}\u201D on {planet}.", MAJOR,
                             MOOD_BAD},
    [EVENT_EDICT_DEFIED] = {"{character} ignored {house's} edict \u201C{0}\u201D on {planet}.",
                            MAJOR, MOOD_BAD},
    [EVENT_EDICT_COMPLETED] = {"{house's} edict \u201C{0}\u201D took effect on {planet}.", ROUTINE,
                               MOOD_GOOD},
    [EVENT_EDICT_LAPSED] = {"\u201C{0}\u201D ran its course on {planet}.", ROUTINE},
    [EVENT_EDICT_CANCELLED] = {"\u201C{0}\u201D was cancelled on {planet}.", ROUTINE},
    [EVENT_ORDER_FAILED] = {"Events overtook {house's} order{2}, and it came to nothing.", MAJOR,
                            MOOD_BAD},
    [EVENT_PROJECT_BEGUN] = {"{character} began {house's} project \u201C{0}\u201D on {planet}.",
                             ROUTINE},
    [EVENT_PROJECT_DECLINED] = {"{character} declined to serve on \u201C{0}\u201D for {planet}.",
                                ROUTINE, MOOD_BAD},
    [EVENT_PROJECT_COMPLETED] = {"{character} completed \u201C{0}\u201D on {planet}.", ROUTINE,
                                 MOOD_GOOD},
    [EVENT_PROJECT_ABANDONED] = {"{house} had to abandon \u201C{0}\u201D on {planet}.", ROUTINE,
                                 MOOD_BAD},
    [EVENT_COLONY_FOUNDED] = {"{house} founded a colony on {planet}.", MAJOR, MOOD_GOOD,
                              .is_news_abroad = true},
    [EVENT_COLONY_ABANDONED] = {"{house} abandoned {planet}, and took off {1} people.", MAJOR,
                                .form = AS_PEOPLE, .is_news_abroad = true},
    [EVENT_DISCOVERY] = {"{house's} scholars mastered {0}.", MAJOR, MOOD_GOOD},
    [EVENT_DISCOVERY_RESENTED] = {"{house} took offence at {other's} use of {0}.", ROUTINE,
                                  MOOD_BAD},
    [EVENT_SURVEYED] =
        {"{house's} {2} found {planet} the best world of its system, with a bio rating of {1}.",
         ROUTINE, MOOD_GOOD},
    [EVENT_LIFE_FOUND] = {"{house's} surveyors found {2} on {planet}.", MAJOR},
    [EVENT_INDUSTRY_GREW] = {"{character} raised {2} on {planet} to level {1}.", MINOR, MOOD_GOOD},
    [EVENT_INDUSTRY_CONVERTED] = {"{character} turned a level of {1} on {planet} over to {2}.",
                                  MINOR, .form = AS_INDUSTRY},
    [EVENT_STRUCTURE_BUILT] = {"{planet} finished building its {0}.", ROUTINE, MOOD_GOOD},
    [EVENT_STRUCTURE_RUINED] = {"The {0} of {planet} fell into ruin.", ROUTINE, MOOD_BAD},
    [EVENT_TAXES_SET] = {"{character} {2} income tax on {planet} to {1}.", MINOR, .form = AS_SHARE},
    [EVENT_QUAKE] = {"A great quake on {planet} killed {1}, and left a region as {2}.", MAJOR,
                     MOOD_BAD, AS_PEOPLE},
    [EVENT_BIO_FELL] = {"Smoke and spoil brought the bio rating of {planet} down to {1}.", ROUTINE,
                        MOOD_BAD},
    [EVENT_EMBARGO] = {"{other} held back the convoys of {planet}, and only {1} get through.",
                       MAJOR, MOOD_BAD, AS_SHARE},
    [EVENT_EMBARGO_LIFTED] = {"{other} let the convoys of {planet} through again.", ROUTINE,
                              MOOD_GOOD},
    [EVENT_CONVOY_SEIZED] =
        {"{character} seized {1} {2} from {other} for {planet}, and did not pay.", ROUTINE,
         MOOD_BAD},
    [EVENT_BANKRUPTCY] = {"The treasury of {planet} ran dry, and {1} of its bills went unpaid.",
                          MAJOR, MOOD_BAD, AS_SHARE},
    [EVENT_REGION_GREW] = {"Builders on {planet} finished {2}.", ROUTINE, MOOD_GOOD},
    [EVENT_REGION_DECAYED] = {"For want of materials, a region of {planet} decayed into {2}.",
                              ROUTINE, MOOD_BAD},
    [EVENT_FAMINE] = {"Famine broke out on {planet}, which lacks {1} of its food.", MAJOR, MOOD_BAD,
                      AS_SHARE},
    [EVENT_FAMINE_ENDED] = {"The famine on {planet} ended.", ROUTINE, MOOD_GOOD},
    [EVENT_RIOTS] = {"Riots broke out on {planet}, where support had fallen to {1}.", MAJOR,
                     MOOD_BAD, AS_SHARE},
    [EVENT_RIOTS_ENDED] = {"The riots on {planet} died down.", ROUTINE, MOOD_GOOD},
    [EVENT_RISING_NEAR] = {"{planet} will rise against {house} in {1}, unless its unrest falls.",
                           MAJOR, MOOD_BAD, AS_MONTHS},
    [EVENT_RISING] = {"{planet} rose against {house} and gave itself to {other}.", MAJOR, MOOD_BAD,
                      .is_news_abroad = true, .opposed = true},
    [EVENT_APPOINTED] = {"{character} became viceroy of {planet}.", ROUTINE},
    [EVENT_ACTION] = {"{house} {0} {character}.", ROUTINE},
    [EVENT_ACTION_DEFIED] = {"{house} moved against {character}, but {other} stood in the way.",
                             MAJOR, MOOD_BAD, .opposed = true},
    [EVENT_ENTRUSTED] = {"{house} entrusted {character} with \u201C{0}\u201D.", ROUTINE},
    [EVENT_STANDING_ORDER] = {"{character} acted in {house's} name.", MINOR},
    [EVENT_MATTER] = {"{character} brought a matter before {house}: \u201C{0}\u201D.", MINOR},
    [EVENT_MATTER_ANSWERED] = {"{house} answered {character}.", ROUTINE},
    [EVENT_MATTER_IGNORED] = {"{house} left {character} without an answer.", ROUTINE, MOOD_BAD},
    [EVENT_WEDDING] = {"{character} wed {second}.", ROUTINE, .personal = true},
    [EVENT_BIRTH] = {"{character} was born to {second}.", ROUTINE, MOOD_GOOD, .personal = true},
    [EVENT_ILLNESS] = {"{character} fell ill.", ROUTINE, MOOD_BAD, .personal = true},
    [EVENT_AMBUSH] = {"{character} was ambushed and wounded on {planet}.", MAJOR, MOOD_BAD,
                      .is_news_abroad = true},
    [EVENT_NO_HEIR] = {"{character} became the last of the line.", MAJOR, MOOD_BAD,
                       .personal = true},
    [EVENT_EXILED] = {"{character} went into exile.", ROUTINE},
    [EVENT_IMPRISONED] = {"{house} threw {character} into prison.", ROUTINE},
    [EVENT_SECRET] = {"In secret, {character} began {2} against {other}.", MINOR},
    [EVENT_WHISPERS] = {"Word reached {house} that someone was {2}, and would strike in {1}.",
                        MAJOR, MOOD_BAD, AS_MONTHS},
    [EVENT_SECRET_EXPOSED] = {"{house's} agents found {character} guilty of {2}.", MAJOR},
    [EVENT_PLOT_EXPOSED] = {"{house} caught {character} {2}.", MAJOR, MOOD_GOOD,
                            .is_news_abroad = true},
    [EVENT_INVESTIGATED] = {"{house's} agents found nothing against {character}.", ROUTINE},
    [EVENT_MURDER] = {"{character} was murdered.", MAJOR, MOOD_BAD, .is_news_abroad = true},
    [EVENT_COUP] = {"{character} seized {house's} palace in a coup.", MAJOR, MOOD_BAD,
                    .is_news_abroad = true},
    [EVENT_SECESSION] = {"{character} took {planet} from {house}, and gave it to {other}.", MAJOR,
                         MOOD_BAD, .is_news_abroad = true, .opposed = true},
    [EVENT_PROMISE] = {"{house} promised {other} {2}.", ROUTINE, .personal = true},
    [EVENT_PROMISE_KEPT] = {"{house} gave {other} {2}, as promised.", ROUTINE, MOOD_GOOD,
                            .personal = true},
    [EVENT_PROMISE_BROKEN] = {"{house} broke a promise of {2} to {other}.", MAJOR, MOOD_BAD},
    [EVENT_OFFER] = {"{house} made {other} an offer concerning {2}.", MINOR},
    [EVENT_OFFER_ACCEPTED] = {"{other} accepted {house's} offer concerning {2}.", ROUTINE,
                              MOOD_GOOD, .personal = true},
    [EVENT_OFFER_DECLINED] = {"{other} declined {house's} offer concerning {2}.", ROUTINE},
    [EVENT_OFFER_FAILED] =
        {"{house's} bargain with {other} concerning {2} could no longer be kept.", ROUTINE,
         MOOD_BAD},
    [EVENT_CEDED] = {"{house} ceded {planet} to {other}.", MAJOR, .is_news_abroad = true},
    [EVENT_PACT_ENDED] = {"{house's} {2} with {other} ran out.", ROUTINE},
    [EVENT_ATTACK] = {"{house} sailed against {other}, to fight for {planet} in {1}.", MAJOR,
                      MOOD_BAD, AS_MONTHS, true},
    [EVENT_CONQUEST] = {"{house} took {planet} from {other}, having had a chance of {1}.", MAJOR,
                        MOOD_GOOD, AS_SHARE, true, true},
    [EVENT_ATTACK_REPELLED] = {"{other} held {planet} against {house}, whose chance had been {1}.",
                               MAJOR, MOOD_BAD, AS_SHARE, true, true},
    [EVENT_INDEPENDENCE] = {"{house} became free of {other}.", MAJOR, MOOD_GOOD,
                            .is_news_abroad = true, .opposed = true},
    [EVENT_DEPARTED] = {"{character} set sail for {planet}, {1} away.", ROUTINE, .form = AS_MONTHS},
    [EVENT_ARRIVED] = {"{character} arrived on {planet}.", ROUTINE},
    [EVENT_DEATH] = {"{character} died, aged {1}.", ROUTINE},
    [EVENT_SUCCESSION] = {"{character} succeeded as Head of the House{2}.", MAJOR,
                          .is_news_abroad = true},
    [EVENT_STANCE_WORSE] = {"{house} {2} {other}.", MAJOR, MOOD_BAD},
    [EVENT_STANCE_BETTER] = {"{house} {2} {other}.", ROUTINE, MOOD_GOOD},
    [EVENT_ULTIMATUM] = {"{house} gave {other} {1} to mend matters, or face a revolt for {2}.",
                         MAJOR, MOOD_BAD, AS_MONTHS, true},
    [EVENT_LEAGUE_BROKEN] =
        {"The league against {house} lost its nerve, and withdrew its ultimatum.", MAJOR, MOOD_GOOD,
         .is_news_abroad = true},
    [EVENT_REVOLT] = {"{house} led a revolt against {other}, with a chance of winning at {1}.",
                      MAJOR, MOOD_BAD, AS_SHARE, true},
    [EVENT_REVOLT_CRUSHED] = {"{house} crushed {other's} revolt.", MAJOR, MOOD_GOOD,
                              .is_news_abroad = true, .opposed = true},
    [EVENT_DEPOSED] = {"{other} overthrew {house}.", MAJOR, MOOD_BAD, .is_news_abroad = true,
                       .opposed = true},
    [EVENT_FORFEIT] = {"{house} forfeited {planet} to {other}.", MAJOR, .is_news_abroad = true},
    [EVENT_FEALTY_SWORN] = {"{house} swore fealty to {other}.", MAJOR, .is_news_abroad = true},
    [EVENT_LANDLESS] = {"With no world left, {house's} line has {1} before it is counted lost.",
                        MAJOR, MOOD_BAD, AS_MONTHS},
    [EVENT_GALE_WARNING] = {"The pilots warned that the {0} would strike in {1}.", MAJOR, MOOD_BAD,
                            AS_MONTHS},
    [EVENT_GALE] = {"The {0} struck. It chokes the convoys for {1}, and a pirate host rides on it.",
                    MAJOR, MOOD_BAD, AS_MONTHS},
    [EVENT_HOST_REPELLED] =
        {"{house's} muster threw back the pirate host, with its chances at {1}.", MAJOR, MOOD_GOOD,
         AS_SHARE, true},
    [EVENT_HOST_UNCHECKED] =
        {"The pirate host broke {house's} muster, whose chance of holding was {1}.", MAJOR,
         MOOD_BAD, AS_SHARE, true},
    [EVENT_RAID] = {"Pirates sacked {planet}, emptied its stores and killed {1}.", ROUTINE,
                    MOOD_BAD, AS_PEOPLE},
    [EVENT_GALE_ENDED] = {"The {0} blew itself out.", MAJOR, MOOD_GOOD},
    [EVENT_DIET] = {"The Diet met, and gave {house} {1} of its votes{2}.", ROUTINE,
                    .form = AS_SHARE, .is_news_abroad = true},
    [EVENT_ENDING] = {"{house's} reign entered the histories as {2}.", MAJOR,
                      .is_news_abroad = true},
};

static const char *subject_words(Arena *arena, const Content *content, const Event *event)
{
    if (event->edict.n && event->designation.n)
        return arena_printf(arena, "%s: %s", edict_kind_get(content, event->edict)->name,
                            designation_get(content, event->designation)->name);
    if (event->structure.n)
        return structure_get(content, event->structure)->name;
    if (event->edict.n)
        return edict_kind_get(content, event->edict)->name;
    if (event->project.n)
        return project_kind_get(content, event->project)->name;
    if (event->action.n)
        return action_get(content, event->action)->told;
    if (event->mandate.n)
        return mandate_get(content, event->mandate)->name;
    if (event->matter.n)
        return matter_kind_get(content, event->matter)->name;
    if (event->discovery.n)
        return words_within(arena, discovery_get(content, event->discovery)->name);
    return event->gale.n ? gale_get(content, event->gale)->name : NULL;
}

static const char *industry_words(Arena *arena, int64_t profession)
{
    return words_within(arena, industry_name((Profession)(llabs(profession) % Profession_COUNT)));
}

static const char *amount_words(Arena *arena, const Event *event)
{
    switch (wordings[event->kind].form) {
    case AS_SHARE:
        return figure_text(arena, event->amount, UNIT_SHARE);
    case AS_MONTHS:
        return figure_count(arena, fixed_round(event->amount), "month");
    case AS_PEOPLE:
        return figure_people(arena, event->amount);
    case AS_INDUSTRY:
        return industry_words(arena, fixed_round(event->amount));
    default:
        return figure_text(arena, event->amount, UNIT_NUMBER);
    }
}

/* NULL for an event that is not of the court. */
static const char *court_grade_words(Teller teller, const Event *event)
{
    Arena *arena = teller.arena;
    switch (event->kind) {
    case EVENT_SECRET:
    case EVENT_WHISPERS:
    case EVENT_SECRET_EXPOSED:
    case EVENT_PLOT_EXPOSED:
        return crime_words(event->grade % Crime_COUNT);
    case EVENT_PROMISE:
    case EVENT_PROMISE_KEPT:
    case EVENT_PROMISE_BROKEN:
        return event->grade == PLEDGE_OFFICE
                   ? "an office"
                   : figure_count(arena, fixed_round(event->amount), "crown");
    case EVENT_OFFER:
    case EVENT_OFFER_ACCEPTED:
    case EVENT_OFFER_DECLINED:
    case EVENT_OFFER_FAILED:
        return words_within(arena, clause_name(event->grade % ClauseKind_COUNT));
    case EVENT_PACT_ENDED:
        return words_within(arena, pact_name(event->grade % PactKind_COUNT));
    case EVENT_ULTIMATUM:
        return event->grade == AIM_FREEDOM ? "freedom" : "the throne";
    case EVENT_SUCCESSION:
        return event->second.n ? ", though not all its kin were content" : "";
    case EVENT_ORDER_FAILED:
        return event->planet.n
                   ? arena_printf(arena, " concerning %s",
                                  planet_get(&teller.snapshot->state, event->planet)->name.text)
                   : "";
    default:
        return NULL;
    }
}

static const char *grade_words(Arena *arena, const Event *event)
{
    static const char *const worse[] = {"cooled toward", "cooled toward", "began to complain of",
                                        "began to obstruct, and withhold tribute from",
                                        "joined a league against"};
    static const char *const better[] = {"grew devoted to", "made peace with", "resumed tribute to",
                                         "left the league against", "warmed toward"};
    static const char *const endings[Ending_COUNT] = {
        [ENDING_NONE] = "unfinished",
        [ENDING_ACCLAIMED] = "the founding of a dynasty",
        [ENDING_KINGMAKER] = "the making of a king",
        [ENDING_FREE] = "the winning of freedom",
        [ENDING_DOMINION] = "the uniting of humanity",
        [ENDING_ENDURED] = "one that endured",
        [ENDING_DEPOSED] = "one that was overthrown",
        [ENDING_EXTINCT] = "the end of a line",
        [ENDING_LANDLESS] = "one that lost everything",
    };
    switch (event->kind) {
    case EVENT_STANCE_WORSE:
        return worse[event->grade % Stance_COUNT];
    case EVENT_STANCE_BETTER:
        return better[event->grade % Stance_COUNT];
    case EVENT_DIET:
        return event->grade ? ", confirming the dynasty" : "";
    case EVENT_ENDING:
        return endings[event->grade % Ending_COUNT];
    case EVENT_VICEROY_EDICT:
        return event->grade % Trouble_COUNT
                   ? arena_printf(arena, "against %s", trouble_name(event->grade % Trouble_COUNT))
                   : "unasked";
    case EVENT_SURVEYED:
        return event->grade >= SCAN_GEOLOGY ? "geologists" : "surveyors";
    case EVENT_LIFE_FOUND:
        return arena_printf(arena, "native %s",
                            event->grade % NativeLife_COUNT
                                ? CHOICE_KEY_OF(NativeLife, event->grade % NativeLife_COUNT)
                                : "life");
    case EVENT_INDUSTRY_GREW:
    case EVENT_INDUSTRY_CONVERTED:
        return industry_words(arena, event->grade);
    case EVENT_TAXES_SET:
        return event->grade ? "raised" : "lowered";
    case EVENT_CONVOY_SEIZED:
        return good_words(event->grade % Good_COUNT);
    default:
        return infrastructure_words(arena, event->grade % Infrastructure_COUNT);
    }
}

static const char *template_of(const Event *event)
{
    if (event->kind == EVENT_STANDING_ORDER && event->action.n)
        return "In {house's} name, {character} {0} {second}.";
    if (event->kind == EVENT_STANDING_ORDER && (event->edict.n || event->project.n))
        return "In {house's} name, {character} ordered \u201C{0}\u201D for {planet}.";
    if (event->kind == EVENT_SECRET && event->project.n)
        return "In secret, {character} began {2}: {other's} \u201C{0}\u201D on {planet}.";
    if (event->kind == EVENT_SECRET && !event->other.n)
        return "{character} hushed up {2}.";
    return wordings[event->kind].template;
}

/* A matter has its own words for how it ended. */
static Phrase settlement_phrase(Teller teller, const Event *event)
{
    const MatterKind *kind =
        matter_kind_get(content_for(&teller.snapshot->state, event->house), event->matter);
    Matter matter = {event->house, event->matter, event->character, event->planet};
    int answer = MIN(event->grade, kind->answers.count);
    Phrase story =
        matter_phrase(teller, &matter, answer ? kind->answers.items[answer - 1].told : kind->told);
    return SAME(event->house, teller.snapshot->viewer)
               ? story
               : phrase_join(teller.arena,
                             phrase_fill(teller, "At {house's} court", (Blanks){event->house}),
                             ": ", story);
}

Phrase event_phrase(Teller teller, const Event *event)
{
    if (event->matter.n &&
        (event->kind == EVENT_MATTER_ANSWERED || event->kind == EVENT_MATTER_IGNORED))
        return settlement_phrase(teller, event);
    const char *grade = court_grade_words(teller, event);
    Blanks blanks = {event->house,
                     event->other,
                     event->planet,
                     event->character,
                     {subject_words(teller.arena, teller.snapshot->state.content, event),
                      amount_words(teller.arena, event),
                      grade ? grade : grade_words(teller.arena, event)},
                     event->second};
    return phrase_fill(teller, template_of(event), blanks);
}

/* Whether the viewer is on the side of `other`, in an event that has two sides. */
static bool is_opposed(const Snapshot *snapshot, const Event *event)
{
    const State *state = &snapshot->state;
    return wordings[event->kind].opposed &&
           (SAME(event->other, snapshot->viewer) ||
            (house_commands(state, snapshot->viewer, event->other) &&
             !house_commands(state, snapshot->viewer, event->house)));
}

static bool is_at_home(const Snapshot *snapshot, const Event *event)
{
    return !event->house.n || SAME(event->other, snapshot->viewer) || is_opposed(snapshot, event) ||
           house_commands(&snapshot->state, snapshot->viewer, event->house);
}

Mood event_mood(const Snapshot *snapshot, const Event *event)
{
    Mood mood = is_at_home(snapshot, event) ? wordings[event->kind].mood : MOOD_PLAIN;
    return is_opposed(snapshot, event) ? mood_reversed(mood) : mood;
}

Prominence event_prominence(const Snapshot *snapshot, const Event *event)
{
    const Wording *wording = &wordings[event->kind];
    if (!is_at_home(snapshot, event))
        return wording->is_news_abroad ? ROUTINE : MINOR;
    if (event->kind == EVENT_STANCE_WORSE && event->grade <= STANCE_CONTENT)
        return ROUTINE;
    bool party = SAME(event->house, snapshot->viewer) || SAME(event->other, snapshot->viewer);
    if (wording->personal && !party)
        return MINOR;
    /* A vassal's own business is not a turning point of its liege's reign. */
    bool own = party || event_mood(snapshot, event) == MOOD_BAD || !event->house.n;
    return own ? wording->at_home : MIN(wording->at_home, ROUTINE);
}

/* An edict that took effect as soon as it was issued is told of once. */
static bool is_overtaken(EventSpan later, const Event *event)
{
    EACH(next, later)
        if (event->kind == EVENT_EDICT_ISSUED && SAME(next->cause, event->id))
            return true;
    return false;
}

Events events_of_month(Teller teller)
{
    const State *state = &teller.snapshot->state;
    EventSpan month = event_all(state);
    while (month.count && month.items->month != state_game(state)->month)
        month = (EventSpan){month.items + 1, month.count - 1};

    const Event **news = ARENA_NEW(teller.arena, const Event *, month.count);
    int count = 0;
    for (Prominence level = MAJOR; level > MINOR; level--)
        for (int mood = MOOD_BAD; mood >= MOOD_PLAIN; mood--)
            EACH(event, month)
                if (event_prominence(teller.snapshot, event) == level &&
                    (int)event_mood(teller.snapshot, event) == mood && !is_overtaken(month, event))
                    news[count++] = event;
    return (Events){news, count};
}

Events events_of_planet(Teller teller, PlanetId planet, Prominence least, int most)
{
    EventSpan all = event_all(&teller.snapshot->state);
    const Event **story = ARENA_NEW(teller.arena, const Event *, most);
    int count = 0;
    for (int i = all.count - 1; i >= 0 && count < most; i--) {
        const Event *event = &all.items[i];
        bool paperwork = event->kind == EVENT_EDICT_ISSUED || event->kind == EVENT_EDICT_LAPSED;
        if (SAME(event->planet, planet) && !paperwork && wordings[event->kind].at_home >= least)
            story[count++] = event;
    }
    return (Events){story, count};
}

Events event_chain(Teller teller, const Event *event)
{
    ARRAY(const Event *) chain = {0};
    for (; event; event = event_find(&teller.snapshot->state, event->cause))
        ARRAY_PUSH(&chain, event);
    Events events = {
        arena_copy(teller.arena, chain.items, sizeof *chain.items * (size_t)chain.count),
        chain.count};
    ARRAY_FREE(&chain);
    return events;
}

bool event_has_cause(const State *state, const Event *event)
{
    return !IS_KNOWN(event->cause.n) || event_find(state, event->cause);
}

EventId event_if_explicable(const State *state, EventId id)
{
    const Event *event = event_find(state, id);
    return event && event_has_cause(state, event) ? id : (EventId){0};
}

static Events latest_such(Teller teller,
                          bool (*is_such)(const Snapshot *snapshot, const Event *event), int most)
{
    EventSpan all = event_all(&teller.snapshot->state);
    const Event **events = ARENA_NEW(teller.arena, const Event *, most);
    int first = most;
    for (int i = all.count - 1; i >= 0 && first > 0; i--)
        if (is_such(teller.snapshot, &all.items[i]))
            events[--first] = &all.items[i];
    return (Events){events + first, most - first};
}

static bool is_turning_point(const Snapshot *snapshot, const Event *event)
{
    bool own = SAME(event->house, snapshot->viewer) || SAME(event->other, snapshot->viewer);
    bool petty = event->edict.n || event->kind == EVENT_STANCE_WORSE ||
                 event->kind == EVENT_ENDING || event->kind == EVENT_ORDER_FAILED ||
                 event->kind == EVENT_LIFE_FOUND || event->kind == EVENT_SECRET_EXPOSED;
    return own && !petty && event_prominence(snapshot, event) == MAJOR;
}

Events events_turning_points(Teller teller, int most)
{
    return latest_such(teller, is_turning_point, most);
}

static bool was_hidden(const Snapshot *snapshot, const Event *event)
{
    return event->kind == EVENT_SECRET && event->audience == AUDIENCE_POSTERITY &&
           (SAME(event->other, snapshot->viewer) || crime_is_plot(event->grade % Crime_COUNT));
}

Events events_hidden(Teller teller, int most)
{
    return latest_such(teller, was_hidden, most);
}

const char *stance_name(Stance stance)
{
    static const char *const names[] = {"Devoted", "Content", "Complaining", "Obstructing",
                                        "In league"};
    return names[stance];
}

Mood stance_mood(Stance stance)
{
    if (stance == STANCE_CONTENT)
        return MOOD_PLAIN;
    return stance == STANCE_DEVOTED ? MOOD_GOOD : MOOD_BAD;
}
