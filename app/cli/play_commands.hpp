#pragma once

#include "base/texts.hpp"

#include <filesystem>

// The subcommands that play. Each returns the exit status.
namespace retroscena {

/// `run [FILE|-]`. The library of `data_dir` can be dealt from; nothing is stored there.
int run_script(const std::string& file, const std::filesystem::path& data_dir, const Texts& texts);

/// `combat [--strict-count]`
int run_combat(bool strict_count, const Texts& texts);

/// `poetry FUNCTION TEXT`
int run_door_function(std::string_view function, const std::string& text, const Texts& texts);

} // namespace retroscena
