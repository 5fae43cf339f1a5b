#include "rules/court/character.h"
#include "prose/court/character.h"
#include "prose/court/following.h"
#include "prose/court/intrigue.h"
#include "prose/names.h"
#include "rules/court/following.h"
#include "rules/court/intrigue.h"
#include "rules/names.h"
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
    ui_heading(screen->ui, "%s", _("Loyalty"));
    build_loyalty(screen, id, STAT_OPINION, _("To you"));
    if (!head && !kin)
        build_loyalty(screen, id, STAT_DEVOTION,
                      MESSAGE(screen->arena, "To {character?woman=her|his} House",
                              with_character(screen->teller, "character", id)));
    causes_stat_row(screen, STAT_SCHEMING, id.n);
}

static void build_measure(Screen *screen, CharacterId id)
{
    Ui *ui = screen->ui;
    const Character *character = character_get(screen->state, id);
    ui_heading(
        ui, "%s",
        MESSAGE(screen->arena, "Skills, out of {highest}", with_number("highest", HIGHEST_SKILL)));
    ui_row_begin(ui,
                 (UiBox){"skills", .gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD, .wrap = true});
    EACH_CHOICE(Skill, skill) {
        ui_stat(ui, (UiStat){skill_name(skill), ui_format(ui, "%d", character->skill[skill]),
                             .large = true});
        ui_tooltip(ui, "%s", skill_use(skill));
    }
    ui_end(ui);
    if (character_is_gone(character))
        return;

    ui_heading(ui, "%s", _("Standing"));
    int age = character_age(screen->state, id);
    if (SAME(house_heir(screen->state, character->house), id))
        ui_value_row(ui, _("Age"), UI_PLAIN, "%d \u00B7 %s", age,
                     character->woman ? C_("woman", "the heir") : C_("man", "the heir"));
    else
        ui_value_row(ui, _("Age"), UI_PLAIN, "%d", age);
    causes_stat_row(screen, STAT_HEALTH, id.n);
    causes_stat_row(screen, STAT_INFLUENCE, id.n);
    Phrase following = following_phrase(screen->teller, id);
    if (following.count) {
        causes_stat_row(screen, STAT_FOLLOWING, id.n);
        ui_meter(ui, share_fraction(character->following, FIXED_ONE),
                 character_entitlement(screen->state, id) ? UI_BAD : UI_GOLD);
        phrase_line(screen, UI_CAPTION, UI_QUIET, following, (EventId){0});
    }
    ui_value_row(ui, _("Prestige"), UI_PLAIN, "%s",
                 figure_text(screen->arena, character->prestige, UNIT_CROWNS));
    ui_tooltip(ui, "%s",
               _("Earned by projects, mandates and praise. It adds to the House\u2019s Power."));
    if (IS_KNOWN(character->wealth))
        ui_value_row(ui, _("Wealth"), UI_PLAIN, "%s",
                     figure_crowns(screen->arena, character->wealth));
}

static void build_traits(Screen *screen, const Character *character)
{
    Ui *ui = screen->ui;
    const Content *content = content_for(screen->state, character->house);
    ui_heading(ui, "%s", _("Nature and ambition"));
    EACH_CHOICE(TraitSlot, slot) {
        if (!character->trait[slot].n)
            continue;
        const Trait *trait = trait_get(content, character->trait[slot]);
        const char *name = ui_toned(ui, trait->ambition ? UI_GOLD : UI_BRIGHT, trait->name);
        ui_text(ui, (UiText){trait->key, .tone = UI_QUIET, .wrap = true, .markup = true}, "%s",
                MARKUP(screen, "{trait}: {description.lower}", with_markup("trait", name),
                       {"description", trait->description}));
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
               MARKUP(screen,
                      title[0] ? N_("{title}, of House {house.bare}") : N_("Of House {house.bare}"),
                      {"title", title}, with_house(screen->teller, "house", character->house)),
               character->name.text, markup_phrase(screen, character_duty(screen->teller, id)));
    ui_end(ui);
    if (!character_is_gone(character))
        build_loyalties(screen, id);
    build_traits(screen, character);
    build_measure(screen, id);
    ui_end(ui);
}

static const char *tie_caption(Screen *screen, const Tie *tie)
{
    const Character *character = character_get(screen->state, tie->character);
    if (character->alive)
        return tie->name;
    return MESSAGE(screen->arena,
                   character->woman ? NC_("woman", "{relation}, dead")
                                    : NC_("man", "{relation}, dead"),
                   {"relation", tie->name});
}

static void build_ties(Screen *screen, CharacterId id)
{
    Ui *ui = screen->ui;
    Ties ties = character_ties(screen->teller, id);
    ui_heading(ui, "%s", _("Family, friend and enemy"));
    EACH(tie, ties) {
        ui_row_begin(ui, (UiBox){"tie", (uint64_t)(tie - ties.items), .label = tie->name,
                                 .gap = UI_SPACE_S});
        portrait(screen, tie->character, UI_PICTURE_LARGE);
        ui_text(ui, (UiText){.width = UI_GROW, .markup = true}, "%s",
                markup_row(screen, TABLE_CHARACTER, tie->character.n));
        ui_label(ui, UI_CAPTION, UI_QUIET, "%s", tie_caption(screen, tie));
        ui_end(ui);
    }
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 ties.count ? _("A spouse, friend or enemy also feels what you do to them.")
                            : _("Nobody is close. A marriage would change that."));
}

static void build_life(Screen *screen, CharacterId id)
{
    EventSpan events = event_all(screen->state);
    int told = 0;
    ui_heading(screen->ui, "%s", _("In the chronicle"));
    for (int i = events.count - 1; i >= 0 && told < EVENTS_SHOWN; i--) {
        const Event *event = &events.items[i];
        bool took_part = SAME(event->character, id) || SAME(EVENT_ARGUMENT(event, CharacterId), id);
        if (took_part && !EVENT_ARGUMENT(event, EdictKindId).n) {
            event_line(screen, event, UI_CAPTION, true);
            told++;
        }
    }
    if (!told)
        ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                     _("Nothing yet. An office or a project would change that."));
}

static void build_dealings(Screen *screen, CharacterId id)
{
    Ui *ui = screen->ui;
    const Evidence *evidence = evidence_find(screen->state, screen->viewer, id);
    if (!evidence && !character_options(screen->teller, id).count)
        return;
    ui_panel_begin(ui, (UiBox){"dealings", .width = UI_FIXED(UI_PANEL_WIDE)});
    if (evidence) {
        ui_heading(ui, "%s", _("Evidence"));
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
