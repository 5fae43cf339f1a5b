#include "prose/orders/order.h"

#include "prose/arguments.h"
#include "prose/court/matter.h"
#include "prose/figure.h"
#include "prose/realm/deal.h"
#include "rules/court/matter.h"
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

/* Its placeholders are its kind's arguments. */
static const char *order_message(const Order *order)
{
    static const char *const attacks[Prize_COUNT] = {
        [PRIZE_WORLD] = N_("Attack {planet}"),
        [PRIZE_PROVINCE] = N_("Go to war for the province of {planet}"),
        [PRIZE_OATH] = N_("Go to war for the oath of {foe}, which holds {planet}"),
        [PRIZE_THRONE] = N_("Go to war for the throne of {foe}, which rules {planet}"),
    };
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
    case ORDER_CONTEST:
        return order->contest.right == RIGHT_OFFICE ? N_("Lay claim to the viceroyalty of {planet}")
                                                    : N_("Lay claim to {planet}");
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
