#include "prose/effect.h"

#include "base/text.h"
#include "prose/breakdown.h"
#include "prose/diet/motion.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/outcome.h"
#include "prose/realm/aim.h"
#include "prose/realm/partner.h"
#include "prose/realm/research.h"
#include "prose/realm/strife.h"
#include "prose/worlds/supply.h"
#include "rules/court/action.h"
#include "rules/court/intrigue.h"
#include "rules/court/matter.h"
#include "rules/court/writ.h"
#include "rules/diet/estimate.h"
#include "rules/diet/motion.h"
#include "rules/diet/sway.h"
#include "rules/realm/aim.h"
#include "rules/realm/claim.h"
#include "rules/realm/commerce.h"
#include "rules/realm/house.h"
#include "rules/realm/league.h"
#include "rules/realm/strife.h"
#include "rules/scenario/scenario.h"
#include "rules/war/force.h"
#include "rules/worlds/materials.h"

typedef struct Listing {
    Arena *arena;
    const Content *content;
    const Snapshot *snapshot; /* with `character`, for outcomes at court */
    CharacterId character;
    PlanetId planet; /* to be named, where the order does not make it plain */
    ARRAY(Consequence) list;
} Listing;

Consequence effect_amount(Arena *arena, Effect effect)
{
    Term term = {.operation = effect.operation, .amount = effect.amount};
    const char *amount = effect.operation == OPERATION_SCALE && effect.amount != FIXED_ONE
                             ? figure_percent_change(arena, effect.amount - FIXED_ONE)
                             : term_amount(arena, &term, stat_unit(effect.stat), false);
    return (Consequence){amount, term_mood(&term, stat_mood(effect.stat))};
}

static void list_effect(Listing *listing, Effect effect)
{
    Consequence said = effect_amount(listing->arena, effect);
    said.text = arena_printf(listing->arena, "%s\u00A0%s", stat_name(effect.stat), said.text);
    ARRAY_PUSH(&listing->list, said);
}

static void list_designation(Listing *listing, const Designation *designation, bool secondary)
{
    EACH_CHOICE(Profession, profession)
        if (designation->favours[profession])
            ARRAY_PUSH(&listing->list,
                       (Consequence){MESSAGE(listing->arena, "More {workers.lower}",
                                             {"workers", profession_name(profession)})});
    EACH(effect, designation->effects)
        list_effect(listing, secondary ? effect_halved(*effect) : *effect);
}

static void list_outcomes(Listing *listing, Outcomes outcomes, DesignationId named, bool monthly)
{
    Teller teller = {listing->arena, listing->snapshot};
    EACH(outcome, outcomes) {
        Parties parties = outcome_parties(&listing->snapshot->state, outcome,
                                          (Parties){.planet = listing->planet, listing->character});
        if (change_is_at_court(outcome->change)) {
            ARRAY_PUSH(&listing->list, outcome_consequence(teller, outcome, parties.character));
            continue;
        }
        DesignationId id = outcome->designation.n ? outcome->designation : named;
        if (id.n &&
            (outcome->change == CHANGE_DESIGNATION || outcome->change == CHANGE_SECONDARY)) {
            list_designation(listing, designation_get(listing->content, id),
                             outcome->change == CHANGE_SECONDARY);
            continue;
        }
        Consequence said = outcome_consequence(teller, outcome, (CharacterId){0});
        if (parties.planet.n) {
            said.text =
                MESSAGE(listing->arena, "{planet}: {effect.lower}",
                        with_planet(teller, "planet", parties.planet), {"effect", said.text});
            listing->planet = outcome->at.n ? listing->planet : (PlanetId){0};
        }
        if (monthly)
            said.text = MESSAGE(listing->arena, "{effect} each month", {"effect", said.text});
        ARRAY_PUSH(&listing->list, said);
        if (outcome->structure.n)
            EACH(effect, structure_get(listing->content, outcome->structure)->effects)
                list_effect(listing, *effect);
    }
}

