/* The page of factions, plans, feuds and overmighty servants. */
#include "prose/court/character.h"
#include "prose/court/following.h"
#include "prose/realm/agenda.h"
#include "prose/realm/feud.h"
#include "rules/court/following.h"
#include "rules/realm/claim.h"
#include "screens/pages.h"
#include "screens/parts/cards.h"
#include "screens/parts/orders.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"
#include "screens/realm/factions.h"
#include "screens/realm/intentions.h"

enum { PLANS_SHOWN = 10, FEUDS_SHOWN = 6, SERVANTS_SHOWN = 5 };

#define SIDE_PANEL ((UiSize){UI_SIZE_SHARE, 2, .max = UI_PANEL_BROAD})

static void build_plans(Screen *screen)
{
    Ui *ui = screen->ui;
    Watchlist watched = houses_watched(screen->teller);
    ui_panel_begin(ui, (UiBox){"plans", .width = SIDE_PANEL, .gap = UI_SPACE_S});
    ui_heading(ui, "%s \u00B7 %d", _("Who wants what"), watched.count);
    for (int i = 0; i < MIN(watched.count, PLANS_SHOWN); i++) {
        HouseId id = watched.items[i].agenda.house;
        CharacterId head = house_get(screen->state, id)->head;
        ui_card_begin(
            ui, (UiBox){"plan", (uint64_t)id.n, .label = house_get(screen->state, id)->name.text});
        ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M, .align = UI_ALIGN_START});
        portrait_button(screen, head, UI_PICTURE_FACE);
        ui_column_begin(ui, (UiBox){.width = UI_GROW, .gap = UI_SPACE_HAIR});
        ui_text(ui, (UiText){"house", UI_STRONG, .markup = true}, "%s",
                markup_row(screen, TABLE_HOUSE, id.n));
        intentions_lines(screen, &watched.items[i]);
        ui_end(ui);
        ui_end(ui);
        ui_end(ui);
    }
    more_line(screen, watched.count - PLANS_SHOWN);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 _("Every Head may have a plan. Its steps leave signs, and agents in the House "
                   "learn the whole of it."));
    ui_end(ui);
}

static void build_ruling(Screen *screen, HouseId winner, HouseId loser)
{
    Order order = ORDER(screen->viewer, judge, .other = winner, .loser = loser);
    ui_column_begin(screen->ui, (UiBox){"ruling", (uint64_t)winner.n});
    offer_plain_order(screen,
                      MESSAGE(screen->arena, "Rule for {house.bare}",
                              with_house(screen->teller, "house", winner)),
                      order);
    ui_end(screen->ui);
}

static void build_feuds(Screen *screen)
{
    Ui *ui = screen->ui;
    ClaimSpan claims = feuds_of_note(screen->teller);
    ui_heading(ui, "%s \u00B7 %d", _("Feuds"), claims.count);
    for (int i = 0; i < MIN(claims.count, FEUDS_SHOWN); i++) {
        const Claim *claim = &claims.items[i];
        ui_column_begin(ui, (UiBox){"feud", (uint64_t)i, .gap = UI_SPACE_XS});
        phrase_line(screen, UI_BODY, SAME(claim->other, screen->viewer) ? UI_BAD : UI_PLAIN,
                    claim_outlook(screen->teller, claim), claim->cause);
        if (claim_is_next(screen->state, claim) &&
            claim_is_before(screen->state, claim, screen->viewer)) {
            build_ruling(screen, claim->house, claim->other);
            build_ruling(screen, claim->other, claim->house);
        }
        ui_end(ui);
    }
    more_line(screen, claims.count - FEUDS_SHOWN);
    if (!claims.count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("None. Houses lay claim to worlds, offices and precedence, and look to "
                       "their liege to judge."));
    EACH(intent, house_intents(screen->state, screen->viewer))
        if (intent->kind == ORDER_JUDGE || intent->kind == ORDER_CONTEST)
            intent_card(screen, intent);
}

static void build_servant(Screen *screen, CharacterId id)
{
    Ui *ui = screen->ui;
    Fixed following = character_get(screen->state, id)->following;
    UiTone tone = character_entitlement(screen->state, id) ? UI_BAD : UI_GOLD;
    ui_row_begin(ui,
                 (UiBox){"servant", (uint64_t)id.n, .gap = UI_SPACE_M, .align = UI_ALIGN_START});
    portrait_button(screen, id, UI_PICTURE_FACE);
    ui_column_begin(ui, (UiBox){.width = UI_GROW, .gap = UI_SPACE_HAIR});
    ui_rich_value_row(ui, markup_row(screen, TABLE_CHARACTER, id.n), tone, "%s",
                      figure_text(screen->arena, following, UNIT_SHARE));
    ui_meter(ui, share_fraction(following, FIXED_ONE), tone);
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s \u00B7 %s",
                 markup_phrase(screen, character_duty(screen->teller, id)),
                 markup_phrase(screen, following_phrase(screen->teller, id)));
    ui_end(ui);
    ui_end(ui);
}

static void build_servants(Screen *screen)
{
    CharacterIds servants = servants_of_note(screen->teller);
    ui_heading(screen->ui, "%s \u00B7 %d", _("Servants with a following"), servants.count);
    for (int i = 0; i < MIN(servants.count, SERVANTS_SHOWN); i++)
        build_servant(screen, servants.items[i]);
    more_line(screen, servants.count - SERVANTS_SHOWN);
    if (!servants.count)
        ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                     _("None yet. Long service makes a servant abler, and in the end dangerous."));
}

void page_league(Screen *screen)
{
    factions_panel(screen);
    build_plans(screen);
    ui_panel_begin(screen->ui, (UiBox){"feuds", .width = SIDE_PANEL, .gap = UI_SPACE_S});
    build_feuds(screen);
    build_servants(screen);
    ui_end(screen->ui);
}
