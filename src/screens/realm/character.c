#include "rules/realm/character.h"
#include "prose/effect.h"
#include "screens/pages.h"
#include "screens/parts/globe.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/roster.h"
#include "screens/parts/words.h"
#include "screens/realm/actions.h"

enum { DEEDS_SHOWN = 6 };

static void build_skills(Screen *screen, const Character *character)
{
    static const char *const uses[Skill_COUNT] = {
        [SKILL_INTELLIGENCE] = "A clever viceroy prepares edicts sooner.",
        [SKILL_ADMINISTRATION] = "Gives ADM to a world or a project.",
        [SKILL_COMMAND] = "A viceroy\u2019s command blunts raids, and adds to the muster.",
        [SKILL_CHARM] = "A viceroy\u2019s charm wins support, and a liege\u2019s wins loyalty.",
    };
    ui_heading(screen->ui, "Skills");
    EACH_CHOICE(Skill, skill) {
        ui_value_row(screen->ui, key_title(screen->arena, CHOICE_KEY_OF(Skill, skill)), UI_PLAIN,
                     "%d of %d", character->skill[skill], HIGHEST_SKILL);
        ui_tooltip(screen->ui, "%s", uses[skill]);
        ui_meter(screen->ui, (float)character->skill[skill] / HIGHEST_SKILL, UI_LINK);
    }
}

static void build_traits(Screen *screen, const Character *character)
{
    const Content *content = content_for(screen->state, character->house);
    ui_heading(screen->ui, "Traits");
    EACH_CHOICE(TraitSlot, slot) {
        if (!character->trait[slot].n)
            continue;
        const Trait *trait = trait_get(content, character->trait[slot]);
        ui_rich_text(screen->ui, UI_BODY, UI_PLAIN, "%s {quiet|%s}",
                     ui_escape(screen->ui, trait->name),
                     ui_escape(screen->ui, effects_text(screen->arena, trait->effects)));
    }
    ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET,
                 "A viceroy\u2019s traits act on the world, and a Head\u2019s on the House.");
}

static void build_life(Screen *screen, CharacterId id)
{
    EventSpan events = event_all(screen->state);
    int told = 0;
    ui_heading(screen->ui, "In the chronicle");
    for (int i = events.count - 1; i >= 0 && told < DEEDS_SHOWN; i--)
        if (SAME(events.items[i].character, id) && !events.items[i].edict.n) {
            event_line(screen, &events.items[i], UI_CAPTION, true);
            told++;
        }
    if (!told)
        ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET,
                     "Nothing yet. An office or a project would change that.");
}

void page_character(Screen *screen, CharacterId id)
{
    Ui *ui = screen->ui;
    const State *state = screen->state;
    const Character *character = character_get(state, id);
    ui_panel_begin(ui, (UiBox){"person", .width = UI_FIXED(UI_PANEL_WIDE)});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L});
    heraldry_shield(screen, character->house, UI_PICTURE_PORTRAIT);
    page_title(screen,
               ui_format(ui, "Of House %s", markup_row(screen, TABLE_HOUSE, character->house.n)),
               character_style(screen->arena, state, id),
               markup_phrase(screen, character_duty(screen->teller, id)));
    ui_end(ui);
    if (character->alive) {
        ui_value_row(ui, "Age", UI_PLAIN, "%d%s", character_age(state, id),
                     SAME(house_heir(state, character->house), id) ? " \u00B7 the heir" : "");
        ui_value_row(ui, "Prestige", UI_PLAIN, "%s",
                     figure_text(screen->arena, character->prestige, UNIT_CROWNS));
        ui_tooltip(ui, "Earned by projects and praise. It adds to the House\u2019s Power.");
    }
    if (character->alive && IS_KNOWN(character->wealth))
        ui_value_row(ui, "Wealth", UI_PLAIN, "%s crowns",
                     figure_text(screen->arena, character->wealth, UNIT_CROWNS));
    build_skills(screen, character);
    build_traits(screen, character);
    ui_end(ui);

    ui_panel_begin(ui, (UiBox){"dealings", .width = UI_FIXED(UI_PANEL_WIDE)});
    character_actions(screen, id);
    build_life(screen, id);
    ui_end(ui);
    PlanetId post = character_post(state, id);
    globe_stage(screen, post.n ? post : house_get(state, character->house)->capital);
}

void page_court(Screen *screen)
{
    ui_panel_begin(screen->ui,
                   (UiBox){"list", .width = UI_GROW_BETWEEN(0, UI_PANEL_PAGE + UI_PANEL_WIDE)});
    page_title(screen, NULL, "Court", "Everyone who answers to you. You act only through them.");
    CharacterId chosen = roster_table(screen, ROSTER_COURT).clicked;
    ui_end(screen->ui);
    if (chosen.n)
        screen_follow(screen, (Link){TABLE_CHARACTER, chosen.n});
}
