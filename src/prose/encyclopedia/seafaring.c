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
    scribe_figure(scribe, _("Price"), design->cost, UNIT_CROWNS,
                  PLURAL("{count} crown a ship", "{count} crowns a ship"));
    scribe_figure(scribe, _("Upkeep"), design->upkeep, UNIT_NUMBER,
                  PLURAL("{count} crown a month", "{count} crowns a month"));
    scribe_figure(scribe, C_("encyclopedia", "Strength"), ship_might(ship, plan), UNIT_NUMBER,
                  N_("{count}, by its best plan"));
    scribe_figure(scribe, _("Hull"), design->hull, UNIT_CROWNS, NULL);
    scribe_figure(scribe, C_("encyclopedia", "Sails"), ship_speed(&content->war, ship, plan),
                  UNIT_CROWNS, PLURAL("{count} light year a month", "{count} light years a month"));
    scribe_figure(scribe, C_("encyclopedia", "Marines"), design->marines, UNIT_NUMBER,
                  PLURAL("{count} regiment", "{count} regiments"));
    Phrase modules = {0};
    EACH_DEF(ModuleKindId, module, content, DEF_MODULE_KIND) {
        int count = modules_in(&layout.grid, module_kind_get(content, module));
        if (count)
            scribe_mention(scribe, &modules, DEF_MODULE_KIND, module.n);
        if (count > 1)
            modules = phrase_join(
                scribe->arena, modules, "\u00A0",
                phrase_of(scribe->arena, arena_printf(scribe->arena, "\u00D7%d", count)));
    }
    scribe_heading(scribe, _("Its modules"));
    scribe_paragraph(scribe, modules);
    scribe_heading(scribe, _("Its routes"));
    for (int route = 1; route <= ship.routes; route++)
        scribe_item(scribe,
                    phrase_of(scribe->arena, route_name(scribe->arena, content, &layout, route)),
                    MOOD_PLAIN);
}

static void write_output(Scribe *scribe, const ModuleKind *module)
{
    Fixed output = module->output;
    switch (module->role) {
    case ROLE_CONDUIT:
    case ROLE_REACTOR:
    case ROLE_CAPACITOR:
        scribe_figure(scribe, C_("encyclopedia", "Output"), output, UNIT_NUMBER, NULL);
        break;
    case ROLE_ENGINE:
        scribe_figure(scribe, C_("encyclopedia", "Thrust"), output, UNIT_NUMBER, NULL);
        break;
    case ROLE_SHIELD:
        scribe_figure(scribe, _("Shields regain"), output, UNIT_NUMBER, N_("{count} a round"));
        break;
    case ROLE_GUN:
    case ROLE_MISSILES:
        scribe_figure(scribe, C_("encyclopedia", "Harm"), output, UNIT_NUMBER,
                      N_("{count} a round"));
        break;
    case ROLE_LIFE_SUPPORT:
        scribe_share(scribe, _("Air for"), output, N_("{share} of the crew"));
        break;
    case ROLE_ENGINEERING:
        scribe_share(scribe, _("A route may use"), output, N_("{share} of each conduit"));
        break;
    }
}

void write_module(Scribe *scribe, int32_t n)
{
    const Content *content = scribe->content;
    const ModuleKind *module = module_kind_get(content, (ModuleKindId){n});
    Role role = module->role;
    scribe->summary = scribe_prose(scribe, module->description);
    scribe_figure(scribe,
                  role_consumes(role)    ? C_("encyclopedia", "Draws")
                  : role == ROLE_CONDUIT ? C_("encyclopedia", "Carries")
                                         : C_("encyclopedia", "Gives"),
                  FIXED(module->power), UNIT_NUMBER,
                  PLURAL("{count} power a round", "{count} power a round"));
    scribe_figure(scribe, C_("encyclopedia", "Stores"), FIXED(module->store), UNIT_NUMBER,
                  PLURAL("{count} power", "{count} power"));
    write_output(scribe, module);
    if (module->overdrive > FIXED_ONE)
        scribe_share(scribe, _("Can be driven to"), module->overdrive, NULL);
    scribe_figure(scribe, C_("encyclopedia", "Routes"), FIXED(module->routes), UNIT_NUMBER, NULL);
    Phrase designs = {0};
    EACH_DEF(ShipDesignId, id, content, DEF_SHIP_DESIGN)
        if (modules_in(&ship_design_get(content, id)->grid, module))
            scribe_mention(scribe, &designs, DEF_SHIP_DESIGN, id.n);
    scribe_fact(scribe, _("Found in"), designs);
}

void write_gale(Scribe *scribe, int32_t n)
{
    const Gale *gale = gale_get(scribe->content, (GaleId){n});
    GaleSeason season = gale_season(scribe->state, state_game(scribe->state)->month);
    for (int i = 0;
         season.gale.n && season.gale.n != n && i < content_count(scribe->content, DEF_GALE); i++)
        season = gale_season(scribe->state, season.end);

    scribe->summary = scribe_prose(
        scribe, _("One of the Gales: a season of storms, with a host of pirates riding in."));
    if (season.gale.n == n) {
        scribe_note(scribe, C_("encyclopedia", "Begins"), figure_date(scribe->arena, season.start));
        scribe_note(scribe, _("Blows for"),
                    figure_months(scribe->arena, season.end - season.start));
    } else {
        scribe_paragraph(scribe, PHRASE(scribe->teller, "It has blown over."));
    }
    scribe_share(scribe, _("Its pirate host"), gale->host,
                 N_("{share} of the usual for a realm\u2019s size and age"));
    scribe_heading(scribe, _("On every world, while it blows"));
    scribe_effects(scribe, gale->effects);
}
