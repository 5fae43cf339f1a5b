#include "rules/realm/project.h"
#include "ai/team.h"
#include "prose/breakdown.h"
#include "rules/orders/naming.h"
#include "rules/realm/house.h"
#include "screens/pages.h"
#include "screens/parts/causes.h"
#include "screens/parts/globe.h"

#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/portrait.h"
#include "screens/parts/roster.h"
#include "screens/parts/words.h"

/* Seat 0 is the administrator's. */
enum { SEATS = 1 + TeamSeat_COUNT };

static CharacterId *seat_of(Order *draft, int seat)
{
    return seat ? &draft->contributor[seat - 1] : &draft->character;
}

static void seat_character(Order *draft, int seat, CharacterId id)
{
    for (int other = 0; other < SEATS; other++)
        if (SAME(*seat_of(draft, other), id))
            *seat_of(draft, other) = (CharacterId){0};
    *seat_of(draft, seat) = id;
}

static const char *member_terms(Screen *screen, CharacterId id, int seat)
{
    const State *state = screen->state;
    const Order *draft = &screen->desk->draft;
    Fixed declines = house_refusal_chance(state, screen->viewer, character_get(state, id)->house);
    const char *terms = ui_format(
        screen->ui, "%d ADM \u00B7 %s crowns", character_adm(state, id, seat == 0),
        figure_text(screen->arena, character_pledge(state, screen->viewer, draft->project, id),
                    UNIT_CROWNS));
    Team team = order_team(draft);
    for (int i = 0; i < team.count; i++)
        if (!SAME(team.members[i], id) && characters_feud(state, id, team.members[i]))
            terms =
                ui_format(screen->ui, "%s \u00B7 {bad|feuds with %s}", terms,
                          ui_escape(screen->ui, character_get(state, team.members[i])->name.text));
    terms = ui_format(screen->ui, "%s \u00B7 %s chance to skim", terms,
                      stat_text(screen, STAT_SKIMMING, id.n));
    return declines ? ui_format(screen->ui, "%s \u00B7 {bad|%s chance to decline}", terms,
                                figure_text(screen->arena, declines, UNIT_SHARE))
                    : terms;
}

static UiResponse build_taken_seat(Screen *screen, const char *name, int seat)
{
    Ui *ui = screen->ui;
    CharacterId *member = seat_of(&screen->desk->draft, seat);
    UiResponse response =
        ui_card_begin(ui, (UiBox){name, .padding = UI_PAD_XY(UI_SPACE_M, UI_SPACE_S),
                                  .accepts = CARGO_CHARACTER});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    portrait(screen, *member, UI_PICTURE_FACE);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_BODY, UI_PLAIN, "%s",
             row_name(screen->arena, screen->state, TABLE_CHARACTER, member->n));
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s", member_terms(screen, *member, seat));
    ui_end(ui);
    if (ui_button(ui, (UiButton){.name = "Remove",
                                 .kind = UI_BUTTON_BARE,
                                 .icon = UI_ICON_CROSS,
                                 .tooltip = "Remove"}))
        *member = (CharacterId){0};
    ui_end(ui);
    ui_end(ui);
    return response;
}

static UiResponse build_empty_seat(Screen *screen, const char *name, int seat)
{
    const Order *draft = &screen->desk->draft;
    UiCargo carried = ui_carried(screen->ui);
    if (!carried.kind)
        return ui_drop_slot(screen->ui, name, CARGO_CHARACTER, "Choose a candidate for this seat");
    Order with = *draft;
    seat_character(&with, seat, (CharacterId){(int32_t)carried.value});
    const char *after =
        figure_count(screen->arena, commission_months(screen->state, &with), "month");
    if (!draft->character.n)
        return ui_drop_slot(screen->ui, name, CARGO_CHARACTER, "Put %s here%s", carried.label,
                            seat ? "" : ui_format(screen->ui, ": %s", after));
    return ui_drop_slot(screen->ui, name, CARGO_CHARACTER, "Put %s here: %d \u2192 %s",
                        carried.label, commission_months(screen->state, draft), after);
}

/* Only the first empty contributor's seat is shown. */
static void build_seats(Screen *screen)
{
    Order *draft = &screen->desk->draft;
    bool offered = false;
    for (int seat = 0; seat < SEATS; seat++) {
        const char *name = seat ? ui_format(screen->ui, "contributor %d", seat) : "administrator";
        bool taken = seat_of(draft, seat)->n;
        if (seat < 2)
            ui_heading(screen->ui, seat ? "Contributors" : "Administrator");
        if (!taken && offered)
            continue;
        offered |= seat && !taken;
        UiResponse response =
            taken ? build_taken_seat(screen, name, seat) : build_empty_seat(screen, name, seat);
        if (response.dropped.kind)
            seat_character(draft, seat, (CharacterId){(int32_t)response.dropped.value});
    }
}

