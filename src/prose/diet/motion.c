#include "prose/diet/motion.h"

#include "prose/alteration.h"
#include "prose/breakdown.h"
#include "prose/figure.h"
#include "rules/diet/motion.h"
#include "rules/diet/standing.h"
#include "rules/names.h"
#include "rules/realm/deal.h"

const char *motion_title(Teller teller, const Motion *motion)
{
    return motion_name_in(IN_PLAYERS_LANGUAGE, teller.arena, &teller.snapshot->state, motion);
}

Phrase motion_mover_phrase(Teller teller, const Motion *motion)
{
    return PHRASE(teller,
                  teller_is(teller, motion->mover) ? N_("Moved by you") : N_("Moved by {house}"),
                  with_house(teller, "house", motion->mover));
}

static const char *offence_text(Offence offence)
{
    static const char *const offences[Offence_COUNT] = {
        [OFFENCE_NONE] = N_("The offence is an old one."),
        [OFFENCE_AGGRESSION] = N_("The charge is a war without cause."),
        [OFFENCE_BOMBARDMENT] = N_("The charge is the bombardment of a world."),
        [OFFENCE_FAITHLESSNESS] = N_("The charge is a broken word."),
        [OFFENCE_TYRANNY] = N_("The charge is punishment without cause."),
        [OFFENCE_PLOTTING] = N_("The charge is a plot against another House."),
        [OFFENCE_DEFIANCE] = N_("The charge is defiance of the Diet."),
    };
    return _(offences[offence]);
}

Phrase motion_purpose(Teller teller, const Motion *motion)
{
    const State *state = &teller.snapshot->state;
    switch (motion->kind) {
    case MOTION_ENACTMENT:
    case MOTION_REPEAL:
        return phrase_of(teller.arena, law_get(state->content, motion->law)->description);
    case MOTION_CONFIRMATION:
        return PHRASE(teller, "It finds that {planet} belongs by right to {house}.",
                      with_planet(teller, "planet", motion->planet),
                      with_house(teller, "house", motion->mover));
    case MOTION_WARDENSHIP:
        return PHRASE(teller,
                      "A warden draws the Gale\u2019s pirates on itself, and is paid for it.");
    case MOTION_CENSURE:
    case MOTION_OUTLAWRY:
        break;
    }
    return phrase_of(teller.arena, offence_text(motion->status == MOTION_TABLED
                                                    ? house_offence(state, motion->subject)
                                                    : house_get(state, motion->subject)->offence));
}

Consequences law_consequences(Arena *arena, const Content *content, LawId law)
{
    Bundle bundle = law_get(content, law)->patches;
    Consequence *lines = ARENA_NEW(arena, Consequence, bundle.count);
    for (int i = 0; i < bundle.count; i++)
        lines[i] = alteration_consequence(arena, content, &bundle.items[i]);
    return (Consequences){lines, bundle.count};
}

static Consequences repeal_consequences(Arena *arena, const Content *content, LawId law)
{
    Consequences ended = law_consequences(arena, content, law);
    Consequence *lines = ARENA_NEW(arena, Consequence, ended.count);
    for (int i = 0; i < ended.count; i++)
        lines[i] = (Consequence){
            MESSAGE(arena, "Undoes \u201C{effect}\u201D", {"effect", ended.items[i].text}),
            mood_reversed(ended.items[i].mood)};
    return (Consequences){lines, ended.count};
}

