#include "prose/realm/deal.h"
#include "prose/court/character.h"
#include "prose/names.h"
#include "prose/orders/refusal.h"
#include "prose/realm/bond.h"
#include "prose/realm/partner.h"
#include "rules/court/character.h"
#include "rules/diet/motion.h"
#include "rules/names.h"
#include "rules/realm/charter.h"
#include "rules/realm/haggle.h"
#include "rules/realm/offer.h"
#include "rules/realm/verdict.h"
#include "screens/pages.h"
#include "screens/parts/cards.h"
#include "screens/parts/causes.h"
#include "screens/parts/globe.h"
#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"

#include <string.h>

enum { CROWNS_STEP = 50, FIRST_SUM = 200, USUAL_MOST_CROWNS = 5000, SHARE_STEP = 5 };

/* The worlds, the people or the motions that a clause could name. */
typedef struct Subjects {
    TableId table;
    int32_t *ids;
    int count;
} Subjects;

static Subjects subjects_for(Screen *screen, const Clause *clause)
{
    const State *state = screen->state;
    if (CLAUSE_TAKES(clause->kind, motion)) {
        Motions business = diet_business(state);
        Subjects motions = {TABLE_MOTION, ARENA_NEW(screen->arena, int32_t, business.count)};
        EACH(id, business)
            motions.ids[motions.count++] = id->n;
        return motions;
    }
    HouseId giver = clause_giver(&screen->desk->deal, clause),
            taker = clause_taker(&screen->desk->deal, clause);
    PlanetIds holdings = house_holdings(state, giver);
    CharacterIds members = house_members(state, giver);
    EvidenceSpan proofs = evidence_between(state, giver.n, giver.n);
    Subjects subjects = {
        CLAUSE_TAKES(clause->kind, planet) ? TABLE_PLANET : TABLE_CHARACTER,
        ARENA_NEW(screen->arena, int32_t, holdings.count + members.count + proofs.count)};
    EACH(id, holdings)
        if (clause->kind == CLAUSE_OFFICE || clause->kind == CLAUSE_CHARTER ||
            (clause->kind == CLAUSE_HOLDING && !SAME(*id, house_get(state, giver)->capital)))
            subjects.ids[subjects.count++] = id->n;
    EACH(id, members)
        if (clause->kind == CLAUSE_MARRIAGE && house_match_for(state, taker, *id).n)
            subjects.ids[subjects.count++] = id->n;
    EACH(evidence, proofs)
        if (clause->kind == CLAUSE_SECRET)
            subjects.ids[subjects.count++] = evidence->character.n;
    return subjects;
}

static bool has_subject(ClauseKind kind)
{
    return CLAUSE_TAKES(kind, planet) || CLAUSE_TAKES(kind, character) ||
           CLAUSE_TAKES(kind, motion);
}

static int32_t *subject_of(Clause *clause)
{
    if (CLAUSE_TAKES(clause->kind, motion))
        return &clause->motion.n;
    return CLAUSE_TAKES(clause->kind, planet) ? &clause->planet.n : &clause->character.n;
}

static const char *refusal_text(Screen *screen, const Deal *deal, Refusal refusal)
{
    Order order = deal_order(deal);
    return refusal.kind
               ? phrase_plain(screen->arena, refusal_phrase(screen->teller, &order, refusal))
               : NULL;
}

static const char *deal_objection(Screen *screen, const Deal *deal)
{
    return refusal_text(screen, deal, deal_check(screen->state, deal));
}

/* Gives a clause the first good that would do. Returns why none would, or NULL. */
static const char *choose_good(Screen *screen, Deal *deal, Clause *clause)
{
    const char *objection = NULL;
    EACH_CHOICE(Good, good) {
        clause->good = good;
        objection = deal_objection(screen, deal);
        if (!objection)
            break;
    }
    return objection;
}

