/* One motion: its count, and how a House's vote might be won. */
#include "prose/court/character.h"
#include "prose/diet/motion.h"
#include "prose/orders/order.h"
#include "rules/diet/motion.h"
#include "rules/diet/sway.h"
#include "screens/diet/diet.h"
#include "screens/parts/cards.h"
#include "screens/parts/causes.h"
#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"

enum { VOTERS_SHOWN = 2 };

static UiTone tone_of_vote(Vote vote)
{
    return ui_tone_of_change(vote_sign(vote));
}

static const char *markup_reason(Screen *screen, MotionId id, const Voter *voter)
{
    return ui_escape(
        screen->ui,
        phrase_plain(screen->arena,
                     voter_reason(screen->teller, motion_get(screen->state, id), id, voter)));
}

static void build_leaning(Screen *screen, MotionId id, const Voter *voter)
{
    Breakdown why = {0};
    Fixed leaning =
        motion_leaning(screen->state, motion_get(screen->state, id), id, voter->house, &why);
    causes_rows(screen, &why, UNIT_SHARE, MOOD_GOOD);
    ui_divider(screen->ui);
    ui_value_row(screen->ui, _("Leaning"), ui_tone_of_change(leaning), "%s",
                 figure_change(screen->arena, leaning, UNIT_SHARE));
    ui_paragraph(
        screen->ui, UI_CAPTION, UI_QUIET, "%s",
        MESSAGE(screen->arena,
                "A House is decided at {leaning} either way. Short of that, it makes up its "
                "mind on the day.",
                {"leaning", figure_text(screen->arena, screen->state->content->diet.decided * 100,
                                        UNIT_CROWNS)}));
    ARRAY_FREE(&why);
}

static void build_voter(Screen *screen, MotionId id, const Voter *voter)
{
    Ui *ui = screen->ui;
    const House *house = house_get(screen->state, voter->house);
    UiResponse row =
        ui_row_begin(ui, (UiBox){"voter", (uint64_t)voter->house.n, .label = house->name.text,
                                 .padding = UI_PAD(UI_SPACE_S), .gap = UI_SPACE_M,
                                 .surface = UI_SURFACE_CARD, .clickable = true});
    portrait(screen, house->head, UI_PICTURE_LARGE);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s", house->name.text);
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s", markup_reason(screen, id, voter));
    ui_end(ui);
    ui_label(ui, UI_BODY, tone_of_vote(voter->vote), "%d", voter->seats);
    ui_end(ui);
    if (row.clicked)
        desk_ask(screen->desk, DIALOG_VOTER, voter->house.n);
}

void debate_sides(Screen *screen, MotionId id)
{
    const Debate *debate = screen_debate(screen, id);
    int more = 0;
    for (Vote vote = VOTE_AYE; vote <= VOTE_NAY; vote++) {
        int count = 0;
        EACH(voter, debate->chamber.voters) {
            if (voter->vote != vote || SAME(voter->house, screen->viewer))
                continue;
            if (!count)
                ui_heading(screen->ui, "%s", vote_name(vote));
            if (count++ < VOTERS_SHOWN || screen->desk->all_voters)
                build_voter(screen, id, voter);
        }
        more += MAX(count - VOTERS_SHOWN, 0);
    }
    more_toggle(screen, "more_voters", more, &screen->desk->all_voters);
}

/* The firmest for it sit at the far left, and the firmest against at the far right. */
static int from_aye_to_nay(const void *left, const void *right)
{
    const Voter *a = left, *b = right;
    if (a->vote != b->vote)
        return COMPARE(vote_sign(b->vote), vote_sign(a->vote));
    return a->leaning != b->leaning ? COMPARE(b->leaning, a->leaning)
                                    : COMPARE(a->house.n, b->house.n);
}

static void build_count(Screen *screen, const Motion *motion, Count count)
{
    Ui *ui = screen->ui;
    if (screen_is_tall(screen))
        ui_text(ui, (UiText){"motion", UI_NAME, .align = UI_ALIGN_CENTER, .wrap = true}, "%s",
                motion_title(screen->teller, motion));
    ui_text(ui, (UiText){"count", UI_FIGURE, UI_QUIET, .markup = true}, "%s",
            MARKUP(screen, "{ayes} to {noes}",
                   with_markup("ayes", ui_toned(ui, UI_GOOD, ui_format(ui, "%d", count.ayes))),
                   with_markup("noes", ui_toned(ui, UI_BAD, ui_format(ui, "%d", count.noes)))));
    ui_text(ui, (UiText){"outlook", UI_CAPTION, UI_QUIET, .align = UI_ALIGN_CENTER, .wrap = true},
            "%s",
            motion->status == MOTION_TABLED
                ? MESSAGE(screen->arena, "{undecided} undecided \u00B7 {quorum} carry it",
                          with_number("undecided", count.seats - count.ayes - count.noes),
                          with_number("quorum", count_quorum(count)))
            : motion->status == MOTION_PASSED ? C_("of a motion", "Carried")
                                              : C_("of a motion", "Lost"));
}

