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

Phrase suspects_phrase(Teller teller, const Event *whispers)
{
    static const char *const messages[SUSPECT_LIMIT] = {
        N_("Suspicion falls on {first}, whom you could investigate."),
        N_("It is {first} or {second}: investigate each."),
        N_("It is {first}, {second} or {third}: investigate each."),
        N_("It is {first}, {second}, {third} or {fourth}: investigate each."),
    };
    CharacterId named[SUSPECT_LIMIT] = {0};
    int count = 0;
    EACH(suspect, suspicion_between(&teller.snapshot->state, whispers->house.n, whispers->house.n))
        if (SAME(suspect->whispers, whispers->id) && count < SUSPECT_LIMIT)
            named[count++] = suspect->character;
    if (!count)
        return (Phrase){0};
    Phrase names = PHRASE(teller, messages[count - 1], with_character(teller, "first", named[0]),
                          with_character(teller, "second", named[1]),
                          with_character(teller, "third", named[2]),
                          with_character(teller, "fourth", named[3]));
    return phrase_join(teller.arena, names, " ", PHRASE(teller, "One search may miss it."));
}
