#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "prose/court/following.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "prose/realm/agenda.h"
#include "prose/realm/faction.h"
#include "prose/realm/feud.h"
#include "rules/realm/claim.h"
#include "rules/realm/strife.h"

#include <stdio.h>

static void report_faction(Teller teller, const Faction *faction)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    const Strife *strife = &faction->strife;
    Breakdown why = {0};
    Fixed attack = strife_attack(state, strife, &why);
    printf("  ! %s\n", faction_title(teller, faction));
    print_wrapped(
        "    ",
        MESSAGE(arena,
                "Demands: {demand}. Strikes: {date}. Strength {attack}, against a defence of "
                "{defence}.",
                {"demand", faction_demand(teller, faction)},
                {"date", faction_date(teller, faction)},
                {"attack", figure_text(arena, attack, UNIT_CROWNS)},
                {"defence", figure_text(arena, strife_defence(state, strife, NULL), UNIT_CROWNS)}));
    print_terms(teller, &why, UNIT_CROWNS);
    print_caused(teller, "    ", faction_outlook(teller, faction), strife->cause);
    Order concession = ORDER(teller.snapshot->viewer, concede, );
    if (strife_is_revolt(state, strife) && SAME(strife->foe, concession.house) &&
        !order_check_unpriced(state, &concession).kind)
        print_option(teller, &concession, (Phrase){0});
    ARRAY_FREE(&why);
}

static void report_against(Teller teller, HouseId house)
{
    Factions factions = house_factions(&teller.snapshot->state, house);
    Phrase waverers = waverers_phrase(teller, house);
    printf("%s \u00B7 %d\n", teller_is(teller, house) ? _("Against you") : _("Against your liege"),
           factions.count);
    EACH(faction, factions)
        report_faction(teller, faction);
    if (waverers.count)
        print_phrase(teller, "  ", waverers);
    ARRAY_FREE(&factions);
}

void report_intentions(Teller teller, HouseId house)
{
    Intentions intentions = house_intentions(teller, house);
    const Event *sign = house_latest_sign(teller, house);
    print_phrase(teller, "  * ",
                 PHRASE(teller, "{house}: {plan}", with_house(teller, "house", house),
                        with_phrase(teller, "plan", intentions_phrase(teller, &intentions))));
    if (sign)
        print_phrase(teller, "    ", event_phrase(teller, sign));
}

static void report_feuds(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    ClaimSpan claims = feuds_of_note(teller);
    printf("\n%s \u00B7 %d\n", _("Feuds"), claims.count);
    EACH(claim, claims) {
        print_caused(teller, "  * ", claim_outlook(teller, claim), claim->cause);
        if (!claim_is_next(state, claim) || !claim_is_before(state, claim, viewer))
            continue;
        print_option(teller, &ORDER(viewer, judge, .other = claim->house, .loser = claim->other),
                     (Phrase){0});
        print_option(teller, &ORDER(viewer, judge, .other = claim->other, .loser = claim->house),
                     (Phrase){0});
    }
}

void report_following(Teller teller, CharacterId id)
{
    const State *state = &teller.snapshot->state;
    Phrase outlook = following_phrase(teller, id);
    if (outlook.count)
        print_phrase(
            teller, "  * ",
            PHRASE(teller, "{character} has a following of {following}. {outlook}",
                   with_character(teller, "character", id),
                   {"following",
                    figure_text(teller.arena, character_get(state, id)->following, UNIT_SHARE)},
                   with_phrase(teller, "outlook", outlook)));
}

void report_league(Teller teller)
{
    HouseId viewer = teller.snapshot->viewer,
            liege = house_get(&teller.snapshot->state, viewer)->liege;
    Watchlist watched = houses_watched(teller);
    CharacterIds servants = servants_of_note(teller);
    report_against(teller, viewer);
    if (liege.n)
        report_against(teller, liege);
    printf("\n%s \u00B7 %d\n", _("Who wants what"), watched.count);
    EACH(intentions, watched)
        report_intentions(teller, intentions->agenda.house);
    report_feuds(teller);
    printf("\n%s \u00B7 %d\n", _("Servants with a following"), servants.count);
    EACH(id, servants)
        report_following(teller, *id);
}