static Consequences listing_finish(Listing *listing)
{
    Consequences consequences = {arena_copy(listing->arena, listing->list.items,
                                            sizeof(Consequence) * (size_t)listing->list.count),
                                 listing->list.count};
    ARRAY_FREE(&listing->list);
    return consequences;
}

Consequences effects_consequences(Arena *arena, Effects effects)
{
    Listing listing = {arena};
    EACH(effect, effects)
        list_effect(&listing, *effect);
    return listing_finish(&listing);
}

Consequences designation_consequences(Arena *arena, const Designation *designation, bool secondary)
{
    Listing listing = {arena};
    list_designation(&listing, designation, secondary);
    return listing_finish(&listing);
}

Consequences outcomes_consequences(Teller teller, Outcomes outcomes, CharacterId character,
                                   PlanetId planet)
{
    Listing listing = {teller.arena, content_for(&teller.snapshot->state, teller.snapshot->viewer),
                       teller.snapshot, character, planet};
    list_outcomes(&listing, outcomes, (DesignationId){0}, false);
    return listing_finish(&listing);
}

static void list_words(Listing *listing, const char *words, Mood mood)
{
    ARRAY_PUSH(&listing->list, (Consequence){words, mood});
}

static void list_change(Listing *listing, const char *name, Fixed change)
{
    if (llabs(change) >= PERCENT(1) / 20)
        ARRAY_PUSH(&listing->list,
                   (Consequence){arena_printf(listing->arena, "%s\u00A0%s", name,
                                              figure_change(listing->arena, change, UNIT_SHARE)),
                                 change > 0 ? MOOD_GOOD : MOOD_BAD});
}

static void list_chance(Listing *listing, const char *name, Fixed chance, Mood mood)
{
    if (chance)
        ARRAY_PUSH(&listing->list,
                   (Consequence){arena_printf(listing->arena, "%s\u00A0%s", name,
                                              figure_text(listing->arena, chance, UNIT_SHARE)),
                                 mood});
}

/* The chance that an outcome which is no certainty comes off. */
static void list_odds(Listing *listing, const Order *order, Change change)
{
    const State *state = &listing->snapshot->state;
    HouseId theirs = character_get(state, order->act.character)->house;
    CharacterId schemer = house_schemer(state, order->house);
    Strife revolt = {order->house, theirs, change == CHANGE_CLAIM ? AIM_THRONE : AIM_FREEDOM,
                     .just = (Flag)(change == CHANGE_CLAIM)};
    if (change == CHANGE_INVESTIGATION)
        list_chance(listing, _("Chance to find any secret"),
                    investigation_chance(state, order->house, order->act.character), MOOD_PLAIN);
    else if ((change == CHANGE_MURDER || change == CHANGE_COUP) && schemer.n)
        list_chance(
            listing, _("Chance of success"),
            plot_odds(state, schemer, theirs, change == CHANGE_COUP ? CRIME_COUP : CRIME_MURDER),
            MOOD_PLAIN);
    else if (change == CHANGE_CLAIM || change == CHANGE_INDEPENDENCE)
        list_chance(listing, _("Chance of winning"), strife_odds(state, &revolt), MOOD_PLAIN);
}

static void list_action(Listing *listing, const Order *order)
{
    const State *state = &listing->snapshot->state;
    Outcomes outcomes = action_get(listing->content, order->act.action)->outcomes;
    list_change(listing, _("Their loyalty"), act_opinion_gain(state, order));
    EACH(outcome, outcomes) {
        Outcome felt = *outcome;
        if (felt.change == CHANGE_FEAR)
            felt.amount = fixed_mul(felt.amount, act_awe(state, order));
        if (felt.change == CHANGE_PRESTIGE || felt.change == CHANGE_RENOWN)
            felt.amount = fixed_mul(felt.amount, act_freshness(state, order));
        list_outcomes(listing, (Outcomes){&felt, 1}, (DesignationId){0}, false);
        list_odds(listing, order, outcome->change);
    }
    list_change(listing, _("Tyranny: every vassal"), act_tyranny(state, order));
    list_chance(listing, _("Chance of defiance"), act_defiance_chance(state, order), MOOD_BAD);
    list_chance(listing, _("Chance that they secede instead"), act_secession_chance(state, order),
                MOOD_BAD);
    if (act_needs_writ(state, order))
        list_words(listing, _("A player may submit to the writ, or defy it"), MOOD_PLAIN);
}

