#include "prose/encyclopedia/authors.h"
#include "prose/war/force.h"
#include "rules/realm/gale.h"
#include "rules/war/force.h"

static int modules_in(const Grid *grid, const ModuleKind *module)
{
    int count = 0;
    for (int cell = 0; cell < SHIP_CELLS; cell++)
        count += grid->cells[cell] == module->letter;
    return count;
}

void write_ship(Scribe *scribe, int32_t n)
{
    const Content *content = scribe->content;
    ShipDesignId id = {n};
    const ShipDesign *design = ship_design_get(content, id);
    Layout layout = house_layout(scribe->state, scribe->viewer, id);
    Ship ship = ship_from(content, id, &layout);
    int plan[Stage_COUNT];
    ship_best_plan(&ship, plan);

    scribe_lockable(scribe);
    scribe_figure(scribe, "Price", design->cost, UNIT_CROWNS, " crowns a ship");
    scribe_figure(scribe, "Upkeep", design->upkeep, UNIT_NUMBER, " crowns a month");
    scribe_figure(scribe, "Strength", ship_might(ship, plan), UNIT_NUMBER, ", by its best plan");
    scribe_figure(scribe, "Hull", design->hull, UNIT_CROWNS, "");
    scribe_figure(scribe, "Sails", ship_speed(&content->war, ship, plan), UNIT_CROWNS,
                  " light years a month");
    scribe_figure(scribe, "Marines", design->marines, UNIT_NUMBER, " regiments");
    Phrase modules = {0};
    EACH_DEF(ModuleKindId, module, content, DEF_MODULE_KIND) {
        int count = modules_in(&layout.grid, module_kind_get(content, module));
        if (count)
            scribe_mention(scribe, &modules, DEF_MODULE_KIND, module.n);
        if (count > 1)
            modules = phrase_join(scribe->arena, modules, "\u00A0",
                                  scribe_words(scribe, "\u00D7%d", count));
    }
    scribe_heading(scribe, "Its modules");
    scribe_paragraph(scribe, modules);
    scribe_heading(scribe, "Its routes");
    for (int route = 1; route <= ship.routes; route++)
        scribe_item(scribe,
                    scribe_words(scribe, "%s", route_name(scribe->arena, content, &layout, route)),
                    MOOD_PLAIN);
}

void write_module(Scribe *scribe, int32_t n)
{
    static const struct {
        const char *label, *after;
        Unit unit;
    } outputs[Role_COUNT] = {
        [ROLE_CONDUIT] = {"Output", ""},
        [ROLE_REACTOR] = {"Output", ""},
        [ROLE_CAPACITOR] = {"Output", ""},
        [ROLE_ENGINE] = {"Thrust", ""},
        [ROLE_SHIELD] = {"Shields regain", " a round"},
        [ROLE_GUN] = {"Harm", " a round"},
        [ROLE_MISSILES] = {"Harm", " a round"},
        [ROLE_LIFE_SUPPORT] = {"Air for", " of the crew", UNIT_SHARE},
        [ROLE_ENGINEERING] = {"A route may use", " of each conduit", UNIT_SHARE},
    };
    const Content *content = scribe->content;
    const ModuleKind *module = module_kind_get(content, (ModuleKindId){n});
    Role role = module->role;
    scribe->summary = scribe_prose(scribe, module->description);
    scribe_figure(scribe,
                  role_consumes(role)    ? "Draws"
                  : role == ROLE_CONDUIT ? "Carries"
                                         : "Gives",
                  FIXED(module->power), UNIT_NUMBER, " power a round");
    scribe_figure(scribe, "Stores", FIXED(module->store), UNIT_NUMBER, " power");
    scribe_figure(scribe, outputs[role].label, module->output, outputs[role].unit,
                  outputs[role].after);
    if (module->overdrive > FIXED_ONE)
        scribe_figure(scribe, "Can be driven to", module->overdrive, UNIT_SHARE, "");
    scribe_figure(scribe, "Routes", FIXED(module->routes), UNIT_NUMBER, "");
    Phrase designs = {0};
    EACH_DEF(ShipDesignId, id, content, DEF_SHIP_DESIGN)
        if (modules_in(&ship_design_get(content, id)->grid, module))
            scribe_mention(scribe, &designs, DEF_SHIP_DESIGN, id.n);
    scribe_fact(scribe, "Found in", designs);
}

void write_gale(Scribe *scribe, int32_t n)
{
    const Gale *gale = gale_get(scribe->content, (GaleId){n});
    GaleSeason season = gale_season(scribe->state, state_game(scribe->state)->month);
    for (int i = 0;
         season.gale.n && season.gale.n != n && i < content_count(scribe->content, DEF_GALE); i++)
        season = gale_season(scribe->state, season.end);

    scribe->summary = scribe_prose(
        scribe, "One of the Gales: a season of storms, with a host of pirates riding in.");
    if (season.gale.n == n) {
        scribe_fact(scribe, "Begins",
                    scribe_words(scribe, "%s", figure_date(scribe->arena, season.start)));
        scribe_fact(scribe, "Blows for",
                    scribe_words(scribe, "%s",
                                 figure_count(scribe->arena, season.end - season.start, "month")));
    } else {
        scribe_paragraph(scribe, scribe_words(scribe, "It has blown over."));
    }
    scribe_figure(scribe, "Its pirate host", gale->host, UNIT_SHARE,
                  " of the usual for a realm\u2019s size and age");
    scribe_heading(scribe, "On every world, while it blows");
    scribe_effects(scribe, gale->effects);
}
