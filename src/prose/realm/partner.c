#include "prose/realm/partner.h"

#include "prose/figure.h"
#include "prose/names.h"
#include "prose/worlds/supply.h"
#include "rules/realm/charter.h"

const char *trade_terms_name(TradeTerms terms)
{
    static const char *const names[TradeTerms_COUNT] = {
        [TERMS_OPEN] = NC_("terms of trade", "Open"),
        [TERMS_TARIFF] = NC_("terms of trade", "Tariff"),
        [TERMS_EMBARGO] = NC_("terms of trade", "Embargo"),
    };
    return _(names[terms]);
}

static Phrase access_phrase(Teller teller, const Partner *partner)
{
    const State *state = &teller.snapshot->state;
    if (partner->theirs == TERMS_EMBARGO)
        return PHRASE(teller, "It has laid an embargo on you.");
    if (partner->barrier.by.n)
        return SAME(partner->barrier.by, partner->house)
                   ? PHRASE(teller, "It will sell you nothing while your quarrel lasts.")
                   : PHRASE(teller, "{house} keeps it from selling to you.",
                            with_house(teller, "house", partner->barrier.by));
    if (partner->rights_until)
        return PHRASE(teller, "You have trade rights until {date}.",
                      {"date", figure_date(teller.arena, partner->rights_until)});
    if (!partner->is_connected)
        return PHRASE(teller, "You have no trade rights, so nothing passes.");
    return SAME(house_sovereign(state, partner->house),
                house_sovereign(state, teller.snapshot->viewer))
               ? PHRASE(teller, "Goods pass within your realm.")
               : PHRASE(teller, "Goods pass under the trade rights of your two realms.");
}

Phrase partner_terms_phrase(Teller teller, const Partner *partner)
{
    static const char *const ours[TradeTerms_COUNT] = {
        [TERMS_TARIFF] = N_("You take a tariff."),
        [TERMS_EMBARGO] = N_("You have laid an embargo on it."),
    };
    Phrase phrase = access_phrase(teller, partner);
    if (partner->theirs == TERMS_TARIFF)
        phrase = phrase_join(teller.arena, phrase, " ", PHRASE(teller, "It takes a tariff."));
    if (partner->ours)
        phrase = phrase_join(teller.arena, phrase, " ", PHRASE(teller, ours[partner->ours]));
    return phrase;
}

Mood partner_mood(const Partner *partner)
{
    return partner->barrier.by.n ? MOOD_BAD : partner->is_connected ? MOOD_GOOD : MOOD_PLAIN;
}

const char *partner_goods_text(Teller teller, const Partner *partner)
{
    Arena *arena = teller.arena;
    const char *bought = goods_text(arena, partner->dependence.bought),
               *sold = goods_text(arena, partner->dependence.sold),
               *inbound = goods_text(arena, partner->inbound);
    return SENTENCES(
        arena,
        bought[0]
            ? MESSAGE(arena, "It can spare what you lack: {goods} a month.", {"goods", bought})
            : NULL,
        sold[0] ? MESSAGE(arena, "You can spare what it lacks: {goods} a month.", {"goods", sold})
                : NULL,
        inbound[0] ? MESSAGE(arena, "On the way to you: {goods}.", {"goods", inbound}) : NULL);
}

const char *partner_leverage_text(const Partner *partner)
{
    Fixed own = partner->dependence.own, theirs = partner->dependence.theirs;
    if (MAX(own, theirs) < FIXED_ONE)
        return NULL;
    if (2 * own > 3 * theirs)
        return _("You need it more");
    return 2 * theirs > 3 * own ? _("It needs you more") : _("You need each other");
}

typedef ARRAY(Consequence) ConsequenceList;

static void list_embargo(Teller teller, ConsequenceList *list, const Partner *partner)
{
    Arena *arena = teller.arena;
    const char *sold = partner->is_connected ? goods_text(arena, partner->dependence.sold) : "";
    ARRAY_PUSH(list, (Consequence){sold[0] ? MESSAGE(arena, "Denies it up to {goods} a month",
                                                     {"goods", sold})
                                           : _("It buys nothing of you that it would miss")});
    ARRAY_PUSH(list, (Consequence){_("Your systems are closed to its convoys")});

    ARRAY_PUSH(list, (Consequence){_("They have cause for war"), MOOD_BAD});
}

