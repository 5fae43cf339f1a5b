#include "prose/court/matter.h"

#include "prose/figure.h"
#include "prose/template.h"

static const MatterKind *kind_of(Teller teller, const Matter *matter)
{
    return matter_kind_get(content_for(&teller.snapshot->state, matter->house), matter->kind);
}

Phrase matter_phrase(Teller teller, const Matter *matter, Template template)
{
    return template_phrase(teller, template, matter->character, matter->planet);
}

Phrase matter_warning(Teller teller, const Matter *matter)
{
    return PHRASE(teller, "If ignored until {date}: {outcome}",
                  {"date", figure_date(teller.arena, matter->due)},
                  with_phrase(teller, "outcome",
                              matter_phrase(teller, matter, kind_of(teller, matter)->if_ignored)));
}

Consequences matter_consequences(Teller teller, const Matter *matter)
{
    return outcomes_consequences(teller, kind_of(teller, matter)->outcomes, matter->character,
                                 matter->planet);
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
            SAME(ORDER_ARGUMENT(intent, MatterKindId), matter) &&
            SAME(ORDER_ARGUMENT(intent, HouseId), proposer))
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
