#include "model/event.h"

DEFINE_KINDS(EventKind, EVENT_KINDS);
DEFINE_CHOICES(Audience, AUDIENCE_CHOICES);

Fields event_arguments(int32_t kind)
{
    typedef Event DescribedRow;
    switch ((EventKind)kind) {
        EVENT_KINDS(KIND_UNION_CASE, KIND_UNION_DESCRIPTOR, KIND_UNION_DESCRIPTORS)
    }
    return (Fields){0};
}

EventTraits event_traits(EventKind kind)
{
    static const EventTraits traits[] = {FOR_KINDS(EVENT_KINDS, KIND_TRAITS)};
    return traits[kind];
}
