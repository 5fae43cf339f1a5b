#include "ai/council.h"

#include "ai/agenda.h"
#include "ai/choice.h"
#include "ai/diplomacy.h"
#include "ai/remedy.h"
#include "base/dice.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/diet/motion.h"
#include "rules/realm/agenda.h"
#include "rules/realm/deal.h"
#include "rules/stat.h"

/* The most options that the council has before it. */
enum { OPTIONS_HEARD = 24, REMEDIES_HEARD = 12 };

typedef struct Sitting {
    const State *state;
    HouseId house;
    const AiCouncil *figures;
    Peril peril;
    CounselList options;          /* those that could be ordered now */
    Counsel spoken[ADVICE_LIMIT]; /* with the worth that each speaker gave it */
    Consultation said;
} Sitting;

static void offer_ministers(Gatherer *gatherer)
{
    const Concerns *concerns = &gatherer->concerns;
    const State *state = gatherer->state;
    const AiCouncil *figures = &concerns->content->ai_council;
    int ministers =
        (int)fixed_round(house_stat(state, concerns->house, concerns->house, STAT_MINISTERS, NULL));
    if (ministers >=
        MIN(figures->ministers_wanted, house_holdings(state, concerns->house).count / 2))
        return;
    EACH_DEF(MandateId, id, concerns->content, DEF_MANDATE) {
        const Mandate *mandate = mandate_get(concerns->content, id);
        if (mandate->provincial || house_officer(state, concerns->house, id, (PlanetId){0}).n)
            continue;
        bool is_senior = mandate->counsels & (1U << MOTIVE_SAFETY | 1U << MOTIVE_LOYALTY);
        EACH(house, house_jurisdiction(state, concerns->house)) {
            CharacterId best = house_candidate(state, concerns->house, *house, mandate->skill);
            if (best.n && house_get(state, *house)->stance <= STANCE_CONTENT)
                gatherer_offer_for(
                    gatherer, ORDER(concerns->house, entrust, .character = best, .mandate = id),
                    MOTIVE_LOYALTY,
                    fixed_mul(house_get(state, concerns->house)->power, figures->minister) *
                        character_get(state, best)->skill[mandate->skill] * (1 + is_senior) /
                        HIGHEST_SKILL);
        }
    }
}

static bool is_listed(const State *state, const CounselList *options, const Order *order)
{
    EACH(option, *options)
        if (option->order.kind == order->kind && clashes_with_any(state, order, option, 1) &&
            (order->kind != ORDER_ACT || SAME(order->act.action, option->order.act.action)))
            return true;
    return false;
}

/* Keeps the best few, and the best few answers to the peril, that could each be ordered now. */
static void hear_options(Sitting *sitting, const Snapshot *snapshot)
{
    CounselList all = {0};
    Gatherer gatherer = gatherer_of(snapshot,
                                    (Temper){.thrift = sitting->figures->thrift,
                                             .votes = sitting->figures->votes,
                                             .is_thorough = true},
                                    &all);
    gatherer.agenda = agenda_advised(&gatherer.concerns);
    gather_replies(&gatherer);
    gather_remedies(&gatherer, &sitting->peril);
    offer_ministers(&gatherer);
    Choice choice = choice_begin(snapshot, &gatherer);
    int heard[2] = {0};
    EACH(option, all) {
        bool is_remedy = option_answers(sitting->state, &sitting->peril, option);
        Counsel ready = *option;
        if (heard[is_remedy] < (is_remedy ? REMEDIES_HEARD : OPTIONS_HEARD) &&
            !is_listed(sitting->state, &sitting->options, &option->order) &&
            choice_allows(&choice, &ready)) {
            heard[is_remedy]++;
            ARRAY_PUSH(&sitting->options, ready);
        }
    }
    choice_end(&choice);
    ARRAY_FREE(&all);
}