static void list_regard(Listing *listing, HouseId house, Fixed change)
{
    Teller teller = {listing->arena, listing->snapshot};
    list_change(
        listing,
        MESSAGE(listing->arena, "{house.bare}\u2019s loyalty", with_house(teller, "house", house)),
        change);
}

static void list_ruling(Listing *listing, const Order *order)
{
    static const char *const awards[Right_COUNT] = {
        [RIGHT_WORLD] = N_("{house.bare} takes {planet}"),
        [RIGHT_OFFICE] = N_("{house.bare} governs {planet}"),
    };
    const State *state = &listing->snapshot->state;
    Teller teller = {listing->arena, listing->snapshot};
    HouseId winner = order->judge.other, loser = order->judge.loser;
    const Claim *claim = houses_feud(state, winner, loser);
    if (!claim)
        return;
    bool awarded = SAME(claim->house, winner) && awards[claim->right];
    if (awarded)
        list_words(listing,
                   MESSAGE(listing->arena, awards[claim->right],
                           with_house(teller, "house", winner),
                           with_planet(teller, "planet", claim->planet)),
                   MOOD_PLAIN);
    list_regard(listing, winner, content_for(state, winner)->feuds.upheld);
    list_regard(listing, loser, ruling_offence(state, claim, loser));
    if (awarded && claim->right == RIGHT_WORLD && !house_is_played(house_get(state, loser)))
        list_chance(listing, _("Chance of defiance"),
                    house_refusal_chance(state, order->house, loser), MOOD_BAD);
}

static void list_contest(Listing *listing, const Order *order)
{
    const State *state = &listing->snapshot->state;
    Claim claim = contest_claim(state, order);
    if (claim.right == RIGHT_WORLD)
        list_words(listing,
                   MESSAGE(listing->arena, "Cause for war from {date}",
                           {"date", figure_date(listing->arena, claim_ripens(state, &claim))}),
                   MOOD_GOOD);
    list_change(listing, _("Their regard for you"), listing->content->feuds.regard);
}

static void list_concession(Listing *listing, const Order *order)
{
    const Strife *strife = league_strife(&listing->snapshot->state, order->house);
    if (!strife)
        return;
    list_words(listing, concession_text((Teller){listing->arena, listing->snapshot}, strife),
               MOOD_BAD);
    list_words(listing, _("Fear of you collapses, and any hatred comes out"), MOOD_BAD);
}

static void list_defiance(Listing *listing, const Order *order)
{
    const State *state = &listing->snapshot->state;
    const Writ *writ = writ_find(state, order->house, order->defy.other);
    if (!writ)
        return;
    list_chance(listing, _("Chance to stop it"), writ_defiance_chance(state, writ), MOOD_GOOD);
    list_change(listing, _("Their regard for you"),
                content_for(state, writ->issuer)->court.defiance);
    list_words(listing, _("They have cause for war"), MOOD_BAD);
}

static void list_attack(Listing *listing, const Order *order)
{
    const State *state = &listing->snapshot->state;
    Strife strife = attack_strife(state, order);
    if (!strife.foe.n)
        return;
    list_chance(listing, _("Chance of winning"), strife_odds(state, &strife), MOOD_PLAIN);
    const Diplomacy *diplomacy = &content_for(state, strife.foe)->diplomacy;
    list_change(
        listing,
        strife.just ? _("With just cause: every vassal") : _("Without cause: every vassal"),
        fixed_mul(diplomacy->aggression, FIXED_ONE - (strife.just ? diplomacy->cause_excuses : 0)));
    if (rights_broken_by(state, strife.house, strife.foe, TERMS_TARIFF))
        list_words(
            listing,
            _("Breaks your trade rights: your reputation falls, and you owe back their price"),
            MOOD_BAD);
}

