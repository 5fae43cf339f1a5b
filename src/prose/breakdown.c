#include "prose/breakdown.h"

#include "prose/figure.h"
#include "prose/names.h"

/* What a term's `subject` is the number of. */
typedef enum Subject {
    OF_NOTHING,
    OF_DEFINITION,
    OF_HOUSE,
    OF_CHARACTER,
    OF_SYSTEM,
    OF_GOOD,
    OF_TRADE_TERMS,
    OF_CLAUSE,
    OF_ENTRY,
    OF_WORKERS,
    OF_DEED,
    OF_MERIT,
    OF_STAKE,
    OF_MOTION_KIND
} Subject;

/* {count} and {share} are the term's detail. */
static const struct {
    const char *message; /* NULL where the subject's name is all */
    Subject subject;
    DefinitionKind definition;
    const char *yours; /* where the House is the one being told */
} labels[TermKind_COUNT] = {
    [TERM_BASE] = {NC_("term of a sum", "Base")},
    [TERM_LIMIT] = {NC_("term of a sum", "Limit")},
    [TERM_RECORDED] = {N_("As it stands")},
    [TERM_EDICT] = {.subject = OF_DEFINITION, DEF_EDICT_KIND},
    [TERM_DESIGNATION] = {.subject = OF_DEFINITION, DEF_DESIGNATION},
    [TERM_SECONDARY] = {N_("{name}, at half strength"), OF_DEFINITION, DEF_DESIGNATION},
    [TERM_STRUCTURE] = {.subject = OF_DEFINITION, DEF_STRUCTURE},
    [TERM_VICEROY_TRAIT] = {N_("Its viceroy: {name}"), OF_DEFINITION, DEF_TRAIT},
    [TERM_HEAD_TRAIT] = {N_("Its Head: {name}"), OF_DEFINITION, DEF_TRAIT},
    [TERM_STAR_TRAIT] = {N_("Its star: {name}"), OF_DEFINITION, DEF_STAR_TRAIT},
    [TERM_MOON_TRAIT] = {N_("In its sky: {name}"), OF_DEFINITION, DEF_MOON_TRAIT},
    [TERM_GALE] = {N_("The {name}"), OF_DEFINITION, DEF_GALE},
    [TERM_DISCOVERY] = {.subject = OF_DEFINITION, DEF_DISCOVERY},
    [TERM_TRADITION] = {N_("The ways of the {name}"), OF_DEFINITION, DEF_TRADITION},
    [TERM_PRACTICE] = {N_("The ways of its House")},
    [TERM_COURT_SCHOLARS] = {N_("Scholars at court")},
    [TERM_SCHOLARS] = {N_("Scholars and academies on its worlds")},
    [TERM_BREADTH] = {N_("Worlds to teach: {count}")},
    [TERM_DEPTH] = {N_("Discoveries made: {count}")},
    [TERM_BORROWED] = {N_("Known to {house}"), OF_HOUSE, .yours = N_("Known to you")},
    [TERM_LENGTH] = {N_("The length of the game")},
    [TERM_WORKERS] = {.subject = OF_WORKERS},
    [TERM_YIELD] = {N_("Yield for each million")},
    [TERM_TERRAIN] = {N_("Their regions\u2019 terrain")},
    [TERM_BIO_RATING] = {N_("Bio rating")},
    [TERM_INDUSTRY] = {N_("Industrial multiplier")},
    [TERM_RICHNESS] = {N_("Natural riches")},
    [TERM_STRIKES] = {N_("Strikes")},
    [TERM_BLACKOUTS] = {N_("Blackouts")},
    [TERM_MATERIALS] = {N_("Lack of materials")},
    [TERM_PEOPLE] = {N_("Its people")},
    [TERM_INFRASTRUCTURE] = {N_("Upkeep of its cities")},
    [TERM_FACTORIES] = {N_("Its factories")},
    [TERM_HOUSEHOLD_WORKS] = {N_("Small workshops")},
    [TERM_ORE] = {N_("Ore mined")},
    [TERM_ORE_MIX] = {N_("Share of the ore")},
    [TERM_CAPITAL_FLIGHT] = {N_("Corporate tax")},
    [TERM_VACANCIES] = {N_("Posts standing empty")},
    [TERM_UNEMPLOYMENT] = {N_("People out of work")},
    [TERM_ENTRY] = {.subject = OF_ENTRY},
    [TERM_CUSTOM] = {N_("The customary rate")},
    [TERM_VICEROY_RATE] = {N_("Set by the viceroy")},
    [TERM_INDUSTRIES] = {N_("Its industries")},
    [TERM_TECTONICS] = {N_("Tectonics")},
    [TERM_EMBARGO] = {N_("Withheld at {house's} hub"), OF_HOUSE,
                      .yours = N_("Withheld at your hub")},
    [TERM_LEARNING] = {N_("Its House\u2019s learning")},
    [TERM_TROOPS] = {N_("Regiments ({count})")},
    [TERM_TAXES] = {N_("Income tax of {share}")},
    [TERM_DISREPAIR] = {N_("Cities in disrepair")},
    [TERM_ARREARS] = {N_("Unpaid bills")},
    [TERM_NEWCOMERS] = {N_("The hopes of newcomers")},
    [TERM_HOSTILITY] = {N_("A hostile world")},
    [TERM_ISOLATION] = {PLURAL("{count} light year from a hub", "{count} light years from a hub")},
    [TERM_PROSPECTS] = {N_("Few posts left for the young")},
    [TERM_PROVINCIAL_CAPITAL] = {N_("Capital of its province")},
    [TERM_VICEROY_WITS] = {N_("The viceroy\u2019s intelligence")},
    [TERM_VICEROY_POWER] = {N_("The viceroy\u2019s Power")},
    [TERM_VICEROY_LOYALTY] = {N_("The viceroy\u2019s loyalty of {share}")},
    [TERM_SIZE] = {N_("Size class")},
    [TERM_CLERKS] = {N_("Clerks")},
    [TERM_CAPITAL] = {N_("Capital of its House")},
    [TERM_VICEROY_SKILL] = {N_("The viceroy\u2019s skill")},
    [TERM_VICEROY_CHARM] = {N_("The viceroy\u2019s manner")},
    [TERM_HUNGER] = {N_("Hunger")},
    [TERM_CROWDING] = {N_("Crowded cities")},
    [TERM_ROOM] = {N_("Room to spare")},
    [TERM_OPEN_LAND] = {N_("Open land")},
    [TERM_WAGES] = {N_("Wages")},
    [TERM_CLIMATE] = {N_("Climate")},
    [TERM_REMOTENESS] = {PLURAL("{count} light year from the throne",
                                "{count} light years from the throne")},
    [TERM_PRESENCE] = {N_("The sovereign is here")},
    [TERM_NEGLECT] = {PLURAL("Ignored for {count} month", "Ignored for {count} months")},
    [TERM_GOODWILL] = {N_("Goodwill")},
    [TERM_DISAFFECTION] = {N_("Lack of support")},
    [TERM_UNREST] = {N_("Unrest")},
    [TERM_BIRTHS] = {N_("Births")},
    [TERM_DEATHS] = {N_("Deaths")},
    [TERM_HOUSEHOLD] = {N_("Its household")},
    [TERM_CROWN] = {N_("A sovereign\u2019s crown")},
    [TERM_HOLDINGS] = {N_("Holdings ({count})")},
    [TERM_PRESTIGE] = {N_("Its members\u2019 prestige")},
    [TERM_POPULARITY] = {N_("Its liege\u2019s support of {share}")},
    [TERM_OFFICES] = {N_("Offices held ({count})")},
    [TERM_UNCOUNTED] = {N_("Unseen, or not yet counted")},
    [TERM_RESTLESSNESS] = {N_("Its Head tires of serving: at most {share}")},
    [TERM_RIVALRY] = {N_("Its own strength")},
    [TERM_LIEGE_CHARM] = {N_("The ruler\u2019s manner")},
    [TERM_DEED] = {.subject = OF_DEED},
    [TERM_TREASURY] = {N_("A share of the treasury")},
    [TERM_HOUSE] = {N_("{house's} worlds, at {share}"), OF_HOUSE,
                    .yours = N_("Your worlds, at {share}")},
    [TERM_OWN_POWER] = {N_("Its own Power")},
    [TERM_VASSAL_POWER] = {N_("Its vassals\u2019 Power")},
    [TERM_DISLOYALTY] = {N_("Withheld by the disloyal")},
    [TERM_MILITIA] = {N_("Militia")},
    [TERM_WORLD_VOTES] = {N_("Its realm\u2019s worlds")},
    [TERM_CHARACTER] = {.subject = OF_CHARACTER},
    [TERM_TRAIT] = {.subject = OF_DEFINITION, DEF_TRAIT},
    [TERM_FEAR] = {N_("Fear of the ruler, at {share}")},
    [TERM_MARRIAGE] = {N_("Joined by marriage")},
    [TERM_ALLIANCE] = {N_("Allies")},
    [TERM_LEADER] = {N_("Wary of one with {share} of the votes")},
    [TERM_OATH_TRIBUTE] = {N_("Tribute of {share}")},
    [TERM_OATH_LEVY] = {N_("Levy of {share}")},
    [TERM_PROTECTION] = {N_("Sworn protection")},
    [TERM_BACKED] = {N_("Backed by {house}"), OF_HOUSE, .yours = N_("Backed by you")},
    [TERM_KINSHIP] = {N_("Kinship")},
    [TERM_HOUSE_FEELING] = {N_("What their House thinks")},
    [TERM_OFFICE] = {N_("Holds an office")},
    [TERM_PRISON] = {N_("Imprisoned")},
    [TERM_AGE] = {N_("Age")},
    [TERM_ILLNESS] = {N_("Illness")},
    [TERM_REGARD] = {N_("Regard of {share}")},
    [TERM_CAUTION] = {N_("Caution")},
    [TERM_GIVEN] = {N_("Gives {clause.lower}"), OF_CLAUSE},
    [TERM_TAKEN] = {N_("Gains {clause.lower}"), OF_CLAUSE},
    [TERM_ALLY] = {N_("Sent by {house}"), OF_HOUSE, .yours = N_("Sent by you")},
    [TERM_REBEL] = {N_("{house's} rebels"), OF_HOUSE, .yours = N_("Your rebels")},
    [TERM_LEVIES] = {N_("Its vassals\u2019 levies")},
    [TERM_TURNCOATS] = {N_("Commanders who would change sides")},
    [TERM_OWN_FORCES] = {N_("{house's} Forces"), OF_HOUSE, .yours = N_("Your Forces")},
    [TERM_FORCES] = {N_("Its Forces")},
    [TERM_BATTERIES] = {N_("Guns in orbit")},
    [TERM_FORTIFICATIONS] = {N_("The world\u2019s defences")},
    [TERM_RUINS] = {N_("Left in ruins")},
    [TERM_BETRAYAL] = {N_("The besiegers\u2019 agents")},
    [TERM_STORM] = {N_("A storm")},
    [TERM_BLOCKADE] = {N_("{house's} blockade"), OF_HOUSE, .yours = N_("Your blockade")},
    [TERM_CHOKEPOINT] = {N_("Held up at {system}"), OF_SYSTEM},
    [TERM_CITIES] = {N_("Large cities")},
    [TERM_FIND] = {.subject = OF_DEFINITION, DEF_FIND},
    [TERM_CHARTER] = {N_("{house's} charter"), OF_HOUSE, .yours = N_("Your charter")},
    [TERM_MONOPOLY] = {N_("{house's} monopoly"), OF_HOUSE, .yours = N_("Your monopoly")},
    [TERM_MONOPOLIES] = {N_("Monopolies granted to others")},
    [TERM_BIDS] = {N_("Other hubs bid for more")},
    [TERM_CHARTERS] = {N_("A charter or monopoly")},
    [TERM_TRADE_TERMS] = {.subject = OF_TRADE_TERMS},
    [TERM_LEVERAGE] = {N_("Knows that the other needs this trade more")},
    [TERM_SUPPLY] = {N_("Its worlds make {share} of their needs")},
    [TERM_STORES] = {N_("Their stores are {share} full")},
    [TERM_DEARTH] = {N_("They went {share} short")},
    [TERM_YARDS] = {PLURAL("{count} build point", "{count} build points")},
    [TERM_SHARED_YARDS] = {N_("Shared with other Forces")},
    [TERM_WANT_OF] = {N_("For want of {good.lower}"), OF_GOOD},
    [TERM_SEAMS] = {N_("Its best seams are crowded")},
    [TERM_LODE] = {N_("A lode of {good.lower}"), OF_GOOD},
    [TERM_SETTLERS] = {PLURAL("Settlers, at bio rating {count}",
                              "Settlers, at bio rating {count}")},
    [TERM_DANGER] = {N_("Its dangers")},
    [TERM_TRADE_RIGHTS] = {N_("Trade rights")},
    [TERM_PLEDGED] = {N_("Pledged to it, by the credit of each pledge")},
    [TERM_LURED] = {N_("Vassals drawn to rivals")},
    [TERM_WON_OVER] = {N_("Foreign Houses that lean to it")},
    [TERM_SPOKEN_FOR] = {N_("Its votes are not to be won")},
    [TERM_UNSPOKEN_FOR] = {N_("Its own sovereign is no candidate")},
    [TERM_AT_WAR] = {N_("Their realms are at war")},
    [TERM_LOYALTY] = {N_("Loyalty of {share} to its liege")},
    [TERM_STANDING_LEAD] = {N_("Standing, against its own sovereign\u2019s")},
    [TERM_SUPPORT_LEAD] = {N_("The people\u2019s love, against its own sovereign\u2019s")},
    [TERM_DREAD_LEAD] = {N_("Lasting fear, against its own sovereign\u2019s")},
    [TERM_RECORD_LEAD] = {N_(
        "Years with no war begun and no offence, against its own sovereign\u2019s")},
    [TERM_MOMENTUM] = {N_("Wants to be on the winning side")},
    [TERM_CLUTTER] = {N_("Thinks that there are laws enough")},
    [TERM_MERIT] = {.subject = OF_MERIT},
    [TERM_STANDING_OF] = {N_("{house}\u2019s standing of {count}"), OF_HOUSE,
                          .yours = N_("Your standing of {count}")},
    [TERM_OUTLAW] = {N_("An outlaw")},
    [TERM_LAW] = {.subject = OF_DEFINITION, DEF_LAW},
    [TERM_STAKE] = {.subject = OF_STAKE},
    [TERM_SUBJECT] = {N_("The motion is about it")},
    [TERM_MOTION_KIND] = {.subject = OF_MOTION_KIND},
    [TERM_REGARD_FOR] = {N_("Regard of {share} for {house.bare}"), OF_HOUSE,
                         .yours = N_("Regard of {share} for you")},
    [TERM_OVERMIGHTY] = {N_("Thinks {house.bare} too strong"), OF_HOUSE,
                         .yours = N_("Thinks you too strong")},
    [TERM_OWN_CLAIMS] = {N_("Has claims of its own")},
    [TERM_CLAIMED] = {N_("Has claims against it")},
    [TERM_INERTIA] = {N_("Dislikes any change")},
    [TERM_CONTENDER] = {N_("Against whatever {house.bare} moves"), OF_HOUSE,
                        .yours = N_("Against whatever you move")},
    [TERM_MOVER] = {N_("Moved it")},
    [TERM_FOLLOWS] = {N_("Follows its liege, {house.bare}"), OF_HOUSE,
                      .yours = N_("Follows you, its liege")},
    [TERM_PERSUADED] = {N_("Talked round by {house.bare}"), OF_HOUSE,
                        .yours = N_("Talked round by you")},
    [TERM_OBLIGED] = {N_("Repays a favour to {house.bare}"), OF_HOUSE,
                      .yours = N_("Repays a favour to you")},
    [TERM_LEANED_ON] = {N_("{house.bare} knows something"), OF_HOUSE,
                        .yours = N_("You know its secret")},
    [TERM_THREATENED] = {N_("Afraid of {house.bare}"), OF_HOUSE, .yours = N_("Afraid of you")},
    [TERM_PLEDGED_AWAY] = {N_("Pledged to others")},
    [TERM_HOUSE_FEUD] = {N_("At feud with {house}"), OF_HOUSE, .yours = N_("At feud with you")},
    [TERM_UNHEARD] = {N_("Its claim against {house} goes unjudged"), OF_HOUSE,
                      .yours = N_("Its claim against you goes unjudged")},
    [TERM_HATRED] = {N_("Hatred of {share}, which fear no longer hides")},
    [TERM_COWED] = {N_("The frightened do not love: at most {share}")},
    [TERM_EXTORTED] = {N_("Cast out of fear")},
    [TERM_REPUTATION] = {N_("A reputation of {share}")},
    [TERM_DOUBT] = {N_("{clause}: only {share} likely to be kept"), OF_CLAUSE},
    [TERM_OWN_WORD] = {N_("Breaks its pledge to {house}"), OF_HOUSE,
                       .yours = N_("Breaks its pledge to you")},
    [TERM_THREAT] = {N_("Spared a war that is {share} likely to be lost")},
    [TERM_PETITION] = {N_("A vassal\u2019s goodwill")},
    [TERM_FOLLOWING] = {N_("A following of {share}")},
    [TERM_ENTITLEMENT] = {N_("Wants the office made hereditary")},
    [TERM_FEUD] = {N_("{character} feuds with a colleague"), OF_CHARACTER},
    [TERM_FRICTION] = {PLURAL("{count} House at odds", "{count} Houses at odds")},
};

