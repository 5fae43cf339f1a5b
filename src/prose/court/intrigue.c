#include "prose/court/intrigue.h"

#include "prose/figure.h"
#include "prose/names.h"
#include "rules/court/intrigue.h"
#include "rules/court/plot.h"

Phrase evidence_phrase(Teller teller, const Evidence *evidence)
{
    return PHRASE(
        teller, "You can prove {character} guilty of {crime}, until {date}.",
        with_character(teller, "character", evidence->character),
        {"crime", crime_words(evidence->crime), .form = CHOICE_KEY_OF(Crime, evidence->crime)},
        {"date", figure_date(teller.arena, evidence->until)});
}

Phrase plot_phrase(Teller teller, const Secret *plot)
{
    Fixed odds = plot_odds(&teller.snapshot->state, plot->character, plot->victim, plot->crime);
    Phrase aim = PHRASE(
        teller,
        plot->crime == CRIME_COUP
            ? N_("{character} is plotting a coup against {house}, and will strike in {date}.")
            : N_("{character} is plotting murder against {house}, and will strike in {date}."),
        with_character(teller, "character", plot->character),
        with_house(teller, "house", plot->victim), {"date", figure_date(teller.arena, plot->due)});
    return phrase_join(teller.arena, aim, " ",
                       PHRASE(teller, "The chance of success is {odds}.",
                              {"odds", figure_text(teller.arena, odds, UNIT_SHARE)}));
}

static bool is_cleared(const State *state, const Event *whispers, CharacterId id)
{
    EACH(event, event_between(state, whispers->id.n, INT32_MAX))
        if (event->kind == EVENT_INVESTIGATED && SAME(event->house, whispers->house) &&
            SAME(event->character, id))
            return true;
    return false;
}

Phrase suspects_phrase(Teller teller, const Event *whispers)
{
    static const char *const messages[] = {
        N_("You have looked into all who have the motive and the means, and may have missed it."),
        N_("{first} has the motive and the means."),
        N_("{first} and {second} have the motive and the means."),
        N_("{first}, {second} and {third} have the most motive, and the means."),
    };
    const State *state = &teller.snapshot->state;
    Suspects suspects = house_suspects(state, whispers->house, whispers->whispers.crime);
    CharacterId named[COUNT_OF(messages) - 1] = {0};
    int count = 0;
    for (int i = 0; i < suspects.count && count < COUNT_OF(named); i++)
        if (!is_cleared(state, whispers, suspects.items[i]))
            named[count++] = suspects.items[i];
    return PHRASE(teller, messages[count], with_character(teller, "first", named[0]),
                  with_character(teller, "second", named[1]),
                  with_character(teller, "third", named[2]));
}
