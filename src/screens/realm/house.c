#include "rules/realm/house.h"
#include "prose/court/character.h"
#include "prose/court/following.h"
#include "prose/diet/motion.h"
#include "prose/realm/bond.h"
#include "prose/realm/feud.h"
#include "prose/realm/partner.h"
#include "prose/realm/reign.h"
#include "prose/realm/research.h"
#include "prose/realm/strife.h"
#include "rules/court/opinion.h"
#include "rules/realm/credit.h"
#include "screens/court/actions.h"
#include "screens/court/dialogs.h"
#include "screens/pages.h"
#include "screens/parts/articles.h"
#include "screens/parts/causes.h"
#include "screens/parts/forces.h"
#include "screens/parts/globe.h"
#include "screens/parts/goods.h"
#include "screens/parts/heading.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"
#include "screens/realm/intentions.h"

/* A longer list is for the Worlds and Court pages. */
enum { LISTED = 24, MEMORIES_SHOWN = 6 };

static void build_standing(Screen *screen, HouseId id)
{
    static const char *const meanings[Stance_COUNT] = {
        [STANCE_DEVOTED] = N_("It pays, obeys, and always brings the ships that it owes."),
        [STANCE_CONTENT] =
            N_("It pays and obeys, and nearly always brings the ships that it owes."),
        [STANCE_COMPLAINING] =
            N_("It sometimes refuses edicts and projects, and often holds back its ships."),
        [STANCE_OBSTRUCTING] =
            N_("It withholds tribute, refuses most requests, and fights for nobody."),
        [STANCE_IN_LEAGUE] = N_(
            "It has banded with others against its liege, and waits until they are strong enough."),
    };
    Ui *ui = screen->ui;
    const House *house = house_get(screen->state, id);
    UiTone tone = tone_of_mood(stance_mood(house->stance));
    ui_heading(ui, "%s", _("Loyalty"));
    ui_value_row(ui, stance_label(screen->teller, id), tone == UI_QUIET ? UI_PLAIN : tone, "%s",
                 figure_text(screen->arena, house->loyalty, UNIT_SHARE));
    ui_meter(ui, (float)fixed_to_double(house->loyalty), tone == UI_QUIET ? UI_LINK : tone);
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s%s", ui_escape(ui, _(meanings[house->stance])),
                 markup_why(screen, house->grievance));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 MESSAGE(screen->arena, "Its oath: {terms.lower}.",
                         {"terms", oath_text(screen->arena, house)}));
    if (oath_holds_until(screen->state, id))
        phrase_line(screen, UI_CAPTION, UI_QUIET, binding_phrase(screen->teller, id), (EventId){0});
    if (house_commands(screen->state, screen->viewer, id)) {
        ui_card_begin(ui, (UiBox){"causes"});
        causes_list(screen, STAT_LOYALTY_TARGET, id.n);
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", stance_outlook(screen->teller, id));
        ui_end(ui);
    }
}

static void build_regard(Screen *screen, HouseId id)
{
    Breakdown why = {0};
    Fixed regard = house_regard(screen->state, id, screen->viewer, &why);
    ui_heading(screen->ui, "%s \u00B7 %s", _("Regard for you"),
               figure_text(screen->arena, regard, UNIT_SHARE));
    ui_card_begin(screen->ui, (UiBox){"regard"});
    causes_rows(screen, &why, UNIT_SHARE, MOOD_GOOD);
    ui_end(screen->ui);
    ARRAY_FREE(&why);
}