static const char *deed_name(Arena *arena, const Content *content, const Term *term)
{
    static const char *const names[DeedKind_COUNT] = {
        [DEED_APPOINTED] = N_("Given an office"),
        [DEED_DISMISSED] = N_("Put out of office"),
        [DEED_HONOURED] = N_("Shared in a project"),
        [DEED_COWED] = N_("Beaten in revolt"),
        [DEED_FRESH_OATH] = N_("An oath newly sworn"),
        [DEED_DISPUTED] = N_("An untried successor"),
        [DEED_FRIEND] = N_("What befell a friend"),
        [DEED_ENEMY] = N_("What befell an enemy"),
        [DEED_TYRANNY] = N_("Tyranny"),
        [DEED_BARGAIN] = N_("A bargain"),
        [DEED_REBUFFED] = N_("An offer refused"),
        [DEED_PROMISED] = N_("A promise to come"),
        [DEED_KEPT] = N_("A promise kept"),
        [DEED_BROKEN] = N_("A promise broken"),
        [DEED_STINTED] = N_("A past tariff or embargo"),
        [DEED_FAITHLESS] = N_("Broke faith with another"),
        [DEED_UNPROTECTED] = N_("Left unprotected"),
        [DEED_AGGRESSION] = N_("Aggression"),
        [DEED_UPHELD] = N_("Upheld in a feud"),
        [DEED_OVERRULED] = N_("Ruled against in a feud"),
        [DEED_HATRED] = N_("Old hatred, come out"),
        [DEED_DEMANDED] = N_("Threatened with war"),
        [DEED_DENIED] = N_("A petition denied"),
        [DEED_DEFIED] = N_("A writ defied"),
        [DEED_FORCED] = N_("An oath sworn by force"),
        [DEED_CONCEDED] = N_("Its demands conceded"),
        [DEED_RAISED] = N_("Raised to a House"),
        [DEED_PLOTTED] = N_("Plotted against"),
        [DEED_VOTED] = N_("Votes cast on its motions"),
        [DEED_ACCUSED] = N_("A vote to punish it"),
        [DEED_COERCED] = N_("A vote extorted"),
        [DEED_SLIGHT] = N_("A slight"),
        [DEED_GOOD_TURN] = N_("A good turn"),
        [DEED_ACTION] = N_("Something done"),
        [DEED_MATTER] = N_("A matter decided"),
        [DEED_DISCOVERY] = N_("A discovery"),
    };
    int32_t named = (int32_t)term->detail;
    if (!named)
        return _(names[term->subject]);
    if (term->subject == DEED_MATTER)
        return matter_kind_get(content, (MatterKindId){named})->name;
    if (term->subject == DEED_DISCOVERY)
        return MESSAGE(arena, "Resents {discovery.lower}",
                       {"discovery", discovery_get(content, (DiscoveryId){named})->name});
    /* A favour that is resented was done to somebody else. */
    const Action *action = action_get(content, (ActionId){named});
    return action->loyalty > 0 && term->amount < 0
               ? MESSAGE(arena, "Envy of another: {favour.lower}", {"favour", action->remembered})
               : action->remembered;
}

