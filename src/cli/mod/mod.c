#include "cli/mod/mod.h"

#include "cli/commands.h"

static const Command *const parts[] = {
    &command_mod_new,
    &command_mod_check,
    &command_mod_list,
    &command_mod_why,
    &command_mod_texts,
    &command_mod_reference,
    NULL,
};

const Command command_mod = {
    .name = "mod",
    .operands = "COMMAND [ARGUMENT]...",
    .least = 1,
    .most = ANY_NUMBER,
    .summary = N_("Makes, checks and explains mods."),
    .details = N_("Each of its commands has --help."),
    .example = VERBATIM("mod new fairs && fealty-cli mod check fairs"),
    .parts = parts,
};
