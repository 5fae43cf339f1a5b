/* The parts of `fealty-cli mod`, each in a file of its name. */
#pragma once

#include "cli/command.h"

extern const Command command_mod_new, command_mod_check, command_mod_list, command_mod_why,
    command_mod_texts, command_mod_reference;