static const char *workers_name(Profession profession)
{
    static const char *const names[Profession_COUNT] = {
        [PROFESSION_FARMER] = N_("Millions of farmers"),
        [PROFESSION_MINER] = N_("Millions of miners"),
        [PROFESSION_TECHNICIAN] = N_("Millions of technicians"),
        [PROFESSION_ENGINEER] = N_("Millions of engineers"),
        [PROFESSION_MERCHANT] = N_("Millions of merchants"),
        [PROFESSION_SCHOLAR] = N_("Millions of scholars"),
        [PROFESSION_CLERK] = N_("Millions of clerks"),
    };
    return _(names[profession]);
}

static const char *const motion_reasons[MotionKind_COUNT] = {
    [MOTION_ENACTMENT] = N_("Its view of new laws"),
    [MOTION_REPEAL] = N_("Its view of repeals"),
    [MOTION_CENSURE] = N_("Deplores the offence"),
    [MOTION_OUTLAWRY] = N_("Thinks that one warning was enough"),
    [MOTION_CONFIRMATION] = N_("Finds the claim in order"),
    [MOTION_WARDENSHIP] = N_("Would have the pirates drawn elsewhere"),
};

static Placeholder with_subject(Teller teller, const Term *term)
{
    const Content *content = teller.snapshot->state.content;
    switch (labels[term->kind].subject) {
    case OF_NOTHING:
        break;
    case OF_DEFINITION:
        return (Placeholder){
            "name", content_named(content, labels[term->kind].definition, term->subject).name};
    case OF_HOUSE:
        return with_house(teller, "house", (HouseId){term->subject});
    case OF_CHARACTER:
        return with_character(teller, "character", (CharacterId){term->subject});
    case OF_SYSTEM:
        return with_system(teller, "system", (SystemId){term->subject});
    case OF_GOOD:
        return (Placeholder){"good", good_name((Good)term->subject)};
    case OF_TRADE_TERMS:
        return (Placeholder){"name", term->subject == TERMS_TARIFF ? _("Pays a tariff")
                                                                   : _("Under an embargo")};
    case OF_CLAUSE:
        return (Placeholder){"clause", clause_name((ClauseKind)term->subject)};
    case OF_ENTRY:
        return (Placeholder){"name", entry_name((Entry)term->subject)};
    case OF_WORKERS:
        return (Placeholder){"name", workers_name((Profession)term->subject)};
    case OF_MERIT:
        return (Placeholder){"name", merit_name((Merit)term->subject)};
    case OF_STAKE:
        return (Placeholder){
            "name", law_get(content, (LawId){term->subject})->stakes.items[term->detail].reason};
    case OF_MOTION_KIND:
        return (Placeholder){"name", _(motion_reasons[term->subject])};
    case OF_DEED:
        return (Placeholder){"name", deed_name(teller.arena, content, term)};
    }
    return (Placeholder){"name", ""};
}

