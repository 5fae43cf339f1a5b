#include "rules/realm/project.h"
#include "ai/team.h"
#include "prose/breakdown.h"
#include "rules/names.h"
#include "rules/realm/house.h"
#include "screens/pages.h"
#include "screens/parts/causes.h"
#include "screens/parts/globe.h"

#include "prose/names.h"
#include "prose/worlds/frontier.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/materials.h"
#include "screens/parts/cards.h"
#include "screens/parts/heading.h"
#include "screens/parts/orders.h"
#include "screens/parts/portrait.h"
#include "screens/parts/roster.h"
#include "screens/parts/words.h"

/* Place 0 is the administrator's. */
enum { PLACES = 1 + TeamPlace_COUNT };

static CharacterId *member_at(Order *draft, int place)
{
    return place ? &draft->commission.contributor[place - 1] : &draft->commission.character;
}

static void place_character(Order *draft, int place, CharacterId id)
{
    for (int other = 0; other < PLACES; other++)
        if (SAME(*member_at(draft, other), id))
            *member_at(draft, other) = (CharacterId){0};
    *member_at(draft, place) = id;
}

static void add_term(Screen *screen, Text *terms, UiTone tone, const char *term)
{
    text_printf(terms, "%s%s", terms->length ? " \u00B7 " : "", ui_toned(screen->ui, tone, term));
}

static const char *member_terms(Screen *screen, CharacterId id, int place)
{
    Arena *arena = screen->arena;
    const State *state = screen->state;
    const Order *draft = &screen->desk->draft;
    Fixed declines = house_refusal_chance(state, screen->viewer, character_get(state, id)->house);
    Text terms = {0};
    add_term(screen, &terms, UI_QUIET,
             MESSAGE(arena, "{adm} ADM", with_number("adm", character_adm(state, id, place == 0))));
    if (draft->kind == ORDER_COMMISSION)
        add_term(screen, &terms, UI_QUIET,
                 figure_crowns(arena, character_pledge(state, screen->viewer,
                                                       draft->commission.project, id)));
    Team team = order_team(draft);
    for (int i = 0; i < team.count; i++)
        if (!SAME(team.members[i], id) && characters_feud(state, id, team.members[i]))
            add_term(screen, &terms, UI_BAD,
                     MESSAGE(arena, "feuds with {character.bare}",
                             with_character(screen->teller, "character", team.members[i])));
    add_term(screen, &terms, UI_QUIET,
             MESSAGE(arena, "{chance} chance to skim",
                     {"chance", stat_text(screen, STAT_SKIMMING, id.n)}));
    if (declines)
        add_term(screen, &terms, UI_BAD,
                 MESSAGE(arena, "{chance} chance to decline",
                         {"chance", figure_text(arena, declines, UNIT_SHARE)}));
    return text_finish(&terms, arena);
}

static UiResponse build_taken_place(Screen *screen, const char *name, int place)
{
    Ui *ui = screen->ui;
    CharacterId *member = member_at(&screen->desk->draft, place);
    UiResponse response =
        ui_card_begin(ui, (UiBox){name, .padding = UI_PAD_XY(UI_SPACE_M, UI_SPACE_S),
                                  .accepts = CARGO_CHARACTER});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    portrait(screen, *member, UI_PICTURE_FACE);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_BODY, UI_PLAIN, "%s",
             row_name(screen->arena, screen->state, TABLE_CHARACTER, member->n));
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s", member_terms(screen, *member, place));
    ui_end(ui);
    if (ui_button(ui, (UiButton){.name = "remove",
                                 .kind = UI_BUTTON_BARE,
                                 .icon = UI_ICON_CROSS,
                                 .tooltip = _("Remove")}))
        *member = (CharacterId){0};
    ui_end(ui);
    ui_end(ui);
    return response;
}

/* What would come of putting down in an empty place whoever is being carried. */
static const char *place_prompt(Screen *screen, int place)
{
    const Order *draft = &screen->desk->draft;
    UiCargo carried = ui_carried(screen->ui);
    if (!carried.kind)
        return _("Choose a candidate for this place");
    CharacterId id = {(int32_t)carried.value};
    Placeholder candidate = with_character(screen->teller, "character", id);
    if (place && !draft->commission.character.n)
        return MESSAGE(screen->arena, "Put {character} here", candidate);

    Order with = *draft;
    place_character(&with, place, id);
    Placeholder after = with_count(commission_months(screen->state, &with));
    if (!draft->commission.character.n)
        return MESSAGE(
            screen->arena,
            PLURAL("Put {character} here: {count} month", "Put {character} here: {count} months"),
            candidate, after);
    return MESSAGE(screen->arena,
                   PLURAL("Put {character} here: {before} \u2192 {count} month",
                          "Put {character} here: {before} \u2192 {count} months"),
                   candidate, with_number("before", commission_months(screen->state, draft)),
                   after);
}