Consequences trade_consequences(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    Partner partner = house_partner(state, order->house, order->trade.other);
    TradeTerms terms = order->trade.terms;
    ConsequenceList list = {0};
    Placeholder yield = {"crowns",
                         figure_crowns(arena, tariff_yield(state, order->house, partner.house))};
    Fixed rate = content_for(state, order->house)->commerce.tariff;
    if (terms == TERMS_TARIFF) {
        ARRAY_PUSH(&list, (Consequence){MESSAGE(arena, "You take {share} of each cargo, either way",
                                                {"share", figure_text(arena, rate, UNIT_SHARE)})});
        ARRAY_PUSH(&list,
                   (Consequence){MESSAGE(arena, "Up to {crowns} a month", yield), MOOD_GOOD});
    } else if (partner.ours == TERMS_TARIFF) {
        ARRAY_PUSH(&list, (Consequence){
                              MESSAGE(arena, "Gives up a tariff of up to {crowns} a month", yield),
                              MOOD_BAD});
    }
    if (terms == TERMS_EMBARGO)
        list_embargo(teller, &list, &partner);
    else if (partner.ours == TERMS_EMBARGO)
        ARRAY_PUSH(&list, (Consequence){_("Your worlds may sell to it again, and let it by")});
    if (rights_broken_by(state, order->house, partner.house, terms))
        ARRAY_PUSH(&list,
                   (Consequence){_("Breaks your trade rights: your reputation falls, and you "
                                   "owe back their price"),
                                 MOOD_BAD});
    const Commerce *figures = &content_for(state, partner.house)->commerce;
    Fixed change = terms_regard(figures, terms) - terms_regard(figures, partner.ours);
    if (change > 0)
        ARRAY_PUSH(&list, (Consequence){_("Their grudge begins to fade"), MOOD_GOOD});
    if (change < 0 && !house_is_played(house_get(state, partner.house)))
        ARRAY_PUSH(&list,
                   (Consequence){MESSAGE(
                       arena,
                       PLURAL("For {count} month they will pay nothing to end it",
                              "For {count} months they will pay nothing to end it"),
                       with_count(content_for(state, order->house)->commerce.ransom_months))});
    if (change < 0)
        ARRAY_PUSH(&list, (Consequence){arena_printf(arena, "%s\u00A0%s", _("Their regard for you"),
                                                     figure_change(arena, change, UNIT_SHARE)),
                                        MOOD_BAD});
    Consequences consequences = ARRAY_KEEP(Consequences, arena, &list);
    ARRAY_FREE(&list);
    return consequences;
}

const char *charter_worth_text(Teller teller, const Charter *charter)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    return MESSAGE(arena, "It is worth about {crowns} a month, and {power} Power.",
                   {"crowns", figure_crowns(arena, charter_income(state, charter))},
                   {"power", figure_text(arena, charter_power(state, charter), UNIT_CROWNS)});
}

Phrase charter_phrase(Teller teller, const Charter *charter)
{
    static const Sentences of_world = {
        N_("{house} holds the charter of {what} from {other}, until {date}."),
        N_("You hold the charter of {what} from {other}, until {date}."),
        N_("{house} holds the charter of {what} from you, until {date}.")};
    static const Sentences of_good = {
        N_("{house} holds the monopoly of {what.lower} from {other}, until {date}."),
        N_("You hold the monopoly of {what.lower} from {other}, until {date}."),
        N_("{house} holds the monopoly of {what.lower} from you, until {date}.")};
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    Phrase grant =
        phrase_between(teller, charter->planet.n ? of_world : of_good, charter->holder,
                       charter->house, charter->until,
                       charter->planet.n ? with_planet(teller, "what", charter->planet)
                                         : (Placeholder){"what", good_name(charter->good)});
    if (!charter_stands(state, charter))
        return grant;
    return phrase_join(arena, grant, " ", phrase_of(arena, charter_worth_text(teller, charter)));
}

bool charter_touches(Teller teller, const Charter *charter)
{
    return teller_is(teller, charter->house) || teller_is(teller, charter->holder) ||
           (!charter->planet.n &&
            house_commands(&teller.snapshot->state, charter->house, teller.snapshot->viewer));
}
