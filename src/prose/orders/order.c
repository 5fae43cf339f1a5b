#include "prose/orders/order.h"

#include "prose/arguments.h"
#include "prose/court/matter.h"
#include "prose/figure.h"
#include "prose/realm/aim.h"
#include "prose/realm/deal.h"
#include "rules/court/matter.h"
#include "rules/realm/aim.h"
#include "rules/realm/strife.h"

#include <stdlib.h>

const char *edict_title(Arena *arena, const Content *content, EdictKindId kind,
                        DesignationId designation)
{
    const char *name = edict_kind_get(content, kind)->name;
    if (!designation.n)
        return name;
    return MESSAGE(arena, "{edict} ({designation.lower})", {"edict", name},
                   {"designation", designation_get(content, designation)->name});
}

static const char *const attacks[Prize_COUNT] = {
    [PRIZE_WORLD] = N_("Attack {planet}"),
    [PRIZE_PROVINCE] = N_("Go to war for the province of {planet}"),
    [PRIZE_OATH] = N_("Go to war for the oath of {foe}, which holds {planet}"),
    [PRIZE_THRONE] = N_("Go to war for the throne of {foe}, which rules {planet}"),
};

static const char *const trade_titles[TradeTerms_COUNT] = {
    [TERMS_OPEN] = N_("Trade freely with {other}"),
    [TERMS_TARIFF] = N_("Lay a tariff on {other}"),
    [TERMS_EMBARGO] = N_("Lay an embargo on {other}"),
};

static const char *const claims[] = {N_("Lay claim to {planet}"),
                                     N_("Lay claim to the viceroyalty of {planet}")};

static const char *const motions[OrderKind_COUNT] = {
    [ORDER_ENACT] = N_("Move the {law}"),
    [ORDER_REPEAL] = N_("Move to repeal the {law}"),
    [ORDER_CENSURE] = N_("Move to censure {other}"),
    [ORDER_OUTLAW] = N_("Move to outlaw {other}"),
    [ORDER_CONFIRM] = N_("Move to be awarded {planet}"),
    [ORDER_NOMINATE] = N_("Move to name {other} warden against the Gale"),
};

static const char *ballot_message(const Order *order)
{
    static const char *const votes[Vote_COUNT] = {
        [VOTE_NONE] = N_("Abstain on the {motion}"),
        [VOTE_AYE] = N_("Vote for the {motion}"),
        [VOTE_NAY] = N_("Vote against the {motion}"),
    };
    static const char *const urgings[Means_COUNT][2] = {
        [MEANS_ARGUMENT] = {N_("Argue with {other} for the {motion}"),
                            N_("Argue with {other} against the {motion}")},
        [MEANS_FAVOUR] = {N_("Call in a favour from {other}, for the {motion}"),
                          N_("Call in a favour from {other}, against the {motion}")},
        [MEANS_SECRET] = {N_("Blackmail {other} to vote for the {motion}"),
                          N_("Blackmail {other} to vote against the {motion}")},
        [MEANS_THREAT] = {N_("Threaten {other} to vote for the {motion}"),
                          N_("Threaten {other} to vote against the {motion}")},
    };
    return order->kind == ORDER_VOTE ? votes[order->vote.vote]
                                     : urgings[order->urge.means][order->urge.vote == VOTE_NAY];
}

