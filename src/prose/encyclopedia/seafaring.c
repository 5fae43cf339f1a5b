#include "prose/encyclopedia/volumes.h"
#include "prose/war/force.h"
#include "prose/worlds/supply.h"
#include "rules/realm/gale.h"
#include "rules/war/force.h"
#include "rules/worlds/materials.h"

static int modules_in(const Grid *grid, const ModuleKind *module)
{
    int count = 0;
    for (int cell = 0; cell < SHIP_CELLS; cell++)
        count += grid->cells[cell] == module->letter;
    return count;
}

void write_ship(ArticleWriter *writer, int32_t n)
{
    const Content *content = writer->content;
    ShipDesignId id = {n};
    const ShipDesign *design = ship_design_get(content, id);
    Layout layout = house_layout(writer->state, writer->viewer, id);
    Ship ship = ship_from(content, id, &layout);
    int plan[Stage_COUNT];
    ship_best_plan(&ship, plan);

    writer_lockable(writer);
    writer_figure(writer, _("Price"), design->cost, UNIT_CROWNS,
                  PLURAL("{count} crown a ship", "{count} crowns a ship"));
    writer_note(
        writer, _("Materials"),
        goods_text(writer->arena, ships_bill(writer->state, writer->viewer, design->cost).of));
    writer_figure(writer, _("Upkeep"), design->upkeep, UNIT_NUMBER,
                  PLURAL("{count} crown a month", "{count} crowns a month"));
    writer_figure(writer, C_("encyclopedia", "Strength"), ship_might(ship, plan), UNIT_NUMBER,
                  N_("{count}, by its best plan"));
    writer_figure(writer, _("Hull"), design->hull, UNIT_CROWNS, NULL);
    writer_figure(writer, C_("encyclopedia", "Sails"), ship_speed(&content->war, ship, plan),
                  UNIT_CROWNS, PLURAL("{count} light year a month", "{count} light years a month"));
    writer_figure(writer, C_("encyclopedia", "Marines"), design->marines, UNIT_NUMBER,
                  PLURAL("{count} regiment", "{count} regiments"));
    Phrase modules = {0};
    EACH_DEF(ModuleKindId, module, content, DEF_MODULE_KIND) {
        int count = modules_in(&layout.grid, module_kind_get(content, module));
        if (count)
            writer_mention(writer, &modules, DEF_MODULE_KIND, module.n);
        if (count > 1)
            modules = phrase_join(
                writer->arena, modules, "\u00A0",
                phrase_of(writer->arena, arena_printf(writer->arena, "\u00D7%d", count)));
    }
    writer_heading(writer, _("Its modules"));
    writer_paragraph(writer, modules);
    writer_heading(writer, _("Its routes"));
    for (int route = 1; route <= ship.routes; route++)
        writer_item(writer,
                    phrase_of(writer->arena, route_name(writer->arena, content, &layout, route)),
                    MOOD_PLAIN);
}

static void write_output(ArticleWriter *writer, const ModuleKind *module)
{
    Fixed output = module->output;
    switch (module->role) {
    case ROLE_CONDUIT:
    case ROLE_REACTOR:
    case ROLE_CAPACITOR:
        writer_figure(writer, C_("encyclopedia", "Output"), output, UNIT_NUMBER, NULL);
        break;
    case ROLE_ENGINE:
        writer_figure(writer, C_("encyclopedia", "Thrust"), output, UNIT_NUMBER, NULL);
        break;
    case ROLE_SHIELD:
        writer_figure(writer, _("Shields regain"), output, UNIT_NUMBER, N_("{count} a round"));
        break;
    case ROLE_GUN:
    case ROLE_MISSILES:
        writer_figure(writer, C_("encyclopedia", "Harm"), output, UNIT_NUMBER,
                      N_("{count} a round"));
        break;
    case ROLE_LIFE_SUPPORT:
        writer_share(writer, _("Air for"), output, N_("{share} of the crew"));
        break;
    case ROLE_ENGINEERING:
        writer_share(writer, _("A route may use"), output, N_("{share} of each conduit"));
        break;
    }
}

void write_module(ArticleWriter *writer, int32_t n)
{
    const Content *content = writer->content;
    const ModuleKind *module = module_kind_get(content, (ModuleKindId){n});
    Role role = module->role;
    writer->summary = writer_prose(writer, module->description);
    writer_figure(writer,
                  role_consumes(role)    ? C_("encyclopedia", "Draws")
                  : role == ROLE_CONDUIT ? C_("encyclopedia", "Carries")
                                         : C_("encyclopedia", "Gives"),
                  FIXED(module->power), UNIT_NUMBER,
                  PLURAL("{count} power a round", "{count} power a round"));
    writer_figure(writer, C_("encyclopedia", "Stores"), FIXED(module->store), UNIT_NUMBER,
                  PLURAL("{count} power", "{count} power"));
    write_output(writer, module);
    if (module->overdrive > FIXED_ONE)
        writer_share(writer, _("Can be driven to"), module->overdrive, NULL);
    writer_figure(writer, C_("encyclopedia", "Routes"), FIXED(module->routes), UNIT_NUMBER, NULL);
    Phrase designs = {0};
    EACH_DEF(ShipDesignId, id, content, DEF_SHIP_DESIGN)
        if (modules_in(&ship_design_get(content, id)->grid, module))
            writer_mention(writer, &designs, DEF_SHIP_DESIGN, id.n);
    writer_fact(writer, _("Found in"), designs);
}

void write_gale(ArticleWriter *writer, int32_t n)
{
    const Gale *gale = gale_get(writer->content, (GaleId){n});
    GaleSeason season = gale_season(writer->state, state_game(writer->state)->month);
    for (int i = 0;
         season.gale.n && season.gale.n != n && i < content_count(writer->content, DEF_GALE); i++)
        season = gale_season(writer->state, season.end);

    writer->summary = writer_prose(
        writer, _("One of the Gales: a season of storms, with a host of pirates riding in."));
    if (season.gale.n == n) {
        writer_note(writer, C_("encyclopedia", "Begins"), figure_date(writer->arena, season.start));
        writer_note(writer, _("Blows for"),
                    figure_months(writer->arena, season.end - season.start));
    } else {
        writer_paragraph(writer, PHRASE(writer->teller, "It has blown over."));
    }
    writer_share(writer, _("Its pirate host"), gale->host,
                 N_("{share} of the usual for a realm\u2019s size and age"));
    writer_figure(writer, _("Decay without materials"), gale->wear, UNIT_NUMBER,
                  PLURAL("{count} time as fast", "{count} times as fast"));
    writer_heading(writer, _("On every world, while it blows"));
    writer_effects(writer, gale->effects);
}
