#include "prose/reign.h"

#include "prose/event.h"
#include "prose/figure.h"
#include "rules/realm/gale.h"

const char *calendar_outlook(Teller teller)
{
    const State *state = &teller.snapshot->state;
    const Game *game = state_game(state);
    Arena *arena = teller.arena;
    GaleSeason season = gale_season(state, game->month);
    if (!season.gale.n)
        return arena_printf(arena, "The Diet meets in %s",
                            figure_count(arena, 12 - game->month % 12, "month"));
    const char *name = gale_get(state->content, season.gale)->name;
    if (season.start > game->month)
        return arena_printf(arena, "%s in %s", name,
                            figure_count(arena, season.start - game->month, "month"));
    return arena_printf(arena, "%s ends in %s", name,
                        figure_count(arena, season.end - game->month, "month"));
}

const char *goal_text(Teller teller)
{
    const State *state = &teller.snapshot->state;
    const Game *game = state_game(state);
    const House *house = house_get(state, teller.snapshot->viewer);
    Arena *arena = teller.arena;
    if (house->ending)
        return arena_printf(
            arena, "The histories judged your reign in %s: %s. You play on for its own sake.",
            figure_date(arena, house->ended), words_within(arena, ending_title(house->ending)));
    const char *until =
        game->length ? arena_printf(arena, " until %s", figure_date(arena, game->length)) : "";
    const char *when =
        gale_all_passed(state)
            ? arena_printf(arena, "It may confirm you any January%s.", until)
            : arena_printf(arena,
                           "It decides as the last Gale ends, in %s, and then each January%s.",
                           figure_date(arena, gale_calendar_end(state)), until);
    const char *other_ways =
        house->began_sworn
            ? arena_printf(arena,
                           " Having begun as a vassal, you also win if you are free by then, or if "
                           "the winner needs the votes that you pledge and has promised you %s "
                           "crowns in spoils.",
                           figure_text(arena, state->content->court.kingmakers_due, UNIT_CROWNS))
            : "";
    return arena_printf(
        arena,
        "To win, rule a realm and hold %s of the Diet\u2019s votes. %s Half the votes follow Power "
        "and your vassals\u2019 loyalty, and half the people\u2019s support.%s",
        figure_text(arena, state->content->court.majority, UNIT_SHARE), when, other_ways);
}

const char *gale_text(void)
{
    return "Gales are great storms between the stars. They choke the convoys, and bring pirates "
           "whom your vassals must help to fight.";
}

const char *stance_outlook(Teller teller, HouseId vassal)
{
    const House *house = house_get(&teller.snapshot->state, vassal);
    const Fixed *least = content_for(&teller.snapshot->state, vassal)->court.stances;
    Arena *arena = teller.arena;
    const char *text = arena_printf(arena, "Loyalty stands at %s.",
                                    figure_text(arena, house->loyalty, UNIT_SHARE));
    if (house->stance > STANCE_DEVOTED)
        text = arena_printf(arena, "%s Above %s it is %s.", text,
                            figure_text(arena, least[house->stance - 1], UNIT_SHARE),
                            words_within(arena, stance_name(house->stance - 1)));
    if (house->stance < STANCE_IN_LEAGUE)
        text = arena_printf(arena, "%s Below %s it is %s.", text,
                            figure_text(arena, least[house->stance], UNIT_SHARE),
                            words_within(arena, stance_name(house->stance + 1)));
    return text;
}

const char *ending_title(Ending ending)
{
    static const char *const titles[Ending_COUNT] = {
        [ENDING_NONE] = "Still reigning", [ENDING_ACCLAIMED] = "Acclaimed",
        [ENDING_KINGMAKER] = "Kingmaker", [ENDING_FREE] = "Free",
        [ENDING_DOMINION] = "Dominion",   [ENDING_ENDURED] = "Endured",
        [ENDING_DEPOSED] = "Deposed",     [ENDING_EXTINCT] = "Extinct",
        [ENDING_LANDLESS] = "Landless",
    };
    return titles[ending];
}

Phrase ending_story(Teller teller)
{
    static const char *const stories[Ending_COUNT] = {
        [ENDING_NONE] = "After {0}, the histories have yet to judge {character}.",
        [ENDING_ACCLAIMED] =
            "The last Gale has blown out and the realm still stands. After {0}, the Diet "
            "of all humanity confirms the line of {character} for ever.",
        [ENDING_KINGMAKER] = "After {0}, another wears the crown, and knows who put it there. The "
                             "debt to {character} will outlast you both.",
        [ENDING_FREE] = "Your House began on its knees. After {0} and the last of the Gales, "
                        "{character} kneels to nobody.",
        [ENDING_EXTINCT] = "After {0}, the last of your line was laid in the vault. A distant "
                           "cousin, {character}, has the name and nothing of the blood.",
        [ENDING_DOMINION] =
            "After {0}, no House holds a world but by an oath that leads to {character}. "
            "There is nobody left to vote against you.",
        [ENDING_ENDURED] = "For {0} your House held on, through every Gale and quarrel. The Diet "
                           "never confirmed it, and {character} leaves that fight to the heirs.",
        [ENDING_DEPOSED] =
            "You could act only through people, and after {0} they acted without you. "
            "{character} kneels in the hall where others used to.",
        [ENDING_LANDLESS] =
            "A year has passed since the last world was lost. After {0}, the heralds "
            "strike the arms of {character} from the roll.",
    };
    const State *state = &teller.snapshot->state;
    const House *house = house_get(state, teller.snapshot->viewer);
    int months = house->ending ? house->ended : state_game(state)->month;
    const char *span = months >= 24 ? figure_count(teller.arena, months / 12, "year")
                                    : figure_count(teller.arena, months, "month");
    return phrase_fill(teller, stories[house->ending],
                       (Blanks){.character = house->head, .words = {span}});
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
    return "What touches another player stays hidden until every seat has had its ending.";
}
