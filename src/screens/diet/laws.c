/* The laws in force, and what else could be moved. */
#include "prose/diet/motion.h"
#include "rules/diet/motion.h"
#include "screens/diet/diet.h"
#include "screens/parts/articles.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"

void defiance_button(Screen *screen, MotionId id, UiButtonKind kind)
{
    bool defies = house_defiance(screen->state, screen->viewer, id);
    Order order = defies ? ORDER(screen->viewer, obey, .motion = id)
                         : ORDER(screen->viewer, flout, .motion = id);
    if (order_check(screen->state, &order).kind != REFUSAL_NOTHING_TO_DEFY)
        explained_order_button(
            screen,
            (UiButton){defies ? _("Obey") : _("Defy"), "defy", .kind = kind, .width = UI_FIT},
            order);
}

void laws_in_force(Screen *screen)
{
    Ui *ui = screen->ui;
    ui_heading(ui, "%s", _("Laws in force"));
    EACH(statute, statute_all(screen->state)) {
        ui_row_begin(ui, (UiBox){"law", (uint64_t)statute->law.n,
                                 .label = law_get(screen->state->content, statute->law)->name,
                                 .gap = UI_SPACE_S});
        ui_column_begin(ui, (UiBox){.width = UI_GROW});
        ui_rich_text(ui, UI_BODY, UI_PLAIN, "%s",
                     markup_definition(screen, DEF_LAW, statute->law.n));
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", statute_text(screen->teller, statute));
        ui_end(ui);
        defiance_button(screen, statute->motion, UI_BUTTON_LINK);
        ui_end(ui);
    }
    if (!statute_all(screen->state).count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("None yet. A law lasts until it is repealed."));
}

typedef enum Heading { TITLE, INTEREST, AYES, NOES } Heading;

typedef struct Docket {
    Teller teller;
    Propositions drafts;
    int tab;
} Docket;

static UiCellValue cell_value(const void *context, int row, int column)
{
    const Docket *docket = context;
    const Proposition *draft = &docket->drafts.items[row];
    const int64_t numbers[] = {
        [INTEREST] = draft->interest, [AYES] = draft->count.ayes, [NOES] = draft->count.noes};
    return column == TITLE ? (UiCellValue){.text = motion_title(docket->teller, &draft->motion)}
                           : (UiCellValue){numbers[column]};
}

static bool is_on_tab(const void *context, int row)
{
    const Docket *docket = context;
    return docket->tab == (docket->drafts.items[row].motion.law.n ? 0 : 1);
}

static void build_docket(Screen *screen, const Docket *docket)
{
    const UiColumn columns[] = {[TITLE] = {_("Motion")},
                                [INTEREST] = {_("Your House"), UI_COLUMN_MEDIUM, true},
                                [AYES] = {vote_name(VOTE_AYE), UI_COLUMN_NARROW, true},
                                [NOES] = {vote_name(VOTE_NAY), UI_COLUMN_NARROW, true}};
    UiTable *table = ui_table_begin(
        screen->ui,
        (UiTableOptions){"motions", UI_COLUMNS(columns), docket->drafts.count, cell_value,
                         is_on_tab, .context = docket, .selected = &screen->desk->motion_picked,
                         .empty = _("Nothing of this kind can be moved now."), .width = UI_SHARE(4),
                         .height = UI_GROW, .row_height = UI_ROW_COMPACT});
    for (int row; ui_table_next_row(table, &row);) {
        const Proposition *draft = &docket->drafts.items[row];
        ui_table_text(table, UI_PLAIN, "%s", cell_value(docket, row, TITLE).text);
        ui_table_text(table, ui_tone_of_change(draft->interest), "%s",
                      interest_word(draft->interest));
        ui_table_text(table, UI_PLAIN, "%d", draft->count.ayes);
        ui_table_text(table, UI_PLAIN, "%d", draft->count.noes);
    }
    ui_table_end(table);
}

static void build_lines(Screen *screen, const char *heading, Consequences lines)
{
    if (lines.count)
        ui_heading(screen->ui, "%s", heading);
    EACH(line, lines)
        ui_paragraph(screen->ui, UI_CAPTION, line->mood ? tone_of_mood(line->mood) : UI_PLAIN, "%s",
                     line->text);
}

static void build_draft(Screen *screen, const Proposition *draft)
{
    Ui *ui = screen->ui;
    Count count = draft->count;
    UiPortion portions[] = {
        {vote_name(VOTE_AYE), (float)count.ayes, UI_COLOR_GOOD},
        {_("Undecided"), (float)(count.seats - count.ayes - count.noes), UI_COLOR_EDGE},
        {vote_name(VOTE_NAY), (float)count.noes, UI_COLOR_BAD}};
    ui_paragraph(ui, UI_NAME, UI_PLAIN, "%s", motion_title(screen->teller, &draft->motion));
    phrase_line(screen, UI_BODY, UI_QUIET, motion_purpose(screen->teller, &draft->motion),
                (EventId){0});
    ui_stacked_bar(ui, portions, COUNT_OF(portions));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 MESSAGE(screen->arena, "If it were put today: {count}.",
                         {"count", count_text(screen->teller, &draft->motion, count)}));
    build_lines(screen, _("What it would do"), order_consequences(screen->teller, &draft->order));
    build_lines(screen, _("Your stake in it"), motion_stakes(screen->teller, &draft->motion));
}

bool motion_dialog(Screen *screen)
{
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    const char *tabs[] = {_("Laws"), _("About a House")};
    ui_dialog_begin(ui, (UiDialog){"motion", _("Put a motion"), UI_PANEL_PAGE + UI_PANEL_NARROW});
    ui_tabs(ui, (UiChoice){"kind", UI_LABELS(tabs)}, &desk->motion_tab);
    Docket docket = {screen->teller,
                     digest_drafts(&desk->digest.diet, desk_teller(desk, screen->teller.snapshot)),
                     desk->motion_tab};
    int *picked = &desk->motion_picked;
    if (*picked < 0 || *picked >= docket.drafts.count || !is_on_tab(&docket, *picked))
        for (*picked = 0; *picked < docket.drafts.count && !is_on_tab(&docket, *picked);)
            ++*picked;
    ui_row_begin(ui, (UiBox){.height = UI_FIXED(MIN(UI_PANEL_WIDE, ui_window(ui).height / 2)),
                             .gap = UI_SPACE_XL,
                             .align = UI_ALIGN_START});
    build_docket(screen, &docket);
    const Proposition *draft =
        *picked >= 0 && *picked < docket.drafts.count ? &docket.drafts.items[*picked] : NULL;
    ui_scroll_begin(ui,
                    (UiBox){"draft", .width = UI_SHARE(3), .height = UI_GROW, .gap = UI_SPACE_XS});
    if (draft)
        build_draft(screen, draft);
    ui_end(ui);
    ui_end(ui);

    const char *objection = draft ? order_objection(screen, &draft->order) : NULL;
    if (objection)
        ui_paragraph(ui, UI_CAPTION, UI_BAD, "%s", as_sentence(screen, objection));
    ui_actions_begin(ui);
    bool done = ui_button(ui, (UiButton){_("Close"), "close"});
    if (draft) {
        forecast_button(screen, UI_BUTTON_NORMAL, draft->order);
        done |= order_button(screen, (UiButton){_("Move it"), "move", .kind = UI_BUTTON_PRIMARY},
                             draft->order);
    }
    ui_end(ui);
    return done;
}