static void build_bonds(Screen *screen, HouseId id)
{
    Teller teller = screen->teller;
    int count = 0;
    ui_heading(screen->ui, "%s", _("Pacts and quarrels"));
    EACH(strife, strife_all(screen->state))
        if (SAME(strife->house, id) || SAME(strife->foe, id)) {
            phrase_line(screen, UI_BODY, UI_BAD, strife_phrase(teller, strife), strife->cause);
            count++;
        }
    EACH(claim, claim_all(screen->state))
        if (SAME(claim->house, id) || SAME(claim->other, id)) {
            phrase_line(screen, UI_BODY, UI_PLAIN, claim_outlook(teller, claim), claim->cause);
            count++;
        }
    EACH(pact, pact_between(screen->state, id.n, id.n)) {
        phrase_line(screen, UI_BODY, UI_PLAIN, pact_phrase(teller, pact), pact->cause);
        count++;
    }
    EACH(charter, charter_all(screen->state))
        if (SAME(charter->holder, id)) {
            phrase_line(screen, UI_BODY, UI_PLAIN, charter_phrase(teller, charter), charter->cause);
            count++;
        }
    EACH(promise, promise_all(screen->state))
        if (SAME(promise->house, id) || SAME(promise->other, id)) {
            phrase_line(screen, UI_BODY, UI_PLAIN, promise_phrase(teller, promise), promise->cause);
            count++;
        }
    if (!count)
        ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s", _("None. An offer can make a pact."));
}

static int by_weight(const void *left, const void *right)
{
    const Deed *a = left, *b = right;
    return llabs(a->weight) != llabs(b->weight) ? COMPARE(llabs(b->weight), llabs(a->weight))
                                                : COMPARE(a->cause.n, b->cause.n);
}

static void build_memories(Screen *screen, HouseId id)
{
    Ui *ui = screen->ui;
    DeedSpan all = house_deeds(screen->state, id);
    Deed *deeds = ARENA_NEW(screen->arena, Deed, all.count);
    int count = 0;
    EACH(deed, all)
        if (SAME(deed->toward, screen->viewer) && event_find(screen->state, deed->cause))
            deeds[count++] = *deed;
    array_sort(deeds, count, sizeof *deeds, by_weight);

    if (count)
        ui_heading(ui, "%s", _("What it remembers most of you"));
    for (const Deed *deed = deeds; deed < deeds + MIN(count, MEMORIES_SHOWN); deed++) {
        const char *feeling =
            ui_format(ui, "%s %s",
                      deed->character.n ? character_get(screen->state, deed->character)->name.text
                                        : C_("members of a House", "All"),
                      figure_change(screen->arena, deed->weight, UNIT_SHARE));
        ui_rich_text(ui, UI_CAPTION, UI_PLAIN, "%s: %s%s",
                     ui_toned(ui, ui_tone_of_change(deed->weight), feeling),
                     markup_phrase(screen, event_phrase(screen->teller,
                                                        event_find(screen->state, deed->cause))),
                     markup_why(screen, event_if_explicable(screen->state, deed->cause)));
    }
}

static void build_trade(Screen *screen, HouseId id)
{
    Partner partner = house_partner(screen->state, screen->viewer, id);
    ui_heading(screen->ui, "%s", _("Trade with you"));
    ui_card_begin(screen->ui, (UiBox){"trade"});
    partner_lines(screen, &partner);
    partner_buttons(screen, &partner);
    ui_end(screen->ui);
}

static void build_dealings(Screen *screen, HouseId id)
{
    Ui *ui = screen->ui;
    CharacterId head = house_get(screen->state, id)->head;
    ui_panel_begin(ui, (UiBox){"dealings", .width = UI_FIXED(UI_PANEL_WIDE)});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    portrait_button(screen, head, UI_PICTURE_PORTRAIT);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s", character_style(screen->arena, screen->state, head));
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 character_sketch(screen->arena, screen->state, head));
    ui_end(ui);
    ui_end(ui);
    if (!SAME(id, screen->viewer)) {
        Intentions intentions = house_intentions(screen->teller, id);
        ui_card_begin(ui, (UiBox){"plan"});
        intentions_lines(screen, &intentions);
        ui_end(ui);
    }
    Phrase inheritance = inheritance_phrase(screen->teller, id);
    if (inheritance.count)
        phrase_line(screen, UI_CAPTION, UI_QUIET, inheritance, (EventId){0});
    if (!SAME(id, screen->viewer) &&
        ui_button(ui, (UiButton){_("Make an offer"), .name = "offer", .icon = UI_ICON_FORWARD}))
        desk_open(screen->desk, (Page){PAGE_OFFER, id.n});
    character_action_buttons(screen, head);
    if (!SAME(id, screen->viewer) && house_domain(screen->state, id).count)
        build_trade(screen, id);
    build_bonds(screen, id);
    build_memories(screen, id);
    ui_end(ui);
}