/* Adds a clause with the first argument that would do. Returns why it cannot be, or NULL. */
static const char *add_clause(Screen *screen, Deal *deal, ClauseKind kind, bool asked)
{
    if (deal->count == ClauseSlot_COUNT)
        return _("An offer has room for no more clauses");
    Clause *clause = &deal->items[deal->count++];
    *clause = (Clause){.kind = kind, .asked = asked};
    const House *giver = house_get(screen->state, clause_giver(deal, clause));
    if (CLAUSE_TAKES(kind, crowns))
        clause->crowns = FIXED(FIRST_SUM);
    if (CLAUSE_TAKES(kind, share)) {
        Fixed owed = kind == CLAUSE_LEVY ? giver->levy : giver->tribute;
        clause->share = owed + PERCENT(owed > PERCENT(100 - SHARE_STEP) ? -SHARE_STEP : SHARE_STEP);
    }
    if (CLAUSE_TAKES(kind, good))
        return choose_good(screen, deal, clause);
    if (!has_subject(kind))
        return deal_objection(screen, deal);

    Subjects subjects = subjects_for(screen, clause);
    const char *objection = kind == CLAUSE_HOLDING ? _("The giver has no world but its capital")
                            : CLAUSE_TAKES(kind, planet) ? _("The giver has no world")
                            : CLAUSE_TAKES(kind, motion) ? _("No motion is before the Diet")
                                                         : _("There is nobody whom it could name");
    for (int i = 0; i < subjects.count && objection; i++) {
        *subject_of(clause) = subjects.ids[i];
        objection = deal_objection(screen, deal);
    }
    return objection;
}

static void build_adder(Screen *screen, bool asked)
{
    ClauseKind kinds[ClauseKind_COUNT];
    const char *labels[ClauseKind_COUNT], *reasons[ClauseKind_COUNT], *tooltips[ClauseKind_COUNT];
    Deal *deal = &screen->desk->deal;
    int count = 0;
    EACH_CHOICE(ClauseKind, kind) {
        if (kind == CLAUSE_NONE)
            continue;
        Deal trial = *deal;
        labels[count] = clause_name(kind);
        tooltips[count] = clause_meaning(kind);
        reasons[count] = add_clause(screen, &trial, kind, asked);
        kinds[count++] = kind;
    }
    int chosen = -1;
    if (ui_drop_down(screen->ui,
                     (UiChoice){"add", labels, count, reasons, tooltips,
                                .placeholder = _("Add a clause"), .width = UI_GROW},
                     &chosen))
        add_clause(screen, deal, kinds[chosen], asked);
}

static void build_good_picker(Screen *screen, Clause *clause)
{
    const char *labels[Good_COUNT];
    EACH_CHOICE(Good, good)
        labels[good] = good_name(good);
    int chosen = (int)clause->good;
    if (ui_drop_down(screen->ui, (UiChoice){"subject", UI_LABELS(labels), .width = UI_GROW},
                     &chosen))
        clause->good = (Good)chosen;
}

static void build_charter_worth(Screen *screen, const Clause *clause)
{
    Charter charter = clause_charter(&screen->desk->deal, clause);
    if (charter_stands(screen->state, &charter))
        ui_text(screen->ui, (UiText){"worth", UI_CAPTION, UI_GOLD, .wrap = true}, "%s",
                charter_worth_text(screen->teller, &charter));
}

static void build_argument(Screen *screen, Clause *clause)
{
    Ui *ui = screen->ui;
    if (CLAUSE_TAKES(clause->kind, crowns)) {
        /* Spoils can reach the sum that makes a kingmaker. */
        Fixed due =
            clause->kind == CLAUSE_CROWNS ? 0 : screen->state->content->court.kingmakers_due;
        Fixed reach =
            CLAMP(house_get(screen->state, screen->viewer)->treasury, due, DEAL_CROWNS_LIMIT);
        int sum = (int)fixed_round(clause->crowns),
            most = MAX((int)fixed_round(reach), USUAL_MOST_CROWNS) / CROWNS_STEP * CROWNS_STEP;
        if (ui_slider(ui, (UiSlider){"sum", CROWNS_STEP, MAX(most, sum), CROWNS_STEP}, &sum))
            clause->crowns = FIXED(sum);
    } else if (CLAUSE_TAKES(clause->kind, share)) {
        int percent = (int)fixed_round(clause->share * 100);
        if (ui_slider(ui, (UiSlider){"share", 0, 100, SHARE_STEP}, &percent))
            clause->share = PERCENT(percent);
    } else if (CLAUSE_TAKES(clause->kind, good)) {
        build_good_picker(screen, clause);
    } else if (has_subject(clause->kind)) {
        Subjects subjects = subjects_for(screen, clause);
        const char **labels = ARENA_NEW(screen->arena, const char *, subjects.count);
        int chosen = -1;
        for (int i = 0; i < subjects.count; i++) {
            labels[i] = row_name(screen->arena, screen->state, subjects.table, subjects.ids[i]);
            chosen = subjects.ids[i] == *subject_of(clause) ? i : chosen;
        }
        if (ui_drop_down(ui,
                         (UiChoice){"subject", labels, subjects.count, .placeholder = _("Choose"),
                                    .width = UI_GROW},
                         &chosen))
            *subject_of(clause) = subjects.ids[chosen];
    }
}

