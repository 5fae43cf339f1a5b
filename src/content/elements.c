#include "content/elements.h"

typedef SPAN(Effect) EffectList;

// clang-format off
DEFINE_CHOICE_READER(Stat)
DEFINE_CHOICE_READER(Operation)
DEFINE_CHOICE_READER(Change)
DEFINE_RECORD_READER(Effect, EFFECT_MEMBERS)
DEFINE_SHARED_RECORD_READER(Outcome, OUTCOME_MEMBERS)
DEFINE_SHARED_RECORD_READER(Requirement, REQUIREMENT_MEMBERS)
DEFINE_LIST_READER(EffectList, Effect)

void read_Effects(Reader *reader, Source source, Effects *out)
// clang-format on
{
    EffectList list;
    read_EffectList(reader, source, &list);
    *out = (Effects){list.items, list.count};
    EACH(effect, list)
        out->stats |= stat_bit(effect->stat);
}

void read_Practices(Reader *reader, Source source, Practices *out)
{
    Effects all;
    read_Effects(reader, source, &all);
    Practice *practices = ARENA_NEW(reader->arena, Practice, all.count);
    for (int i = 0; i < all.count && !reader->failed; i++)
        practices[i] = (Practice){{&all.items[i], 1, stat_bit(all.items[i].stat)},
                                  catalogue_owner(reader->catalogue, source.value.items[i].object)};
    *out = (Practices){practices, all.count, all.stats};
}

static bool is_a(const Reader *reader, NyanObject object, const char *ancestor)
{
    return nyan_descends(reader->view, object, nyan_find(reader->database, ancestor)) &&
           nyan_is_concrete(reader->view, object);
}

Element read_element(Reader *reader, NyanObject object)
{
    Element element = {ELEMENT_NONE};
    if (is_a(reader, object, "base.effects.Effect")) {
        element.kind = ELEMENT_EFFECT;
        read_Effect(reader, source_of(object), &element.effect);
    } else if (is_a(reader, object, "base.effects.Outcome")) {
        element.kind = ELEMENT_OUTCOME;
        read_Outcome(reader, source_of(object), &element.outcome);
    } else if (is_a(reader, object, "base.effects.Requirement")) {
        element.kind = ELEMENT_REQUIREMENT;
        read_Requirement(reader, source_of(object), &element.requirement);
    }
    return element;
}