static void build_ways(Screen *screen, HouseId id)
{
    Ui *ui = screen->ui;
    const Content *content = screen->state->content;
    TraditionId tradition = house_get(screen->state, id)->tradition;
    ui_value_row(ui, _("Tradition"), UI_PLAIN, "%s", tradition_get(content, tradition)->name);
    if (ui_tooltip_begin(ui)) {
        ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s", tradition_get(content, tradition)->description);
        EACH(line, tradition_consequences(screen->arena, content, tradition))
            ui_paragraph(ui, UI_CAPTION, tone_of_mood(line->mood), "%s", line->text);
        article_reference(screen, article_of(DEF_TRADITION, tradition.n));
        ui_tooltip_end(ui);
    }
    const char *made = house_discoveries_text(screen->teller, id);
    if (!made[0])
        return;
    ui_value_row(ui, _("Discoveries"), UI_PLAIN, "%d", house_findings(screen->state, id).count);
    ui_tooltip(ui, "%s", as_sentence(screen, made));
}

static const char *markup_leadership(Screen *screen, const House *house)
{
    Placeholder head = with_character(screen->teller, "character", house->head);
    if (!house->liege.n)
        return MARKUP(screen, "Led by {character}", head);
    if (teller_is(screen->teller, house->liege))
        return MARKUP(screen, "Led by {character}, sworn to you", head);
    return MARKUP(screen, "Led by {character}, sworn to {house}", head,
                  with_house(screen->teller, "house", house->liege));
}

static void build_tribute(Screen *screen, HouseId id)
{
    bool withheld = house_withholds_tribute(screen->state, id);
    const char *wording =
        withheld ? PLURAL("{count} crown a month, withheld", "{count} crowns a month, withheld")
                 : PLURAL("{count} crown a month", "{count} crowns a month");
    ui_value_row(
        screen->ui, _("Tribute"), withheld ? UI_BAD : UI_PLAIN, "%s",
        MESSAGE(screen->arena, wording, with_count(fixed_round(house_tribute(screen->state, id)))));
}

static void build_credit(Screen *screen, HouseId id)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    const House *house = house_get(state, id);
    Mood mood = reputation_mood(state, id);
    ui_value_row(ui, stat_name(STAT_REPUTATION), mood ? tone_of_mood(mood) : UI_PLAIN,
                 "%s \u00B7 %s", reputation_name(state, id),
                 figure_text(screen->arena, house->reputation, UNIT_SHARE));
    ui_tooltip(ui, "%s", stat_meaning(STAT_REPUTATION));
    ui_value_row(ui, _("Known to hold"), UI_PLAIN, "%s",
                 figure_crowns(screen->arena, house->coffers));
    ui_tooltip(
        ui, "%s",
        MESSAGE(screen->arena,
                "The least that its treasury holds. With its income, and after its debts, it is "
                "thought good for {crowns} by the next Gale\u2019s end.",
                {"crowns",
                 figure_crowns(screen->arena, house_means(state, id, spoils_due(state, id)))}));
}

