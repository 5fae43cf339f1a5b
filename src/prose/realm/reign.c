#include "prose/realm/reign.h"

#include "prose/event.h"
#include "prose/figure.h"
#include "rules/diet/crown.h"
#include "rules/realm/gale.h"
#include "rules/realm/house.h"

const char *calendar_outlook(Teller teller)
{
    const State *state = &teller.snapshot->state;
    const Game *game = state_game(state);
    Arena *arena = teller.arena;
    GaleSeason season = gale_season(state, game->month);
    if (!season.gale.n)
        return MESSAGE(
            arena, PLURAL("The Diet meets in {count} month", "The Diet meets in {count} months"),
            with_count(12 - game->month % 12));
    const char *name = gale_get(state->content, season.gale)->name;
    if (season.start > game->month)
        return MESSAGE(arena, PLURAL("{gale} in {count} month", "{gale} in {count} months"),
                       {"gale", name}, with_count(season.start - game->month));
    return MESSAGE(arena, PLURAL("{gale} ends in {count} month", "{gale} ends in {count} months"),
                   {"gale", name}, with_count(season.end - game->month));
}

/* When the Diet can confirm a reign. */
static const char *diet_dates(Arena *arena, const State *state)
{
    int length = state_game(state)->length;
    const char *last = figure_date(arena, length);
    if (gale_all_passed(state))
        /* Translators: here and below, "It" is the Diet. */
        return length ? MESSAGE(arena, "It may confirm you any January until {last_date}.",
                                {"last_date", last})
                      : _("It may confirm you any January.");
    return MESSAGE(arena,
                   length
                       ? N_("It decides as the last Gale ends, in {date}, and then each January "
                            "until {last_date}.")
                       : N_("It decides as the last Gale ends, in {date}, and then each January."),
                   {"date", figure_date(arena, gale_calendar_end(state))}, {"last_date", last});
}

const char *goal_text(Teller teller)
{
    const State *state = &teller.snapshot->state;
    const House *house = house_get(state, teller.snapshot->viewer);
    Arena *arena = teller.arena;
    if (house->ending)
        return MESSAGE(arena,
                       "The histories judged your reign in {date}: {verdict.lower}. You play on "
                       "for its own sake.",
                       {"date", figure_date(arena, house->ended)},
                       {"verdict", ending_title(house->ending)});
    const char *aim =
        MESSAGE(arena, "To win, rule a realm and hold {share} of the Diet\u2019s votes.",
                {"share", figure_text(arena, diet_majority(state), UNIT_SHARE)});
    const char *other_ways =
        MESSAGE(arena,
                PLURAL("Having begun as a vassal, you also win if by then you have been free for "
                       "{count} month and owe nothing, or if the winner needs the votes that you "
                       "pledge and has promised you {crowns} in spoils.",
                       "Having begun as a vassal, you also win if by then you have been free for "
                       "{count} months and owe nothing, or if the winner needs the votes that you "
                       "pledge and has promised you {crowns} in spoils."),
                with_count(state->content->endings.holding_months),
                {"crowns", figure_crowns(arena, state->content->court.kingmakers_due)});
    return SENTENCES(arena, aim, diet_dates(arena, state),
                     _("Worlds and Power carry the seats. Your vassals give you theirs as far as "
                       "they are loyal and your people content, and foreign Houses can be won."),
                     house->began_sworn ? other_ways : NULL);
}

const char *gale_text(void)
{
    return _("Gales are great storms between the stars. They choke the convoys, and bring pirates "
             "whom your vassals must help to fight.");
}

static const char *tell_loyalty(Arena *arena, const char *message, Fixed loyalty)
{
    return MESSAGE(arena, message, {"loyalty", figure_text(arena, loyalty, UNIT_SHARE)});
}

const char *stance_outlook(Teller teller, HouseId vassal)
{
    static const struct {
        const char *above, *below;
    } neighbours[Stance_COUNT] = {
        /* Translators: here and below, "it" is a vassal House. */
        [STANCE_DEVOTED] = {.below = N_("Below {loyalty} it is content.")},
        [STANCE_CONTENT] = {N_("Above {loyalty} it is devoted."),
                            N_("Below {loyalty} it is complaining.")},
        [STANCE_COMPLAINING] = {N_("Above {loyalty} it is content."),
                                N_("Below {loyalty} it is obstructing.")},
        [STANCE_OBSTRUCTING] = {N_("Above {loyalty} it is complaining."),
                                N_("Below {loyalty} it is in league.")},
        [STANCE_IN_LEAGUE] = {.above = N_("Above {loyalty} it is obstructing.")},
    };
    const House *house = house_get(&teller.snapshot->state, vassal);
    const Fixed *least = content_for(&teller.snapshot->state, vassal)->court.stances;
    Arena *arena = teller.arena;
    Stance stance = house->stance;
    const char *above = neighbours[stance].above, *below = neighbours[stance].below;
    Fixed margin = content_for(&teller.snapshot->state, vassal)->court.stance_margin;
    if (house_is_played(house))
        return _("A player chooses whether to do more than complain.");
    bool held = stance == STANCE_OBSTRUCTING && house_is_held(&teller.snapshot->state, vassal);
    return SENTENCES(arena, tell_loyalty(arena, N_("Loyalty stands at {loyalty}."), house->loyalty),
                     above ? tell_loyalty(arena, above, least[stance - 1] + margin) : NULL,
                     held ? _("Its oath, or its Head\u2019s captivity, keeps it out of any league.")
                     : below ? tell_loyalty(arena, below, least[stance])
                             : NULL);
}

