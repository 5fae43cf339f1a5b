#include "prose/worlds/saying.h"
#include "prose/worlds/trouble.h"
#include "rules/court/character.h"
#include "rules/realm/gale.h"
#include "rules/war/drift.h"
#include "rules/war/force.h"
#include "rules/worlds/trouble.h"
#include "screens/parts/articles.h"
#include "screens/parts/forces.h"
#include "screens/parts/globe.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/words.h"
#include "screens/worlds/planet/goods.h"
#include "screens/worlds/planet/panels.h"

/* White, so that a tint gives the colour. */
static const char warning_sign[] =
    "<svg xmlns='http://www.w3.org/2000/svg' width='18' height='18' viewBox='0 0 18 18'><path "
    "d='M9 1.5L17 15.5H1ZM8.1 6.5V11H9.9V6.5ZM8.1 12V13.8H9.9V12Z' fill='#fff' "
    "fill-rule='evenodd'/></svg>";

static const UiCollage warning = {{{warning_sign}}, 1, UI_COLOR_BAD};

enum { QUARTERS = 4 };

typedef struct Orbit {
    Screen *screen;
    PlanetId id;
    UiRing ring;
    int filled[QUARTERS];
} Orbit;

/* True if there was room for it and its tooltip is open, which the caller then fills and ends. */
static bool add_sighting(Orbit *orbit, UiQuarter quarter, UiCollage picture, UiTone tone,
                         const char *label)
{
    Ui *ui = orbit->screen->ui;
    int index = orbit->filled[quarter]++;
    if (index >= ui_ring_room(orbit->ring))
        return false;
    ui_ring_pill_begin(ui, orbit->ring, quarter, index,
                       (UiBox){"sighting", (uint64_t)index * QUARTERS + quarter,
                               .surface = {.border = ui_fade(ui_tone_color(tone), 0.45F)},
                               .label = label});
    ui_collage(ui, picture, UI_PICTURE_SMALL);
    ui_label(ui, UI_CAPTION, UI_PLAIN, "%s", label);
    ui_end(ui);
    if (!ui_tooltip_begin(ui))
        return false;
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    ui_collage(ui, picture, picture.tint == UI_COLOR_BAD ? UI_PICTURE_SMALL : UI_PICTURE_FACE);
    ui_label(ui, UI_STRONG, UI_PLAIN, "%s", label);
    ui_end(ui);
    return true;
}

static void build_stations(Orbit *orbit)
{
    Screen *screen = orbit->screen;
    const State *state = screen->state;
    HouseId holder = planet_get(state, orbit->id)->holder,
            sovereign = house_sovereign(state, holder);
    CharacterId head = house_get(state, sovereign)->head;
    if (character_is_at(state, head, orbit->id) &&
        add_sighting(orbit, UI_UPPER_LEFT, heraldry_ship(heraldry_arms(state, sovereign)), UI_GOLD,
                     _("The royal yacht"))) {
        ui_rich_text(screen->ui, UI_BODY, UI_QUIET, "%s",
                     MARKUP(screen, "{ruler} holds court here.",
                            with_character(screen->teller, "ruler", head)));
        ui_tooltip_end(screen->ui);
    }
    EACH_CHOICE(Plot, plot) {
        StructureId id = colony_at(state, orbit->id)->structure[plot];
        const Structure *structure = id.n ? structure_get(content_at(state, orbit->id), id) : NULL;
        if (structure && structure->orbital &&
            add_sighting(orbit, UI_UPPER_LEFT, heraldry_station(heraldry_arms(state, holder)),
                         UI_LINK, structure->name)) {
            ui_paragraph(screen->ui, UI_BODY, UI_QUIET, "%s", structure->description);
            ui_rich_text(screen->ui, UI_BODY, UI_QUIET, "%s",
                         markup_consequences(
                             screen, effects_consequences(screen->arena, structure->effects)));
            article_reference(screen, article_of(DEF_STRUCTURE, id.n));
            ui_tooltip_end(screen->ui);
        }
    }
}

