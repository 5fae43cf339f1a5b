#include "cli/mod/mod.h"

#include "cli/commands.h"

static const Command *const parts[] = {
    &command_mod_new, &command_mod_check,     &command_mod_list,
    &command_mod_why, &command_mod_reference, NULL,
};

const Command command_mod = {
    "mod",
    "COMMAND [ARGUMENT]...",
    1,
    ANY_NUMBER,
    "Makes, checks and explains mods.\nEach of its commands has --help.",
    "mod new fairs && fealty-cli mod check fairs",
    .parts = parts,
};
