/* Claims and writs, in words. */
#pragma once

#include "prose/phrase.h"

/* Who claims what of whom; and that, with when it is cause for war. */
Phrase claim_phrase(Teller teller, const Claim *claim);
Phrase claim_outlook(Teller teller, const Claim *claim);

/* What a writ would do to the viewer's House, and when. */
Phrase writ_phrase(Teller teller, const Writ *writ);
/* The claims that the viewer could rule on, makes or must answer, other than to a throne. */
ClaimSpan feuds_of_note(Teller teller);

/* Those that wait for the viewer's answer. */
WritSpan writs_waiting(Teller teller);
