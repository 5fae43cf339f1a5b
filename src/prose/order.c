#include "prose/order.h"

#include "base/text.h"
#include "prose/court/deal.h"
#include "prose/court/matter.h"
#include "prose/figure.h"
#include "rules/court/intrigue.h"
#include "rules/court/matter.h"
#include "rules/court/opinion.h"
#include "rules/realm/gale.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"

const char *edict_title(Arena *arena, const Content *content, EdictKindId kind,
                        DesignationId designation)
{
    const char *name = edict_kind_get(content, kind)->name;
    return designation.n
               ? arena_printf(arena, "%s (%s)", name,
                              words_within(arena, designation_get(content, designation)->name))
               : name;
}

static const char *definition_name(Arena *arena, const Content *content, const Order *order)
{
    if (order->edict.n)
        return edict_title(arena, content, order->edict, order->designation);
    if (order->project.n)
        return project_kind_get(content, order->project)->name;
    if (order->mandate.n)
        return mandate_get(content, order->mandate)->name;
    if (order->design.n)
        return words_within(arena, ship_design_get(content, order->design)->name);
    if (order->kind == ORDER_BESIEGE)
        return CHOICE_KEY_OF(Siege, order->siege);
    if (order->kind == ORDER_FIGHT)
        return arena_printf(arena, "%d", order->route);
    if (order->discovery.n)
        return discovery_get(content, order->discovery)->name;
    if (order->matter.n)
        return matter_kind_get(content, order->matter)->name;
    return order->action.n ? action_get(content, order->action)->name : NULL;
}

Phrase order_phrase(Teller teller, const Order *order)
{
    static const char *const templates[OrderKind_COUNT] = {
        [ORDER_ISSUE] = "{0}: {planet}",
        [ORDER_CANCEL] = "Cancel \u201C{0}\u201D on {planet}",
        [ORDER_COMMISSION] = "{0}: {planet}, led by {character}",
        [ORDER_APPOINT] = "Make {character} viceroy of {planet}",
        [ORDER_ENTRUST] = "Entrust {character} with \u201C{0}\u201D",
        [ORDER_ANSWER] = "{0}",
        [ORDER_OFFER] = "An offer to {other}",
        [ORDER_ACCEPT] = "Accept {other's} offer",
        [ORDER_DECLINE] = "Decline {other's} offer",
        [ORDER_ATTACK] = "Attack {planet}",
        [ORDER_TRAVEL] = "Travel to {planet}",
        [ORDER_RESEARCH] = "Research: {0}",
        [ORDER_RAISE] = "Raise a Force at {planet}: {0}",
        [ORDER_ENLARGE] = "Build more ships for the {force}",
        [ORDER_DISBAND] = "Disband the {force}",
        [ORDER_REFIT] = "Refit the {force}: {0}",
        [ORDER_COMMAND] = "Give the {force} to {character}",
        [ORDER_STATION] = "Station the {force} at {where}",
        [ORDER_HUNT] = "Hunt pirates with the {force}",
        [ORDER_PLAN] = "Change the battle plan of the {force}",
        [ORDER_DESIGN] = "Change the design of your {0}",
        [ORDER_BESIEGE] = "Press the siege by {0}",
        [ORDER_FIGHT] = "A round fought on route {0}",
        [ORDER_CALL] = "Call the last Gale",
        [ORDER_LEAVE] = "Leave your House to the AI",
        [ORDER_RECALL] = "Recall the player of {other}",
        [ORDER_TAKE] = "Play on as {other}",
        [ORDER_ACT] = "{0}: {character}",
    };
    const State *state = &teller.snapshot->state;
    Phrase phrase =
        phrase_fill(teller, templates[order->kind],
                    (Blanks){.other = order->other,
                             .planet = order->planet,
                             .character = order->character,
                             .system = order->system,
                             .force = order->force,
                             .words = {definition_name(teller.arena, state->content, order)}});
    if (order->kind == ORDER_OFFER) {
        Deal deal = order_deal(order);
        return phrase_join(teller.arena, phrase, ". ", deal_phrase(teller, &deal));
    }
    const Matter *matter =
        order->kind == ORDER_ANSWER ? matter_find(state, order->house, order->matter) : NULL;
    return matter ? phrase_join(teller.arena, phrase, ": ",
                                matter_phrase(teller, matter, answer_of(state, order)->text))
                  : phrase;
}