static void build_overview(Screen *screen, HouseId id)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    const House *house = house_get(state, id);
    ui_panel_begin(ui, (UiBox){"overview", .width = UI_FIXED(UI_PANEL_WIDE)});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L});
    heraldry_shield(screen, id, UI_PICTURE_PORTRAIT);
    page_title(screen, house_rank_name(state, id), with_house(screen->teller, "house", id).text,
               markup_leadership(screen, house));
    ui_end(ui);
    build_ways(screen, id);
    causes_stat_row(screen, STAT_POWER, id.n);
    if (!house->liege.n) {
        causes_stat_row(screen, STAT_POPULAR_SUPPORT, id.n);
        causes_stat_row(screen, STAT_VOTES, id.n);
        causes_stat_row(screen, STAT_MUSTER, id.n);
    } else if (house_commands(state, screen->viewer, id)) {
        build_tribute(screen, id);
    }
    const char *notes = house_diet_notes(screen->teller, id);
    ui_value_row(ui, _("In the Diet"), UI_PLAIN, "%s",
                 seats_text(screen->arena, house->diet_seats));
    causes_stat_row(screen, STAT_STANDING, id.n);
    if (notes[0])
        ui_paragraph(ui, UI_CAPTION, UI_GOLD, "%s", notes);
    causes_stat_row(screen, STAT_INCOME, id.n);
    if (house->fear)
        causes_stat_row(screen, STAT_FEAR, id.n);
    if (house->hatred >= PERCENT(1))
        causes_stat_row(screen, STAT_HATRED, id.n);
    build_credit(screen, id);
    if (house->liege.n)
        build_standing(screen, id);
    if (!SAME(id, screen->viewer) && !SAME(house->liege, screen->viewer))
        build_regard(screen, id);
    ui_end(ui);
}

static void build_link_row(Screen *screen, TableId table, int32_t n, const char *note)
{
    ui_row_begin(screen->ui, (UiBox){"row", link_pack((Link){table, n}), .gap = UI_SPACE_M,
                                     .justify = UI_ALIGN_SPREAD});
    ui_text(screen->ui, (UiText){.width = UI_GROW, .markup = true}, "%s",
            markup_row(screen, table, n));
    ui_label(screen->ui, UI_CAPTION, UI_QUIET, "%s", note);
    if (table == TABLE_PLANET)
        attack_button(screen, (PlanetId){n}, UI_BUTTON_LINK);
    ui_end(screen->ui);
}

static void build_lists(Screen *screen, HouseId id)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    PlanetIds holdings = house_holdings(state, id);
    CharacterIds members = house_members(state, id);
    ui_panel_begin(ui, (UiBox){"lists", .width = UI_FIXED(UI_PANEL_MEDIUM + UI_SPACE_XL)});
    ui_heading(ui, "%s \u00B7 %d", _("Holdings"), holdings.count);
    for (int i = 0; i < MIN(holdings.count, LISTED); i++) {
        const Planet *planet = planet_get(state, holdings.items[i]);
        build_link_row(
            screen, TABLE_PLANET, holdings.items[i].n,
            ui_format(ui, "%s \u00B7 %s", figure_people(screen->arena, planet->population),
                      MESSAGE(screen->arena, "support {share}",
                              {"share", figure_text(screen->arena, planet->support, UNIT_SHARE)})));
    }
    if (!holdings.count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("It holds no world, and lives by offices and projects."));
    ForceIds forces = house_forces(state, id);
    ui_heading(ui, "%s \u00B7 %d", _("Forces"), forces.count);
    EACH(force, forces)
        force_line(screen, *force, true);
    if (!forces.count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", _("It has no ships."));
    ui_heading(ui, "%s \u00B7 %d", _("Members"), members.count);
    for (int i = 0; i < MIN(members.count, LISTED); i++)
        build_link_row(
            screen, TABLE_CHARACTER, members.items[i].n,
            phrase_plain(screen->arena, character_duty(screen->teller, members.items[i])));
    if (MAX(holdings.count, members.count) > LISTED)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("The Worlds and Court pages have the rest."));
    ui_end(ui);
}

void page_house(Screen *screen, HouseId id)
{
    build_overview(screen, id);
    build_dealings(screen, id);
    build_lists(screen, id);
    if (screen_is_wide(screen))
        globe_stage(screen, house_get(screen->state, id)->capital);
}
