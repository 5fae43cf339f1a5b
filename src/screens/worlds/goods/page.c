#include "prose/figure.h"
#include "prose/names.h"
#include "prose/worlds/supply.h"
#include "screens/pages.h"
#include "screens/parts/goods.h"
#include "screens/parts/heading.h"
#include "screens/parts/words.h"
#include "screens/worlds/goods/panels.h"

static UiTone tone_of(const Sufficiency *sufficiency)
{
    Mood mood = sufficiency_mood(sufficiency);
    return mood ? tone_of_mood(mood) : UI_GOLD;
}

static void build_card(Screen *screen, Good good)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Sufficiency *sufficiency = screen_sufficiency(screen, good);
    const Supply *supply = &sufficiency->supply;
    bool is_shown = good == screen->desk->good;
    UiSurface surface = UI_SURFACE_CARD;
    surface.border = is_shown ? UI_COLOR_GOLD : surface.border;
    if (ui_card_begin(ui, (UiBox){CHOICE_KEY_OF(Good, good), .label = good_name(good),
                                  .padding = UI_PAD_XY(UI_SPACE_M, UI_SPACE_S),
                                  .gap = UI_SPACE_HAIR, .surface = surface, .clickable = true})
            .clicked)
        screen->desk->good = good;
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    good_emblem(ui, good, UI_PICTURE_LARGE);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_NAME, is_shown ? UI_GOLD : UI_PLAIN, "%s", good_name(good));
    ui_text(ui, (UiText){"outlook", UI_CAPTION, tone_of(sufficiency)}, "%s",
            LABELS(arena, plenty_name(sufficiency->plenty),
                   sufficiency->plenty ? sufficiency_brief(screen->teller, sufficiency) : NULL));
    ui_end(ui);
    ui_end(ui);
    Fixed used = supply->needed + supply->drawn;
    ui_meter(ui, used ? share_fraction(supply->made, used) : 1, tone_of(sufficiency));
    if (screen_is_tall(screen))
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s",
                 MESSAGE(arena, "Makes {made}, and uses {used}",
                         {"made", figure_text(arena, supply->made, UNIT_NUMBER)},
                         {"used", figure_text(arena, used, UNIT_NUMBER)}));
    ui_end(ui);
    sufficiency_tooltip(screen, sufficiency);
}

static void build_stores(Screen *screen)
{
    float width = UI_PANEL_NARROW + (screen_is_wide(screen) ? 2 * UI_SPACE_XL : UI_SPACE_L);
    ui_panel_begin(screen->ui, (UiBox){"stores", .width = UI_FIXED(width)});
    page_title(screen, NULL, _("Goods"), MARKUP(screen, "In your domain, each month"));
    EACH_CHOICE(Good, good)
        build_card(screen, good);
    ui_end(screen->ui);
}

static void build_heading(Screen *screen, const Sufficiency *sufficiency)
{
    static const char *const uses[Good_COUNT] = {
        [GOOD_FOOD] = N_("Grown on farms. Without it, people starve."),
        [GOOD_ENERGY] = N_("From power plants. Without it, all work slows."),
        [GOOD_BASIC] = N_("Mined almost anywhere, for factories and the upkeep of cities."),
        [GOOD_HEAVY] = N_("Plentiful only at a lode. Ships, great works and cities need them."),
        [GOOD_RARE] = N_("Plentiful only at a lode. Ships, great works and scholars need them."),
    };
    Ui *ui = screen->ui;
    Good good = sufficiency->good;
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L});
    good_emblem(ui, good, UI_PICTURE_FACE);
    page_title(screen, NULL, good_name(good), ui_escape(ui, _(uses[good])));
    ui_stat(ui, (UiStat){_("In store"), figure_brief(screen->arena, sufficiency->supply.stock),
                         .large = true});
    ui_tooltip(
        ui, "%s",
        _("Each world keeps its own stores. Convoys share the surplus, unless a Gale blows."));
    ui_end(ui);

    UiSurface surface = UI_SURFACE_CARD;
    if (sufficiency_mood(sufficiency) == MOOD_BAD)
        surface.border = ui_fade(UI_COLOR_BAD, 0.5F);
    Phrase outlook = sufficiency_phrase(screen->teller, sufficiency);
    if (sufficiency->balance < 0 && sufficiency->plenty != PLENTY_BOUGHT)
        outlook =
            phrase_join(screen->arena, outlook, " ",
                        outsider_phrase(screen->teller, good, screen_producers(screen, good)));
    ui_card_begin(ui, (UiBox){"outlook", .surface = surface});
    ui_rich_text(
        ui, UI_BODY, UI_PLAIN, "{strong|%s} %s",
        ui_toned(ui, tone_of(sufficiency), as_sentence(screen, plenty_name(sufficiency->plenty))),
        markup_phrase(screen, outlook));
    ui_end(ui);
}

void page_goods(Screen *screen)
{
    Ui *ui = screen->ui;
    build_stores(screen);
    Good good = screen->desk->good;
    ui_panel_begin(ui, (UiBox){"good", .width = UI_SHARE(1)});
    build_heading(screen, screen_sufficiency(screen, good));
    good_flow(screen, good);
    ui_spread_begin(ui);
    ui_leaf_begin(ui, "sources");
    good_sources(screen, good);
    ui_end(ui);
    ui_leaf_begin(ui, "prices");
    good_prices(screen, good);
    ui_end(ui);
    ui_end(ui);
    ui_end(ui);
    trade_panel(screen);
}