/* Of the House that sent it, unless that world has since been abandoned. */
static UiCollage ship_of(const State *state, const Convoy *convoy)
{
    HouseId sender = planet_get(state, convoy->origin)->holder;
    return heraldry_ship(
        heraldry_arms(state, sender.n ? sender : planet_get(state, convoy->planet)->holder));
}

static void build_convoys(Orbit *orbit, Good good)
{
    Screen *screen = orbit->screen;
    ConvoySpan convoys = planet_convoys_due(screen->state, orbit->id);
    const Convoy *largest = NULL;
    Fixed due = 0;
    EACH(convoy, convoys) {
        if (convoy->good != good)
            continue;
        due += convoy->amount;
        largest = largest && largest->amount >= convoy->amount ? largest : convoy;
    }
    if (!due || !add_sighting(orbit, UI_UPPER_RIGHT, ship_of(screen->state, largest), UI_GOOD,
                              good_due_text(screen->arena, good, due)))
        return;
    EACH(convoy, convoys)
        if (convoy->good == good)
            convoy_line(screen, convoy, figure_text(screen->arena, convoy->amount, UNIT_NUMBER));
    ui_tooltip_end(screen->ui);
}

static void build_troubles(Orbit *orbit)
{
    Screen *screen = orbit->screen;
    Troubles troubles = planet_troubles(screen->state, orbit->id);
    for (Trouble trouble = Trouble_COUNT - 1; trouble > TROUBLE_NONE; trouble--) {
        UiQuarter quarter = trouble == TROUBLE_EMBARGO ? UI_LOWER_RIGHT : UI_LOWER_LEFT;
        if (!troubles_include(troubles, trouble) ||
            !add_sighting(orbit, quarter, warning, UI_BAD, trouble_title(trouble)))
            continue;
        TroubleReport report = trouble_report(screen->teller, orbit->id, trouble);
        ui_rich_text(screen->ui, UI_BODY, UI_PLAIN, "%s%s", markup_phrase(screen, report.cause),
                     markup_why(screen, report.event));
        ui_paragraph(
            screen->ui, UI_CAPTION, UI_QUIET, "%s",
            MESSAGE(screen->arena, "If ignored: {outcome}.", {"outcome", report.if_ignored}));
        ui_tooltip_end(screen->ui);
    }
}

static const char *ships_text(Arena *arena, const Force *force)
{
    return MESSAGE(arena,
                   force->house.n ? PLURAL("{count} ship", "{count} ships")
                                  : PLURAL("{count} pirate", "{count} pirates"),
                   with_count(force->ships));
}

/* Those of the holder's realm stand among its stations, and all others across from them. */
static void build_forces(Orbit *orbit, bool of_its_realm)
{
    const int named = 2;
    Screen *screen = orbit->screen;
    const State *state = screen->state;
    HouseId sovereign = house_sovereign(state, planet_get(state, orbit->id)->holder);
    UiQuarter quarter = of_its_realm ? UI_UPPER_LEFT : UI_UPPER_RIGHT;
    UiTone tone = of_its_realm ? UI_LINK : UI_BAD;
    int count = 0, other_ships = 0;
    HouseId other = {0};
    EACH(id, state_forces(state)) {
        const Force *force = force_get(state, *id);
        if (!force->ships || !force_lies_at(force, body_get(state, orbit->id)->system) ||
            house_commands(state, sovereign, force->house) != of_its_realm)
            continue;
        if (count++ >= named) {
            other_ships += force->ships;
            other = force->house;
        } else if (add_sighting(orbit, quarter, force_picture(state, force->house), tone,
                                ships_text(screen->arena, force))) {
            force_line(screen, *id, true);
            ui_tooltip_end(screen->ui);
        }
    }
    const char *others =
        MESSAGE(screen->arena, PLURAL("{count} more", "{count} more"), with_count(other_ships));
    if (other_ships && add_sighting(orbit, quarter, force_picture(state, other), tone, others)) {
        force_lines_at(screen, body_get(state, orbit->id)->system);
        ui_tooltip_end(screen->ui);
    }
}

