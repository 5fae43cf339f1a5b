/* Advice, aims and standing policies in the terminal. */
#include "ai/council.h"
#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "prose/figure.h"
#include "prose/motive.h"
#include "prose/orders/order.h"
#include "prose/realm/advice.h"
#include "prose/realm/aim.h"
#include "prose/realm/policy.h"
#include "rules/orders/text.h"
#include "rules/realm/aim.h"
#include "rules/realm/policy.h"

#include <stdio.h>

static void print_advice(Teller teller, const Advice *advice)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    const char *effects = consequences_text(arena, order_consequences(teller, &advice->order));
    printf("  %s\n", order_write(arena, state, &advice->order, NAMING_NAMES));
    if (advice->minister.n)
        print_wrapped("      ", MESSAGE(arena, "{minister}: {speech}",
                                        {"minister", minister_text(teller, advice->minister)},
                                        {"speech", advice_speech(teller, advice)}));
    print_wrapped(
        "      ",
        SENTENCES(arena, phrase_plain(arena, motive_phrase(teller, &advice->order, advice->motive)),
                  effects[0] ? with_full_stop(arena, effects) : NULL,
                  MESSAGE(arena, "Costs {price}.",
                          {"price", price_text(arena, order_price(state, &advice->order))})));
    if (advice->is_shaded)
        print_phrase(teller, "      ", advice_suspicion(teller, advice));
}

void report_advice(Teller teller)
{
    Consultation said = council_consult(teller.snapshot);
    if (said.peril.kind)
        print_phrase(teller, "! ", peril_phrase(teller, &said.peril));
    EACH(advice, said)
        print_advice(teller, advice);
    if (!said.count)
        puts(no_advice_text(teller));
}

void report_held_aims(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    if (house_aim_count(state, viewer, AIM_HELD))
        printf("\n%s\n", _("Your aims"));
    EACH(aim, aim_between(state, viewer.n, viewer.n))
        if (aim->status == AIM_HELD)
            print_wrapped("  * ",
                          LABELS(teller.arena,
                                 phrase_plain(teller.arena, aim_title(teller, aim, aim->kind)),
                                 aim_progress_text(teller, aim), aim_deadline_text(teller, aim)));
}

void report_aims(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    Arena *arena = teller.arena;
    report_held_aims(teller);
    EACH(aim, aim_between(state, viewer.n, viewer.n))
        if (aim->status == AIM_HELD)
            print_option(teller, &ORDER(viewer, forsake, .aim = aim->kind), (Phrase){0});
    printf("\n%s\n", house_aim_count(state, viewer, AIM_OFFERED) ? _("Aims on offer")
                                                                 : _("No aim is on offer now."));
    EACH(aim, aim_between(state, viewer.n, viewer.n))
        if (aim->status == AIM_OFFERED) {
            print_wrapped("  * ",
                          LABELS(arena, phrase_plain(arena, aim_title(teller, aim, aim->kind)),
                                 aim_progress_text(teller, aim), aim_deadline_text(teller, aim)));
            print_wrapped("    ", aim_kind_of(state, aim)->description);
            print_option(teller, &ORDER(viewer, adopt, .aim = aim->kind), (Phrase){0});
        }
}

static void print_switch(Teller teller, bool is_on, const char *name, const char *meaning,
                         Order reversal)
{
    print_wrapped(is_on ? "  [x] " : "  [ ] ",
                  SENTENCES(teller.arena, with_full_stop(teller.arena, name), meaning));
    printf("      > %s\n",
           order_write(teller.arena, &teller.snapshot->state, &reversal, NAMING_NAMES));
}

void report_policies(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    print_wrapped("", policies_text(teller));
    EACH_CHOICE(Policy, policy) {
        bool is_kept = house_keeps_policy(state, viewer, policy);
        print_switch(teller, is_kept, policy_name(policy), policy_meaning(policy),
                     policy_order(viewer, policy, !is_kept));
    }
    printf("\n%s\n", MESSAGE(teller.arena, "\"{advance}\" lets months pass, and stops for:",
                             {"advance", "advance"}));
    EACH_CHOICE(Stop, stop) {
        bool stops = house_stops_for(state, viewer, stop);
        print_switch(teller, stops, stop_name(stop), stop_meaning(stop),
                     stop_order(viewer, stop, !stops));
    }
}
