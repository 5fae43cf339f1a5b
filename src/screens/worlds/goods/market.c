#include "prose/figure.h"
#include "prose/worlds/supply.h"
#include "screens/court/dialogs.h"
#include "screens/parts/goods.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/words.h"
#include "screens/worlds/goods/panels.h"

enum { HELD_SHOWN = 5, WILD_SHOWN = 2, HUBS_SHOWN = 6, MOST_LISTED = 30 };

static void build_producer(Screen *screen, const Producer *producer, Good good)
{
    Ui *ui = screen->ui;
    const Planet *planet = planet_get(screen->state, producer->planet);
    const char *name = markup_row(screen, TABLE_PLANET, producer->planet.n);
    ui_row_begin(ui, (UiBox){"producer", (uint64_t)producer->planet.n, .label = planet->name.text,
                             .gap = UI_SPACE_S});
    ui_row_begin(ui, (UiBox){.width = UI_FIXED(UI_PICTURE_MEDIUM), .justify = UI_ALIGN_CENTER});
    if (planet->holder.n)
        heraldry_shield(screen, planet->holder, UI_PICTURE_MEDIUM);
    else
        good_emblem(ui, good, UI_PICTURE_SMALL);
    ui_end(ui);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    if (planet->holder.n)
        ui_text(ui, (UiText){.tone = UI_QUIET, .markup = true}, "%s \u00B7 %s", name,
                SAME(planet->holder, screen->viewer)
                    ? ui_escape(ui, C_("a world", "yours"))
                    : markup_row(screen, TABLE_HOUSE, planet->holder.n));
    else
        ui_text(ui, (UiText){.markup = true}, "%s", name);
    ui_label(ui, UI_CAPTION, producer->has_lode ? UI_GOLD : UI_QUIET, "%s",
             producer_text(screen->teller, producer, good));
    ui_end(ui);
    if (planet->holder.n)
        attack_button(screen, producer->planet, UI_BUTTON_LINK);
    ui_end(ui);
}

void good_sources(Screen *screen, Good good)
{
    Ui *ui = screen->ui;
    Producers producers = screen_producers(screen, good);
    bool *is_open = &screen->desk->all_producers;
    int held = 0, wild = 0;
    ui_heading(ui, "%s", _("Who has it"));
    EACH(producer, producers) {
        bool is_held = planet_get(screen->state, producer->planet)->holder.n;
        int place = is_held ? held++ : wild++;
        if (place < (*is_open ? MOST_LISTED : is_held ? HELD_SHOWN : WILD_SHOWN))
            build_producer(screen, producer, good);
    }
    more_toggle(screen, "more_producers",
                MAX(MIN(held, MOST_LISTED) - HELD_SHOWN, 0) +
                    MAX(MIN(wild, MOST_LISTED) - WILD_SHOWN, 0),
                is_open);
    if (!held)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", _("No world within reach has any to spare."));
    if (!wild && good_is_scarce(good))
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("You know of no unclaimed lode. Prospecting may turn one up."));
}

static void build_price(Screen *screen, PlanetId hub, Good good, Fixed dearest, bool is_used)
{
    Ui *ui = screen->ui;
    const Planet *planet = planet_get(screen->state, hub);
    ui_row_begin(ui, (UiBox){"hub", (uint64_t)hub.n, .label = planet->name.text,
                             .height = UI_FIXED(UI_PICTURE_MEDIUM), .gap = UI_SPACE_S});
    heraldry_shield(screen, planet->holder, UI_PICTURE_SMALL);
    ui_text(ui, (UiText){.width = UI_FIXED(UI_COLUMN_MEDIUM), .markup = true}, "%s",
            markup_row(screen, TABLE_PLANET, hub.n));
    ui_row_begin(ui, (UiBox){"price", .width = UI_GROW, .gap = UI_SPACE_XS});
    ui_meter(ui, share_fraction(planet_price(screen->state, hub, good), dearest),
             is_used ? UI_GOLD : UI_QUIET);
    ui_text(ui,
            (UiText){"level", UI_CAPTION, UI_QUIET, .align = UI_ALIGN_END,
                     .width = UI_FIT_BETWEEN(UI_PICTURE_FACE, 0)},
            "%s", price_level_text(screen->teller, hub, good));
    ui_row_begin(ui, (UiBox){.width = UI_FIT_BETWEEN(UI_PICTURE_FACE, 0), .justify = UI_ALIGN_END});
    price_figure(screen, hub, good);
    ui_end(ui);
    ui_end(ui);
    price_tooltip(screen, hub, good);
    ui_end(ui);
}

void good_prices(Screen *screen, Good good)
{
    Ui *ui = screen->ui;
    MarketList markets = screen_markets(screen);
    bool *is_open = &screen->desk->all_hubs;
    int listed = MIN(markets.hubs.count, MOST_LISTED);
    Fixed dearest = 2 * screen->state->content->economy.prices[good];
    for (int i = 0; i < listed; i++)
        dearest = MAX(dearest, planet_price(screen->state, markets.hubs.items[i], good));
    ui_heading(ui, "%s", _("Its price, in crowns"));
    for (int i = 0; i < (*is_open ? listed : MIN(listed, HUBS_SHOWN)); i++) {
        if (!i || i == markets.used)
            ui_label(ui, UI_CAPTION, UI_QUIET, "%s",
                     i < markets.used ? _("At the hubs that serve you") : _("At others in reach"));
        build_price(screen, markets.hubs.items[i], good, dearest, i < markets.used);
    }
    more_toggle(screen, "more_hubs", listed - HUBS_SHOWN, is_open);
    if (!listed)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", _("No hub within reach has a market yet."));
}