const char *price_text(Arena *arena, Price price)
{
    const char *points = figure_count(arena, price.points, "action point");
    const char *crowns = figure_count(arena, fixed_round(price.crowns), "crown");
    if (price.points && price.crowns)
        return arena_printf(arena, "%s and %s", points, crowns);
    if (price.points)
        return points;
    return price.crowns ? crowns : "nothing";
}

Phrase refusal_phrase(Teller teller, const Order *order, Refusal refusal)
{
    static const char *const templates[REFUSAL_COUNT] = {
        [REFUSAL_NONE] = "",
        [REFUSAL_POINTS] = "Needs {3}; you have {1}",
        [REFUSAL_CROWNS] = "Needs {0} crowns; you have {1}",
        [REFUSAL_ADM] = "Needs {0} ADM; {planet} can find or borrow only {1}",
        [REFUSAL_REQUIREMENT] = "{2}",
        [REFUSAL_OUTSIDE_DOMAIN] = "{planet} is held by neither you nor your vassals",
        [REFUSAL_NOT_HOLDING] = "Only the holder of {planet} can do that",
        [REFUSAL_SETTLED] = "{planet} is settled already",
        [REFUSAL_NOT_FOREIGN] = "{planet} is no world of another realm",
        [REFUSAL_NOT_PROVINCE] = "The seat of its province does not answer to you",
        [REFUSAL_IS_CAPITAL] = "{planet} is your capital",
        [REFUSAL_NO_DESIGNATION] = "It needs a designation to be named",
        [REFUSAL_TAKES_NO_DESIGNATION] = "That edict takes no designation",
        [REFUSAL_NOT_DESIGNATED] = "{planet} has no such designation",
        [REFUSAL_NO_SECONDARY] =
            "A world of its size has room for no more secondary designations than {0}",
        [REFUSAL_NO_PLOT] = "{planet} has room for no more structures",
        [REFUSAL_CHARTED] = "Its whole constellation is charted already",
        [REFUSAL_CONFLICT] = "It cannot run beside \u201C{2}\u201D",
        [REFUSAL_NO_CAPITAL] = "You hold no world to do it from",
        [REFUSAL_ALREADY_RUNNING] = "That is under way already",
        [REFUSAL_ALREADY_ORDERED] = "You have ordered that this month",
        [REFUSAL_ALREADY_SO] = "It is so already",
        [REFUSAL_ALREADY_THERE] = "You are there already",
        [REFUSAL_NOT_RUNNING] = "No such edict of your realm runs on {planet}",
        [REFUSAL_LIEGES_EDICT] = "Only the liege who issued it can cancel it",
        [REFUSAL_TRAVELLING] = "You are bound for {planet}",
        [REFUSAL_NO_ADMINISTRATOR] = "It needs an administrator",
        [REFUSAL_DEAD] = "{character} is dead",
        [REFUSAL_NOT_SUBJECT] = "{character} does not answer to you",
        [REFUSAL_NOT_VASSAL] = "{character} heads no House sworn directly to you",
        [REFUSAL_IS_HEAD] = "{character} has a House to rule",
        [REFUSAL_HAS_POST] = "{character} is viceroy of {planet}",
        [REFUSAL_ON_PROJECT] = "{character} is busy with a project",
        [REFUSAL_CALLED_ALREADY] = "You have called on {character} already",
        [REFUSAL_EXILED] = "{character} is in exile",
        [REFUSAL_CHILD] = "{character} is a child",
        [REFUSAL_IMPRISONED] = "{character} is in prison",
        [REFUSAL_NOT_PRISONER] = "{character} is not your prisoner",
        [REFUSAL_HAS_MANDATE] = "{character} has a mandate already",
        [REFUSAL_NO_OFFICE] = "{character} holds no office from you",
        [REFUSAL_NO_PROVINCE] = "It needs the seat of one of your provinces",
        [REFUSAL_TAKES_NO_PROVINCE] = "That mandate covers the whole realm, and takes no province",
        [REFUSAL_NO_EVIDENCE] = "You have no evidence against {character}",
        [REFUSAL_NO_SPARE_WORLD] = "You have no world to spare",
        [REFUSAL_NO_MATCH] = "There is no match for {character}",
        [REFUSAL_NO_SCHEMER] = "None of your kin is free to carry out a plot",
        [REFUSAL_NOT_KIN] = "{character} is not of your House",
        [REFUSAL_NOT_LIEGE] = "{character} is not your liege",
        [REFUSAL_NO_LEAGUE] = "None of {character}\u2019s vassals is in league",
        [REFUSAL_NOT_TWO_SOVEREIGNS] = "You and {character} must both be sovereign",
        [REFUSAL_NOT_STRANGER] = "{character} heads no House of another realm",
        [REFUSAL_NOT_FOREIGN_VASSAL] = "{character} heads no vassal of another realm",
        [REFUSAL_OWN_HOUSE] = "That is your own House",
        [REFUSAL_LANDLESS] = "That House holds no world",
        [REFUSAL_NO_OATH] = "No such oath binds the two Houses",
        [REFUSAL_PROMISED] = "An earlier promise to that House has yet to be kept",
        [REFUSAL_PLOTTING] = "You have a plot afoot already",
        [REFUSAL_FIRST_YEAR] = "No House comes to blows in the first year",
        [REFUSAL_AT_STRIFE] = "A strife must be settled first",
        [REFUSAL_TRUCE] = "A truce or an alliance forbids it",
        [REFUSAL_NO_MATTER] = "No such matter is before you",
        [REFUSAL_NO_OFFER] = "That House has no offer before you",
        [REFUSAL_NO_SUM] = "Name a sum above zero",
        [REFUSAL_CIRCLE] = "A House cannot swear to one that is sworn under it",
        [REFUSAL_NOT_THEIRS_TO_GIVE] = "{planet} is not the giver\u2019s to give",
        [REFUSAL_CAPITAL_KEPT] = "No House gives up its capital",
        [REFUSAL_NOT_SOVEREIGN] = "Only a sovereign can be given votes",
        [REFUSAL_VOTES_PLEDGED] = "Those votes are pledged already",
        [REFUSAL_SECRET_ASKED] = "A secret can be offered, but not asked for",
        [REFUSAL_CLAUSE_REPEATED] = "The offer has that clause twice",
        [REFUSAL_UNDISCOVERED] = "It needs a discovery: {2}",
        [REFUSAL_LOCKED] = "It is not open to your House",
        [REFUSAL_DISCOVERED] = "Your House has discovered that",
        [REFUSAL_ALREADY_GOAL] = "That is your scholars\u2019 goal already",
        [REFUSAL_NOT_YOUR_FORCE] = "You have no such Force",
        [REFUSAL_IN_BATTLE] = "A battle must be finished first",
        [REFUSAL_IN_YARDS] = "Its yards cannot both build and refit in one month",
        [REFUSAL_NOT_IN_PORT] = "It must lie at a world of your realm that is under no siege",
        [REFUSAL_BESIEGED] = "{planet} is under siege",
        [REFUSAL_TOO_MANY_FORCES] = "A House has at most {0} Forces",
        [REFUSAL_TOO_MANY_SHIPS] = "It has all the ships that a Force can",
        [REFUSAL_TOO_MANY_CHANGES] = "Your engineers can take no more changes this month",
        [REFUSAL_COMMANDS] = "{character} commands a Force",
        [REFUSAL_NO_ROUTE] = "Its engineering rooms give it only {0} routes",
        [REFUSAL_BAD_LAYOUT] =
            ("A layout has just its design\u2019s modules and up to {0} more conduits, and marks "
             "only consumers and capacitors, in routes that it has"),
        [REFUSAL_NO_BATTLE] = "No battle waits for you",
        [REFUSAL_NO_SIEGE] = "You lead no siege",
        [REFUSAL_NO_SHIPS] = "You have no ships",
        [REFUSAL_GALES_BEFORE] = "The earlier Gales must pass first",
        [REFUSAL_GALE_AT_HAND] = "The last Gale is too near to be called, or is past",
        [REFUSAL_LAST_PLAYER] = "Somebody must stay at the table",
        [REFUSAL_NOT_AWAY] = "That House has no player who is away",
        [REFUSAL_NOT_FALLEN] = "Only a seat that has lost may take another House, and only once",
        [REFUSAL_SEATED] = "That House has a player",
        [REFUSAL_FEW_VOTES] = "Only a sovereign with {0}% of the Diet\u2019s votes can",
    };
    Arena *arena = teller.arena;
    Blanks blanks = {
        .planet = refusal.planet.n ? refusal.planet : order->planet,
        .character = refusal.character,
        .words = {figure_text(arena, refusal.needed, UNIT_CROWNS),
                  figure_text(arena, refusal.available / FIXED_ONE * FIXED_ONE, UNIT_CROWNS),
                  refusal.reason, figure_count(arena, fixed_round(refusal.needed), "action point")},
    };
    return phrase_fill(teller, templates[refusal.kind], blanks);
}

