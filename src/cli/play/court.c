#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "cli/sheet.h"
#include "prose/court/character.h"
#include "prose/court/intrigue.h"
#include "prose/court/matter.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/realm/bond.h"
#include "prose/realm/deal.h"
#include "prose/realm/feud.h"
#include "prose/stat.h"
#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/court/matter.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/orders/naming.h"

#include <stdio.h>

static void report_matter(Teller teller, const Matter *matter)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    const MatterKind *kind = matter_kind_get(content_for(state, matter->house), matter->kind);
    printf("\n  ? %s \u00B7 %s\n", kind->name, character_style(arena, state, matter->character));
    print_caused(teller, "    ", matter_phrase(teller, matter, kind->text),
                 event_if_explicable(state, matter->cause));
    EACH(answer, kind->answers) {
        Order order = matter_answer(matter, answer);
        print_option(teller, &order, matter_phrase(teller, matter, answer->text));
    }
    const char *effects = consequences_text(arena, matter_consequences(teller, matter));
    print_wrapped(
        "    ",
        SENTENCES(arena, with_full_stop(arena, phrase_plain(arena, matter_warning(teller, matter))),
                  effects));
}

static void report_offer(Teller teller, const Offer *offer)
{
    const State *state = &teller.snapshot->state;
    Deal deal = offer_deal(offer);
    printf("\n  ? %s \u00B7 %s\n", manner_name(offer->manner),
           character_style(teller.arena, state, house_get(state, offer->proposer)->head));
    print_caused(teller, "    ", offer_phrase(teller, &deal),
                 event_if_explicable(state, offer->cause));
    print_option(teller, &ORDER(offer->house, accept, .other = offer->proposer), (Phrase){0});
    print_option(teller, &ORDER(offer->house, decline, .other = offer->proposer), (Phrase){0});
    print_wrapped("    ", with_full_stop(teller.arena, offer_warning(teller, offer)));
}

static void report_writ(Teller teller, const Writ *writ)
{
    const State *state = &teller.snapshot->state;
    printf("\n  ? %s \u00B7 %s\n", _("A writ"),
           character_style(teller.arena, state, house_get(state, writ->issuer)->head));
    print_caused(teller, "    ", writ_phrase(teller, writ),
                 event_if_explicable(state, writ->cause));
    print_option(teller, &ORDER(writ->house, comply, .other = writ->issuer), (Phrase){0});
    print_option(teller, &ORDER(writ->house, defy, .other = writ->issuer), (Phrase){0});
    print_wrapped("    ", with_full_stop(teller.arena, _("If ignored: you submit")));
}

int report_waiting(Teller teller)
{
    MatterSpan matters = matters_waiting(teller);
    OfferSpan offers = offers_waiting(teller);
    WritSpan writs = writs_waiting(teller);
    int count = matters.count + offers.count + writs.count;
    if (count)
        printf("\n%s", _("Matters before you"));
    EACH(writ, writs)
        report_writ(teller, writ);
    EACH(matter, matters)
        report_matter(teller, matter);
    EACH(offer, offers)
        report_offer(teller, offer);
    return count;
}

void report_matters(Teller teller)
{
    if (!report_waiting(teller))
        puts(_("No matter waits for your answer."));
}

static void report_offices(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const Content *content = content_for(state, viewer);
    Sheet sheet = {.headings = COLUMNS(_("Mandate"), _("Province"), _("Officer"), _("Toward you"))};
    EACH(option, mandate_options(teller)) {
        MandateId mandate = option->entrust.mandate;
        PlanetId capital = option->entrust.planet;
        CharacterId officer = house_officer(state, viewer, mandate, capital);
        bool held = officer.n && SAME(character_get(state, officer)->mandate, mandate);
        if (officer.n && !held)
            continue;
        sheet_text(&sheet, mandate_get(content, mandate)->name);
        sheet_text(&sheet, capital.n ? planet_get(state, capital)->name.text : "");
        sheet_text(&sheet, held ? row_name(teller.arena, state, TABLE_CHARACTER, officer.n)
                                : C_("office", "vacant"));
        sheet_text(&sheet,
                   held ? opinion_name(character_opinion(state, officer, viewer, NULL)) : "");
    }
    sheet_print(&sheet, FORMAT_TEXT);
    EACH_DEF(MandateId, id, content, DEF_MANDATE) {
        const Mandate *mandate = mandate_get(content, id);
        printf(VERBATIM("    > entrust CHARACTER with %s%s\n"), mandate->key,
               mandate->provincial ? VERBATIM(" from PROVINCE") : "");
        print_wrapped("        ", mandate->description);
    }
}

