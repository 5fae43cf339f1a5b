#include "prose/reign.h"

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
    int length = state_game(state)->length;
    const char *deadline = length ? arena_printf(teller.arena, " You have until %s.",
                                                 figure_date(teller.arena, length))
                                  : "";
    return arena_printf(
        teller.arena,
        "To win, rule a realm and hold %s of the Diet\u2019s votes when it meets after "
        "the last Gale. Half the votes follow Power and your vassals\u2019 loyalty, and "
        "half follow the people\u2019s support, over the past year.%s",
        figure_text(teller.arena, state->content->court.majority, UNIT_SHARE), deadline);
}

const char *ending_title(Ending ending)
{
    static const char *const titles[] = {"Still reigning", "Acclaimed", "Dominion",
                                         "Endured",        "Deposed",   "Landless"};
    return titles[ending];
}

Phrase ending_story(Teller teller)
{
    static const char *const stories[Ending_COUNT] = {
        [ENDING_NONE] = "After {0}, the histories have yet to judge {character}.",
        [ENDING_ACCLAIMED] =
            "The last Gale has blown out and the realm still stands. After {0}, the Diet "
            "of all humanity confirms the line of {character} for ever.",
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