/* The figure that a motive quotes of a settled world, or of an empty one that is to be settled. */
static const char *motive_figure(Teller teller, const Order *order, Motive motive)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    int month = state_game(state)->month;
    const Planet *planet = planet_get(state, order->planet);
    switch (motive) {
    case MOTIVE_NEGLECT:
        return figure_count(arena, month - colony_at(state, order->planet)->tended, "month");
    case MOTIVE_UNREST:
        return figure_text(arena, colony_at(state, order->planet)->unrest, UNIT_SHARE);
    case MOTIVE_CROWDING:
        return figure_text(arena, planet_crowding(state, order->planet), UNIT_SHARE);
    case MOTIVE_JOBS:
        return figure_text(arena, planet_unemployment(state, order->planet), UNIT_SHARE);
    case MOTIVE_GALE:
        return figure_count(arena, gale_season(state, month).start - month, "month");
    case MOTIVE_EXPAND:
        return arena_printf(arena, "%d", planet->bio);
    default:
        return figure_text(arena, planet->support, UNIT_SHARE);
    }
}

/* Why an action would make the ruler safer. */
static Phrase precaution_phrase(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    const Evidence *evidence = evidence_find(state, order->house, order->character);
    const char *reason = "They may be hiding something.";
    EACH(outcome, action_get(content_for(state, order->house), order->action)->outcomes) {
        if (outcome->change == CHANGE_HEIR)
            return phrase_fill(teller, "You have no heir.", (Blanks){0});
        if (outcome->change == CHANGE_FEAR && outcome->amount > 0)
            reason = "Fear of you is {0}. More would hold vassals and worlds.";
    }
    if (evidence)
        return evidence_phrase(teller, evidence);
    if (SAME(character_get(state, order->character)->jailer, order->house))
        reason = "They are your prisoner.";
    Fixed fear = house_get(state, order->house)->fear;
    return phrase_fill(teller, reason,
                       (Blanks){.words = {figure_text(teller.arena, fear, UNIT_SHARE)}});
}