/* Its placeholders are its kind's arguments. */
static const char *order_message(const Order *order)
{
    switch (order->kind) {
    case ORDER_ISSUE:
        return N_("{edict}: {planet}");
    case ORDER_CANCEL:
        return N_("Cancel \u201C{edict}\u201D on {planet}");
    case ORDER_COMMISSION:
        return N_("{project}: {planet}, led by {character}");
    case ORDER_RESTAFF:
        return N_("A new team for \u201C{project}\u201D on {planet}, led by {character}");
    case ORDER_HALT:
        return N_("Halt \u201C{project}\u201D on {planet}");
    case ORDER_APPOINT:
        return N_("Make {character} viceroy of {planet}");
    case ORDER_ENTRUST:
        return N_("Entrust {character} with \u201C{mandate}\u201D");
    case ORDER_ANSWER:
        return N_("{matter}: {reply}");
    case ORDER_OFFER:
        return N_("An offer to {other}. {terms}");
    case ORDER_DEMAND:
        return N_("A demand of {other}. {terms}");
    case ORDER_PETITION:
        return N_("A petition to {other}. {terms}");
    case ORDER_ACCEPT:
        return N_("Accept {other}\u2019s offer");
    case ORDER_DECLINE:
        return N_("Decline {other}\u2019s offer");
    case ORDER_TRADE:
        return trade_titles[order->trade.terms];
    case ORDER_CONTEST:
        return claims[order->contest.right == RIGHT_OFFICE];
    case ORDER_JUDGE:
        return N_("Rule for {other}, against {loser}");
    case ORDER_CONCEDE:
        return N_("Concede what the league demands");
    case ORDER_COMPLY:
        return N_("Submit to {other}\u2019s writ");
    case ORDER_DEFY:
        return N_("Defy {other}\u2019s writ");
    case ORDER_PURSUE:
        return N_("Change your House\u2019s plan");
    case ORDER_ATTACK:
        return attacks[order->attack.prize];
    case ORDER_TRAVEL:
        return N_("Travel to {planet}");
    case ORDER_RESEARCH:
        return N_("Research: {discovery}");
    case ORDER_RAISE:
        return N_("Raise a Force at {planet}: {design.lower}");
    case ORDER_ENLARGE:
        return N_("Build more ships for the {force}");
    case ORDER_DISBAND:
        return N_("Disband the {force}");
    case ORDER_REFIT:
        return N_("Refit the {force}: {design.lower}");
    case ORDER_COMMAND:
        return N_("Give the {force} to {character}");
    case ORDER_STATION:
        return N_("Station the {force} at {system}");
    case ORDER_HUNT:
        return N_("Hunt pirates with the {force}");
    case ORDER_PLAN:
        return N_("Change the battle plan of the {force}");
    case ORDER_DESIGN:
        return N_("Change a design: {design.lower}");
    case ORDER_BESIEGE:
        return N_("Press the siege by {siege.lower}");
    case ORDER_FIGHT:
        return N_("A round fought on route {route}");
    case ORDER_ENACT:
    case ORDER_REPEAL:
    case ORDER_CENSURE:
    case ORDER_OUTLAW:
    case ORDER_CONFIRM:
    case ORDER_NOMINATE:
        return motions[order->kind];
    case ORDER_VOTE:
    case ORDER_URGE:
        return ballot_message(order);
    case ORDER_FLOUT:
        return N_("Defy the {motion}");
    case ORDER_OBEY:
        return N_("Submit to the {motion}");
    case ORDER_ADOPT:
        return N_("Adopt an aim: {title}");
    case ORDER_FORSAKE:
        return N_("Give up an aim: {title}");
    case ORDER_KEEP:
        return N_("Keep a policy: {policy.lower}");
    case ORDER_DROP:
        return N_("Drop a policy: {policy.lower}");
    case ORDER_HEED:
        return N_("Stop for: {stop.lower}");
    case ORDER_IGNORE:
        return N_("Do not stop for: {stop.lower}");
    case ORDER_CALL:
        return N_("Call the last Gale");
    case ORDER_LEAVE:
        return N_("Leave your House to the AI");
    case ORDER_RECALL:
        return N_("Recall the player of {other}");
    case ORDER_TAKE:
        return N_("Play on as {other}");
    case ORDER_ACT:
        return N_("{action}: {character}");
    }
    abort();
}

/* For the few whose arguments say more than their names. */
static Placeholder with_particulars(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    if (order->kind == ORDER_ISSUE)
        return (Placeholder){"edict", edict_title(teller.arena, state->content, order->issue.edict,
                                                  order->issue.designation)};
    if (order->kind == ORDER_ATTACK)
        return with_house(teller, "foe", attack_strife(state, order).foe);
    AimKindId aim = ORDER_ARGUMENT(order, AimKindId);
    if (aim.n)
        return with_phrase(teller, "title",
                           aim_title(teller, aim_find(state, order->house, aim), aim));
    if (order_proposes(order)) {
        Deal deal = order_deal(order);
        return with_phrase(teller, "terms", deal_phrase(teller, &deal));
    }
    if (order->kind != ORDER_ANSWER)
        return (Placeholder){0};
    const Matter *matter = matter_find(state, order->house, order->answer.matter);
    const Answer *answer = answer_of(state, order);
    return matter && answer
               ? with_phrase(teller, "reply", matter_phrase(teller, matter, answer->text))
               : (Placeholder){"reply", order->answer.answer.text};
}

Phrase order_phrase(Teller teller, const Order *order)
{
    return phrase_with_arguments(teller,
                                 MESSAGE_OF(order_message(order), with_particulars(teller, order)),
                                 order_arguments(order->kind), order);
}

const char *price_text(Arena *arena, Price price)
{
    if (price.points && price.crowns)
        return MESSAGE(
            arena,
            PLURAL("{count} action point and {crowns}", "{count} action points and {crowns}"),
            with_count(price.points), {"crowns", figure_crowns(arena, price.crowns)});
    if (price.points)
        return MESSAGE(arena, PLURAL("{count} action point", "{count} action points"),
                       with_count(price.points));
    return price.crowns ? figure_crowns(arena, price.crowns) : C_("price", "nothing");
}