Consequences motion_consequences(Teller teller, const Motion *motion)
{
    const Content *content = teller.snapshot->state.content;
    Arena *arena = teller.arena;
    if (motion->law.n)
        return (motion->kind == MOTION_REPEAL ? repeal_consequences
                                              : law_consequences)(arena, content, motion->law);

    const Diet *diet = &content_for(&teller.snapshot->state, motion->subject)->diet;
    Placeholder house = with_house(teller, "house", motion->subject);
    Mood harm = teller_is(teller, motion->subject) ? MOOD_BAD : MOOD_PLAIN;
    Consequence *lines = ARENA_NEW(arena, Consequence, 3);
    int count = 0;
    if (motion->kind == MOTION_CONFIRMATION) {
        lines[count++] = (Consequence){
            MESSAGE(arena,
                    PLURAL("{house.bare} has {count} month to give it up, or defy the Diet",
                           "{house.bare} has {count} months to give it up, or defy the Diet"),
                    house, with_count(diet->grace_months)),
            harm};
    } else if (motion->kind == MOTION_WARDENSHIP) {
        lines[count++] = (Consequence){
            MESSAGE(arena, "Host against {house.bare}\u00A0{change}", house,
                    {"change", figure_percent_change(arena, diet->warden_host - FIXED_ONE)}),
            harm};
        lines[count++] = (Consequence){
            MESSAGE(arena, "Every other host\u00A0{change}",
                    {"change", figure_percent_change(arena, diet->warded_host - FIXED_ONE)}),
            harm ? MOOD_PLAIN : MOOD_GOOD};
        Fixed dues = 0;
        EACH(id, state_houses(&teller.snapshot->state))
            dues += SAME(*id, motion->subject) ? 0 : warden_due_from(&teller.snapshot->state, *id);
        lines[count++] =
            (Consequence){MESSAGE(arena,
                                  "The others pay it up to {crowns}, and it wins or loses "
                                  "{standing} standing by the battle",
                                  {"crowns", figure_crowns(arena, dues)},
                                  {"standing", figure_text(arena, diet->warded, UNIT_CROWNS)})};
    } else {
        lines[count++] =
            (Consequence){MESSAGE(arena, "{house.bare}\u2019s standing\u00A0{change}", house,
                                  {"change", figure_change(arena, diet->censured, UNIT_CROWNS)}),
                          harm};
    }
    if (motion->kind == MOTION_OUTLAWRY)
        lines[count++] = (Consequence){
            MESSAGE(arena,
                    PLURAL("For {count} month it has no seats, and any war on it has cause",
                           "For {count} months it has no seats, and any war on it has cause"),
                    with_count(diet->outlaw_months)),
            harm};
    return (Consequences){lines, count};
}

Consequences motion_stakes(Teller teller, const Motion *motion)
{
    const State *state = &teller.snapshot->state;
    Stakes stakes = motion->law.n ? law_get(state->content, motion->law)->stakes : (Stakes){0};
    Consequence *lines = ARENA_NEW(teller.arena, Consequence, stakes.count);
    int count = 0;
    EACH(stake, stakes)
        if (stake_is_held(state, stake, teller.snapshot->viewer))
            lines[count++] = (Consequence){
                stake->reason,
                (stake->leaning > 0) == (motion->kind == MOTION_ENACTMENT) ? MOOD_GOOD : MOOD_BAD};
    return (Consequences){lines, count};
}

const char *interest_word(Fixed interest)
{
    if (!interest)
        return "";
    return interest > 0 ? C_("by a motion", "Gains") : C_("by a motion", "Loses");
}

const char *count_text(Teller teller, const Motion *motion, Count count)
{
    const char *message = count.ayes >= count_quorum(count) ? N_("passing, {ayes} to {noes}")
                          : count_is_lost(count)            ? N_("failing, {ayes} to {noes}")
                                                            : N_("in doubt, {ayes} to {noes}");
    if (motion->status != MOTION_TABLED)
        message = motion->status == MOTION_PASSED ? N_("carried, {ayes} to {noes}")
                                                  : N_("lost, {ayes} to {noes}");
    return MESSAGE(teller.arena, message, with_number("ayes", count.ayes),
                   with_number("noes", count.noes));
}

const char *sitting_title(Arena *arena, int month)
{
    return MESSAGE(arena, "The Diet of {year}",
                   {"year", arena_printf(arena, "%d", FIRST_YEAR + month / 12)});
}

const char *sitting_outlook(Teller teller, int month)
{
    int left = month - state_game(&teller.snapshot->state)->month;
    if (left <= 0)
        return _("has voted");
    return left == 1
               ? _("votes when this month ends")
               : MESSAGE(teller.arena, PLURAL("votes in {count} month", "votes in {count} months"),
                         with_count(left));
}

const char *seats_text(Arena *arena, int seats)
{
    return MESSAGE(arena, PLURAL("{count} seat", "{count} seats"), with_count(seats));
}