/* For an order that names no world. */
static Phrase general_motive_phrase(Teller teller, const Order *order, Motive motive)
{
    static const char *const templates[Motive_COUNT] = {
        [MOTIVE_SUPPORT] = "The people would think the better of you.",
        [MOTIVE_NEGLECT] = "Too many worlds go unheard.",
        [MOTIVE_HUNGER] = "People need to be fed.",
        [MOTIVE_UNREST] = "It would help to keep the peace.",
        [MOTIVE_CROWDING] = "People need room.",
        [MOTIVE_JOBS] = "People need work.",
        [MOTIVE_TRADE] = "It would be good for trade.",
        [MOTIVE_MONEY] = "The accounts would be the better for it.",
        [MOTIVE_SUPPLY] = "The realm could use what it would bring.",
        [MOTIVE_GALE] = "You will need every ship when the Gale comes.",
        [MOTIVE_EXPLORE] = "You know of few worlds fit to settle.",
        [MOTIVE_EXPAND] = "It would enlarge your realm.",
        [MOTIVE_LOYALTY] = "It would keep the Houses on your side.",
        [MOTIVE_SAFETY] = "You would be the safer for it.",
        [MOTIVE_AMBITION] = "Your House would rise by it.",
    };
    const State *state = &teller.snapshot->state;
    HouseId house =
        order->character.n ? character_get(state, order->character)->house : order->other;
    if (motive == MOTIVE_SAFETY && order->kind == ORDER_ACT)
        return precaution_phrase(teller, order);
    if (motive != MOTIVE_LOYALTY || !house.n || SAME(house, order->house))
        return phrase_fill(teller, templates[motive], (Blanks){0});
    Fixed regard = house_regard(state, house, order->house, NULL);
    return phrase_fill(teller, "{house's} loyalty stands at {0}.",
                       (Blanks){house, .words = {figure_text(teller.arena, regard, UNIT_SHARE)}});
}