static void build_pointed(Screen *screen, MotionId id, const Voter *voter)
{
    Ui *ui = screen->ui;
    ui_label(ui, UI_NAME, UI_PLAIN, "%s", house_get(screen->state, voter->house)->name.text);
    ui_label(ui, UI_BODY, tone_of_vote(voter->vote), "%s \u00B7 %s",
             seats_text(screen->arena, voter->seats),
             voter->vote ? vote_name(voter->vote) : _("Undecided"));
    ui_text(ui,
            (UiText){.style = UI_CAPTION,
                     .tone = UI_QUIET,
                     .align = UI_ALIGN_CENTER,
                     .wrap = true,
                     .markup = true},
            "%s", markup_reason(screen, id, voter));
}

void debate_chamber(Screen *screen, MotionId id)
{
    static const UiBench sides[Vote_COUNT] = {[VOTE_NONE] = {0, UI_COLOR_QUIET, UI_SEAT_HOLLOW},
                                              [VOTE_AYE] = {0, UI_COLOR_GOOD, UI_SEAT_ROUND},
                                              [VOTE_NAY] = {0, UI_COLOR_BAD, UI_SEAT_SQUARE}};
    Chamber chamber = screen_debate(screen, id)->chamber;
    int count = chamber.voters.count;
    Voter *voters = arena_copy(screen->arena, chamber.voters.items, sizeof(Voter) * (size_t)count);
    Delegation *benches = ARENA_NEW(screen->arena, Delegation, count);
    array_sort(voters, count, sizeof *voters, from_aye_to_nay);
    for (int i = 0; i < count; i++) {
        benches[i] = (Delegation){voters[i].house, sides[voters[i].vote]};
        benches[i].seats.seats = voters[i].seats;
    }
    HouseId picked;
    UiHemicycle hemicycle = benches_begin(screen, benches, count, &picked);
    ui_column_begin(screen->ui, (UiBox){"well", .width = UI_FIXED(ui_hemicycle_well(hemicycle)),
                                        .align = UI_ALIGN_CENTER});
    if (hemicycle.pointed >= 0)
        build_pointed(screen, id, &voters[hemicycle.pointed]);
    else
        build_count(screen, motion_get(screen->state, id), chamber.count);
    ui_end(screen->ui);
    ui_end(screen->ui);
    if (picked.n)
        desk_ask(screen->desk, DIALOG_VOTER, picked.n);
}

static void build_own_vote(Screen *screen, const Debate *debate)
{
    static const Vote votes[] = {VOTE_AYE, VOTE_NAY, VOTE_NONE};
    Ui *ui = screen->ui;
    ui_row_begin(ui, (UiBox){"vote", .gap = UI_SPACE_XS});
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s",
             MESSAGE(screen->arena, PLURAL("Your {count} seat", "Your {count} seats"),
                     with_count(house_get(screen->state, screen->viewer)->diet_seats)));
    const Ballot *ballot = ballot_find(screen->state, screen->viewer, debate->id);
    if (ballot && ballot->buyer.n)
        ui_label(ui, UI_CAPTION, ballot->promised == debate->side ? UI_GOLD : UI_BAD, "\u00B7 %s",
                 ballot->promised == debate->side ? _("promised") : _("against your word"));
    ui_space(ui, UI_SPACE_XS);
    const Order *ordered = vote_ordered(screen->state, screen->viewer, debate->id);
    for (int i = 0; i < COUNT_OF(votes); i++) {
        Order order = ORDER(screen->viewer, vote, .vote = votes[i], .motion = debate->id);
        UiButton button = {vote_name(votes[i]), CHOICE_KEY_OF(Vote, votes[i]),
                           .selected = votes[i] == debate->side};
        if (!ordered && !button.selected)
            explained_order_button(screen, button, order);
        else if (ui_button(ui, button) && !button.selected)
            *screen->request =
                (Request){REQUEST_ORDER, order, .number = intent_number(screen, ordered)};
    }
    ui_end(ui);
}

static const Order *approach_ordered(const Screen *screen, MotionId id, HouseId house)
{
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (SAME(ORDER_ARGUMENT(intent, HouseId), house) &&
            (order_proposes(intent) || SAME(ORDER_ARGUMENT(intent, MotionId), id)))
            return intent;
    return NULL;
}

