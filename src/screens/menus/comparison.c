#include "screens/menus/comparison.h"

#include "prose/highlights.h"

enum { MILESTONES_SHOWN = 6 };

#define OUR_TONE UI_GOLD
#define THEIR_TONE UI_LINK

static History history_of(Arena *arena, const Snapshot *snapshot, const char *title)
{
    const State *state = &snapshot->state;
    History history = {arena_printf(arena, "%s", title),
                       arena_printf(arena, "%s", house_get(state, snapshot->viewer)->name.text),
                       state_game(state)->month};
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        history.curves[measure] = standing_curve(state, snapshot->viewer, measure);
    return history;
}

static void note_milestones(History *history, Teller teller, int since)
{
    Events events = events_turning_points(teller, since, MILESTONES_SHOWN);
    Milestone *milestones = ARENA_NEW(teller.arena, Milestone, events.count);
    for (int i = 0; i < events.count; i++)
        milestones[i] =
            (Milestone){events.items[i]->month,
                        phrase_plain(teller.arena, event_phrase(teller, events.items[i]))};
    history->milestones.items = milestones;
    history->milestones.count = events.count;
}

static int last_month_of_both(const Comparison *comparison)
{
    return MIN(comparison->ours.month, comparison->theirs.month);
}

static Fixed gap_in(const Comparison *comparison, Measure measure, int month)
{
    return curve_at(&comparison->ours.curves[measure], month) -
           curve_at(&comparison->theirs.curves[measure], month);
}

static int find_parting(const Comparison *comparison)
{
    int month = 0;
    for (; month <= last_month_of_both(comparison); month++)
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
            if (gap_in(comparison, measure, month))
                return month;
    return month;
}

Comparison comparison_make(const Snapshot *ours, const Snapshot *theirs, const char *their_title)
{
    Comparison comparison = {.open = true};
    Arena *arena = &comparison.arena;
    comparison.ours = history_of(arena, ours, _("This game"));
    comparison.theirs = history_of(arena, theirs, their_title);
    comparison.parting = find_parting(&comparison);
    note_milestones(&comparison.ours, (Teller){arena, ours}, comparison.parting);
    note_milestones(&comparison.theirs, (Teller){arena, theirs}, comparison.parting);
    return comparison;
}

void comparison_free(Comparison *comparison)
{
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        ARRAY_FREE(&comparison->ours.curves[measure].values);
        ARRAY_FREE(&comparison->theirs.curves[measure].values);
    }
    arena_free(&comparison->arena);
    *comparison = (Comparison){0};
}

static void build_summary(Ui *ui, const Comparison *comparison)
{
    int last = last_month_of_both(comparison);
    Arena *arena = ui_arena(ui);
    const char *until = figure_date(arena, last);
    if (comparison->parting > last) {
        ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s",
                     MESSAGE(arena, "Their figures are the same until {date}.", {"date", until}));
        return;
    }
    ui_paragraph(
        ui, UI_BODY, UI_PLAIN, "%s %s",
        comparison->parting ? MESSAGE(arena, "Their figures part in {date}.",
                                      {"date", figure_date(arena, comparison->parting)})
                            : _("They differ from the start."),
        MESSAGE(arena,
                "Over each chart is this game\u2019s lead in {date}, the last month of both.",
                {"date", until}));
}

static void build_measure(Ui *ui, const Comparison *comparison, Measure measure)
{
    const Curve *ours = &comparison->ours.curves[measure],
                *theirs = &comparison->theirs.curves[measure];
    UiSeries series[] = {curve_series(theirs, _("The save"), THEIR_TONE),
                         curve_series(ours, comparison->ours.title, OUR_TONE)};
    Fixed lead = gap_in(comparison, measure, last_month_of_both(comparison));
    ui_column_begin(ui, (UiBox){"measure", (uint64_t)measure, .label = measure_label(measure),
                                .width = UI_SHARE(1)});
    ui_value_row(
        ui, measure_label(measure),
        !lead      ? UI_QUIET
        : lead > 0 ? UI_GOOD
                   : UI_BAD,
        "%s", lead ? figure_change(ui_arena(ui), lead, ours->unit) : C_("neither leads", "level"));
    curve_chart(ui, ours,
                (UiChart){"chart", series, COUNT_OF(series), .height = UI_FIXED(UI_PICTURE_HERO)});
    ui_end(ui);
}

static void build_history(Ui *ui, const char *name, const History *history, UiTone tone)
{
    ui_column_begin(ui, (UiBox){name, .width = UI_SHARE(1), .gap = UI_SPACE_XS});
    ui_paragraph(ui, UI_NAME, tone, "%s", history->title);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 MESSAGE(ui_arena(ui), "House {house}, until {date}", {"house", history->house},
                         {"date", figure_date(ui_arena(ui), history->month)}));
    EACH(milestone, history->milestones)
        ui_paragraph(ui, UI_CAPTION, UI_PLAIN, "%s \u00B7 %s",
                     figure_date(ui_arena(ui), milestone->month), milestone->words);
    if (!history->milestones.count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", _("No turning point since."));
    ui_end(ui);
}

bool comparison_dialog(Ui *ui, const Comparison *comparison)
{
    const UiBox row = {.gap = UI_SPACE_XL, .align = UI_ALIGN_START};
    ui_dialog_begin(ui,
                    (UiDialog){"comparison", _("Two histories"), UI_PANEL_PAGE + UI_PANEL_WIDE});
    build_summary(ui, comparison);
    ui_row_begin(ui, row);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        build_measure(ui, comparison, measure);
    ui_end(ui);
    ui_row_begin(ui, row);
    build_history(ui, "ours", &comparison->ours, OUR_TONE);
    build_history(ui, "theirs", &comparison->theirs, THEIR_TONE);
    ui_end(ui);
    ui_actions_begin(ui);
    bool closed = ui_button(ui, (UiButton){_("Close"), "close"});
    ui_end(ui);
    return ui_dialog_end(ui) || closed;
}