static void list_all(Listing *listing, Consequences lines)
{
    EACH(line, lines)
        ARRAY_PUSH(&listing->list, *line);
}

static void list_standing(Listing *listing, const char *message, Fixed change)
{
    list_words(listing,
               MESSAGE(listing->arena, message,
                       {"change", figure_change(listing->arena, change, UNIT_CROWNS)}),
               change > 0 ? MOOD_GOOD : MOOD_BAD);
}

static void list_motion(Listing *listing, const Order *order)
{
    Motion motion = order_motion(&listing->snapshot->state, order);
    if (motion.law.n || motion.subject.n)
        list_all(listing,
                 motion_consequences((Teller){listing->arena, listing->snapshot}, &motion));
    list_standing(listing, N_("Standing up to\u00A0{change} if it passes"),
                  listing->content->diet.carried);
    list_standing(listing, N_("Standing\u00A0{change} if it fails"),
                  listing->content->diet.defeated);
}

static void list_urging(Listing *listing, const Order *order)
{
    const State *state = &listing->snapshot->state;
    HouseId other = order->urge.other;
    Voter before =
              motion_voter(state, motion_get(state, order->urge.motion), order->urge.motion, other),
          after =
              voter_swayed(state, before, urging_force(state, order) * vote_sign(order->urge.vote));
    list_words(
        listing,
        MESSAGE(listing->arena, "Chance that it votes your way: from {before} to {after}",
                {"before", figure_text(listing->arena,
                                       voter_chance(state, &before, order->urge.vote), UNIT_SHARE)},
                {"after", figure_text(listing->arena, voter_chance(state, &after, order->urge.vote),
                                      UNIT_SHARE)}),
        MOOD_GOOD);
    const Deed *favour = favour_owed(state, other, order->house);
    if (order->urge.means == MEANS_FAVOUR && favour)
        list_change(listing, _("Their regard for you"), -favour->weight);
    if (order->urge.means == MEANS_SECRET || order->urge.means == MEANS_THREAT)
        list_change(listing, _("Their regard for you"), content_for(state, other)->diet.coerced);
    if (order->urge.means == MEANS_SECRET)
        list_words(listing, _("Your evidence is spent"), MOOD_BAD);
}

static void list_vote(Listing *listing, const Order *order)
{
    const Ballot *ballot = ballot_find(&listing->snapshot->state, order->house, order->vote.motion);
    if (ballot && ballot->buyer.n && ballot->promised != order->vote.vote)
        list_words(
            listing,
            MESSAGE(
                listing->arena,
                "Breaks your word to {house}: your reputation falls, you owe back its price, "
                "and you can be censured",
                with_house((Teller){listing->arena, listing->snapshot}, "house", ballot->buyer)),
            MOOD_BAD);
}

static void list_flouting(Listing *listing, const Order *order)
{
    bool of_law = !motion_get(&listing->snapshot->state, order->flout.motion)->planet.n;
    list_words(listing,
               of_law ? _("The law no longer binds you, or helps you")
                      : _("You keep the world, and its claimant has cause for war"),
               MOOD_PLAIN);
    list_standing(listing, N_("Standing\u00A0{change} now"), listing->content->diet.defied);
    list_standing(listing, N_("{change}\u00A0a year while it lasts"),
                  12 * listing->content->diet.defying);
    list_words(listing, _("You can be censured, and then outlawed"), MOOD_BAD);
}

static void list_aim(Listing *listing, const Order *order)
{
    const State *state = &listing->snapshot->state;
    const Aim *aim = aim_find(state, order->house, ORDER_ARGUMENT(order, AimKindId));
    if (aim && order->kind == ORDER_ADOPT)
        list_all(listing, aim_consequences((Teller){listing->arena, listing->snapshot}, aim));
    else if (aim)
        list_standing(listing, N_("Standing\u00A0{change}"), -aim_forfeit(state, aim));
}