Phrase voter_reason(Teller teller, const Motion *motion, MotionId id, const Voter *voter)
{
    const State *state = &teller.snapshot->state;
    const Ballot *ballot = ballot_find(state, voter->house, id);
    if (ballot && ballot->buyer.n && ballot->vote == ballot->promised)
        return PHRASE(teller,
                      teller_is(teller, ballot->buyer) ? N_("Promised its vote to you")
                                                       : N_("Promised its vote to {house.bare}"),
                      with_house(teller, "house", ballot->buyer));
    if (ballot && motion->status == MOTION_TABLED)
        return PHRASE(teller, "Has declared its vote");
    Breakdown why = {0};
    motion_leaning(state, motion, id, voter->house, &why);
    const Term *chief = NULL;
    int sign = vote_sign(voter->vote);
    EACH(term, why) {
        Fixed weight = sign ? term->amount * sign : llabs(term->amount);
        if (weight > (chief ? llabs(chief->amount) : 0))
            chief = term;
    }
    Phrase reason = chief ? term_label(teller, chief) : PHRASE(teller, "Decided on the day");
    ARRAY_FREE(&why);
    return reason;
}

const char *voter_remark(Arena *arena, const Order *approach, int turn)
{
    static const char *const remarks[Means_COUNT + 1][3] = {
        [MEANS_ARGUMENT] = {N_("I have read it twice, and it said something different each time."),
                            N_("Nobody has troubled to explain it to me."),
                            N_("I am open to reason, within reason.")},
        [MEANS_FAVOUR] = {N_("I have not forgotten what I owe you. I have tried."),
                          N_("I suppose you are going to bring up that kindness."),
                          N_("I had hoped to repay you with something cheaper.")},
        [MEANS_SECRET] = {N_("I have nothing to hide. Why, what have you heard?"),
                          N_("My family\u2019s affairs are of no interest to anyone."),
                          N_("You are looking at me in a way that I do not care for.")},
        [MEANS_THREAT] = {N_("I should like to be on whichever side is safest."),
                          N_("What became of the last House to cross you?"),
                          N_("I am not afraid. I am merely near the door.")},
        [Means_COUNT] = {N_("It is a question of principle, and principles are expensive."),
                         N_("I find that I think better after a present."),
                         N_("My vote is not for sale. What did you have in mind?")},
    };
    int means = approach && approach->kind == ORDER_URGE ? (int)approach->urge.means : Means_COUNT;
    return words_quoted(arena, _(remarks[means][turn % COUNT_OF(remarks[0])]));
}

const char *approach_verb(Arena *arena, const Order *order)
{
    static const char *const verbs[Means_COUNT] = {
        [MEANS_ARGUMENT] = NC_("verb", "Argue"),
        [MEANS_FAVOUR] = N_("Call in a favour"),
        [MEANS_SECRET] = N_("Use its secret"),
        [MEANS_THREAT] = NC_("verb", "Threaten"),
    };
    if (order->kind == ORDER_URGE)
        return _(verbs[order->urge.means]);
    Deal deal = order_deal(order);
    return deal.count == 2 && deal.items[1].kind == CLAUSE_CROWNS
               ? MESSAGE(arena, "Offer {crowns}",
                         {"crowns", figure_crowns(arena, deal.items[1].crowns)})
               : _("Make this offer");
}

const char *vote_name(Vote vote)
{
    static const char *const names[Vote_COUNT] = {[VOTE_NONE] = NC_("vote", "Abstain"),
                                                  [VOTE_AYE] = NC_("vote", "For"),
                                                  [VOTE_NAY] = NC_("vote", "Against")};
    return _(names[vote]);
}

const char *statute_text(Teller teller, const Statute *statute)
{
    const State *state = &teller.snapshot->state;
    return LABELS(teller.arena,
                  arena_printf(teller.arena, "%d",
                               FIRST_YEAR + motion_get(state, statute->motion)->month / 12),
                  law_get(state->content, statute->law)->summary,
                  house_defiance(state, teller.snapshot->viewer, statute->motion) ? _("you defy it")
                                                                                  : NULL);
}

const char *house_diet_notes(Teller teller, HouseId id)
{
    const State *state = &teller.snapshot->state;
    const House *house = house_get(state, id);
    Arena *arena = teller.arena;
    bool is_outlaw = house_is_outlaw(state, id),
         is_censured = house->censured_until > state_game(state)->month;
    return LABELS(arena, SAME(state_game(state)->warden, id) ? _("Warden against the Gale") : NULL,
                  is_outlaw     ? MESSAGE(arena, "An outlaw until {date}",
                                          {"date", figure_date(arena, house->outlawed_until)})
                  : is_censured ? _("Lately censured")
                                : NULL,
                  house_offence(state, id) == OFFENCE_DEFIANCE ? _("Defies the Diet")
                  : house_offence(state, id)
                      ? (is_censured ? _("Open to outlawry") : _("Open to censure"))
                      : NULL);
}