/* Whose business it is. Giving way and making terms are a matter of keeping friends. */
static Motive business_of(const Counsel *option)
{
    bool conciliates = option->order.kind == ORDER_CONCEDE || option->order.kind == ORDER_OFFER;
    return conciliates && option->motive == MOTIVE_SAFETY ? MOTIVE_LOYALTY : option->motive;
}

/* The same mistake is made for a year at a time. */
static Fixed judged_worth(const Sitting *sitting, CharacterId id, const Counsel *option)
{
    const State *state = sitting->state;
    const Character *minister = character_get(state, id);
    Skill skill = mandate_get(content_for(state, sitting->house), minister->mandate)->skill;
    int64_t subject = option->order.kind;
    EACH(argument, order_arguments(option->order.kind))
        if (argument->type->kind == FIELD_ID || argument->type->kind == FIELD_DEFINITION)
            subject = (subject * 8191 + field_get(argument, &option->order, 0)) % INT32_MAX;
    Dice dice = dice_begin((uint64_t)state_game(state)->sky_seed, "advice",
                           state_game(state)->month / 12, subject << 24 | id.n);
    Fixed error =
        FIXED_ONE +
        dice_between(&dice, 0, sitting->figures->error * (HIGHEST_SKILL - minister->skill[skill]));
    return dice_index(&dice, 2) ? fixed_mul(option->worth, error) : fixed_div(option->worth, error);
}

/* 1 if an order would do a House good, -1 if harm, and otherwise 0. */
static int bearing_on(const State *state, const Order *order, HouseId house)
{
    CharacterId character = ORDER_ARGUMENT(order, CharacterId);
    PlanetId planet = ORDER_ARGUMENT(order, PlanetId);
    if (order->kind == ORDER_JUDGE)
        return SAME(order->judge.other, house) - SAME(order->judge.loser, house);
    if (character.n && SAME(character_get(state, character)->house, house))
        return order->kind != ORDER_ACT ||
                       action_get(content_for(state, order->house), order->act.action)->loyalty > 0
                   ? 1
                   : -1;
    return order->kind == ORDER_ISSUE && SAME(planet_get(state, planet)->holder, house);
}

/* By how far they love their House above their master, and by how light their fingers are. */
static Fixed selfishness_of(const Sitting *sitting, CharacterId id)
{
    const State *state = sitting->state;
    HouseId own = character_get(state, id)->house;
    if (SAME(own, sitting->house))
        return 0;
    return MAX(character_opinion(state, id, own, NULL) -
                   character_opinion(state, id, sitting->house, NULL),
               0) +
           character_skimming(state, id, NULL);
}

/* A minister does not offer the same sort of thing as one who has spoken. */
static bool has_been_said(const Sitting *sitting, const Order *order)
{
    EACH(advice, sitting->said)
        if (advice->order.kind == order->kind &&
            SAME(ORDER_ARGUMENT(&advice->order, ActionId), ORDER_ARGUMENT(order, ActionId)) &&
            SAME(ORDER_ARGUMENT(&advice->order, EdictKindId), ORDER_ARGUMENT(order, EdictKindId)))
            return true;
    return clashes_with_any(sitting->state, order, sitting->spoken, sitting->said.count);
}

/* A gesture is no answer, beside what else there is to do. To give way always is one. */
static bool answers_peril(const Sitting *sitting, const Counsel *option)
{
    return option_answers(sitting->state, &sitting->peril, option) &&
           (option->order.kind == ORDER_CONCEDE ||
            option->worth >=
                fixed_mul(sitting->options.items->worth, sitting->figures->least_remedy));
}