void report_council(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const Secret *plot = house_own_plot(state, viewer);
    report_offices(teller);
    EACH(promise, promise_all(state))
        if (SAME(promise->house, viewer) || SAME(promise->other, viewer))
            print_caused(teller, "  * ", promise_phrase(teller, promise), promise->cause);
    EACH(evidence, evidence_between(state, viewer.n, viewer.n))
        if (!SAME(evidence->character, house_get(state, viewer)->head))
            print_caused(teller, "  * ", evidence_phrase(teller, evidence), evidence->cause);
    EACH(dossier, dossier_between(state, viewer.n, viewer.n))
        printf("  * %s\n",
               MESSAGE(teller.arena, "Your intel on {house} is {intel}.",
                       with_house(teller, "house", dossier->target),
                       {"intel", figure_text(teller.arena, dossier->intel, UNIT_SHARE)}));
    EACH_ID(CharacterId, id, state_ids(state, TABLE_CHARACTER))
        if (SAME(character_get(state, id)->jailer, viewer))
            printf("  * %s\n", MESSAGE(teller.arena, "{character} is your prisoner.",
                                       with_character(teller, "character", id)));
    if (plot)
        print_phrase(teller, "  * ", plot_phrase(teller, plot));
}

static void report_stat(Teller teller, CharacterId id, Stat stat)
{
    Breakdown why = {0};
    Fixed value = character_stat(&teller.snapshot->state, teller.snapshot->viewer, id, stat, &why);
    puts(stat_headline(teller.arena, stat, value));
    print_terms(teller, &why, stat_unit(stat));
    ARRAY_FREE(&why);
}

static void report_nature(Teller teller, CharacterId id)
{
    const State *state = &teller.snapshot->state;
    const Character *character = character_get(state, id);
    EACH_CHOICE(Skill, skill)
        printf("%s%s %d", skill ? " \u00B7 " : "", skill_name(skill), character->skill[skill]);
    putchar('\n');
    EACH_CHOICE(TraitSlot, slot) {
        if (!character->trait[slot].n)
            continue;
        const Trait *trait =
            trait_get(content_for(state, character->house), character->trait[slot]);
        print_wrapped("  * ", SENTENCES(teller.arena, with_full_stop(teller.arena, trait->name),
                                        trait_text(teller.arena, trait)));
    }
    EACH(tie, character_ties(teller, id))
        printf("  %s: %s\n", tie->name,
               row_name(teller.arena, state, TABLE_CHARACTER, tie->character.n));
}

bool report_character(Teller teller, const char *name, Error *error)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    HouseId viewer = teller.snapshot->viewer;
    CharacterId id = {row_find(state, TABLE_CHARACTER, name, error)};
    if (!id.n)
        return false;
    const Character *character = character_get(state, id);
    printf("%s \u00B7 %s\n", character_style(arena, state, id),
           phrase_plain(arena, character_duty(teller, id)));
    report_nature(teller, id);
    if (character_is_gone(character))
        return true;

    puts(MESSAGE(arena, "Age {age} \u00B7 Health {health} \u00B7 Power {power}",
                 with_number("age", character_age(state, id)),
                 {"health", figure_text(arena, character_health(state, id, NULL), UNIT_SHARE)},
                 {"power", figure_text(arena, character_power(state, id, NULL), UNIT_NUMBER)}));
    report_following(teller, id);
    if (!SAME(house_get(state, viewer)->head, id))
        report_stat(teller, id, STAT_OPINION);
    if (!SAME(character->house, viewer) && !character_is_head(state, id))
        report_stat(teller, id, STAT_DEVOTION);
    const Evidence *evidence = evidence_find(state, viewer, id);
    if (evidence)
        print_caused(teller, "", evidence_phrase(teller, evidence), evidence->cause);
    EACH(option, character_options(teller, id))
        print_option(teller, option, (Phrase){0});
    return true;
}

void report_court(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Sheet sheet = {.headings =
                       COLUMNS(_("Free for office"), _("Age"), _("Administration"), _("Charm"),
                               _("Crowns"), _("Toward you"), C_("of a person", "Nature"))};
    EACH(house, house_jurisdiction(state, teller.snapshot->viewer))
        EACH(id, house_members(state, *house)) {
            const Character *character = character_get(state, *id);
            if (character_office_check(state, teller.snapshot->viewer, *id).kind)
                continue;
            sheet_text(&sheet, row_name(teller.arena, state, TABLE_CHARACTER, id->n));
            sheet_number(&sheet, "%d", character_age(state, *id));
            sheet_number(&sheet, "%d", character->skill[SKILL_ADMINISTRATION]);
            sheet_number(&sheet, "%d", character->skill[SKILL_CHARM]);
            sheet_number(&sheet, "%.0f", fixed_to_double(character->wealth));
            sheet_text(&sheet,
                       opinion_name(character_opinion(state, *id, teller.snapshot->viewer, NULL)));
            sheet_text(&sheet, character_sketch(teller.arena, state, *id));
        }
    sheet_print(&sheet, FORMAT_TEXT);
}