static void list_ships(Listing *listing, const Order *order)
{
    const Force *force = force_get(&listing->snapshot->state, order->enlarge.force);
    list_words(
        listing,
        MESSAGE(listing->arena, "Strength\u00A0{change}",
                {"change", figure_change(listing->arena, force->might * listing->content->war.batch,
                                         UNIT_CROWNS)}),
        MOOD_GOOD);
    Fixed price = ship_design_get(listing->content, force->design)->cost;
    Bill bill =
        ships_bill(&listing->snapshot->state, order->house, price * listing->content->war.batch);
    const char *goods = goods_text(listing->arena, bill.of);
    if (goods[0])
        list_words(listing, MESSAGE(listing->arena, "Takes {goods}", {"goods", goods}), MOOD_PLAIN);
}

static void list_trade(Listing *listing, const Order *order)
{
    list_all(listing, trade_consequences((Teller){listing->arena, listing->snapshot}, order));
}

static void list_votes(Listing *listing, const Order *order)
{
    Poll poll = poll_take(&listing->snapshot->state, order->house);
    list_change(listing, _("Votes"), order_votes(&poll, order));
}

static void list_edict(Listing *listing, const Order *order)
{
    const EdictKind *kind = edict_kind_get(listing->content, order->issue.edict);
    listing->character = planet_get(&listing->snapshot->state, order->issue.planet)->viceroy;
    EACH(effect, kind->effects)
        list_effect(listing, *effect);
    list_outcomes(listing, kind->outcomes, order->issue.designation, false);
    list_outcomes(listing, kind->monthly, order->issue.designation, true);
}

static void list_project(Listing *listing, const Order *order)
{
    list_outcomes(listing, project_kind_get(listing->content, order->commission.project)->outcomes,
                  (DesignationId){0}, false);
}

Consequences order_consequences(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    const Matter *matter =
        order->kind == ORDER_ANSWER ? matter_find(state, order->house, order->answer.matter) : NULL;

    const Content *content = content_for(state, order->house);
    if (order->kind == ORDER_RESEARCH)
        return discovery_consequences(teller.arena, content, order->research.discovery);
    Listing listing = {teller.arena, content, teller.snapshot, ORDER_ARGUMENT(order, CharacterId)};
    static void (*const listers[OrderKind_COUNT])(Listing *, const Order *) = {
        [ORDER_ACT] = list_action,      [ORDER_COMMISSION] = list_project,
        [ORDER_ISSUE] = list_edict,     [ORDER_JUDGE] = list_ruling,
        [ORDER_CONTEST] = list_contest, [ORDER_CONCEDE] = list_concession,
        [ORDER_DEFY] = list_defiance,   [ORDER_ATTACK] = list_attack,
        [ORDER_URGE] = list_urging,     [ORDER_FLOUT] = list_flouting,
        [ORDER_ADOPT] = list_aim,       [ORDER_FORSAKE] = list_aim,
        [ORDER_ENLARGE] = list_ships,   [ORDER_VOTE] = list_vote,
        [ORDER_TRADE] = list_trade,
    };
    if (matter && answer_of(state, order))
        list_all(&listing, outcomes_consequences(teller, answer_of(state, order)->outcomes,
                                                 matter->character, matter->planet));
    else if (order_moves(order))
        list_motion(&listing, order);
    else if (listers[order->kind])
        listers[order->kind](&listing, order);
    list_votes(&listing, order);
    return listing_finish(&listing);
}

const char *goodwill_text(void)
{
    return _("Goodwill adds to support, and fades over some years. An edict that earns it also "
             "ends a world\u2019s neglect.");
}

const char *consequences_text(Arena *arena, Consequences consequences)
{
    Text text = {0};
    EACH(consequence, consequences)
        text_printf(&text, "%s%s", text.length ? " \u00B7 " : "", consequence->text);
    return text_finish(&text, arena);
}

const char *effects_text(Arena *arena, Effects effects)
{
    return consequences_text(arena, effects_consequences(arena, effects));
}