/* True if it is to be removed. */
static bool build_clause(Screen *screen, Clause *clause, int place)
{
    Ui *ui = screen->ui;
    ui_card_begin(ui, (UiBox){"clause", (uint64_t)place, .label = clause_name(clause->kind)});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    ui_text(ui, (UiText){.width = UI_GROW, .wrap = true, .markup = true}, "%s",
            markup_phrase(screen, clause_phrase(screen->teller, &screen->desk->deal, clause)));
    bool removed = ui_button(ui, (UiButton){.name = "remove",
                                            .kind = UI_BUTTON_BARE,
                                            .icon = UI_ICON_CROSS,
                                            .tooltip = _("Remove")});
    ui_end(ui);
    build_argument(screen, clause);
    if (clause->kind == CLAUSE_CHARTER || clause->kind == CLAUSE_MONOPOLY)
        build_charter_worth(screen, clause);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", clause_meaning(clause->kind));
    ui_end(ui);
    return removed;
}

static void build_side(Screen *screen, bool asked)
{
    Ui *ui = screen->ui;
    Deal *deal = &screen->desk->deal;
    HouseId id = asked ? deal->other : deal->proposer;
    const House *house = house_get(screen->state, id);
    ui_column_begin(ui, (UiBox){asked ? "ask" : "give", .width = UI_SHARE(1), .gap = UI_SPACE_S});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    portrait_button(screen, house->head, UI_PICTURE_PORTRAIT);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s",
             character_style(screen->arena, screen->state, house->head));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 character_sketch(screen->arena, screen->state, house->head));
    ui_paragraph(ui, UI_CAPTION, tone_of_mood(reputation_mood(screen->state, id)), "%s",
                 credit_text(screen->teller, id));
    ui_end(ui);
    ui_end(ui);
    ui_heading(ui, "%s", asked ? _("You ask") : _("You give"));
    int removed = -1;
    for (int i = 0; i < deal->count; i++)
        if (deal->items[i].asked == asked && build_clause(screen, &deal->items[i], i))
            removed = i;
    if (removed >= 0)
        memmove(&deal->items[removed], &deal->items[removed + 1],
                sizeof(Clause) * (size_t)(--deal->count - removed));
    build_adder(screen, asked);
    ui_end(ui);
}

static void build_haggling(Screen *screen, Deal *deal)
{
    Deal sweetened = *deal;
    bool possible =
        deal_sweeten(screen->state, &sweetened, house_sweeteners(screen->state, screen->viewer));
    if (ui_button(screen->ui,
                  (UiButton){
                      _("What would it take?"), .name = "sweeten",
                      .disabled = possible ? NULL : _("Nothing that you have would be enough"),
                      .tooltip = _(
                          "Adds the least that would have it accepted. You can still change it.")}))
        *deal = sweetened;
}

