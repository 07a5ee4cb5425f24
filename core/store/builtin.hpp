#pragma once

#include "content/library.hpp"

namespace retroscena {

/// The word lists, poems and rosters that come with the product, in the order of their files' names.
/// Both languages' are loaded; `language` only chooses what is dealt by default.
Result<Library> load_builtin_library(Language language);

} // namespace retroscena