/* NULL if all that there is to say has been said. */
static const Counsel *favourite_of(const Sitting *sitting, CharacterId id, Fixed selfishness)
{
    const State *state = sitting->state;
    const Character *minister = character_get(state, id);
    const Mandate *mandate = mandate_get(content_for(state, sitting->house), minister->mandate);
    const Counsel *best = NULL;
    Fixed most = 0;
    bool best_answers = false;
    EACH(option, sitting->options) {
        if (has_been_said(sitting, &option->order))
            continue;
        Fixed worth = judged_worth(sitting, id, option),
              shade = FIXED_ONE + fixed_mul(selfishness, sitting->figures->interest);
        if ((mandate->motives | mandate->counsels) >> business_of(option) & 1)
            worth = fixed_mul(worth, sitting->figures->portfolio);
        int bearing = bearing_on(state, &option->order, minister->house);
        worth = bearing > 0 ? fixed_mul(worth, shade) : bearing ? fixed_div(worth, shade) : worth;
        bool answers = answers_peril(sitting, option);
        if (!best || answers > best_answers || (answers == best_answers && worth > most)) {
            best = option;
            most = worth;
            best_answers = answers;
        }
    }
    return best;
}

static Advice *say(Sitting *sitting, CharacterId minister, const Counsel *option, Fixed worth)
{
    Advice advice = {minister, option->order, option->motive, answers_peril(sitting, option)};
    Advice *items = sitting->said.items;
    int place = sitting->said.count++;
    for (; place && (advice.answers_peril != items[place - 1].answers_peril
                         ? advice.answers_peril
                         : worth > sitting->spoken[place - 1].worth);
         place--) {
        items[place] = items[place - 1];
        sitting->spoken[place] = sitting->spoken[place - 1];
    }
    items[place] = advice;
    sitting->spoken[place] = (Counsel){option->order, .worth = worth};
    return &items[place];
}

static void hear_minister(Sitting *sitting, CharacterId id)
{
    const Counsel *chosen = favourite_of(sitting, id, selfishness_of(sitting, id)),
                  *honest = favourite_of(sitting, id, 0);
    if (!chosen)
        return;
    Advice *advice = say(sitting, id, chosen, judged_worth(sitting, id, chosen));
    advice->is_shaded =
        chosen != honest && house_knows_agenda(sitting->state, sitting->house,
                                               character_get(sitting->state, id)->house);
    advice->honest = advice->is_shaded ? honest->order : advice->honest;
}

/* A household proposes no war, no threat, no plot and no motion. */
static bool is_modest(const State *state, const Order *order)
{
    if (order->kind == ORDER_ACT)
        return action_get(content_for(state, order->house), order->act.action)->loyalty >= 0 &&
               !action_get(content_for(state, order->house), order->act.action)->secret;
    return order->kind != ORDER_ATTACK && order->kind != ORDER_CONTEST &&
           order->kind != ORDER_DEMAND && order->kind != ORDER_URGE && order->kind != ORDER_FLOUT &&
           !order_moves(order);
}

static void hear_household(Sitting *sitting)
{
    for (int remedies = 1; remedies >= 0; remedies--)
        EACH(option, sitting->options)
            if (sitting->said.count < MIN(sitting->figures->plain_advice, ADVICE_LIMIT) &&
                answers_peril(sitting, option) == remedies &&
                (remedies || is_modest(sitting->state, &option->order)) &&
                !has_been_said(sitting, &option->order))
                say(sitting, (CharacterId){0}, option, option->worth);
}

Consultation council_consult(const Snapshot *snapshot)
{
    const State *state = &snapshot->state;
    Sitting sitting = {state, snapshot->viewer, &content_for(state, snapshot->viewer)->ai_council,
                       house_peril(state, snapshot->viewer)};
    hear_options(&sitting, snapshot);
    bool has_council = false;
    EACH(id, house_officers(state, snapshot->viewer))
        if (!character_get(state, *id)->province.n && sitting.said.count < ADVICE_LIMIT) {
            has_council = true;
            hear_minister(&sitting, *id);
        }
    if (!has_council)
        hear_household(&sitting);
    ARRAY_FREE(&sitting.options);
    sitting.said.peril = sitting.peril;
    return sitting.said;
}
