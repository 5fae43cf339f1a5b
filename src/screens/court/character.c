#include "rules/realm/character.h"
#include "prose/court/deal.h"
#include "prose/court/person.h"
#include "rules/court/intrigue.h"
#include "rules/orders/naming.h"
#include "screens/court/actions.h"
#include "screens/pages.h"
#include "screens/parts/articles.h"
#include "screens/parts/causes.h"
#include "screens/parts/globe.h"
#include "screens/parts/heading.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"

enum { EVENTS_SHOWN = 6 };

static void build_loyalty(Screen *screen, CharacterId id, Stat stat, const char *label)
{
    Fixed value = stat_known(screen, stat, id.n, NULL);
    UiTone tone = tone_of_mood(opinion_mood(value));
    ui_value_row(screen->ui, label, tone, "%s \u00B7 %s", opinion_name(value),
                 figure_text(screen->arena, value, UNIT_SHARE));
    causes_tooltip(screen, stat, id.n, NULL);
    ui_meter(screen->ui, share_fraction(value, FIXED_ONE), tone);
}

static void build_loyalties(Screen *screen, CharacterId id)
{
    const Character *character = character_get(screen->state, id);
    bool head = character_is_head(screen->state, id), kin = SAME(character->house, screen->viewer);
    if (head && kin)
        return;
    ui_heading(screen->ui, "Loyalty");
    build_loyalty(screen, id, STAT_OPINION, "To you");
    if (!head && !kin)
        build_loyalty(screen, id, STAT_DEVOTION, "To their House");
    causes_value_row(screen, STAT_SCHEMING, id.n, "a year");
}

static void build_measure(Screen *screen, CharacterId id)
{
    Ui *ui = screen->ui;
    const Character *character = character_get(screen->state, id);
    ui_heading(ui, "Skills, out of %d", HIGHEST_SKILL);
    ui_row_begin(ui, (UiBox){"skills", .gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD});
    EACH_CHOICE(Skill, skill) {
        ui_stat(ui, (UiStat){key_title(screen->arena, CHOICE_KEY_OF(Skill, skill)),
                             ui_format(ui, "%d", character->skill[skill]), .large = true});
        ui_tooltip(ui, "%s", skill_use(skill));
    }
    ui_end(ui);
    if (character_is_gone(character))
        return;

    ui_heading(ui, "Standing");
    ui_value_row(ui, "Age", UI_PLAIN, "%d%s", character_age(screen->state, id),
                 SAME(house_heir(screen->state, character->house), id) ? " \u00B7 the heir" : "");
    causes_value_row(screen, STAT_HEALTH, id.n, "");
    causes_value_row(screen, STAT_INFLUENCE, id.n, "");
    ui_value_row(ui, "Prestige", UI_PLAIN, "%s",
                 figure_text(screen->arena, character->prestige, UNIT_CROWNS));
    ui_tooltip(ui, "Earned by projects, mandates and praise. It adds to the House\u2019s Power.");
    if (IS_KNOWN(character->wealth))
        ui_value_row(ui, "Wealth", UI_PLAIN, "%s crowns",
                     figure_text(screen->arena, character->wealth, UNIT_CROWNS));
}

static void build_traits(Screen *screen, const Character *character)
{
    Ui *ui = screen->ui;
    const Content *content = content_for(screen->state, character->house);
    ui_heading(ui, "Nature and ambition");
    EACH_CHOICE(TraitSlot, slot) {
        if (!character->trait[slot].n)
            continue;
        const Trait *trait = trait_get(content, character->trait[slot]);
        ui_text(ui, (UiText){trait->name, .wrap = true, .markup = true}, "%s{quiet|: %s}",
                ui_toned(ui, trait->ambition ? UI_GOLD : UI_BRIGHT, trait->name),
                ui_escape(ui, words_within(screen->arena, trait->description)));
        definition_tooltip(screen, DEF_TRAIT, character->trait[slot].n);
    }
}

static void build_person(Screen *screen, CharacterId id)
{
    Ui *ui = screen->ui;
    const Character *character = character_get(screen->state, id);
    const char *title = character_title(screen->state, id);
    ui_panel_begin(ui, (UiBox){"person", .width = UI_FIXED(UI_PANEL_WIDE)});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_L});
    portrait(screen, id, UI_PICTURE_HERO);
    page_title(screen,
               ui_format(ui, "%s House %s",
                         title[0] ? ui_format(ui, "%s, of", ui_escape(ui, title)) : "Of",
                         markup_row(screen, TABLE_HOUSE, character->house.n)),
               character->name.text, markup_phrase(screen, character_duty(screen->teller, id)));
    ui_end(ui);
    if (!character_is_gone(character))
        build_loyalties(screen, id);
    build_traits(screen, character);
    build_measure(screen, id);
    ui_end(ui);
}

static void build_ties(Screen *screen, CharacterId id)
{
    Ui *ui = screen->ui;
    Ties ties = character_ties(screen->teller, id);
    ui_heading(ui, "Family, friend and enemy");
    EACH(tie, ties) {
        ui_row_begin(ui, (UiBox){tie->name, (uint64_t)tie->character.n, .gap = UI_SPACE_S});
        portrait(screen, tie->character, UI_PICTURE_LARGE);
        ui_text(ui, (UiText){.width = UI_GROW, .markup = true}, "%s",
                markup_row(screen, TABLE_CHARACTER, tie->character.n));
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s%s", tie->name,
                 character_get(screen->state, tie->character)->alive ? "" : ", dead");
        ui_end(ui);
    }
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 ties.count ? "A spouse, friend or enemy also feels what you do to them."
                            : "Nobody is close. A marriage would change that.");
}

static void build_life(Screen *screen, CharacterId id)
{
    EventSpan events = event_all(screen->state);
    int told = 0;
    ui_heading(screen->ui, "In the chronicle");
    for (int i = events.count - 1; i >= 0 && told < EVENTS_SHOWN; i--) {
        const Event *event = &events.items[i];
        if ((SAME(event->character, id) || SAME(event->second, id)) && !event->edict.n) {
            event_line(screen, event, UI_CAPTION, true);
            told++;
        }
    }
    if (!told)
        ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET,
                     "Nothing yet. An office or a project would change that.");
}

static void build_dealings(Screen *screen, CharacterId id)
{
    Ui *ui = screen->ui;
    const Evidence *evidence = evidence_find(screen->state, screen->viewer, id);
    if (!evidence && !character_options(screen->teller, id).count)
        return;
    ui_panel_begin(ui, (UiBox){"dealings", .width = UI_FIXED(UI_PANEL_WIDE)});
    if (evidence) {
        ui_heading(ui, "Evidence");
        phrase_line(screen, UI_BODY, UI_PLAIN, evidence_phrase(screen->teller, evidence),
                    evidence->cause);
    }
    character_actions(screen, id);
    ui_end(ui);
}

void page_character(Screen *screen, CharacterId id)
{
    build_person(screen, id);
    build_dealings(screen, id);

    ui_panel_begin(screen->ui, (UiBox){"life", .width = UI_FIXED(UI_PANEL_MEDIUM)});
    build_ties(screen, id);
    build_life(screen, id);
    ui_end(screen->ui);

    PlanetId post = character_post(screen->state, id);
    if (screen_is_wide(screen))
        globe_stage(
            screen,
            post.n ? post
                   : house_get(screen->state, character_get(screen->state, id)->house)->capital);
}
