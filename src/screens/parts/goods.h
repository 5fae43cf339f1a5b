/* Goods, prices and trade with a House, as the widgets that several pages share. */
#pragma once

#include "rules/realm/partner.h"
#include "rules/worlds/exposure.h"
#include "rules/worlds/sufficiency.h"
#include "screens/screen.h"

Color good_color(Good good);

/* `height` is one of the theme's picture sizes. */
void good_emblem(Ui *ui, Good good, float height);

/* How long it will last and why, in the tooltip of the widget just built. */
void sufficiency_tooltip(Screen *screen, const Sufficiency *sufficiency);

/* What a hub's price is heading for and why, likewise. */
void price_tooltip(Screen *screen, PlanetId hub, Good good);

/* That price with an arrow for its trend, in the open row. */
void price_figure(Screen *screen, PlanetId hub, Good good);

/* For each vital good that a Gale would draw on, how much of that is in store. */
void exposure_meters(Screen *screen, const Exposure *exposure);

/* The orders that would help, as buttons. */
void exposure_buttons(Screen *screen, const Exposure *exposure);

/* On what terms the viewer trades with a House, in what, and who needs whom. */
void partner_lines(Screen *screen, const Partner *partner);

/* Buttons that seek trade rights, and that change the viewer's terms. */
void partner_buttons(Screen *screen, const Partner *partner);

/* Opens an offer to a House that asks for trade rights. */
void draft_trade_rights(Screen *screen, HouseId other);