const char *stance_label(Teller teller, HouseId vassal)
{
    const House *house = house_get(&teller.snapshot->state, vassal);
    const Fixed *least = content_for(&teller.snapshot->state, vassal)->court.stances;
    Stance stance = house->stance;
    Placeholder name = {"stance", stance_name(stance)};
    if (stance < STANCE_IN_LEAGUE && house->loyalty < least[stance])
        return MESSAGE(teller.arena, "{stance}, souring", name);
    if (stance > STANCE_DEVOTED && house->loyalty >= least[stance - 1])
        return MESSAGE(teller.arena, "{stance}, warming", name);
    return name.text;
}

const char *ending_title(Ending ending)
{
    static const char *const titles[Ending_COUNT] = {
        [ENDING_NONE] = NC_("ending", "None yet"),
        [ENDING_ACCLAIMED] = NC_("ending", "Acclaimed"),
        [ENDING_KINGMAKER] = NC_("ending", "Kingmaker"),
        [ENDING_FREE] = NC_("ending", "Free"),
        [ENDING_DOMINION] = NC_("ending", "Dominion"),
        [ENDING_ENDURED] = NC_("ending", "Endured"),
        [ENDING_DEPOSED] = NC_("ending", "Deposed"),
        [ENDING_EXTINCT] = NC_("ending", "Extinct"),
        [ENDING_LANDLESS] = NC_("ending", "Landless"),
    };
    return _(titles[ending]);
}

static Phrase reign_length(Teller teller, int months)
{
    if (months < 24)
        return PHRASE(
            teller,
            PLURAL("You have reigned for {count} month.", "You have reigned for {count} months."),
            with_count(months));
    return PHRASE(
        teller, PLURAL("You have reigned for {count} year.", "You have reigned for {count} years."),
        with_count(months / 12));
}

Phrase ending_story(Teller teller)
{
    static const char *const stories[Ending_COUNT] = {
        [ENDING_NONE] = N_("The histories have yet to judge {character}."),
        [ENDING_ACCLAIMED] = N_("The last Gale has blown out and the realm still stands. The Diet "
                                "of all humanity confirms the line of {character} for ever."),
        [ENDING_KINGMAKER] = N_("Now another wears the crown, and knows who put it there. The debt "
                                "to {character} will outlast you both."),
        [ENDING_FREE] = N_("Your House began on its knees. After the last of the Gales, "
                           "{character} kneels to nobody."),
        [ENDING_EXTINCT] = N_("Now the last of your line is laid in the vault. A distant cousin, "
                              "{character}, has the name and nothing of the blood."),
        [ENDING_DOMINION] = N_("No House holds a world but by an oath that leads to {character}. "
                               "There is nobody left to vote against you."),
        [ENDING_ENDURED] = N_("Your House held on, through every Gale and quarrel. The Diet never "
                              "confirmed it, and {character} leaves that fight to the heirs."),
        [ENDING_DEPOSED] = N_("You could act only through people, and in the end they acted "
                              "without you. {character} kneels in the hall where others used to."),
        [ENDING_LANDLESS] = N_("A year has passed since the last world was lost, and the heralds "
                               "strike the arms of {character} from the roll."),
    };
    const State *state = &teller.snapshot->state;
    const House *house = house_get(state, teller.snapshot->viewer);
    int months = house->ending ? house->ended : state_game(state)->month;
    return phrase_join(
        teller.arena, reign_length(teller, months), " ",
        PHRASE(teller, stories[house->ending], with_character(teller, "character", house->head)));
}

EventId ending_cause(Teller teller)
{
    EACH(event, event_all(&teller.snapshot->state))
        if (event->kind == EVENT_ENDING && SAME(event->house, teller.snapshot->viewer))
            return event->cause;
    return (EventId){0};
}

const char *withheld_text(void)
{
    return _("What touches another player stays hidden until every seat has had its ending.");
}