static void build_waverer(Screen *screen, const Debate *debate, int place)
{
    Ui *ui = screen->ui;
    MotionId id = debate->id;
    const Voter *voter = &debate->waverers.items[place];
    OrderSpan approaches = debate->approaches[place];
    const Order *ordered = approach_ordered(screen, id, voter->house),
                *best = approaches.count ? approaches.items : NULL;
    waverer_begin(screen, voter->house,
                  ui_format(ui, "%s \u00B7 %s", seats_text(screen->arena, voter->seats),
                            markup_reason(screen, id, voter)));
    if (screen_is_tall(screen))
        ui_paragraph(ui, UI_SPEECH, UI_PLAIN, "%s",
                     voter_remark(screen->arena, ordered ? ordered : best, id.n + place));
    ui_spacer(ui);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD, .wrap = true});
    if (ordered)
        ui_label(ui, UI_CAPTION, UI_GOLD, "%s", _("Your envoy has gone"));
    else if (best)
        explained_order_button(screen, (UiButton){approach_verb(screen->arena, best), "approach"},
                               *best);
    if (ui_button(ui, (UiButton){_("More"), "more", .kind = UI_BUTTON_LINK,
                                 .tooltip = _("Its reasons, and every way to win it")}))
        desk_ask(screen->desk, DIALOG_VOTER, voter->house.n);
    ui_end(ui);
    ui_end(ui);
}

static void build_verdict(Screen *screen, MotionId id)
{
    const Motion *motion = motion_get(screen->state, id);
    const Event *news = event_find(screen->state, motion->cause);
    if (news)
        event_line(screen, news, UI_BODY, true);
    if (motion_is_live(screen->state, id))
        defiance_button(screen, id, UI_BUTTON_NORMAL);
}

void debate_lobby(Screen *screen, MotionId id)
{
    Ui *ui = screen->ui;
    const Debate *debate = screen_debate(screen, id);
    if (motion_get(screen->state, id)->status != MOTION_TABLED) {
        build_verdict(screen, id);
        return;
    }
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD, .wrap = true});
    ui_label(ui, UI_HEADING, UI_PLAIN, "%s",
             debate->side ? _("Who could be won, and how") : _("Take a side to win others to it"));
    build_own_vote(screen, debate);
    ui_end(ui);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    for (int i = 0; i < MIN(debate->waverers.count, WAVERERS_SHOWN - !screen_is_wide(screen)); i++)
        build_waverer(screen, debate, i);
    ui_end(ui);
    if (!debate->waverers.count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", _("Every House has made up its mind."));
}

static void build_approaches(Screen *screen, const Debate *debate, const Voter *voter)
{
    Desk *desk = screen->desk;
    ui_heading(screen->ui, "%s", _("What would win it"));
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (intent == approach_ordered(screen, debate->id, voter->house))
            intent_card(screen, intent);
    EACH(order, digest_approaches(&desk->digest.diet, desk_teller(desk, screen->teller.snapshot),
                                  debate->id, voter))
        offer_plain_order(screen,
                          order->kind == ORDER_URGE
                              ? approach_verb(screen->arena, order)
                              : phrase_plain(screen->arena, order_phrase(screen->teller, order)),
                          *order);
    if (ui_button(screen->ui, (UiButton){_("Draft an offer, or trade a vote for it"), "offer",
                                         .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        desk_draft_deal(desk, (Deal){screen->viewer,
                                     voter->house,
                                     {ballot_clause(debate->id, debate->side, true)},
                                     1});
}

bool voter_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    MotionId id = shown_motion(screen);
    const Motion *motion = motion_get(screen->state, id);
    const Debate *debate = screen_debate(screen, id);
    Voter voter = motion_voter(screen->state, motion, id, (HouseId){screen->desk->dialog_subject});
    CharacterId head = house_get(screen->state, voter.house)->head;
    ui_dialog_begin(ui, (UiDialog){"voter", motion_title(screen->teller, motion), UI_PANEL_BROAD});
    portrait_heading(
        screen, head, character_style(screen->arena, screen->state, head),
        LABELS(screen->arena, seats_text(screen->arena, voter.seats),
               voter.vote ? vote_name(voter.vote) : _("Undecided"),
               phrase_plain(screen->arena, voter_reason(screen->teller, motion, id, &voter))));
    ui_card_begin(ui, (UiBox){"reasons"});
    build_leaning(screen, id, &voter);
    ui_end(ui);
    if (motion->status == MOTION_TABLED && debate->side && !SAME(voter.house, screen->viewer))
        build_approaches(screen, debate, &voter);
    return close_button(ui, _("Close"));
}