static void build_reasons(Screen *screen, Deal *deal)
{
    Ui *ui = screen->ui;
    if (house_is_played(house_get(screen->state, deal->other))) {
        phrase_line(screen, UI_BODY, UI_PLAIN, verdict_phrase(screen->teller, deal), (EventId){0});
        return;
    }
    Breakdown why = {0};
    Fixed verdict = deal_verdict(screen->state, deal, deal->other, &why);
    UiTone tone = verdict >= 0 ? UI_GOOD : UI_BAD;
    if (deal->count)
        ui_text(ui, (UiText){"answer", UI_NAME, tone, .wrap = true}, "%s",
                phrase_plain(screen->arena, verdict_phrase(screen->teller, deal)));
    causes_rows(screen, &why, UNIT_CROWNS, MOOD_GOOD);
    ui_divider(ui);
    ui_value_row(ui, _("In all, in crowns"), tone, "%s",
                 figure_change(screen->arena, verdict, UNIT_CROWNS));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 _("They accept at zero or more, unless another House bids more for the same thing "
                   "this month."));
    ARRAY_FREE(&why);
    if (verdict < 0)
        build_haggling(screen, deal);
}

static void build_manner(Screen *screen, Deal *deal)
{
    const char *labels[Manner_COUNT];
    const char *tooltips[Manner_COUNT] = {
        [MANNER_OFFER] = _("They weigh it on its merits."),
        [MANNER_DEMAND] = _("Backed by a threat of war, which they weigh too, and resent."),
        [MANNER_PETITION] =
            _("To your liege, who has reason to keep you content. It is heard only so often."),
    };
    EACH_CHOICE(Manner, manner)
        labels[manner] = manner_name(manner);
    int chosen = (int)deal->manner;
    if (ui_segments(screen->ui, (UiChoice){"manner", UI_LABELS(labels), .tooltips = tooltips},
                    &chosen))
        deal->manner = (Manner)chosen;
}

static void build_verdict(Screen *screen)
{
    Ui *ui = screen->ui;
    Deal *deal = &screen->desk->deal;
    const char *objection = deal_objection(screen, deal);
    if (!objection && deal->count)
        objection = refusal_text(screen, deal, deal_approach_check(screen->state, deal));
    ui_panel_begin(ui, (UiBox){"verdict", .width = UI_FIXED(UI_PANEL_WIDE)});
    ui_heading(ui, "%s", _("Their answer"));
    if (objection)
        ui_paragraph(ui, UI_BODY, UI_BAD, "%s", as_sentence(screen, objection));
    else
        build_reasons(screen, deal);
    if (!objection && deal->count && deal->manner)
        phrase_line(screen, UI_CAPTION, UI_PLAIN, manner_phrase(screen->teller, deal),
                    (EventId){0});
    const Offer *sent = offer_find(screen->state, deal->other, screen->viewer);
    if (sent) {
        Deal waiting = offer_deal(sent);
        ui_heading(ui, "%s", _("Awaiting their answer"));
        phrase_line(screen, UI_CAPTION, UI_PLAIN, deal_phrase(screen->teller, &waiting),
                    (EventId){0});
    }
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (order_proposes(intent) && SAME(intent->offer.other, deal->other))
            intent_card(screen, intent);

    ui_actions_begin(ui);
    UiButton send = {_("Send"), .name = "send", .kind = UI_BUTTON_PRIMARY,
                     .disabled = _("Add a clause first")};
    if (!deal->count)
        ui_button(ui, send);
    else if (order_button(screen, send, deal_order(deal)))
        deal->count = 0;
    ui_end(ui);
    ui_end(ui);
}

void page_offer(Screen *screen, HouseId other)
{
    Ui *ui = screen->ui;
    Deal *deal = &screen->desk->deal;
    if (!SAME(deal->other, other) || !SAME(deal->proposer, screen->viewer))
        *deal = (Deal){screen->viewer, other};

    ui_panel_begin(ui, (UiBox){"terms", .width = UI_FIXED(UI_PANEL_PAGE), .gap = UI_SPACE_M});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    page_title(screen,
               MARKUP(screen, "To House {house.bare}", with_house(screen->teller, "house", other)),
               manner_name(deal->manner), NULL);
    build_manner(screen, deal);
    ui_end(ui);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_XL, .align = UI_ALIGN_START});
    build_side(screen, false);
    build_side(screen, true);
    ui_end(ui);
    if (!deal->count)
        ui_paragraph(
            ui, UI_BODY, UI_QUIET, "%s",
            _("Add what you would give and what you ask. Their answer follows each change, "
              "and nothing is spent until you send the offer."));
    ui_end(ui);

    build_verdict(screen);
    globe_stage(screen, house_get(screen->state, other)->capital);
}