Phrase term_label(Teller teller, const Term *term)
{
    Arena *arena = teller.arena;
    Placeholder subject = with_subject(teller, term);
    const char *message = labels[term->kind].message, *yours = labels[term->kind].yours;
    if (!message)
        return phrase_of_piece(arena, (MessagePiece){subject.text, &subject});
    return PHRASE(teller, yours && teller_is(teller, (HouseId){term->subject}) ? yours : message,
                  subject, with_figure(arena, term->detail, UNIT_CROWNS),
                  {"share", figure_text(arena, term->detail, UNIT_SHARE)});
}

const char *term_amount(Arena *arena, const Term *term, Unit unit, bool first)
{
    const char *whole = figure_text(arena, term->amount, unit);
    switch (term->operation) {
    case OPERATION_ADD:
        break;
    case OPERATION_SCALE:
        return arena_printf(arena, "\u00D7 %s", figure_text(arena, term->amount, UNIT_NUMBER));
    case OPERATION_MIN:
        return MESSAGE(arena, "at most {limit}", {"limit", whole});
    case OPERATION_MAX:
        return MESSAGE(arena, "at least {limit}", {"limit", whole});
    }
    return first ? whole : figure_change(arena, term->amount, unit);
}

Mood term_mood(const Term *term, Mood rise)
{
    bool is_limit = term->operation == OPERATION_MIN || term->operation == OPERATION_MAX;
    if (is_limit || term->kind == TERM_YIELD || term->kind == TERM_ORE_MIX || rise == MOOD_PLAIN)
        return MOOD_PLAIN;
    bool raises = term->amount > (term->operation == OPERATION_SCALE ? FIXED_ONE : 0);
    return raises == (rise == MOOD_GOOD) ? MOOD_GOOD : MOOD_BAD;
}

const Term *breakdown_heaviest(const Breakdown *why, int sign)
{
    const Term *heaviest = NULL;
    EACH(term, *why)
        if (term != why->items && term->operation == OPERATION_ADD &&
            sign * term->amount > (heaviest ? sign * heaviest->amount : 0))
            heaviest = term;
    return heaviest;
}

static bool are_alike(const Term *a, const Term *b)
{
    return a->kind == TERM_DEED && b->kind == TERM_DEED && a->subject == b->subject &&
           a->detail == b->detail &&
           (a->subject != DEED_ACTION || (a->amount < 0) == (b->amount < 0));
}

Terms breakdown_gathered(Arena *arena, const Breakdown *why)
{
    Term *terms = ARENA_NEW(arena, Term, why->count);
    int count = 0;
    EACH(term, *why) {
        int place = 0;
        while (place < count && !are_alike(&terms[place], term))
            place++;
        if (place < count)
            terms[place].amount += term->amount;
        else
            terms[count++] = *term;
    }
    return (Terms){terms, count};
}
