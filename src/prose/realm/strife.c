#include "prose/realm/strife.h"

#include "prose/figure.h"
#include "rules/realm/strife.h"

static const Sentences coming[WarAim_COUNT] = {
    [AIM_CONQUEST] = {N_("In {date}, {house} will fight {other} for {planet}."),
                      N_("In {date}, you will fight {other} for {planet}."),
                      N_("In {date}, {house} will fight you for {planet}.")},
    [AIM_PROVINCE] = {N_("In {date}, {house} will fight {other} for the province of {planet}."),
                      N_("In {date}, you will fight {other} for the province of {planet}."),
                      N_("In {date}, {house} will fight you for the province of {planet}.")},
    [AIM_OATH] = {N_("In {date}, {house} will fight to make {other} its vassal."),
                  N_("In {date}, you will fight to make {other} your vassal."),
                  N_("In {date}, {house} will fight to make you its vassal.")},
    [AIM_THRONE] = {N_("In {date}, {house} will fight for {other}\u2019s throne."),
                    N_("In {date}, you will fight for {other}\u2019s throne."),
                    N_("In {date}, {house} will fight for your throne.")},
    [AIM_FREEDOM] = {N_("In {date}, {house} will fight to be free of {other}."),
                     N_("In {date}, you will fight to be free of {other}."),
                     N_("In {date}, {house} will fight to be free of you.")},
    [AIM_TERMS] = {N_("In {date}, {house} will fight {other} for lighter terms."),
                   N_("In {date}, you will fight {other} for lighter terms."),
                   N_("In {date}, {house} will fight you for lighter terms.")},
};

static const Sentences begun[WarAim_COUNT] = {
    [AIM_CONQUEST] = {N_("{house} must take {other}\u2019s {planet} by {date}."),
                      N_("You must take {other}\u2019s {planet} by {date}."),
                      N_("{house} must take your {planet} by {date}.")},
    [AIM_PROVINCE] =
        {N_("{house} must take {other}\u2019s {planet} by {date} to win its province."),
         N_("You must take {other}\u2019s {planet} by {date} to win its province."),
         N_("{house} must take your {planet} by {date} to win its province.")},
    [AIM_OATH] = {N_("{house} must take {planet} by {date} to win {other}\u2019s oath."),
                  N_("You must take {planet} by {date} to win {other}\u2019s oath."),
                  N_("{house} must take {planet} by {date} to win your oath.")},
    [AIM_THRONE] = {N_("{house} must take {planet} by {date} to win {other}\u2019s throne."),
                    N_("You must take {planet} by {date} to win {other}\u2019s throne."),
                    N_("{house} must take {planet} by {date} to win your throne.")},
    [AIM_FREEDOM] = {N_("{house} must hold {planet} until {date} to be free of {other}."),
                     N_("You must hold {planet} until {date} to be free of {other}."),
                     N_("{house} must hold {planet} until {date} to be free of you.")},
    [AIM_TERMS] = {N_("{house} must take {planet} by {date} to have lighter terms of {other}."),
                   N_("You must take {planet} by {date} to have lighter terms of {other}."),
                   N_("{house} must take {planet} by {date} to have lighter terms of you.")},
};

Phrase strife_phrase(Teller teller, const Strife *strife)
{
    const State *state = &teller.snapshot->state;
    int month =
        strife->due + (strife->war.n ? content_for(state, strife->house)->war.war_months : 0);
    Phrase aim = phrase_between(teller, (strife->war.n ? begun : coming)[strife->aim],
                                strife->house, strife->foe, month,
                                with_planet(teller, "planet", strife_objective(state, strife)));
    return phrase_join(
        teller.arena, aim, " ",
        PHRASE(teller,
               teller_is(teller, strife->house) ? N_("Your chance of winning is {odds}.")
                                                : N_("Its chance of winning is {odds}."),
               {"odds", figure_text(teller.arena, strife_odds(state, strife), UNIT_SHARE)}));
}

const char *aim_name(WarAim aim)
{
    static const char *const names[WarAim_COUNT] = {
        [AIM_CONQUEST] = NC_("aim of a war", "A world"),
        [AIM_PROVINCE] = NC_("aim of a war", "A province"),
        [AIM_OATH] = NC_("aim of a war", "An oath"),
        [AIM_THRONE] = NC_("aim of a war", "The throne"),
        [AIM_FREEDOM] = NC_("aim of a war", "Freedom"),
        [AIM_TERMS] = NC_("aim of a war", "Lighter terms"),
    };
    return _(names[aim]);
}

const char *concession_text(Teller teller, const Strife *strife)
{
    if (strife->aim == AIM_FREEDOM)
        return _("Every House in league goes free");
    Fixed kept = content_for(&teller.snapshot->state, strife->house)->court.league_terms;
    return MESSAGE(teller.arena, "The league\u2019s tribute and levies {change}",
                   {"change", figure_percent_change(teller.arena, kept - FIXED_ONE)});
}