/* Only the first empty contributor's place is shown. */
static void build_places(Screen *screen)
{
    Order *draft = &screen->desk->draft;
    bool offered = false;
    for (int place = 0; place < PLACES; place++) {
        const char *name =
            place ? ui_format(screen->ui, VERBATIM("contributor %d"), place) : "administrator";
        bool taken = member_at(draft, place)->n;
        if (place < 2)
            ui_heading(screen->ui, "%s", place ? _("Contributors") : _("Administrator"));
        if (!taken && offered)
            continue;
        offered |= place && !taken;
        UiResponse response = taken ? build_taken_place(screen, name, place)
                                    : ui_drop_slot(screen->ui, name, CARGO_CHARACTER, "%s",
                                                   place_prompt(screen, place));
        if (response.dropped.kind)
            place_character(draft, place, (CharacterId){(int32_t)response.dropped.value});
    }
}

static void build_cost(Screen *screen, const ProjectKind *kind)
{
    Ui *ui = screen->ui;
    Fixed own_share = order_price(screen->state, &screen->desk->draft).crowns;
    ui_value_row(ui, _("You pay"), UI_PLAIN, "%s",
                 MESSAGE(screen->arena,
                         PLURAL("{part} of {count} crown", "{part} of {count} crowns"),
                         {"part", figure_text(screen->arena, own_share, UNIT_CROWNS)},
                         with_count(fixed_round(kind->crowns))));
    ui_tooltip(ui, "%s", _("The team pledges the rest."));
    ui_meter(ui, 1 - share_fraction(own_share, kind->crowns), UI_GOLD);
}

/* The work draws them month by month, so what is spare today is only a guide. */
static void build_materials(Screen *screen)
{
    Ui *ui = screen->ui;
    Bill bill = project_bill(screen->state, screen->viewer, screen->desk->draft.commission.project,
                             FIXED_ONE);
    EACH_CHOICE(Good, good) {
        if (!bill.of[good])
            continue;
        Fixed spare = house_spare(screen->state, screen->viewer, good);
        ui_value_row(ui, good_name(good), spare < bill.of[good] ? UI_BAD : UI_PLAIN, "%s",
                     MESSAGE(screen->arena, "{amount}, of {spare} spare",
                             {"amount", figure_text(screen->arena, bill.of[good], UNIT_NUMBER)},
                             {"spare", figure_text(screen->arena, spare, UNIT_NUMBER)}));
        ui_tooltip(
            ui, "%s",
            _("Drawn from the stores of your own worlds as the work goes on. Without them it "
              "is slower than the time shown."));
    }
}

/* Whether the draft is of an expedition to a find that still waits. */
static bool seeks_find(const Screen *screen)
{
    const Order *draft = &screen->desk->draft;
    return project_is_expedition(
               project_kind_get(screen->state->content, draft->commission.project)) &&
           planet_mystery(screen->state, draft->commission.planet);
}

static void build_chance(Screen *screen)
{
    Ui *ui = screen->ui;
    const Order *draft = &screen->desk->draft;
    Breakdown why = {0};
    Fixed chance = expedition_chance(screen->state, draft->commission.planet,
                                     draft->commission.character, &why);
    ui_value_row(ui, _("Chance of success"), UI_BRIGHT, "%s",
                 figure_text(screen->arena, chance, UNIT_SHARE));
    if (ui_tooltip_begin(ui)) {
        causes_rows(screen, &why, UNIT_SHARE, MOOD_GOOD);
        ui_tooltip_end(ui);
    }
    ARRAY_FREE(&why);
}