Phrase motive_phrase(Teller teller, const Order *order, Motive motive)
{
    static const char *const templates[Motive_COUNT] = {
        [MOTIVE_SUPPORT] = "Support is {0} among its {1} people.",
        [MOTIVE_NEGLECT] = "It has not heard from you for {0}.",
        [MOTIVE_HUNGER] = "Its food is running out.",
        [MOTIVE_UNREST] = "Unrest there has reached {0}.",
        [MOTIVE_CROWDING] = "{0} of its people lack safe room.",
        [MOTIVE_JOBS] = "Its people and its posts do not match, and {0} are out of work.",
        [MOTIVE_TRADE] = "Its convoys are not getting through.",
        [MOTIVE_SUPPLY] = "The realm could use what it would make.",
        [MOTIVE_GALE] = "Pirates come with the Gale in {0}.",
        [MOTIVE_EXPAND] = "It lies empty, with a bio rating of {0}.",
    };
    const State *state = &teller.snapshot->state;
    const Planet *planet = order->planet.n ? planet_get(state, order->planet) : NULL;
    bool fits = planet && (motive == MOTIVE_EXPAND ? !planet->holder.n
                                                   : teller_sees_affairs(teller, order->planet));
    if (!fits || !templates[motive])
        return general_motive_phrase(teller, order, motive);
    return phrase_fill(teller, templates[motive],
                       (Blanks){.words = {motive_figure(teller, order, motive),
                                          figure_people(teller.arena, planet->population)}});
}

const char *issue_terms_text(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    EdictTerms terms = edict_terms(state, order->house, order->edict, order->planet);
    int duration = edict_kind_get(content_for(state, order->house), order->edict)->duration;
    Fixed crowns = order_price(state, order).crowns;

    const char *text = arena_printf(arena, "%d ADM", terms.adm);
    if (crowns)
        text = arena_printf(arena, "%s \u00B7 %s", text,
                            figure_count(arena, fixed_round(crowns), "crown"));
    if (duration)
        return arena_printf(arena, "%s \u00B7 lasts %s", text,
                            figure_count(arena, duration, "month"));
    if (!terms.source.n)
        return text;
    int months = edict_months_left(state, &(Edict){terms.source, .left = terms.preparation});
    return arena_printf(arena, "%s \u00B7 takes %s", text, figure_count(arena, months, "month"));
}

const char *edict_status_text(Teller teller, const Edict *edict)
{
    int held = 0;
    EACH_CHOICE(Tier, tier)
        held += edict->lent[tier];
    return arena_printf(
        teller.arena,
        edict->status == EDICT_PREPARING ? "Ready in %s \u00B7 holds %d ADM"
                                         : "In force for %s \u00B7 holds %d ADM",
        figure_count(teller.arena, edict_months_left(&teller.snapshot->state, edict), "month"),
        held);
}

const char *loan_text(Teller teller, const PlanetId lender[Tier_COUNT],
                      const int32_t lent[Tier_COUNT])
{
    Text text = {0};
    for (Tier tier = TIER_SYSTEM; (int)tier < Tier_COUNT; tier++)
        if (lent[tier])
            text_printf(&text, "%s%s lends\u00A0%d", text.length ? ", " : "",
                        planet_get(&teller.snapshot->state, lender[tier])->name.text, lent[tier]);
    return text_finish(&text, teller.arena);
}

const char *issue_loan_text(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    EdictTerms terms = edict_terms(state, order->house, order->edict, order->planet);
    if (!terms.source.n)
        return "";
    Loan loan = loan_raise(state, order->house, terms.source, terms.adm);
    const char *lenders = loan_text(teller, loan.lender, loan.lent);
    if (SAME(terms.source, order->planet))
        return lenders;
    Arena *arena = teller.arena;
    const char *text = arena_printf(arena, "from %s", planet_get(state, terms.source)->name.text);
    return lenders[0] ? arena_printf(arena, "%s \u00B7 %s", text, lenders) : text;
}

Phrase issue_risk_phrase(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    const Planet *planet = planet_get(state, id);
    Fixed refusal = edict_refusal_chance(state, teller.snapshot->viewer, id);
    Fixed defiance = edict_defiance_chance(state, teller.snapshot->viewer, id);
    Blanks blanks = {planet->holder, .character = planet->viceroy,
                     .words = {figure_text(teller.arena, refusal, UNIT_SHARE),
                               figure_text(teller.arena, defiance, UNIT_SHARE)}};
    if (refusal)
        return phrase_fill(teller, "An edict here is a request, and {house} refuses {0} of them.",
                           blanks);
    return defiance ? phrase_fill(teller, "{character} ignores {1} of your edicts.", blanks)
                    : (Phrase){0};
}
