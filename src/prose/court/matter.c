#include "prose/court/matter.h"

#include "prose/figure.h"

static const MatterKind *kind_of(Teller teller, const Matter *matter)
{
    return matter_kind_get(content_for(&teller.snapshot->state, matter->house), matter->kind);
}

Phrase matter_phrase(Teller teller, const Matter *matter, Template template)
{
    Blanks blanks = {.planet = matter->planet, .character = matter->character};
    if (matter->character.n)
        blanks.house = character_get(&teller.snapshot->state, matter->character)->house;
    return phrase_fill(teller, template, blanks);
}

Phrase matter_warning(Teller teller, const Matter *matter)
{
    Phrase lead = phrase_fill(teller, "If ignored until {0}",
                              (Blanks){.words = {figure_date(teller.arena, matter->due)}});
    return phrase_join(teller.arena, lead, ": ",
                       matter_phrase(teller, matter, kind_of(teller, matter)->if_ignored));
}

Consequences matter_consequences(Teller teller, const Matter *matter)
{
    return outcomes_consequences(teller, kind_of(teller, matter)->outcomes, matter->character,
                                 matter->planet);
}

Order matter_answer(const Matter *matter, int answer)
{
    return (Order){matter->house, ORDER_ANSWER, .matter = matter->kind, .answer = answer};
}

static int by_due(const void *left, const void *right)
{
    const Matter *a = left, *b = right;
    return a->due != b->due ? COMPARE(a->due, b->due) : COMPARE(a->kind.n, b->kind.n);
}

static bool is_answered(Teller teller, MatterKindId matter, HouseId proposer)
{
    EACH(intent, house_intents(&teller.snapshot->state, teller.snapshot->viewer))
        if ((intent->kind == ORDER_ANSWER || intent->kind == ORDER_ACCEPT ||
             intent->kind == ORDER_DECLINE) &&
            SAME(intent->matter, matter) && SAME(intent->other, proposer))
            return true;
    return false;
}

MatterSpan matters_waiting(Teller teller)
{
    HouseId viewer = teller.snapshot->viewer;
    MatterSpan all = matter_between(&teller.snapshot->state, viewer.n, viewer.n);
    Matter *waiting = ARENA_NEW(teller.arena, Matter, all.count);
    int count = 0;
    EACH(matter, all)
        if (matter->open && !is_answered(teller, matter->kind, (HouseId){0}))
            waiting[count++] = *matter;
    array_sort(waiting, count, sizeof *waiting, by_due);
    return (MatterSpan){waiting, count};
}

OfferSpan offers_waiting(Teller teller)
{
    HouseId viewer = teller.snapshot->viewer;
    OfferSpan all = offer_between(&teller.snapshot->state, viewer.n, viewer.n);
    Offer *waiting = ARENA_NEW(teller.arena, Offer, all.count);
    int count = 0;
    EACH(offer, all)
        if (!is_answered(teller, (MatterKindId){0}, offer->proposer))
            waiting[count++] = *offer;
    return (OfferSpan){waiting, count};
}
