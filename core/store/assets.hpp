#pragma once

#include "base/texts.hpp"

#include <filesystem>

namespace retroscena {

/// A path under share/retroscena, which lies beside the folder of the running program.
std::filesystem::path asset_path(std::string_view relative);

/// Every file of assets/lang.
Result<Texts> load_texts(Language language);

} // namespace retroscena
