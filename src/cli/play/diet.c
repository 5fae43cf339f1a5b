/* The Diet in the terminal: its business, its laws, and the contest for the crown. */
#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "prose/court/character.h"
#include "prose/diet/crown.h"
#include "prose/diet/motion.h"
#include "prose/figure.h"
#include "prose/orders/refusal.h"
#include "prose/realm/reign.h"
#include "rules/diet/chamber.h"
#include "rules/diet/crown.h"
#include "rules/diet/motion.h"
#include "rules/diet/standing.h"
#include "rules/names.h"
#include "rules/orders/naming.h"
#include "rules/orders/text.h"

#include <stdio.h>

enum { CANDIDATES_SHOWN = 8, STEPS_SHOWN = 8, VOTERS_SHOWN = 40, WAVERERS_SHOWN = 3 };

static void print_motion(Teller teller, const Motion *motion, Count count)
{
    Arena *arena = teller.arena;
    print_wrapped("  * ", LABELS(arena, motion_title(teller, motion),
                                 phrase_plain(arena, motion_mover_phrase(teller, motion)),
                                 count_text(teller, motion, count)));
    print_wrapped("    ", with_full_stop(arena, consequences_text(
                                                    arena, motion_consequences(teller, motion))));
}

static void report_business(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Motions business = diet_business(state);
    printf("\n%s\n", MESSAGE(teller.arena, "Before the Diet of {date}",
                             {"date", figure_date(teller.arena, diet_next_sitting(state))}));
    EACH(id, business)
        print_motion(teller, motion_get(state, *id),
                     motion_count(state, motion_get(state, *id), *id, NULL));
    print_wrapped(
        "  ",
        business.count
            ? MESSAGE(teller.arena,
                      "\"{motion}\" shows who stands where. \"{laws}\" shows what you could move.",
                      {"motion", VERBATIM("motion NAME")}, {"laws", "laws"})
            : MESSAGE(teller.arena, "Nothing has been moved. \"{laws}\" shows what you could.",
                      {"laws", "laws"}));
}

static void report_road(Teller teller)
{
    Road road = crown_road(&teller.snapshot->state, teller.snapshot->viewer);
    if (road.count)
        printf("\n%s\n", road_heading(teller));
    for (int i = 0; i < MIN(road.count, STEPS_SHOWN); i++)
        print_wrapped(
            arena_printf(teller.arena, "  %s",
                         padded(teller.arena,
                                figure_change(teller.arena, road.items[i].votes, UNIT_SHARE), 6)),
            SENTENCES(teller.arena,
                      with_full_stop(
                          teller.arena,
                          phrase_plain(teller.arena, road_step_phrase(teller, &road.items[i]))),
                      road_step_advice(teller.arena, &road.items[i])));
    ARRAY_FREE(&road);
    Ways ways = vassal_ways(teller);
    if (ways.count)
        printf("\n%s\n", _("Your ways to win"));
    EACH(way, ways)
        print_wrapped("  * ", SENTENCES(teller.arena, with_full_stop(teller.arena, way->title),
                                        phrase_plain(teller.arena, way->state)));
}

void report_diet(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer, candidates[CANDIDATES_SHOWN];
    Arena *arena = teller.arena;
    Sheet sheet = {.headings =
                       COLUMNS(C_("ruler", "Sovereign"), _("Votes"), _("Standing"), _("Lately"))};
    for (int i = 0, count = diet_leaders(state, candidates, CANDIDATES_SHOWN); i < count; i++) {
        const House *house = house_get(state, candidates[i]);
        sheet_text(&sheet, character_style(arena, state, house->head));
        sheet_percent(&sheet, house->votes);
        sheet_number(&sheet, "%d", (int)fixed_round(house_standing(state, candidates[i], NULL)));
        sheet_text(&sheet, LABELS(arena, candidate_trend(teller, candidates[i], &(Mood){0}),
                                  house_diet_notes(teller, candidates[i])));
    }
    sheet_print(&sheet, FORMAT_TEXT);
    print_wrapped("", goal_text(teller));
    print_wrapped("", house_get(state, viewer)->liege.n
                          ? own_seats_text(teller)
                          : crown_chance_text(teller, crown_chance(state, viewer)));
    report_road(teller);
    report_business(teller);
}

bool report_motion(Teller teller, const char *name, Error *error)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    MotionId id = {row_find(state, TABLE_MOTION, name, error)};
    if (!id.n)
        return false;
    const Motion *motion = motion_get(state, id);
    Chamber chamber = motion_chamber(teller.arena, state, id);
    print_motion(teller, motion, chamber.count);
    print_phrase(teller, "    ", motion_purpose(teller, motion));
    Sheet sheet = {.headings =
                       COLUMNS(_("House"), _("Seats"), C_("noun", "Vote"), _("Chiefly because"))};
    for (int i = 0; i < MIN(chamber.voters.count, VOTERS_SHOWN); i++) {
        const Voter *voter = &chamber.voters.items[i];
        sheet_text(&sheet, house_get(state, voter->house)->name.text);
        sheet_number(&sheet, "%d", voter->seats);
        sheet_text(&sheet, voter->vote ? vote_name(voter->vote) : _("Undecided"));
        sheet_text(&sheet, phrase_plain(teller.arena, voter_reason(teller, motion, id, voter)));
    }
    sheet_print(&sheet, FORMAT_TEXT);
    if (motion->status != MOTION_TABLED)
        return true;
    Vote own = house_side(state, viewer, id);
    EACH_CHOICE(Vote, vote)
        if (vote && vote != own)
            print_option(teller, &ORDER(viewer, vote, .vote = vote, .motion = id), (Phrase){0});
    Voters waverers = chamber_waverers(teller.arena, state, &chamber, viewer, own);
    for (int i = 0; own && i < MIN(waverers.count, WAVERERS_SHOWN); i++)
        EACH(order, voter_approaches(teller.arena, state, viewer, id, &waverers.items[i], own))
            print_option(teller, order, (Phrase){0});
    return true;
}

void report_laws(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    Arena *arena = teller.arena;
    if (statute_all(state).count)
        puts(_("Laws in force"));
    EACH(statute, statute_all(state)) {
        print_wrapped("  * ", LABELS(arena, law_get(state->content, statute->law)->name,
                                     statute_text(teller, statute)));
        print_wrapped(
            "    ",
            with_full_stop(arena, consequences_text(arena, law_consequences(arena, state->content,
                                                                            statute->law))));
    }
    Refusal refusal = mover_check(state, viewer);
    printf("\n%s\n", _("What could be moved, and how the count would stand"));
    Sheet sheet = {.headings = COLUMNS(C_("noun", "Order"), vote_name(VOTE_AYE),
                                       vote_name(VOTE_NAY), _("Your House"))};
    EACH(draft, motions_possible(arena, state, viewer)) {
        sheet_text(&sheet, order_write(arena, state, &draft->order, NAMING_NAMES));
        sheet_number(&sheet, "%d", draft->count.ayes);
        sheet_number(&sheet, "%d", draft->count.noes);
        sheet_text(&sheet, interest_word(draft->interest));
    }
    sheet_print(&sheet, FORMAT_TEXT);
    print_wrapped(
        "",
        refusal.kind
            ? MESSAGE(arena, "Not now: {reason}.",
                      {"reason", phrase_plain(arena, refusal_phrase(teller, &ORDER(viewer, call, ),
                                                                    refusal))})
            : MESSAGE(
                  arena,
                  "Put \"{weigh}\" or \"{forecast}\" before any of them, to see what it would do.",
                  {"weigh", "weigh"}, {"forecast", "forecast"}));
}