static void build_outlook(Screen *screen, const ProjectKind *kind)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Order *draft = &screen->desk->draft;
    Fixed own_share = order_price(screen->state, draft).crowns;
    ui_heading(ui, "Outlook");
    ui_value_row(ui, "You pay", UI_PLAIN, "%s of %s crowns",
                 figure_text(arena, own_share, UNIT_CROWNS),
                 figure_text(arena, kind->crowns, UNIT_CROWNS));
    ui_tooltip(ui, "The team pledges the rest.");
    ui_meter(ui, 1 - share_fraction(own_share, kind->crowns), UI_GOLD);
    ui_value_row(ui, "Prestige for the leader", UI_PLAIN, "%s",
                 figure_text(arena, kind->prestige, UNIT_CROWNS));
    ui_tooltip(ui,
               "Each contributor earns half. It makes their Houses more loyal, and more powerful.");
    if (!draft->character.n)
        return;

    Breakdown why = {0};
    Fixed pace = team_pace(screen->state, screen->viewer, order_team(draft), &why);
    ui_value_row(ui, "ADM a month", UI_PLAIN, "%s", figure_text(arena, pace, UNIT_NUMBER));
    if (ui_tooltip_begin(ui)) {
        causes_rows(screen, &why, UNIT_NUMBER, MOOD_GOOD);
        ui_tooltip_end(ui);
    }
    EACH(term, why)
        if (term->kind == TERM_FRICTION || term->kind == TERM_FEUD)
            ui_value_row(ui, phrase_plain(arena, term_label(screen->teller, term)), UI_BAD,
                         "%s%% pace", figure_change(arena, term->amount - FIXED_ONE, UNIT_SHARE));
    ARRAY_FREE(&why);
}

/* What stays in view beside the button, however the rest is scrolled. */
static void build_upshot(Screen *screen)
{
    Ui *ui = screen->ui;
    const Order *draft = &screen->desk->draft;
    const char *objection = order_objection(screen, draft);
    ui_divider(ui);
    ui_value_row(ui, "Time", UI_BRIGHT, "%s, for %s of your crowns",
                 figure_count(screen->arena, commission_months(screen->state, draft), "month"),
                 figure_text(screen->arena, order_price(screen->state, draft).crowns, UNIT_CROWNS));
    if (objection)
        ui_paragraph(ui, UI_CAPTION, UI_BAD, "%s.", objection);
}

static void build_plan(Screen *screen)
{
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    const ProjectKind *kind =
        project_kind_get(content_for(screen->state, screen->viewer), desk->draft.project);
    ui_panel_begin(ui, (UiBox){"plan", .width = UI_FIXED(UI_PANEL_WIDE)});
    ui_scroll_begin(ui, (UiBox){"details", .gap = UI_SPACE_XS});
    page_title(screen,
               ui_format(ui, "New project \u00B7 %s",
                         markup_row(screen, TABLE_PLANET, desk->draft.planet.n)),
               kind->name, ui_escape(ui, kind->description));
    build_seats(screen);
    build_outlook(screen, kind);
    ui_end(ui);

    if (desk->draft.character.n)
        build_upshot(screen);
    ui_actions_begin(ui);
    if (ui_button(ui, (UiButton){"Suggest a team"}))
        team_suggest(screen->teller.snapshot, &desk->draft);
    if (order_button(screen, (UiButton){"Commission", .kind = UI_BUTTON_PRIMARY}, desk->draft))
        desk_open(desk, (Page){PAGE_PROJECTS});
    ui_end(ui);
    ui_end(ui);
}

void page_project(Screen *screen)
{
    Ui *ui = screen->ui;
    Order *draft = &screen->desk->draft;
    build_plan(screen);
    ui_panel_begin(ui, (UiBox){"candidates", .width = UI_FIXED(UI_PANEL_BROAD)});
    ui_heading(ui, "Candidates \u00B7 drag one onto a seat");
    CharacterId chosen = roster_table(screen, ROSTER_CANDIDATES).double_clicked;
    ui_end(ui);
    for (int seat = 0; seat < SEATS && chosen.n; seat++)
        if (!seat_of(draft, seat)->n) {
            seat_character(draft, seat, chosen);
            break;
        }
    globe_stage(screen, draft->planet);
}
