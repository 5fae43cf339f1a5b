#include "screens/war/trial.h"

#include "prose/war/force.h"
#include "screens/parts/words.h"
#include "screens/war/fight.h"

static void fight_round(WarPagesState *war_pages)
{
    int round = war_pages->trial_playback.round;
    if (round == ROUND_LIMIT)
        return;
    war_pages->trial.routes[round] = war_pages->route;
    playback_go(&war_pages->trial_playback, round + 1);
}

TrialResult trial_page_result(Screen *screen, const Ship *draft)
{
    WarPagesState *war_pages = &screen->desk->war_pages;
    if (playback_is_due(&war_pages->trial_playback))
        fight_round(war_pages);
    TrialResult result = trial_fight(content_for(screen->state, screen->viewer), draft,
                                     &war_pages->trial, war_pages->trial_playback.round);
    war_pages->trial_playback.round = result.rounds;
    war_pages->trial_playback.running &= !result.over;
    return result;
}

static bool build_foe_picker(Screen *screen, const Content *content, ShipDesignId *foe)
{
    int count = content_count(content, DEF_SHIP_DESIGN), chosen = foe->n - 1;
    const char **labels = ARENA_NEW(screen->arena, const char *, count);
    EACH_DEF(ShipDesignId, id, content, DEF_SHIP_DESIGN)
        labels[id.n - 1] = ship_design_get(content, id)->name;
    ui_row_begin(screen->ui, (UiBox){.gap = UI_SPACE_S});
    ui_label(screen->ui, UI_BODY, UI_QUIET, "%s", C_("a foe", "Against"));
    ui_tooltip(screen->ui, "%s", _("Stock ships that cost as much as yours, on their best plan."));
    bool changed =
        ui_drop_down(screen->ui, (UiChoice){"foe", labels, count, .width = UI_GROW}, &chosen);
    ui_end(screen->ui);
    foe->n = chosen + 1;
    return changed;
}

static void build_status(Screen *screen, const Fight *fight, const TrialResult *result)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    bool won = result->loser == SIDE_DEFENCE;
    if (result->over)
        ui_text(ui, (UiText){"status", UI_STRONG, won ? UI_GOOD : UI_BAD}, "%s",
                MESSAGE(arena,
                        won ? PLURAL("Won in {count} round", "Won in {count} rounds")
                            : PLURAL("Lost in {count} round", "Lost in {count} rounds"),
                        with_count(result->rounds)));
    else
        ui_text(ui, (UiText){"status", UI_STRONG}, "%s",
                MESSAGE(arena, "Round {round} is next \u00B7 {stage}",
                        with_number("round", result->rounds + 1),
                        {"stage", stage_name(fight_next_stage(fight, SIDE_ATTACK))}));
    ui_text(
        ui, (UiText){"odds", UI_CAPTION, UI_QUIET, .wrap = true}, "%s",
        MESSAGE(
            arena,
            "A trial leaves luck out. In earnest, by its best plan, its chance would be {chance}.",
            {"chance", figure_text(arena, result->odds, UNIT_SHARE)}));
}

static void build_buttons(Screen *screen, const TrialResult *result)
{
    Ui *ui = screen->ui;
    WarPagesState *war_pages = &screen->desk->war_pages;
    Playback *playback = &war_pages->trial_playback;
    const char *ended = result->over ? _("The trial is over. Begin it again.") : NULL;
    ui_row_begin(ui, (UiBox){.padding = {.top = UI_SPACE_XS}, .gap = UI_SPACE_XS, .wrap = true});
    if (shortcut_button(ui, SHORTCUT_FIGHT_ROUND,
                        (UiButton){_("Fight a round"), .name = "fight", .kind = UI_BUTTON_PRIMARY,
                                   .disabled = ended,
                                   .tooltip = _("On the route that you have picked")}))
        fight_round(war_pages);
    if (shortcut_button(ui, SHORTCUT_RUN,
                        (UiButton){playback->running ? C_("verb", "Pause") : C_("a fight", "Run"),
                                   .name = "run", .disabled = ended,
                                   .tooltip = _("Round follows round, while you switch routes")}))
        playback->running = !playback->running;
    if (shortcut_button(ui, SHORTCUT_FIGHT_AGAIN,
                        (UiButton){_("Again"), .name = "again",
                                   .disabled = result->rounds ? NULL : _("It has not begun"),
                                   .tooltip = _("From the start")}))
        *playback = (Playback){0};
    ui_end(ui);
}

void trial_page_build(Screen *screen, const TrialResult *result)
{
    WarPagesState *war_pages = &screen->desk->war_pages;
    Arms own = heraldry_arms(screen->state, screen->viewer), other = {own.content, UI_COLOR_BAD};
    const char *drafts =
        MESSAGE(screen->arena, "{ships} \u00D7 your draft", with_number("ships", TRIAL_SHIPS));
    const char *foes =
        ui_format(screen->ui, "%s \u00D7 %s", figure_text(screen->arena, result->foes, UNIT_NUMBER),
                  ship_design_get(own.content, war_pages->trial.foe)->name);
    Fight fight = {
        .parties = {[SIDE_ATTACK] = {drafts, own, TRIAL_SHIPS},
                    [SIDE_DEFENCE] = {foes, other, (int)MAX(fixed_round(result->foes), 1)}},
        .near = SIDE_ATTACK,
        .bouts = {result->bouts, result->rounds},
        .playback = &war_pages->trial_playback,
        .over = result->over,
        .loser = result->loser,
    };
    if (build_foe_picker(screen, own.content, &war_pages->trial.foe))
        war_pages->trial_playback = (Playback){0};
    fight_field(screen, &fight, UI_GROW_BETWEEN(UI_PICTURE_PORTRAIT, 0));
    build_status(screen, &fight, result);
    build_buttons(screen, result);
}