static void build_outlook(Screen *screen, const ProjectKind *kind)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Order *draft = &screen->desk->draft;

    Fixed credit = content_for(screen->state, screen->viewer)->court.contributor_credit;
    ui_heading(ui, "%s", _("Outlook"));
    if (draft->kind == ORDER_COMMISSION)
        build_cost(screen, kind);
    else
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("The work done is kept. Whoever is dropped resents it."));
    build_materials(screen);
    ui_value_row(ui, _("Prestige for the leader"), UI_PLAIN, "%s",
                 figure_text(arena, kind->prestige, UNIT_CROWNS));
    ui_tooltip(ui, "%s",
               MESSAGE(arena,
                       "Each contributor earns {share} of that. It makes their Houses more loyal, "
                       "and more powerful.",
                       {"share", figure_text(arena, credit, UNIT_SHARE)}));
    if (!draft->commission.character.n)
        return;

    Breakdown why = {0};
    Fixed pace = team_pace(screen->state, screen->viewer, order_team(draft), &why);
    ui_value_row(ui, _("ADM a month"), UI_PLAIN, "%s", figure_text(arena, pace, UNIT_NUMBER));
    if (ui_tooltip_begin(ui)) {
        causes_rows(screen, &why, UNIT_NUMBER, MOOD_GOOD);
        ui_tooltip_end(ui);
    }
    EACH(term, why)
        if (term->kind == TERM_FRICTION || term->kind == TERM_FEUD)
            ui_value_row(ui, phrase_plain(arena, term_label(screen->teller, term)), UI_BAD, "%s",
                         MESSAGE(arena, "{change} pace",
                                 {"change", ui_format(ui, "%s%%",
                                                      figure_change(arena, term->amount - FIXED_ONE,
                                                                    UNIT_SHARE))}));
    ARRAY_FREE(&why);
}

/* What stays in view beside the button, however the rest is scrolled. */
static void build_upshot(Screen *screen)
{
    Ui *ui = screen->ui;
    const Order *draft = &screen->desk->draft;
    const char *objection = order_objection(screen, draft);
    ui_divider(ui);
    if (seeks_find(screen))
        build_chance(screen);
    ui_value_row(
        ui, C_("duration", "Time"), UI_BRIGHT, "%s",
        MESSAGE(screen->arena,
                PLURAL("{count} month, for {crowns} of your crowns",
                       "{count} months, for {crowns} of your crowns"),
                with_count(commission_months(screen->state, draft)),
                {"crowns", figure_text(screen->arena, order_price(screen->state, draft).crowns,
                                       UNIT_CROWNS)}));
    if (objection)
        ui_paragraph(ui, UI_CAPTION, UI_BAD, "%s", as_sentence(screen, objection));
}

static void build_plan(Screen *screen)
{
    Ui *ui = screen->ui;
    Desk *desk = screen->desk;
    const ProjectKind *kind = project_kind_get(content_for(screen->state, screen->viewer),
                                               desk->draft.commission.project);
    bool is_new = desk->draft.kind == ORDER_COMMISSION;
    ui_panel_begin(ui, (UiBox){"plan", .width = UI_FIXED(UI_PANEL_WIDE)});
    ui_scroll_begin(ui, (UiBox){"details", .gap = UI_SPACE_XS});
    page_title(screen,
               ui_format(ui, "%s \u00B7 %s",
                         MARKUP(screen, is_new ? N_("New project") : N_("A new team")),
                         markup_row(screen, TABLE_PLANET, desk->draft.commission.planet.n)),
               kind->name, ui_escape(ui, kind->description));
    project_reward(screen,
                   &ORDER(screen->viewer, commission, .project = desk->draft.commission.project,
                          .planet = desk->draft.commission.planet));
    if (seeks_find(screen))
        phrase_line(screen, UI_SPEECH, UI_PLAIN,
                    find_phrase(screen->teller, desk->draft.commission.planet), (EventId){0});
    Phrase race =
        kind->unsettled ? race_phrase(screen->teller, desk->draft.commission.planet) : (Phrase){0};
    if (race.count)
        phrase_line(screen, UI_CAPTION, UI_BAD, race, (EventId){0});
    build_places(screen);
    build_outlook(screen, kind);
    ui_end(ui);

    if (desk->draft.commission.character.n)
        build_upshot(screen);
    ui_actions_begin(ui);
    if (ui_button(ui, (UiButton){_("Suggest a team"), .name = "suggest"}))
        team_suggest(screen->state, &desk->draft);
    if (order_button(screen,
                     (UiButton){is_new ? C_("verb", "Commission") : _("Change the team"),
                                .name = "commission", .kind = UI_BUTTON_PRIMARY},
                     desk->draft))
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
    ui_heading(ui, "%s", _("Candidates \u00B7 drag one onto the team"));
    CharacterId chosen =
        roster_table(screen, seeks_find(screen) ? ROSTER_EXPLORERS : ROSTER_CANDIDATES)
            .double_clicked;
    ui_end(ui);
    for (int place = 0; place < PLACES && chosen.n; place++)
        if (!member_at(draft, place)->n) {
            place_character(draft, place, chosen);
            break;
        }
    globe_stage(screen, draft->commission.planet);
}