static void build_perils(Orbit *orbit)
{
    Screen *screen = orbit->screen;
    SystemId system = body_get(screen->state, orbit->id)->system;
    HouseId besieger = colony_at(screen->state, orbit->id)->besieger;
    if (besieger.n && add_sighting(orbit, UI_LOWER_RIGHT, warning, UI_BAD, _("Blockade"))) {
        const char *holder = teller_is(screen->teller, besieger)
                                 ? MARKUP(screen, "Its orbit is held by you.")
                                 : MARKUP(screen, "Its orbit is held by {house}.",
                                          with_house(screen->teller, "house", besieger));
        ui_rich_text(screen->ui, UI_BODY, UI_QUIET, "%s %s", holder,
                     MARKUP(screen, "The Military tab tells how the siege stands."));
        ui_tooltip_end(screen->ui);
    }
    if (sea_is_stormy(screen->state, system) &&
        add_sighting(orbit, UI_LOWER_RIGHT, warning, UI_BAD, _("Storm"))) {
        ui_paragraph(screen->ui, UI_BODY, UI_QUIET, "%s",
                     MESSAGE(screen->arena,
                             "No Force can enter, and only {share} of its convoys get through.",
                             {"share", figure_text(screen->arena,
                                                   screen->state->content->drift.storm_convoys,
                                                   UNIT_SHARE)}));
        ui_tooltip_end(screen->ui);
    }
}

static void build_sightings(Orbit *orbit)
{
    Screen *screen = orbit->screen;
    GaleId blowing = gale_blowing(screen->state);
    const Gale *gale = blowing.n ? gale_get(content_at(screen->state, orbit->id), blowing) : NULL;
    build_forces(orbit, true);
    build_forces(orbit, false);
    build_stations(orbit);
    build_perils(orbit);
    if (gale && add_sighting(orbit, UI_LOWER_RIGHT, warning, UI_BAD, gale->name)) {
        ui_rich_text(
            screen->ui, UI_BODY, UI_QUIET, "%s",
            markup_consequences(screen, effects_consequences(screen->arena, gale->effects)));
        ui_tooltip_end(screen->ui);
    }
    if (!teller_sees_affairs(screen->teller, orbit->id))
        return;
    EACH_CHOICE(Good, good)
        build_convoys(orbit, good);
    build_troubles(orbit);
}

static void build_saying(Screen *screen, PlanetId id)
{
    /* A loud complaint is always heard. Contented voices take turns. */
    Sayings sayings = planet_sayings(screen->teller, id);
    int turn = (id.n + state_game(screen->state)->month) % sayings.count;
    Saying saying = sayings.items[sayings.items[0].mood == MOOD_BAD ? 0 : turn];
    ui_column_begin(screen->ui, (UiBox){"saying"});
    ui_text(screen->ui, (UiText){.style = UI_NAME, .align = UI_ALIGN_CENTER, .wrap = true}, "%s",
            saying.words);
    ui_text(screen->ui, (UiText){.style = UI_CAPTION, .tone = UI_QUIET, .align = UI_ALIGN_CENTER},
            "\u2014 %s", saying.speaker);
    ui_end(screen->ui);
}

void orbit_stage(Screen *screen, PlanetId id, bool ringed)
{
    if (!ringed || !planet_get(screen->state, id)->holder.n) {
        globe_stage(screen, id);
        return;
    }
    Orbit orbit = {screen, id, ui_ring_begin(screen->ui, "orbit")};
    globe_stage(screen, id);
    build_sightings(&orbit);
    ui_end(screen->ui);
    build_saying(screen, id);
}
